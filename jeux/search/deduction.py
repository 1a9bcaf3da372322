"""Finding a secret from the answers that it gives: keep the candidates that would have answered the same.

A game supplies `respond(secret, probe)`, the answer that a secret gives to a probe (a word, a letter, a card…).
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

C = TypeVar("C")  # a candidate for the secret
P = TypeVar("P")  # a probe
A = TypeVar("A", bound=Hashable)  # an answer


class Clue(NamedTuple, Generic[P, A]):
    probe: P
    answer: A


def fitting(candidates: Iterable[C], clues: Iterable[Clue[P, A]], respond: Callable[[C, P], A]) -> list[C]:
    """The candidates that agree with every clue, in their own order."""
    kept = list(candidates)
    for probe, answer in clues:
        kept = [candidate for candidate in kept if respond(candidate, probe) == answer]
    return kept


def closest(candidates: Sequence[C], clues: Sequence[Clue[P, A]], respond: Callable[[C, P], A]) -> list[C]:
    """The candidates that contradict the fewest clues, for when the secret is none of them."""
    faults = [sum(respond(candidate, probe) != answer for probe, answer in clues) for candidate in candidates]
    fewest = min(faults, default=0)
    return [candidate for candidate, found in zip(candidates, faults, strict=True) if found == fewest]


def most_telling(probes: Iterable[P], candidates: Sequence[C], respond: Callable[[C, P], A]) -> P:
    """The first probe whose answer leaves the fewest candidates, on average."""

    def left(probe: P) -> int:
        groups = Counter(respond(candidate, probe) for candidate in candidates)
        return sum(size * size for size in groups.values())

    return min(probes, key=left)
