"""Where a piece is in each frame of a journey; see `Group.trail`."""

from collections.abc import Sequence
from itertools import pairwise

from jeux.engine.scene import Point
from jeux.geometry.vectors import along, distance, moved


def hops(points: Sequence[Point], frames: int, height: float = 0) -> tuple[Point, ...]:
    """From each point to the next in so many frames, along a parabola that rises by `height`."""
    shares = [frame / frames for frame in range(1, frames + 1)]
    return points[0], *(
        moved(along(start, end, share), (0, -height), 4 * share * (1 - share))
        for start, end in pairwise(points)
        for share in shares
    )


def steadily(points: Sequence[Point], stride: float) -> tuple[Point, ...]:
    """Through the points, about `stride` further in each frame."""
    legs = (hops(leg, max(3, round(distance(*leg) / stride))) for leg in pairwise(points))
    return points[0], *(place for leg in legs for place in leg[1:])
