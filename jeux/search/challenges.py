"""Wins in exactly so many turns, each given as the moves of a real match, so that it can be drawn and replayed.

A length is only offered once a specimen of it is in hand. A search that finds nothing in time falls back on one.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from random import Random
from typing import Any

from jeux.engine.game import GameLike, Move
from jeux.search.exact import is_tabled
from jeux.search.hunt import Find, Hunt
from jeux.search.keeper import keeper

LENGTHS = (1, 2, 3)  # the winner's own turns
COMPARED = 6  # positions, among which those with few right moves are the likeliest to be kept
MOVES_TRIED = 1500  # while a tap waits
AFTER_A_FIND = 200  # moves
STOCKING = 60_000  # moves tried ahead of time

Specimens = Mapping[int, Sequence[tuple[Move, ...]]]  # by length


def lengths_in(game: GameLike[Any]) -> tuple[int, ...]:
    return tuple(sorted(_specimens(game)))


def challenge(game: GameLike[Any], turns: int, rng: Random) -> tuple[Move, ...] | None:
    """The moves that lead to one, if any is found."""
    hunt, found = Hunt(game, rng, {turns}, MOVES_TRIED), list[Find]()
    for find in hunt.finds():
        found.append(find)
        hunt.budget = min(hunt.budget, AFTER_A_FIND) if len(found) < COMPARED else 0
    if found:
        return rng.choices(found, [1 / find.ease for find in found])[0].past
    specimens = _specimens(game).get(turns)
    return rng.choice(specimens) if specimens else None


def stock(game: GameLike[Any]) -> None:
    """Keep specimens in a file: on a large board, the longer ones are too rare to be found while a tap waits."""
    keeper().note(game, partial(_gathered, game, COMPARED, STOCKING))


def _specimens(game: GameLike[Any]) -> Specimens:
    if is_tabled(game) or (stocked := keeper().noted(game)) is None:
        return _gathered(game, 1, MOVES_TRIED)
    return {int(turns): [tuple(map(tuple, past)) for past in pasts] for turns, pasts in stocked.items()}


@lru_cache(maxsize=16)
def _gathered(game: GameLike[Any], each: int, moves: int) -> Specimens:
    """Up to so many of each length, the same on every machine."""
    hunt, found = Hunt(game, Random(0), LENGTHS, moves), defaultdict(list)
    for find in hunt.finds():
        found[find.turns].append(find.past)
        hunt.lengths = [turns for turns in LENGTHS if len(found.get(turns, ())) < each]
    return dict(found)


forget = _gathered.cache_clear
