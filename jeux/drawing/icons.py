"""Small figures that mean the same in every game."""

from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, INK, SOFT_INK, WHITE
from jeux.engine.scene import Box, Group, Path, Point, Rect

_STAR = "M0-20L5.5-7L19.5-6L9 3.5L12 17L0 10L-12 17L-9 3.5L-19.5-6L-5.5-7z"
_PADLOCK = (
    Path("M-11-8V-17A11 11 0 0 1 11-17V-8", stroke=SOFT_INK, width=5),
    Rect(Box(-19, -10, 38, 30), 6, fill=GOLD, stroke=DARK_WOOD, width=1.5),
    Path("M-2 5A4 4 0 1 1 2 5L3 13H-3z", fill=INK),
)
_CUP = (
    Path("M-20-26h-12q0 22 16 24M20-26h12q0 22-16 24", stroke="#C79100", width=5),
    Path("M-22-34H22Q22 4 5 9V22H15V32H-15V22H-5V9Q-22 4-22-34z", fill=GOLD, stroke="#C79100"),
    Path("M-13-27q0 16 5 23", stroke=WHITE, width=3),
)
_TURN = (Path("M8 7A11 11 0 1 1 8-8", stroke=BLUE, width=3.5), Path("M13-14V-2H1z", fill=BLUE))
_FLIP = (
    Path("M-4-10V10H-14z", fill=BLUE, stroke=BLUE, width=1.5),
    Path("M4-10V10H14zM0-14V14", stroke=BLUE, width=1.5),
)


def star(at: Point, radius: float, colour: str = GOLD) -> Group:
    return Group((Path(_STAR, fill=colour, stroke=DARK_WOOD, width=30 / radius),), at, radius / 20)


def padlock(at: Point, width: float) -> Group:
    return Group(_PADLOCK, at, width / 38)


def cup(at: Point, width: float) -> Group:
    """The winner's."""
    return Group(_CUP, at, width / 68)


def turn(at: Point) -> Group:
    return Group(_TURN, at)


def flip(at: Point) -> Group:
    return Group(_FLIP, at)
