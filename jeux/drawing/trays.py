"""Pieces kept off the board, in hand or captured."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing.theme import BLUE, DARK_WOOD, SAND
from jeux.engine.scene import Box, Circle, Group, Point, Rect, Shape, Target, Text


class Tray(NamedTuple):
    box: Box
    slots: Sequence[Point]
    radius: float  # of a piece

    def draw(self, title: str, pieces: Iterable[Group], *, active: bool = False) -> Iterator[Shape]:
        yield Rect(self.box.grown(-2), 14, fill=SAND, stroke=DARK_WOOD if active else "", width=4)
        yield Text(title, (self.box.centre[0], self.box.y + 28), 22)
        yield from (Circle(slot, self.radius - 4, stroke=DARK_WOOD + "60", dashed=True) for slot in self.slots)
        yield from (replace(piece, at=slot) for piece, slot in zip(pieces, self.slots, strict=False))

    def lifted(self, index: int) -> Shape:
        """Over the pieces: the one about to be placed."""
        return Circle(self.slots[index], self.radius + 3, stroke=BLUE, width=6)

    def target(self, name: str, label: str, ghost: Shape) -> Target:
        return Target(name, label, self.box, draggable=True, ghost=ghost)
