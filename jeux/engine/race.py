"""Games in which everybody reacts at once to a signal."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from jeux.engine.game import Budget, G, Hint, Move, S

STILL = "-"  # the pick of a seat that did not react
FASTEST = 150  # milliseconds; anything quicker was a guess
USUAL_REFLEX = 450  # milliseconds, for a pupil who has not been measured
PRACTICE = 5  # signals by which the table measures a pupil before she races the computer


@dataclass(frozen=True, kw_only=True)
class Race(Generic[G, S]):
    """The computer of such a game. While it `is_racing`, the scene has a Signal, and one move holds every seat's
    reaction time in seat order."""

    is_racing: Callable[[G, S], bool]
    reply: Callable[[G, S, int, Random, Budget], Move]
    # Its pick at a level, pitched against a pupil with this median time.
    reaction: Callable[[G, S, int, Random, int], str]
    # A race like this one, for practice, and whether it calls for a reaction or is a trap.
    rehearsal: Callable[[G, S, Random], tuple[S, bool]]

    has_levels, usual_level = True, 0

    def hints(self, game: G, s: S, rng: Random, budget: Budget) -> Sequence[Hint]:
        return ()  # there is nothing to decide

    def solved(self, game: G) -> None:
        return None


def reaction_times(move: Move) -> list[int | None] | None:
    """Milliseconds after the signal, negative before it and None for no reaction; None if the move is no such thing."""
    if not all(re.fullmatch(r"-|-?[0-9]{1,5}", pick) for pick in move):
        return None
    return [None if pick == STILL else int(pick) for pick in move]
