"""Where the tiling lies in a scene. Hedges grow on the triangles, so that a ring of fences is seen to be closed."""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from jeux.drawing.scenery import DAISY
from jeux.drawing.theme import BLUE, DARK_WOOD, FINGER, INK, WHITE, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Shape, Target, Text
from jeux.familles.blocage.enclos.board import Pasture
from jeux.familles.blocage.enclos.drawing import BUSH, GRASS, HEDGE, PITCH, TRACK
from jeux.geometry import hexes
from jeux.geometry.polygon import corners

SIDE = 1 / (1 + math.sqrt(3))  # of every tile, when the centres of neighbouring pens are 1 apart
MARGIN = 10

Tile = tuple[str, ...]  # the pens that it touches: one for a hexagon, two for a square, three for a triangle

_OUTLINE, _NUMBER = mixed(HEDGE, INK, 0.35), mixed(HEDGE, INK, 0.25)
_DAISIES = ((0.06, 0.07), (0.14, 0.05), (0.05, 0.2), (0.94, 0.06), (0.9, 0.13))


class Meadow(NamedTuple):
    field: Pasture
    box: Box

    @property
    def pitch(self) -> float:
        room, span = self.box.grown(-MARGIN), 2 * self.field.size - 2
        return min(room.width / (span + math.sqrt(3) * SIDE), room.height / (span * math.sqrt(3) / 2 + 2 * SIDE))

    def at(self, *tile: str) -> Point:
        q, r = (sum(axis) / len(tile) for axis in zip(*(self.field.pens[pen] for pen in tile), strict=True))
        return Plane(self.box.centre, self.pitch).place(*hexes.plane(q, r))

    def outline(self, *tile: str) -> tuple[Point, ...]:
        """A tile's corners are those of its pens that lie nearest to its centre."""
        x, y = centre = self.at(*tile)
        around = [corner for pen in tile for corner in corners(6, self.at(pen), SIDE * self.pitch)]
        nearest = sorted(around, key=lambda corner: math.dist(corner, centre))[: {1: 6, 2: 4, 3: 3}[len(tile)]]
        return tuple(sorted(nearest, key=lambda corner: math.atan2(corner[1] - y, corner[0] - x)))

    def placed(self, figure: Group, *tile: str) -> Group:
        return replace(figure, at=self.at(*tile), scale=self.pitch / PITCH)

    def draw(self) -> Iterable[Shape]:
        return _tiling(self)

    def painted(self, tile: Tile, colour: str) -> Shape:
        return Line(self.outline(*tile), closed=True, fill=colour, stroke=_OUTLINE, width=1.5)

    def ringed(self, pen: str) -> Iterator[Shape]:
        yield Line(self.outline(pen), closed=True, stroke=WHITE, width=8)
        yield Line(self.outline(pen), closed=True, stroke=BLUE, width=5)

    def circled(self, pen: str) -> Iterator[Shape]:
        """The pen that a question is about. No tile is round, so this shows without its colour."""
        radius = SIDE * self.pitch + 2
        yield Circle(self.at(pen), radius, stroke=WHITE, width=15)
        yield Circle(self.at(pen), radius, stroke=BLUE, width=7)

    def numbers(self, hidden: Collection[str]) -> Iterator[Shape]:
        size = max(19, self.pitch / 5)
        return (Text(pen, self.at(pen), size, _NUMBER) for pen in self.field.pens if pen not in hidden)

    def target(self, tile: Tile, label: str, share: float) -> Target:
        """It takes taps over a `share` of the pitch, and over a finger's width at least."""
        width = max(share * self.pitch, FINGER)
        x, y = self.at(*tile)
        width = min(width, 2 * (x - self.box.x), 2 * (self.box.x + self.box.width - x))
        height = min(width, 2 * (y - self.box.y), 2 * (self.box.y + self.box.height - y))
        return Target("-".join(tile), label, Box.around((x, y), width - 0.01, height - 0.01), area=self.outline(*tile))


@cache
def _tiling(meadow: Meadow) -> tuple[Shape, ...]:
    """On paper, pens and squares are left white, so that the fences stand out."""

    def paved(tiles: Iterable[Tile], colour: str) -> Path:
        outlines = ("L".join(f"{x:.1f} {y:.1f}" for x, y in meadow.outline(*tile)) for tile in tiles)
        return Path("".join(f"M{outline}z" for outline in outlines), fill=colour, stroke=_OUTLINE, width=1.5)

    field, (left, top, width, height) = meadow.field, meadow.box
    daisies = [place for x, y in _DAISIES for place in ((x, y), (1 - x, 1 - y))]
    pens, squares = paved(((pen,) for pen in field.pens), GRASS), paved(field.squares.values(), TRACK)
    flowers = (Group(DAISY, (left + x * width, top + y * height)) for x, y in daisies)
    return (
        Rect(meadow.box.grown(-2), 16, fill=HEDGE, stroke=DARK_WOOD, width=4),
        *(replace(tiles, fill="") for tiles in (pens, squares)),
        Group((*flowers, pens, squares), paper="omitted"),
        paved(field.triangles, mixed(HEDGE, GRASS, 0.25)),
        Group(tuple(meadow.placed(BUSH, *triangle) for triangle in field.triangles), paper="omitted"),
    )
