"""The 16 cells, and the 48 places where a stick can lie on them."""

from collections.abc import Iterable

from jeux.engine.game import Move
from jeux.geometry.grid import Square
from jeux.geometry.polyominoes import Polyomino, marked, orientations, shifted
from jeux.geometry.symmetry import Symmetries

Cells = frozenset[str]

SIZE = 4
LENGTH = 4  # of a stick, in cells
ORIENTATIONS = orientations(marked("#./#./##"))

# Rows are numbered from the bottom, while a Square counts them from the top.
SQUARES = {f"{letter}{y + 1}": Square(x, SIZE - 1 - y) for x, letter in enumerate("abcd") for y in range(SIZE)}
SYMMETRIES = Symmetries(SQUARES)


def shape_of(cells: Iterable[str]) -> Polyomino:
    return frozenset(SQUARES[cell] for cell in cells)


def _places() -> dict[Cells, Move]:
    shapes = (shifted(shape, *corner) for shape in ORIENTATIONS for corner in SQUARES.values())
    covered = (tuple(cell for cell, square in SQUARES.items() if square in shape) for shape in shapes)
    return {frozenset(cells): cells for cells in sorted(covered) if len(cells) == LENGTH}


PLACES = _places()  # each with its cells in alphabetical order


def name_of(place: Iterable[str]) -> str:
    return "-".join(sorted(place))
