"""What the computer's matches are made to say."""

from random import Random

import pytest

import jeux
from jeux.atelier import findings
from jeux.atelier.findings import LESS, MORE, SAME
from jeux.atelier.game import Invented
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from jeux.atelier.trial import Result, Trial, proved
from jeux.search.trials import AT_RANDOM
from tests.playing import plain


def finished(game, seed=0):
    trial = Trial(game, AT_RANDOM, Random(seed))
    while not trial.is_done:
        trial.advance(1)
    return trial


def with_wins(first, second, moves=10):
    trial = Trial(Invented(Recipe()), AT_RANDOM, Random())
    trial.results = [Result((0,), moves, False)] * first + [Result((1,), moves, False)] * second
    return trial


def answers(trial):
    return [plain(finding.answer) for finding in findings.findings(trial)]


def test_random_tic_tac_toe_gives_its_published_shares():
    """58.5 %, 28.8 % and 12.7 %."""
    tallies = [findings.winners(finished(Invented(STARTERS["Tic-tac-toe"]), seed)) for seed in range(20)]
    shares = [sum(tally[bar][1] for tally in tallies) / 2000 for bar in range(3)]
    assert shares == pytest.approx([0.585, 0.288, 0.127], abs=0.03)


def test_filling_five_places_always_gives_the_starter_the_last_move():
    trial = finished(Invented(Recipe(grid="track", length=5, goal="last")))
    ending, length, fairness = answers(trial)
    assert ending.startswith("Oui")
    assert (length, fairness) == ("Toujours 5 coups.", "Jusqu'ici, oui : Rouge a gagné 100 fois sur 100.")
    assert findings.lengths(trial) == [("5", 100)]


def test_a_game_that_nobody_can_win_is_said_not_to_end():
    recipe = Recipe(red=("a1",), black=("e5",), hand=0, movement="step", goal="block", patience=10)
    assert answers(finished(Invented(recipe)))[0] == "Non : toutes vont jusqu'à la limite de coups."


@pytest.mark.parametrize(("first", "word"), [(54, ""), (70, "avantage"), (30, "handicap")])
def test_only_a_lead_beyond_chance_is_remarked_on(first, word):
    fairness = answers(with_wins(first, 100 - first))[2]
    assert word in fairness
    assert ("Commencer" in fairness) == bool(word)


def test_a_variant_differs_only_beyond_chance():
    assert findings.changes(with_wins(50, 50), with_wins(56, 44)) == (SAME, SAME)
    assert findings.changes(with_wins(50, 50), with_wins(80, 20, moves=6)) == (MORE, LESS)
    assert findings.changes(with_wins(5, 4), with_wins(0, 9)) is None


def test_the_solver_answers_where_it_can_and_otherwise_says_so():
    small, large = Invented(STARTERS["Hex 3 × 3"]), jeux.load("hex", size=11)
    assert findings.best_play(small, proved(small)).answer.startswith("Rouge gagne à coup sûr")
    assert findings.best_play(large, proved(large)).answer.startswith("On ne sait pas")
