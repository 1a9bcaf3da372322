"""Exact plane geometry for polygons whose sides run in the eight directions of the compass.

A coordinate a + b·√2/2 is held as the integer a·ONE + b·ROOT. Since 2·ROOT / ONE is a convergent of √2, these
integers add and compare exactly as the true numbers do, for any a and b up to ten thousand: there is no tolerance.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from jeux.engine.scene import Point

ONE = 941_664  # the side of the square piece
ROOT = 665_857  # half its diagonal

Corner = tuple[int, int]  # y upwards
Polygon = tuple[Corner, ...]  # anticlockwise
Side = tuple[Corner, Corner]

_NUMBER = re.compile(r"(-?[0-9]+(?:\.5)?(?![0-9]*r))?(?:([+-]?)([0-9]*)r)?")


def read(text: str) -> Polygon:
    """Corners written `0,0 2r,0 1+r,-r`, where r is √2/2."""

    def number(written: str) -> int:
        ((whole, sign, roots), *_) = _NUMBER.findall(written)
        return round(float(whole or 0) * ONE) + int(sign + (roots or "1")) * ROOT * ("r" in written)

    return tuple((number(x), number(y)) for x, y in (pair.split(",") for pair in text.split()))


def lattice_point(x: int, y: int, *, tilted: bool = False) -> Corner:
    """A tilted lattice is turned clockwise by 45°."""
    return ((x + y) * ROOT, (y - x) * ROOT) if tilted else (x * ONE, y * ONE)


def in_units(corner: Corner) -> Point:
    return corner[0] / ONE, corner[1] / ONE


def near(point: Point) -> Corner:
    """For a finger's position, which is never exact."""
    return round(point[0] * ONE), round(point[1] * ONE)


def middle(polygon: Polygon) -> Point:
    """The mean of its corners, in units: the centre of gravity of any tangram piece."""
    xs, ys = zip(*polygon, strict=True)
    return sum(xs) / len(xs) / ONE, sum(ys) / len(ys) / ONE


def height_first(corner: Corner) -> Corner:
    return corner[1], corner[0]


def sides(polygon: Polygon) -> Iterator[Side]:
    return pairwise((*polygon, polygon[0]))


def heading(side: Side) -> int:
    """In eighths of a turn, anticlockwise from the east."""
    (x0, y0), (x1, y1) = side
    return round(math.atan2(y1 - y0, x1 - x0) * 4 / math.pi) % 8


def angles(polygon: Polygon) -> list[int]:
    """The inner angle at each corner, in eighths of a turn."""
    headings = [heading(side) for side in sides(polygon)]
    return [(4 + before - after) % 8 for before, after in pairwise((headings[-1], *headings))]


def area(polygon: Polygon) -> int:
    """In small triangles; negative if the corners run clockwise."""
    return round(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(polygon)) / ONE**2)


def tidied(corners: Iterable[Corner]) -> Polygon:
    """The one way of writing a polygon: anticlockwise from its lowest corner, and without flat corners."""
    polygon = tuple(corners)
    polygon = polygon if area(polygon) > 0 else polygon[::-1]
    polygon = tuple(corner for corner, angle in zip(polygon, angles(polygon), strict=True) if angle != 4)
    first = polygon.index(min(polygon, key=height_first))
    return polygon[first:] + polygon[:first]


def moved(polygon: Polygon, corner: Corner, to: Corner) -> Polygon:
    dx, dy = to[0] - corner[0], to[1] - corner[1]
    return tuple((x + dx, y + dy) for x, y in polygon)


@lru_cache(maxsize=8192)
def _reach(convex: Polygon) -> tuple[int, ...]:
    """How far it extends in four directions, then in the four opposite ones."""
    shadows = list(zip(*((x, y, x + y, x - y) for x, y in convex), strict=True))
    return (*map(max, shadows), *map(min, shadows))


def overlap(first: Polygon, second: Polygon) -> bool:
    """Whether two convex polygons, or sides, do more than touch: no line of the compass runs between them."""
    a, b = _reach(first), _reach(second)
    return (a[0] > b[4] and b[0] > a[4] and a[1] > b[5] and b[1] > a[5]) and (
        a[2] > b[6] and b[2] > a[6] and a[3] > b[7] and b[3] > a[7]
    )


def encloses(polygon: Polygon, point: Corner) -> bool:
    x, y = point
    crossed = (
        x < x0 + (x1 - x0) // (y1 - y0) * (y - y0) for (x0, y0), (x1, y1) in sides(polygon) if (y0 > y) != (y1 > y)
    )
    return sum(crossed) % 2 == 1


def outline(parts: Sequence[Polygon]) -> Polygon | None:
    """Round polygons that do not overlap; None if they leave a hole, or hold together by a point only."""
    corners = {corner for part in parts for corner in part}
    stretches = {stretch for part in parts for side in sides(part) for stretch in _cut(side, corners)}
    rim = [(start, end) for start, end in stretches if (end, start) not in stretches]
    following, walk = dict(rim), [min(rim)[0]]
    while following[walk[-1]] not in walk:
        walk.append(following[walk[-1]])
    return tidied(walk) if len(walk) == len(rim) else None


def _cut(side: Side, corners: Iterable[Corner]) -> Iterator[Side]:
    start, end = side
    (x0, y0), (x1, y1) = low, high = sorted(side)
    on_it = ((x, y) for x, y in corners if low <= (x, y) <= high and (x - x0) * (y1 - y0) == (y - y0) * (x1 - x0))
    return pairwise(sorted(on_it, reverse=end < start))


def _readings(polygon: Polygon) -> tuple[list[list[int]], list[list[int]]]:
    """Its angles and lengths in turn, read from each corner: one way round, and the other."""
    lengths = ((x1 - x0) ** 2 + (y1 - y0) ** 2 for (x0, y0), (x1, y1) in sides(polygon))
    ring = [term for pair in zip(angles(polygon), lengths, strict=True) for term in pair]
    forwards = [ring[start:] + ring[:start] for start in range(0, len(ring), 2)]
    return forwards, [[reading[0], *reading[:0:-1]] for reading in forwards]


def axes(polygon: Polygon) -> int:
    """How many axes of symmetry a lattice polygon has."""
    forwards, backwards = _readings(polygon)
    return backwards.count(forwards[0])


def likeness(polygon: Polygon) -> tuple[int, ...]:
    """Equal for lattice polygons that can be laid one on the other."""
    forwards, backwards = _readings(polygon)
    return tuple(min(forwards + backwards))
