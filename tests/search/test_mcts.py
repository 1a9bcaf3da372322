from random import Random
from typing import NamedTuple

import pytest

from jeux.engine.game import CHANCE, Limit, Outcome
from jeux.search.mcts import TreeSearch


class Spot(NamedTuple):
    turn: int
    below: dict | tuple  # the spot that each move leads to, or the winners


def won(*winners):
    return Spot(0, winners)


def fork(turn, **branches):
    return Spot(turn, branches)


def lottery(*winners):
    return Spot(CHANCE, {str(case): won(winner) for case, winner in enumerate(winners)})


class Tree:
    def __init__(self, seats=2, limit=None):
        self.seats, self.limit, self.played = seats, limit, 0

    def is_over(self, s):
        return isinstance(s.below, tuple)

    def moves(self, s):
        return [(name,) for name in s.below]

    def play(self, s, move):
        self.played += 1
        return s.below[move[0]]

    def outcome(self, s):
        return Outcome(s.below, "Fini.")

    def no_idea(self, s):
        return [1 / self.seats] * self.seats


def choices(tree, s, moves=500, evaluate=None, candidates=None, left=None):
    search = TreeSearch(tree, evaluate or tree.no_idea, candidates)
    return {search.choose(s, Random(seed), moves, left)[0] for seed in range(12)}


def endless():
    branches = {}
    branches |= dict.fromkeys("abc", Spot(CHANCE, dict.fromkeys("12", Spot(0, branches))))
    return Spot(0, branches)


def test_it_takes_the_better_odds():
    assert choices(Tree(), fork(0, a=lottery(0, 0, 1, 1, 1), b=lottery(0, 0, 0, 1, 1), c=won())) == {"b"}


def test_one_refutation_outweighs_many_blunders():
    trap = fork(1, a=won(0), b=won(0), c=won(0), d=won(1))
    assert choices(Tree(), fork(0, trap=trap, gamble=lottery(0, 1, 1))) == {"gamble"}


def test_each_of_three_seats_plays_for_itself():
    ally = fork(2, shares=won(1, 2), spites=won(0))
    assert choices(Tree(3), fork(1, ally=ally, draw=won(), rival=fork(0, a=won(0), b=won(1)))) == {"ally"}


def test_a_seat_may_move_twice_running():
    assert choices(Tree(), fork(1, again=fork(1, a=won(0), b=won(1)), draw=won())) == {"again"}


def test_a_lone_player_does_not_take_failure_for_a_draw():
    assert choices(Tree(1), fork(0, fails=won(), solves=fork(0, a=won(), b=won(0)))) == {"solves"}


def test_the_evaluation_guides_it_until_a_deeper_look_knows_better():
    lure = fork(1, a=won(1))
    s = fork(0, lure=lure, sound=fork(1, a=won(0)))

    def evaluate(spot):
        return (0.9, 0.1) if spot is lure else (0.2, 0.8)

    assert choices(Tree(), s, 0, evaluate) == {"lure"}
    assert choices(Tree(), s, 10, evaluate) == {"sound"}


@pytest.mark.parametrize(("left", "may_stop", "choice"), [(1, True, "slow"), (2, True, "draw"), (1, False, "draw")])
def test_it_sees_the_limit_coming(left, may_stop, choice):
    limit = Limit(9, lambda *step: True, lambda s: Outcome((0,), "Fini."), may_stop=lambda s: may_stop)
    assert choices(Tree(limit=limit), fork(0, slow=fork(1, a=won(1)), draw=won()), left=left) == {choice}


def test_candidates_narrow_the_seats_but_never_chance():
    s = fork(0, best=won(0), a=lottery(0, 1, 1), b=lottery(1, 0, 0))
    assert choices(Tree(), s, candidates=lambda spot: [(name,) for name in spot.below][1:]) == {"b"}


@pytest.mark.parametrize("budget", [10, 300])
def test_it_overruns_its_budget_by_less_than_one_walk(budget):
    tree = Tree()
    TreeSearch(tree, tree.no_idea).choose(endless(), Random(0), budget)
    assert budget <= tree.played < budget + 2 + 3


def test_it_does_not_ponder_a_forced_move_or_a_sure_win():
    for s in (fork(0, only=endless()), fork(0, wins=won(0), other=endless())):
        tree = Tree()
        TreeSearch(tree, tree.no_idea).choose(s, Random(0), 1000)
        assert tree.played == len(s.below)


def test_the_generator_alone_breaks_ties():
    search, s = TreeSearch(tree := Tree(), tree.no_idea), endless()
    assert choices(tree, s, 30) == {"a", "b", "c"}
    assert len({search.choose(s, Random(4), 30) for _ in range(5)}) == 1
