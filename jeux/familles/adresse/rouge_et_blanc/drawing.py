"""The cardboard tray, the marbles and their bowl, and two ways of showing a tally."""

from collections.abc import Collection, Iterator
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from jeux.drawing import theme
from jeux.drawing.marks import badge, cross
from jeux.drawing.theme import DARK_RED, INK, PAPER, SAND, SHADOW, SOFT_INK, mixed
from jeux.engine.french import count, listed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.rouge_et_blanc import tray
from jeux.familles.adresse.rouge_et_blanc.rules import Tally
from jeux.familles.adresse.rouge_et_blanc.tray import COLUMNS, ROWS, SIZE
from jeux.geometry.grid import Square

PULP = "#D8CDB8"
RIM, LETTERED_RIM = 8, 25
BOWL = 62
GOLDEN_ANGLE = pi * (3 - sqrt(5))
_PEAK = (
    Path("M0-11Q2-2 11 0Q2 2 0 11Q-2 2-11 0Q-2-2 0-11z", fill=mixed(PULP, INK, 0.16)),
    Circle((0, 0), 3.5, fill=mixed(PULP, theme.WHITE, 0.6)),
)


def hollow(*, red: bool) -> tuple[Shape, ...]:
    """A cup lit from above, in the tray's own units. A red one also carries a dot."""
    colour = theme.RED if red else theme.WHITE
    return (
        Circle((0, 0), 26, fill=mixed(colour, INK, 0.2), stroke=DARK_RED if red else mixed(PULP, INK, 0.35)),
        Circle((0, 3), 21, fill=colour),
        *[Circle((0, 2), 6, fill=INK)] * red,
    )


class Carton(NamedTuple):
    """Where a tray lies in a scene."""

    corner: Point  # of its first hollow
    cell: float
    columns: int = COLUMNS
    rows: int = ROWS

    @property
    def scale(self) -> float:
        return self.cell / SIZE

    @property
    def inside(self) -> Box:
        return Box(*self.corner, self.columns * self.cell, self.rows * self.cell)

    def place(self, point: Point) -> Point:
        return self.corner[0] + point[0] * self.scale, self.corner[1] + point[1] * self.scale

    def centre(self, square: Square) -> Point:
        return self.place(tray.centre(square))

    def targets(self) -> Iterator[Target]:
        for name, square in tray.hollows(self.columns, self.rows).items():
            yield Target(name, f"Creux {name.upper()}", Box.around(self.centre(square), self.cell, self.cell))

    def draw(self, red: Collection[str], *, lettered: bool = True) -> Iterator[Shape]:
        (x, y, width, height), rim = self.inside, LETTERED_RIM if lettered else RIM
        frame = Box(x - rim, y - RIM, width + rim + RIM, height + rim + RIM)
        yield Rect(frame._replace(y=frame.y + 4), 16, fill=SHADOW)
        yield Rect(frame, 16, fill=PULP, stroke=mixed(PULP, INK, 0.35))
        for name, square in tray.hollows(self.columns, self.rows).items():
            yield Group(hollow(red=name in red), self.centre(square), self.scale)
            if square.column and square.row:
                yield Group(_PEAK, self.place((square.column * SIZE, square.row * SIZE)), self.scale)
            if lettered and not square.row:
                yield Text(square.letter.upper(), (self.centre(square)[0], y + height + 11), 18, bold=True)
            if lettered and not square.column:
                yield Text(str(square.row + 1), (x - 11, self.centre(square)[1]), 18, bold=True)


def described(red: Collection[str]) -> str:
    names = listed(name.upper() for name in tray.HOLLOWS if name in red)
    return f"Un plateau de {COLUMNS} colonnes et {ROWS} rangées. En rouge : {names or 'aucun creux'}."


def spoken(side: Side, tally: Tally) -> str:
    return f"{side.name} : {count(tally.red, 'rouge')}, {count(tally.white, 'blanc')}, {tally.out} dehors."


