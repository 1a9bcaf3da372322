"""A shape to cover: where a piece may lie in it, and every way of filling it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal

from jeux.familles.casse_tete.tangram.geometry import (
    Corner,
    Polygon,
    encloses,
    heading,
    height_first,
    lattice_point,
    middle,
    moved,
    near,
    overlap,
    sides,
)
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, Piece, forms, turned
from jeux.search.backtracking import ways

Filling = frozenset[Polygon]  # twin pieces are not told apart
_Progress = tuple[tuple[Polygon, ...], tuple[Polygon, ...], int]  # places taken, forms left, the height reached

WIDEST = 8  # in units
_WEDGES = ((2, 1), (1, 2), (-1, 2), (-2, 1))  # a hair's breadth into each upward eighth of a turn round a corner


@dataclass(frozen=True)
class Silhouette:
    title: str  # with its article
    outline: Polygon  # it may touch itself
    lattice: Literal["upright", "tilted"] | None = "upright"  # without one, pieces turn by 45°
    pieces: tuple[Piece, ...] = ALL_SEVEN

    @property
    def step(self) -> int:
        """Of a turn, in eighths."""
        return 2 if self.lattice else 1

    def at_rest(self, piece: Piece) -> Polygon:
        return turned(piece.form, int(self.lattice == "tilted"))

    @cached_property
    def nodes(self) -> frozenset[Corner]:
        """The points of its lattice that it covers, its rim included."""
        span = range(WIDEST + 1 if self.lattice else 0)
        points = (lattice_point(x, y, tilted=self.lattice == "tilted") for x, y in product(span, span))
        return frozenset(point for point in points if self.touches(point))

    def touches(self, point: Corner) -> bool:
        x, y = point
        return any(encloses(self.outline, (x + way * dx, y + way * dy)) for dx, dy in _WEDGES for way in (1, -1))

    def holds(self, place: Polygon) -> bool:
        """Whether nothing of a piece sticks out."""
        return _holds(self.outline, place)

    def whereabouts(self, place: Polygon) -> str:
        """Where a piece is on the figure, in words."""
        column, row = (
            5 * (at - min(span)) // (max(span) - min(span))
            for at, span in zip(near(middle(place)), zip(*self.outline, strict=True), strict=True)
        )
        words = {"en bas": row < 2, "en haut": row > 2, "à gauche": column < 2, "à droite": column > 2}
        return " ".join(word for word, fits in words.items() if fits) or "au milieu"

    def places(self, form: Polygon, laid: Collection[Polygon]) -> list[Polygon]:
        """Where a piece that lies this way can go: on the lattice, corner to corner, or as in any true filling."""
        if self.lattice:
            places = {moved(form, form[0], node) for node in self.nodes}
        else:
            corners = set(self.outline).union(*laid)
            places = {moved(form, own, corner) for own in form for corner in corners}
            places |= {place for place in self._true_places if moved(place, place[0], form[0]) == form}
        return sorted(place for place in places if self.holds(place) and is_clear(place, laid))

    @cached_property
    def _true_places(self) -> Filling:
        return Filling().union(*self.fillings)

    @cached_property
    def fillings(self) -> tuple[Filling, ...]:
        return tuple(self.search())

    def completions(self, laid: Collection[Polygon]) -> list[Filling]:
        return [filling for filling in self.fillings if filling.issuperset(laid)]

    def search(self) -> Iterator[Filling]:
        """The lowest corner of what is still empty can only be the lowest corner of a piece, so none is missed."""
        start: _Progress = ((), tuple(map(self.at_rest, self.pieces)), min(y for _, y in self.outline))
        return map(Filling, ways(start, self._next_pieces, lambda progress: not progress[1]))

    def _next_pieces(self, progress: _Progress) -> Iterator[tuple[Polygon, _Progress]]:
        laid, left, height = progress
        corners = sorted((each for each in set(self.outline).union(*laid) if each[1] >= height), key=height_first)
        corner, direction = next(
            ((x, y), direction)
            for x, y in corners
            for direction, (dx, dy) in enumerate(_WEDGES)
            if self.is_empty_at((x + dx, y + dy), laid)
        )
        for kind in dict.fromkeys(left):
            index = left.index(kind)
            for form in _leaving(kind, self.step, direction):
                place = moved(form, form[0], corner)
                if self.holds(place) and is_clear(place, laid):
                    yield place, ((*laid, place), left[:index] + left[index + 1 :], corner[1])

    def is_empty_at(self, point: Corner, laid: Collection[Polygon]) -> bool:
        return _encloses(self.outline, point) and is_clear((point,), laid)


def is_clear(place: Polygon, laid: Collection[Polygon]) -> bool:
    return not any(overlap(place, other) for other in laid)


_encloses = lru_cache(maxsize=4096)(encloses)


@lru_cache(maxsize=8192)
def _holds(outline: Polygon, place: Polygon) -> bool:
    return encloses(outline, near(middle(place))) and is_clear(place, list(sides(outline)))


@lru_cache(maxsize=128)
def _leaving(kind: Polygon, step: int, direction: int) -> list[Polygon]:
    """The forms whose first side leaves their lowest corner in this direction."""
    return [form for form in forms(kind, step) if heading((form[0], form[1])) == direction]
