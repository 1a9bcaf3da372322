"""Positions, and what can be read from a move without a board.

A move names each square that its pawn stands on. It ends with END only where a chain stops though it could go on.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from jeux.engine.game import RESERVE, Move
from jeux.engine.typed import END

PASS = "passe"

Jumps = Mapping[str, Sequence[tuple[str, str]]]  # from each square: what is jumped over, and where the jump lands


class Position(NamedTuple):
    turn: int
    mine: frozenset[str]  # the pawns of the seat to play
    theirs: frozenset[str]
    in_hand: int = 0  # still to be placed, by both seats together

    def pawns(self, seat: int) -> frozenset[str]:
        return self.mine if seat == self.turn else self.theirs

    @property
    def passed(self) -> "Position":
        """The same pawns, with the other seat to play."""
        return Position(1 - self.turn, self.theirs, self.mine, self.in_hand)


def placed(mine: str, theirs: str) -> Position:
    """The first seat is to play, and no pawn is left in hand."""
    return Position(0, frozenset(mine.split()), frozenset(theirs.split()))


def chains(
    jumps: Jumps, way: Move, friends: frozenset[str], enemies: frozenset[str], goals: Collection[str] = ()
) -> list[Move]:
    """Every capture that continues `way`, each before its own beginnings. Landing on a goal ends a chain."""
    found = list[Move]()
    for over, end in jumps[way[-1]]:
        if over in enemies and end not in enemies and (end not in friends or end == way[0]):
            longer = (*way, end)
            onward = [] if end in goals else chains(jumps, longer, friends, enemies - {over}, goals)
            found += [*onward, (*longer, END)] if onward else [longer]
    return found


def route(picks: Move) -> Move:
    """The squares of a move, whole or begun."""
    return tuple(pick for pick, _ in groupby(picks) if pick not in (END, PASS, RESERVE))


def offset(start: str, end: str) -> tuple[int, int]:
    """Columns to the right, and rows upwards."""
    return ord(end[0]) - ord(start[0]), int(end[1:]) - int(start[1:])


def shifted(square: str, columns: int, rows: int) -> str:
    return f"{chr(ord(square[0]) + columns)}{int(square[1:]) + rows}"


def jumped(start: str, end: str) -> str:
    """The square halfway, if the two are one straight or diagonal jump apart."""
    columns, rows = offset(start, end)
    return shifted(start, columns // 2, rows // 2) if {abs(columns), abs(rows)} - {0} == {2} else ""


def victims(picks: Move) -> Move:
    return tuple(over for hop in pairwise(route(picks)) if (over := jumped(*hop)))


@lru_cache(maxsize=16_384)
def changes(picks: Move) -> tuple[frozenset[str], frozenset[str]]:
    """The squares that the mover leaves or fills, and those that the other seat loses."""
    way = route(picks)
    return frozenset(way[:1]) ^ frozenset(way[1:][-1:]), frozenset(victims(picks))


def midway(s: Position, picks: Move) -> Position:
    """The board during a move: the pawn is where it last landed, and its victims are gone."""
    if len(route(picks)) < 2:
        return s
    moved, taken = changes(picks)
    return s._replace(mine=s.mine ^ moved, theirs=s.theirs - taken)
