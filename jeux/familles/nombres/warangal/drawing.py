"""The spiral as the walled road into a fort, with the gate on its last cell."""

from collections.abc import Iterator
from itertools import pairwise

from jeux.drawing.stones import stone
from jeux.drawing.theme import BLUE, DARK_WOOD, FELT, GOLD, HEIGHT, INK, PAPER, RED, SAND, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Group, Line, Path, Point, Rect, Shape, Text
from jeux.engine.sides import Side
from jeux.geometry.polygon import bearing
from jeux.geometry.vectors import along

SIDE = HEIGHT
CELL = 98
PAWN = 16

_ROWS = (
    (5, 4, 3, 2, 1),
    (6, 19, 18, 17, 16),
    (7, 20, 25, 24, 15),
    (8, 21, 22, 23, 14),
    (9, 10, 11, 12, 13),
)
_MARGIN = (SIDE - len(_ROWS) * CELL) / 2
BOXES = {
    cell: Box(_MARGIN + x * CELL, _MARGIN + y * CELL, CELL, CELL)
    for y, row in enumerate(_ROWS)
    for x, cell in enumerate(row)
}
_WALL = ((5, 1), (1, 1), (1, 4), (4, 4), (4, 2), (2, 2), (2, 3), (3, 3))  # its corners, in cells from the top left
_HEAPS = {1: ((0, 4),), 2: ((-12, 16), (16, -2)), 3: ((11, -9), (-12, 16), (21, 22))}

_STONE = mixed(RED, WOOD, 0.45)
_GATE = (
    Path("M-19 30V-12H19V30z", fill=PAPER),
    Path("M-27 30V-12h11V30zM16 30V-12h11V30zM-32 30h21v5h-21zM11 30h21v5h-21z", fill=_STONE, stroke=INK, width=1.2),
    Path("M-36-22Q-32-16-24-16H24Q32-16 36-22Q37-7 24-7H-24Q-37-7-36-22z", fill=_STONE, stroke=INK, width=1.2),
    Path("M-19-16q5-13 10 0zM-6-16q6-22 12 0zM9-16q5-13 10 0z", fill=RED, stroke=INK, width=1.2),
)
_PALM = (
    Path("M-3 32Q4 10 0-10", stroke=DARK_WOOD, width=6),
    Path(
        "M0-10Q-18-22-30-2Q-14-12 0-10Q-8-34-25-27Q-9-23 0-10Q6-36 23-29Q8-23 0-10Q20-22 30 0Q14-11 0-10z",
        fill=FELT,
        stroke=FELT,
        width=3,
    ),
)
_ARROW = Path("M-15-12H2V-18L17 0L2 18V12H-15z", fill=BLUE, stroke=WHITE, width=2)


def centre(cell: int) -> Point:
    return BOXES[cell].centre


def road(cells: int, lit: int = 0) -> Iterator[Shape]:
    """Palms grow on the cells that a shorter game leaves out."""
    yield Rect(Box(0, 0, SIDE, SIDE), 16, fill=DARK_WOOD)
    paving = (Rect(box, fill=SAND if cell % 2 else mixed(SAND, WOOD, 0.55)) for cell, box in BOXES.items())
    yield Group(tuple(paving), paper="omitted")
    for cell, box in BOXES.items():
        fill = GOLD if cell == lit else "" if cell <= cells else mixed(FELT, SAND, 0.7)
        yield Rect(box, fill=fill, stroke=mixed(WOOD, DARK_WOOD, 0.3), width=1.5)
        if cell < cells:
            yield Text(str(cell), (box.x + 10, box.y + 22), 23, bold=True, align="start")
        elif cell == cells:
            yield Group((*_GATE, Text(str(cell), (0, 14), 24, bold=True)), box.centre, 1.08)
        else:
            yield Group(_PALM, box.centre, paper="as is")
    wall = tuple((_MARGIN + x * CELL, _MARGIN + y * CELL) for x, y in _WALL)
    yield Line(wall, stroke=DARK_WOOD, width=9)


def heap(side: Side, pawns: int, cell: int, source: Point | None = None) -> Group:
    """The pawns laid in one cell. They glide there from `source`."""
    stones = tuple(stone(side, at, PAWN) for at in _HEAPS[pawns])
    return Group(stones, centre(cell), key=f"pions-{cell}", source=source)


def signpost(side: Side, cell: int) -> Group:
    """Who is to play in a cell."""
    return Group((Text(side.name, (0, 0), 19, bold=True), Text("joue ici", (0, 21), 18)), centre(cell))


def frame(cell: int, key: str = "") -> Group:
    return Group((Rect(Box.around((0, 0), CELL - 6, CELL - 6), 8, stroke=BLUE, width=5),), centre(cell), key=key)


def steps(start: int, end: int) -> Iterator[Shape]:
    """A numbered arrow over each border crossed."""
    for step, cells in enumerate(pairwise(map(centre, range(start, end + 1))), 1):
        border = along(*cells, 0.5)
        yield Group((_ARROW,), border, angle=bearing(*cells))
        yield Text(str(step), border, 19, WHITE, bold=True)
