"""Pits dug in the sand, on an indigo cloth; the pawns in them, and the hand that sows."""

import cmath
import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from jeux.drawing.marks import cross
from jeux.drawing.theme import DARK_WOOD, HEIGHT, INK, PAPER, SAND, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.engine.sides import SIDES, Side
from jeux.geometry.polygon import bearing
from jeux.geometry.vectors import along

BOARD = Box(0, 0, 564, HEIGHT)
PIT_HEIGHT = 76
INDIGO = "#2B3A7A"

_HEM = 15
_GROUND = mixed(SAND, WOOD, 0.2)
_HOLLOWS = {False: ("#B98A4E", "#FCF3DF"), True: ("#77777D", "#C6C7CC")}  # wall and floor, by whether it is grey
_ROWS = (176, 72)  # from the middle of the board: the outer row, then the grey one
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SKIN = "#E3B083"
_FINGERS = "M-13-4l-4-19M-4-6l-1-24M5-6l3-23M13-2l6-17M-12 11l-16-9"
_ARROW = Path("M-5-8L6 0L-5 8z", fill=INDIGO, stroke=INDIGO)


class Sand(NamedTuple):
    """Where the pits lie. Seat 0 sits at the bottom, and seat 1's half is the same one turned round."""

    columns: int

    @property
    def pitch(self) -> float:
        return (BOARD.width - 2 * _HEM - 6) / self.columns

    @property
    def pit_width(self) -> float:
        return min(self.pitch - 16, 128)

    def at(self, seat: int, pit: int) -> Point:
        row, rank = divmod(pit, self.columns)
        across = (rank - (self.columns - 1) / 2) * self.pitch * (-1) ** row
        return BOARD.centre[0] + across * (-1) ** seat, BOARD.centre[1] + _ROWS[row] * (-1) ** seat

    def box(self, seat: int, pit: int) -> Box:
        return Box.around(self.at(seat, pit), self.pit_width + 12, PIT_HEIGHT + 16)

    def rim(self, colour: str, *, dashed: bool = False) -> Rect:
        """A ring round a pit, drawn round the origin."""
        box = Box.around((0, 0), self.pit_width, PIT_HEIGHT).grown(2)
        return Rect(box, min(box.width, box.height) / 2, stroke=colour, width=4 if dashed else 6, dashed=dashed)

    def draw(self) -> Iterator[Shape]:
        yield from _cloth()
        for seat in (0, 1):
            yield from self.camp(seat)

    def camp(self, seat: int) -> Iterator[Shape]:
        yield from self._circuit(seat)
        for pit in range(2 * self.columns):
            yield from self._hollow(seat, pit)

    def _circuit(self, seat: int) -> Iterator[Shape]:
        places = [self.at(seat, pit) for pit in range(2 * self.columns)]
        yield Line(tuple(places), closed=True, stroke=INDIGO + "50", width=3)
        for pits in pairwise([*places, places[0]]):
            yield Group((_ARROW,), along(*pits, 0.5), 0.85, bearing(*pits))

    def _hollow(self, seat: int, pit: int) -> Iterator[Shape]:
        (x, y), grey = self.at(seat, pit), pit >= self.columns
        wall, floor = _HOLLOWS[grey]
        radius = min(self.pit_width, PIT_HEIGHT) / 2
        yield Rect(Box.around((x, y), self.pit_width, PIT_HEIGHT), radius, fill=wall)
        yield Rect(Box.around((x, y + 2), self.pit_width - 5, PIT_HEIGHT - 8), radius - 3, fill=floor)
        if pit == 2 * self.columns - 1:
            yield from cross((x, y), 17, wall, 5)
        yield Text(f"n° {pit + 1}", (x, y + 52 * (-1) ** (seat + grey)), 18, mixed(DARK_WOOD, INK, 0.3))


def _cloth() -> Iterator[Shape]:
    yield Rect(BOARD, 16, fill=INDIGO)
    yield Rect(BOARD.grown(-_HEM), 8, fill=_GROUND)
    across = "".join(f"M{x} 11l6-7l6 7zM{x} {HEIGHT - 11}l6 7l6-7z" for x in range(24, int(BOARD.width) - 24, 18))
    down = "".join(f"M11 {y}l-7 6l7 6zM{BOARD.width - 11} {y}l7 6l-7 6z" for y in range(24, HEIGHT - 24, 18))
    yield Group((Path(across + down, fill=SAND),), paper="omitted")
    yield Line(((_HEM, HEIGHT / 2), (BOARD.width - _HEM, HEIGHT / 2)), stroke=INDIGO, width=5)


def beads(side: Side, places: list[Point], r: float) -> tuple[Shape, ...]:
    """Red's pawns are round and black's are square, like their marks. One path draws them all."""
    ring = f"m{-r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"
    square = f"m{1 - r} {1 - r}h{2 * r - 2}v{2 * r - 2}h{2 - 2 * r}z"
    bodies = "".join(f"M{x:.0f} {y:.0f}{ring if side == SIDES[0] else square}" for x, y in places)
    glints = "".join(f"M{x - r / 2:.0f} {y - r / 4:.0f}l{r / 4:.0f} {-r / 4:.0f}" for x, y in places)
    return Path(bodies, fill=side.colour, stroke=PAPER, width=1.2), Path(glints, stroke=WHITE + "a0", width=2)


def _scattered(pawns: int) -> list[Point]:
    """Up to six stand in a ring, to be counted at a glance; more wind outwards like a sunflower's seeds."""
    if pawns <= 6:
        reach = (0, 11, 13, 15, 18, 20)[pawns - 1]
        spots = [cmath.rect(reach, math.tau * n / pawns + math.pi * (1.25 if pawns > 2 else 1)) for n in range(pawns)]
    else:
        spots = [cmath.rect(27 * math.sqrt((n + 0.5) / pawns), n * _GOLDEN_ANGLE) for n in range(pawns)]
    return [(spot.real, spot.imag) for spot in spots]


@cache
def heap(side: Side, pawns: int) -> tuple[Shape, ...]:
    """A pit's pawns and their number, round the origin."""
    if not pawns:
        return ()
    pile = beads(side, _scattered(pawns), 9 if pawns <= 6 else 7 if pawns <= 12 else 6)
    return *pile, Circle((27, 25), 14, fill=WHITE, stroke=side.colour), Text(str(pawns), (27, 25), 20, bold=True)


@cache
def spoils(side: Side, pawns: int) -> tuple[Shape, ...]:
    """Captured pawns in rows of five, from the origin down."""
    return beads(side, [(19 * (n % 5 - 2), 20 * (n // 5)) for n in range(pawns)], 8) if pawns else ()


@cache
def hand(side: Side, pawns: int) -> tuple[Shape, ...]:
    """It hovers beside the origin, and shows how many pawns are still to be dropped."""
    shapes: tuple[Shape, ...] = (
        Path(_FINGERS, stroke=DARK_WOOD, width=12),
        Circle((0, 3), 19, fill=_SKIN, stroke=DARK_WOOD, width=1.5),
        Path(_FINGERS, stroke=_SKIN, width=9),
        *((Circle((0, 3), 15, fill=side.colour), Text(str(pawns), (0, 3), 21, WHITE, bold=True)) if pawns else ()),
    )
    return (Group(shapes, (-24, -38)),)
