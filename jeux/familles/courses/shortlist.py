"""In a race, a search that may choose any move finds reasons to wait. This one is given only those that get on."""

from collections.abc import Sequence
from random import Random
from types import SimpleNamespace
from typing import cast

from jeux.engine.game import Budget, Game, Move, S
from jeux.search.alphabeta import AlphaBeta
from jeux.search.duel import Duel


def best_of(shortlist: Sequence[Move], game: Duel[S], s: S, level: int, rng: Random, budget: Budget) -> Move:
    if len(shortlist) == 1:
        return shortlist[0]
    narrowed = SimpleNamespace(
        moves=lambda s: shortlist, play=game.play, is_over=game.is_over, outcome=game.outcome, limit=game.limit
    )
    search = AlphaBeta(cast(Game[S], narrowed), game.evaluate, game.candidates)
    return search.choose(s, rng, int(budget.seconds * game.speed), budget.left, rng.choice(game.foresight[level])).move
