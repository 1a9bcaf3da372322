"""Positions that are won in exactly so many turns, reached by a real match so that they can be drawn and replayed."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from jeux.engine.game import Move, S
from jeux.search.exact import Solvable, solver

LENGTHS = (1, 2, 3)  # the winner's own turns
COMPARED = 4  # positions, of which the one with the fewest right moves is kept
MOVES_TRIED = 2000
AFTER_A_FIND = 200  # moves
AN_ENDING = 60  # the moves that its table is counted as
STEERING = 0.85  # how often a win that is still too long is played on well


def challenge(game: Solvable[S], turns: int, rng: Random) -> tuple[Move, ...] | None:
    """The moves that lead to one, if any is found."""
    found = islice(_candidates(game, turns, rng), COMPARED)
    return min(found, key=lambda candidate: candidate[0], default=(1, None))[1]


def _candidates(game: Solvable[S], turns: int, rng: Random) -> Iterator[tuple[float, tuple[Move, ...]]]:
    """Each comes with the share of its moves that win in time. A position that any move wins is no challenge."""
    table, budget, known = solver(game), MOVES_TRIED, False
    while budget > 0:
        s, left, past, mover = game.start(), game.limit.turns if game.limit else None, list[Move](), None
        while not game.is_over(s) and left != 0:
            known = (game.tabled or game.is_ending(s)) and table.knows(s)
            value = table.value(s, left) if known else None
            distance = value.winning_turns(s.turn) if value and value.winner is not None else 0
            if value and value.winner == s.turn != mover and distance == turns:
                following = [table.after(s, move, left) for move in game.moves(s)]
                right = [later.winner == s.turn and later.turns <= value.turns for later in following]
                if not all(right):
                    yield sum(right) / len(right), tuple(past)
                    budget = min(budget, AFTER_A_FIND)
                    break
            steered = distance >= turns and rng.random() < STEERING
            past.append(move := rng.choice(table.best(s, left) if steered else game.preferred(list(game.moves(s)))))
            before, s = s, game.play(s, move)
            left, mover = game.left_after(left, before, move, s), before.turn
        budget -= len(past) + 1 + AN_ENDING * (known and not game.tabled)
