"""The circuit and the cars, seen from above. Fixed figures are drawn in squares, with y downwards."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from jeux.drawing.marks import badge, cross
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, INK, RED, SHADOW, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Shape
from jeux.engine.sides import Side
from jeux.familles.courses.h_du_mans.track import Track

GRASS = "#9CCB74"
ASPHALT = "#B4B7BD"
_KERB, _KERB_WIDTH = "#D23B2E", 0.24
_SAMPLES = 4  # of the road's edge, to a square
_LEAVES = "#4C9150"
TREE = (
    Circle((3, 4), 17, fill=SHADOW),
    *(Circle((9 * math.cos(n * math.tau / 6), 9 * math.sin(n * math.tau / 6)), 9, fill=_LEAVES) for n in range(6)),
    Circle((-2, -2), 10, fill=mixed(_LEAVES, GRASS, 0.4)),
)
ARROW = "M-13-4H1V-11L14 0L1 11V4H-13z"


def _polygons(polygons: Iterable[Iterable[complex]]) -> str:
    return "".join("M" + "L".join(f"{z.real:.2f} {-z.imag:.2f}" for z in polygon) + "z" for polygon in polygons)


def _edges(track: Track) -> Iterator[list[complex]]:
    """The outer and the inner edge, half a square from the nodes, each with the road on its left."""
    road = dict.fromkeys(complex(*node) for node in sorted(track.road))
    sides = product(road, (1, 1j, -1, -1j))
    onward = {node + out * (1 - 1j) / 2: out * 1j for node, out in sides if node + out not in road}
    while onward:
        corner, edge = next(iter(onward)), list[complex]()
        while step := onward.pop(corner, 0):
            edge += [corner + step * n / _SAMPLES for n in range(_SAMPLES)]
            corner += step
        yield _rounded(edge)


def _rounded(edge: list[complex]) -> list[complex]:
    window = range(-_SAMPLES, _SAMPLES + 1)
    return [sum(edge[(index + n) % len(edge)] for n in window) / len(window) for index in range(len(edge))]


def _kerb_stones(edge: list[complex]) -> Iterator[list[complex]]:
    """Every other half square of an edge, as a block on the side of the grass."""
    for index in range(0, len(edge), _SAMPLES):
        ends = index, index + _SAMPLES // 2
        outer = (edge[n] + cmath.rect(_KERB_WIDTH, cmath.phase(edge[n + 1] - edge[n - 1]) - math.pi / 2) for n in ends)
        yield [edge[ends[1]], edge[ends[0]], *outer]


def _chequered_line(track: Track) -> Iterator[Shape]:
    x, side = track.start[0] - 0.5, 0.25
    yield Rect(Box(x - side, 0.5 - len(track.lanes), 2 * side, len(track.lanes)), fill=WHITE)
    squares = (f"M{x - side * (n % 2):g} {0.5 - side * n:g}h.25v-.25h-.25z" for n in range(4 * len(track.lanes)))
    yield Path("".join(squares), fill=INK)


def _grandstand(track: Track) -> Iterator[Shape]:
    """Rows of spectators, and a striped awning behind them."""
    xs, ys = track.lawns[0]
    seats, tiers = 2 * min(len(xs) - 2, 8), len(ys) - 1
    box = Box.around(((xs[0] + xs[-1]) / 2, -(ys[0] + ys[-1]) / 2), seats / 2, (tiers + 1) / 2 + 0.1)
    yield Rect(box._replace(x=box.x + 0.12, y=box.y + 0.12), 0.1, fill=SHADOW)
    yield Rect(box, 0.1, fill=WOOD, stroke=DARK_WOOD, width=0.06)
    fans = [
        f"M{box.x + (seat + 0.5) / 2:g} {box.y + 0.85 + tier / 2:.2f}" for seat in range(seats) for tier in range(tiers)
    ]
    shirts = (RED, WHITE, BLUE, GOLD, _LEAVES)
    for n, shirt in enumerate(shirts):
        yield Path("".join(f"{fan}m-.1 0h.2" for fan in fans[n :: len(shirts)]), stroke=shirt, width=0.2)
    yield Path("".join(f"{fan}v.01" for fan in fans), stroke="#4A3322", width=0.2)
    for seat in range(seats):
        stripe = Path("M0 0h.5v.4q-.25.3-.5 0z", fill=WHITE if seat % 2 else BLUE)
        yield Group((stripe,), (box.x + seat / 2, box.y - 0.03))


@cache
def _circuit(track: Track, road: str) -> tuple[Shape, ...]:
    edges = list(_edges(track))
    outline = _polygons(edges)
    grid = [f"M{x} 1V{-track.rows}" for x in range(-1, track.columns + 1)]
    grid += [f"M-1 {-y}H{track.columns}" for y in range(-1, track.rows + 1)]
    sign = Path(ARROW, fill="#FFFFFF70")
    return (
        Path(outline, stroke=WHITE, width=2 * _KERB_WIDTH),
        Path(_polygons(stone for edge in edges for stone in _kerb_stones(edge)), fill=_KERB),
        Path(outline, fill=road),
        Group((sign,), (track.start[0] + 2.5, -track.lanes[-1] / 2), 0.05),
        Path("".join(grid), stroke="#26221F40", width=0.045),
        *_chequered_line(track),
        *_grandstand(track),
    )


def circuit(track: Track, plane: Plane, road: str = ASPHALT) -> Shape:
    return Group(_circuit(track, road), plane.origin, plane.unit)


def racer(side: Side, at: Point, length: float, heading: int = 0) -> Group:
    body = "M-19-7Q-8-10 2-8L17-5Q21 0 17 5L2 8Q-8 10-19 7z"
    shapes = (
        Path("M-15-12h9v24h-9zM7-11h7v22h-7z", fill=INK, stroke=INK, width=1.5),
        Path(body, fill=side.colour, stroke=WHITE, width=1.5),
        Path("M-21-10h4v20h-4z", fill=side.colour, stroke=WHITE, width=1.2),
        Path("M3-5Q10 0 3 5z", fill="#CDEBF7", stroke="#CDEBF7", width=1.5),
        Path("M16-3v.1M16 3v.1", stroke=GOLD, width=2.5),
        badge(side._replace(colour=WHITE), (-7, 0), 0.55),
    )
    return Group(shapes, at, length / 42, -45 * heading)


def trail(stops: Sequence[Point], colour: str, width: float) -> Iterator[Shape]:
    """A line with a dot wherever the car has stopped."""
    yield Line(tuple(stops), stroke=colour, width=width)
    yield from (Circle(stop, width + 1, fill=WHITE, stroke=colour) for stop in stops)


def spot(at: Point, radius: float, colour: str, *, fatal: bool = False) -> Iterator[Shape]:
    """Where a drive would end; crossed if it leaves the road."""
    yield Circle(at, radius, fill=DARK_RED if fatal else WHITE, stroke=WHITE if fatal else colour, width=radius / 4)
    yield from cross(at, 0.36 * radius, WHITE, radius / 4) if fatal else ()
