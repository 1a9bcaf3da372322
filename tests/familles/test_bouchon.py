import re
from fractions import Fraction
from math import prod
from random import Random
from statistics import mean

import pytest

import jeux
from jeux.familles.adresse.bouchon.rules import Position, settled
from tests.playing import asked, finished, frequencies, numbers, plain

GAME, FOUR = jeux.load("bouchon"), jeux.load("bouchon", players=4)
VARIANTS = [
    {"rounds": 1, "window_ms": 1000},
    {"players": 4, "tokens": 10, "signal": "two_dice_above_7", "rounds": 6},
    *({"amounts": name, "rounds": 1} for name in ("cent", "mille", "un", "dix", "produit")),
]


def thrown(face, times, purses=(20, 20, 20, 20)):
    s, move = Position(0, purses, dice=(face,), shake=2000), tuple(times.split())
    assert FOUR.allows(s, move)
    return FOUR.play(s, move).purses, plain(FOUR.tell(s, move))


@pytest.mark.parametrize(
    ("face", "times", "purses"),
    [
        (6, "400 399 401 -", (22, 20, 19, 19)),  # the slow and the still are caught
        (1, "400 400 400 400", (20, 20, 20, 20)),  # a dead heat saves the cork
        (6, "- 300 - -", (20, 20, 20, 20)),  # a thrower who keeps still catches nobody and pays nothing
        (4, "- - - -", (20, 20, 20, 20)),
        (4, "- 500 - -", (21, 17, 21, 21)),  # a mistake pays everybody
        (2, "500 - - -", (17, 21, 21, 21)),  # a wrong cover catches nobody
        (6, "300 149 - -", (21, 17, 21, 21)),  # a false start uses up the throw
        (6, "300 150 200 200", (20, 20, 20, 20)),
        (6, "-800 300 - -", (17, 21, 21, 21)),
    ],
)
def test_payments(face, times, purses):
    assert thrown(face, times)[0] == purses


def test_payments_go_in_seat_order_and_stop_at_an_empty_purse():
    assert thrown(3, "- - 500 -", (9, 9, 1, 9))[0] == (10, 9, 0, 9)
    assert thrown(6, "300 - - -", (9, 0, 1, 9)) == (
        (11, 0, 0, 8),
        "C'était un 6 : Rouge attrape Noir, Bleu et Vert, et gagne 2 jetons.",
    )


def test_a_mistake_is_told():
    assert thrown(4, "- 500 - -")[1] == "C'était un 4 : il ne fallait pas bouger. Noir donne un jeton à chacun."


def test_a_time_outside_the_throw_is_refused():
    s = Position(0, (20, 20), dice=(6,), shake=2000)
    assert not any(GAME.allows(s, move) for move in [("1501", "-"), ("-2001", "-"), ("300",), ("300", "0.3")])


@pytest.mark.parametrize(
    ("signal", "sums"),
    [("one_six", {1, 6}), ("even", {2, 4, 6}), ("multiple_of_3", {3, 6}), ("two_dice_above_7", {8, 9, 10, 11, 12})],
)
def test_signals(signal, sums):
    game = jeux.load("bouchon", signal=signal)
    assert {sum(dice) for dice in game.rolls if game.is_signal(dice)} == sums


def test_thirty_throws_with_a_new_thrower_every_five():
    races = [step.before for step in finished(GAME, 0).steps if step.before.dice]
    assert [s.thrower for s in races] == ([0] * 5 + [1] * 5) * 3
    assert {sum(s.purses) for s in races} == {40}
    assert all(1000 <= s.shake <= 3000 for s in races)
    assert 30 * mean(GAME.is_signal([int(move[0])]) for move in GAME.moves(GAME.play(GAME.start(), ("lancer",)))) == 10


@pytest.mark.parametrize(("level", "saved"), [(1, 0.82), (2, 0.51), (3, 0.29)])
def test_how_often_a_model_pupil_saves_her_cork(level, saved):
    rng, s = Random(0), Position(0, (20, 20), dice=(6,), shake=2000)
    races = [(GAME.computer.reaction(GAME, s, level, rng, 450), str(round(rng.gauss(450, 80)))) for _ in range(3000)]
    assert mean(not GAME.judge(s, move).caught for move in races) == pytest.approx(saved, abs=0.04)


def test_the_computer_errs_on_one_quiet_throw_in_twenty():
    rng, s = Random(0), Position(0, (20, 20), dice=(3,), shake=2000)
    assert mean(GAME.computer.reaction(GAME, s, 3, rng, 450) != "-" for _ in range(4000)) == pytest.approx(
        0.05, abs=0.012
    )


def test_questions_on_tokens():
    assert all(q.answer == sum(numbers(q.picture.description)) for q in asked(GAME, "after_a_catch"))
    for game in (GAME, FOUR):
        for q in asked(game, "cost_of_mistakes"):
            players, mistakes, rounds, *_ = *numbers(q.text), 1
            purses = game.start().purses
            for _ in range(mistakes * rounds):
                purses = settled(purses, 1, (), [0])
            assert (players, q.answer) == (game.players, game.tokens - purses[0])
    assert all(q.answer + sum(numbers(q.picture.description)) == 80 for q in asked(FOUR, "last_purse"))


