"""Tic-tac-toe, or noughts and crosses: three of a kind in a line."""

from functools import cache
from typing import NamedTuple

from jeux.engine.french import listed, sentence
from jeux.engine.game import Move, Outcome, Refusal, other, without_handle
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.familles.alignements.board import BOARDS, CELLS
from jeux.game import Game

Row = tuple[str, ...]  # the three cells of a line, in any direction

CROSSES, NOUGHTS = 0, 1
PIECES = ("une croix", "un rond")
RESERVES = ("croix", "ronds")  # the pieces still in hand; taking one is no part of the move

_SIDES = (
    Side("Croix", SIDES[0].colour, "M0-4l6-6l4 4l-6 6l6 6l-4 4l-6-6l-6 6l-4-4l6-6l-6-6l4-4z", noun="les croix"),
    Side("Ronds", SIDES[2].colour, f"{SIDES[0].mark}M-5 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0z", noun="les ronds"),
)


class Position(NamedTuple):
    turn: int
    cells: tuple[frozenset[str], frozenset[str]]  # the crosses', then the noughts'


@cache
def _rows_within(cells: frozenset[str], diagonals: bool) -> tuple[Row, ...]:
    return tuple(filter(cells.issuperset, BOARDS[diagonals].lines))


class Rules(Game[Position]):
    diagonals: bool = option("Les diagonales comptent", True)
    misere: bool = option("Qui perd gagne : celui qui aligne a perdu", False)

    @property
    def rows(self) -> list[Row]:
        return BOARDS[self.diagonals].lines

    def side(self, seat: int) -> Side:
        return _SIDES[seat]

    def start(self) -> Position:
        return Position(CROSSES, (frozenset(), frozenset()))

    def completed(self, s: Position) -> tuple[Row, ...]:
        """The lines that the last piece finished."""
        return _rows_within(s.cells[other(s.turn)], self.diagonals)

    def moves(self, s: Position) -> list[Move]:
        taken = s.cells[CROSSES] | s.cells[NOUGHTS]
        return [] if self.completed(s) else [(cell,) for cell in CELLS if cell not in taken]

    def play(self, s: Position, move: Move) -> Position:
        crosses, noughts = s.cells
        if s.turn == CROSSES:
            return Position(NOUGHTS, (crosses.union(move), noughts))
        return Position(CROSSES, (crosses, noughts.union(move)))

    def outcome(self, s: Position) -> Outcome:
        if not (rows := self.completed(s)):
            return Outcome((), "La grille est pleine, et personne n'a fait de ligne.")
        aligned = f"Trois {('ronds sont alignés', 'croix sont alignées')[s.turn]} en {listed(rows[0])}"
        if self.misere:
            return Outcome((s.turn,), f"{aligned} : à « qui perd gagne », c'est perdu.")
        return Outcome((other(s.turn),), f"{aligned}.")

    # Threats

    def open_rows(self, s: Position, seat: int) -> list[Row]:
        """The lines that hold none of the other side's pieces."""
        return [row for row in self.rows if s.cells[other(seat)].isdisjoint(row)]

    def threats(self, s: Position, seat: int) -> dict[Row, str]:
        """The lines that lack only one of a seat's pieces, each with its empty cell."""
        gaps = {row: set(row) - s.cells[seat] for row in self.open_rows(s, seat)}
        return {row: gap.pop() for row, gap in gaps.items() if len(gap) == 1}

    def forks(self, s: Position) -> list[str]:
        """In a position without threats, the cells that make two at once. In any other, none."""
        if self.threats(s, CROSSES) or self.threats(s, NOUGHTS):
            return []
        return [move[0] for move in self.moves(s) if len(self.threats(self.play(s, move), s.turn)) > 1]

    # Taps and words

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVES[s.turn])

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return picks == (RESERVES[s.turn],)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        for seat in (CROSSES, NOUGHTS):
            if len(picks) == 1 and picks[0] in s.cells[seat]:
                return Refusal(f"La case {picks[0]} est déjà prise par {PIECES[seat]}.", picks)
        if picks == (RESERVES[other(s.turn)],):
            return Refusal(f"C'est au tour des {RESERVES[s.turn]}.", (RESERVES[s.turn],))
        return Refusal("Touche une seule case vide de la grille.")

    def tell(self, s: Position, move: Move) -> str:
        return f"{sentence(self.side(s.turn).called)} jouent en {move[0]}."

    def advise(self, s: Position, move: Move) -> str:
        return f"pose {PIECES[s.turn]} en {move[0]}"

    def essence(self, s: Position) -> tuple[int, ...]:
        return BOARDS[self.diagonals].symmetries.least(*s.cells)
