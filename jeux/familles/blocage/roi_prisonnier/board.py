"""The grid as bits, row by row, with an unused column so that no step wraps round."""

from functools import cache
from itertools import product

from jeux.engine.game import Move
from jeux.familles.blocage.walling.terrain import Terrain
from jeux.geometry.network import Network, lattice


class Courtyard(Terrain):
    """Every cell is both a place for a king and a site for a pebble."""

    race_limit = 10

    def __init__(self, rows: int, columns: int) -> None:
        self._row = columns + 1
        points = grid(rows, columns).points
        bits = {name: self.cell(int(x), int(y)) for name, (x, y) in points.items()}
        super().__init__(bits, points, grid(rows, columns).symmetries.maps)

    def cell(self, x: int, y: int) -> int:
        return 1 << y * self._row + x

    def spread(self, places: int, gaps: int) -> int:
        wide = places | places << 1 | places >> 1
        return (wide | wide << self._row | wide >> self._row) & gaps

    exits = spread

    def spelt(self, start: int, end: int) -> Move:
        return (self.names[end],)


@cache
def grid(rows: int, columns: int) -> Network:
    return lattice(product(range(columns), range(rows)))


courtyard = cache(Courtyard)
