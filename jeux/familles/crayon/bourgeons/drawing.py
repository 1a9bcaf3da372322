"""The ink on the sheet, as a pure function of the strokes played."""

from __future__ import annotations

from cmath import rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import pi, tau

from jeux.familles.crayon.bourgeons import routing
from jeux.familles.crayon.bourgeons.easing import CLEARANCE, SHEET, ease, respace, room
from jeux.familles.crayon.bourgeons.mesh import Mesh, Side, cross, sides_of
from jeux.familles.crayon.bourgeons.regions import Boundary, Corner, Stroke

FEWEST_BEADS = 7  # on a new line
SETTLING, YIELDING = 20, 27  # rounds of easing: the new line alone, then the whole drawing


@dataclass(frozen=True)
class Drawing:
    """Shared through a cache: its mesh must be copied before it is changed."""

    mesh: Mesh
    spots: tuple[int, ...]  # the vertex of each point
    lines: tuple[tuple[int, ...], ...] = ()  # the vertices of each stroke, from end to end

    def place(self, point: int) -> complex:
        return self.mesh.at[self.spots[point]]

    def walk(self, corner: Corner) -> list[int]:
        """The vertices of a corner's boundary, once round from it."""
        mesh, spot = self.mesh, self.spots[corner.point]
        walks = [mesh.walk(spot, bead) for bead in mesh.ink[spot]] or [[spot]]
        matching = [walk for walk in walks if self._points(walk) == corner.walk]
        # Both sides of a lone loop meet the same points: only the way they turn tells them apart.
        return (max if corner.outer else min)(matching, key=self._area)

    def _points(self, walk: Sequence[int]) -> Boundary:
        return tuple(self.spots.index(vertex) for vertex in walk if vertex in self.spots)

    def _area(self, walk: Sequence[int]) -> float:
        return sum(cross(self.mesh.at[u], self.mesh.at[v]) for u, v in sides_of(walk))


@lru_cache(maxsize=128)
def drawn(points: int, strokes: tuple[Stroke, ...]) -> Drawing:
    if not strokes:
        return _blank(points)
    before = drawn(points, strokes[:-1])
    mesh, spots = before.mesh.copy(), before.spots
    _route(Drawing(mesh, spots), strokes[-1])
    start = spots[strokes[-1].start.point]
    spots += (_settle(mesh, spots, start, len(before.mesh.at)),)
    homes = dict(enumerate(before.mesh.at))
    for _ in range(YIELDING):
        vertices = [v for v, along in enumerate(mesh.ink) if along or v in spots]
        ease(mesh, set(spots), vertices, homes)
        respace(mesh, set(spots), vertices)
        mesh.tidy(vertices)
    return Drawing(mesh, spots, tuple(_lines(mesh, spots, points)))


def _blank(points: int) -> Drawing:
    mesh, middle = Mesh(), SHEET / 2 + 22j * (points == 3)
    corners = (0j, SHEET.real + 0j, SHEET, SHEET.imag * 1j, 0j)
    frame = [mesh.add(a + (b - a) * n / 7) for a, b in pairwise(corners) for n in range(7)]
    first = pi if points == 2 else -pi / 2 - pi / 4 * (points == 4)
    turns = [rect(points > 1, first + tau * n / points + 0.03) for n in range(points)]
    places = [middle + complex(170 * turn.real, 112 * turn.imag) for turn in turns]
    spots = [mesh.add(places[0])]
    mesh.fill((spots[0], *frame, frame[0]))
    for place in places[1:]:
        triangles = (mesh.triangle(u, v) for u, fan in enumerate(mesh.fans) for v in fan)
        spots.append(mesh.insert(next(t for t in triangles if mesh.sees(place, sides_of(t))), place))
    mesh.tidy(spots)
    return Drawing(mesh, tuple(spots))


