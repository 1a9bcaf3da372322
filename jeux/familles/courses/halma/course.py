"""One army's way across the board, as if it were alone."""

from functools import cache, cached_property, lru_cache
from heapq import nsmallest
from itertools import permutations
from typing import NamedTuple

from jeux.familles.courses.halma.board import Board
from jeux.geometry.bits import each

LAST_PAWNS = 3  # outside the camp, from which each is steered towards a square of its own
FAR = 4  # steps, beyond which that makes no difference
CHARTED = 12_000  # pawns lifted to chart the positions round the finish
HORIZON = 5  # moves of a plan that does not reach it


class Plan(NamedTuple):
    after: int  # the army, once the first move is made
    length: int  # the fewest moves to the finish


class Course:
    """An army is the set of its squares. `effort` counts the pawns that a search may lift."""

    def __init__(self, board: Board, seat: int) -> None:
        self._board = board
        self._goal = board.goals[seat]
        self._size = self._goal.bit_count()
        self.weight = {square: self._weight(square, board.corners[seat]) for square in board.name}
        self.burden = lru_cache(maxsize=1 << 14)(self._burden)

    def _weight(self, square: int, corner: int) -> int:
        """The square of the distance makes a straggler the most urgent pawn, and the edges offer few jumps."""
        columns, rows = self._board.gaps(square, corner)
        return 30 * (columns + rows) + (columns + rows) ** 2 + (0 if square & self._goal else 5 * abs(columns - rows))

    def _burden(self, army: int) -> int:
        """How far an army is from the finish. It also falls as the last pawns walk round to the last free squares."""
        outside, walk = army & ~self._goal, LAST_PAWNS * FAR
        if outside.bit_count() <= LAST_PAWNS:
            pawns = list(each(outside))
            walk = min(sum(map(self._steps, pawns, holes)) for holes in permutations(each(self._goal & ~army)))
        return sum(map(self.weight.__getitem__, each(army))) + 20 * walk

    def _steps(self, a: int, b: int) -> int:
        return min(max(self._board.gaps(a, b)), FAR)

    def following(self, army: int) -> list[int]:
        return [army ^ start ^ end for start, end in self._board.moves(army, army)]

    @cached_property
    def _chart(self) -> dict[int, int]:
        """The fewest moves from every position near the finish. Any move can be undone, so they spread from there."""
        chart, layer, moves = {self._goal: 0}, [self._goal], 0
        while layer and len(chart) * self._size <= CHARTED:
            moves += 1
            layer = list({after for army in layer for after in self.following(army) if after not in chart})
            chart |= dict.fromkeys(layer, moves)
        return chart

    def shortest(self, army: int, effort: float) -> Plan | None:
        """Spread until the chart is met. A layer is taken whole or not at all, so that a plan that is found is found
        again after its first move."""
        layer = {after: after for after in self.following(army)}  # each position, and how its plan begins
        seen, moves = {army, *layer}, 1
        while not (met := layer.keys() & self._chart.keys()):
            if len(seen) * self._size > effort:
                return None
            layer = {new: first for old, first in layer.items() for new in self.following(old) if new not in seen}
            seen.update(layer)
            moves += 1
        nearest = min(met, key=lambda after: (self._chart[after], self.burden(layer[after])))
        return Plan(layer[nearest], moves + self._chart[nearest])

    def promising(self, army: int, effort: float) -> int:
        """The army after the first move of the best of a few plans. That move lightens the burden, so hints end."""
        following, width = self.following(army), int(effort / HORIZON / self._size) + 1
        beam = {after: after for after in following if self.burden(after) < self.burden(army)}
        beam = beam or {after: after for after in following}
        for _ in range(HORIZON - 1):
            if self._goal in beam:
                break
            kept = nsmallest(width, beam, key=self.burden)
            beam = {after: beam[old] for old in reversed(kept) for after in self.following(old)}
        return beam[min(beam, key=self.burden)]


course_of = cache(Course)
