from random import Random
from typing import NamedTuple

import pytest

from jeux.engine.game import Limit, Outcome
from jeux.search.alphabeta import WON, AlphaBeta


class Walk(NamedTuple):
    turn: int
    path: str


class Tree:
    """Three branches at each fork. Branch `a` keeps the turn, twice in a match at most. Values are arbitrary."""

    def __init__(self, seed=0, length=99, limit=None):
        self.seed, self.length, self.limit, self.played = seed, length, limit, 0

    def is_over(self, s):
        return len(s.path) == self.length

    def moves(self, s):
        return [] if self.is_over(s) else [("a",), ("b",), ("c",)]

    def play(self, s, move):
        self.played += 1
        again = move == ("a",) and s.path.count("a") < 2
        return Walk(s.turn if again else 1 - s.turn, s.path + move[0])

    def outcome(self, s):
        return Outcome((0,) if s.path.endswith("c") else (1,), "Fini.")

    def evaluate(self, s):
        return Random(f"{self.seed}{s.path}").randint(-50, 50)

    def minimax(self, s, turns):
        if not turns:
            return self.evaluate(s)
        following = [self.play(s, move) for move in self.moves(s)]
        return (min if s.turn else max)(self.minimax(t, turns - (t.turn != s.turn)) for t in following)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("seed", range(6))
def test_it_agrees_with_plain_minimax_when_seats_move_again(seed, seat):
    tree, s = Tree(seed), Walk(seat, "")
    move, value, depth = AlphaBeta(tree, tree.evaluate).choose(s, Random(seed), 10**6, deepest=3)
    after = tree.play(s, move)
    assert depth == 3
    assert (-value if seat else value) == tree.minimax(s, 3) == tree.minimax(after, 3 - (after.turn != seat))


@pytest.mark.parametrize("nodes", [0, 50, 500])
def test_it_always_looks_one_turn_ahead_and_then_keeps_to_its_budget(nodes):
    tree = Tree()
    choice = AlphaBeta(tree, tree.evaluate).choose(Walk(0, ""), Random(0), nodes)
    assert choice.depth >= 1
    assert tree.played == 9 + nodes


def test_a_win_outweighs_any_evaluation():
    tree = Tree(length=1)
    choice = AlphaBeta(tree, lambda s: -1000 * (s.path == "c")).choose(Walk(0, ""), Random(0), 100)
    assert choice == (("c",), WON - 1000, 1)


def test_it_stops_at_the_limit_and_takes_its_verdict():
    limit = Limit(9, lambda s, move, after: True, lambda s: Outcome((0,) if s.path == "b" else (), "Fini."))
    search = AlphaBeta(Tree(limit=limit), lambda s: s.path.startswith("c"))
    assert search.choose(Walk(0, ""), Random(0), 1000, left=1).move == ("b",)
    assert search.choose(Walk(0, ""), Random(0), 1000, left=9, deepest=2).move == ("c",)


def test_a_position_without_candidates_is_evaluated_as_it_stands():
    tree = Tree()
    search = AlphaBeta(tree, lambda s: {"a": 1, "b": 3, "c": 2}[s.path], lambda s, depth: [])
    assert search.choose(Walk(0, ""), Random(0), 100, deepest=3) == (("b",), 3, 3)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_choice_among_some_moves_weighs_their_handicaps(seat):
    among, start = {("b",): 0, ("c",): 25}, Walk(seat, "")
    for tree in map(Tree, range(20)):
        merits = {move: (-1) ** seat * tree.minimax(tree.play(start, move), 2) - among[move] for move in among}
        choice = AlphaBeta(tree, tree.evaluate).choose(start, Random(0), 10**6, deepest=3, among=among)
        assert merits[choice.move] == max(merits.values())
