"""Kinds of question: functions that make a fresh question each time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, Literal, Protocol

from jeux.engine.question import Question

PATIENCE = 400  # positions tried under the table's options, before falling back on the default ones


class Sampler(Protocol):
    def positions(self, rng: Random) -> Iterator[Any]: ...
    def histories(self, rng: Random) -> Iterator[Any]: ...


@dataclass(frozen=True)
class Kind:
    level: str
    make: Callable[..., Any]
    about: Literal["positions", "histories", "nothing"]
    fixed: bool = False  # its answer is the same every time
    personal: bool = True
    alias: str = ""

    @property
    def name(self) -> str:
        return self.alias or self.make.__name__

    def named(self, name: str) -> Kind:
        """For one of several kinds that a single function makes."""
        return replace(self, alias=name)

    def ask(self, game: Sampler, rng: Random, own: Iterable[Any] = ()) -> Question:
        """A question on the first of the pupil's `own` positions or histories that fits, else on a made-up one."""
        if self.about == "nothing":
            return self._signed(self.make(rng))
        default = type(game)()
        sources = [
            (game, own if self.personal else (), True),
            (game, islice(getattr(game, self.about)(rng), PATIENCE), False),
            (default, getattr(default, self.about)(rng), False),
        ]
        return next(
            self._signed(question, is_own)
            for rules, positions, is_own in sources
            for s in positions
            if (question := self.make(rules, s, rng))
        )

    def _signed(self, question: Question, own: bool = False) -> Question:
        return replace(question, level=self.level, kind=self.name, own=own)


def about_position(
    level: str, *, own: bool = True, fixed: bool = False
) -> Callable[[Callable[[Any, Any, Random], Question | None]], Kind]:
    """Declare `make(game, position, rng)`, which gives None for a position that does not suit it.

    With `own=False` it needs the game but not the pupil's match, and is never presented as being about it.
    """
    return lambda make: Kind(level, make, "positions", fixed, own)


def about_history(level: str) -> Callable[[Callable[[Any, Any, Random], Question | None]], Kind]:
    """Declare `make(game, moves, rng)`, for a game whose picture depends on how the position was reached."""
    return lambda make: Kind(level, make, "histories")


def standalone(level: str, *, fixed: bool = False) -> Callable[[Callable[[Random], Question]], Kind]:
    """Declare `make(rng)`, which sets up its own board."""
    return lambda make: Kind(level, make, "nothing", fixed=fixed)
