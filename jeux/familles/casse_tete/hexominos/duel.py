"""Best play for two. All that matters in a position is the set of placements still open, here called `options`."""

from jeux.familles.casse_tete.hexominos.pieces import Grid
from jeux.geometry.bits import ranks
from jeux.search.backtracking import Effort


class Duel:
    """An exact search, which raises OutOfReachError once its effort is spent."""

    def __init__(self, grid: Grid, effort: Effort) -> None:
        self._spared_by = grid.spared_by
        self._effort = effort
        self._known: dict[int, bool] = {0: False}

    def wins(self, options: int) -> bool:
        """Whether the side to play can make sure of laying the last piece."""
        if options not in self._known:
            self._effort.spend(options.bit_count() + 4)
            left = sorted((options & self._spared_by[n] for n in ranks(options)), key=int.bit_count)
            self._known[options] = not all(map(self.wins, left))
        return self._known[options]


def finishers(grid: Grid, options: int) -> list[int]:
    """The placements that leave the opponent none."""
    return [n for n in ranks(options) if not options & grid.spared_by[n]]
