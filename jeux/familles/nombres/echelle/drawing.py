"""A ladder under a tree house, its pawns, and their distances as cubes."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from jeux.drawing.marks import arrow
from jeux.drawing.theme import (
    BLUE,
    DARK_RED,
    DARK_WOOD,
    FELT,
    FINGER,
    GOLD,
    HEIGHT,
    INK,
    PAPER,
    SAND,
    SEA,
    SHADOW,
    WHITE,
    WOOD,
    mixed,
)
from jeux.engine.scene import Box, Circle, Group, Path, Point, Rect, Shape, Target, Text
from jeux.familles.nombres.echelle.rules import NAME, PACKETS

CUBE = 16
SKY, GRASS, LEAVES = mixed(SEA, WHITE, 0.35), "#8DBF67", "#4E9363"
START = "#EE9A8C"

_LEFT, _WIDTH, _FOOT = 108, 200, HEIGHT - 12


class Ladder(NamedTuple):
    """Each pawn has a lane of its own, so that it goes straight down."""

    length: int
    lanes: int

    @property
    def pitch(self) -> float:
        return (_FOOT - 12) / (self.length + 1)

    @property
    def is_tight(self) -> bool:
        """Whether a cell is thinner than a finger. Its number plate is not: the plates then hang on both sides."""
        return self.pitch < FINGER

    def cell(self, rung: int) -> Box:
        return Box(_LEFT, _FOOT - (rung + 1) * self.pitch, _WIDTH, self.pitch)

    def plate(self, rung: int) -> Box:
        x = _LEFT + _WIDTH + 30 if self.is_tight and rung % 2 else _LEFT - 30
        return Box.around((x, self.cell(rung).centre[1]), FINGER, FINGER)

    def at(self, lane: int, rung: int) -> Point:
        return _LEFT + _WIDTH * (lane + 0.5) / self.lanes, self.cell(rung).centre[1]

    def draw(self, red: Collection[int] = ()) -> Iterator[Shape]:
        top = self.cell(self.length).y
        for rung in range(self.length + 1):
            is_red, plate = rung in red, self.plate(rung)
            yield Rect(self.cell(rung), fill=START if is_red else PAPER if rung else SAND)
            yield Rect(plate.grown(-2), 10, fill=DARK_RED if is_red else PAPER if rung else GOLD, stroke=DARK_WOOD)
            yield Text(NAME[rung], plate.centre, 25, WHITE if is_red else INK, bold=True)
        for y in (_FOOT, *(self.cell(rung).y for rung in range(self.length + 1))):
            yield Rect(Box(_LEFT, y - 2.5, _WIDTH, 5), fill=WOOD, stroke=DARK_WOOD, width=1.5)
        for x in (_LEFT, _LEFT + _WIDTH):
            yield Rect(Box(x - 6, top - 9, 12, _FOOT - top + 17), 5, fill=WOOD, stroke=DARK_WOOD)
        yield Group(tuple(arrow([(30, top + 24), (30, _FOOT - 14)], FELT, 8)), paper="as is")

    def pawn(self, at: Point = (0, 0), key: str = "") -> Group:
        shapes = (
            Rect(Box(-15, 14, 34, 7), 3.5, fill=SHADOW),
            Path("M-5-6C-5 4-9 8-14 12Q-16 18-12 18H12Q16 18 14 12C9 8 5 4 5-6z", fill=BLUE, stroke=INK, width=1.2),
            Circle((0, -10), 9, fill=BLUE, stroke=INK, width=1.2),
            Circle((-3, -13), 2.5, fill=SEA),
        )
        return Group(shapes, at, min(self.pitch - 3, _WIDTH / self.lanes, 72) / 41, key=key)

    def target(self, rung: int, label: str, *, on_plate: bool = False, draggable: bool = False) -> Target:
        """The cell and its plate both take taps."""
        cell, plate = self.cell(rung), self.plate(rung)
        left, right = min(cell.x, plate.x), max(box.x + box.width for box in (cell, plate))
        row, ghost = cell._replace(x=left, width=right - left), self.pawn() if draggable else None
        if not (on_plate or self.is_tight):
            return Target(NAME[rung], label, row, draggable=draggable, ghost=ghost)
        return Target(NAME[rung], label, plate, area=row.corners, draggable=draggable, ghost=ghost)


def garden(width: float) -> Shape:
    shapes = (
        Rect(Box(0, 0, width, HEIGHT), 18, fill=SKY),
        Rect(Box(0, HEIGHT - 60, width, 60), 18, fill=GRASS),
        Rect(Box(0, HEIGHT - 60, width, 30), fill=GRASS),
    )
    return Group(shapes, paper="omitted")


def tree_house() -> Iterator[Shape]:
    yield Path("M478 462Q498 420 494 170H548Q544 420 566 462Q522 472 478 462z", fill=DARK_WOOD)
    yield Path("M510 270v60M530 330v70M512 390v44", stroke=mixed(DARK_WOOD, INK, 0.35), width=3)
    crown = ((440, 160, 66), (602, 160, 68), (520, 180, 72), (458, 82, 66), (586, 82, 68), (520, 70, 64))
    yield from (Circle((x, y), radius, fill=LEAVES) for x, y, radius in crown)
    apples = ((404, 180), (448, 206), (626, 184), (582, 210), (622, 70), (420, 70))
    yield from (Circle(at, 8, fill=GOLD, stroke=DARK_WOOD, width=1.5) for at in apples)
    yield Rect(Box(462, 84, 118, 80), fill=WOOD, stroke=DARK_WOOD, width=3)
    yield Path("M446 88L521 32L596 88z", fill=DARK_RED, stroke=DARK_WOOD, width=3)
    yield Path("M478 164V120a15 15 0 0 1 30 0V164z", fill=DARK_WOOD)
    yield Path("M530 106h34v32h-34zM547 106v32M530 122h34", fill=SKY, stroke=DARK_WOOD, width=3)
    yield Path("M310 128H462M335 128v34M360 128v34M385 128v34M410 128v34M435 128v34", stroke=DARK_WOOD, width=3)
    yield Rect(Box(_LEFT + _WIDTH, 162, 294, 11), 4, fill=WOOD, stroke=DARK_WOOD)


def cubes(box: Box, rungs: Sequence[int]) -> Iterator[Shape]:
    """A row for each pawn, and a column for each size of packet."""
    yield Rect(box, 14, fill=PAPER, stroke=DARK_WOOD, width=3)
    yield Text("Les distances, en paquets", (box.centre[0], box.y + 26), 20, bold=True)
    step, left = min(110, (box.height - 96) / len(rungs)), box.x + 54
    middles = [box.y + 88 + (row + 0.5) * step for row in range(len(rungs))]
    yield from (Text(str(rung), (box.x + 28, y), 26, BLUE, bold=True) for rung, y in zip(rungs, middles, strict=True))
    for size in PACKETS:
        across, down = (4, 2) if size == 8 else (2, 2) if size == 4 else (size, 1)
        column = Box(left, box.y + 50, across * CUBE + 22, box.height - 60)
        yield Rect(column, 8, fill=SAND)
        yield Text(str(size), (column.centre[0], column.y + 20), 22, bold=True)
        for rung, y in zip(rungs, middles, strict=True):
            for cube in range(size & rung):
                corner = column.x + 11 + cube % across * CUBE, y + (cube // across - down / 2) * CUBE
                yield Rect(Box(*corner, CUBE, CUBE), 2, fill=BLUE, stroke=WHITE, width=1.5)
        left += column.width + 3
