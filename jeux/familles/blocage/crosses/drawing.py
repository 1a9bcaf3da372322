"""The rink, the hockey sticks and the pucks that serve as pawns."""

from cmath import phase
from collections.abc import Collection, Iterable, Iterator
from math import degrees
from typing import NamedTuple

from jeux.drawing.icons import padlock
from jeux.drawing.theme import DARK_WOOD, INK, PAPER, SHADOW, WHITE, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.blocage.crosses.board import SIZE, SQUARES, shape_of
from jeux.geometry.polyominoes import middle, outline

MARGIN = 30  # of the frame, on the two sides that bear the names
RIM = 10  # on the other two
UNIT = 100  # the cell for which pieces are drawn

_ICE, _GROOVE, _PUCK = "#EEF7FB", "#8FB4C6", "#2F8F6B"

PUCK = (
    Path("M-35 14a37 24 0 1 0 74 0a37 24 0 1 0-74 0z", fill=SHADOW),
    Path("M-34-9V9a34 22 0 0 0 68 0V-9z", fill=mixed(_PUCK, INK, 0.35), stroke=INK, width=2),
    Path("M-34-9a34 22 0 1 0 68 0a34 22 0 1 0-68 0z", fill=_PUCK, stroke=INK, width=2),
    Path("M-20-9a20 12 0 1 0 40 0a20 12 0 1 0-40 0z", stroke=mixed(_PUCK, WHITE, 0.6), width=3),
)
PADLOCK = (Circle((0, 0), 36, fill=WHITE, stroke=INK), padlock((0, 3), 36))


def _stick(side: Side, hand: int) -> tuple[Shape, ...]:
    """Lying along the x axis with its heel on the right. The blade points down if `hand` is 1, and up if it is −1."""
    body = (
        f"M-112 {-28 * hand}H78Q136 {-28 * hand} 136 {32 * hand}V{108 * hand}Q136 {138 * hand} 100 {138 * hand}"
        f"Q64 {138 * hand} 64 {108 * hand}V{52 * hand}Q64 {28 * hand} 40 {28 * hand}H-112"
        f"Q-138 {28 * hand} -138 0Q-138 {-28 * hand} -112 {-28 * hand}z"
    )
    tape = "".join(f"M69 {y * hand}L131 {(y + 8) * hand}" for y in (66, 83, 100))
    grip = "".join(f"M{x} -24l-8 48" for x in (-106, -92, -78, -64))
    return (
        Path(body, stroke=SHADOW, width=8),
        Path(body, fill=side.colour, stroke=mixed(side.colour, INK, 0.6), width=2),
        Path(tape, stroke=PAPER, width=8),
        Path(grip, stroke=mixed(side.colour, WHITE, 0.45), width=4),
        Group((Path(side.mark, fill=PAPER),), scale=1.4),
    )


class Rink(NamedTuple):
    """Where the grid lies in a scene. `x` and `y` are the top left corner of its cells."""

    x: float
    y: float
    cell: float

    def at(self, column: float, row: float) -> Point:
        return self.x + column * self.cell, self.y + row * self.cell

    def box(self, cell: str) -> Box:
        return Box(*self.at(*SQUARES[cell]), self.cell, self.cell)

    def centre(self, cell: str) -> Point:
        return self.box(cell).centre

    def ice(self) -> Iterator[Shape]:
        side = SIZE * self.cell
        grooves = "".join(f"M{n} 0v{SIZE}M0 {n}h{SIZE}" for n in range(SIZE + 1))
        yield Rect(Box(self.x, self.y, side, side), fill=_ICE)
        yield Group((Path(grooves, stroke=_GROOVE, width=0.03),), (self.x, self.y), self.cell)

    def framed(self) -> Iterator[Shape]:
        side = MARGIN + SIZE * self.cell + RIM
        yield Rect(Box(self.x - MARGIN, self.y - RIM, side, side), 14, fill=DARK_WOOD)
        yield from self.ice()
        for cell in ("a1", "b2", "c3", "d4"):
            x, y = self.centre(cell)
            yield Text(cell[0], (x, self.y + SIZE * self.cell + MARGIN / 2), 21, PAPER, bold=True)
            yield Text(cell[1], (self.x - MARGIN / 2, y), 21, PAPER, bold=True)

    def tiles(self, cells: Iterable[str], colour: str) -> Iterator[Shape]:
        return (Rect(self.box(cell).grown(-0.04 * self.cell), 0.1 * self.cell, fill=colour) for cell in sorted(cells))

    def contour(self, place: Collection[str]) -> tuple[Point, ...]:
        return tuple(self.at(*corner) for corner in outline(shape_of(place)))

    def footprint(self, side: Side, place: Collection[str]) -> Iterator[Shape]:
        """The dashed outline of a place that a stick has left."""
        yield Line(self.contour(place), closed=True, stroke=WHITE, width=8)
        yield Line(self.contour(place), closed=True, stroke=side.colour, width=4, dashed=True)

    def stick(self, side: Side, place: Collection[str]) -> Group:
        shape = shape_of(place)
        column, row = middle(shape)
        offsets = {complex(x - column, y - row) for x, y in shape}
        toe = max(offsets, key=abs)
        heel = next(offset for offset in offsets if abs(toe - offset) == 1)
        shapes = _stick(side, round((toe / heel).imag))
        return Group(shapes, self.at(column + 0.5, row + 0.5), self.cell / UNIT, degrees(phase(heel)))

    def puck(self, cell: str) -> Group:
        return Group(PUCK, self.centre(cell), self.cell / UNIT)
