"""Finding a way for a new line through the mesh, and inking it.

A line that closes a pocket must leave some places inside and others outside. A place is inside a closed curve when
a ray from it crosses the curve an odd number of times, so the search carries one bit for each place.
"""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from jeux.familles.crayon.bourgeons.mesh import Mesh, Side, cross, sides_of

Triangle = tuple[int, int, int]

NARROW = 55  # a gap this wide costs twice its length


def crossings(places: Sequence[complex], path: Iterable[complex]) -> int:
    """A bit for each place, set if the path crosses its rightward ray an odd number of times."""
    bits = 0
    for a, b in pairwise(path):
        for rank, place in enumerate(places):
            rising = b.imag > place.imag
            if rising != (a.imag > place.imag) and rising == (cross(b - a, place - a) > 0):
                bits ^= 1 << rank
    return bits


def cheapest(mesh: Mesh, start: Side, end: Side, places: Sequence[complex], wanted: int) -> list[Triangle]:
    """The triangles on the way between two corners, each given by the side at which it opens."""

    def legs(u: int, v: int) -> dict[Triangle, int]:
        triangles = (mesh.triangle(u, neighbour) for neighbour in mesh.wedge(u, v))
        return {triangle: crossings(places, (mesh.at[u], mesh.centre(triangle))) for triangle in triangles}

    @cache
    def exits(triangle: Triangle) -> list[tuple[Triangle, float, int]]:
        return list(_exits(mesh, triangle, places))

    goals = {(triangle, wanted ^ bits) for triangle, bits in legs(*end).items()}
    queue: list[tuple[float, tuple[Triangle, int], tuple[Triangle, ...]]]
    queue = sorted((0.0, step, ()) for step in legs(*start).items())
    settled = set()
    while True:
        cost, step, way = heapq.heappop(queue)
        if step in settled:
            continue
        settled.add(step)
        triangle, bits = step
        way += (triangle,)
        if step in goals:
            return list(way)
        for following, toll, flipped in exits(triangle):
            if (following, bits ^ flipped) not in settled:
                # Rounded, or the last digit, which differs between platforms, would choose among equal ways.
                heapq.heappush(queue, (round(cost + toll, 6), (following, bits ^ flipped), way))


def _exits(mesh: Mesh, triangle: Triangle, places: Sequence[complex]) -> Iterator[tuple[Triangle, float, int]]:
    for u, v in sides_of(triangle):
        if mesh.is_open(u, v):
            following = mesh.triangle(v, u)
            here, gate, there = mesh.centre(triangle), (mesh.at[u] + mesh.at[v]) / 2, mesh.centre(following)
            crowding = 1 + (NARROW / abs(mesh.at[u] - mesh.at[v])) ** 2
            yield following, crowding * (abs(gate - here) + abs(there - gate)), crossings(places, (here, gate, there))


def lay(mesh: Mesh, start: int, way: Sequence[Triangle], end: int) -> None:
    """Ink a cheapest way.

    It may go out and back through the same triangles, to fetch an island. Only the number of passages through each
    side is kept: there is just one way to join them up without crossing, and it encloses the same places.
    """
    passages = Counter(tuple(sorted(set(one) & set(following))) for one, following in pairwise(way))
    gates: dict[Side, list[int]] = {}
    for (u, v), times in passages.items():
        step = (mesh.at[v] - mesh.at[u]) / (times + 1)
        gates[u, v] = [mesh.add(mesh.at[u] + step * (n + 1)) for n in range(times)]
        gates[v, u] = gates[u, v][::-1]
    for triangle in dict.fromkeys(way):
        sides = [gates.get(side, []).copy() for side in sides_of(triangle)]
        pieces = [[vertex for corner, side in zip(triangle, sides, strict=True) for vertex in (corner, *side)]]
        ends = [triangle.index(vertex) for vertex, home in ((start, way[0]), (end, way[-1])) if home == triangle]
        mesh.clear(*triangle[:2])
        for u, v in _chords(triangle, sides, ends):
            mesh.join(u, v)
            piece = next(piece for piece in pieces if u in piece and v in piece)
            low, high = sorted((piece.index(u), piece.index(v)))
            pieces.append(piece[low : high + 1])
            del piece[low + 1 : high]
        for piece in pieces:
            mesh.fill(piece)


def _chords(triangle: Triangle, sides: list[list[int]], ends: Iterable[int]) -> Iterator[Side]:
    """Pair the gates of a triangle: an end of the line faces its opposite side, and the others cut corners."""
    for corner in ends:
        yield triangle[corner], sides[(corner + 1) % 3].pop(len(sides[corner]))
    while any(sides):
        quietest = min(range(3), key=lambda side: len(sides[side]))
        yield sides[quietest - 2].pop(), sides[quietest - 1].pop(0)
