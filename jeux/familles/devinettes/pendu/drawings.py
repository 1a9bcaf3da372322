"""The two ways of counting errors: a figure that grows, or balloons that burst."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.scenery import CLOUD
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, INK, RED, SOFT_INK, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text

FRAME = Box(0, 0, 290, 262)
_SKY, _GRASS, _SKIN = "#DDF0F7", "#9CCB7A", "#FBD9B5"
_GROUND = 236  # the height of the grass's edge

_SCENERY = (
    Rect(FRAME, 12, fill=_SKY),
    Path(f"M0 {_GROUND}H290V250a12 12 0 0 1-12 12H12a12 12 0 0 1-12-12z", fill=_GRASS),
    Group(CLOUD, (252, 62), 0.6),
)
_LANDSCAPE = Group(_SCENERY, paper="omitted")

ENVELOPE = (
    Rect(Box(-62, -40, 124, 80), 8, fill="#F6E3B8", stroke=DARK_WOOD),
    Path("M-59 37L-16-2M59 37L16-2M-59-37L0 10L59-37", stroke=DARK_WOOD),
    Circle((0, 10), 17, fill=DARK_RED),
    Text("?", (0, 10), 24, WHITE, bold=True),
)

# The gallows

_GALLOWS = (
    Path("M52 74L100 26L109 35L61 83z", fill=WOOD, stroke=DARK_WOOD),
    Rect(Box(44, 22, 17, 216), 3, fill=WOOD, stroke=DARK_WOOD),
    Rect(Box(34, 18, 172, 16), 3, fill=WOOD, stroke=DARK_WOOD),
    Rect(Box(20, 230, 66, 15), 3, fill=WOOD, stroke=DARK_WOOD),
)


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"


# Each step has one or more parts. With 15 errors, every part is a step of its own.
_STEPS = (
    (Path(_disc(176, 88, 27), fill=_SKIN, width=3.5),),
    (Path("M164 116H188Q193 116 193 121V172H159V121Q159 116 164 116z", fill=GOLD, width=3.5),),
    (Path("M158 124L131 153", width=6), Path("M194 124L221 153", width=6)),
    (Path("M168 175L161 226", width=6), Path("M184 175L191 226", width=6)),
    (Path(_disc(126, 158, 8), fill=_SKIN, width=3), Path(_disc(226, 158, 8), fill=_SKIN, width=3)),
    (
        Path("M166 227V239H139Q139 227 166 227z", fill=BLUE, width=3),
        Path("M186 227V239H213Q213 227 186 227z", fill=BLUE, width=3),
    ),
    (
        Path("M176 86L172 94H178", width=2.5),
        Path(_disc(165, 81, 1.5), width=4),
        Path(_disc(187, 81, 1.5), width=4),
        Path("M166 103Q171 99 176 103T186 103", width=2.5),
    ),
    (Path("M176 35V59", width=5),),
)


def gallows(errors: int, most: int, *, is_fresh: bool = False) -> Iterator[Shape]:
    """If the last error `is_fresh`, what it added is outlined in red."""
    steps = _STEPS if most == len(_STEPS) else [(part,) for step in _STEPS for part in step]
    yield from (_LANDSCAPE, *_GALLOWS)
    for rank, step in enumerate(steps[:errors], 1):
        yield from (replace(part, stroke=DARK_RED if is_fresh and rank == errors else INK) for part in step)


# The balloons

_COLOURS = (RED, GOLD, "#3AA0E0", "#1E8A55", "#B57BC4")
_BALLOON = "M0 20C-11 15-17 5-17-4A17 17 0 0 1 17-4C17 5 11 15 0 20L4 25H-4z"
_SHINE = Path("M-10-6Q-9-13-3-15", stroke=WHITE + "C0", width=3)
_BURST = Path("M0-9V-19M8-5L16-10M8 5L16 10M0 9V19M-8 5L-16 10M-8-5L-16-10", stroke=DARK_RED, width=3.5)
_CAT_IN_A_BASKET = (
    Path("M-25 40L0 0L25 40", stroke=DARK_WOOD),
    Path("M-16 42V17L-7 24H7L16 17V42z", fill="#F0A04B", stroke=DARK_WOOD, width=1.5),
    Circle((-7, 31), 2.2, fill=INK),
    Circle((7, 31), 2.2, fill=INK),
    Path("M-4 36Q-2 39 0 35Q2 39 4 36", stroke=INK, width=1.3),
    Path("M-26 43H26L21 68H-21zM-24 55H24M-9 43L-8 68M9 43L8 68", fill=WOOD, stroke=DARK_WOOD),
)
_ROWS = {8: (3, 5), 15: (4, 5, 6)}  # balloons in each, from the bottom up
_HIGHEST, _LOWEST = 138, _GROUND - 62  # of the knot above the basket


def balloons(errors: int, most: int, *, is_fresh: bool = False) -> Iterator[Shape]:
    """A cat's basket comes down as the balloons burst, and lands with the last."""
    bunch = list(_bunch(most))
    whole = bunch[: most - errors]
    parts: list[Shape] = [Line(((x, y + 24), (0, 0)), stroke=SOFT_INK, width=1) for x, y in whole]
    for index, at in enumerate(whole):
        colour = _COLOURS[index % len(_COLOURS)]
        parts.append(Group((Path(_BALLOON, fill=colour, stroke=mixed(colour, INK, 0.4), width=1.5), _SHINE), at))
    if is_fresh:
        parts.append(Group((_BURST,), bunch[most - errors]))
    yield _LANDSCAPE
    yield Group((*parts, *_CAT_IN_A_BASKET), (FRAME.centre[0], _HIGHEST + (_LOWEST - _HIGHEST) * errors / most))


def _bunch(size: int) -> Iterator[Point]:
    """Where the balloons float above the knot. The last to burst comes first."""
    rows = _ROWS[size]
    for row, width in enumerate(rows):
        for offset in sorted((index - (width - 1) / 2 for index in range(width)), key=abs):
            yield 40 * offset, -112 + 38 * (len(rows) - 1 - row) + 1.5 * offset**2


PICTURES = {"gallows": gallows, "balloons": balloons}
