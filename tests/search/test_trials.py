from random import Random

import pytest

import jeux
from jeux.engine.experiment import Classes
from jeux.search.trials import how_long, played_out, who_wins
from tests.playing import frequencies


def test_classes_leave_no_number_out():
    classes = Classes([5, 6, 10])
    assert classes.labels == ("4 ou moins", "5", "6 à 9", "10 ou plus")
    assert [classes.of(n) for n in (0, 4, 5, 6, 9, 10, 99)] == [0, 0, 1, 2, 2, 3, 3]


def test_random_tic_tac_toe_has_its_published_odds():
    """737/1260 for the starter, 121/420 for the other, and 8/63 drawn."""
    assert frequencies(who_wins(jeux.load("tic-tac-toe"), moral=""), 2000) == pytest.approx(
        [0.585, 0.288, 0.127], abs=0.035
    )


def test_a_match_played_out_stops_at_its_limit():
    game = jeux.load("bouchon", rounds=1)
    length = how_long(game, turns="lancers", is_turn=lambda s, move: bool(s.dice), classes=Classes([10, 11]), moral="")
    assert frequencies(length, 5) == [0, 1, 0]


def test_the_computer_sees_no_hidden_card_in_a_match_played_out(monkeypatch):
    game, rival_cards = jeux.load("quinze"), set()

    def spy(self, s, level, rng, budget):
        rival_cards.update(s.hands[1 - s.turn], s.stock, budget.past[1 - s.turn])
        return self.moves(s)[0]

    monkeypatch.setattr(type(game), "opponent", spy)
    played_out(game, Random(1), 2)
    assert rival_cards == {"?"}
