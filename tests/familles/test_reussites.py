import json
import re
from fractions import Fraction
from random import Random
from statistics import mean
from urllib.parse import urlsplit

import pytest

import jeux
from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.cards import PACK, SHORT_PACK, spoken
from jeux.engine.game import Budget, View
from jeux.familles.cartes.reussites.rules import Position, piles_left
from tests.playing import asked, experiment, finished, frequencies, plain, refusal
from tests.table.driver import Driver

GAME = jeux.load("reussites")
FREE = jeux.load("reussites", forced_jumps=False)
VARIANTS = [{"deal": 13}, {"deck_size": 52, "forced_jumps": False, "hints": True}]

TWO_JUMPS = "7-pique 9-coeur 7-carreau R-coeur"
BY_SUIT = sorted(SHORT_PACK, key=lambda card: card.split("-")[1])


def row(cards):
    return Position(piles=tuple((card,) for card in (cards.split() if isinstance(cards, str) else cards)))


def to_the_end(match, choice=0):
    while not match.outcome:
        match.play(match.game.moves(match.state)[choice])
    return match


def alike(left, right):
    return bool(set(left.split("-")) & set(right.split("-")))


def cards_in(text):
    found = {plain(text).lower().find(spoken(card)): card for card in PACK}
    return [found[at] for at in sorted(found) if at >= 0]


def tops_in(question):
    return [target.name for target in question.picture.targets]


def sizes_in(question):
    return [int(size) for size in re.findall(r"\((\d+) carte", question.picture.description)]


def test_the_middle_pile_goes_onto_its_left_neighbour():
    s = row("7-pique 9-coeur 7-carreau")
    assert GAME.moves(s) == [("9-coeur",)]
    assert GAME.play(s, ("9-coeur",)).piles == (("7-pique", "9-coeur"), ("7-carreau",))


def test_one_jump_opens_another():
    s = GAME.play(row("8-coeur R-trefle 7-pique 9-coeur 7-carreau"), ("9-coeur",))
    assert GAME.moves(s) == [("R-trefle",)]
    s = GAME.play(s, ("R-trefle",))
    assert (s.tops, [len(pile) for pile in s.piles]) == (("R-trefle", "9-coeur", "7-carreau"), [2, 2, 1])
    assert GAME.moves(s) == [("pioche",)]


def test_a_pile_jumps_whole_and_only_top_cards_count():
    s = Position(piles=(("8-trefle", "7-pique"), ("D-pique", "9-coeur"), ("7-carreau",), ("D-trefle",)))
    assert GAME.moves(s) == [("9-coeur",)]
    assert GAME.play(s, ("9-coeur",)).piles[0] == ("8-trefle", "7-pique", "D-pique", "9-coeur")


@pytest.mark.parametrize(
    ("cards", "pick", "why"),
    [
        ("7-pique 9-coeur R-coeur", "9-coeur", "Le 7 de pique et le roi de cœur n'ont ni la même valeur ni la même"),
        ("7-carreau 9-pique R-coeur", "9-pique", "Le 7 de carreau et le roi de cœur n'ont ni"),
        (TWO_JUMPS, "pioche", "Il reste un saut à faire."),
        (TWO_JUMPS, "7-pique", "Ce paquet n'a qu'un voisin."),
        (TWO_JUMPS, "R-coeur", "Ce paquet n'a qu'un voisin."),
    ],
)
def test_refusals(cards, pick, why):
    assert refusal(GAME, row(cards), pick).startswith(why)


def test_the_player_chooses_among_jumps_and_the_hint_takes_the_leftmost():
    s = row(TWO_JUMPS)
    assert GAME.moves(s) == [("9-coeur",), ("7-carreau",)]
    first, second, last = GAME.hints(s, Random(0), Budget())
    assert (first.spots, second.spots) == ((), ("7-pique", "7-carreau"))
    assert (last.move, last.proved) == (("9-coeur",), False)


def test_free_jumps_may_wait_but_the_pack_must_be_turned_before_stopping():
    assert ("pioche",) in FREE.moves(row(TWO_JUMPS))
    assert refusal(FREE, row(TWO_JUMPS), "fin") == "Il reste 28 cartes à retourner."
    assert "J'ai fini" in refusal(FREE, row(BY_SUIT), "pioche")
    assert refusal(GAME, row(BY_SUIT), "fin") == "Il reste un saut à faire."
    end = FREE.play(row(BY_SUIT), ("fin",))
    assert FREE.is_over(end)
    assert FREE.outcome(end).headline == "32 paquets, et 2 pour l'ordinateur."


