import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.cards import PACK
from jeux.engine.game import Budget, View
from jeux.engine.svg import svg
from jeux.familles.cartes.quinze.decks import values
from jeux.familles.cartes.quinze.players import risk
from jeux.familles.cartes.quinze.rules import Position
from tests.playing import asked, experiment, finished, frequencies, plain, refusal, share_of_points

GAME = jeux.load("quinze")
VARIANTS = [
    {"hand_size": 4},
    {"players": 6, "target": 10, "announce_sum": True},
    {"players": 3, "target": 20, "open_hands": True, "show_sum": True},
    {"open_hands": True},
    {"amounts": "cent"},
    {"amounts": "mille", "hand_size": 4},
    {"amounts": "dixmille", "announce_sum": True},
    {"amounts": "euros", "announce_sum": True, "show_sum": True},
    {"amounts": "dixiemes", "players": 3},
    {"amounts": "centiemes", "open_hands": True},
    {"amounts": "douziemes", "announce_sum": True},
    {"amounts": "milliemes", "players": 6, "open_hands": True},
    {"amounts": "fractions", "announce_sum": True},
]


def position(table, mine, theirs="9-pique", stock=""):
    table, mine, theirs, stock = (tuple(cards.split()) for cards in (table, mine, theirs, stock))
    return Position(0, (mine, theirs), ((), ()), stock, table)


def after(s, *moves, game=GAME):
    for move in moves:
        assert game.allows(s, tuple(move.split()))
        s = game.play(s, tuple(move.split()))
    return s


ELEVEN = position("1-pique 8-coeur D-trefle R-carreau", "4-coeur 6-pique", stock="2-pique")


def test_fifteen_takes_the_cards_and_plays_again():
    s = after(ELEVEN, "4-coeur")
    assert (GAME.scores(s), s.turn, s.total) == ([5, 0], 0, 0)
    assert GAME.tell(ELEVEN, ("4-coeur",)) == "1 + 8 + 1 + 1 + 4 = 15 : Rouge ramasse 5 cartes et rejoue."


def test_refusals():
    assert refusal(GAME, ELEVEN, "6-pique") == "11 + 6 = 17 : tu dépasses 15."
    assert refusal(GAME, ELEVEN, "pioche") == refusal(GAME, ELEVEN, "passe") == "Tu peux encore poser une carte."
    assert GAME.why_not(ELEVEN, ("pioche",)).again.spots == ("4-coeur",)


def test_the_pack():
    assert (sum(values(PACK)), values(PACK).count(1)) == (232, 16)
    ways = [Counter(tuple(sorted(c)) for c in combinations(values(PACK), n) if sum(c) == 15) for n in (2, 3)]
    assert [(len(by_value), by_value.total()) for by_value in ways] == [(3, 48), (15, 1388)]


@pytest.mark.parametrize(("players", "stock"), [(2, 36), (3, 28), (4, 20), (5, 12), (6, 4)])
def test_the_deal(players, stock):
    s = jeux.Match(jeux.load("quinze", players=players), 0).state
    assert ([len(hand) for hand in s.hands], len(s.stock), s.turn) == ([8] * players, stock, 0)


def test_the_odds_of_holding_a_value():
    blind = Position(0, ((), ("?",) * 8), ((), ()), ())
    assert [round(risk(GAME, blind, value), 4) for value in (1, 7)] == [0.9598, 0.4986]


def test_a_stuck_player_draws_once_then_lays_or_passes():
    s = position("10-coeur 4-coeur", "5-pique", stock="1-pique 7-pique")
    assert GAME.moves(s) == [("pioche",)]
    assert GAME.moves(after(s, "pioche", "1-pique")) == [("1-pique",)]
    assert GAME.moves(after(s, "pioche", "7-pique")) == [("passe",)]
    assert GAME.moves(after(s, "pioche", "7-pique", "passe")) == [("pioche",)]


def test_two_passes_end_a_locked_game():
    s = after(position("10-coeur 4-coeur", "2-pique 5-pique", "3-pique 9-pique"), "passe", "passe")
    assert not GAME.moves(s)
    assert GAME.outcome(s).winners == (0, 1)
    assert "La pioche est vide et personne ne peut jouer : on compte les cartes." in plain(GAME.outcome(s).reason)


def test_a_last_card_captures_before_the_game_ends():
    s = after(position("10-coeur", "5-pique"), "5-pique")
    assert (GAME.moves(s), GAME.outcome(s).winners, GAME.scores(s)) == ([], (0,), [2, 0])


def test_no_card_is_ever_lost():
    for seed in range(30):
        s = finished(jeux.load("quinze", players=2 + seed % 5), seed).state
        assert sorted(sum((*s.hands, *s.piles), s.stock + s.table)) == sorted(PACK)
        assert all(sum(values(pile)) % 15 == 0 for pile in s.piles)


def test_announcing_the_total():
    game = jeux.load("quinze", announce_sum=True)
    assert game.moves(ELEVEN) == [("4-coeur", "1", "5", "fin")]
    assert game.awaits_more(ELEVEN, ("4-coeur", "9"))
    assert refusal(game, ELEVEN, "4-coeur 1 4 fin") == "Non, 1 + 8 + 1 + 1 + 4 ne fait pas 14. Recompte !"


def test_the_screen_leaves_the_adding_to_the_pupil():
    assert "1 + 8 + 1 + 1<" in svg(GAME.scene(ELEVEN, View(0)))
    assert "1 + 8 + 1 + 1 = 11<" in svg(jeux.load("quinze", show_sum=True).scene(ELEVEN, View(0)))


