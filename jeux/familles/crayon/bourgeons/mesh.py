"""A sheet cut into triangles, some of whose sides are inked.

No operation turns a triangle over, so inked sides cannot cross, and nothing ever jumps over a line.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

Side = tuple[int, int]  # directed; it also stands for the triangle on its left

SLIVER = 1e-3  # twice the area under which a triangle counts as flat


def cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def sides_of(polygon: Sequence[int]) -> Iterator[Side]:
    return pairwise((*polygon, polygon[0]))


@dataclass
class Mesh:
    at: list[complex] = field(default_factory=list)
    fans: list[dict[int, int]] = field(default_factory=list)  # fans[u][v] is the third vertex on the left of (u, v)
    ink: list[list[int]] = field(default_factory=list)  # each vertex's neighbours along a line

    def copy(self) -> Mesh:
        return Mesh(self.at.copy(), [fan.copy() for fan in self.fans], [ends.copy() for ends in self.ink])

    def add(self, place: complex) -> int:
        self.at.append(place)
        self.fans.append({})
        self.ink.append([])
        return len(self.at) - 1

    def join(self, u: int, v: int) -> None:
        self.ink[u].append(v)
        self.ink[v].append(u)

    def fill(self, polygon: Sequence[int]) -> None:
        """Cut a polygon into triangles that fan out from its first vertex."""
        u = polygon[0]
        for v, w in pairwise(polygon[1:]):
            self.fans[u][v], self.fans[v][w], self.fans[w][u] = w, u, v

    def clear(self, u: int, v: int) -> int:
        """Take out the triangle on the left of a side, and give its third vertex."""
        w = self.fans[u].pop(v)
        del self.fans[v][w], self.fans[w][u]
        return w

    def triangle(self, u: int, v: int) -> tuple[int, int, int]:
        """The one on the left of a side, lowest vertex first."""
        w = self.fans[u][v]
        return min((u, v, w), (v, w, u), (w, u, v))

    def centre(self, triangle: Iterable[int]) -> complex:
        return sum(self.at[vertex] for vertex in triangle) / 3

    def is_open(self, u: int, v: int) -> bool:
        """Whether a line may cross this side."""
        return v not in self.ink[u] and u in self.fans[v] and v in self.fans[u]

    def sees(self, place: complex, sides: Iterable[Side]) -> bool:
        """Whether `place` is on the left of all these sides."""
        at = self.at
        for u, v in sides:  # noqa: SIM110 (the innermost loop of the drawing)
            if ((at[u] - place).conjugate() * (at[v] - place)).imag < SLIVER:
                return False
        return True

    def insert(self, triangle: Sequence[int], place: complex) -> int:
        new = self.add(place)
        self.fill((new, *triangle, triangle[0]))
        return new

    def split(self, u: int, v: int) -> int:
        new = self.add((self.at[u] + self.at[v]) / 2)
        left, right = self.clear(u, v), self.clear(v, u)
        self.fill((new, v, left, u, right, v))
        if v in self.ink[u]:
            self.ink[u].remove(v)
            self.ink[v].remove(u)
            self.join(u, new)
            self.join(new, v)
        return new

    def merge(self, v: int, into: int) -> None:
        """Remove a vertex by sliding it onto a neighbour, unless that would turn a triangle over."""
        far = [side for side in self.fans[v].items() if into not in side]
        if not self.sees(self.at[into], far):
            return
        for u in list(self.fans[v]):
            self.clear(v, u)
        for side in far:
            self.fill((into, *side))
        while self.ink[v]:
            u = self.ink[v].pop()
            self.ink[u].remove(v)
            if u != into:
                self.join(u, into)

    def tidy(self, vertices: Iterable[int]) -> None:
        """Flip open sides until the triangles there are as plump as they can be (Delaunay's rule)."""
        at, fans, ink = self.at, self.fans, self.ink
        around = set(vertices)
        waiting = [(u, v) for u in around for v in fans[u] if u < v or v not in around]
        while waiting:
            u, v = waiting.pop()
            left, right = fans[u].get(v), fans[v].get(u)
            if left is None or right is None or v in ink[u]:
                continue
            a, b, c, d = at[u], at[v], at[left], at[right]
            facing = (b - c) / (a - c) * (a - d) / (b - d)  # turns by the sum of the two angles that face the side
            if facing.imag < -1e-6 and self.sees(c, [(u, right), (right, v)]):
                self.clear(u, v)
                self.clear(v, u)
                self.fill((left, u, right, v))
                waiting += sides_of((left, u, right, v))

    def wedge(self, u: int, v: int) -> list[int]:
        """The neighbours of `u`, turning left from `v`, up to the next inked side or once round."""
        met = [v]
        while (following := self.fans[u][met[-1]]) != v and following not in self.ink[u]:
            met.append(following)
        return met

    def walk(self, u: int, v: int) -> list[int]:
        """The vertices met by following the ink from a side, with one hand on it, until that side comes round."""
        met, side = [], (u, v)
        while True:
            behind, here = side
            met.append(behind)
            ahead = self.fans[behind][here]
            while ahead not in self.ink[here]:
                ahead = self.fans[ahead][here]
            if (side := (here, ahead)) == (u, v):
                return met
