"""Pieces to cut out of paper."""

from typing import Any

from jeux.drawing.stones import stone
from jeux.drawing.theme import SOFT_INK, WHITE
from jeux.engine.game import GameLike
from jeux.engine.scene import Box, Circle, Group, Rect, Scene, Shape
from jeux.engine.sides import Side


def disc(radius: float, *shapes: Shape, name: str) -> Scene:
    """Shapes drawn round the origin, inside a round line to cut along."""
    edge = Circle((0, 0), radius, fill=WHITE, stroke=SOFT_INK, width=radius / 45, dashed=True)
    return _centred(2 * radius, 2 * radius, edge, *shapes, name=name)


def tile(width: float, height: float, *shapes: Shape, name: str) -> Scene:
    """Likewise, inside a rectangle."""
    edge = Rect(Box.around((0, 0), width, height), fill=WHITE, stroke=SOFT_INK, width=width / 90, dashed=True)
    return _centred(width, height, edge, *shapes, name=name)


def stones(side: Side, radius: float, count: int) -> list[Scene]:
    """The usual round pawns."""
    return [disc(radius, stone(side, (0, 0), 0.88 * radius), name=f"Pion {side.name.lower()}")] * count


def both_sides(game: GameLike[Any], radius: float, each: int) -> list[Scene]:
    return stones(game.side(0), radius, each) + stones(game.side(1), radius, each)


def _centred(width: float, height: float, *shapes: Shape, name: str) -> Scene:
    margin = min(width, height) / 50
    centre = width / 2 + margin, height / 2 + margin
    return Scene(2 * centre[0], 2 * centre[1], (Group(shapes, centre),), description=name)
