"""Square grids, with lettered columns and numbered rows."""

from __future__ import annotations

from functools import cache
from string import ascii_lowercase
from typing import NamedTuple


class Square(NamedTuple):
    """Counted from 0; a1 is (0, 0)."""

    column: int
    row: int

    @property
    def letter(self) -> str:
        return ascii_lowercase[self.column]

    @property
    def name(self) -> str:
        return f"{self.letter}{self.row + 1}"

    def mirrored(self, size: int) -> Square:
        """Its image in the vertical axis of a square grid."""
        return Square(size - 1 - self.column, self.row)

    def turned(self, size: int) -> Square:
        """Its image by a clockwise quarter turn of a square grid."""
        return Square(size - 1 - self.row, self.column)


@cache
def squares(size: int) -> dict[str, Square]:
    """The squares of a square grid by name, in reading order."""
    every = (Square(column, row) for row in range(size) for column in range(size))
    return {square.name: square for square in every}


def turns(figure: frozenset[Square], size: int) -> list[frozenset[Square]]:
    """A figure after 0, 1, 2 and 3 quarter turns."""
    images = [figure]
    for _ in range(3):
        images.append(frozenset(square.turned(size) for square in images[-1]))
    return images


def reflections(figure: frozenset[Square], size: int) -> list[frozenset[Square]]:
    """A figure in each of the grid's four axes of symmetry."""
    return turns(frozenset(square.mirrored(size) for square in figure), size)
