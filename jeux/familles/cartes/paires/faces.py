"""Cards that bear a text, drawn round their centre at any size."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise

from jeux.drawing.theme import BLUE, INK, SHADOW, SOFT_INK, WHITE
from jeux.engine.scene import Box, Group, Line, Rect, Shape, Text
from jeux.familles.cartes.paires.decks import words_of

_FRACTION = re.compile(r"([0-9?]+)/([0-9\u202f]+)")
_ADVANCES = {**dict.fromkeys(" \u202f,.'’:!il", 0.32), **dict.fromkeys("mwMW%œŒ@", 0.95)}
_LEADING = 1.15


@lru_cache(maxsize=256)
def written_card(text: str, width: float, height: float) -> tuple[Shape, ...]:
    """Without a text, its back."""
    edge = Box.around((0, 0), width, height)
    blank = Rect(edge._replace(y=edge.y + 3), 8, fill=SHADOW), Rect(edge, 8, fill=WHITE, stroke=SOFT_INK, width=1.5)
    if text:
        return (*blank, *writing(text, width - 8, height - 8))
    diamond = Line(((0, -18), (14, 0), (0, 18), (-14, 0)), closed=True, stroke="#6FA8CE", width=2)
    return (*blank, Group((Rect(edge.grown(-5), 5, fill=BLUE),), paper="omitted"), diamond)


def writing(text: str, width: float, height: float) -> Iterator[Shape]:
    """As large as fits, on three lines at most. A fraction stands upright."""

    def size_of(lines: list[str]) -> float:
        return min(width / max(map(_length, lines)), height / (_LEADING * len(lines)), 0.42 * height)

    def merit(lines: list[str]) -> tuple[float, float]:
        """Legible first, and then on few lines."""
        return min(size_of(lines), height / 5), size_of(lines) * 0.75 ** len(lines)

    if fraction := _FRACTION.fullmatch(text):
        terms = [fraction[1], fraction[2]]
        size = 0.92 * size_of(terms)
        arm = size * max(map(_length, terms)) / 2
        yield Line(((-arm, 0), (arm, 0)), stroke=INK, width=size / 12)
        yield from (Text(term, (0, y * size), size, bold=True) for term, y in zip(terms, (-0.62, 0.62), strict=True))
        return
    lines = max(_breaks(words_of(text)), key=merit)
    size = size_of(lines)
    for rank, line in enumerate(lines):
        yield Text(line, (0, (rank - (len(lines) - 1) / 2) * _LEADING * size), size, bold=True)


def _length(line: str) -> float:
    """In ems, roughly."""
    return sum(_ADVANCES.get(char, 0.74 if char.isupper() else 0.61) for char in line)


def _breaks(words: list[str]) -> Iterator[list[str]]:
    for breaks in range(3):
        for cuts in combinations(range(1, len(words)), breaks):
            yield [" ".join(words[start:end]) for start, end in pairwise((0, *cuts, len(words)))]
