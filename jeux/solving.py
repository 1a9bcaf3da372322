"""Who wins a game with best play."""

from dataclasses import dataclass
from typing import Any

from jeux.authoring import opponent
from jeux.catalogue import is_catalogued
from jeux.engine.errors import JeuxError
from jeux.game import Game, require_game
from jeux.search.exact import Solvable
from jeux.search.proof import Prover


@dataclass(frozen=True)
class Solution:
    winners: tuple[int, ...]


def solve(game: Game[Any]) -> Solution:
    """The winners with best play; seat 0 for a puzzle that can be solved. A game out of reach is refused."""
    require_game(game)
    if not is_catalogued(game):
        opponent.forget()
    if (winners := game.computer.solved(game)) is not None:
        return Solution(winners)
    if game.secretive:
        raise JeuxError("Ce jeu ne peut pas être résolu exactement : les joueurs ne voient pas tout.")
    winner = Prover(game, Solvable.speed).winner(game.start())
    return Solution(() if winner is None else (winner,))
