"""Maths questions, each marked from an exact answer."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from html import escape
from typing import Any

from jeux.engine.errors import UnreadableError
from jeux.engine.french import count, number, price, typeset
from jeux.engine.numbers import read_decimal, read_price, read_whole
from jeux.engine.scene import Point, Scene, Shape, picked_point, point_pick

YEARS = CE1, CE2, CM1, CM2, SIXIEME = "CE1", "CE2", "CM1", "CM2", "6e"
FURTHER = "Pour aller plus loin"  # the level of what no year up to the 6e teaches
LEVELS = (*YEARS, FURTHER)
NUDGE = "Relis la question, et regarde bien le dessin."


@dataclass(frozen=True)
class Question(ABC):
    text: str
    _: KW_ONLY
    nudge: str = NUDGE  # said after a first wrong answer
    slips: Mapping[Any, str] = field(default_factory=dict, hash=False)  # frequent wrong answers, each with its nudge
    explanation: str
    picture: Scene
    on_paper: str = ""  # the text for a worksheet, where turning « Touche » into « Entoure » is not enough
    # Filled in by the question's Kind:
    level: str = ""
    objective: str = ""
    kind: str = ""
    own: bool = False  # whether it is about the pupil's own match

    def __post_init__(self) -> None:
        for name in ("text", "nudge", "explanation", "on_paper"):
            object.__setattr__(self, name, typeset(getattr(self, name)))

    def _repr_html_(self) -> str:
        answer = self.answer if isinstance(self.answer, tuple) else (self.answer,)
        solution = typeset(
            f"Réponse : {(' sur ' if isinstance(self, FractionQuestion) else ', ').join(map(str, answer))}"
        )
        return (
            f'<div lang="fr"><p><b>{escape(self.level)}</b> {escape(self.text)}</p>{self.picture._repr_html_()}'
            "<details><summary>Voir la réponse</summary>"
            f"<p>{escape(solution)}. {escape(self.explanation)}</p></details></div>"
        )

    @property
    @abstractmethod
    def answer(self) -> Any:
        """The right answer that the explanation describes."""

    @property
    def tries(self) -> int:
        """Two, unless the second could not fail."""
        return 2

    @abstractmethod
    def read(self, entry: object) -> Hashable:
        """What `entry` amounts to. Raises UnreadableError if it is no answer at all."""

    def mark(self, entry: object) -> bool:
        """Whether `entry` is right. Raises UnreadableError as `read` does."""
        return self.read(entry) == self.read(self.answer)

    def nudge_for(self, entry: object) -> str:
        """For a wrong answer."""
        given = self.read(entry)
        for slip, nudge in self.slips.items():
            with suppress(UnreadableError):
                if self.read(slip) == given:
                    return typeset(nudge)
        return self.nudge

    def accepts(self, answer: object) -> bool:
        try:
            return self.mark(answer)
        except UnreadableError:
            return False


@dataclass(frozen=True, kw_only=True)
class NumberQuestion(Question):
    """Answered by a whole number."""

    value: int

    @property
    def answer(self) -> int:
        return self.value

    def read(self, entry: object) -> int:
        return read_whole(str(entry))


@dataclass(frozen=True, kw_only=True)
class DecimalQuestion(Question):
    """Answered by a number that may have a comma, or by a price in euros."""

    value: Fraction
    is_price: bool = False

    @property
    def answer(self) -> str:
        return price(self.value) if self.is_price else number(self.value)

    def read(self, entry: object) -> Fraction:
        return entry if isinstance(entry, Fraction) else (read_price if self.is_price else read_decimal)(str(entry))


@dataclass(frozen=True, kw_only=True)
class FractionQuestion(Question):
    """Answered by two numbers, « a sur b ». Any equal fraction is right."""

    part: int
    whole: int

    @property
    def answer(self) -> tuple[int, int]:
        return self.part, self.whole

    def read(self, entry: object) -> Fraction | None:
        if isinstance(entry, Fraction):
            return entry
        terms = entry.split("/") if isinstance(entry, str) else entry
        if not isinstance(terms, list | tuple) or len(terms) != 2 or "" in terms:
            raise UnreadableError("Écris les deux nombres de la fraction.")
        part, whole = (read_whole(str(term)) for term in terms)
        return Fraction(part, whole) if whole else None


@dataclass(frozen=True, kw_only=True)
class PickQuestion(Question):
    """Answered by touching targets of the picture or, if there are `choices`, buttons."""

    right: Sequence[Collection[str]]  # every selection that is right; the explanation is about the first
    needs: int | None = None  # how many to pick, when the text says so
    ordered: bool = False  # whether the text says what to pick first: a pawn, then where it goes
    choices: tuple[str, ...] = ()
    stamp: Shape | None = None  # drawn on each picked target, instead of a ring

    @property
    def answer(self) -> str | tuple[str, ...]:
        first = self._selection(self.right[0])
        return first[0] if self.needs == 1 else first

    @property
    def solutions(self) -> set[tuple[str, ...]]:
        return {self._selection(picks) for picks in self.right}

    @property
    def tries(self) -> int:
        offered, ways = len(set(self.offered)), math.perm if self.ordered else math.comb
        entries = sum(ways(offered, size) for size in ([self.needs] if self.needs else range(1, offered + 1)))
        return 2 if entries - len(self.solutions) > 1 else 1

    @property
    def offered(self) -> tuple[str, ...]:
        return self.choices or tuple(target.name for target in self.picture.targets)

    def mark(self, entry: object) -> bool:
        return self.read(entry) in self.solutions

    def read(self, entry: object) -> tuple[str, ...]:
        names = [entry] if isinstance(entry, str) else entry
        if not isinstance(names, Collection) or not names or any(name not in self.offered for name in names):
            raise UnreadableError("Choisis d'abord ta réponse.")
        picked = self._selection(names)
        if self.needs and len(picked) != self.needs:
            raise UnreadableError(f"Il faut faire {count(self.needs, 'choix')}, ni plus ni moins.")
        return picked

    def _selection(self, picks: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(picks if self.ordered else sorted(picks)))


@dataclass(frozen=True, kw_only=True)
class PointQuestion(Question):
    """Answered by touching a point of the picture's one target, a `field`."""

    example: Point
    fits: Callable[[Point], bool] = field(compare=False)

    @property
    def answer(self) -> str:
        return point_pick(*self.example)

    def mark(self, entry: object) -> bool:
        return self.fits(self.read(entry))

    def read(self, entry: object) -> Point:
        point = picked_point(entry) if isinstance(entry, str) else None
        if point is None:
            raise UnreadableError("Touche d'abord un point de l'image.")
        return point


def any_of(names: Iterable[str]) -> list[tuple[str]]:
    """The right selections when any one of `names` will do. The first is the one that is shown."""
    return [(name,) for name in names]
