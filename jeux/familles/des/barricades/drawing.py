"""A garden with paved paths, a star on an island, and the pieces."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache

from jeux.drawing.icons import star
from jeux.drawing.motion import hops
from jeux.drawing.scenery import TUFT
from jeux.drawing.theme import (
    BLUE,
    DARK_WOOD,
    FINGER,
    GOLD,
    HEIGHT,
    INK,
    PAPER,
    SAND,
    SEA,
    SHADOW,
    WHITE,
    WIDTH,
    WOOD,
    mixed,
)
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.des.barricades.board import BOARD, ENTRANCES, GOAL, RINGS

HOUSE = 68, 112
ACROSS, DOWN = 35.5, (HEIGHT - FINGER - 2) / 14  # from point to point
_HOP = 4  # frames a step
_GRASS, _LEAVES, _RING = "#B7D78C", "#6FA653", "#D0202A"
_ARROW = Path("M25 0L43-13V-5H62V5H43V13z", fill=BLUE, stroke=WHITE, width=2)
_CROSS = Path("M-5-5L5 5M-5 5L5-5", stroke=DARK_WOOD, width=2.5)
_ROUND = ((1, 1), (-1, 1), (1, -1), (-1, -1), (1, 0), (-1, 0), (0, 1), (0, -1))
_SLOTS = ((-16, 2), (16, 2), (0, 17), (-17, 36), (17, 36))

_Plant = tuple[Shape, ...]
_BUSH: _Plant = (
    Path("M-12 8a7 7 0 0 1 2-13a10 10 0 0 1 19-1a7 7 0 0 1 3 14z", fill=_LEAVES),
    *(Circle(berry, 1.8, fill="#F6D5E0") for berry in ((-7, 2), (0, -5), (7, 3))),
)
_LILY: _Plant = (Path("M0 0L10-4A11 11 0 1 0 10 4z", fill="#8CC084"), Circle((-3, -2), 3.5, fill="#F6D5E0"))
_RIPPLE: _Plant = (Path("M-12 0q4-5 8 0t8 0t8 0", stroke=WHITE, width=2),)
_DECOR = (  # in columns and rows, for the left half of the garden
    (_BUSH, ((1, 13), (4.5, 13), (1, 9), (3, 11), (1, 1), (3, 3), (5.5, 1), (1, 5))),
    (TUFT, ((2.7, 13), (6, 13), (1, 11), (3, 8.6), (5, 11), (6.4, 11), (3, 5.4), (1, 3), (3.2, 1), (5.4, 3))),
    (_LILY, ((5.4, 8.8),)),
    (_RIPPLE, ((5.6, 7.4), (5.3, 6.3), (5.8, 5.2))),
)
_PICKETS = "".join(f"M{x} 13V-10l4-5l4 5V13z" for x in (-14, -4, 6))
BARRICADE = Group(
    (
        Rect(Box(-17, -7, 36, 23), 6, fill=SHADOW),
        Path("M-17-6H17V-1H-17zM-17 4H17V9H-17z", fill=DARK_WOOD, stroke=INK, width=1.2),
        Path(_PICKETS, fill=WHITE, stroke=INK, width=1.6),
    )
)


def _place(column: float, row: float) -> Point:
    return WIDTH / 2 + (column - 7) * ACROSS, HEIGHT / 2 - (row - 7) * DOWN


def beside(home: str, depth: float) -> Point:
    """In a home's own margin, `depth` away from its corner of the scene."""
    column, row = BOARD.points[ENTRANCES[home]]
    return WIDTH - 35 if column else 35, depth if row else HEIGHT - depth


@cache
def at(place: str) -> Point:
    return beside(place, HOUSE[1] / 2 + 3) if place in ENTRANCES else _place(*BOARD.points[place])


def slot(home: str, index: int) -> Point:
    (x, y), (dx, dy) = at(home), _SLOTS[index]
    return x + dx, y + dy


