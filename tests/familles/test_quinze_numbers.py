"""Le quinze with number cards: its « Nombres » setting, and the questions that imagine them."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import CHANCE, View
from jeux.familles.cartes.quinze.rules import Position
from jeux.search.trials import played_out
from tests.playing import asked, plain, refusal

GAME = jeux.load("quinze")
GOALS = {
    "cent": 100,
    "mille": 1000,
    "dixmille": 10_000,
    "euros": 5,
    "dixiemes": Fraction(3, 2),
    "centiemes": 1,
    "douziemes": 1,
    "milliemes": 2,
    "fractions": 1,
}


def amounts(text):
    return [Fraction(n.replace(",", ".")) for n in re.findall(r"\d+(?:[,/]\d+)?", re.sub(r"\u202f(?=\d)", "", text))]


def given(question):
    return question.read(question.answer)


@cache
def catches_per_card(name):
    game, rng = jeux.load("quinze", amounts=name), Random(1)
    steps = [step for _ in range(30) for step in played_out(game, rng, 2).steps if step[0].turn != CHANCE]
    catches = [not game.play(s, move).table for s, move in steps if move[0] in s.hand]
    return sum(catches) / len(catches)


@pytest.mark.parametrize("name", GOALS)
def test_a_catch_is_about_as_frequent_as_with_the_french_pack(name):
    assert catches_per_card(name) == pytest.approx(catches_per_card("carte"), rel=0.25)


@pytest.mark.parametrize("name", GOALS)
def test_the_kit_prints_the_deck_that_is_dealt(name):
    game = jeux.load("quinze", amounts=name)
    printed = [amounts(card.description) for card in game.kit()[0].scenes]
    assert printed == [amounts(game.spoken(card)) for card in game.start().stock]
    assert len(set(game.start().stock)) == 52


def test_the_numbers_fix_the_total():
    with pytest.raises(jeux.JeuxError, match="il faut faire 100"):
        jeux.load("quinze", amounts="cent", target=20)


@pytest.mark.parametrize(
    ("name", "laid", "card", "right", "wrong", "words"),
    [
        ("dixmille", "6500-a", "3500-a", ["1 0 0 0 0"], "9 0 0 0", "retenue"),
        ("euros", "175-a", "75-a", ["2 virgule 5 0", "2 virgule 5"], "1 virgule 1 5 0", "100 centimes"),
        ("dixiemes", "7-a", "5-a", ["1 virgule 2", "1 virgule 2 0"], "0 virgule 1 2", "10 dixièmes"),
        ("douziemes", "5-a", "1-a", ["6 sur 1 2", "1 sur 2"], "6 sur 2 4", "dénominateurs"),
        ("fractions", "4-a", "8-a", ["1", "3 sur 3"], "3 sur 6", "dénominateurs"),
    ],
)
def test_announcing_the_total(name, laid, card, right, wrong, words):
    game = jeux.load("quinze", amounts=name, announce_sum=True)
    s = Position(0, ((card,), (card.replace("a", "b"),)), ((), ()), (), (laid,))
    keypad = game.scene(s, View(0, picks=(card,)))
    for keys in map(str.split, right):
        assert all(map(keypad.target, keys))
        assert game.awaits_more(s, (card, *keys))
        assert game.allows(s, (card, *keys, "fin"))
    assert words in refusal(game, s, f"{card} {wrong} fin")
    assert refusal(game, s, f"{card} 1 sur 0 fin")


@pytest.mark.parametrize("name", GOALS)
def test_the_questions_follow_the_deck(name):
    game, goal = jeux.load("quinze", amounts=name), GOALS[name]

    def each(kind):
        for q in asked(game, f"{kind}_{name}", 5):
            table = sum(amounts(plain(q.picture.description.partition("Ta main")[0]).replace(" ", "")))
            yield q, table, {target.name: amounts(target.label)[0] for target in q.picture.targets}

    assert all(given(q) == table for q, table, _ in each("total"))
    assert all(given(q) == goal - table for kind in ("complement", "face_down") for q, table, _ in each(kind))
    for q, table, hand in each("completing_card"):
        assert all(q.accepts(card) == (table + worth == goal) for card, worth in hand.items())
    for q, table, hand in each("playable_cards"):
        assert set(q.answer) == {card for card, worth in hand.items() if table + worth <= goal}
    for q, _, hand in each("three_cards"):
        assert all(q.accepts(three) == (sum(map(hand.get, three)) == goal) for three in combinations(hand, 3))


@pytest.mark.parametrize(
    "kind",
    [
        *("to_a_hundred", "hundreds_sum", "to_thousands", "thousands_sum", "to_a_banknote", "decimal_sum"),
        *("like_fractions", "hidden_decimal", "thousandths_sum", "related_fractions", "unlike_fractions"),
    ],
)
def test_imagined_sums_and_complements(kind):
    for q in asked(GAME, kind):
        goal, *laid = amounts(q.text)
        assert 0 < sum(laid) < goal
        assert given(q) == (sum(laid) if "leur total" in q.text else goal - sum(laid))


def test_imagined_twins_and_draws():
    for q in asked(GAME, "hidden_twins"):
        goal, shown = amounts(q.text)
        assert shown + 2 * given(q) == goal
    words = {0: "impossible", 1: "peu probable", 4: "une chance sur deux", 7: "très probable", 8: "certain"}
    for q in asked(GAME, "how_likely") + asked(GAME, "chances_to_fit"):
        goal, total, *_ = amounts(q.text)
        fitting = sum(total + card <= goal for card in amounts(q.picture.description))
        assert q.answer == (words[fitting] if q.kind == "how_likely" else fitting)


def test_no_nudge_passes_ten_thousand():
    assert all(
        max(amounts(nudge), default=0) <= 10_000 for q in asked(GAME, "to_thousands") for nudge in q.slips.values()
    )


def test_the_classic_errors_are_recognised():
    assert all("110" in q.nudge_for(q.answer + 10) for q in asked(GAME, "to_a_hundred"))
    for q in asked(GAME, "decimal_sum"):
        (a, b), (c, d) = (map(int, pair) for pair in re.findall(r"(\d),(\d+)", q.text))
        assert "suit la virgule" in q.nudge_for(f"{a + c},{b + d}")
    for q in asked(GAME, "like_fractions") + asked(GAME, "related_fractions"):
        (a, b), (c, d) = (map(int, pair) for pair in re.findall(r"(\d+)/(\d+)", q.text))
        assert "pas les dénominateurs" in q.nudge_for((a + c, b + d))
