"""Huit pions: the queens puzzle. No two pawns may share a row, a column or a diagonal."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import count, quoted
from jeux.engine.game import Move, Outcome, Refusal, View
from jeux.engine.options import option
from jeux.game import Game
from jeux.geometry.grid import Square, squares
from jeux.search.backtracking import ways

Pawns = frozenset[Square]

IMPOSSIBLE = "impossible"


class Position(NamedTuple):
    turn: int
    pawns: Pawns
    proved_impossible: bool = False


def clash(a: Square, b: Square) -> bool:
    columns, rows = abs(a.column - b.column), abs(a.row - b.row)
    return a != b and (columns == 0 or rows == 0 or columns == rows)


def shared_line(a: Square, b: Square) -> str:
    """What two clashing squares have in common, as it reads after « sur »."""
    if a.row == b.row:
        return f"la même ligne ({a.row + 1})"
    return f"la même colonne ({a.letter})" if a.column == b.column else "la même diagonale"


def clashes(pawns: Iterable[Square]) -> list[tuple[Square, Square]]:
    return [(a, b) for a, b in combinations(sorted(pawns), 2) if clash(a, b)]


def free_squares(pawns: Pawns, size: int) -> list[Square]:
    return [s for s in squares(size).values() if s not in pawns and not any(clash(s, pawn) for pawn in pawns)]


@cache
def solutions(size: int) -> tuple[Pawns, ...]:
    """Every solution, found as a pupil would: one column after another, going back at each dead end."""

    def next_column(rows: tuple[int, ...]) -> Iterator[tuple[Square, tuple[int, ...]]]:
        column = len(rows)
        barred = {row + slope * (column - x) for x, row in enumerate(rows) for slope in (-1, 0, 1)}
        return ((Square(column, row), (*rows, row)) for row in range(size) if row not in barred)

    return tuple(map(frozenset, ways(tuple[int, ...](), next_column, lambda rows: len(rows) == size)))


def completions(pawns: Pawns, size: int) -> list[Pawns]:
    return [solution for solution in solutions(size) if pawns <= solution]


class Rules(Game[Position]):
    size: int = option("Taille de la grille", 8, between=(2, 10))
    given: tuple[str, ...] = option("Pions imposés", (), like="a1, b5")
    allow_clash: bool = option("Laisser poser un pion en conflit", False)
    show_barred: bool = option("Hachurer les cases interdites", False, aid=True, in_rule=False)

    seats = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.given:
            if name not in self.squares:
                raise OptionError(
                    f"Pions imposés : la case {quoted(name)} n'existe pas. "
                    f"Cette grille va de a1 à {max(self.squares.values()).name}."
                )
        if len(self.fixed) > self.size:
            raise OptionError(f"Pions imposés : il en faut {self.size} au plus sur cette grille.")

    @property
    def squares(self) -> dict[str, Square]:
        return squares(self.size)

    @cached_property
    def fixed(self) -> Pawns:
        return frozenset(self.squares[name] for name in self.given)

    @cached_property
    def goals(self) -> list[Pawns]:
        return completions(self.fixed, self.size)

    @property
    def figures(self) -> Mapping[str, object]:
        given = tuple(square.name for square in sorted(self.fixed))
        return {**super().figures, "given": given, "fixed": len(given)}

    def start(self) -> Position:
        return Position(0, self.fixed)

    def is_over(self, s: Position) -> bool:
        return s.proved_impossible or (len(s.pawns) == self.size and not clashes(s.pawns))

    def allows(self, s: Position, move: Move) -> bool:
        if self.is_over(s) or len(move) != 1:
            return False
        if move == (IMPOSSIBLE,):
            return not self.goals
        square = self.squares.get(move[0])
        if square is None or square in self.fixed:
            return False
        return square in s.pawns or (len(s.pawns) < self.size and (self.allow_clash or not _rivals(s, square)))

    def moves(self, s: Position) -> list[Move]:
        return [(name,) for name in (*self.squares, IMPOSSIBLE) if self.allows(s, (name,))]

    def play(self, s: Position, move: Move) -> Position:
        if move == (IMPOSSIBLE,):
            return s._replace(proved_impossible=True)
        return s._replace(pawns=s.pawns ^ {self.squares[move[0]]})

    def outcome(self, s: Position) -> Outcome:
        if not s.proved_impossible:
            return Outcome((0,), f"Les {self.size} pions sont placés, sans aucun conflit.")
        if self.fixed:
            return Outcome((0,), "Tu as raison : il n'y a aucune solution avec ce qui est imposé.")
        return Outcome((0,), f"Tu as raison : {self.size} pions ne tiennent pas sur cette grille.")

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if picks == (IMPOSSIBLE,):
            return Refusal("Si, cette grille a une solution ! Essaie de déplacer des pions.")
        square = self.squares.get(picks[0])
        if square is None or len(picks) > 1:
            return Refusal("Touche une seule case de la grille.")
        if square in self.fixed:
            return Refusal(f"Le pion en {square.name} est imposé : il ne bouge pas.", picks)
        if len(s.pawns) == self.size:
            return Refusal(f"Tes {count(self.size, 'pion')} sont déjà posés : enlèves-en un d'abord.")
        rival = _rivals(s, square)[0]
        text = f"Les cases {square.name} et {rival.name} sont sur {shared_line(square, rival)}."
        return Refusal(text, (square.name, rival.name), joined=True)

    def tell(self, s: Position, move: Move) -> str:
        if move == (IMPOSSIBLE,):
            return "Tu dis que c'est impossible."
        return (
            f"Tu enlèves le pion {move[0]}." if self.squares[move[0]] in s.pawns else f"Tu poses un pion en {move[0]}."
        )

    def find(self, s: Position, view: View[Position]) -> str:
        return "" if s.proved_impossible else code(s.pawns)


def code(solution: Pawns) -> str:
    """The pawns' rows, column after column: 15863724. Row 10 is written 0."""
    return "".join(str((pawn.row + 1) % 10) for pawn in sorted(solution))


def _rivals(s: Position, square: Square) -> list[Square]:
    return sorted(pawn for pawn in s.pawns if clash(pawn, square))
