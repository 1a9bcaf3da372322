"""The turn, the ending and the computer's play, on any terrain."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from jeux.engine.game import RESERVE, Budget, Move, other, without_handle
from jeux.engine.sides import SIDES, Side
from jeux.familles.blocage.walling.endings import Ending, Endings
from jeux.familles.blocage.walling.terrain import Position, Terrain
from jeux.geometry.bits import lowest
from jeux.search.duel import Duel

CRAMPED = 3  # with no more exits than this, a side may also be cut off one step further on
GLANCED_AT = 2  # moves, of which level 1 plays the better


class Walling(Duel[Position]):
    """A turn is two moves by one seat. The step always leaves a site for the wall: the one that it came by."""

    weights: ClassVar[tuple[int, ...]]  # of an exit 0, 1, 2… steps away from a side's pieces
    largest_ending: ClassVar[int]  # see `Endings.extent`
    largest_proof: ClassVar[int]

    @property
    @abstractmethod
    def terrain(self) -> Terrain: ...

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    def moves(self, s: Position) -> list[Move]:
        return self.terrain.walls(s.vacant) if s.placing else self.terrain.steps(s)

    def play(self, s: Position, move: Move) -> Position:
        return self.terrain.play(s, move)

    def is_over(self, s: Position) -> bool:
        return not (s.placing or self.terrain.goals(s, s.pieces[s.turn]))

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return picks == (RESERVE,) if s.placing else super().awaits_more(s, picks)

    def tidy(self, s: Position, picks: Move) -> Move:
        return without_handle(picks, RESERVE) if s.placing else picks

    # The solver

    @cached_property
    def _endings(self) -> Endings:
        return Endings(self.terrain)

    def simplified(self, s: Position) -> tuple[Endings, Ending]:
        return self._endings, self._endings.reduced(s)

    def is_ending(self, s: Position) -> bool:
        return self._endings.extent(self._endings.reduced(s)) <= self.largest_ending

    def is_provable(self, s: Position) -> bool:
        cornered = self.exits_of(s, other(s.turn)).bit_count() <= 1
        return cornered or self._endings.extent(self._endings.reduced(s)) <= self.largest_proof

    # The search

    def evaluate(self, s: Position) -> float:
        """Both sides spread step by step, neither entering what the other reached first, and count their exits."""
        spread, exits = self.terrain.spread, self.terrain.exits
        (red, black), gaps, vacant, lead = s.pieces, s.gaps, s.vacant, 0
        for distance, weight in enumerate(self.weights):
            if distance:
                red, black = red | spread(red, gaps) & ~black, black | spread(black, gaps) & ~red
            lead += weight * ((exits(red, gaps) & vacant).bit_count() - (exits(black, gaps) & vacant).bit_count())
        return lead

    def candidates(self, s: Position, depth: int) -> Sequence[Move]:
        """Only walls that hamper the other side, or any one wall if it has no exit left."""
        if not s.placing:
            return self.terrain.steps(s)
        sites = self.exits_of(s, other(s.turn))
        if depth > 1 and sites.bit_count() <= CRAMPED:
            sites = self._surroundings(s, other(s.turn))
        return self.terrain.walls(sites or lowest(s.vacant))

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return self._offhand(s, rng) if level == 1 else super().search(s, level, rng, budget)

    def _offhand(self, s: Position, rng: Random) -> Move:
        """A beginner's move. It builds somewhere near the other side and sees a winning wall, but never a threat."""
        moves = self.candidates(s, 1)
        if s.placing:
            if winning := [move for move in moves if self.is_over(self.play(s, move))]:
                return rng.choice(winning)
            moves = self.terrain.walls(self._surroundings(s, other(s.turn)) & ~self.exits_of(s, s.turn)) or moves
        better = min if s.turn else max
        return better(rng.choices(moves, k=GLANCED_AT), key=lambda move: self.evaluate(self.play(s, move)))

    def exits_of(self, s: Position, seat: int) -> int:
        return self.terrain.exits(s.pieces[seat], s.gaps) & s.vacant

    def _surroundings(self, s: Position, seat: int) -> int:
        """The sites that a side's next two steps could use."""
        return self.terrain.exits(self.terrain.spread(s.pieces[seat], s.gaps), s.gaps) & s.vacant
