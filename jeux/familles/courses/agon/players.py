"""The computer. No level shuts its queen out, or goes round a ring when it can safely move in."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from jeux.engine.computer import never
from jeux.engine.game import Budget, Hint, Move, other
from jeux.engine.typed import END
from jeux.familles.courses.agon.board import BIT, CENTRE, COURT, PLACE, RING, RINGS, between, names
from jeux.familles.courses.agon.rules import GUARDS, PASS, Position, Rules, changes_ring, steps_left
from jeux.geometry.hexes import distance
from jeux.search.duel import Duel, best_of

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


def evaluate(game: Rules, s: Position) -> float:
    return _cost(game, s, 1) - _cost(game, s, 0)


def _cost(game: Rules, s: Position, seat: int) -> int:
    """A caught guard is as good as back on the edge, and a caught queen next to the centre."""
    cost = _burden(s.pieces[seat], s.queen(seat))
    if caught := s.caught(seat):
        cost += sum(STEP * (game.rings + 1 - RING[name]) for name in names(caught & ~s.queens))
        for name in names(caught & s.queens):
            cost += STEP * (3 - RING[name]) + THRONE * (BIT[name] == CENTRE)
    return cost


def candidates(game: Rules, s: Position, depth: int) -> list[Move]:
    moves = _sensible(game, s)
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


def reluctance(game: Rules, s: Position, move: Move, budget: Budget) -> float:
    return 0.8 * STEP * budget.retraces(move)


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    moves = _sensible(game, s)
    if s.to_replace():
        moves = sorted(moves, key=lambda move: evaluate(game, game.play(s, move)), reverse=not s.turn)
        return best_of(moves[:SHORTLIST], game, s, level, rng, budget)
    advances = [move for move in moves if changes_ring(move)]
    if level == 1 and advances:
        return rng.choice(advances)
    wasted = [move for move in advances if _wastes_queen(game, s, move)]
    moves = [move for move in moves if move not in wasted] or moves
    advances = [move for move in advances if move not in wasted]
    if any(not _exposed(game, game.play(s, move)) for move in advances):
        moves = [move for move in moves if move in advances or game.catches(s, move)]
    return best_of(moves, game, s, level, rng, budget)


def positions(game: Rules, rng: Random) -> Iterator[Position]:
    """From the rush to the centre, before the two sides block each other."""
    while True:
        s, skipped = game.start(), rng.randrange(8 * game.rings)
        for played in range(14 * game.rings):
            if not (moves := _sensible(game, s)):
                break
            if played >= skipped:
                yield s
            s = game.play(s, rng.choice([move for move in moves if changes_ring(move)] or moves))


def _sensible(game: Rules, s: Position) -> list[Move]:
    moves = game.moves(s)
    return [move for move in moves if END not in move] or moves


def _wastes_queen(game: Rules, s: Position, move: Move) -> bool:
    """Whether she steps where she can be caught. Put back, she would step there again, for ever."""
    if not BIT[move[0]] & s.queens or BIT[move[1]] == CENTRE:
        return False
    after = game.play(s, move)
    return any(game.catches(after, reply) & after.queens for reply in game.moves(after))


def _exposed(game: Rules, s: Position) -> int:
    """What the side to play could catch that would hurt: guards, and a queen on the centre."""
    exposed = 0
    for move in game.moves(s):
        exposed |= game.catches(s, move) & (~s.queens | CENTRE)
    return exposed


def clue(game: Rules, s: Position) -> Hint | None:
    mine = s.turn
    if caught := s.to_replace():
        return Hint("En replaçant ta pièce, tu peux parfois prendre à ton tour.", names(caught), proved=False)
    if prey := names(_exposed(game, s)):
        return Hint("Tu peux prendre une pièce en lunette.", prey, proved=True)
    if threatened := names(_exposed(game, s._replace(turn=other(mine)))):
        return Hint("Attention : l'adversaire menace de te prendre en lunette.", threatened, proved=True)
    if s.queen(mine) != CENTRE and (s.guards(mine) & COURT).bit_count() >= GUARDS - 2:
        return Hint("Ta reine doit entrer au centre avant ton dernier garde.", names(s.queen(mine)), proved=True)
    return (
        Hint("Seul un pas vers le centre fait baisser ton compte.", proved=True) if PASS not in game.moves(s) else None
    )


# The solver


def is_provable(game: Rules, s: Position) -> bool:
    return s.steps_left(s.turn) == 1 and any(game.play(s, move).steps_left(s.turn) == 0 for move in game.moves(s))


COMPUTER = Duel(
    clue=clue,
    search=search,
    evaluate=evaluate,
    candidates=candidates,
    reluctance=reluctance,
    tabled=never,
    is_provable=is_provable,
    studied=False,  # a caught guard starts again, so even an ending leads to every position
    speed=24_000,
    foresight={1: (1,), 2: (2,)},
)
