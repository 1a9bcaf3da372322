"""A part of the circuit, enlarged round one car, for the questions and the example."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from jeux.drawing.theme import DARK_WOOD, PAPER
from jeux.engine.french import coordinates
from jeux.engine.scene import Box, Item, Plane, Rect, Scene, Shape, Target, Text, point_pick
from jeux.engine.sides import Side
from jeux.familles.courses.h_du_mans.drawing import GRASS, circuit, racer, spot, trail
from jeux.familles.courses.h_du_mans.rules import Car
from jeux.familles.courses.h_du_mans.scene import described, whereabouts
from jeux.familles.courses.h_du_mans.track import Node, Track

UNIT = 46
_RULER = 38


def _span(values: Sequence[int], least: int, size: int) -> range:
    """The values and a margin, widened to `least` nodes but no further than the first node of grass."""
    low, high = min(values) - 1, max(values) + 1
    while high - low + 1 < least:
        low, high = max(low - 1, min(low, -1)), min(high + 1, max(high, size))
    return range(min(max(low, -1), *values), max(min(high, size), *values) + 1)


class Closeup:
    def __init__(self, track: Track, side: Side, nodes: Iterable[Node]) -> None:
        xs, ys = zip(*nodes, strict=True)
        self.track, self.side = track, side
        self.xs, self.ys = _span(xs, 9, track.columns), _span(ys, 7, track.rows)
        self.box = Box(0, 0, UNIT * len(self.xs), UNIT * len(self.ys))
        self.plane = Plane((UNIT * (0.5 - self.xs[0]), UNIT * (self.ys[-1] + 0.5)), UNIT)

    def picture(self, car: Car, stops: Sequence[Node] = ()) -> Scene:
        """The car, at the end of a trail through `stops`."""
        words = [described(self.track), whereabouts("La voiture", car)]
        words += [f"Elle vient de {', puis '.join(map(coordinates, stops))}."] if stops else []
        return Scene(self.box.width, self.box.height, description="\n".join(words)).plus(
            Rect(self.box, fill=GRASS),
            circuit(self.track, self.plane),
            trail([self.plane.place(*node) for node in (*stops, car.node)], self.side.colour, 5),
            racer(self.side, self.plane.place(*car.node), 56, car.drive.heading),
        )

    def _target(self, node: Node) -> Target:
        return Target(point_pick(*node), f"Point {coordinates(node)}", Box.around(self.plane.place(*node), UNIT, UNIT))

    def every_node(self) -> Iterator[Target]:
        return map(self._target, product(self.xs, self.ys))

    def spots(self, nodes: Iterable[Node]) -> Iterator[Item]:
        for node in nodes:
            yield from spot(self.plane.place(*node), 13, self.side.colour)
            yield self._target(node)

    def rulers(self) -> Iterator[Shape]:
        """Coordinates, laid over the bottom row and the left column."""
        yield Rect(self.box._replace(width=_RULER), fill=PAPER)
        yield Rect(self.box._replace(y=self.box.height - _RULER, height=_RULER), fill=PAPER)
        for x in self.xs[1:]:
            yield Text(str(x), (self.plane.place(x, 0)[0], self.box.height - _RULER / 2), 22, DARK_WOOD, bold=True)
        for y in self.ys[1:]:
            yield Text(str(y), (_RULER / 2, self.plane.place(0, y)[1]), 22, DARK_WOOD, bold=True)
