"""What the computer's matches are made to say."""

import tracemalloc
from random import Random

import pytest

import jeux
from jeux.atelier import findings
from jeux.atelier.comparison import LESS, MORE, SAME, verdicts
from jeux.atelier.game import Invented
from jeux.atelier.likeness import are_one_game
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from jeux.atelier.trial import Result, Trial, proved, turns_of
from jeux.familles.casse_tete.huit_pions.rules import solutions
from jeux.search.halting import only_while
from jeux.search.trials import AT_RANDOM
from tests.playing import plain, played


def finished(game, seed=0):
    trial = Trial(game, AT_RANDOM, Random(seed))
    while len(trial.results) < 100:
        trial.advance()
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
    assert (length, fairness) == ("Jusqu'ici, toujours 5 coups.", "Jusqu'ici, oui : Rouge a gagné 100 fois sur 100.")
    assert findings.lengths(trial) == [("5", 100)]


def test_a_game_that_nobody_can_win_is_said_not_to_end():
    recipe = Recipe(red=("a1",), black=("e5",), hand=0, movement="step", goal="block", patience=10)
    assert answers(finished(Invented(recipe)))[0] == "Non : toutes vont jusqu'à la limite de coups."


@pytest.mark.parametrize(
    ("first", "words"), [(51, "presque rien"), (57, "Le hasard peut expliquer"), (70, "avantage"), (30, "handicap")]
)
def test_a_lead_is_weighed_against_chance(first, words):
    assert words in answers(with_wins(first, 100 - first))[2]


def test_nothing_is_concluded_from_a_few_matches():
    assert answers(with_wins(1, 0)) == answers(with_wins(9, 0)) == ["Rien encore : il faut au moins 10 parties."]
    assert {verdict.trend for verdict in verdicts(with_wins(9, 0), with_wins(0, 9, moves=50))} == {None}


@pytest.mark.parametrize(
    ("usual", "variant", "trend", "text"),
    [
        ((53, 47), (40, 60), None, "40 fois sur 100, contre 53 d'habitude. Le hasard peut expliquer cet écart."),
        ((530, 470), (400, 600), LESS, "Moins souvent : 40 fois sur 100, contre 53 d'habitude."),
        ((50, 50), (80, 20), MORE, "Plus souvent : 80 fois sur 100, contre 50 d'habitude."),
        ((500, 500), (520, 480), SAME, "Autant, à peu près : 52 fois sur 100, contre 50 d'habitude."),
        ((10, 0), (10, 0), None, "100 fois sur 100, contre 100 d'habitude. Il faudrait plus de parties."),
        ((100, 0), (100, 0), SAME, "Autant : 100 fois sur 100, contre 100 d'habitude."),
    ],
)
def test_a_verdict_on_the_starter_quotes_its_figures(usual, variant, trend, text):
    verdict, _ = verdicts(with_wins(*usual), with_wins(*variant))
    assert (verdict.trend, verdict.text[-len(text) :]) == (trend, text)


def test_matches_that_are_said_to_be_longer_are_shown_to_be():
    usual, variant = with_wins(80, 0, moves=7), with_wins(60, 0, moves=7)
    usual.results += with_wins(0, 80, moves=6).results
    variant.results += with_wins(0, 40, moves=8).results
    assert verdicts(usual, variant)[1] == (MORE, "Plus longues : 7,4 coups en moyenne, contre 6,5 coups d'habitude.")
    assert (answers(usual)[1], answers(variant)[1]) == (
        "De 6 à 7 coups : 6,5 coups en moyenne.",
        "De 7 à 8 coups : 7,4 coups en moyenne.",
    )


@pytest.mark.parametrize("predict", [True, False])
def test_a_roll_is_one_turn_whether_or_not_its_sum_is_asked_for(predict):
    trial = Trial(game := jeux.load("bucherons", predict=predict), AT_RANDOM, Random(0))
    match = jeux.Match(game, Random(0).randrange(1_000_000))
    while not match.is_over:
        match.play(game.moves(match.state)[0])
    while not trial.results:
        trial.advance()
    assert trial.results[0].turns == sum(step.move == ("de",) for step in match.steps)


def test_a_step_and_its_stone_are_one_turn_and_each_letter_guessed_is_one():
    assert turns_of(played(jeux.load("roi-prisonnier"), "b4", "g4", "g3", "d2")) == 2
    assert turns_of(played(jeux.load("pendu"), "c h a t fin", "e", "i", "a")) == 4


@pytest.mark.parametrize(
    ("slug", "options", "alike"),
    [
        ("echelle", {"length": 11}, True),
        ("cible", {"size": 8}, True),
        ("echelle", {"starts": (3, 5, 8)}, False),
        ("tic-tac-toe", {"misere": True}, False),
        ("fer-a-cheval", {"quiet_limit": 20}, False),
        ("hex", {"swap": True}, False),
    ],
)
def test_room_that_no_pawn_can_reach_makes_no_variant(slug, options, alike):
    assert are_one_game(jeux.load(slug), jeux.load(slug, **options)) == alike


@pytest.mark.exhaustive
def test_a_proof_that_gives_up_has_taken_little_memory():
    tracemalloc.start()
    proof, (_, peak) = proved(Invented(STARTERS["Quatre en ligne"])), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert proof is None
    assert peak < 30e6


@pytest.mark.parametrize("game", [Invented(STARTERS["Marelles"]), jeux.load("hex", size=4), jeux.load("huit-pions")])
def test_a_proof_that_is_no_longer_wanted_stops_where_it_is(game):
    solutions.cache_clear()
    wanted, proofs = [False, True, True], []
    with only_while(wanted.pop):
        proofs.append(proved(game))
    assert (wanted, proofs) == ([], [])


def test_the_solver_answers_where_it_can_and_otherwise_says_so():
    small, large = Invented(STARTERS["Hex 3 × 3"]), jeux.load("hex", size=11)
    assert findings.best_play(small, proved(small)).answer.startswith("Rouge gagne à coup sûr")
    assert findings.best_play(large, proved(large)).answer.startswith("On ne sait pas")
