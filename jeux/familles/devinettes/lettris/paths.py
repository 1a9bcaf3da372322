"""Paths across a grid, and the words that they spell. A grid's letters are one string, in reading order."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from jeux.familles.devinettes import words
from jeux.geometry.grid import squares

Trail = tuple[str, ...]  # squares, each touching the one before

COLUMNS = 3
SQUARES = squares(COLUMNS)
BLANK = " "


@dataclass(frozen=True)
class Layout:
    rows: int
    reuse: bool = False  # whether a trail may come back to a square

    @cached_property
    def squares(self) -> tuple[str, ...]:
        return tuple(SQUARES)[: self.rows * COLUMNS]

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        return {one: tuple(other for other in self.squares if touch(one, other)) for one in self.squares}

    def steps(self, trail: Trail) -> Trail:
        """The squares that may come next."""
        if not trail:
            return self.squares
        return tuple(square for square in self.neighbours[trail[-1]] if self.reuse or square not in trail)

    def trails(self, length: int, start: Trail = ()) -> Iterator[Trail]:
        if len(start) == length:
            yield start
            return
        for square in self.steps(start):
            yield from self.trails(length, (*start, square))

    def trace(self, letters: str, word: str) -> Trail | None:
        """One way of spelling the word, if there is any."""
        trails: list[Trail] = [()]
        for letter in word:
            trails = [(*trail, to) for trail in trails for to in self.steps(trail) if read(letters, (to,)) == letter]
        return next(iter(trails), None)

    def laid(self, word: str, trail: Trail) -> str:
        """The letters of a grid that holds nothing but this word."""
        placed = dict(zip(trail, word, strict=False))
        return "".join(placed.get(square, BLANK) for square in self.squares)


class Lexicon:
    """The words that count towards the goal, and that the game may say: everyday ones and the teacher's."""

    def __init__(self, lengths: range, own: Collection[str], edition: int) -> None:
        lists = (everyday(length, edition) for everyday in (words.common, words.secret) for length in lengths)
        self.words = frozenset(own).union(*lists)
        self.beginnings = {word[:length] for word in self.words for length in range(1, len(word) + 1)}


_RANK = {square: rank for rank, square in enumerate(SQUARES)}


def touch(one: str, other: str) -> bool:
    """By a side or by a corner."""
    a, b = SQUARES[one], SQUARES[other]
    return max(abs(a.column - b.column), abs(a.row - b.row)) == 1


def read(letters: str, trail: Trail) -> str:
    return "".join(letters[_RANK[square]] for square in trail)


def shortest_first(word: str) -> tuple[int, str]:
    return len(word), word


@cache
def tours(rows: int) -> tuple[Trail, ...]:
    """The trails that go through every square once."""
    return tuple(Layout(rows).trails(rows * COLUMNS))


@lru_cache(maxsize=8)
def lexicon(lengths: range, own: tuple[str, ...], edition: int) -> Lexicon:
    return Lexicon(lengths, own, edition)


@lru_cache(maxsize=64)
def words_in(layout: Layout, letters: str, known: Lexicon) -> Mapping[str, Trail]:
    """Each known word that can be traced, with one of its trails, shortest first."""
    found: dict[str, Trail] = {}

    def explore(trail: Trail, begun: str) -> None:
        if begun in known.words:
            found.setdefault(begun, trail)
        for square in layout.steps(trail):
            if (longer := begun + letters[_RANK[square]]) in known.beginnings:
                explore((*trail, square), longer)

    explore((), "")
    return {word: found[word] for word in sorted(found, key=shortest_first)}
