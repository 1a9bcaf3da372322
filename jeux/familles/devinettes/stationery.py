"""The sheet and the cards on which the guessing games write."""

from collections.abc import Iterator

from jeux.drawing.theme import PAPER, SHADOW, WHITE, WOOD
from jeux.engine.scene import Box, Rect, Scene, Shape


def sheet(width: float, height: float, description: str) -> Scene:
    leaf = Rect(Box(1, 1, width - 2, height - 2), 14, fill=PAPER, stroke=WOOD, width=1.5)
    return Scene(width, height, (leaf,), description=description)


def blank_card(box: Box, fill: str = WHITE) -> Iterator[Shape]:
    yield Rect(box._replace(y=box.y + 2), 8, fill=SHADOW)
    yield Rect(box, 8, fill=fill, stroke=WOOD, width=1.5)
