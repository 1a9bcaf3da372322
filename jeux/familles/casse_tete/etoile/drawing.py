"""A golden star in a night sky, its pawns, and the « 1, 2, 3 » of a count."""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from jeux.drawing.marks import cross
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, RED, SHADOW, SOFT_INK, WHITE, mixed
from jeux.engine.french import listed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.casse_tete.etoile.star import Nodes, Star
from jeux.geometry.polygon import corners
from jeux.geometry.vectors import along

SIDE = HEIGHT
RADIUS = 28  # of a pawn
NIGHT = "#1B2F55"
_GLOW = "#FFE9A8"
_MARGIN = 46  # from the outermost nodes to the edge of the sky
_BUBBLE_GAP = 46
_SPARKLE = Path("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9z", fill=_GLOW + "B0")
_SPARKLES = ((30, 34, 1.2), (84, 22, 0.6), (24, 112, 0.7), (482, 30, 0.8), (430, 20, 0.5), (488, 104, 1.1))
_BUBBLE_TAIL = Path("M10-8L25 0L10 8z", fill=WHITE, stroke=NIGHT, width=1.5)


@dataclass(frozen=True)
class Sky:
    """Where a star lies in a scene."""

    star: Star

    @cached_property
    def places(self) -> list[Point]:
        branches, half_sector = self.star.branches, math.pi / self.star.branches
        depth = math.cos(half_sector) if branches % 2 else 1  # an odd star stands on two tips
        breadth = max(x for x, _ in corners(branches, (0, 0), 1))
        reach = (SIDE - 2 * _MARGIN) / max(1 + depth, 2 * breadth)
        centre = SIDE / 2, (SIDE + reach * (1 - depth)) / 2
        tips = corners(2 * branches, centre, reach)
        crossings = corners(2 * branches, centre, reach * math.cos(2 * half_sector) / math.cos(half_sector))
        return [(crossings if node % 2 else tips)[node] for node in self.star.nodes]

    def track(self, nodes: Iterable[int]) -> tuple[Point, ...]:
        return tuple(self.places[node] for node in nodes)

    def backdrop(self) -> Iterator[Shape]:
        yield Rect(Box(0, 0, SIDE, SIDE), 18, fill=NIGHT)
        sparkles = (Group((_SPARKLE,), at, scale) for x, y, scale in _SPARKLES for at in ((x, y), (SIDE - x, SIDE - y)))
        halo = Line(tuple(self.places), closed=True, stroke=mixed(NIGHT, _GLOW, 0.14), width=36)
        yield Group((*sparkles, halo), paper="omitted")
        yield Line(tuple(self.places), closed=True, fill=GOLD)
        yield Line(tuple(self.places[1::2]), closed=True, fill=_GLOW)
        yield from (Line(self.track(line), stroke=_GLOW, width=12) for line in self.star.lines)
        yield from (Line(self.track(line), stroke=DARK_WOOD, width=6) for line in self.star.lines)

    def beam(self, nodes: Nodes, colour: str = BLUE) -> Iterator[Shape]:
        """Under the nodes: the way that a count takes."""
        yield Line(self.track(nodes), stroke=WHITE, width=17)
        yield Line(self.track(nodes), stroke=colour, width=10)

    def forbidden(self, nodes: Nodes) -> Iterator[Shape]:
        """A count that turns a corner, crossed out after the turn."""
        turn, end = self.track(nodes[1:])
        yield from self.beam(nodes, DARK_RED)
        yield from cross(along(turn, end, 0.5), 19, WHITE, 16)
        yield from cross(along(turn, end, 0.5), 19, DARK_RED, 9)

    def ring(self, node: int) -> Shape:
        """To lie under a node or its pawn."""
        return Circle(self.places[node], RADIUS + 6, fill=BLUE, stroke=WHITE, width=3)

    def hollow(self, node: int, fill: str = PAPER, ink: str = SOFT_INK) -> Shape:
        shapes = Circle((0, 0), 21, fill=fill, stroke=DARK_WOOD, width=3), Text(str(node), (0, 0), 22, ink)
        return Group(shapes, self.places[node])

    def hollows(self) -> Iterator[Shape]:
        return map(self.hollow, self.star.nodes)

    def pawns(self, nodes: Iterable[int], colour: str = RED) -> Iterator[Shape]:
        return (pawn(self.places[node], str(node), colour) for node in sorted(nodes))

    def counting(self, nodes: Nodes) -> Iterator[Shape]:
        """A speech bubble beside each node of a count, where no line runs."""
        for rank, node in enumerate(nodes, 1):
            away = self._clear_side(node, nodes)
            at = complex(*self.places[node]) + _BUBBLE_GAP * away
            tail = Group((_BUBBLE_TAIL,), angle=math.degrees(cmath.phase(-away)))
            bubble = Circle((0, 0), 16, fill=WHITE, stroke=NIGHT, width=1.5)
            yield Group((tail, bubble, Text(str(rank), (0, 0), 24, BLUE, bold=True)), (at.real, at.imag))

    def _clear_side(self, node: int, nodes: Nodes) -> complex:
        """A unit vector: out into the notch from a crossing, and sideways from a tip."""
        points = [complex(*place) for place in self.places]
        spoke = points[node] - sum(points) / len(points)
        if node % 2 == 0:
            spoke *= 1j if self.star.after(node, 1) in nodes else -1j
        return spoke / abs(spoke)

    def targets(self, pawns: Collection[int], starts: Collection[int] = ()) -> Iterator[Target]:
        for node, at in enumerate(self.places):
            label = f"point {node}, {'avec un pion' if node in pawns else 'libre'}"
            ghost = pawn((0, 0)) if node in starts else None
            yield Target(str(node), label, Box.around(at, 72, 72), draggable=node in starts, ghost=ghost)


