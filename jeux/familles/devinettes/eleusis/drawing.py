"""Counters, alone, in heaps and in rows."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.drawing import theme
from jeux.drawing.marks import badge
from jeux.drawing.theme import (
    BLUE,
    DARK_RED,
    DARK_WOOD,
    FRESH,
    INK,
    PAPER,
    SEA,
    SHADOW,
    SOFT_INK,
    WHITE,
    WOOD,
    mixed,
)
from jeux.engine.game import HIDDEN
from jeux.engine.scene import Box, Circle, Group, Item, Path, Point, Rect, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.familles.devinettes.eleusis.laws import BLACK, NAMES, RED, Growth, Law

PITCH, RADIUS = 44, 18
INKS = {RED: DARK_RED, BLACK: INK}
_FACES: dict[str, tuple[Shape, ...]] = {
    RED: (Circle((0, 0), RADIUS, fill=theme.RED, stroke=DARK_RED, width=1.5), Circle((0, 0), 8, stroke=WHITE, width=3)),
    BLACK: (Circle((0, 0), RADIUS, fill=INK, stroke=SOFT_INK, width=1.5), Path("M-6-6H6V6H-6z", fill=WHITE)),
    HIDDEN: (Circle((0, 0), RADIUS, fill=BLUE, stroke=WHITE, width=1.5), Text("?", (0, 0), 26, WHITE, bold=True)),
}
_STRUCK = (Path("M-17 17L17-17", stroke=WHITE, width=7), Path("M-17 17L17-17", stroke=INK, width=3.5))
_PILE = ((-36, 14), (36, 14), (0, 22), (-19, -6), (19, -6), (0, -24))


def counter(colour: str, at: Point, scale: float = 1, key: str = "", source: Point | None = None) -> Group:
    return Group((Circle((0, 2), RADIUS, fill=SHADOW), *_FACES[colour]), at, scale, key=key, source=source)


def refused_counter(colour: str, at: Point, scale: float = 1, key: str = "", source: Point | None = None) -> Group:
    return Group((*_FACES[colour], *_STRUCK), at, 0.8 * scale, key=key, source=source)


def socket(at: Point, scale: float = 1, *, is_next: bool = False) -> Iterator[Shape]:
    """Where a counter will go."""
    if is_next:
        yield Circle(at, RADIUS * scale, fill=WHITE, stroke=BLUE, width=3)
        yield Text("?", at, 24 * scale, BLUE, bold=True)
    else:
        yield Circle(at, (RADIUS - 1) * scale, fill=PAPER + "AA", stroke=WOOD, width=1.5, dashed=True)


def heap(colour: str, box: Box) -> Iterator[Item]:
    x, y = box.centre
    yield Rect(box._replace(y=box.y + 3), 22, fill=SHADOW)
    yield Rect(box, 22, fill=PAPER, stroke=DARK_WOOD, width=1.5)
    yield Group(tuple(counter(colour, at) for at in _PILE), (x, y - 14), 1.1)
    yield Text(NAMES[colour].capitalize(), (x, y + 52), 22, INKS[colour], bold=True)
    yield Target(NAMES[colour], f"Tas {NAMES[colour]}", box, key=colour.lower())


def panel(box: Box, fill: str = PAPER) -> Shape:
    return Rect(box.grown(-1), 12, fill=fill, stroke=WOOD, width=1.5)


def banner(side: Side, doing: str, y: float, fill: str) -> Iterator[Shape]:
    yield Rect(Box(1, y + 1, theme.WIDTH - 2, 50), 12, fill=fill)
    yield badge(side, (28, y + 26), 1.3)
    yield Text(f"{side.name} {doing}", (52, y + 26), 24, bold=True, align="start")


class Track(NamedTuple):
    """A line of places."""

    x: float  # the centre of the first
    y: float
    scale: float = 1

    def at(self, place: float, below: float = 0) -> Point:
        return self.x + place * PITCH * self.scale, self.y + below

    def counters(self, row: str) -> Iterator[Shape]:
        return (counter(colour, self.at(place), self.scale) for place, colour in enumerate(row))

    def numbers(self, length: int, first: int = 1) -> Iterator[Shape]:
        above = -14 - PITCH / 2 * self.scale
        return (Text(str(first + place), self.at(place, above), 18, SOFT_INK) for place in range(length))

    def dots(self, place: int) -> Iterator[Shape]:
        """The row goes on from this place."""
        x, y = self.at(place - 0.5)
        return (Circle((x + 6 * dot, y), 2, fill=INK) for dot in (1, 2, 3))

    def law(self, law: Law, length: int, *, sizes: bool = True) -> Iterator[Shape]:
        """The first counters of a law, with a tray under each motif or block, and the size of each whole block."""
        start, pitch = 0, PITCH * self.scale
        for rank, group in enumerate(law.groups()):
            shown = group[: length - start]
            if not shown:
                break
            middle = start + (len(shown) - 1) / 2
            tray = Box.around(self.at(middle), len(shown) * pitch - 2, pitch + 2)
            fill = SEA if rank % 2 else FRESH
            yield Rect(tray, 12, fill=fill, stroke=mixed(fill, INK, 0.3), width=1.5)
            yield from self._replace(x=self.at(start)[0]).counters(shown)
            if sizes and isinstance(law, Growth) and shown == group:
                yield Text(str(len(group)), self.at(middle, pitch / 2 + 14), 20, INKS[group[0]], bold=True)
            start += len(shown)
        yield from self.dots(length)
