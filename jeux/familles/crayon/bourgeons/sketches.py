"""Sketches: positions stripped of all that no longer matters.

A sketch is a sorted tuple of regions, each a string of boundaries parted by dots. A point that is met only once is
written as its number of free places. One that is met twice has one free place, and is written as a letter.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from jeux.engine.game import Move, Outcome, other
from jeux.familles.crayon.bourgeons.regions import Position

Sketch = tuple[str, ...]

_START, _END, _NEW = "XYZ"  # the letters of a move's points, until the sketch is lettered afresh
_NAMELESS = str.maketrans(ascii_lowercase + ascii_uppercase, "*" * 52)
_TWICE_RUNNING = re.compile(r"([a-zA-Z])\1")


class Sketched(NamedTuple):
    turn: int
    sketch: Sketch


@dataclass(frozen=True)
class Sketching:
    """Bourgeons as the solver plays it: a move is simply the sketch that it leaves."""

    loops: bool
    last_wins: bool
    limit = None

    def of(self, s: Position) -> Sketched:
        def symbol(point: int) -> str:
            return ("", ascii_lowercase[point], "2", "3")[s.lives[point]]

        regions = (".".join("".join(map(symbol, walk)) for walk in region) for region in s.regions)
        return Sketched(s.turn, _simplified(regions, self.loops))

    def moves(self, s: Sketched) -> tuple[Move, ...]:
        return _expanded(s.sketch, self.loops)

    def play(self, s: Sketched, move: Move) -> Sketched:
        return Sketched(other(s.turn), move)

    def outcome(self, s: Sketched) -> Outcome:
        return Outcome((other(s.turn) if self.last_wins else s.turn,), "")

    def essence(self, s: Sketched) -> Sketch:
        return s.sketch


def _difficulty(sketch: Sketch) -> int:
    """A guess at the work that a proof takes: large regions with many boundaries are the worst."""
    return sum(len(region) ** 2 * (region.count(".") + 1) for region in sketch)


@lru_cache(maxsize=2048)
def _expanded(sketch: Sketch, loops: bool) -> tuple[Sketch, ...]:
    """The sketches one move away, easiest first."""
    rough = set()
    for rank, region in enumerate(sketch):
        for redrawn, filled in _moves(region.split("."), loops):
            regions = " ".join((*sketch[:rank], *sketch[rank + 1 :], redrawn))
            rough.add(regions.replace(filled[0], "").replace(filled[1], ""))
    found = {_simplified(regions.split(), loops) for regions in rough}
    return tuple(sorted(found, key=lambda child: (_difficulty(child), child)))


def _moves(boundaries: list[str], loops: bool) -> Iterator[tuple[str, str]]:
    """What each move makes of a region, and its two ends: if they are letters, they are full wherever they occur."""
    for one, second in combinations(range(len(boundaries)), 2):
        others = [boundary for rank, boundary in enumerate(boundaries) if rank not in (one, second)]
        for there, back in product(_walks(boundaries[one]), _walks(boundaries[second])):
            merged = _circuit(there, _START) + _NEW + _circuit(back, _END) + _NEW
            yield ".".join((merged, *others)), _letters(there[0] + back[0])
    for rank, boundary in enumerate(boundaries):
        others = boundaries[:rank] + boundaries[rank + 1 :]
        sharings = {
            tuple("".join(f".{b}" for b, side in zip(others, sides, strict=True) if side == half) for half in (0, 1))
            for sides in product((0, 1), repeat=len(others))
        }
        for (left, right, ends), (with_left, with_right) in product(_cuts(boundary, loops), sharings):
            yield f"{left}{_NEW}{with_left} {right}{_NEW}{with_right}", _letters(ends)


def _cuts(boundary: str, loops: bool) -> Iterator[tuple[str, str, str]]:
    """The two arcs left by each line that starts and ends on this boundary, and that line's ends."""
    for low, high in combinations_with_replacement(range(len(boundary)), 2):
        first, second = boundary[low], boundary[high]
        between, beyond = boundary[low + 1 : high], boundary[high + 1 :] + boundary[:low]
        if low == high:
            if loops and first in "23":
                kept = _START * (first == "3")
                yield kept, kept + beyond, first * 2
        elif first != second or first.isdigit():
            start, end = _START * (first == "2"), _END * (second == "2")
            yield start + between + end, end + beyond + start, first + second


def _walks(boundary: str) -> set[str]:
    return {boundary[n:] + boundary[:n] for n in range(len(boundary))}


def _circuit(walk: str, letter: str) -> str:
    """Once round and back, after the first point has given up a place."""
    kept = letter * (walk[0] == "2")
    return "2" if walk == "3" else kept + walk[1:] + kept


def _letters(ends: str) -> str:
    return "".join(end if end.isalpha() else "_" for end in ends)


def _simplified(regions: Iterable[str], loops: bool) -> Sketch:
    """Without the regions where nothing can be played, and in a standard order, so that twins are mostly equal."""
    playable = [region for region in regions if _is_playable(region, loops)]
    text = " ".join(map(_shortened, playable))
    text = text.translate({ord(char): "1" for char in set(text) if char.isalpha() and text.count(char) == 1})
    text = " ".join(region for _, region in sorted(map(_arranged, text.split())))
    letters = "".join(dict.fromkeys(filter(str.isalpha, text)))
    return tuple(text.translate(str.maketrans(letters, ascii_lowercase[: len(letters)])).split())


def _lives(region: str) -> list[int]:
    return [int(char) for char in region if char.isdigit()] + [1] * len(set(filter(str.isalpha, region)))


@lru_cache(maxsize=4096)
def _is_playable(region: str, loops: bool) -> bool:
    return (sum if loops else len)(_lives(region)) > 1


@lru_cache(maxsize=4096)
def _shortened(region: str) -> str:
    """Two corners of a point count as one when nothing lies between them, or when too little is left to part."""
    if sum(_lives(region)) <= 3:
        letters = sorted(set(filter(str.isalpha, region)))
        return "".join(sorted(filter(str.isdigit, region)) + letters)
    walks = (_TWICE_RUNNING.sub(r"\1", walk) for walk in region.split(".") if walk)
    return ".".join(walk[1:] if walk[1:] and walk[0] == walk[-1] and walk[0].isalpha() else walk for walk in walks)


@lru_cache(maxsize=4096)
def _arranged(region: str) -> tuple[str, str]:
    """A region or its mirror image, whichever reads first when the letters are hidden; that reading comes with it."""

    def reading(text: str) -> tuple[str, str]:
        return text.translate(_NAMELESS), text

    images = (sorted(min(map(reading, _walks(walk))) for walk in image.split(".")) for image in (region, region[::-1]))
    return min(reading(".".join(walk for _, walk in image)) for image in images)
