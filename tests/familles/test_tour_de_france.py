import re
from fractions import Fraction
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

import jeux
from jeux.drawing.theme import GOLD
from jeux.engine.cards import SHORT_PACK, spoken
from jeux.engine.game import Budget, View
from jeux.engine.scene import Rect
from jeux.engine.svg import svg
from jeux.familles.cartes.tour_de_france.rows import ROWS, in_order
from jeux.familles.cartes.tour_de_france.rules import Position
from jeux.search.trials import played_out
from jeux.table.screen.screen import Screen
from jeux.table.setup import Setup
from tests.playing import asked, experiment, frequencies, plain, refusal, share_of_points

GAME = jeux.load("tour-de-france")
DUEL = jeux.load("tour-de-france", players=2)
VARIANTS = [
    {"players": 5, "passes": 0, "max_cards_per_turn": 1, "open_hands": True},
    {"players": 2},
    {"players": 6, "numbers": True},
    {"players": 3, "passes": 1, "open_hands": True},
    {"amounts": "centaines", "players": 2, "numbers": True},
    {"amounts": "dixiemes"},
    {"amounts": "huitiemes", "open_hands": True},
]
NEEDS = {"7": "8", "8": "9", "9": "10", "10": "V", "D": "V", "R": "D", "1": "R"}


def position(table, mine, theirs="7-trefle", stock="", passes=3):
    hands = in_order(mine.split()), in_order(theirs.split())
    return Position(0, hands, (passes, 3), tuple(stock.split()), frozenset(table.split()))


def after(s, *moves, game=DUEL):
    for move in moves:
        assert game.allows(s, tuple(move.split()))
        s = game.play(s, tuple(move.split()))
    return s


def picks(s, game=DUEL):
    return {pick for (pick,) in game.moves(s)}


def choices(s, level):
    return {DUEL.opponent(s, level, Random(seed), Budget())[0] for seed in range(30)}


OPEN = position("V-coeur", "9-coeur D-coeur R-coeur V-pique 10-carreau")
BLOCKED = position("V-coeur", "9-coeur 8-coeur")


@pytest.mark.parametrize(("players", "hand", "stock"), [(2, 16, 0), (3, 10, 2), (4, 8, 0), (5, 6, 2), (6, 5, 2)])
def test_the_deal(players, hand, stock):
    s = jeux.Match(jeux.load("tour-de-france", players=players), 1).state
    assert ([len(each) for each in s.hands], len(s.stock), s.turn) == ([hand] * players, stock, 0)
    assert sorted(card for cards in (*s.hands, s.stock) for card in cards) == sorted(SHORT_PACK)


def test_a_card_needs_its_neighbour_on_the_valets_side():
    assert picks(OPEN) == {"D-coeur", "V-pique", "passe"}
    assert picks(position("V-coeur D-coeur R-coeur 1-coeur", "7-coeur")) == {"je-ne-peux-pas"}
    assert picks(position("V-coeur 10-coeur 9-coeur 8-coeur 7-coeur", "1-coeur")) == {"je-ne-peux-pas"}


def test_a_turn_lays_cards_of_any_suits_and_stopping_is_no_pass():
    s = after(OPEN, "D-coeur", "V-pique")
    assert (s.turn, picks(s)) == (0, {"R-coeur", "fin"})
    s = after(s, "fin")
    assert (s.turn, s.passes, s.has_laid) == (1, (3, 3), False)


def test_one_card_a_turn():
    game = jeux.load("tour-de-france", players=2, max_cards_per_turn=1)
    assert after(OPEN, "D-coeur", game=game).turn == 1
    assert game.outcome(after(position("", "V-pique"), "V-pique", game=game)).winners == (0,)


def test_three_passes_then_one_must_lay():
    s = after(OPEN, *["passe", "je-ne-peux-pas"] * 3)
    assert (s.passes, picks(s)) == ((0, 3), {"D-coeur", "V-pique"})
    assert refusal(DUEL, s, "passe") == "Tu as déjà passé 3 fois."
    assert jeux.Match(jeux.load("tour-de-france", passes=1)).state.passes == (1, 1, 1, 1)


