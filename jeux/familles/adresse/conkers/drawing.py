"""Nuts, strings, hands and an autumn park."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from jeux.drawing.marks import badge
from jeux.drawing.theme import DARK_WOOD, GOLD, INK, PAPER, WHITE, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.geometry.vectors import between, length, moved

SKY, HEDGE, GRASS = "#E3F1F4", "#D0E4D2", "#8DB563"
SHELL, RIND, FLESH = "#8A3F1A", "#4A1F0B", "#FBEBC0"
GLOVE, SEAM = "#FAF3E3", "#8C7B62"
LEAVES = ("#E3A52F", "#C9772B", "#A9B545")
TWINE = 100  # from a hand to the nut that hangs from it

_NUT = (
    Path("M0-19C13-20 20-11 20 1C20 13 11 20 0 20S-20 13-20 1C-20-11-13-20 0-19z", fill=SHELL, stroke=RIND, width=1.5),
    Path("M18 6C14 21-12 23-17 9C-8 16 9 16 18 6z", fill="#6B2C10"),
    Path("M-11-14C-6-20 7-20 12-14C8-8-7-8-11-14z", fill="#D8B384"),
    Path("M-15-1Q-15-6-12-9", stroke="#FFFFFFA0", width=3),
    Circle((0, -14), 2, fill=RIND),
)
_CRACKS = tuple(
    Path(data, stroke=FLESH, width=1.8)
    for data in ("M18-5L11-2L12 3L5 5", "M-13 13L-9 7L-4 8L-3 1L-8-3", "M4 19L6 12L1 9L5 5L1-2L4-8M6 12L13 11")
)
_SHARD = (
    Path("M-8-6L0-3L7-8L10 2Q2 12-9 5z", fill=FLESH, stroke=RIND, width=1),
    Path("M10 2Q2 12-9 5", stroke=SHELL, width=4),
)
_LEAFLET = "M0 0C-4-10-13-26 0-38C13-26 4-10 0 0z"


def polar(radius: float, degrees: float) -> Point:
    point = cmath.rect(radius, math.radians(degrees))
    return point.real, point.imag


def nut(at: Point, share: float = 1, scale: float = 1) -> Group:
    """It gains a crack for each quarter of its strength that is gone; `share` is what is left."""
    return Group((*_NUT, *_CRACKS[: int(4 * (1 - share))]), at, scale)


def string(start: Point, end: Point) -> Shape:
    """It sags when its ends are close."""
    span = between(start, end)
    sag = 0.7 * max(TWINE - length(span), 0) + abs(span[0]) / 24
    steps = (step / 12 for step in range(13))
    points = tuple(moved(moved(start, span, t), (0, sag), 4 * t * (1 - t)) for t in steps)
    return Line(points, stroke=DARK_WOOD, width=2.5)


def pendulum(hand: Point, share: float, angle: float = 0) -> Group:
    """Only the knot is left of a nut that has burst."""
    twine = Line(((0, 0), (0, TWINE + 23)), stroke=DARK_WOOD, width=2.5), Circle((0, TWINE + 23), 3.5, fill=DARK_WOOD)
    return Group((*twine, nut((0, TWINE), share)) if share else twine, hand, angle=angle)


def arm(side: Side, hand: Point, way: int) -> Group:
    """A gloved fist, and a sleeve that comes from beyond the edge. `way` is 1 if it points right, else −1."""

    def part(middle: float, y: float, width: float, height: float) -> Box:
        return Box.around((middle * way, y), width, height)

    shapes = (
        Rect(part(-26, 0, 30, 22), 4, fill=GLOVE, stroke=SEAM, width=1.5),
        Rect(part(-170, 0, 260, 42), 10, fill=side.colour),
        Rect(part(-40, 0, 14, 34), 4, fill=mixed(side.colour, WHITE, 0.35)),
        badge(side._replace(colour=WHITE), (-68 * way, 0)),
        Rect(part(-5, 0, 36, 34), 12, fill=GLOVE, stroke=SEAM, width=1.5),
        *(Rect(part(7, y, 20, 9), 4.5, fill=GLOVE, stroke=SEAM, width=1.2) for y in (13, 4.5, -4, -12.5)),
        Rect(part(-3, -15, 24, 11), 5.5, fill=GLOVE, stroke=SEAM, width=1.2),
    )
    return Group(shapes, hand)


def dotted(points: Iterable[Point], colour: str) -> Iterator[Shape]:
    return (Circle(point, 2.5, fill=colour) for point in points)


def burst(at: Point, radius: float, edge: str = WHITE) -> Group:
    points = tuple(polar(radius if spike % 2 else radius * 0.55, spike * 18) for spike in range(20))
    return Group((Line(points, closed=True, fill=GOLD, stroke=edge, width=1.2),), at)


def label(text: str, at: Point, width: float, size: float = 22, fill: str = PAPER) -> Group:
    plate = Rect(Box.around((0, 0), width, size + 16), size / 2 + 8, fill=fill, stroke=DARK_WOOD, width=1.5)
    return Group((plate, Text(text, (0, 0), size, bold=True)), at)


def debris(below: Point) -> Iterator[Group]:
    """Where the pieces of a burst nut come to rest."""
    x, y = below
    for index, (dx, dy) in enumerate(((-88, 4), (-56, -3), (-27, 8), (-3, -2), (24, 7), (49, -4), (72, 5))):
        yield Group(_SHARD, (x + dx, y + dy), 1.25 - index % 3 * 0.2, 100 * index)


def _leaf(at: Point, scale: float, angle: float, colour: str) -> Shape:
    leaflet = Group((Path(_LEAFLET, fill=colour), Path("M0 8V-30", stroke=mixed(colour, INK, 0.25), width=1)))
    fan = (replace(leaflet, angle=turn, scale=1 - abs(turn) / 300) for turn in (-84, 84, -42, 42, 0))
    return Group(tuple(fan), at, scale, angle)


def park(width: float, height: float, ground: float, canopy: float = 0) -> Iterator[Shape]:
    """Pale behind the nuts, with horse-chestnut leaves overhead."""
    yield Rect(Box(0, 0, width, height), fill=SKY)
    for index, x in enumerate(range(20, int(width) + 40, 80)):
        yield Circle((x, ground + 8), 46 + index * 7 % 3 * 9, fill=HEDGE)
    yield Rect(Box(0, ground, width, height - ground), fill=GRASS)
    yield Rect(Box(0, 0, width, canopy), fill=GRASS)
    for index, x in enumerate(range(14, int(width), 54)):
        yield _leaf((x, canopy + index * 5 % 3 * 5 - 8), 0.95, 155 + index * 3 % 5 * 12, LEAVES[index % 3])