def test_a_pack_sorted_by_suit_ends_in_two_piles():
    assert piles_left(BY_SUIT) == piles_left(sorted(PACK, key=lambda card: card.split("-")[1])) == 2


def test_piles_and_jumps_add_up_to_the_cards_turned_whose_order_is_kept():
    for seed in range(5):
        match = finished(FREE, seed)
        drawn = tuple(step.move[0] for step in match.steps if step.before.turn == jeux.CHANCE)
        jumps = sum(step.before.turn == 0 and step.move[0] in PACK for step in match.steps)
        assert match.state.turned == drawn
        assert len(match.state.piles) + jumps == len(set(drawn)) == 32


def test_a_numbered_deal_is_the_same_whatever_the_seed_and_the_jumps():
    twelve = jeux.load("reussites", deal=12)
    (deal,) = {finished(twelve, seed).state.turned for seed in range(3)}
    assert deal[:3] == ("D-pique", "V-pique", "1-carreau")
    assert sorted(deal) == sorted(SHORT_PACK)
    assert finished(jeux.load("reussites", deal=13), 0).state.turned != deal
    assert finished(GAME, 0).state.turned != finished(GAME, 1).state.turned


def test_a_numbered_deal_shows_in_no_question_or_experiment():
    twelve = jeux.load("reussites", deal=12)
    assert twelve.questions(Random(0)) == GAME.questions(Random(0))
    assert frequencies(twelve.experiments()[0], 20) == frequencies(GAME.experiments()[0], 20)


def test_the_end_compares_with_the_computer_on_the_same_deal():
    signs = set()
    for deal in range(1, 25):
        game = jeux.load("reussites", deal=deal)
        mine, computers = (to_the_end(jeux.Match(game, seed), choice) for seed, choice in ((0, -1), (1, 0)))
        left, rival = len(mine.state.piles), len(computers.state.piles)
        versus = "comme" if left == rival else f"et {rival} pour"
        assert mine.outcome.headline.endswith(f"{left} paquets, {versus} l'ordinateur.")
        signs.add(left == rival)
    assert signs == {True, False}


@pytest.mark.parametrize(
    ("piles", "headline", "winners"),
    [(5, "Bravo ! 5 paquets, et 2 pour l'ordinateur.", (0,)), (6, "6 paquets, et 2 pour l'ordinateur.", ())],
)
def test_five_piles_or_fewer_are_praised(piles, headline, winners):
    s = Position(piles=(*row(BY_SUIT[: piles - 1]).piles, tuple(BY_SUIT[piles - 1 :])), stopped=True)
    assert (FREE.outcome(s).headline, FREE.outcome(s).winners) == (headline, winners)


def test_undo_takes_back_a_jump_but_not_a_card():
    table = Driver("reussites", deal=12)
    while (move := table.match.suggest()) == ("pioche",):
        table.tap(move)
    before = table.match.state
    table.tap(move)
    table.send("undo")
    assert table.match.state == before
    table.send("undo")
    assert table.match.state == before
    assert table.message.startswith("On ne peut pas annuler plus loin")


def test_the_hints_option_marks_the_jumps_and_nothing_else():
    helped = jeux.load("reussites", hints=True)
    assert (GAME.options["hints"], helped.options["hints"]) == (False, True)
    assert jeux.Match.load(jeux.Match(helped).save()).game == helped
    stuck = row("7-pique 9-coeur R-coeur")
    assert helped.scene(stuck, View()) == GAME.scene(stuck, View())
    assert helped.scene(row(TWO_JUMPS), View()) != GAME.scene(row(TWO_JUMPS), View())


@pytest.mark.parametrize(
    ("query", "arguments", "marks", "button"),
    [
        ("", {"hints": True}, False, True),
        ("", {"hints": False}, False, False),
        ("hints=oui", {"hints": False}, True, False),
        ("hints=non", {}, False, True),
        ("hints=oui&indices=non", {}, True, False),
    ],
)
def test_the_hints_option_and_the_hint_button_are_set_and_shared_apart(query, arguments, marks, button):
    table = Driver("reussites", query, **arguments)
    link = table.send("share", address="http://127.0.0.1/reussites", choices={})["link"]
    for each in (table, Driver("reussites", urlsplit(link).query)):
        assert (each.screen.game.options["hints"], each.controls["hint"] is not None) == (marks, button)


def test_the_hints_setting_keeps_the_match_its_key_and_the_button_and_survives_a_reload():
    table = Driver("reussites")
    key = table.controls["identity"]
    table.tap("pioche pioche")
    table.send("configure", entries={"hints": "oui"})
    assert table.controls["identity"] == key
    memory = json.loads(json.dumps(table.controls["memory"]))
    for each in (table, Driver("reussites", memory=memory, resuming=True)):
        assert (each.board["moves"], each.screen.game.options["hints"], each.controls["hint"]) == (2, True, True)


