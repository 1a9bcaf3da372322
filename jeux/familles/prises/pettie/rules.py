"""Pettie: pawns step along the lines of a grid, and one that is surrounded on every side is taken."""

from itertools import product
from typing import NamedTuple

from jeux.engine.french import listed
from jeux.engine.game import Limit, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.engine.verdicts import most_pawns
from jeux.game import Game
from jeux.geometry.network import Network, lattice

_SIZES = {3: "3 × 3 (partie courte)", 4: "4 × 4", 5: "5 × 5"}
_BOARDS = {size: lattice(product(range(size), range(size))) for size in _SIZES}


class Position(NamedTuple):
    turn: int
    pawns: tuple[frozenset[str], frozenset[str]]

    @property
    def taken(self) -> frozenset[str]:
        return self.pawns[0] | self.pawns[1]


def placed(red: str, black: str) -> Position:
    """Red is to play."""
    return Position(0, (frozenset(red.split()), frozenset(black.split())))


class Rules(Game[Position]):
    size: int = option("Taille du plateau", 5, among=_SIZES)
    quiet_limit: int = option("Tours sans prise avant de compter", 40, between=(4, 100))

    @property
    def board(self) -> Network:
        return _BOARDS[self.size]

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    def start(self) -> Position:
        red, black = (frozenset(p for p, (_, y) in self.board.points.items() if y == row) for row in (0, self.size - 1))
        return Position(0, (red, black))

    def moves(self, s: Position) -> list[Move]:
        taken, around = s.taken, self.board.neighbours
        return [(pawn, near) for pawn in sorted(s.pawns[s.turn]) for near in around[pawn] if near not in taken]

    def is_over(self, s: Position) -> bool:
        return s.taken.issuperset(near for pawn in s.pawns[s.turn] for near in self.board.neighbours[pawn])

    def play(self, s: Position, move: Move) -> Position:
        around, mine, theirs = self.board.neighbours, s.pawns[s.turn].symmetric_difference(move), s.pawns[other(s.turn)]
        for near in around[move[1]]:
            if near in theirs and mine.issuperset(around[near]):
                theirs -= {near}
        return Position(other(s.turn), (theirs, mine) if s.turn else (mine, theirs))

    def victims(self, s: Position, move: Move) -> list[str]:
        return sorted(s.pawns[other(s.turn)] - self.play(s, move).pawns[other(s.turn)])

    def captures(self, s: Position) -> list[Move]:
        return [move for move in self.moves(s) if self.victims(s, move)]

    def cornered(self, s: Position, seat: int) -> list[str]:
        """The seat's pawns that one more enemy would take."""
        gaps = {pawn: self.board.exits(pawn, s.pawns[other(seat)]) for pawn in sorted(s.pawns[seat])}
        return [pawn for pawn, gap in gaps.items() if len(gap) == 1 and gap[0] not in s.pawns[seat]]

    def scores(self, s: Position) -> list[int]:
        return [len(pawns) for pawns in s.pawns]

    def outcome(self, s: Position) -> Outcome:
        winner, loser = other(s.turn), self.side(s.turn).name
        if s.pawns[s.turn]:
            return Outcome((winner,), f"{loser} ne peut plus bouger aucun pion.")
        return Outcome((winner,), f"{self.side(winner).name} a pris tous les pions de {loser}.")

    @property
    def limit(self) -> Limit[Position]:
        return Limit(
            self.quiet_limit,
            counts=lambda s, move, after: True,
            resets=lambda s, move, after: len(after.pawns[after.turn]) < len(s.pawns[after.turn]),
            verdict=lambda s: most_pawns(self, self.scores(s), f"{self.quiet_limit} tours"),
        )

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A blocked pawn may be lifted too, and the prompt then says that it is blocked."""
        return len(picks) == 1 and picks[0] in s.pawns[s.turn]

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if len(picks) > 2 or any(pick not in self.board.points for pick in picks):
            return Refusal("Touche un point du plateau.")
        start, end, mine = picks[0], picks[-1], tuple(sorted(s.pawns[s.turn]))
        if start in s.pawns[other(s.turn)]:
            return Refusal(f"Ce pion est à {self.side(other(s.turn)).name}. Touche un des tiens.", mine)
        if start not in mine:
            return Refusal("Touche d'abord un de tes pions.", mine)
        if end not in s.taken and not self.board.lines_through(start, end):
            return Refusal("Un pion suit un trait : il ne va pas en diagonale.", (start, end))
        return self.board.why_no_step(start, end, s.taken)

    def tell(self, s: Position, move: Move) -> str:
        victims = self.victims(s, move)
        prize = f" et prend {'les pions' if len(victims) > 1 else 'le pion'} {listed(victims)}" * bool(victims)
        return f"{self.side(s.turn).name} va de {move[0]} à {move[1]}{prize}."

    def advise(self, s: Position, move: Move) -> str:
        return f"va de {move[0]} à {move[1]}"

    def essence(self, s: Position) -> tuple[int, ...]:
        return self.board.symmetries.least(*s.pawns)