def test_a_stuck_player_draws_one_card_and_that_ends_the_turn():
    s = BLOCKED._replace(stock=("10-coeur", "V-pique"))
    assert picks(s) == {"pioche"}
    s = after(s, "pioche", "donne 10-coeur")
    assert (s.turn, s.hands[0], s.stock, s.passes) == (1, ("8-coeur", "9-coeur", "10-coeur"), ("V-pique",), (3, 3))


def test_the_first_empty_hand_wins():
    s = after(position("V-coeur", "D-coeur R-coeur", "7-pique 8-pique"), "D-coeur", "R-coeur")
    assert DUEL.moves(s) == []
    assert DUEL.outcome(s).winners == (0,)
    assert DUEL.outcome(s).reason == "Rouge a posé toutes ses cartes. Il en reste 2 à Noir."


@pytest.mark.parametrize(
    ("s", "move", "text"),
    [
        (OPEN, "9-coeur", "Il faut d'abord le 10 de cœur."),
        (OPEN, "10-carreau", "Il faut d'abord le valet de carreau."),
        (BLOCKED, "8-coeur", "Il faut d'abord le 10 et le 9 de cœur."),
        (OPEN, "place-V-coeur", "Le valet de cœur est déjà sur la table."),
        (OPEN, "place-10-coeur", "Tu n'as pas le 10 de cœur."),
        (OPEN, "fin", "Pose d'abord une carte."),
        (OPEN, "je-ne-peux-pas", "Si, tu peux jouer : regarde bien tes cartes."),
        (OPEN._replace(stock=("7-pique",)), "pioche", "Tu peux jouer : tu n'as pas le droit de piocher."),
        (BLOCKED._replace(stock=("7-pique",)), "passe", "Tu n'as aucune carte à poser : pioche, et garde tes passes."),
        (after(OPEN, "D-coeur"), "passe", "Tu as déjà posé une carte. Pour t'arrêter, touche « J'ai fini »."),
    ],
)
def test_refusals(s, move, text):
    assert refusal(DUEL, s, move) == text


def test_numbers_replace_the_ranks_in_words_and_pictures():
    game = jeux.load("tour-de-france", players=2, numbers=True)
    assert refusal(game, position("V-coeur", "1-coeur"), "1-coeur") == "Il faut d'abord le 12 et le 13 de cœur."
    labels = set(re.findall(r">(\w+)</text>", svg(game.scene(game.seen_by(OPEN, 0), View(0)))))
    assert {"11", "12", "13", "14"} <= labels
    assert not {"V", "D", "R", "As"} & labels


@pytest.mark.parametrize("players", range(2, 7))
def test_players_who_pass_whenever_they_may_do_not_lock_the_game(players):
    game = jeux.load("tour-de-france", players=players)
    for seed in range(15):
        match = jeux.Match(game, seed)
        for _ in range(200):
            if not match.outcome:
                match.play(game.moves(match.state)[-1])
        assert len(match.outcome.winners) == 1


def test_hands_and_stock_are_hidden_but_not_their_sizes():
    s = OPEN._replace(stock=("7-pique",))
    assert DUEL.seen_by(s, 1) == s._replace(hands=(("?",) * 5, ("7-trefle",)), stock=("?",))
    drawing = after(BLOCKED._replace(stock=("7-pique",)), "pioche")
    assert [DUEL.shown_to(drawing, ("donne", "7-pique"), seat)[1] for seat in (0, 1, None)] == ["7-pique", "?", "?"]
    game = jeux.load("tour-de-france", players=2, open_hands=True)
    assert game.seen_by(s, None) == s._replace(stock=("?",))
    assert game.reveals(drawing, ("donne", "7-pique"))


def test_the_hand_stays_still_during_a_turn():
    before = DUEL.scene(DUEL.seen_by(OPEN, 0), View(0))
    during = DUEL.scene(DUEL.seen_by(after(OPEN, "D-coeur"), 0), View(0, past=(("D-coeur",),)))
    assert during.target("D-coeur") is None
    assert during.target("R-coeur").box == before.target("R-coeur").box


def test_no_place_sends_a_pick_that_the_table_would_drop():
    scene = DUEL.scene(DUEL.seen_by(OPEN, 0), View(0))
    assert scene.target("place-D-coeur").sends == ("D-coeur",)
    assert all(scene.target(pick) for target in scene.targets for pick in target.sends)


