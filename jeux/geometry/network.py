"""Boards made of points joined by lines."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from jeux.engine.scene import Point


class Network:
    """Consecutive points of a line are neighbours. Coordinates have y upwards."""

    def __init__(self, points: Mapping[str, Point], lines: str) -> None:
        """`lines` is written "a1-b1-c1 a1-a2-a3"."""
        self.points = points
        self.lines = [tuple(line.split("-")) for line in lines.split()]
        self.edges = [pair for line in self.lines for pair in pairwise(line)]
        joined = {*self.edges, *((b, a) for a, b in self.edges)}
        self.neighbours = {a: [b for b in points if (a, b) in joined] for a in points}

    def lines_through(self, *points: str) -> Sequence[tuple[str, ...]]:
        return [line for line in self.lines if all(point in line for point in points)]
