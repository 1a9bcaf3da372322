"""Dice and tokens."""

from collections.abc import Iterator, Sequence

from jeux.drawing.theme import DARK_WOOD, GOLD, INK, SHADOW, WHITE
from jeux.engine.scene import Box, Circle, Group, Point, Rect, Shape

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]


def die(face: int, at: Point, side: float) -> Group:
    pips = _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2)
    shapes: tuple[Shape, ...] = (
        Rect(Box(-28, -26, 60, 60), 12, fill=SHADOW),
        Rect(Box(-30, -30, 60, 60), 12, fill=WHITE, stroke=INK, width=1.5),
        *(Circle((15 * x, 15 * y), 5.5, fill=INK) for x, y in pips),
    )
    return Group(shapes, at, side / 60)


def dice(faces: Sequence[int], at: Point, side: float) -> Group:
    """Side by side, centred on `at`."""
    offsets = (1.15 * side * (index - (len(faces) - 1) / 2) for index in range(len(faces)))
    return Group(tuple(die(face, (x, 0), side) for face, x in zip(faces, offsets, strict=True)), at)


def tokens(count: int, at: Point, radius: float, a_row: int = 10) -> Iterator[Shape]:
    """In rows that start at `at`, with a gap after each five."""
    for index in range(count):
        row, column = divmod(index, a_row)
        centre = (at[0] + radius * (2.2 * column + 0.9 * (column // 5)), at[1] + 2.3 * radius * row)
        yield Circle(centre, radius, fill=GOLD, stroke=DARK_WOOD, width=1.2)