def test_a_drawn_card_is_marked_until_its_holder_has_played_again():
    def is_marked(*later):
        past = (("donne", "?"), ("pioche",), ("donne", "9-coeur"), *((pick,) for pick in later))
        scene = DUEL.scene(DUEL.seen_by(OPEN, 0), View(0, past=past))
        return Rect(scene.target("9-coeur").box, 8, stroke=GOLD, width=5) in scene.shapes

    assert is_marked("V-coeur", "fin")
    assert not is_marked("V-coeur", "fin", "passe", "passe")


def test_the_three_levels():
    begun = after(OPEN, "D-coeur")
    assert (choices(begun, 1), choices(begun, 2), choices(begun, 3)) == ({"R-coeur"}, {"fin"}, {"fin"})
    assert choices(OPEN, 2) == {"D-coeur", "V-pique"}
    assert choices(position("", "V-coeur V-pique 7-pique"), 3) == {"V-pique"}
    helping = position("V-coeur", "10-coeur V-pique 7-carreau")
    assert (choices(helping, 3), choices(helping._replace(passes=(0, 0)), 3)) == ({"passe"}, {"10-coeur"})
    finishing = after(position("V-coeur", "D-coeur R-coeur 1-coeur"), "D-coeur")
    assert choices(finishing, 2) == choices(finishing, 3) == {"R-coeur"}


def test_a_hint_is_proved_only_when_it_wins_or_is_forced():
    legal, advice = DUEL.hints(OPEN, Random(0), Budget())
    assert (legal.spots, legal.proved, advice.proved) == (("D-coeur", "V-pique"), True, False)
    assert DUEL.hints(position("V-coeur", "D-coeur R-coeur"), Random(0), Budget())[-1].proved
    assert DUEL.hints(BLOCKED, Random(0), Budget())[-1].move == ("je-ne-peux-pas",)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "level", "turns"), [(GAME, 1, 7), (GAME, 2, 21), (DUEL, 1, 3.8), (DUEL, 2, 25)])
def test_the_average_length(game, level, turns):
    matches = (played_out(game, Random(seed), level).steps for seed in range(100))
    lengths = [sum(s.turn != jeux.CHANCE and not s.has_laid for s, _ in steps) for steps in matches]
    assert mean(lengths) == pytest.approx(turns, rel=0.08)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("strong", "weak", "share", "margin"), [(2, 1, 0.73, 0.1), (3, 1, 0.99, 0.04), (3, 2, 0.99, 0.04)]
)
def test_each_level_beats_those_below(strong, weak, share, margin):
    assert share_of_points(DUEL, strong, weak, 100) == pytest.approx(share, abs=margin)


def test_the_experiments():
    valets = experiment(GAME, "Les valets").exact()
    assert (valets[0], round(100 * valets[1])) == (Fraction(5313, 17980), 45)
    assert frequencies(experiment(GAME, "Patient ou pressé ?"), 150)[0] == pytest.approx(0.76, abs=0.1)
    length = experiment(GAME, "Combien de temps ?")
    seen = frequencies(length, 150)
    assert length.bars[seen.index(max(seen))] in ("6", "7", "8")


def pictured(question):
    """The table and the hand, read back from the drawing."""
    rows = next(shape for shape in question.picture.shapes if len(getattr(shape, "shapes", ())) > 32)
    table = {shape.key for shape in rows.shapes if getattr(shape, "key", "")}
    return table, {target.name for target in question.picture.targets}


def fitting(cards, table):
    parts = {card: card.split("-") for card in cards}
    return {card for card, (rank, suit) in parts.items() if rank == "V" or f"{NEEDS[rank]}-{suit}" in table}


def laid_out(cards, table):
    """Those of the cards that go down, if they are laid for as long as any fits."""
    down = set()
    while fresh := fitting(cards - down, table | down):
        down |= fresh
    return down


def test_playable_cards():
    for question in asked(GAME, "playable_cards"):
        table, hand = pictured(question)
        assert set(question.answer) == fitting(hand, table)


def test_cards_before():
    for question in asked(GAME, "cards_before"):
        table, hand = pictured(question)
        (card,) = (card for card in hand if spoken(card) in plain(question.text))
        rest = set(SHORT_PACK) - table
        assert question.answer == sum(card not in laid_out(rest - {kept}, table) for kept in rest - {card})


