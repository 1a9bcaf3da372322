"""A walnut board with a round maple inlay, and glass marbles."""

from collections.abc import Iterator
from functools import cache

from jeux.drawing.networks import Layout
from jeux.drawing.theme import DARK_WOOD, HEIGHT, PAPER, SHADOW, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Rect, Shape, Text
from jeux.familles.casse_tete.solitaire.board import BOARD, CENTRE, HOLES

PITCH = 61  # from one hole to the next
RADIUS = 24  # of a marble
LAYOUT = Layout(BOARD, Plane((84, 426), PITCH), RADIUS)
SIDE = HEIGHT  # of the square that holds the holes and their names

GLASS = "#1B8A6B"
MAPLE = mixed(WOOD, WHITE, 0.45)
CARVED = mixed(DARK_WOOD, "#000000", 0.35)
_POLISH = mixed(DARK_WOOD, WOOD, 0.3)
_INLAY = 230  # its radius


@cache
def marble(colour: str = GLASS, radius: float = RADIUS) -> Group:
    """Lit from the top left, with a twist of paler glass inside."""
    dark, pale = mixed(colour, "#000000", 0.45), mixed(colour, WHITE, 0.55)
    shapes = (
        Circle((2, 3.5), 24, fill=SHADOW),
        Circle((0, 0), 24, fill=dark),
        Circle((-1.2, -1.5), 21, fill=colour),
        Circle((-4, -5), 15, fill=WHITE + "1C"),
        Path("M-16 10C-11 -5 6 8 16 -10C13 12 -6 3 -16 10Z", fill=pale + "B0"),
        Path("M3 19A19 19 0 0 0 17 9", stroke=pale + "90", width=2),
        Path("M-16 -7A17 17 0 0 1 -5 -17Q0 -16 -4 -12Q-9 -10 -12 -5Q-16 -3 -16 -7Z", fill=WHITE + "E0"),
    )
    return Group(shapes, scale=radius / 24)


def slab(box: Box) -> Iterator[Shape]:
    yield Rect(box, 24, fill=CARVED)
    yield Rect(box.grown(-4), 20, fill=DARK_WOOD)
    span = (box.width - 36) / 2
    rows = range(int(box.y) + 20, int(box.y + box.height) - 14, 17)
    grain = "".join(f"M{box.x + 18:g} {y}q{span / 2:g} {y % 5 * 3 - 6} {span:g} 0t{span:g} 0" for y in rows)
    yield Group((Path(grain, stroke=_POLISH + "70", width=1.5),), paper="omitted")


def hollow(box: Box) -> Iterator[Shape]:
    """Dug into the slab: its lower lip catches the light."""
    yield Rect(box._replace(y=box.y + 3), 20, fill=_POLISH)
    yield Rect(box, 20, fill=CARVED)


def inlay() -> Iterator[Shape]:
    """The round playing surface, with its grooves and holes, and the names of its columns and rows."""
    centre = LAYOUT.at(CENTRE)
    yield Group(tuple(_maple(*centre)), paper="omitted")
    yield from (Line(LAYOUT.way(line), stroke=mixed(WOOD, DARK_WOOD, 0.35), width=4) for line in BOARD.lines)
    yield Circle(centre, 21, stroke=DARK_WOOD, width=2)
    yield from (Circle(LAYOUT.at(hole), 14, fill=WHITE, stroke=CARVED) for hole in HOLES)
    yield Group(tuple(shape for hole in HOLES for shape in _depth(LAYOUT.at(hole))), paper="omitted")
    for rank, letter in enumerate("abcdefg"):
        x, y = LAYOUT.plane.place(rank, rank)
        yield Text(letter, (x, SIDE - 21), 22, PAPER, bold=True)
        yield Text(str(rank + 1), (20, y), 22, PAPER, bold=True)


def _maple(x: float, y: float) -> Iterator[Shape]:
    yield Circle((x + 1, y + 3), _INLAY + 2, fill=CARVED)
    yield Circle((x, y), _INLAY, fill=MAPLE, stroke=WOOD, width=5)
    for radius in (46, 74, 108, 136, 171, 196):
        yield Circle((x - radius / 14, y + radius / 20), radius, stroke=WOOD + "70", width=1.5)


def _depth(at: Point) -> Iterator[Shape]:
    """In a photocopy, a dark hole would pass for a marble."""
    yield Circle(at, 15, fill=CARVED, stroke=WOOD, width=2)
    yield Circle((at[0] + 1.2, at[1] + 2.2), 11.5, fill=DARK_WOOD)
