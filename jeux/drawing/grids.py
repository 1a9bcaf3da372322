"""A chequered grid in a wooden frame, and the pawn that stands on it."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.drawing.theme import DARK_WOOD, INK, LIGHT, PAPER, SHADOW, WOOD, mixed
from jeux.engine.scene import Box, Group, Path, Point, Rect, Shape, Text
from jeux.geometry.grid import Square

FRAME = 28
_PAWN = "M-15 20Q-16 13-9 11Q-4 4-4-3H-8Q-11-6-8-8H-5A8.5 8.5 0 1 1 5-8H8Q11-6 8-3H4Q4 4 9 11Q16 13 15 20z"


class Chequer(NamedTuple):
    """Where a square grid lies in a scene. `x` and `y` are the corner of its frame."""

    size: int
    x: float
    y: float
    side: float  # frame included
    frame: float = FRAME

    @property
    def cell(self) -> float:
        return (self.side - self.frame * 1.3) / self.size

    def box(self, square: Square) -> Box:
        left, top = self.x + self.frame, self.y + self.frame
        return Box(left + square.column * self.cell, top + square.row * self.cell, self.cell, self.cell)

    def centre(self, square: Square) -> Point:
        return self.box(square).centre

    def draw(self, *, numbered_columns: bool = False) -> Iterator[Shape]:
        corner, cell, size = self.box(Square(0, 0)), self.cell, self.size
        yield Rect(Box(self.x, self.y, self.side, self.side), self.frame * 0.4, fill=DARK_WOOD)
        yield Rect(corner._replace(width=size * cell, height=size * cell), fill=LIGHT)
        dark = "".join(f"M{x} {y}h1v1h-1z" for x in range(size) for y in range(size) if (x + y) % 2)
        yield Group((Path(dark, fill=WOOD),), (corner.x, corner.y), cell)
        for index in range(size if self.frame >= FRAME else 0):
            x, y = self.centre(square := Square(index, index))
            heading = str(index + 1) if numbered_columns else square.letter
            yield Text(heading, (x, self.y + self.frame / 2 - 1), 19, PAPER, bold=True)
            yield Text(str(index + 1), (self.x + self.frame / 2, y), 19, PAPER, bold=True)


def pawn(colour: str, at: Point, room: float) -> Group:
    """A pawn that fills a square `room` wide."""
    shapes = (
        Path("M-17 21a17 4 0 1 0 34 0a17 4 0 1 0-34 0z", fill=SHADOW),
        Path(_PAWN, fill=colour, stroke=mixed(colour, INK, 0.6), width=1.5),
        Path("M-4.5-15Q-4-19 0-19.5", stroke="#FFFFFFAA", width=2),
    )
    return Group(shapes, at, room / 56)
