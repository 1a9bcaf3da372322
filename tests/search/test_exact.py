from dataclasses import dataclass
from typing import NamedTuple

import pytest

import jeux
from jeux.engine.game import Outcome
from jeux.search.exact import Values


class Heap(NamedTuple):
    turn: int
    size: int


@dataclass(frozen=True)
class TakeAway:
    """Take one to three; whoever takes the last wins. With `again`, taking three earns another move."""

    size: int
    again: bool = False
    limit = None

    def start(self):
        return Heap(0, self.size)

    def moves(self, s):
        return [(str(n),) for n in (1, 2, 3) if n <= s.size]

    def play(self, s, move):
        left = s.size - int(move[0])
        return Heap(s.turn if self.again and move == ("3",) and left else 1 - s.turn, left)

    def outcome(self, s):
        return Outcome((1 - s.turn,), "")


@pytest.mark.parametrize("size", range(1, 13))
def test_multiples_of_four_lose_and_the_loser_drags_it_out(size):
    win = Values(TakeAway(size)).of(Heap(0, size))
    assert (win.winner, win.moves) == ((1, size // 2) if size % 4 == 0 else (0, size // 4 * 2 + 1))


def test_a_seat_that_moves_twice():
    table = Values(TakeAway(4, again=True))
    assert (table.of(Heap(0, 4)).winner, table.best(Heap(0, 4))) == (0, [("3",)])


def test_a_game_too_large_is_refused():
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        Values(TakeAway(10**6))
