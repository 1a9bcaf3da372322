"""The pitch, the goals and the caps, on a plane of any scale."""

from collections.abc import Iterator
from math import cos, sin, tau

from jeux.drawing.football import GRASS, MOWN_GRASS, ink_on
from jeux.drawing.theme import INK, SHADOW, WHITE, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Shape, Text
from jeux.engine.sides import SIDES, Side
from jeux.familles.adresse.foot_caps.pitch import (
    GOAL_LINE,
    PENALTY_DISTANCE,
    POST_RADIUS,
    POST_Y,
    RADIUS,
    TOUCHLINE,
)

CHALK, GRID = "#FFFFFFC8", "#FFFFFF58"
STEEL = "#C9CED3"
NET_DEPTH = 1.5

# A cap is drawn 20 across.
_TEETH = [(tau * n / 42, 10.4 if n % 2 else 9.5) for n in range(42)]
_CRIMP = "M" + "L".join(f"{radius * cos(turn):.1f} {radius * sin(turn):.1f}" for turn, radius in _TEETH) + "z"


def cap(side: Side, number: int | str, at: Point, unit: float) -> Group:
    """A crown cap, wearing a round shirt for the first team and a square one for the second."""
    ink, label = ink_on(side.colour), str(number)
    shirt: tuple[Shape, ...] = (Path(_CRIMP, fill=side.colour, stroke=ink, width=1),)
    if side.mark != SIDES[0].mark:
        rim = Path(_CRIMP, fill=STEEL if side.colour == INK else INK)
        shirt = rim, Rect(Box(-7.4, -7.4, 14.8, 14.8), 1.5, fill=side.colour)
    text = Text(label, (0, 0), 16 if len(label) == 1 else 12, ink, bold=True)
    return Group((Circle((1, 1.6), 10.2, fill=SHADOW), *shirt, text), at, unit * RADIUS / 10)


def area(plane: Plane, left: float, bottom: float, right: float, top: float) -> Box:
    return Box(*plane.place(left, top), (right - left) * plane.unit, (top - bottom) * plane.unit)


def lawn(box: Box, stripe: float) -> Iterator[Shape]:
    """Grass mown in upright stripes, counted from the middle."""
    yield Rect(box, 16, fill=GRASS)
    stripes = int((box.width / 2 - 16) / stripe)
    for n in range(-stripes, stripes, 2):
        yield Rect(Box(box.centre[0] + n * stripe, box.y, stripe, box.height), fill=MOWN_GRASS)


def grid(plane: Plane, left: int, bottom: int, right: int, top: int) -> Path:
    """Squares one cap wide."""
    x, y, width, height = area(plane, left, bottom, right, top)
    upright = (f"M{x + n * plane.unit:g} {y:g}v{height:g}" for n in range(right - left + 1))
    level = (f"M{x:g} {y + n * plane.unit:g}h{width:g}" for n in range(top - bottom + 1))
    return Path("".join((*upright, *level)), stroke=GRID, width=1)


def outline(plane: Plane) -> Iterator[Shape]:
    """The edges, the halfway line and the centre circle."""
    yield Rect(area(plane, -GOAL_LINE, -TOUCHLINE, GOAL_LINE, TOUCHLINE), stroke=CHALK, width=2.5)
    yield Line((plane.place(0, -TOUCHLINE), plane.place(0, TOUCHLINE)), stroke=CHALK)
    yield Circle(plane.origin, 3 * plane.unit, stroke=CHALK)
    yield Circle(plane.origin, 3, fill=CHALK)


def markings(plane: Plane) -> Iterator[Shape]:
    yield from outline(plane)
    for end in (-1, 1):
        corners = ((GOAL_LINE, 6), (GOAL_LINE - 4, 6), (GOAL_LINE - 4, -6), (GOAL_LINE, -6))
        yield Line(tuple(plane.place(end * x, y) for x, y in corners), stroke=CHALK)
        yield Circle(plane.place(end * (GOAL_LINE - PENALTY_DISTANCE), 0), 3, fill=CHALK)


def goal(centre: Point, unit: float, angle: float, colour: str = WHITE, net_depth: float = NET_DEPTH) -> Group:
    """A goal with its net to the right, then turned by `angle`."""
    depth, half = net_depth * unit, POST_Y * unit
    lengthwise = (f"M0 {half * (n / 8 - 1):.1f}h{depth:g}" for n in range(1, 16))
    across = (f"M{depth * n / 4:.1f} {-half:.1f}v{2 * half:.1f}" for n in range(1, 4))
    posts = (
        Circle((0, y), share * POST_RADIUS * unit, fill=fill, stroke=INK, width=share)
        for y in (-half, half)
        for share, fill in ((1, STEEL), (0.62, mixed(STEEL, WHITE, 0.7)))
    )
    net = Rect(Box(0, -half, depth, 2 * half), 3, fill=colour, stroke=ink_on(colour))
    mesh = Path("".join((*lengthwise, *across)), stroke=ink_on(colour) + "70", width=1)
    return Group((net, mesh, *posts), centre, angle=angle)
