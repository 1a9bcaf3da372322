"""The tiling of hexagons, squares and triangles. Pens are numbered in reading order, and "4-5" lies between 4 and 5."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from jeux.familles.blocage.walling.terrain import Terrain
from jeux.geometry.hexes import Cell, distance, hexagon

# Pens take the first 64 bits, as rows of 8. Then come 64 bits of squares for each of the three directions: a square
# has the rank of the lower of its two pens, and the other pen is a shift away.
_PLANE = 64
_SHIFTS = _EAST, _BACK, _UP = 1, 7, 8


def _rank(cell: Cell) -> int:
    return cell[0] + 3 + _UP * (cell[1] + 3)


class Pasture(Terrain):
    """Sheep stand in the pens, and fences on the squares."""

    race_limit = 8

    def __init__(self, size: int) -> None:
        cells = sorted(hexagon(size - 1), key=lambda cell: (-cell[1], cell[0]))
        self.size = size
        self.pens = {str(number): cell for number, cell in enumerate(cells, 1)}
        self.pen_at = {cell: pen for pen, cell in self.pens.items()}
        pairs = (pair for pair in combinations(self.pens, 2) if distance(*map(self.pens.__getitem__, pair)) == 1)
        self.squares = {self.between(*pair): pair for pair in pairs}
        bits = {pen: 1 << _rank(cell) for pen, cell in self.pens.items()}
        for square, pair in self.squares.items():
            low, high = sorted(_rank(self.pens[pen]) for pen in pair)
            bits[square] = 1 << low + _PLANE * (1 + _SHIFTS.index(high - low))
        super().__init__(bits, self.squares, self._symmetries())

    @staticmethod
    def between(*pens: str) -> str:
        return "-".join(sorted(pens, key=int))

    @property
    def triangles(self) -> list[tuple[str, ...]]:
        """Each as the three pens that it touches."""
        return [
            (a, b, c)
            for a, b in self.squares.values()
            for c in self.pens
            if f"{a}-{c}" in self.squares and f"{b}-{c}" in self.squares
        ]

    def numbers(self, pens: int) -> list[str]:
        return sorted(self.named(pens), key=int)

    def spread(self, places: int, gaps: int) -> int:
        east, back, up = gaps >> _PLANE, gaps >> 2 * _PLANE, gaps >> 3 * _PLANE
        forwards = (places & east) << _EAST | (places & back) << _BACK | (places & up) << _UP
        return places | forwards | places >> _EAST & east | places >> _BACK & back | places >> _UP & up

    def exits(self, places: int, gaps: int) -> int:
        east, back, up = places | places >> _EAST, places | places >> _BACK, places | places >> _UP
        return (east << _PLANE | back << 2 * _PLANE | up << 3 * _PLANE) & gaps

    def _symmetries(self) -> Iterator[dict[str, str]]:
        """Six turns, each with and without a mirror."""
        cells = self.pens
        for _ in range(6):
            cells = {pen: (-r, q + r) for pen, (q, r) in cells.items()}
            for mirrored in (False, True):
                image = {pen: self.pen_at[(r, q) if mirrored else (q, r)] for pen, (q, r) in cells.items()}
                yield image | {name: self.between(image[a], image[b]) for name, (a, b) in self.squares.items()}


pasture = cache(Pasture)