def test_without_hints_only_the_teacher_can_show_the_piles_that_jump():
    assert Driver("reussites", hints=False).send("configure", entries={"hints": "oui"})["error"]
    assert Driver("reussites", "indices=non&hints=oui").screen.game.options["hints"]


def test_a_link_can_lock_the_hints_setting():
    table = Driver("reussites", "hints=non")
    table.send("configure", entries={"hints": "oui"})
    assert table.message.startswith("Le lien de la classe fixe")


@pytest.mark.parametrize("piles", [21, 22, 36, 37, 52])
def test_the_longest_rows_fit_a_finger(piles):
    boxes = [target.box for target in jeux.load("reussites", deck_size=52).scene(row(PACK[:piles]), View()).targets]
    assert len(boxes) == piles + 1
    for n, (x, y, width, height) in enumerate(boxes):
        assert min(width, height) >= 44
        assert 0 <= x <= WIDTH - width
        assert 0 <= y <= HEIGHT - height
        assert not any(
            x < b.x + b.width and b.x < x + width and y < b.y + b.height and b.y < y + height for b in boxes[:n]
        )


def test_the_known_averages():
    rng = Random(1)
    deals = [rng.sample(SHORT_PACK, 32) for _ in range(1500)]
    scores = [piles_left(deal) for deal in deals]
    assert mean(scores) == pytest.approx(11.3, abs=0.4)
    assert scores.count(2) / 1500 == pytest.approx(0.012, abs=0.008)
    assert mean(piles_left(deal, leftmost=False) for deal in deals[:600]) == pytest.approx(13.6, abs=0.6)
    assert mean(piles_left(rng.sample(PACK, 52)) for _ in range(400)) == pytest.approx(21, abs=1.2)


def test_the_experiments():
    piles = GAME.experiments()[0]
    assert (piles.title, piles.bars[0]) == ("Les paquets restants", "5 ou moins")
    assert frequencies(piles, 1000)[0] == pytest.approx(0.18, abs=0.035)
    for size, chance in ((32, Fraction(10, 31)), (52, Fraction(15, 51))):
        assert experiment(jeux.load("reussites", deck_size=size), "Les 3 premières").exact()[0] == chance
    left, _, right = frequencies(experiment(GAME, "Gauche ou droite ?"), 300)
    assert left > 0.5 > 0.03 > right


def test_every_pile_that_can_jump_is_accepted():
    for question in asked(GAME, "jumper"):
        tops = tops_in(question)
        right = [b for a, b, c in zip(tops, tops[1:], tops[2:], strict=False) if alike(a, c)]
        assert [card for card in tops if question.accepts(card)] == right


def test_two_piles_join():
    for question in asked(GAME, "joined_size"):
        tops = tops_in(question)
        index = tops.index(*cards_in(question.text))
        assert alike(tops[index - 1], tops[index + 1])
        assert question.answer == sum(sizes_in(question)[index - 1 : index + 1])


def test_the_pack_is_what_the_piles_lack():
    for question in asked(GAME, "still_in_stock"):
        assert question.answer + sum(sizes_in(question)) == 32


def test_jumps_are_the_cards_turned_less_the_piles():
    for question in asked(GAME, "jumps_made"):
        assert question.answer + len(tops_in(question)) == int(re.search(r"\d+", question.text)[0])


def test_a_chain_is_followed_from_the_left():
    for question in asked(GAME, "chain"):
        tops, index = tops_in(question), 0
        while index + 2 < len(tops):
            if alike(tops[index], tops[index + 2]):
                del tops[index]
                index = 0
            else:
                index += 1
        assert question.answer == len(tops) <= len(tops_in(question)) - 2


@pytest.mark.parametrize("size", [32, 52])
def test_the_helpful_cards_are_counted_by_turning_each(size):
    game = jeux.load("reussites", deck_size=size)
    for question in asked(game, "helpful_cards", 12):
        unseen = set(game.pack) - set(cards_in(question.picture.description))
        assert question.answer == sum(game.moves(row([*tops_in(question), card])) != [("pioche",)] for card in unseen)


def test_the_lucky_cards_share_a_rank_or_a_suit():
    for question in asked(GAME, "lucky_draw"):
        key, *stock = cards_in(question.picture.description)
        assert f"sur {len(stock)} " in question.text
        assert question.answer == sum(alike(key, card) for card in stock)
