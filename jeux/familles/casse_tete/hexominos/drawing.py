"""Pieces, the framed grid and the tray, as the table and the questions both show them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, INK, PAPER, SAND, SHADOW, SOFT_INK, WHITE, WOOD, mixed
from jeux.engine.french import listed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Shape, Text
from jeux.familles.casse_tete.hexominos.pieces import PIECES, Grid, Layout, Placement
from jeux.familles.casse_tete.hexominos.rules import names
from jeux.geometry.grid import Square
from jeux.geometry.polyominoes import Polyomino, cornered, extent, middle, outline

COLOURS = {
    "A": "#F2726B",
    "B": "#5AA9E6",
    "C": "#FFD24D",
    "D": "#6CC47A",
    "E": "#B58BE0",
    "F": "#FFA04D",
    "G": "#4FCFC6",
    "H": "#F79AC8",
    "I": "#BCD94E",
    "J": "#8492F0",
    "K": "#CF9B6B",
    "L": "#A8DDF5",
}
GREY = "#D5CFC4"
HEADING, RIM = 26, 8  # the frame, where it bears letters or numbers and where it does not
LARGEST_CELL = 84
_HATCHING = Path("M.06 .5L.5 .06M.06 .94L.94 .06M.5 .94L.94 .5", stroke=DARK_RED, width=0.08)


@cache
def _paths(shape: Polyomino) -> tuple[str, str]:
    """Its edge, and the seams between its squares."""
    edge = "M" + "L".join(f"{x} {y}" for x, y in outline(shape)) + "z"
    seams = [f"M{x} {y}v1" for x, y in sorted(shape) if (x - 1, y) in shape]
    seams += [f"M{x} {y}h1" for x, y in sorted(shape) if (x, y - 1) in shape]
    return edge, "".join(seams)


def tile(shape: Polyomino, colour: str, origin: Point, cell: float, opacity: str = "") -> Group:
    """A piece, with the top left corner of the square (0, 0) at `origin`."""
    edge, seams = _paths(cornered(shape))
    left, top = map(min, zip(*shape, strict=True))
    paint = (
        Path(edge, fill=colour + opacity),
        Path(seams, stroke=mixed(colour, INK, 0.3), width=1.2 / cell),
        Path(edge, stroke=mixed(colour, INK, 0.7), width=(1 + cell / 30) / cell),
    )
    return Group(paint, (origin[0] + left * cell, origin[1] + top * cell), cell)


def lettered(piece: str, squares: Polyomino, origin: Point, cell: float) -> Iterator[Shape]:
    x, y = middle(squares)
    yield tile(squares, COLOURS[piece], origin, cell)
    yield Text(piece, (origin[0] + (x + 0.5) * cell, origin[1] + (y + 0.5) * cell), cell / 2, bold=True)


def corner_for(shape: Polyomino, centre: Point, cell: float) -> Point:
    """Where a cornered shape begins when it is centred."""
    width, height = extent(shape)
    return centre[0] - width * cell / 2, centre[1] - height * cell / 2


def centred(shape: Polyomino, colour: str, centre: Point, cell: float) -> Group:
    return tile(cornered(shape), colour, corner_for(shape, centre, cell), cell)


def shadow(shape: Polyomino, colour: str, cell: float) -> Group:
    """A see-through piece round the origin, with a dot on the square that is aimed."""
    body = tile(shape, colour, (-cell / 2, -cell / 2), cell, opacity="B8")
    edge = Line(tuple(((x - 0.5) * cell, (y - 0.5) * cell) for x, y in outline(shape)), True, stroke=INK, width=4)
    return Group((body, edge, dot((0, 0), cell)))


def dot(at: Point, cell: float) -> Shape:
    return Circle(at, 2 + cell / 8, fill=BLUE, stroke=WHITE, width=cell / 16)


class Board(NamedTuple):
    """Where a grid lies in a scene."""

    grid: Grid
    origin: Point
    cell: float

    @classmethod
    def within(cls, room: Box, grid: Grid) -> "Board":
        frame = HEADING + RIM
        cell = min((room.width - frame) // grid.columns, (room.height - frame) // grid.rows, LARGEST_CELL)
        x, y, _, _ = Box.around(room.centre, frame + grid.columns * cell, frame + grid.rows * cell)
        return cls(grid, (x + HEADING, y + HEADING), cell)

    def point(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.cell, self.origin[1] + y * self.cell

    def box(self, square: Square) -> Box:
        return Box(*self.point(*square), self.cell, self.cell)

    def edge(self, squares: Polyomino) -> tuple[Point, ...]:
        return tuple(self.point(*corner) for corner in outline(squares))

    def draw(self, laid: Layout) -> Iterator[Shape]:
        (x, y), rows, columns = self.origin, self.grid.rows, self.grid.columns
        width, height = columns * self.cell, rows * self.cell
        yield Rect(Box(x - HEADING, y - HEADING, width + HEADING + RIM, height + HEADING + RIM), 12, fill=DARK_WOOD)
        yield Rect(Box(x, y, width, height), fill=PAPER)
        ruling = [f"M{n} 0v{rows}" for n in range(1, columns)] + [f"M0 {n}h{columns}" for n in range(1, rows)]
        yield Group((Path("".join(ruling), stroke=WOOD, width=1.5 / self.cell),), self.origin, self.cell)
        for n in range(columns):
            yield Text(Square(n, 0).letter, (x + (n + 0.5) * self.cell, y - HEADING / 2 - 1), 19, PAPER, bold=True)
        for n in range(rows):
            yield Text(str(n + 1), (x - HEADING / 2, y + (n + 0.5) * self.cell), 19, PAPER, bold=True)
        for piece, squares in sorted(laid):
            yield from lettered(piece, squares, self.origin, self.cell)

    def hatched(self, squares: Iterable[Square]) -> Iterator[Shape]:
        for square in sorted(squares):
            yield Group((_HATCHING,), self.point(*square), self.cell)

    def badge_place(self, placement: Placement) -> Point:
        """A square of a laid piece that its letter leaves free."""
        return self.box(min(placement.squares - {middle(placement.squares)})).centre


class Tray(NamedTuple):
    """The stock: two columns of slots, one for each piece."""

    box: Box

    def slot(self, piece: str) -> Box:
        row, column = divmod(list(PIECES).index(piece), 2)
        width, height = self.box.width / 2, self.box.height / 6
        return Box(self.box.x + column * width, self.box.y + row * height, width, height).grown(-1.5)

    def draw(self, piece: str, colour: str, shape: Polyomino | None = None) -> Iterator[Shape]:
        """A piece in its slot; or, given the `shape` in which it is held, lifted and dotted."""
        slot, lying = self.slot(piece), shape or PIECES[piece]
        cell = min((slot.width - 11) / 6, (slot.height - 12) / extent(lying)[1])
        yield Rect(slot._replace(y=slot.y + 1.5), 9, fill=SHADOW)
        yield Rect(slot, 9, fill=WHITE if shape else SAND)
        x, y = centre = slot.centre[0], slot.centre[1] + (0 if shape else 7)
        yield centred(lying, colour, centre, cell)
        yield Text(piece, (slot.x + 13, slot.y + 14), 18, bold=True)
        if shape:
            (left, top), (width, height) = map(min, zip(*shape, strict=True)), extent(shape)
            yield dot((x + (0.5 - left - width / 2) * cell, y + (0.5 - top - height / 2) * cell), cell)

    def vacant(self, piece: str) -> Iterator[Shape]:
        slot = self.slot(piece)
        yield Rect(slot.grown(-1), 9, stroke=WOOD, width=1.5, dashed=True)
        yield Text(piece, (slot.x + 13, slot.y + 14), 18, SOFT_INK)


def described(grid: Grid, laid: Layout) -> str:
    lines = [f"Grille de {grid.rows} lignes et {grid.columns} colonnes, avec a1 en haut à gauche."]
    lines += [f"Pièce {piece} : {listed(names(squares))}." for piece, squares in sorted(laid)]
    return "\n".join(lines)


def shape_in_words(shape: Polyomino) -> str:
    """Its squares as they would be named in the corner of a grid."""
    return listed(names(cornered(shape)))
