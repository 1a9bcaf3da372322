"""Sticks, heaps, the bottle and the tower on it, seen from the side."""

from collections.abc import Iterator
from dataclasses import dataclass

from jeux.drawing.marks import badge
from jeux.drawing.scenery import CLOUD
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, INK, SAND, SEA, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Scene, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.tour_de_buchettes.balance import Strain
from jeux.familles.adresse.tour_de_buchettes.rules import Stick, Tower

WALL = "#EAF3F5"
THICKNESS = 14
BOTTLE_HEIGHT = 204
_DYES = ("#F2C14E", "#E88F7A", "#8CC084", "#E3BC85", "#B79AD6")
_GLASS, _GLASS_EDGE = "#BFE3DC", "#3F8577"
_ARROW = Path("M-7-20H7V0H16L0 20L-16 0H-7z", fill=DARK_RED, stroke=WHITE)


def room(width: float, height: float, table: float, description: str = "") -> Scene:
    """A wall, and a table top that begins at the height `table`."""
    top = Rect(Box(0, table, width, height - table), 16, fill=WOOD), Rect(Box(0, table, width, 16), fill=WOOD)
    return Scene(width, height, description=description).plus(
        Rect(Box(0, 0, width, height), 16, fill=WALL),
        Group(top, paper="omitted"),
    )


def furniture(width: float) -> Group:
    """A window on the left and a shelf on the right, clear of the tower."""
    pane = Box(22, 140, 118, 150)
    window = (
        Rect(pane, 6, fill=SEA),
        Circle((112, 170), 15, fill=GOLD),
        Group(CLOUD, (66, 194), 0.75),
        Path("M22 290V262q34-26 64-4t54-6V290z", fill="#9CCB7A"),
        Path("M81 140V290M22 215H140", stroke=WHITE, width=5),
        Rect(pane, 6, stroke=WHITE, width=8),
        Rect(Box(12, 290, 138, 9), 4, fill=WOOD),
    )
    books = (
        Rect(Box(8 + 19 * rank, -height, 17, height), 3, fill=dye)
        for rank, (height, dye) in enumerate(zip((58, 48, 62, 52, 56), _DYES, strict=True))
    )
    shelf = Group((*books, Rect(Box(0, 0, 124, 9), 4, fill=WOOD)), (width - 140, 240))
    return Group((*window, shelf), paper="omitted")


def stick(length: int, thickness: float = THICKNESS, *, dotted: bool = False) -> tuple[Shape, ...]:
    """Drawn round its middle, which nothing gives away unless it is `dotted`."""
    dye, edge = _DYES[length // 2 % len(_DYES)], min(1.5, thickness / 6)
    wood = Rect(Box.around((0, 0), length, thickness), thickness / 2, fill=dye, stroke=DARK_WOOD, width=edge)
    return (wood, Circle((0, 0), min(4, thickness / 2), fill=INK)) if dotted else (wood,)


def bottle(mouth: Point, width: int, scale: float = 1) -> Shape:
    """It hangs from the middle of its mouth, which has that `width`."""
    neck = round(0.36 * width)
    outline = f"M-{neck} 10V44C-{neck} 74-88 68-88 108V186q0 18 18 18H70q18 0 18-18V108C88 68 {neck} 74 {neck} 44V10z"
    shapes = (
        Path(outline, fill=_GLASS),
        Path("M-88 158q44-12 88-2t88-2V186q0 18-18 18H-70q-18 0-18-18z", fill=SAND),
        Path("M-60 176h1M-34 188h1M-12 172h1M16 190h1M38 174h1M62 186h1", stroke=WOOD, width=4),
        Path("M-72 142V112q0-14 14-22", stroke=WHITE, width=6),
        Path(f"M-{neck} 22H{neck}M-{neck} 31H{neck}", stroke=mixed(_GLASS, _GLASS_EDGE, 0.5)),
        Path(outline, stroke=_GLASS_EDGE, width=3),
        Rect(Box(-width / 2, 1, width, 11), 5, fill=mixed(_GLASS, WHITE, 0.4), stroke=_GLASS_EDGE, width=3),
    )
    return Group(shapes, mouth, scale)


def axis(x: float, top: float, bottom: float) -> Shape:
    return Line(((x, top), (x, bottom)), stroke=BLUE, dashed=True)


def heap(side: Side, box: Box, held: int, drawn: int) -> Iterator[Shape]:
    """A name, a count, and `drawn` sticks standing in fives, which close ranks to fit."""
    yield badge(side, (box.x + 12, box.y + 14))
    yield Text(side.name, (box.x + 30, box.y + 14), 21, bold=True, align="start")
    yield Text(str(held), (box.x + box.width - 2, box.y + 14), 26, bold=True, align="end")
    yield from bundle(drawn, Box(box.x + 2, box.y + 31, box.width - 4, box.height - 31))


def bundle(n: int, box: Box) -> Iterator[Shape]:
    pitch = min(13, box.width / max(n + (n - 1) // 5, 1))
    for index in range(n):
        upright = Box(box.x + pitch * (index + index // 5), box.y, 0.75 * pitch, box.height)
        yield Rect(upright, 0.375 * pitch, fill=_DYES[index % len(_DYES)], stroke=DARK_WOOD, width=pitch / 10)


@dataclass(frozen=True)
class Stack:
    """Where a tower's sticks are drawn. They get thinner as it grows, so that it never needs more than its room."""

    mouth: Point
    thickness: float
    dotted: bool = False

    @classmethod
    def fitting(cls, layers: int, mouth: Point, headroom: float, *, dotted: bool = False) -> "Stack":
        return cls(mouth, min(THICKNESS, headroom / max(layers, 1)), dotted)

    def joint(self, layer: int, x: float = 0) -> Point:
        return self.mouth[0] + x, self.mouth[1] - layer * self.thickness

    def place(self, layer: int, laid: Stick) -> Point:
        x, y = self.joint(layer, laid.middle)
        return x, y - self.thickness / 2

    def piece(self, laid: Stick) -> tuple[Shape, ...]:
        return stick(laid.length, self.thickness, dotted=self.dotted)

    def tower(self, tower: Tower) -> Iterator[Group]:
        return (Group(self.piece(laid), self.place(layer, laid)) for layer, laid in enumerate(tower))

    def ruin(self, tower: Tower, collapse: Strain) -> Iterator[Shape]:
        """The outline of what fell."""
        for layer, laid in list(enumerate(tower))[collapse.joint :]:
            outline = Box.around(self.place(layer, laid), laid.length, self.thickness)
            yield Rect(outline, self.thickness / 2, stroke=mixed(WALL, DARK_RED, 0.4), width=1.2, dashed=True)

    def arrow(self, tower: Tower, collapse: Strain) -> Iterator[Shape]:
        """On the heavy side of the joint that gave way."""
        overhang = max(collapse.sign * laid.middle + laid.length / 2 for laid in tower[: collapse.joint + 1])
        x, y = self.joint(collapse.joint, collapse.sign * min(overhang + 26, self.mouth[0] - 20))
        yield Line((self.joint(collapse.joint), (x, y)), stroke=DARK_RED, width=3)
        yield Group((_ARROW,), (x, y - 14))