def pawn(at: Point, label: str = "", colour: str = RED, scale: float = 1) -> Group:
    shapes = (
        Circle((1.5, 3.5), RADIUS, fill=SHADOW),
        Circle((0, 0), RADIUS, fill=colour, stroke=WHITE, width=2.5),
        Circle((0, 0), RADIUS - 7, stroke=mixed(colour, WHITE, 0.45)),
        Text(label, (0, 0), 23, WHITE, bold=True) if label else Group((_SPARKLE,), scale=1.6),
    )
    return Group(shapes, at, scale)


def described(star: Star, pawns: Collection[int]) -> str:
    lines = listed("-".join(map(str, line)) for line in star.lines)
    return (
        f"Étoile à {star.branches} branches. Ses lignes droites passent par les points {lines}.\n"
        f"Pions : {listed(sorted(pawns)) or 'aucun'}."
    )


def picture(
    star: Star,
    pawns: Collection[int] = (),
    *,
    ringed: Nodes = (),
    counted: Nodes = (),
    miscounted: Nodes = (),
    touchable: bool = False,
) -> Scene:
    """The star alone, for a question or the example."""
    sky = Sky(star)
    return Scene(SIDE, SIDE, description=described(star, pawns)).plus(
        sky.backdrop(),
        sky.beam(counted) if counted else (),
        sky.forbidden(miscounted) if miscounted else (),
        map(sky.ring, ringed),
        sky.hollows(),
        sky.pawns(pawns),
        sky.counting(counted),
        sky.targets(pawns) if touchable else (),
    )


def miniature(star: Star, pawns: Collection[int]) -> Scene:
    sky = Sky(star)
    dots = (
        Circle(at, 36 if node in pawns else 24, fill=RED if node in pawns else PAPER, stroke=INK, width=4)
        for node, at in enumerate(sky.places)
    )
    return Scene(160, 120, description=described(star, pawns)).plus(
        Rect(Box(0, 0, 160, 120), 10, fill=NIGHT), Group((*sky.backdrop(), *dots), (20, 0), 120 / SIDE)
    )
