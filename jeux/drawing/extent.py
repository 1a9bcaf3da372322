"""A box that is sure to hold a shape. It may be too large, and is never too small."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from jeux.engine.scene import Circle, Line, Path, Rect, Shape, Text

WIDEST_LETTER = 1.1  # of a text's size

_ARGUMENTS = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "q": 4, "s": 4, "c": 6, "a": 7}
_COMMAND = re.compile(r"([mlthvqscaz])([^mlthvqscaz]*)", re.IGNORECASE)
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")


class Extent(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def corners(self) -> list[complex]:
        return [complex(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def grown(self, margin: float) -> "Extent":
        return Extent(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def meets(self, other: "Extent") -> bool:
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]


def hull(points: Iterable[complex]) -> Extent:
    xs, ys = zip(*((point.real, point.imag) for point in list(points) or [0j]), strict=True)
    return Extent(min(xs), min(ys), max(xs), max(ys))


def extent_of(shape: Shape) -> Extent:
    """Of anything but a group."""
    match shape:
        case Text(text, (x, y), size):
            width = WIDEST_LETTER * size * len(text)
            left = x - width * {"start": 0, "center": 0.5, "end": 1}[shape.align]
            return Extent(left, y, left + width, y).grown(size)
        case Rect((x, y, width, height)):
            outline = hull([complex(x, y), complex(x + width, y + height)])
        case Circle((x, y), radius):
            outline = Extent(x, y, x, y).grown(abs(radius))
        case Line(points):
            outline = hull(complex(*point) for point in points)
        case Path(data):
            outline = _path_extent(data)
        case _:
            raise TypeError(shape)
    return outline.grown(shape.width / 2) if shape.stroke else outline


@lru_cache(maxsize=2048)
def _path_extent(data: str) -> Extent:
    return hull(_control_points(data))


def _control_points(data: str) -> Iterator[complex]:
    """A curve stays among its control points, and an arc within its diameter of where it starts."""
    pen = start = control = 0j
    for letter, text in _COMMAND.findall(data):
        command, numbers = letter.lower(), [float(number) for number in _NUMBER.findall(text)]
        if command == "z":
            pen = control = start
            continue
        size = _ARGUMENTS[command]
        for index in range(0, len(numbers), size):
            given, origin = numbers[index : index + size], pen if letter.islower() else 0j
            if command == "h":
                points = [complex(origin.real + given[0], pen.imag)]
            elif command == "v":
                points = [complex(pen.real, origin.imag + given[0])]
            else:
                pairs = given[5:] if command == "a" else given
                points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
            if command in "st":
                points.insert(0, 2 * pen - control)
            if command == "a":
                yield from hull([pen]).grown(_reach(given[0], given[1], abs(points[-1] - pen))).corners
            yield from points
            pen, control = points[-1], points[-2 if command in "qtcs" else -1]
            start = pen if command == "m" and not index else start


def _reach(rx: float, ry: float, chord: float) -> float:
    """Radii that are too small for the chord are scaled up."""
    longer, shorter = max(rx, ry), min(rx, ry)
    return max(2 * longer, chord * longer / shorter) if shorter > 0 else chord
