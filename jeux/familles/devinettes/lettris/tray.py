"""Letter tiles on a tray, and the arrows of a trail across them."""

from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from jeux.drawing.theme import BLUE, DARK_FELT, DARK_WOOD, FELT, GOLD, INK, PAPER, SHADOW, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Group, Path, Point, Rect, Shape, Target, Text
from jeux.familles.devinettes.lettris.paths import BLANK, COLUMNS, SQUARES, Trail, read
from jeux.geometry.polygon import bearing
from jeux.geometry.vectors import along, between

_FACE = Box.around((0, -4), 78, 74)  # of a tile, when tiles are 100 apart
_ARROW = "M-19-4H6V-10L21 0L6 10V4H-19z"
_DIAGONAL_ARROW = "M-33-4H19V-10L34 0L19 10V4H-33z"  # long enough for two to cross between their heads
_RIM = 14
_CHALK = mixed(FELT, WHITE, 0.45)  # the squares are ruled, so that they are seen to touch


def tile(letter: str, fill: str = PAPER) -> tuple[Shape, ...]:
    if letter == BLANK:
        return (Rect(_FACE, 16, fill=DARK_FELT, stroke=fill, dashed=True, width=2.5),)
    return (
        Rect(_FACE._replace(y=_FACE.y + 9), 16, fill=SHADOW),
        Rect(_FACE._replace(y=_FACE.y + 5), 16, fill=WOOD),
        Rect(_FACE, 16, fill=fill, stroke=WOOD, width=1.5),
        Text(letter.upper(), _FACE.centre, 54, INK, bold=True),
    )


def spelt_rows(letters: str) -> list[str]:
    return [" ".join(letters[first : first + COLUMNS].upper()) for first in range(0, len(letters), COLUMNS)]


def in_words(letters: str) -> str:
    return " ".join(f"Ligne {rank} : {row}." for rank, row in enumerate(spelt_rows(letters), 1))


class Tray(NamedTuple):
    letters: str
    box: Box

    @property
    def squares(self) -> list[str]:
        return list(SQUARES)[: len(self.letters)]

    @property
    def rows(self) -> int:
        return len(self.letters) // COLUMNS

    @property
    def pitch(self) -> float:
        return min((self.box.width - 2 * _RIM) / COLUMNS, (self.box.height - 2 * _RIM) / self.rows)

    def centre(self, square: str) -> Point:
        (x, y), (column, row) = self.box.centre, SQUARES[square]
        return x + (column - (COLUMNS - 1) / 2) * self.pitch, y + (row - (self.rows - 1) / 2) * self.pitch

    def cell(self, square: str) -> Box:
        return Box.around(self.centre(square), self.pitch, self.pitch)

    def draw(self, lit: Container[str] = (), colour: str = GOLD) -> Iterator[Shape]:
        yield Group((Rect(self.box, 20, fill=DARK_WOOD),), paper="omitted")
        yield Rect(self.box.grown(-7), 14, fill=FELT)
        yield from (Rect(self.cell(square), stroke=_CHALK) for square in self.squares)
        for square, letter in zip(self.squares, self.letters, strict=True):
            yield Group(tile(letter, colour if square in lit else PAPER), self.centre(square), self.pitch / 100)

    def framed(self, square: str) -> Shape:
        return Group(
            (Rect(_FACE.grown(-3), 13, stroke=INK, width=4, dashed=True),), self.centre(square), self.pitch / 100
        )

    def arrows(self, trail: Trail, colour: str = BLUE) -> Iterator[Shape]:
        for start, end in pairwise(map(self.centre, trail)):
            arrow = Path(_DIAGONAL_ARROW if all(between(start, end)) else _ARROW, fill=colour, stroke=WHITE)
            yield Group((arrow,), along(start, end, 0.5), self.pitch / 100, bearing(start, end))

    def target(self, square: str) -> Target:
        label = f"{read(self.letters, (square,)).upper()}, case {square}"
        return Target(square, label, self.cell(square).grown(-2))
