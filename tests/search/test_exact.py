"""The solver against plain minimax, which carries the count of turns in its state and knows no shortcut."""

from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import NamedTuple

import pytest

import jeux
from jeux.engine.computer import always, never
from jeux.engine.game import Limit, Outcome
from jeux.search.exact import Solvable, Solver, Value
from jeux.search.packed import Packed, pack
from jeux.search.proof import Prover
from jeux.search.retrograde import supplement, tabulate


class Spot(NamedTuple):
    turn: int
    number: int


class Toy:
    """Solved as an ending, so that it needs no file."""

    limit, computer = None, Solvable(tabled=never, is_ending=always)

    def essence(self, s):
        return s

    def is_over(self, s):
        return not self.moves(s)


@dataclass(frozen=True)
class TakeAway(Toy):
    """Take one to three; whoever takes the last wins. With `again`, taking three earns another move."""

    again: bool = False

    def moves(self, s):
        return [(str(n),) for n in (1, 2, 3) if n <= s.number]

    def play(self, s, move):
        left = s.number - int(move[0])
        return Spot(s.turn if self.again and move == ("3",) and left else 1 - s.turn, left)

    def outcome(self, s):
        return Outcome((1 - s.turn,), "")


@dataclass(frozen=True)
class Maze(Toy):
    """A random graph. Only moves that use up a turn may go back, so it loops, and yet every match ends."""

    seed: int
    verdicts: tuple[tuple[int, ...], ...]
    SIZE, TURNS = 40, 4

    @cached_property
    def spots(self):
        rng = Random(self.seed)
        return [Spot(rng.randrange(2), number) for number in range(self.SIZE)]

    def moves(self, s):
        rng, moves = Random(f"{self.seed}/{s.number}"), []
        for _ in range(rng.randint(1, 3) * (s.number < self.SIZE - 6)):
            floor = s.number // 8 * 8  # a capture, which resets the count, leads to a later group of eight
            goal = self.spots[rng.randrange(floor, min(floor + 14, self.SIZE))]
            if goal.number >= floor + 8:
                moves.append((str(goal.number), "resets"))
            elif goal.number > s.number:
                moves.append((str(goal.number), rng.choice(["free", "counts"])))
            elif goal.turn != s.turn:
                moves.append((str(goal.number), "counts"))
        return sorted(set(moves))

    def play(self, s, move):
        return self.spots[int(move[0])]

    def outcome(self, s):
        return Outcome([(0,), (1,), (0,), (1,), ()][s.number % 5], "")

    @property
    def limit(self):
        return Limit(
            self.TURNS,
            lambda s, move, after: move[1] == "counts",
            lambda s: Outcome(self.verdicts[s.number % len(self.verdicts)], ""),
            may_stop=lambda s: (
                s.number % 7 > 0 or not self.moves(s) or min(int(n) for n, _ in self.moves(s)) < s.number
            ),
            resets=lambda s, move, after: move[1] == "resets",
        )


@cache
def minimax(game, s, left):
    if game.is_over(s) or (not left and game.limit.may_stop(s)):
        return Value(*(game.outcome(s) if game.is_over(s) else game.limit.verdict(s)).winners or [None])
    results = []
    for move in game.moves(s):
        after = game.play(s, move)
        count = left and {"free": left, "counts": left - 1, "resets": game.TURNS}[move[1]]
        winner, turns = minimax(game, after, count)
        results.append(Value(winner, 0 if winner is None else turns + (after.turn != s.turn or not turns)))
    return max(results, key=lambda value: (value.sign(s.turn), -value.sign(s.turn) * value.turns))


def cases(game):
    return [(s, left) for s in game.spots for left in range(game.TURNS + 1)]


@pytest.mark.parametrize("size", range(1, 13))
def test_multiples_of_four_lose_and_the_loser_drags_it_out(size):
    assert Solver(TakeAway()).value(Spot(0, size)) == ((1, size // 2) if size % 4 == 0 else (0, size // 4 * 2 + 1))


def test_two_moves_running_are_one_turn():
    solver = Solver(TakeAway(again=True))
    assert (solver.value(Spot(0, 4)), list(solver.line(Spot(0, 4)))) == ((0, 1), [("3",), ("1",)])


@pytest.mark.slow
@pytest.mark.parametrize("verdicts", [[()], [(0,)], [(0,), (), (1,)]], ids=["draw", "one side", "by position"])
def test_loops_double_moves_and_a_count_that_is_reset(verdicts):
    slower_when_pressed = 0
    for game in (Maze(seed, tuple(verdicts)) for seed in range(80)):
        solver, prover = Solver(game), Prover(game)
        for s, left in cases(game):
            assert solver.value(s, left) == minimax(game, s, left)
            assert prover.winner(s, left) == minimax(game, s, left).winner
            slower_when_pressed += minimax(game, s, left).turns > minimax(game, s, game.TURNS).turns
    assert slower_when_pressed


def test_a_packed_table_says_the_same_and_knows_what_it_lacks():
    for game in (Maze(seed, ((0,), ())) for seed in range(20)):
        table = tabulate(game, game.spots)
        packed = Packed(memoryview(pack(table)))
        assert {key: tuple(packed.get(key)) for key in table} == table
        assert packed.get((0, Spot(0, 99))) is None


@pytest.mark.parametrize("again", [False, True])
def test_a_supplement_says_what_a_larger_table_would(again):
    game, beyond = TakeAway(again), Spot(1, 14)
    whole, extra = tabulate(game, [beyond]), supplement(game, beyond, tabulate(game, [Spot(0, 6)]), 100)
    assert 8 < len(extra) < len(whole)
    assert all([win[:2] for win in wins] == [win[:2] for win in whole[key]] for key, wins in extra.items())


@pytest.mark.slow
def test_what_is_too_large_is_refused():
    huge = Spot(0, 10**6)
    assert not Solver(TakeAway()).knows(huge)
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        Prover(TakeAway(), 1000).winner(huge)
