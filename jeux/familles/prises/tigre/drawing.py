"""The tiger on its black pawn, an elephant on its red one, and the clearing where they meet."""

import re
from collections.abc import Iterator

from jeux.drawing.theme import DARK_FELT, GOLD, INK, SAND, SHADOW, WHITE
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape
from jeux.engine.sides import Side

_SIZE = 40  # the radius at which the portraits are drawn
_FUR, _CREAM, _PINK = "#F79A2A", "#FFF6E4", "#EFA3A0"
_HIDE, _DARK_HIDE = "#C3CAD3", "#A2ABB8"
_JUNGLE, _LEAVES = "#4E9160", ("#3B7A4F", "#6BAE6B")


def _twice(half: str) -> str:
    """The right half of a face, as absolute `x,y` pairs, together with its reflection."""
    return half + re.sub(r"(-?[\d.]+),", lambda x: f"{-float(x[1]):g},", half)


_TIGER_OUTLINE = _twice("M0,-27 C14,-27 26,-20 28,-6 L34,3 L29,5 L32,13 L26,14 C22,26 10,31 0,31")
TIGER_FACE: tuple[Shape, ...] = (
    Path(_twice("M10,-25 C14,-40 36,-34 26,-14z"), fill=_FUR, stroke=INK, width=1.5),
    Path(_twice("M16,-24 C19,-32 28,-29 24,-19z"), fill=_CREAM),
    Path(_TIGER_OUTLINE, fill=_FUR),
    Path(_twice("M0,6 C8,2 14,13 29,5 L32,13 L26,14 C22,26 10,31 0,31"), fill=_CREAM),
    Path(_twice("M5,-2 C5,-14 20,-14 20,-5 C18,2 10,3 5,-2z"), fill=_CREAM),
    Path(_TIGER_OUTLINE, stroke=INK, width=1.5),
    Path(_twice("M0,-25 L11,-22 L0,-20z M0,-18 L8,-15.5 L0,-13.5z M0,-27 L1.6,-20 L0,-8z"), fill=INK),
    Path(_twice("M23,-19 L15,-15 L26,-14z M28,-7 L20,-1 L30,-2z M30,4 L17,6 L30,9z"), fill=INK),
    *(Circle((x, -4.5), 3.8, fill=INK) for x in (-12, 12)),
    *(Circle((x + 1.2, -5.8), 1.2, fill=WHITE) for x in (-12, 12)),
    Path("M-5 19Q0 29 5 19L0 16z", fill="#B5372B"),
    Path(_twice("M0,13 C1,20 9,21 12,16 L6,12z"), fill=_CREAM),
    Path(_twice("M5,19.5 L7,25 L9,19z"), fill=WHITE, stroke=INK, width=0.8),
    Path(_twice("M0,13 C1,20 9,21 12,16"), stroke=INK, width=1.6),
    Path("M-6 6H6Q5 11 0 13Q-5 11-6 6z", fill=_PINK, stroke=INK, width=1.2),
    Path(_twice("M13,12 L25,13 M14,15 L23,19"), stroke=INK, width=0.9),
)

_TRUNK = "M-7 2C-8 14-8 24-2 30C4 36 16 34 18 24L11 22C10 27 6 27 5 23C4 17 7 10 7 2"
ELEPHANT_FACE: tuple[Shape, ...] = (
    Path(_twice("M10,-18 C20,-32 39,-25 37,-6 C36,8 28,20 14,10z"), fill=_DARK_HIDE, stroke=INK, width=1.5),
    Path(_twice("M16,-14 C23,-23 32,-19 31,-6 C30,3 25,11 17,6z"), fill=_PINK),
    Path(
        "M0-27C12-27 19-18 19-6C19 6 12 15 0 15C-12 15-19 6-19-6C-19-18-12-27 0-27z", fill=_HIDE, stroke=INK, width=1.5
    ),
    Path(_twice("M7,8 C8,16 13,21 21,20 C16,17 14,13 13,6z"), fill=WHITE, stroke=INK, width=1.1),
    Path(_TRUNK, fill=_HIDE, stroke=INK, width=1.5),
    Path("M-3.5 9H3M-3.5 14H2M-3 19H1.5", stroke="#6F7886", width=1.2),
    Path("M-11-24Q0-30 11-24L0-12z", fill=GOLD, stroke=INK, width=1.1),
    *(Circle((x, -6), 2.8, fill=INK) for x in (-9.5, 9.5)),
    *(Circle((x + 0.9, -7), 0.9, fill=WHITE) for x in (-9.5, 9.5)),
)

_FROND = "M0 0Q-15-26 0-62Q15-26 0 0z"


def pawn(side: Side, portrait: tuple[Shape, ...], radius: float) -> Group:
    disc = (Circle((1.5, 4), _SIZE, fill=SHADOW), Circle((0, 0), _SIZE, fill=side.colour, stroke=INK, width=1.5))
    return Group((*disc, *portrait), scale=radius / _SIZE)


def clearing(box: Box, corners: tuple[Point, ...], ferns: tuple[tuple[Point, float], ...]) -> Iterator[Shape]:
    """A sandy triangle in the jungle. Each fern has a place and a tilt."""
    yield Rect(box.grown(-2), 18, fill=_JUNGLE, stroke=DARK_FELT, width=4)
    leaves = tuple(
        Group((Path(_FROND, fill=_LEAVES[n % 2], stroke=DARK_FELT, width=1),), angle=24 * n)
        for n in (-3, 3, -2, 2, -1, 1, 0)
    )
    yield from (Group(leaves, at, angle=tilt, paper="omitted") for at, tilt in ferns)
    yield Line(corners, closed=True, fill=SAND, stroke=SAND, width=92)