def test_passing_is_offered_only_when_it_is_the_one_move():
    assert GAME.scene(ELEVEN, View(0)).target("passe") is None
    assert GAME.scene(position("10-coeur", "9-coeur"), View(0)).target("passe").label == "Je passe"


@pytest.mark.parametrize(
    ("table", "hand", "card"),
    [
        ("9-coeur", "2-pique 6-pique", "6-pique"),
        ("2-coeur", "2-pique 6-pique", "2-pique"),
        ("9-coeur", "2-pique 5-pique", "2-pique"),
    ],
)
def test_levels_two_and_three_capture_stay_low_and_avoid_fourteen(table, hand, card):
    seen = GAME.seen_by(position(table, hand), 0)
    assert {GAME.opponent(seen, level, Random(seed), Budget()) for level in (2, 3) for seed in range(9)} == {(card,)}


@pytest.mark.exhaustive
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 600) > 0.55
    assert share_of_points(GAME, 3, 2, 600) > 0.52


# The questions, answered from the words that describe their pictures.


def worth(name):
    return int(found[0]) if (found := re.search(r"\d+", name)) else 1


def read(question, place):
    found = re.search(f"{place} : (.*?)\\.", question.picture.description)
    return [None if "cachée" in card else worth(card) for card in re.split(", | et ", found[1])]


def cards(question, keep):
    return {target.name for target in question.picture.targets if keep(worth(target.label))}


def singles(question):
    return {name for name in question.offered if question.accepts(name)}


def unseen(question):
    pack = Counter({1: 16} | dict.fromkeys(range(2, 11), 4))
    return pack - Counter(read(question, "table") + read(question, "main"))


def missing(question):
    return 15 - sum(filter(None, read(question, "table")))


def test_number_questions():
    assert all(q.answer == 15 - missing(q) and 2 <= len(read(q, "table")) <= 5 for q in asked(GAME, "total"))
    assert all(q.answer == missing(q) for q in asked(GAME, "complement") + asked(GAME, "face_down"))


def test_card_questions():
    for q in asked(GAME, "completing_card"):
        assert singles(q) == cards(q, missing(q).__eq__)
    for q in asked(GAME, "playable_cards"):
        assert set(q.answer) == cards(q, missing(q).__ge__)
    for q in asked(GAME, "three_cards"):
        assert all(q.accepts(three) == (sum(map(worth, three)) == 15) for three in combinations(q.offered, 3))
    for q in asked(GAME, "safe_card"):
        safe = {value for value in range(1, missing(q)) if not unseen(q)[missing(q) - value]}
        assert singles(q) == cards(q, safe.__contains__)


def test_the_fraction_question_takes_any_equal_fraction():
    for q in asked(GAME, "unseen_share"):
        part, whole = unseen(q)[missing(q)], unseen(q).total()
        assert all(map(q.accepts, [(part, whole), (2 * part, 2 * whole), Fraction(part, whole), f"{part}/{whole}"]))
        assert not q.accepts((0, 0))


@pytest.mark.parametrize(("value", "chance"), [(1, 0.9598), (7, 0.4986)])
def test_the_chance_of_being_dealt_a_value(value, chance):
    dealt = experiment(jeux.load("quinze"), f"Les cartes qui valent {value}")
    assert 1 - dealt.exact()[0] == pytest.approx(chance, abs=0.00005)
    assert 1 - frequencies(dealt, 5000)[0] == pytest.approx(chance, abs=0.02)


def test_the_starter_wins_a_little_under_half_the_matches():
    wins = experiment(jeux.load("quinze"), "Qui gagne ?")
    assert frequencies(wins, 600) == pytest.approx([0.45, 0.5, 0.05], abs=0.06)


def test_with_a_small_target_the_safest_card_leaves_fewest_cards_that_reach_it():
    game = jeux.load("quinze", target=10)
    assert not any("15" in q.text for q in game.questions(Random(1)))
    for q in asked(game, "safest_card"):
        gap = 10 - sum(read(q, "table"))
        risks = {value: unseen(q)[gap - value] for value in read(q, "main") if value < gap}
        assert singles(q) == cards(q, {value for value in risks if risks[value] == min(risks.values())}.__contains__)


def test_a_court_card_counted_as_ten_or_more_is_recognised():
    questions = [q for q in asked(GAME, "total") if re.search("valet|dame|roi", q.picture.description)]
    assert questions
    for q in questions:
        courts = [q.picture.description.count(name) for name in ("valet", "dame", "roi")]
        for extras in ((9, 9, 9), (10, 11, 12)):
            wrong = q.answer + sum(many * extra for many, extra in zip(courts, extras, strict=True))
            assert "valent seulement 1" in q.nudge_for(wrong)


def test_a_recount_that_is_out_by_one_is_recognised():
    assert all("repars du dernier total" in q.nudge_for(q.answer + 1) for q in asked(GAME, "total", 5))


def test_taking_fifteen_itself_for_too_much_is_recognised():
    assert all("pas dépasser" in q.nudge_for(q.answer - 1) for q in asked(GAME, "complement", 5))
    timid = [(q, cards(q, missing(q).__gt__)) for q in asked(GAME, "playable_cards")]
    assert {"pas dépasser" in q.nudge_for(picks) for q, picks in timid if picks and not q.accepts(picks)} == {True}
