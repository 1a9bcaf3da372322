"""Kinds of question: functions that make a fresh question each time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, Literal, Protocol

from jeux.engine.errors import OptionError
from jeux.engine.french import listed
from jeux.engine.question import YEARS, Question

PATIENCE = 2000  # made-up positions that are tried, before concluding that these options give no question

Condition = Callable[[Any], bool]
Maker = Callable[[Any, Any, Random], Question | None]


class Sampler(Protocol):
    def positions(self, rng: Random) -> Iterator[Any]: ...
    def histories(self, rng: Random) -> Iterator[Any]: ...


def always(game: object) -> bool:
    return True


@dataclass(frozen=True)
class Kind:
    level: str
    make: Callable[..., Question | None]
    about: Literal["positions", "histories", "rules", "nothing"]
    when: Condition = always
    fixed: bool = False  # its answer is the same every time
    personal: bool = True
    alias: str = ""

    @property
    def name(self) -> str:
        return self.alias or self.make.__name__

    def named(self, name: str) -> Kind:
        """For one of several kinds that a single function makes."""
        return replace(self, alias=name)

    def suits(self, game: Sampler) -> bool:
        """Whether it makes sense under this game's options. It may still find no position to ask about."""
        return self.when(game)

    def ask(self, game: Sampler, rng: Random, own: Iterable[Any] = ()) -> Question | None:
        """A question under this game's options, or none.

        It is about the first of the pupil's `own` positions or histories that fits, else about a made-up one.
        """
        if not self.suits(game):
            return None
        for question, is_own in self._attempts(game, rng, own):
            if question:
                return replace(question, level=self.level, kind=self.name, own=is_own)
        return None

    def _attempts(self, game: Sampler, rng: Random, own: Iterable[Any]) -> Iterator[tuple[Question | None, bool]]:
        if self.about == "nothing":
            yield self.make(rng), False
        elif self.about == "rules":
            yield from ((self.make(game, rng), False) for _ in range(PATIENCE))
        else:
            yield from ((self.make(game, s, rng), True) for s in (own if self.personal else ()))
            yield from ((self.make(game, s, rng), False) for s in islice(getattr(game, self.about)(rng), PATIENCE))


def about_position(
    level: str, *, when: Condition = always, own: bool = True, fixed: bool = False
) -> Callable[[Maker], Kind]:
    """Declare `make(game, position, rng)`, which gives None for a position that does not suit it.

    With `own=False` it is never asked about the pupil's match. `when(game)` says which options it is for.
    """
    if level not in YEARS:
        raise OptionError(f'Une question dit sa classe, comme @about_position("CE1") : {listed(YEARS, "ou")}.')
    return lambda make: Kind(level, make, "positions", when, fixed, own)


def about_history(level: str, *, when: Condition = always) -> Callable[[Maker], Kind]:
    """Declare `make(game, moves, rng)`, for a game whose picture depends on how the position was reached."""
    return lambda make: Kind(level, make, "histories", when)


def about_rules(
    level: str, *, when: Condition = always, fixed: bool = False
) -> Callable[[Callable[[Any, Random], Question | None]], Kind]:
    """Declare `make(game, rng)`, which follows the options but needs no position. It gives None to draw again."""
    return lambda make: Kind(level, make, "rules", when, fixed)


def standalone(
    level: str, *, when: Condition = always, fixed: bool = False
) -> Callable[[Callable[[Random], Question]], Kind]:
    """Declare `make(rng)`, which sets up its own board. `when(game)` keeps it from tables that it would contradict."""
    return lambda make: Kind(level, make, "nothing", when, fixed)
