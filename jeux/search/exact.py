"""The result of a game under best play."""

from dataclasses import dataclass
from typing import Any

from jeux.engine.errors import JeuxError
from jeux.engine.game import Game, Puzzle


@dataclass(frozen=True)
class Solution:
    winners: tuple[int, ...]


def solve(game: Game[Any]) -> Solution:
    """Seat 0 wins a puzzle whose goal can be reached. A game beyond an exact search is refused."""
    if isinstance(game, Puzzle):
        return Solution((0,) if game.solvable(game.start()) else ())
    if game.secretive:
        raise JeuxError("Ce jeu ne peut pas être résolu exactement : les joueurs ne voient pas tout.")
    raise JeuxError("Ce jeu est trop grand pour être résolu exactement.")
