"""Games in which everybody reacts at once to a signal."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from jeux.engine.game import Budget, Game, Hint, Move, S

STILL = "-"  # the pick of a seat that did not react
FASTEST = 150  # milliseconds; anything quicker was a guess
USUAL_REFLEX = 450  # milliseconds, for a pupil who has not been measured
PRACTICE = 5  # signals by which the table measures a pupil before she races the computer


class Race(Game[S]):
    """While `is_racing`, the scene has a Signal, and one move holds every seat's reaction time in seat order."""

    @abstractmethod
    def is_racing(self, s: S) -> bool: ...

    @abstractmethod
    def reaction(self, s: S, level: int, rng: Random, reflex: int) -> str:
        """The computer's pick, pitched against a pupil whose median time is `reflex`."""

    @abstractmethod
    def rehearsal(self, s: S, rng: Random) -> tuple[S, bool]:
        """A race like this one, for practice, and whether it calls for a reaction or is a trap."""

    def hints(self, s: S, rng: Random, budget: Budget) -> Sequence[Hint]:
        return ()  # there is nothing to decide


def reaction_times(move: Move) -> list[int | None] | None:
    """Milliseconds after the signal, negative before it and None for no reaction; None if the move is no such thing."""
    if not all(re.fullmatch(r"-|-?[0-9]{1,5}", pick) for pick in move):
        return None
    return [None if pick == STILL else int(pick) for pick in move]
