"""What every game on the exact solver must keep to."""

from random import Random

import pytest

import jeux
from jeux.engine.game import Budget
from jeux.search.exact import solver
from tests.playing import random_moves

SOLVED = [
    *("tic-tac-toe", "chasse-au-lievre", "fer-a-cheval", "nains-et-geant", "warangal", "cible", "echelle"),
    *("enneagramme", "marelles", "tigre", "triangle", "chemins", "bourgeons", "crosses"),
]


def situations(game, seeds):
    """Each position of some random matches, with its count."""
    for seed in range(seeds):
        match = jeux.Match(game, seed)
        yield from (match for _ in random_moves(match, seed))


@pytest.mark.parametrize("slug", SOLVED)
def test_level_3_never_gives_a_result_away(slug):
    game = jeux.load(slug)
    for match in situations(game, 20):
        s, left = match.state, match.left
        assert solver(game).after(s, match.suggest(3), left).winner == solver(game).value(s, left).winner


@pytest.mark.parametrize("slug", SOLVED)
def test_a_value_follows_from_the_values_one_move_later(slug):
    """Played on real positions, so an essence that confuses two different futures is found out."""
    game = jeux.load(slug)
    for match in situations(game, 8):
        s, results = match.state, []
        for move in game.moves(s):
            match.play(move)
            value, ends_turn = solver(game).value(match.state, match.left), match.state.turn != s.turn or match.is_over
            assert not match.is_over or match.outcome.winners == (() if value.winner is None else (value.winner,))
            results.append((value.sign(s.turn), -value.sign(s.turn) * (value.turns + ends_turn)))
            match.undo()
        value = solver(game).value(s, match.left)
        assert (value.sign(s.turn), -value.sign(s.turn) * value.turns) == max(results)


@pytest.mark.parametrize("slug", SOLVED)
def test_a_hint_is_proved_and_names_a_best_move(slug):
    game = jeux.load(slug)
    solver(game).prepare()
    for match in situations(game, 2):
        hint = game.hints(match.state, Random(0), Budget(left=match.left))[-1]
        assert hint.proved
        assert hint.move in solver(game).best(match.state, match.left)
