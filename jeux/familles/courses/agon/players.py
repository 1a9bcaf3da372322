"""The computer. No level shuts its queen out, or goes round a ring when it can safely move in."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import ClassVar

from jeux.engine.game import Budget, Hint, Move, other
from jeux.engine.typed import END
from jeux.familles.courses.agon.board import BIT, CENTRE, COURT, PLACE, RING, RINGS, between, names
from jeux.familles.courses.agon.rules import GUARDS, PASS, Position, Rules, changes_ring, steps_left
from jeux.geometry.hexes import distance

STEP = 10  # what one step nearer the centre is worth
THRONE = 14  # and holding it
ADVANCES, SIDESTEPS, REPLACEMENTS = 3, 5, 3  # examined in each position after the first, beside the catches
SHORTLIST = 14  # places for a caught piece


@lru_cache(maxsize=1 << 14)
def _burden(pieces: int, queen: int) -> int:
    """The steps left, the queen's weighing most, and the way round the rings to a cell that the side still lacks."""
    doors = [PLACE[door] for door in names(COURT & ~pieces)] or [(0, 0)]
    waiting = names(pieces & (RINGS[2] | RINGS[3]))
    detours = sum(min(distance(PLACE[name], door) for door in doors) - RING[name] + 1 for name in waiting)
    return STEP * steps_left(pieces) + detours + (-THRONE if queen == CENTRE else 3 * RING[names(queen)[0]])


class Player(Rules):
    studied = False  # a caught guard starts again, so even an ending leads to every position
    speed = 24_000
    foresight: ClassVar = {1: (1,), 2: (2,)}

    def evaluate(self, s: Position) -> float:
        return self._cost(s, 1) - self._cost(s, 0)

    def _cost(self, s: Position, seat: int) -> int:
        """A caught guard is as good as back on the edge, and a caught queen next to the centre."""
        cost = _burden(s.pieces[seat], s.queen(seat))
        if caught := s.caught(seat):
            cost += sum(STEP * (self.rings + 1 - RING[name]) for name in names(caught & ~s.queens))
            for name in names(caught & s.queens):
                cost += STEP * (3 - RING[name]) + THRONE * (BIT[name] == CENTRE)
        return cost

    def candidates(self, s: Position, depth: int) -> list[Move]:
        moves = self._sensible(s)
        if moves in ([], [PASS]):
            return moves
        mine, free = s.pieces[s.turn], s.pieces[other(s.turn)] & ~s.caught(other(s.turn))
        catches = [move for move in moves if between(mine ^ BIT[move[0]] ^ BIT[move[1]]) & free]
        quiet = sorted((move for move in moves if move not in catches), key=lambda move: RING[move[1]])
        if s.to_replace():
            return catches[:REPLACEMENTS] + quiet[:REPLACEMENTS]
        advances = [move for move in quiet if changes_ring(move)][:ADVANCES]
        sidesteps = [move for move in quiet if not changes_ring(move)]
        return catches + advances + sidesteps[: SIDESTEPS if depth > 1 else 1]

    def reluctance(self, s: Position, move: Move, budget: Budget) -> float:
        return 0.8 * STEP * budget.retraces(move)

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        moves = self._sensible(s)
        if s.to_replace():
            moves = sorted(moves, key=lambda move: self.evaluate(self.play(s, move)), reverse=not s.turn)
            return self.best_of(moves[:SHORTLIST], s, level, rng, budget)
        advances = [move for move in moves if changes_ring(move)]
        if level == 1 and advances:
            return rng.choice(advances)
        wasted = [move for move in advances if self._wastes_queen(s, move)]
        moves = [move for move in moves if move not in wasted] or moves
        advances = [move for move in advances if move not in wasted]
        if any(not self._exposed(self.play(s, move)) for move in advances):
            moves = [move for move in moves if move in advances or self.catches(s, move)]
        return self.best_of(moves, s, level, rng, budget)

    def positions(self, rng: Random) -> Iterator[Position]:
        """From the rush to the centre, before the two sides block each other."""
        while True:
            s, skipped = self.start(), rng.randrange(8 * self.rings)
            for played in range(14 * self.rings):
                if not (moves := self._sensible(s)):
                    break
                if played >= skipped:
                    yield s
                s = self.play(s, rng.choice([move for move in moves if changes_ring(move)] or moves))

    def _sensible(self, s: Position) -> list[Move]:
        moves = self.moves(s)
        return [move for move in moves if END not in move] or moves

    def _wastes_queen(self, s: Position, move: Move) -> bool:
        """Whether she steps where she can be caught. Put back, she would step there again, for ever."""
        if not BIT[move[0]] & s.queens or BIT[move[1]] == CENTRE:
            return False
        after = self.play(s, move)
        return any(self.catches(after, reply) & after.queens for reply in self.moves(after))

    def _exposed(self, s: Position) -> int:
        """What the side to play could catch that would hurt: guards, and a queen on the centre."""
        exposed = 0
        for move in self.moves(s):
            exposed |= self.catches(s, move) & (~s.queens | CENTRE)
        return exposed

    def clue(self, s: Position) -> Hint | None:
        mine = s.turn
        if caught := s.to_replace():
            return Hint("En replaçant ta pièce, tu peux parfois prendre à ton tour.", names(caught), proved=False)
        if prey := names(self._exposed(s)):
            return Hint("Tu peux prendre une pièce en lunette.", prey, proved=True)
        if threatened := names(self._exposed(s._replace(turn=other(mine)))):
            return Hint("Attention : l'adversaire menace de te prendre en lunette.", threatened, proved=True)
        if s.queen(mine) != CENTRE and (s.guards(mine) & COURT).bit_count() >= GUARDS - 2:
            return Hint("Ta reine doit entrer au centre avant ton dernier garde.", names(s.queen(mine)), proved=True)
        return (
            Hint("Seul un pas vers le centre fait baisser ton compte.", proved=True)
            if PASS not in self.moves(s)
            else None
        )

    # The solver

    @property
    def tabled(self) -> bool:
        return False

    def is_provable(self, s: Position) -> bool:
        return s.steps_left(s.turn) == 1 and any(self.play(s, move).steps_left(s.turn) == 0 for move in self.moves(s))
