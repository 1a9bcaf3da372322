"""Boards made of points joined by lines."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from jeux.engine.game import Refusal
from jeux.engine.scene import Point
from jeux.geometry.symmetry import Symmetries


class Network:
    """Consecutive points of a line are neighbours. Coordinates have y upwards."""

    def __init__(self, points: Mapping[str, Point], lines: str) -> None:
        """`lines` is written "a1-b1-c1 a1-a2-a3"."""
        self.points = points
        self.lines = [tuple(line.split("-")) for line in lines.split()]
        self.edges = [pair for line in self.lines for pair in pairwise(line)]
        joined = {*self.edges, *((b, a) for a, b in self.edges)}
        self.neighbours = {a: [b for b in points if (a, b) in joined] for a in points}

    @cached_property
    def symmetries(self) -> Symmetries:
        return Symmetries(self.points, self.edges)

    def lines_through(self, *points: str) -> Sequence[tuple[str, ...]]:
        return [line for line in self.lines if all(point in line for point in points)]

    def exits(self, point: str, taken: Collection[str]) -> list[str]:
        return [near for near in self.neighbours[point] if near not in taken]

    def route(self, start: str, end: str) -> tuple[str, ...]:
        """One of the shortest, both ends included."""
        routes: dict[str, tuple[str, ...]] = {start: (start,)}
        for point in (reached := [start]):
            for near in self.exits(point, routes):
                routes[near] = (*routes[point], near)
                reached.append(near)
        return routes[end]

    def why_no_step(self, start: str, end: str, taken: Collection[str]) -> Refusal:
        """Why a piece cannot slide from one of these points to the other."""
        if start == end:
            return Refusal("Touche ensuite un point voisin, qui soit libre.", (start,))
        if end in taken:
            return Refusal(f"Le point {end} est déjà pris.", (end,))
        if not (lines := self.lines_through(start, end)):
            return Refusal(f"Aucun trait ne relie {start} et {end}.", (start, end))
        route = self.route(start, end)
        passed = [point for point in lines[0] if point in route[1:-1]]
        if len(route) == 3 and passed and passed[0] in taken:
            return Refusal(f"On ne saute pas : le point {passed[0]} est occupé, et il barre la route.", tuple(passed))
        through = f" : de {start} à {end}, il faudrait passer par {passed[0]}" if passed else ""
        return Refusal(f"On avance d'un seul pas{through}.", (start, end))
