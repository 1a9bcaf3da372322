"""Whether a setting leaves a game as it is: a longer ladder, say, whose top no pawn can reach."""

from typing import Any

from jeux.game import Game
from jeux.search.exact import Solvable

COMPARED = 4000  # moves


def are_one_game(usual: Game[Any], variant: Game[Any]) -> bool:
    """Whether, move for move, both are proved to offer the same choices with the same results. Names may differ."""
    if not isinstance(usual.computer, Solvable) or _turns(usual) != _turns(variant):
        return usual == variant
    waiting = [(usual.start(), variant.start())]
    seen, budget = set(waiting), COMPARED
    while waiting:
        s, twin = waiting.pop()
        moves, twin_moves = usual.moves(s), variant.moves(twin)
        if (budget := budget - len(moves)) < 0 or (s.turn, len(moves)) != (twin.turn, len(twin_moves)):
            return usual == variant
        if not moves and usual.outcome(s).winners != variant.outcome(twin).winners:
            return False
        following = [(usual.play(s, a), variant.play(twin, b)) for a, b in zip(moves, twin_moves, strict=True)]
        waiting += [pair for pair in following if pair not in seen]
        seen.update(following)
    return True


def _turns(game: Game[Any]) -> int | None:
    return game.limit.turns if game.limit else None
