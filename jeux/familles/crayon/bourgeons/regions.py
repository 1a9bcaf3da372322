"""A position without geometry: which points lie round which regions, and the strokes that can be drawn there."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

PLACES = 3  # for lines, on each point

Boundary = tuple[int, ...]  # the points met on a walk along the ink, with the region on the left
Region = tuple[Boundary, ...]  # the boundary that surrounds it, then its islands
EDGE: Boundary = ()  # of the sheet; it tells inside from outside


class Position(NamedTuple):
    turn: int
    lives: tuple[int, ...]  # the free places of each point
    regions: tuple[Region, ...]


class Corner(NamedTuple):
    """One passage of a boundary by a point. A point with two lines has two corners."""

    walk: Boundary  # once round, from this corner
    outer: bool  # whether that boundary surrounds its region

    @property
    def point(self) -> int:
        return self.walk[0]

    @property
    def boundary(self) -> Boundary:
        return _from_lowest(self.walk)

    @property
    def circuit(self) -> Boundary:
        """Once round, and back to this corner. A bare point is listed once."""
        return (*self.walk, self.point) if len(self.walk) > 1 else self.walk


class Stroke(NamedTuple):
    """A line, up to bending. Between two corners of one boundary, it closes a pocket off from the region."""

    region: Region
    start: Corner
    end: Corner
    pocket: Boundary = ()  # the arc from `start` to `end`, which the pocket keeps
    rest: Boundary = ()  # the arc from `end` back to `start`
    enclosed: tuple[Boundary, ...] = ()  # the islands that go into the pocket

    @property
    def islands(self) -> tuple[Boundary, ...]:
        """Those that the line does not touch."""
        touched = {corner.boundary for corner in (self.start, self.end) if not corner.outer}
        return tuple(island for island in self.region[1:] if island not in touched)

    @property
    def complexity(self) -> tuple[int, bool, int]:
        """Simplest first: enclose few islands, cut across rather than go round, and go round few points."""
        return len(self.enclosed), bool(self.pocket) and not self.start.outer, len(self.pocket)


def blank(points: int) -> Position:
    return Position(0, (PLACES,) * points, ((EDGE, *((point,) for point in range(points))),))


def corners(region: Region, point: int) -> Iterator[Corner]:
    for rank, boundary in enumerate(region):
        yield from (Corner(boundary[n:] + boundary[:n], rank == 0) for n, met in enumerate(boundary) if met == point)


def regions_at(s: Position, point: int) -> list[Region]:
    return [region for region in s.regions if any(point in boundary for boundary in region)]


@lru_cache(maxsize=1024)
def strokes(s: Position, low: int, high: int) -> tuple[Stroke, ...]:
    """Every way to join two points, or one to itself.

    A move names its stroke by rank, so saved matches depend on this order: it must never change.
    """
    if min(s.lives[low], s.lives[high]) < 1 + (low == high):
        return ()
    found = {
        stroke
        for region in s.regions
        for start, end in product(corners(region, low), corners(region, high))
        for stroke in _between(region, start, end)
    }
    return tuple(sorted(found, key=lambda way: (way.complexity, way.enclosed, way.pocket, way.start, way.end)))


def _between(region: Region, start: Corner, end: Corner) -> Iterator[Stroke]:
    if start.boundary != end.boundary:
        yield Stroke(region, start, end)
        return
    there, back = _arc(start, end), start.circuit if start == end else _arc(end, start)
    cuts = [Stroke(region, start, end, there, back), Stroke(region, end, start, back, there)]
    if start.outer:  # both halves are closed, so either may be called the pocket
        cuts = [min(cuts, key=lambda cut: (len(cut.pocket), cut.pocket))]
    for cut in cuts:
        for size in range(len(cut.islands) + 1):
            yield from (cut._replace(enclosed=enclosed) for enclosed in combinations(cut.islands, size))


def _arc(start: Corner, end: Corner) -> Boundary:
    walk = start.walk
    return next(walk[: n + 1] for n in range(len(walk)) if walk[n:] + walk[:n] == end.walk)


def after(s: Position, stroke: Stroke) -> Position:
    region, start, end, pocket, rest, enclosed = stroke
    new, lives = len(s.lives), [*s.lives, PLACES - 2]
    lives[start.point] -= 1
    lives[end.point] -= 1
    regions = list(s.regions)
    regions.remove(region)
    if pocket:
        regions.append(_region((*pocket, new), *enclosed))
    redrawn = (*rest, new) if pocket else (*start.circuit, new, *end.circuit, new)
    surround = () if start.outer or end.outer else region[:1]
    regions.append(_region(*surround, redrawn, *(island for island in stroke.islands if island not in enclosed)))
    return Position(1 - s.turn, tuple(lives), tuple(sorted(regions)))


def _region(outer: Boundary, *islands: Boundary) -> Region:
    return _from_lowest(outer), *sorted(map(_from_lowest, islands))


def _from_lowest(walk: Boundary) -> Boundary:
    return min((walk[n:] + walk[:n] for n in range(len(walk))), default=EDGE)
