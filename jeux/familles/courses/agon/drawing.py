"""The board of rings, the queen with her crown and the guards with their shields."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from jeux.drawing.theme import DARK_WOOD, GOLD, INK, LIGHT, PAPER, SHADOW, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.courses.agon.board import PLACE, RING, within
from jeux.geometry import hexes

THRONE = "#8E4A9E"
RIM = 9
CROWN = "M-13 9L-16-8L-7-1L0-13L7-1L16-8L13 9z"
_SHIELD = "M0-15Q6-11 13-11Q15 8 0 17Q-15 8-13-11Q-6-11 0-15z"


def _corners(centre: Point, radius: float, turn: float = 30) -> tuple[Point, ...]:
    angles = (math.radians(turn + 60 * n) for n in range(6))
    return tuple((centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles)


class Rings(NamedTuple):
    """Where the board lies in a scene."""

    outermost: int
    centre: Point
    height: float  # frame included

    @property
    def unit(self) -> float:
        """From one cell to the next."""
        return (self.height / 2 - RIM) / (self.outermost * math.sqrt(3) / 2 + 1 / math.sqrt(3))

    def at(self, name: str) -> Point:
        x, y = hexes.plane(*PLACE[name])
        return self.centre[0] + x * self.unit, self.centre[1] + y * self.unit

    def outline(self, name: str, share: float = 1) -> tuple[Point, ...]:
        return _corners(self.at(name), share * self.unit / math.sqrt(3))

    def painted(self, name: str, fill: str, stroke: str = "") -> Shape:
        return Line(self.outline(name, 0.94), closed=True, fill=fill, stroke=stroke, width=4)

    def draw(self) -> Iterator[Shape]:
        frame = _corners(self.centre, (self.height - 12) / math.sqrt(3), 0)
        yield Line(frame, closed=True, fill=DARK_WOOD, stroke=DARK_WOOD, width=12)
        colours = (THRONE, mixed(THRONE, WHITE, 0.72), LIGHT, WOOD, LIGHT, WOOD)
        for ring in range(self.outermost + 1):
            cells = (name for name in within(ring) if RING[name] == ring)
            outlines = (_corners(hexes.plane(*PLACE[name]), 0.555) for name in cells)
            path = "".join("M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in outline) + "z" for outline in outlines)
            yield Group((Path(path, fill=colours[ring]),), self.centre, self.unit)
        yield Group((Path(CROWN, stroke=GOLD, width=2.5),), self.centre, self.unit / 50)

    def lettered(self, name: str, *, occupied: bool) -> Iterator[Shape]:
        """On a piece, the name is a label worn low enough to show the crown."""
        x, y = self.at(name)
        at = x, y + 0.3 * self.unit * occupied
        if occupied:
            yield Rect(Box.around(at, 38, 19), 7, fill=PAPER, stroke=INK, width=1)
        yield Text(name, at, 18, INK)

    def piece(self, side: Side, *, queen: bool) -> Group:
        disc = Circle((1, 2.5), 21, fill=SHADOW), Circle((0, 0), 21, fill=side.colour, stroke=INK, width=1.5)
        emblem = (
            (Circle((0, 0), 19.5, stroke=GOLD, width=2), Path(CROWN, fill=GOLD, stroke=INK, width=1))
            if queen
            else (Path(_SHIELD, fill=PAPER),)
        )
        mark = Group((Path(side.mark, fill=side.colour),), (0, 3 if queen else 0), 0.42 if queen else 0.62)
        return Group((*disc, *emblem, mark), scale=self.unit / 50)
