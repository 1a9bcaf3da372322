"""Endings that a pupil is asked to see through."""

from collections.abc import Container

from jeux.engine.game import GameLike, Move, S
from jeux.engine.verdicts import story
from jeux.search.exact import solver


def sure_wins(game: GameLike[S], s: S, turns: Container[int]) -> list[Move]:
    """The winning moves, the best first, if the win takes that many `turns` and half the moves or more miss it."""
    if game.is_over(s) or (value := solver(game).value(s)).winner != s.turn or value.turns not in turns:
        return []
    signs, best = solver(game).signs(s), solver(game).best(s)[0]
    wins = [best, *(move for move, sign in signs.items() if sign > 0 and move != best)]
    return wins if 2 * len(wins) <= len(signs) else []


def best_play(game: GameLike[S], s: S) -> str:
    """How the first of the `sure_wins` goes on."""
    return f"Voici la suite contre la meilleure défense. {story(game, s, solver(game).line(s))}"
