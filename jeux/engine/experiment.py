"""« Et si on jouait 1 000 fois ? »: one trial, repeated, whose results pile up in bars."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import NamedTuple

MOST_BARS = 11  # as many as fit an upright tablet

Chances = Callable[[], Sequence[Fraction | float]]  # of each bar; only worked out once the pupil has seen a run


@dataclass(frozen=True)
class Experiment:
    title: str  # short, for its button
    question: str  # what is repeated, then what to predict; it is answered by choosing the tallest bar
    bars: tuple[str, ...]
    trial: Callable[[Random], int]  # gives a bar's index; the page waits for it, so it takes milliseconds
    _: KW_ONLY
    axis: str  # what the bars' labels are
    moral: str  # said after the longest run; it must hold under these options, whatever the run gave
    unit: str = "partie"
    exact: Chances | None = None


class Classes(NamedTuple):
    """Whole numbers gathered into bars. Each of the `starts` opens a bar, after the one for all that is smaller."""

    starts: Sequence[int]

    @property
    def labels(self) -> tuple[str, ...]:
        inner = (f"{low} à {high - 1}" if high - low > 1 else str(low) for low, high in pairwise(self.starts))
        return f"{self.starts[0] - 1} ou moins", *inner, f"{self.starts[-1]} ou plus"

    def of(self, value: int) -> int:
        return bisect_right(self.starts, value)
