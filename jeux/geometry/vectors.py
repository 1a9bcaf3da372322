"""Points, vectors and segments of the plane.

A recorded flick must replay alike on every platform, so these use only + − × ÷ and sqrt.
"""

from collections.abc import Iterable
from math import sqrt

from jeux.engine.scene import Point


def between(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def moved(point: Point, vector: Point, times: float = 1) -> Point:
    return point[0] + vector[0] * times, point[1] + vector[1] * times


def scaled(vector: Point, times: float) -> Point:
    return vector[0] * times, vector[1] * times


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def length(vector: Point) -> float:
    return sqrt(dot(vector, vector))


def distance(a: Point, b: Point) -> float:
    return length(between(a, b))


def towards(start: Point, end: Point, size: float) -> Point:
    """The vector of this size that points from `start` to `end`; along x if they are the same point."""
    gap = distance(start, end)
    return scaled(between(start, end), size / gap) if gap else (size, 0)


def rounded(point: Point) -> Point:
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0


def clearance(start: Point, end: Point, points: Iterable[Point]) -> float:
    """How close the segment comes to the nearest of the points."""
    span = between(start, end)
    squared = dot(span, span) or 1

    def gap(point: Point) -> float:
        share = dot(between(start, point), span) / squared
        return distance(point, moved(start, span, min(max(share, 0), 1)))

    return min(map(gap, points), default=float("inf"))


def along(start: Point, end: Point, share: float) -> Point:
    return moved(start, between(start, end), share)


def band(start: Point, end: Point, margin: float) -> tuple[Point, ...]:
    """The corners of the strip that reaches `margin` to either side of a segment."""
    dx, dy = towards(start, end, margin)
    return tuple(moved(point, (-dy, dx), side) for point, side in ((start, 1), (end, 1), (end, -1), (start, -1)))
