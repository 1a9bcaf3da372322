"""The seven pieces, and the ways in which each can lie."""

from functools import cache
from typing import NamedTuple

from jeux.familles.casse_tete.tangram.geometry import ONE, ROOT, Polygon, area, lattice_point, moved, read, tidied


class Piece(NamedTuple):
    name: str
    kind: str
    colour: str
    form: Polygon  # as it lies in the box

    @property
    def called(self) -> str:
        return f"le {self.kind} {self.colour}"

    @property
    def area(self) -> int:
        return area(self.form)


def form_of(corners: Polygon) -> Polygon:
    """How a piece lies, wherever that is: its lowest corner is put on the origin."""
    polygon = tidied(corners)
    return moved(polygon, polygon[0], (0, 0))


_LARGE, _SMALL = read("0,0 2,0 0,2"), read("0,0 1,0 0,1")
PIECES = {
    piece.name: piece
    for piece in (
        Piece("grand-1", "grand triangle", "rouge", _LARGE),
        Piece("grand-2", "grand triangle", "bleu", _LARGE),
        Piece("moyen", "triangle moyen", "vert", read("0,0 2,0 1,1")),
        Piece("parallelogramme", "parallélogramme", "violet", read("0,0 1,0 2,1 1,1")),
        Piece("carre", "carré", "jaune", read("0,0 1,0 1,1 0,1")),
        Piece("petit-1", "petit triangle", "rose", _SMALL),
        Piece("petit-2", "petit triangle", "turquoise", _SMALL),
    )
}  # largest first
ALL_SEVEN = tuple(PIECES.values())


@cache
def turned(form: Polygon, eighths: int) -> Polygon:
    """Clockwise. A piece lies either on the lattice or on the tilted one, and an eighth takes it to the other."""
    if not eighths:
        return form
    if all(x % ONE == y % ONE == 0 for x, y in form):
        corners = tuple(lattice_point(x // ONE, y // ONE, tilted=True) for x, y in form)
    else:
        corners = tuple(lattice_point((x + y) // (2 * ROOT), (y - x) // (2 * ROOT)) for x, y in form)
    return turned(form_of(corners), eighths - 1)


@cache
def flipped(form: Polygon) -> Polygon:
    """Left for right."""
    return form_of(tuple((-x, y) for x, y in form))


@cache
def forms(form: Polygon, step: int) -> dict[Polygon, tuple[int, int]]:
    """Each way of lying that turns of `step` eighths can give, and the flips, then turns, that lead to it."""
    found: dict[Polygon, tuple[int, int]] = {}
    for flips, face in enumerate((form, flipped(form))):
        for turns in range(8 // step):
            found.setdefault(turned(face, turns * step), (flips, turns))
    return found
