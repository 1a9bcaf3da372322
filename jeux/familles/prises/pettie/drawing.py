"""A marble slab edged with a Greek key."""

from collections.abc import Iterator
from string import ascii_lowercase

from jeux.drawing.networks import Layout
from jeux.drawing.theme import DARK_RED, DARK_WOOD, GOLD, WHITE
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Shape, Text
from jeux.geometry.network import Network

SIDE = 458
MARBLE = "#F6F0E4"

_AEGEAN = "#1F5673"
_FRIEZE = 22
_KEYS = Path("M-207-211" + "v-14h13v9h-5v-4h-3v9h13" * 23, stroke=MARBLE, width=1.8)
_VEINS = Path(
    "M24 130q60 10 95 55t90 60M250 24q10 60 70 85t114 75M24 340q70-10 130 30t80 64M300 290q50 20 70 70t64 50",
    stroke="#E6DCCB",
    width=2.5,
)
_RAYS = Path("M35-35l-6 6M-35 35l6-6M35 35l-6-6M-35-35l6 6", stroke=DARK_RED, width=4)
_SPANS = {3: (262, 42), 4: (294, 35), 5: (312, 29)}  # of the grid, and a pawn's radius


def layout_of(board: Network, size: int, left: float = 0) -> Layout:
    span, radius = _SPANS[size]
    margin = (SIDE - span) / 2
    return Layout(board, Plane((left + margin + 9, SIDE - margin - 9), span / (size - 1)), radius)


def slab(layout: Layout, size: int, left: float = 0) -> Iterator[Shape]:
    box = Box(left, 0, SIDE, SIDE)
    yield Rect(box, 8, fill=_AEGEAN)
    yield Group(tuple(Group((_KEYS,), angle=90 * quarter) for quarter in range(4)), box.centre)
    yield Rect(box.grown(-_FRIEZE), 2, fill=MARBLE)
    yield Group((_VEINS,), (left, 0), paper="omitted")
    yield from (Line(layout.way(line), stroke=DARK_WOOD, width=5) for line in layout.board.lines)
    yield from (Circle(layout.at(point), 9, fill=MARBLE, stroke=DARK_WOOD, width=5) for point in layout.board.points)
    for index in range(size):
        x, y = layout.plane.place(index, index)
        yield Text(ascii_lowercase[index], (x, SIDE - 38), 21, _AEGEAN, bold=True)
        yield Text(str(index + 1), (left + 36, y), 21, _AEGEAN, bold=True)


def glow(at: Point, radius: float) -> Shape:
    """Under a pawn that has a hand in a capture."""
    return Circle(at, radius + 9, fill=GOLD)


def burst(at: Point, radius: float) -> Shape:
    """Under the pawn that is taken."""
    return Group((Circle((0, 0), 36, fill=DARK_RED), _RAYS), at, radius / 29)


def warning(at: Point, radius: float) -> Iterator[Shape]:
    """Over a pawn that has one way out."""
    corner = at[0] - 0.75 * radius, at[1] - 0.75 * radius
    yield Circle(at, radius + 4, stroke=DARK_RED, width=4, dashed=True)
    yield Circle(corner, 14, fill=DARK_RED, stroke=WHITE)
    yield Text("!", corner, 22, WHITE, bold=True)
