"""Gliding, worked out by comparing two scenes, so that no rule has to describe it."""

import math
from collections.abc import Iterator
from dataclasses import replace

from jeux.engine.scene import Group, Point, Scene

FRAMES = 7
FRAME_MS = 24  # later drawing waits behind a glide, so it must stay short
NOTICEABLE = 4


def departures(before: Scene, after: Scene) -> dict[Group, Point]:
    """Each piece of `after` that has moved, and where it comes from."""
    places = {piece.key: piece.at for piece in _pieces(before)}
    starts = ((piece, places.get(piece.key, piece.source)) for piece in _pieces(after))
    return {piece: start for piece, start in starts if start and math.dist(start, piece.at) > NOTICEABLE}


def glide(moving: dict[Group, Point]) -> Iterator[list[Group]]:
    """The moving pieces, frame by frame, slowing as they arrive."""
    for step in range(1, FRAMES + 1):
        left = (1 - step / (FRAMES + 1)) ** 2
        yield [
            replace(piece, at=(piece.at[0] + (x - piece.at[0]) * left, piece.at[1] + (y - piece.at[1]) * left))
            for piece, (x, y) in moving.items()
        ]


def _pieces(scene: Scene) -> Iterator[Group]:
    return (shape for shape in scene.shapes if isinstance(shape, Group) and shape.key)
