"""Any grid, laid in a box."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from jeux.atelier.grids import Grid
from jeux.drawing.marks import badge
from jeux.drawing.stones import stone
from jeux.drawing.theme import DARK_WOOD, PAPER, SOFT_INK
from jeux.engine.scene import Box, Circle, Group, Line, Plane, Point, Shape, Target, Text
from jeux.engine.sides import SIDES

ROOMIEST = 140
_OUTWARDS = (((0, -1), (0, 1)), ((-1, 0), (1, 0)))  # from each of a grid's edges


@dataclass(frozen=True)
class Laid:
    """As large as fits, in the middle of the room."""

    grid: Grid
    room: Box
    widest: float = 230  # between two neighbours

    @cached_property
    def plane(self) -> Plane:
        grid, half = self.grid, self.grid.spacing / 2
        rims = [(x + side, y + side) for x, y in grid.points.values() for side in (-half, half)]
        xs, ys = zip(
            *[corner for outline in grid.outlines.values() for corner in outline] or rims or [(0, 0)], strict=True
        )
        width, height = max(max(xs) - min(xs), half), max(max(ys) - min(ys), half)
        unit = min(self.room.width / width, self.room.height / height, self.widest / grid.spacing)
        x, y = self.room.centre
        return Plane((x - unit * (min(xs) + max(xs)) / 2, y + unit * (min(ys) + max(ys)) / 2), unit)

    @property
    def spacing(self) -> float:
        """As far as pawns and lines grow with it."""
        return min(self.plane.unit * self.grid.spacing, ROOMIEST)

    @property
    def radius(self) -> float:
        """Of a pawn."""
        return 0.41 * self.spacing

    def at(self, place: str) -> Point:
        return self.plane.place(*self.grid.points[place])

    def draw(self, *, named: bool = True) -> Iterator[Shape]:
        grid, weight = self.grid, max(self.spacing / 30, 0.8)
        for outline in grid.outlines.values():
            corners = tuple(self.plane.place(*corner) for corner in outline)
            yield Line(corners, closed=True, fill=PAPER, stroke=DARK_WOOD, width=weight)
        if not grid.outlines:
            yield from (Line(tuple(map(self.at, line)), stroke=DARK_WOOD, width=2 * weight) for line in grid.lines)
            radius = max(0.24 * self.spacing, min(16, self.radius)) if named else 0.09 * self.spacing
            fill = PAPER if named else DARK_WOOD
            yield from (
                Circle(self.at(name), radius, fill=fill, stroke=DARK_WOOD, width=weight) for name in grid.points
            )
        if named:
            size = min(max(0.22 * self.spacing, 16), 0.4 * self.spacing)
            yield from (Text(name, self.at(name), size, SOFT_INK) for name in grid.points)

    def edges(self) -> Iterator[Shape]:
        """Each side's mark, along the two edges that it has to join."""
        reach = (0.58 if self.grid.outlines else 0.45) * self.spacing + 10
        for side, edges, directions in zip(SIDES, self.grid.edges, _OUTWARDS, strict=False):
            for places, (dx, dy) in zip(edges, directions, strict=True):
                for x, y in map(self.at, sorted(places)):
                    yield badge(side, (x + dx * reach, y - dy * reach), 0.8)

    def goals(self, goals: Sequence[Collection[str]]) -> Iterator[Shape]:
        """A dashed ring with the side's mark on it: Red's on the left and Black's on the right."""
        for side, places, hand in zip(SIDES, goals, (-1, 1), strict=False):
            for x, y in map(self.at, places):
                yield Circle((x, y), 1.08 * self.radius, stroke=side.colour, width=3, dashed=True)
                yield badge(side, (x + hand * 0.8 * self.radius, y - 0.8 * self.radius), 0.45 + self.radius / 70)

    def pawn(self, seat: int, at: Point = (0, 0)) -> Group:
        return stone(SIDES[seat], at, self.radius)

    def pawns(self, pawns: Sequence[Collection[str]], last: Sequence[str] = ()) -> Iterator[Group]:
        """The one that made the `last` move glides."""
        for seat, places in enumerate(pawns):
            for place in sorted(places):
                source = self.at(last[0]) if len(last) > 1 and place == last[-1] else None
                yield replace(self.pawn(seat, self.at(place)), key=f"{seat}{place}", source=source)

    def targets(self, labels: Mapping[str, str]) -> Iterator[Target]:
        for place in self.grid.points:
            box = Box.around(self.at(place), 0.98 * self.spacing, 0.98 * self.spacing)
            area = tuple(self.plane.place(*corner) for corner in self.grid.outlines.get(place, ()))
            yield Target(place, f"{place}, {labels.get(place, 'libre')}", box, area=area)