def test_questions_on_signals():
    faces = {"1 ou 6": 2, "un nombre pair": 3, "un multiple de 3": 2, "un diviseur de 6": 4, "un diviseur de 12": 5}
    for q in asked(GAME, "usual_signals") + asked(GAME, "other_signals"):
        rule, throws = re.search(r"est (.*?)\. On lance le dé (\d+)", q.text).groups()
        assert 6 * q.answer == int(throws) * faces[rule]


@pytest.mark.parametrize(
    ("signal", "words", "chance"),
    [("even", "pair", 1 / 2), ("multiple_of_3", "multiple de 3", 1 / 3), ("two_dice_above_7", "somme", 15 / 36)],
)
def test_the_signal_that_is_asked_about_is_the_table_s(signal, words, chance):
    for q in asked(jeux.load("bouchon", signal=signal), "usual_signals"):
        assert words in q.text
        assert q.answer == pytest.approx(numbers(q.text)[-1] * chance)


def test_ten_throws_in_thirty_are_signals():
    throw, turn = jeux.load("bouchon").experiments()
    assert 30 * throw.exact()[0] == 6 * sum(n * chance for n, chance in enumerate(turn.exact())) == 10
    assert 30 * frequencies(throw, 5000)[0] == pytest.approx(10, abs=0.6)


def amounts(text):
    """Every number of a text, decimals and fractions included."""
    found = re.findall(r"\d+(?:[,/]\d+)?", re.sub(r"(?<=\d)\u202f(?=\d)", "", text))
    return [Fraction(each.replace(",", ".")) for each in found]


def value_of(question):
    return question.read(question.answer)


def result(card):
    return (prod if "×" in card else sum)(amounts(card))


@pytest.mark.parametrize(
    ("name", "year", "goal"),
    [("cent", "ce1", 100), ("mille", "ce2", 1000), ("un", "cm1", 1), ("dix", "cm2", 10), ("produit", "6e", 10)],
)
def test_a_card_is_a_signal_when_what_is_written_on_it_makes_the_goal(name, year, goal):
    game = jeux.load("bouchon", amounts=name)
    assert (len(set(game.rolls)), sum(map(game.is_signal, game.rolls))) == (36, 12)
    for card in game.rolls:
        assert min(card) > 0
        assert game.is_signal(card) == (result(game.deck.written(card)) == goal)
    for q in asked(game, f"good_cards_{year}", 10):
        assert q.answer == sum(result(card) == goal for card in q.picture.description.split(";"))


def test_a_card_leaves_time_to_think_and_is_told_with_its_result():
    game, s = jeux.load("bouchon", amounts="un"), Position(0, (20, 20), dice=(35, 75), shake=2000)
    assert game.allows(s, ("4500", "-"))
    assert not game.allows(s, ("4501", "-"))
    assert game.tell(s, ("-", "-")).startswith("C'était 0,35 + 0,75 = 1,1 :")


def test_cards_do_not_go_with_a_signal_for_dice():
    with pytest.raises(jeux.JeuxError, match="remplacent le dé"):
        jeux.load("bouchon", amounts="cent", signal="even")


def test_the_sheet_tallies_signals_and_traps():
    game, names = jeux.load("bouchon", amounts="cent"), ("Ana", "Léo")
    assert game.sheet.page(game, names, [("face:1", "pris:1"), ("face:0",)]).bars == {"Signal": 1, "Piège": 1}
    assert game.sheet.objection(game, names, [], ("face:0", "pris:1")).startswith("Sur un piège")
    assert not game.sheet.objection(game, names, [], ("face:1", "pris:1"))


def test_missing_numbers():
    for name in ("term_ce1", "term_ce2", "term_cm1", "term_cm2", "factor_6e"):
        for q in asked(GAME, f"missing_{name}"):
            goal, given = amounts(q.text)
            assert (prod if "factor" in name else sum)((given, value_of(q))) == goal


def test_cards_that_are_even_or_multiples():
    for name in ("even_cards_ce1", "multiples_ce2", "multiples_cm2", "multiples_6e"):
        for q in asked(GAME, name, 60):
            cards, base = numbers(q.picture.description), [*numbers(q.text), 2][0]
            good = sum(card % base == 0 for card in cards)
            assert q.answer == ((good, len(cards)) if "6e" in name else good)


def test_a_share_of_the_deck():
    parts = {"moitié": 2, "tiers": 3, "quart": 4, "cinquième": 5, "dixième": 10}
    for q in asked(GAME, "share_of_deck_cm1") + asked(GAME, "share_of_deck_cm2"):
        (whole,) = (parts[word] for word in parts if word in q.text)
        assert q.answer * whole == numbers(q.text)[0] * (2 if "deux" in q.text else 3 if "trois" in q.text else 1)
