"""A star polygon, seen as the rings that it unfolds into."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

Tips = tuple[str, ...]


@dataclass(frozen=True)
class Star:
    points: int
    step: int

    @cached_property
    def tips(self) -> Tips:
        """Clockwise from the top."""
        return tuple(str(n + 1) for n in range(self.points))

    def after(self, tip: str, lines: int = 1) -> str:
        return self.tips[(int(tip) - 1 + lines * self.step) % self.points]

    def joined_to(self, tip: str) -> list[str]:
        return sorted((self.after(tip), self.after(tip, -1)), key=int)

    @cached_property
    def lines(self) -> list[Tips]:
        """Each by its two ends, the lower first."""
        return [tuple(sorted((tip, self.after(tip)), key=int)) for tip in self.tips]

    @cached_property
    def strokes(self) -> list[Tips]:
        """The tips in the order in which a pencil meets them, until it is back where it began."""
        strokes = math.gcd(self.points, self.step)
        return [tuple(self.after(tip, n) for n in range(self.points // strokes)) for tip in self.tips[:strokes]]

    def chains(self, pawns: Collection[str]) -> list[Tips]:
        """The pawns that lines still hold together."""
        chains: list[Tips] = []
        for stroke in self.strokes:
            cut = next((n for n, tip in enumerate(stroke) if tip not in pawns), 0)
            runs = groupby(stroke[cut:] + stroke[:cut], pawns.__contains__)
            chains += (tuple(run) for occupied, run in runs if occupied)
        return chains