def _route(drawing: Drawing, stroke: Stroke) -> None:
    """Ink a rough line that does what the stroke says."""
    mesh, spots = drawing.mesh, drawing.spots
    start, end = spots[stroke.start.point], spots[stroke.end.point]
    pegs = [mesh.split(start, end)] if end in mesh.fans[start] else []  # no triangle may hold both ends
    there, back = drawing.walk(stroke.start), drawing.walk(stroke.end)
    places, wanted = list[complex](), 0
    if stroke.pocket:
        arc = [n for n, vertex in enumerate((*there, start)) if vertex in spots][len(stroke.pocket) - 1]
        inside = [drawing.place(island[0]) for island in stroke.enclosed]
        outside = [drawing.place(island[0]) for island in stroke.islands if island not in stroke.enclosed]
        if len(stroke.pocket) > 1:
            inside.append(_beside(mesh, *there[:2]))
        if len(stroke.rest) > 1:
            outside.append(_beside(mesh, *back[:2]))
        if not inside:  # an empty loop needs something to go round
            pegs.append(_peg(mesh, _opening(mesh, there)))
            inside.append(mesh.at[pegs[-1]])
        places = inside + outside
        wanted = routing.crossings(places, (mesh.at[v] for v in (*there, start)[: arc + 1])) ^ (2 ** len(inside) - 1)
    way = routing.cheapest(mesh, _opening(mesh, there), _opening(mesh, back), places, wanted)
    routing.lay(mesh, start, way, end)
    for peg in pegs:
        for neighbour in list(mesh.fans[peg]):
            if mesh.fans[peg]:
                mesh.merge(peg, neighbour)


def _opening(mesh: Mesh, walk: Sequence[int]) -> Side:
    """The side at which a corner opens. Any will do for a bare point."""
    return walk[0], walk[1] if len(walk) > 1 else min(mesh.fans[walk[0]])


def _beside(mesh: Mesh, u: int, v: int) -> complex:
    """A place just on the left of a side."""
    return 0.495 * (mesh.at[u] + mesh.at[v]) + 0.01 * mesh.at[mesh.fans[u][v]]


def _peg(mesh: Mesh, opening: Side) -> int:
    """A new vertex in the roomiest triangle of a corner."""
    u, at = opening[0], mesh.at
    v = max(mesh.wedge(*opening), key=lambda v: cross(at[v] - at[u], at[mesh.fans[u][v]] - at[u]))
    triangle = mesh.triangle(u, v)
    peg = mesh.insert(triangle, mesh.centre(triangle))
    mesh.tidy([peg])
    return peg


def _settle(mesh: Mesh, spots: Sequence[int], start: int, first_new: int) -> int:
    """Smooth the new line while the others keep still, and give a roomy vertex about half way along it."""

    def line() -> list[int]:
        return _followed(mesh, start, next(bead for bead in mesh.ink[start] if bead >= first_new), spots)

    for _ in range(SETTLING):
        respace(mesh, spots, line()[1:-1])
        mesh.tidy(beads := line()[1:-1])
        ease(mesh, spots, beads, {})
    while len(line()) < FEWEST_BEADS + 2:
        mesh.split(*max(pairwise(line()), key=lambda side: abs(mesh.at[side[0]] - mesh.at[side[1]])))
    beads = line()
    middle, leeway = len(beads) // 2, len(beads) // 6
    ranks = range(middle - leeway, middle + leeway + 1)
    return beads[max(ranks, key=lambda n: (min(room(mesh, beads[n]), CLEARANCE), -abs(n - middle)))]


def _followed(mesh: Mesh, spot: int, bead: int, spots: Sequence[int]) -> list[int]:
    """The vertices from a point, by way of a bead next to it, to the next point."""
    met = [spot, bead]
    while met[-1] not in spots:
        met.append(next(vertex for vertex in mesh.ink[met[-1]] if vertex != met[-2]))
    return met


def _lines(mesh: Mesh, spots: Sequence[int], points: int) -> Iterator[tuple[int, ...]]:
    """Each added point lies on the line that leads from it to two older points."""
    for rank in range(points, len(spots)):
        halves = (_followed(mesh, spots[rank], bead, spots) for bead in mesh.ink[spots[rank]])
        one, second = (half for half in halves if half[-1] in spots[:rank])
        yield (*one[:0:-1], *second)
