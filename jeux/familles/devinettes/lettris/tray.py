"""Letter tiles on a tray, and the arrows of a trail across them."""

from collections.abc import Container, Iterator
from itertools import pairwise
from math import atan2, degrees
from typing import NamedTuple

from jeux.drawing.theme import BLUE, DARK_FELT, DARK_WOOD, FELT, GOLD, INK, PAPER, SHADOW, WHITE, WOOD
from jeux.engine.scene import Box, Group, Path, Point, Rect, Shape, Target, Text
from jeux.familles.devinettes.lettris.paths import BLANK, COLUMNS, SQUARES, Trail, read

_FACE = Box.around((0, -2), 78, 74)  # of a tile, when tiles are 100 apart
_ARROW = "M-21-4.5H6V-12L23 0L6 12V4.5H-21z"
_RIM = 11


def tile(letter: str, fill: str = PAPER) -> tuple[Shape, ...]:
    if letter == BLANK:
        return (Rect(_FACE, 16, fill=DARK_FELT, stroke=fill, dashed=True, width=2.5),)
    return (
        Rect(_FACE._replace(y=_FACE.y + 9), 16, fill=SHADOW),
        Rect(_FACE._replace(y=_FACE.y + 5), 16, fill=WOOD),
        Rect(_FACE, 16, fill=fill),
        Text(letter.upper(), _FACE.centre, 54, INK, bold=True),
    )


def in_words(letters: str) -> str:
    rows = (" ".join(letters[first : first + COLUMNS].upper()) for first in range(0, len(letters), COLUMNS))
    return " ".join(f"Ligne {rank} : {row}." for rank, row in enumerate(rows, 1))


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

    def draw(self, lit: Container[str] = (), colour: str = GOLD) -> Iterator[Shape]:
        yield Rect(self.box, 20, fill=DARK_WOOD)
        yield Rect(self.box.grown(-7), 14, fill=FELT)
        for square, letter in zip(self.squares, self.letters, strict=True):
            yield Group(tile(letter, colour if square in lit else PAPER), self.centre(square), self.pitch / 100)

    def arrows(self, trail: Trail, colour: str = BLUE) -> Iterator[Shape]:
        arrow = Path(_ARROW, fill=colour, stroke=WHITE)
        for (x, y), (to_x, to_y) in pairwise(map(self.centre, trail)):
            scale = self.pitch / (85 if x != to_x and y != to_y else 115)
            yield Group((arrow,), ((x + to_x) / 2, (y + to_y) / 2), scale, degrees(atan2(to_y - y, to_x - x)))

    def target(self, square: str) -> Target:
        label = f"{read(self.letters, (square,)).upper()}, case {square}"
        return Target(square, label, Box.around(self.centre(square), self.pitch - 4, self.pitch - 4))
