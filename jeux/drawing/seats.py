"""A games table and the players round it."""

from collections.abc import Iterator

from jeux.drawing.marks import badge
from jeux.drawing.theme import DARK_WOOD, FELT, GOLD, PAPER
from jeux.engine.scene import Box, Rect, Scene, Shape, Text
from jeux.engine.sides import Side

PLATE_WIDTH, PLATE_HEIGHT = 120, 30


def felt(width: float, height: float) -> Scene:
    whole = Box(0, 0, width, height)
    return Scene(width, height, (Rect(whole, 18, fill=DARK_WOOD), Rect(whole.grown(-5), 14, fill=FELT)))


def name_plate(side: Side, box: Box, *, playing: bool) -> Iterator[Shape]:
    """Six fit across a board, at 104 each."""
    tight = box.width < PLATE_WIDTH
    yield Rect(box, box.height / 2, fill=GOLD if playing else PAPER)
    yield badge(side, (box.x + (16 if tight else 20), box.centre[1]), 0.85 if tight else 1)
    yield Text(side.name, (box.x + (30 if tight else 38), box.centre[1]), 18 if tight else 20, bold=True, align="start")
