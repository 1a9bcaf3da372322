"""Boards made of points joined by lines."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count, pairwise, takewhile
from string import ascii_lowercase

from jeux.engine.game import Refusal
from jeux.engine.scene import Point
from jeux.geometry.symmetry import Symmetries

STRAIGHT = ((1, 0), (0, 1))
DIAGONAL = ((1, 1), (1, -1))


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
    def jumps(self) -> dict[str, list[tuple[str, str]]]:
        """From each point, the neighbours that a straight jump passes over, and where it lands."""
        triples = [way[n : n + 3] for line in self.lines for way in (line, line[::-1]) for n in range(len(line) - 2)]
        return {point: [(over, end) for start, over, end in triples if start == point] for point in self.points}

    @cached_property
    def symmetries(self) -> Symmetries:
        return Symmetries(self.points, self.edges)

    def lines_through(self, *points: str) -> Sequence[tuple[str, ...]]:
        return [line for line in self.lines if all(point in line for point in points)]

    def exits(self, point: str, taken: Collection[str]) -> list[str]:
        return [near for near in self.neighbours[point] if near not in taken]

    def routes(self, start: str, taken: Collection[str] = ()) -> dict[str, tuple[str, ...]]:
        """One of the shortest to each point that free points lead to, both ends included."""
        routes: dict[str, tuple[str, ...]] = {start: (start,)}
        for point in (reached := [start]):
            for near in self.exits(point, taken):
                if near not in routes:
                    routes[near] = (*routes[point], near)
                    reached.append(near)
        return routes

    def route(self, start: str, end: str) -> tuple[str, ...]:
        return self.routes(start)[end]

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


def lattice(cells: Iterable[tuple[int, int]], directions: Iterable[tuple[int, int]] = STRAIGHT) -> Network:
    """Cells of a square grid, named from a1 at the bottom left, and joined wherever they follow one another."""
    names = {(x, y): f"{ascii_lowercase[x]}{y + 1}" for x, y in sorted(cells)}
    lines = (
        "-".join(names[cell] for cell in takewhile(names.__contains__, zip(count(x, dx), count(y, dy))))
        for dx, dy in directions
        for x, y in names
        if (x - dx, y - dy) not in names and (x + dx, y + dy) in names
    )
    return Network({name: cell for cell, name in names.items()}, " ".join(lines))
