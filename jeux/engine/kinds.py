"""Kinds of question: functions that make a fresh question each time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, Literal, Protocol, TypedDict, Unpack

from jeux.engine.errors import OptionError
from jeux.engine.french import listed
from jeux.engine.objectives import objective_for
from jeux.engine.question import FURTHER, YEARS, Question

PATIENCE = 2000  # made-up positions that are tried, before concluding that these options give no question

Condition = Callable[[Any], bool]
Maker = Callable[[Any, Any, Random], Question | None]


class Sampler(Protocol):
    def positions(self, rng: Random) -> Iterator[Any]: ...
    def histories(self, rng: Random) -> Iterator[Any]: ...


def always(game: object) -> bool:
    return True


def require_taught(level: str, name: str) -> None:
    if level not in (*YEARS, FURTHER):
        raise OptionError(f'Une question dit sa classe, comme @about_position("CE1") : {listed(YEARS, "ou")}.')
    objective = objective_for(name)
    if level != FURTHER and not objective.is_taught_by(level):
        raise OptionError(f"« {objective.label} » ne s'apprend pas avant la classe de {objective.years[0]}.")


@dataclass(frozen=True)
class Kind:
    level: str
    objective: str
    make: Callable[..., Question | None]
    about: Literal["positions", "histories", "rules", "nothing"]
    when: Condition = always
    fixed: bool = False  # its answer is the same every time
    personal: bool = True
    slate: bool = False  # a class that has never played the game understands it, and can answer on a slate
    debate: str = ""  # if it is worth a class's debate, as much of the rule as that takes
    alias: str = ""

    def __post_init__(self) -> None:
        require_taught(self.level, self.objective)

    @property
    def name(self) -> str:
        return self.alias or self.make.__name__

    def named(self, name: str) -> Kind:
        """For one of several kinds that a single function makes."""
        return replace(self, alias=name)

    def again(self, name: str, level: str, objective: str, when: Condition) -> Kind:
        """The same function under other options, whose numbers make it another year's work."""
        return replace(self, alias=name, level=level, objective=objective, when=when)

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
                return replace(question, level=self.level, objective=self.objective, kind=self.name, own=is_own)
        return None

    def _attempts(self, game: Sampler, rng: Random, own: Iterable[Any]) -> Iterator[tuple[Question | None, bool]]:
        if self.about == "nothing":
            yield self.make(rng), False
        elif self.about == "rules":
            yield from ((self.make(game, rng), False) for _ in range(PATIENCE))
        else:
            yield from ((self.make(game, s, rng), True) for s in (own if self.personal else ()))
            yield from ((self.make(game, s, rng), False) for s in islice(getattr(game, self.about)(rng), PATIENCE))


class Traits(TypedDict, total=False):
    when: Condition  # the options that it is for
    fixed: bool
    slate: bool
    debate: str


def about_position(
    level: str, objective: str = "justifier", *, own: bool = True, **traits: Unpack[Traits]
) -> Callable[[Maker], Kind]:
    """Declare `make(game, position, rng)`, which gives None for a position that does not suit it.

    With `own=False` it is never asked about the pupil's match.
    """
    require_taught(level, objective)  # at once, in case the decorator was left bare
    return lambda make: Kind(level, objective, make, "positions", personal=own, **traits)


def about_history(level: str, objective: str, **traits: Unpack[Traits]) -> Callable[[Maker], Kind]:
    """Declare `make(game, moves, rng)`, for a game whose picture depends on how the position was reached."""
    return lambda make: Kind(level, objective, make, "histories", **traits)


def about_rules(
    level: str, objective: str, **traits: Unpack[Traits]
) -> Callable[[Callable[[Any, Random], Question | None]], Kind]:
    """Declare `make(game, rng)`, which follows the options but needs no position. It gives None to draw again."""
    return lambda make: Kind(level, objective, make, "rules", **traits)


def standalone(level: str, objective: str, **traits: Unpack[Traits]) -> Callable[[Callable[[Random], Question]], Kind]:
    """Declare `make(rng)`, which sets up its own board. `when` keeps it from tables that it would contradict."""
    return lambda make: Kind(level, objective, make, "nothing", **traits)
