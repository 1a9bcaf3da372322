"""Gliding, worked out by comparing two scenes, so that no rule has to describe it."""

import math
from collections.abc import Iterator
from dataclasses import replace

from jeux.engine.scene import Group, Point, Scene

FRAMES = 7  # later drawing waits behind a glide, so it must stay short
NOTICEABLE = 4
LINGER = 14  # frames for which a film rests on its end, when a piece is about to be put elsewhere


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


def film(scene: Scene) -> list[list[Group]]:
    """The pieces that have a trail, frame by frame."""
    cast = [piece for piece in _pieces(scene) if piece.trail]
    length = max((len(piece.trail) for piece in cast), default=0)
    length += LINGER * any(math.dist(piece.trail[-1], piece.at) > NOTICEABLE for piece in cast)
    return [[replace(piece, at=piece.trail[min(n, len(piece.trail) - 1)]) for piece in cast] for n in range(length)]


def _pieces(scene: Scene) -> Iterator[Group]:
    return (shape for shape in scene.shapes if isinstance(shape, Group) and shape.key)
