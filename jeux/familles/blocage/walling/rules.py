"""The turn and the ending, on any terrain.

A turn is two moves by one seat. The step always leaves a site for the wall: the one that it came by.
"""

from typing import Protocol

from jeux.engine.game import GameLike, Move
from jeux.familles.blocage.walling.terrain import Position, Terrain


class Walling(GameLike[Position], Protocol):
    @property
    def terrain(self) -> Terrain: ...


def moves(game: Walling, s: Position) -> list[Move]:
    return game.terrain.walls(s.vacant) if s.placing else game.terrain.steps(s)


def play(game: Walling, s: Position, move: Move) -> Position:
    return game.terrain.play(s, move)


def is_over(game: Walling, s: Position) -> bool:
    return not (s.placing or game.terrain.goals(s, s.pieces[s.turn]))


def exits_of(game: Walling, s: Position, seat: int) -> int:
    return game.terrain.exits(s.pieces[seat], s.gaps) & s.vacant
