"""The turn and the ending, on any terrain."""

from abc import abstractmethod

from jeux.engine.game import RESERVE, Move, without_handle
from jeux.engine.sides import SIDES, Side
from jeux.familles.blocage.walling.terrain import Position, Terrain
from jeux.search.duel import Duel


class Walling(Duel[Position]):
    """A turn is two moves by one seat. The step always leaves a site for the wall: the one that it came by."""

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

    def exits_of(self, s: Position, seat: int) -> int:
        return self.terrain.exits(s.pieces[seat], s.gaps) & s.vacant
