"""The grid of crossings, and what a probe sees from each of them."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, takewhile
from typing import NamedTuple

from jeux.geometry.grid import Square, squares
from jeux.search.deduction import Clue, fitting

PROBE, SAUCER = "sonde", "soucoupe"
DIRECTIONS = tuple((across, up) for across in (-1, 0, 1) for up in (-1, 0, 1) if across or up)


class Call(NamedTuple):
    """A turn: a probe placed at a point, or the saucer announced there."""

    tool: str
    point: str


Entry = Clue[Call, bool]
Log = tuple[Entry, ...]  # one player's calls, with their answers


class Sky(NamedTuple):
    """Crossings are named like squares, but a1 is at the bottom."""

    size: int
    asteroid: str = ""

    @property
    def crossings(self) -> dict[str, Square]:
        return squares(self.size)

    @property
    def points(self) -> list[str]:
        """Where a saucer or a probe may go."""
        return [point for point in self.crossings if point != self.asteroid]

    def ray(self, point: str, direction: tuple[int, int]) -> Iterator[str]:
        """The points in sight that way, nearest first."""
        (column, row), (across, up) = self.crossings[point], direction
        line = (Square(column + n * across, row + n * up) for n in count(1))
        inside = takewhile(lambda square: min(square) >= 0 and max(square) < self.size, line)
        return takewhile(lambda name: name != self.asteroid, (square.name for square in inside))

    def watched(self, probe: str) -> frozenset[str]:
        """Its own point included."""
        return _sight(self)[probe]

    def respond(self, saucer: str, call: Call) -> bool:
        return saucer in self.watched(call.point) if call.tool == PROBE else saucer == call.point

    def suspects(self, log: Iterable[Entry]) -> list[str]:
        """The hiding places that fit every answer."""
        return fitting(self.points, log, self.respond)


@cache
def _sight(sky: Sky) -> dict[str, frozenset[str]]:
    return {point: frozenset([point]).union(*(sky.ray(point, way) for way in DIRECTIONS)) for point in sky.points}


def written(point: str) -> str:
    """(E,7)"""
    return f"({point[0].upper()},{point[1:]})"


def answered(entry: Entry) -> str:
    if entry.probe.tool == PROBE:
        return "soucoupe en vue" if entry.answer else "rien à signaler"
    return "trouvé" if entry.answer else "raté"