def marble(side: Side, at: Point, radius: float = 13) -> Group:
    shapes = (
        Circle((0, 0), 20, fill=side.colour, stroke=theme.WHITE, width=2.5),
        Group((Path(side.mark, fill=mixed(side.colour, theme.WHITE, 0.65)),), (1, 2), 0.85),
        Path("M-14-5Q-12-12-5-14", stroke="#FFFFFFD0", width=3.5),
    )
    return Group(shapes, at, radius / 20)


def bowl(side: Side, marbles: int, room: int, at: Point) -> Iterator[Shape]:
    """The marbles still to throw, packed like a sunflower's seeds in a bowl that has `room` for so many."""
    yield Circle((at[0], at[1] + 4), BOWL, fill=SHADOW)
    yield Circle(at, BOWL, fill=theme.WOOD, stroke=theme.DARK_WOOD, width=3)
    yield Circle(at, BOWL - 9, fill=mixed(theme.WOOD, theme.DARK_WOOD, 0.35))
    radius = min(13, 0.72 * (BOWL - 9) / sqrt(room))
    for index in range(marbles):
        away, angle = 1.24 * radius * sqrt(index + 0.5), index * GOLDEN_ANGLE
        yield marble(side, (at[0] + away * cos(angle), at[1] + away * sin(angle)), radius)


def scale_of_points(box: Box) -> Iterator[Shape]:
    yield Rect(box, 12, fill=theme.DARK_FELT)
    red, white, out = ((box.x + 28, box.y + box.height * row / 6) for row in (1.1, 3, 4.9))
    yield Group(hollow(red=True), red, 0.6)
    yield Group(hollow(red=False), white, 0.6)
    yield from cross(out, 9, theme.WHITE, 3)
    for (x, y), worth in ((red, "1 point"), (white, "0 point"), (out, "dehors : 0")):
        yield Text(worth, (x + 25, y), 19, theme.WHITE, bold=worth == "1 point", align="start")


def name_tag(side: Side, at: Point) -> Iterator[Shape]:
    yield badge(side, at)
    yield Text(side.name, (at[0] + 18, at[1]), 20, bold=True, align="start")


def beads(tally: Tally, throws: int, box: Box, columns: int) -> Iterator[Shape]:
    """One for each throw, sorted so that the share of reds shows: red, white, out, then those still to come."""
    pitch = box.width / columns
    results = [result for result, times in zip(tray.RESULTS, tally, strict=True) for _ in range(times)]
    for index in range(throws):
        at = box.x + (index % columns + 0.5) * pitch, box.y + (index // columns + 0.5) * pitch
        if index >= len(results):
            yield Circle(at, 0.2 * pitch, fill=mixed(SAND, INK, 0.2))
        elif results[index] == tray.OUT:
            yield from cross(at, 0.26 * pitch, SOFT_INK, 2.5)
        elif results[index] == tray.RED:
            yield Circle(at, 0.42 * pitch, fill=theme.RED, stroke=DARK_RED, width=1.5)
            yield Circle(at, 0.12 * pitch, fill=INK)
        else:
            yield Circle(at, 0.42 * pitch, fill=theme.WHITE, stroke=SOFT_INK, width=1.5)


def strokes(n: int, at: Point) -> Iterator[Shape]:
    """Tally marks, rightwards from `at`: every fifth crosses out the four before it."""
    for index in range(n):
        bundle, rank = divmod(index, 5)
        x, y = at[0] + 46 * bundle + 9 * rank, at[1]
        yield Line(
            ((x - 40, y + 9), (x - 5, y - 9)) if rank == 4 else ((x, y - 14), (x, y + 14)), stroke=INK, width=2.5
        )


def card(box: Box, *, lit: bool = False) -> Iterator[Shape]:
    yield Rect(box._replace(y=box.y + 3), 12, fill=SHADOW)
    yield Rect(box, 12, fill=mixed(theme.GOLD, PAPER, 0.5) if lit else PAPER, stroke=theme.GOLD * lit, width=4)
