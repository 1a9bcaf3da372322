"""The English board, the jumps that it allows, and the figures that can be set on it."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.engine.game import Move
from jeux.geometry.network import lattice

Pawns = frozenset[str]

BOARD = lattice((x, y) for x in range(7) for y in range(7) if 2 <= x <= 4 or 2 <= y <= 4)
HOLES = {name: (int(x), int(y)) for name, (x, y) in BOARD.points.items()}
CENTRE = "d4"
FULL = "full"


class Jump(NamedTuple):
    start: str
    over: str
    end: str

    @property
    def move(self) -> Move:
        return self.start, self.end


JUMPS: dict[Move, Jump] = {(a, c): Jump(a, b, c) for a in HOLES for b, c in BOARD.jumps[a]}


class Figure(NamedTuple):
    title: str
    holes: str


FIGURES = {
    "trio": Figure("Le trio", "b3 c3 d2"),
    "square": Figure("Le carré", "c3 c4 d3 d4"),
    "snake": Figure("Le serpent", "b4 c4 c3 d3 e3"),
    "cross": Figure("La croix", "d6 c5 d5 e5 d4 d3"),
    "plus": Figure("Le plus", "d6 d5 b4 c4 d4 e4 f4 d3 d2"),
    "fireplace": Figure("La cheminée", "c7 d7 e7 c6 d6 e6 c5 d5 e5 c4 e4"),
    "pyramid": Figure("La pyramide", "d6 c5 d5 e5 b4 c4 d4 e4 f4 a3 b3 c3 d3 e3 f3 g3"),
    "arrow": Figure("La flèche", "d7 c6 d6 e6 b5 c5 d5 e5 f5 d4 d3 c2 d2 e2 c1 d1 e1"),
    "ring": Figure("L'anneau", "d7 c6 d6 e6 b5 c5 e5 f5 a4 b4 f4 g4 b3 c3 e3 f3 c2 d2 e2 d1"),
    "snowflake": Figure("Le flocon", "c7 e7 c6 d6 e6 a5 b5 d5 f5 g5 b4 c4 d4 e4 f4 a3 b3 d3 f3 g3 c2 d2 e2 c1 e1"),
    FULL: Figure("Le grand solitaire", " ".join(HOLES)),
}


def jumps(pawns: Pawns) -> list[Jump]:
    return [jump for jump in JUMPS.values() if jump.start in pawns and jump.over in pawns and jump.end not in pawns]


def after(pawns: Pawns, jump: Jump) -> Pawns:
    """A jump empties two holes and fills the third. Made again, it is undone."""
    return pawns.symmetric_difference(jump)


def landings(pawns: Pawns, start: str) -> list[str]:
    return [jump.end for jump in jumps(pawns) if jump.start == start]


def family(hole: str) -> list[str]:
    """The holes that a pawn can ever reach from this one, since it always moves by two."""
    x, y = HOLES[hole]
    return [name for name, (u, v) in HOLES.items() if (u - x) % 2 == (v - y) % 2 == 0]


def stranded(pawns: Pawns) -> list[str]:
    """The pawns that never jump and are never taken, whatever is played. It tries everything: keep to a few."""

    def touched(now: Pawns) -> Iterator[str]:
        for jump in jumps(now):
            yield from jump
            yield from touched(after(now, jump))

    return sorted(pawns.difference(touched(pawns)))
