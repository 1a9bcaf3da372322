"""Matches that the computer plays against itself, a move at a go, and what the solver can add."""

from contextlib import suppress
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from jeux.catalogue import CATALOGUE
from jeux.engine.game import CHANCE
from jeux.game import Game
from jeux.match import SEEDS, Match
from jeux.search.exact import Solvable, is_studied
from jeux.search.graph import OutOfReachError
from jeux.search.puzzle import Puzzle
from jeux.search.trials import AT_RANDOM
from jeux.solving import solve

LONGEST = 1000  # moves, after which a match is given up
THINKING = 0.02  # seconds a move
PROVING = 1.5  # seconds, for a game that has no table

_GUESSING = {entry.module for entry in CATALOGUE if entry.family == "devinettes"}


class Result(NamedTuple):
    winners: tuple[int, ...]
    turns: int  # the « coups » that a child would count
    is_cut_short: bool  # by the game's count, or by LONGEST


class Trial:
    """Two trials with equal dice get the same deals, so that only their rules set them apart."""

    def __init__(self, game: Game[Any], level: int, rng: Random) -> None:
        self.game, self.results = game, list[Result]()
        self._level, self._rng = level, rng
        self._deal()

    def advance(self) -> None:
        """By one move only, since a match can take seconds."""
        game, match, level = self.game, self._match, self._level
        if match.is_over or self._moves == LONGEST:
            winners = outcome.winners if (outcome := match.outcome) else ()
            self.results.append(Result(winners, turns_of(match), not game.is_over(match.state)))
            self._deal()
        else:
            at_random = level == AT_RANDOM
            match.play(self._dice.choice(game.moves(match.state)) if at_random else match.suggest(level, THINKING))
            self._moves += 1

    def _deal(self) -> None:
        self._match, self._moves = Match(self.game, self._rng.randrange(SEEDS)), 0
        self._dice = Random(self._match.seed)


def turns_of(match: Match[Any]) -> int:
    """All that a player does before the hand passes is one turn. Where she plays or guesses on her own, each try is
    one, and what she makes of a roll belongs to that roll."""
    seats = [step.before.turn for step in match.steps]
    if match.game.seats > 1 and type(match.game).__module__ not in _GUESSING:
        return len(list(groupby(seat for seat in seats if seat != CHANCE)))
    padded = [None, None, *seats, None]
    return sum(
        seat != CHANCE and not (earlier == seat and last == CHANCE != following)
        for earlier, last, seat, following in zip(padded, padded[1:], seats, padded[3:], strict=False)
    )


def is_solvable(game: Game[Any]) -> bool:
    """Whether there is such a thing as its result under best play."""
    return is_studied(game) or isinstance(game.computer, Puzzle)


def proved(game: Game[Any]) -> tuple[int, ...] | None:
    """The winners with best play, or None if it would take more than a few seconds to find out."""
    with suppress(OutOfReachError):
        return game.computer.solved(game, PROVING) if isinstance(game.computer, Solvable) else solve(game).winners
    return None
