"""Sowing round one side's own pits, which are counted from 0. The other side plays no part in it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

MOST_SOWINGS = 200  # a relay that stops needs at most 192

Pits = tuple[int, ...]


class Sowing(NamedTuple):
    """One handful."""

    start: int
    handful: int
    end: int
    pits: Pits  # once it is sown


class Relay(NamedTuple):
    """A whole turn."""

    pits: Pits  # once it is over
    ends: tuple[int, ...]  # where the last pawn of each handful fell


def sowings(layout: Pits, start: int) -> Iterator[Sowing]:
    """Handful after handful, until a last pawn falls in an empty pit. That may never happen."""
    pits, size = list(layout), len(layout)
    while True:
        handful, pits[start] = pits[start], 0
        for step in range(start + 1, start + handful + 1):
            pits[step % size] += 1
        end = (start + handful) % size
        yield Sowing(start, handful, end, tuple(pits))
        if pits[end] == 1:
            return
        start = end


@lru_cache(maxsize=2048)
def relays(pits: Pits) -> Mapping[int, Relay]:
    """The turns that come to a stop, by the pit that they start from."""
    turns = {start: list(islice(sowings(pits, start), MOST_SOWINGS + 1)) for start, held in enumerate(pits) if held}
    return {
        start: Relay(turn[-1].pits, tuple(sowing.end for sowing in turn))
        for start, turn in turns.items()
        if len(turn) <= MOST_SOWINGS
    }
