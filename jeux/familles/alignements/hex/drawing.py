"""The honeycomb in its two-coloured frame, and the pawns on it."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from jeux.drawing.stones import stone
from jeux.drawing.theme import DARK_WOOD, FINGER, GOLD, INK, PAPER, SAND, SHADOW, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Group, Line, Path, Point, Shape, Target, Text
from jeux.engine.sides import SIDES
from jeux.familles.alignements.hex.board import Board
from jeux.familles.alignements.hex.rules import BLACK, RED
from jeux.geometry.bits import ranks
from jeux.geometry.hexes import plane
from jeux.geometry.vectors import moved

BAND = 29  # of the frame, beyond the cells' points
RIM = 5
_POINT = 1 / math.sqrt(3)  # from a cell's centre to its corners, when neighbouring centres are 1 apart


class Honeycomb(NamedTuple):
    board: Board
    centre: Point
    unit: float  # between neighbouring centres

    @classmethod
    def fitted(cls, board: Board, box: Box) -> "Honeycomb":
        spans = plane(board.size - 1, board.size - 1)
        rooms = box.width, box.height
        unit = min((room - 2 * (BAND + RIM)) / (span + 2 * _POINT) for room, span in zip(rooms, spans, strict=True))
        return cls(board, box.centre, unit)

    @staticmethod
    def room(board: Board, unit: float) -> Box:
        """The box that a honeycomb of this unit just fits."""
        spans = plane(board.size - 1, board.size - 1)
        return Box(0, 0, *(unit * (span + 2 * _POINT) + 2 * (BAND + RIM) for span in spans))

    def place(self, column: float, row: float) -> Point:
        middle = (self.board.size - 1) / 2
        x, y = plane(column - middle, row - middle)
        return self.centre[0] + x * self.unit, self.centre[1] - y * self.unit

    def at(self, cell: int) -> Point:
        return self.place(*self.board.places[cell])

    def outline(self, cell: int, scale: float = 1) -> tuple[Point, ...]:
        return _arc(self.at(cell), scale * _POINT * self.unit, range(30, 360, 60))

    def draw(self) -> Iterator[Shape]:
        yield from self._frame()
        yield from self._legends()
        yield Path(self._tiles(self.board.whole), stroke=PAPER, width=7)
        yield Path(self._tiles(self.board.whole), fill=mixed(SAND, WOOD, 0.45), stroke=DARK_WOOD, width=2)
        yield Path(self._tiles(self.board.whole, 0.84), fill=mixed(SAND, PAPER, 0.65))

    def _tiles(self, cells: int, scale: float = 1) -> str:
        return "".join(_tile(self, cell, scale) for cell in ranks(cells))

    def _frame(self) -> Iterator[Shape]:
        """Each edge runs from the middle of one rounded corner to the middle of the next."""
        last, radius = self.board.size - 1, _POINT * self.unit + BAND
        corners = [self.place(*corner) for corner in ((0, 0), (last, 0), (last, last), (0, last), (0, 0))]
        edges = [
            _arc(corners[n], radius, range(start, outwards + 1, 6))
            + _arc(corners[n + 1], radius, range(outwards, end + 1, 6))
            for n, (start, outwards, end) in enumerate(
                ((210, 270, 300), (300, 330, 390), (30, 90, 120), (120, 150, 210))
            )
        ]
        rim = tuple(point for edge in edges for point in edge)
        yield Group((Line(rim, closed=True, stroke=SHADOW, width=2 * RIM - 2),), (0, 3))
        yield Line(rim, closed=True, stroke=DARK_WOOD, width=2 * RIM - 2)
        for n, edge in enumerate(edges):
            yield Line((self.centre, *edge), closed=True, fill=SIDES[n % 2].colour, stroke=PAPER, width=2)

    def _legends(self) -> Iterator[Shape]:
        """Letters below and numbers on the left; each side's mark on its far edge."""
        last, size = self.board.size - 1, 19 if self.unit < 50 else 21
        above, beside = _POINT * self.unit + BAND / 2 + 1, 0.56 * self.unit + 0.6 * BAND
        for n in range(self.board.size):
            yield Text(ascii_lowercase[n], moved(self.place(n, 0), (0, above - 0.5)), size, WHITE, bold=True)
            yield Text(str(n + 1), moved(self.place(0, n), (-beside, 0)), size, WHITE, bold=True)
            yield _mark(RED, moved(self.place(n, last), (0, -above)))
            yield _mark(BLACK, moved(self.place(last, n), (beside, 0)))

    def tinted(self, cells: Iterable[int], colour: str, scale: float = 0.95) -> Iterator[Shape]:
        return (Line(self.outline(cell, scale), closed=True, fill=colour) for cell in cells)

    def framed(self, cell: int) -> Iterator[Shape]:
        yield Line(self.outline(cell, 1.04), closed=True, stroke=WHITE, width=8)
        yield Line(self.outline(cell, 1.04), closed=True, stroke=INK, width=4, dashed=True)

    def bonds(self, pawns: int, seat: int) -> Iterator[Shape]:
        """Under the pawns: a bar between neighbours, so that a chain reads as one thing."""
        for cell in ranks(pawns):
            for near in self.board.rings[cell][:3]:
                if pawns >> near & 1:
                    yield Line((self.at(cell), self.at(near)), stroke=SIDES[seat].colour, width=0.3 * self.unit)

    def pawn(self, seat: int) -> Group:
        return stone(SIDES[seat], (0, 0), 0.37 * self.unit)

    def pawns(self, pawns: int, seat: int, source: Point | None = None) -> Iterator[Shape]:
        """A pawn that was not in the last scene glides from `source`."""
        pawn = self.pawn(seat)
        return (replace(pawn, at=self.at(cell), key=f"{seat}-{cell}", source=source) for cell in ranks(pawns))

    def thread(self, chain: list[int], seat: int) -> Iterator[Shape]:
        """Over the pawns: a golden line from edge to edge."""
        first, last, reach = self.at(chain[0]), self.at(chain[-1]), 0.5 * self.unit
        dx, dy = (reach, 0) if seat == BLACK else (0, -reach)
        points = (moved(first, (-dx, -dy)), *map(self.at, chain), moved(last, (dx, dy)))
        yield Line(points, stroke=DARK_WOOD, width=0.1 * self.unit + 4)
        yield Line(points, stroke=GOLD, width=0.1 * self.unit + 1)

    def target(self, cell: int, content: str) -> Target:
        name, side = self.board.names[cell], max(FINGER, 0.8 * self.unit)
        return Target(name, f"{name}, {content}", Box.around(self.at(cell), side, side), area=self.outline(cell))


@lru_cache(maxsize=1024)
def _tile(comb: Honeycomb, cell: int, scale: float) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in comb.outline(cell, scale)) + "z"


@lru_cache(maxsize=1024)
def _arc(centre: Point, radius: float, degrees: Iterable[int]) -> tuple[Point, ...]:
    steps = (cmath.rect(radius, math.radians(angle)) for angle in degrees)
    return tuple(moved(centre, (step.real, -step.imag)) for step in steps)


def _mark(seat: int, at: Point) -> Shape:
    return Group((Path(SIDES[seat].mark, stroke=WHITE, width=3.5),), at, 0.55)
