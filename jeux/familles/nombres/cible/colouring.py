"""A pupil's colouring of the grid, read from her pencil marks.

A mark can only be toggled, so each touch of a square adds a mark of its own, and their number gives the colour.
"""

from collections.abc import Iterable
from typing import NamedTuple

from jeux.familles.nombres.cible.flight import is_safe
from jeux.geometry.grid import Square

SWITCH = "colorier"
_CYCLE = (None, False, True)  # blank, losing, winning: most squares lose, so that takes one touch


class Colouring(NamedTuple):
    marks: frozenset[str]

    @property
    def is_open(self) -> bool:
        return SWITCH in self.marks

    def _touches(self, square: Square) -> int:
        return sum(mark.startswith(f"{square.name}/") for mark in self.marks)

    def next_touch(self, square: Square) -> str:
        return f"{square.name}/{self._touches(square)}"

    def claims(self, squares: Iterable[Square]) -> dict[Square, bool]:
        """For each coloured square, whether the pupil says that it wins to leave the rocket there."""
        colours = ((square, _CYCLE[self._touches(square) % len(_CYCLE)]) for square in squares)
        return {square: wins for square, wins in colours if wins is not None}

    @property
    def check(self) -> str:
        """The mark that asks for a check. It lapses at the next touch, so that a guess always comes first."""
        return f"verifier-{sum('/' in mark for mark in self.marks)}"

    @property
    def is_checked(self) -> bool:
        return self.is_open and self.check in self.marks


def mistakes(claims: dict[Square, bool], target: Square) -> list[Square]:
    return [square for square, wins in claims.items() if wins != is_safe(square, target)]
