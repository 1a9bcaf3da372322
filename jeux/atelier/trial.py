"""Matches that the computer plays against itself, a slice of time at a go, and what the solver can add."""

import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from jeux.engine.game import Game
from jeux.match import SEEDS, Match
from jeux.search.exact import Solvable, solve
from jeux.search.graph import OutOfReachError
from jeux.search.puzzle import Puzzle
from jeux.search.trials import AT_RANDOM

MATCHES = 100
LONGEST = 1000  # moves, after which a match is given up
THINKING = 0.02  # seconds a move
PROVING = 1.5  # seconds, for a game that has no table


class Result(NamedTuple):
    winners: tuple[int, ...]
    moves: int
    is_cut_short: bool  # by the game's count, or by LONGEST


class Trial:
    def __init__(self, game: Game[Any], level: int, rng: Random) -> None:
        self.game, self.results = game, list[Result]()
        self._moves = self._played(level, rng)

    @property
    def is_done(self) -> bool:
        return len(self.results) == MATCHES

    def advance(self, seconds: float, matches: int = MATCHES) -> None:
        """Play on for that long, but not past that many matches in all."""
        deadline = time.monotonic() + seconds
        while len(self.results) < min(matches, MATCHES) and time.monotonic() < deadline:
            next(self._moves)

    def _played(self, level: int, rng: Random) -> Iterator[None]:
        """Pauses after every move, since one match can take seconds."""
        game = self.game
        while True:
            match, moves = Match(game, rng.randrange(SEEDS)), 0
            while not match.is_over and moves < LONGEST:
                match.play(
                    rng.choice(game.moves(match.state)) if level == AT_RANDOM else match.suggest(level, THINKING)
                )
                moves += 1
                yield
            outcome = match.outcome
            self.results.append(Result(outcome.winners if outcome else (), moves, not game.is_over(match.state)))
            yield


def is_solvable(game: Game[Any]) -> bool:
    """Whether there is such a thing as its result under best play."""
    return (
        game.studied and game.seats == 2 if isinstance(game, Solvable) else isinstance(game, Puzzle) and game.seats == 1
    )


def proved(game: Game[Any]) -> tuple[int, ...] | None:
    """The winners with best play, or None if it would take more than a few seconds to find out."""
    with suppress(OutOfReachError):
        return game.proof(PROVING) if isinstance(game, Solvable) else solve(game).winners
    return None
