"""From a drawing's beads to smooth curves on the screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sin

from jeux.familles.crayon.bourgeons.drawing import Drawing
from jeux.familles.crayon.bourgeons.easing import SHEET
from jeux.familles.crayon.bourgeons.regions import Corner, Region


def by_hand(place: complex) -> complex:
    """A gentle warp of the whole sheet: no line looks ruled, and lines that did not cross still do not."""
    x, y = place.real, place.imag
    x += 4 * sin(y / 47 + 1) + 1.2 * sin(y / 19)
    return complex(x, y + 5 * sin(x / 58) + 1.2 * sin(x / 23 + 2))


def curve(drawing: Drawing, vertices: Sequence[int]) -> str:
    """Path data that goes through the points and rounds off the beads."""
    places = [by_hand(drawing.mesh.at[vertex]) for vertex in vertices]
    return f"M{_xy(places[0])}" + "".join(_pieces(places, [vertex in drawing.spots for vertex in vertices]))


def _pieces(places: Sequence[complex], pinned: Sequence[bool]) -> Iterator[str]:
    for n, (bead, following) in enumerate(pairwise(places)):
        if not pinned[n]:
            yield f"Q{_xy(bead)} {_xy(following if pinned[n + 1] else (bead + following) / 2)}"


def outline(drawing: Drawing, regions: Iterable[Region]) -> str:
    """Path data that fills these regions. Islands turn the other way, which leaves them out."""
    parts = []
    for region in regions:
        if not region[0]:
            parts.append(f"M6 6H{SHEET.real - 6:g}V{SHEET.imag - 6:g}H6z")
        walks = (drawing.walk(Corner(boundary, rank == 0)) for rank, boundary in enumerate(region) if boundary[1:])
        parts += (curve(drawing, (*walk, walk[0])) + "z" for walk in walks)
    return "".join(parts)


def _xy(place: complex) -> str:
    return f"{place.real:.1f} {place.imag:.1f}"