def test_sharing():
    for each, left in zip(asked(GAME, "cards_each"), asked(GAME, "cards_left"), strict=True):
        pack, players = map(int, re.findall(r"\d+", each.text))
        assert each.answer * players + left.answer == pack
        assert 0 <= left.answer < players


def test_longest_turn():
    for question in asked(GAME, "longest_turn"):
        table, hand = pictured(question)
        assert question.answer == len(laid_out(hand, table))


def test_best_block():
    for question in asked(GAME, "best_block"):
        table, hand = pictured(question)
        rest = set(SHORT_PACK) - table
        blocked = {card: len(rest - hand - laid_out(rest - {card}, table)) for card in fitting(hand, table)}
        best = {card for card, n in blocked.items() if n == max(blocked.values())}
        assert {card for card in hand if question.accepts(card)} == best


def test_the_computer_fills_the_other_seats_unless_the_link_gives_them_to_pupils():
    assert Screen.opened(Setup("tour-de-france")).referee.levels == (0, 1, 1, 1)
    setup, _ = Setup("tour-de-france").with_link("level=0")
    assert (Screen.opened(setup).referee.levels, setup.query()) == ((0, 0, 0, 0), "level=0")
    assert Setup("quinze", level=0).query() == ""


def test_one_card_a_turn_is_not_contradicted():
    (question,) = asked(jeux.load("tour-de-france", max_cards_per_turn=1), "longest_turn", 1)
    assert question.text.startswith("Tu poses une seule carte par tour.")


STEPS = {"dizaines": "10", "centaines": "100", "milliers": "1000", "dixiemes": "0,1", "quarts": "1/4"}
STEPS |= {"centiemes": "0,01", "huitiemes": "1/8"}


def worth(text):
    return Fraction(*text) if isinstance(text, tuple) else Fraction(re.sub(r"\s", "", str(text)).replace(",", "."))


@pytest.mark.parametrize("amounts", STEPS)
def test_a_row_counts_by_its_step_whether_or_not_cards_are_numbered(amounts):
    game = jeux.load("tour-de-france", amounts=amounts, numbers=True)
    for row in ROWS.values():
        values = [worth(game.number(card)) for card in row]
        assert values[0] > 0
        assert {high - low for low, high in pairwise(values)} == {worth(STEPS[amounts])}
    for question in asked(game, f"playable_{amounts}", 3):
        table, hand = pictured(question)
        assert set(question.answer) == fitting(hand, table)


def test_the_table_leaves_the_neighbour_to_be_worked_out():
    game = jeux.load("tour-de-france", players=2, amounts="dixiemes")
    labels = set(re.findall(r">([0-9,]+)</text>", svg(game.scene(game.seen_by(BLOCKED, 0), View(0)))))
    assert labels == {"1", "2,8", "5,2", "9,9", "0,7", "0,8"}
    assert refusal(game, BLOCKED, "9-coeur") == "Il faut d'abord le 0,9 de cœur."


@pytest.mark.parametrize("amounts", STEPS)
def test_the_missing_number_of_a_row_or_of_a_line(amounts):
    for question in asked(GAME, f"next_{amounts}"):
        cards = question.picture.description.removeprefix("Des cartes : ").removesuffix(".").split(" ; ")
        values = [worth(question.answer if card == "?" else card) for card in cards]
        assert values[0] > 0
        assert {high - low for low, high in pairwise(values)} == {worth(STEPS[amounts])}
    for question in asked(GAME, f"line_{amounts}"):
        low, high = (shape for shape in question.picture.shapes if hasattr(shape, "text"))
        share = (worth(question.answer) - worth(low.text)) / (worth(high.text) - worth(low.text))
        assert question.picture.shapes[-1].at[0] == pytest.approx(low.at[0] + share * (high.at[0] - low.at[0]))


@pytest.mark.parametrize("kind", ["ranked_hundreds", "ranked_thousands"])
def test_ranked_cards(kind):
    for question in asked(GAME, kind):
        cards = [worth(card) for card in re.findall(r"[0-9][0-9\u202f]+", question.picture.description)]
        assert question.answer in cards
        assert sum(card < question.answer for card in cards) == (1 if "deuxième" in question.text else 2)
