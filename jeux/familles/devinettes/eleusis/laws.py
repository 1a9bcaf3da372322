"""The laws that a row may follow. A row is a string of R and N, and its places count from 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count as count_from
from itertools import groupby, islice, product, repeat
from typing import NamedTuple

from jeux.engine.french import count
from jeux.engine.game import HIDDEN
from jeux.search.deduction import Clue, fitting

RED, BLACK = "R", "N"
NAMES = {RED: "rouge", BLACK: "noir"}
OPPOSITE = {RED: BLACK, BLACK: RED}
LONGEST_MOTIF = 6
HORIZON = 60  # two laws that agree this far are the same law
TELLING = 13  # and any two others differ within this many counters


@dataclass(frozen=True)
class Motif:
    """The same few counters, for ever."""

    counters: str

    def groups(self) -> Iterator[str]:
        return repeat(self.counters)

    def __str__(self) -> str:
        return f"{runs(self.counters)}, et on recommence"


class Blocks(NamedTuple):
    """The sizes of one colour's blocks."""

    first: int
    step: int

    def size(self, rank: int) -> int:
        return self.first + rank * self.step

    @property
    def sizes(self) -> tuple[int, ...]:
        """Enough of them to see how they go on."""
        return tuple(map(self.size, range(3)))


@dataclass(frozen=True)
class Growth:
    """Blocks of each colour in turn."""

    leader: str
    red: Blocks
    black: Blocks

    @property
    def grows(self) -> bool:
        return bool(self.red.step or self.black.step)

    def blocks(self, colour: str) -> Blocks:
        return self.red if colour == RED else self.black

    def groups(self) -> Iterator[str]:
        order = self.leader, OPPOSITE[self.leader]
        return (colour * self.blocks(colour).size(rank) for rank in count_from() for colour in order)

    def __str__(self) -> str:
        return f"{runs(''.join(islice(self.groups(), 6)))}, et ainsi de suite"


Law = Motif | Growth

UNKNOWN = Motif(HIDDEN)
BLOCKS = tuple(Blocks(first, step) for step in (0, 1) for first in (1, 2))


@cache
def beginning(law: Law, length: int = HORIZON) -> str:
    return "".join(islice(law.groups(), length))[:length]


def colour_at(law: Law, place: int) -> str:
    return beginning(law)[place]


def first_difference(row: str, other: str) -> int | None:
    """Among the places that both rows have."""
    return next((place for place, (one, two) in enumerate(zip(row, other, strict=False)) if one != two), None)


@cache
def allowed(max_motif: int, growing: bool) -> tuple[Law, ...]:
    """Each law once, in its shortest form, and the shortest laws first."""
    rows = ("".join(row) for length in range(2, max_motif + 1) for row in product(NAMES, repeat=length))
    motifs = [Motif(row) for row in rows if row not in (row + row)[1:-1]]  # such a row repeats a shorter one
    growths = [law for parts in product(NAMES, BLOCKS, BLOCKS) if growing and (law := Growth(*parts)).grows]
    return (*motifs, *growths)


def giving(row: str, laws: tuple[Law, ...]) -> list[Law]:
    """The laws that begin with this row."""
    return fitting(laws, (Clue(place, colour) for place, colour in enumerate(row)), colour_at)


@cache
def counters_needed(law: Law, laws: tuple[Law, ...]) -> int:
    """How long a row must be to leave this law alone among `laws`."""
    return next(length for length in range(TELLING + 1) if giving(beginning(law, length), laws) == [law])


def runs(row: str) -> str:
    """1 rouge, 2 noirs."""
    return ", ".join(count(len(list(run)), NAMES[colour]) for colour, run in groupby(row))


def one_by_one(row: str) -> str:
    """rouge, noir, noir."""
    return ", ".join(NAMES[colour] for colour in row)