@cache
def garden(crosses: frozenset[str]) -> tuple[Shape, ...]:
    lawn = Box(71, 0, WIDTH - 142, HEIGHT)
    paths = "".join("M{:g} {:g}L{:g} {:g}".format(*at(line[0]), *at(line[-1])) for line in BOARD.lines)
    scenery: tuple[Shape, ...] = (
        Rect(lawn, 16, fill=_GRASS),
        Rect(Box.around(_place(7, 7), 6 * ACROSS, 6 * DOWN), fill=SEA),
        *(Group(plant, _place(column, row)) for plant, places in _DECOR for x, row in places for column in (x, 14 - x)),
    )
    return (
        Group(scenery, paper="omitted"),
        Path(paths, stroke=DARK_WOOD, width=15),
        Path(paths, stroke=WOOD, width=11),
        *(shape for point in BOARD.points for shape in _paving(point)),
        *(Group((_CROSS,), at(point)) for point in sorted(crosses)),
    )


def _paving(point: str) -> Iterator[Shape]:
    if point == GOAL:
        yield Circle(at(point), 21, fill=GOLD, stroke=DARK_WOOD, width=2.5)
        yield star(at(point), 16.5, WHITE)
    elif point in RINGS:
        yield Circle(at(point), 12.5, fill=PAPER, stroke=_RING, width=4)
    else:
        yield Circle(at(point), 13.5, fill=SAND, stroke=DARK_WOOD, width=1.5)


def house(home: str, side: Side, *, active: bool) -> Iterator[Shape]:
    """With its lane to the entrance, and its letter on the roof."""
    (x, y), entrance = at(home), at(ENTRANCES[home])
    lane = (x, entrance[1]), (entrance[0] + (20 if x > entrance[0] else -20), entrance[1])
    yield Line(lane, stroke=DARK_WOOD, width=15)
    yield Line(lane, stroke=mixed(side.colour, WHITE, 0.45), width=11)
    walls = GOLD if active else mixed(side.colour, WHITE, 0.85)
    shapes = (
        Rect(Box(-32, -20, 64, 75), 5, fill=walls, stroke=side.colour, width=3),
        Path("M-33-19L-23-54H23L33-19z", fill=side.colour, stroke=side.colour, width=3),
        Text(home, (0, -37), 22, WHITE, bold=True),
    )
    yield Group(shapes, (x, y))


@cache
def pawn(side: Side) -> Group:
    """Standing, with its side's mark on its chest."""
    outline = "M-13 14Q-13 2-5-5A8 8 0 1 1 5-5Q13 2 13 14Q0 19-13 14z"
    return Group(
        (
            Path(outline, stroke=WHITE, width=5),
            Path(outline, fill=side.colour, stroke=INK, width=1),
            Circle((-2.5, -13.5), 2.2, fill="#FFFFFF90"),
            Group((Path(side.mark, fill=WHITE),), (0, 7), 0.5),
        )
    )


def hopping(piece: Group, places: Sequence[str]) -> Group:
    """The piece, having hopped through these places."""
    return replace(piece, trail=hops([at(place) for place in places], _HOP, 9))


def glow(place: str, colour: str) -> Shape:
    """Under a piece."""
    return Circle(at(place), 21, fill=colour, stroke=WHITE, width=2.5)


def spotlight(centre: Point, radius: float = 22, width: float = 5) -> Shape:
    """Under a piece that is in hand, or that a question is about."""
    return Circle(centre, radius, fill=WHITE, stroke=BLUE, width=width)


def arrow(point: str) -> Shape:
    """Towards a point, from the grass beside it."""
    (x, y), paved = BOARD.points[point], set(BOARD.points.values())
    dx, dy = next(
        (dx, dy) for dx, dy in _ROUND if 0 < x + dx < 14 and 0 < y + dy < 14 and (x + dx, y + dy) not in paved
    )
    return Group((_ARROW,), at(point), angle=math.degrees(math.atan2(-dy, dx)))


def numbered(way: Sequence[str], taken: Collection[str], colour: str, ink: str) -> Iterator[Shape]:
    """Over the pieces: each step's number, on its point or beside what stands there. The last is in `colour`."""
    for step, point in enumerate(way, 1):
        (x, y), is_last = at(point), step == len(way)
        centre, radius = ((x + 17, max(y - 15, 12)), 11) if point in taken else ((x, y), 17 if is_last else 12)
        yield Circle(centre, radius, fill=colour if is_last else WHITE, stroke=WHITE if is_last else colour, width=2.5)
        yield Text(str(step), centre, max(18, 1.3 * radius), ink if is_last else INK, bold=True)
