"""Making room: lines are elastic threads of beads, which repel each other and the edge of the sheet."""

from collections.abc import Collection, Iterable, Mapping

from jeux.familles.crayon.bourgeons.mesh import Mesh

SHEET = complex(680, 448)

# Distances
SPACING = 22  # between the beads of a line
ROOM = 88  # that a line would like round it
ELBOW_ROOM = 92  # between two points
CLEARANCE = 40  # between a point and a line that goes past it
MARGIN = 42
LONGEST_STEP = 9

# Strengths
TENSION, SLACK = 0.3, 0.15  # shorten a new line, and an old one
STIFFNESS = 0.5
MEMORY = 0.05
REPULSION = 2.6
CENTRING = 0.1
INSISTENCE = 0.36  # on ELBOW_ROOM, CLEARANCE and MARGIN

# What to try of a step that is blocked: less of it, or a slide to either side.
DODGES = tuple(share * turn for share in (1, 0.4, 0.1) for turn in (1, 0.3 + 0.45j, 0.3 - 0.45j))

# Added and taken away, it rounds to 1/1024. The last digits differ between platforms, and would grow with each step.
SNAP = (1.5 + 1.5j) * 2**42


def ease(mesh: Mesh, spots: Collection[int], moving: Iterable[int], homes: Mapping[int, complex]) -> None:
    """Move each vertex one step, as far as its triangles allow. Those with a home are drawn back to it."""
    at, fans = mesh.at, mesh.fans
    for v in moving:
        here = at[v]
        step = _pushed(mesh, v, spots) + _kept_in(here)
        tension = SLACK if v in homes else TENSION
        step += _elbowed(mesh, v, spots) if v in spots else _smoothed(mesh, v, spots, tension)
        if v in homes:
            step += MEMORY * (homes[v] - here)
        if abs(step) > LONGEST_STEP:
            step *= LONGEST_STEP / abs(step)
        for dodge in DODGES:
            there = here + dodge * step + SNAP - SNAP
            if mesh.sees(2 * there - here, fans[v].items()):  # go at most half way to flattening a triangle
                at[v] = there
                break


def _pushed(mesh: Mesh, v: int, spots: Collection[int]) -> complex:
    """By the nearest ink in each direction, which is what the mesh's open sides lead to."""
    at, ink, here = mesh.at, mesh.ink, mesh.at[v]
    along, push = ink[v], 0j
    for u, w in mesh.fans[v].items():
        away = here - at[u]
        distance, wanted = abs(away), SPACING if u in along else ROOM
        if distance >= wanted:
            continue
        push += REPULSION * away * (wanted - distance) / (distance * (distance + SPACING / 2))
        if distance < CLEARANCE and u not in along and (u in spots or v in spots):
            push += INSISTENCE * away * (CLEARANCE / distance - 1)
        if w in ink[u]:
            push += _fended(here, at[u], at[w])
    for u in along:
        push -= _fended(at[mesh.fans[v][u]], here, at[u]) + _fended(at[mesh.fans[u][v]], at[u], here)
    return push


def _fended(place: complex, a: complex, b: complex) -> complex:
    """The push of an inked side on a place to its left, which must not slip between two beads."""
    seen, length = (place - a) / (b - a), abs(b - a)
    if 0 < seen.real < 1 and seen.imag * length < SPACING:
        return INSISTENCE * 1j * (b - a) * (SPACING / length - seen.imag)
    return 0j


def _kept_in(place: complex) -> complex:
    x, y = place.real, place.imag
    if MARGIN < x < SHEET.real - MARGIN and MARGIN < y < SHEET.imag - MARGIN:
        return 0j
    inside = complex(min(max(x, MARGIN), SHEET.real - MARGIN), min(max(y, MARGIN), SHEET.imag - MARGIN))
    return INSISTENCE * (inside - place)


def _smoothed(mesh: Mesh, bead: int, spots: Collection[int], tension: float) -> complex:
    """Tension shortens the line; stiffness evens out its bends."""
    at, ink = mesh.at, mesh.ink
    u, w = ink[bead]
    bend = (at[u] + at[w]) / 2 - at[bead]
    nearby = 0j
    for v in (u, w):
        nearby += bend / 2 if v in spots else (at[ink[v][0]] + at[ink[v][1]]) / 2 - at[v]
    return tension * bend + STIFFNESS * (bend - nearby / 2)


def _elbowed(mesh: Mesh, spot: int, spots: Iterable[int]) -> complex:
    """A point keeps a finger's width from the others, and sits in the middle of its lines."""
    at, here = mesh.at, mesh.at[spot]
    step = 2 * _kept_in(here)  # its buds need more of a margin than a line does
    if len(mesh.ink[spot]) > 1:
        step += CENTRING * sum(at[u] - here for u in mesh.ink[spot])
    for neighbour in spots:
        if 0 < (distance := abs(away := here - at[neighbour])) < ELBOW_ROOM:
            step += INSISTENCE * away * (ELBOW_ROOM / distance - 1)
    return step


def room(mesh: Mesh, bead: int) -> float:
    """How far it is to the nearest vertex, its two neighbours on the line aside."""
    return min(abs(mesh.at[v] - mesh.at[bead]) for v in mesh.fans[bead] if v not in mesh.ink[bead])


def respace(mesh: Mesh, spots: Collection[int], vertices: Iterable[int]) -> None:
    """Add beads where a line has stretched, and drop some where it has shrunk."""
    at, ink = mesh.at, mesh.ink
    for v in vertices:
        for u in ink[v].copy():
            if abs(at[u] - at[v]) > 1.45 * SPACING:
                mesh.split(u, v)
        if ink[v] and v not in spots:
            u, w = ink[v]
            crowded = abs(at[u] - at[v]) + abs(at[w] - at[v]) < 1.3 * SPACING
            if crowded and u not in spots and w not in spots and room(mesh, v) > SPACING * 0.7:
                mesh.merge(v, u)
