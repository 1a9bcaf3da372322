import re
from fractions import Fraction
from itertools import combinations
from math import prod
from random import Random
from statistics import mean

import pytest

import jeux
from jeux.engine.cards import SHORT_PACK, spoken
from jeux.engine.game import HIDDEN, Budget
from jeux.engine.svg import svg
from jeux.familles.cartes.paires.decks import DECKS
from jeux.familles.cartes.paires.experiments import tries_needed
from jeux.familles.cartes.paires.players import recalled
from jeux.familles.cartes.paires.rules import PARTNER
from jeux.record import Record, write
from jeux.search.trials import played_out
from jeux.table.play import display
from jeux.table.quiz.round import own_positions
from jeux.table.screen import history
from jeux.table.screen.picture import picture
from tests.playing import asked, experiment, frequencies, hints, plain, refusal, share_of_points
from tests.table.driver import Driver, seated

GAME = jeux.load("paires")
SMALL = jeux.load("paires", pairs=4)
VARIANTS = [
    {"pairs": 4},
    {"players": 1, "pairs": 8},
    {"players": 4, "pairs": 12, "coordinates": False},
    {"amounts": "tables", "pairs": 8},
    {"amounts": "fractions", "players": 1},
    {"amounts": "un", "pairs": 4},
    {"own_pairs": ("7 × 8 = 56", "1/2 = 0,5", "chat = cat", "a = A", "1 m = 100 cm", "mer = sea", "dix = 10")},
]

MISS = "a1 7-coeur b1 8-pique a-moi"
SIX_SEEN = f"{MISS} c1 9-coeur d1 10-pique a-moi e1 V-coeur f1 D-pique a-moi"
HALF = "a1 7-coeur b1 7-carreau c1 7-pique d1 7-trefle"


def match_of(text, game=GAME):
    """A place is followed by its card the first time that it is turned."""
    return jeux.Match.load(write(Record(game, 0, [(pick,) for pick in text.split()])))


def numbers(text):
    return [int(found) for found in re.findall(r"\d+", text)]


@pytest.mark.parametrize(
    ("pairs", "ranks", "last"),
    [(4, "7 8", "d2"), (8, "7 8 9 10", "d4"), (12, "7 8 9 10 V D", "f4"), (16, "7 8 9 10 V D R 1", "h4")],
)
def test_a_smaller_table_drops_whole_ranks_from_the_aces_down(pairs, ranks, last):
    game = jeux.load("paires", pairs=pairs)
    assert {card.split("-")[0] for card in game.pack} == set(ranks.split())
    assert len(game.moves(game.start())) == len(game.pack) == 2 * pairs
    assert game.places[-1] == last


def test_a_pair_has_one_rank_and_one_colour():
    won = [cards for cards in combinations(SHORT_PACK, 2) if any(match_of("a1 {} b1 {}".format(*cards)).state.piles)]
    assert len(won) == 16
    for cards in won:
        ranks, suits = map(set, zip(*(card.split("-") for card in cards), strict=True))
        assert len(ranks) == 1
        assert suits in ({"coeur", "carreau"}, {"trefle", "pique"})


def test_a_card_is_drawn_when_it_is_first_turned_and_then_keeps_its_place():
    assert set(jeux.Match(GAME, 1).state.cards) == {HIDDEN}
    s = match_of(MISS).state
    again, new = GAME.play(s, ("a1",)), GAME.play(s, ("c1",))
    assert (again.turn, again.cards[:3]) == (1, ("7-coeur", "8-pique", HIDDEN))
    assert new.turn == jeux.CHANCE
    assert {card for (card,) in GAME.moves(new)} == set(SHORT_PACK) - {"7-coeur", "8-pique"}


def test_a_pair_is_kept_leaves_two_gaps_and_earns_another_move():
    match = match_of(f"{MISS} c1 7-carreau a1")
    s = match.state
    assert (s.turn, GAME.scores(s), s.cards[:3]) == (1, [0, 1], ("", "8-pique", ""))
    assert refusal(GAME, s, "a1") == "Il n'y a plus de carte à cette place."
    scene = picture(seated(match))
    assert (scene.target("a1").label, scene.target("c1").label) == ("A1, le 7 de cœur", "C1, le 7 de carreau")
    assert scene.remark == "Deux 7 rouges : c'est une paire ! Noir la garde et rejoue."


def test_a_failed_try_stays_up_until_the_next_player_has_seen_it():
    match = match_of("a1 R-coeur b1 R-pique")
    assert (match.state.turn, GAME.moves(match.state)) == (1, [("a-moi",)])
    assert "« À moi »" in refusal(GAME, match.state, "c1")
    assert picture(seated(match)).remark.startswith("Deux rois, mais un rouge et un noir.")


def test_the_same_card_cannot_be_turned_twice():
    assert refusal(GAME, match_of("a1 R-coeur").state, "a1") == "Choisis une autre carte."


def test_most_pairs_wins_and_a_tie_is_shared():
    assert match_of(f"{HALF} a2 8-coeur b2 8-carreau c2 8-pique d2 8-trefle", SMALL).outcome.winners == (0,)
    tie = match_of(f"{HALF} a2 8-coeur b2 8-pique a-moi c2 8-carreau a2 d2 8-trefle b2", SMALL).outcome
    assert tie.winners == (0, 1)


def test_alone_the_score_is_the_number_of_tries():
    alone = jeux.load("paires", pairs=4, players=1)
    outcome = match_of(f"{HALF} a2 8-coeur b2 8-pique a-moi c2 8-carreau a2 d2 8-trefle b2", alone).outcome
    assert (outcome.winners, outcome.headline) == ((0,), "Bravo ! Tu as fini en 5 essais.")


def test_alone_the_next_card_turns_a_failed_try_back():
    table = Driver("paires", players=1, seed=1)
    table.tap("a1 b1")
    sends = next(target["sends"] for target in table.board["targets"] if target["name"] == "c1")
    table.send("pick", picks=list(sends), epoch=table.board["epoch"])
    assert table.match.state.up == (2,)


def test_thirty_fruitless_tries_end_the_match():
    opening = f"h4 R-coeur g4 R-carreau {MISS}"
    assert match_of(opening + " a1 b1 a-moi" * 29).left == 1
    outcome = match_of(opening + " a1 b1 a-moi" * 29 + " a1 b1").outcome
    assert outcome.winners == (0,)
    assert outcome.reason.startswith("30 essais de suite")


@pytest.mark.parametrize("news", ["h4 R-coeur a1", "a1 h4 R-coeur", "a1 d1"])
def test_a_new_card_or_a_pair_starts_the_count_again(news):
    idle = f"{MISS} c1 9-pique d1 7-carreau a-moi" + " a1 b1 a-moi" * 29
    assert match_of(f"{idle} {news}").left == 30


def test_no_face_down_card_shows_anywhere():
    def shown(text):
        screen = seated(match_of(text))
        scene = picture(screen)
        questions = [kind.ask(GAME, Random(0), own_positions(screen)) for kind in GAME.kinds]
        return scene, display.controls(screen, scene), display.move_list(screen), questions

    other = "a1 R-trefle b1 R-carreau a-moi"
    for then in ("", " c1 9-coeur", " c1 9-coeur d1 10-coeur", " c1 9-coeur d1 9-carreau"):
        assert shown(MISS + then) == shown(other + then)
    assert shown(MISS + " a1") != shown(other + " a1")


def test_undo_gives_no_second_look():
    for text in ("a1 7-coeur", MISS, f"{MISS} a1"):
        screen = seated(match_of(text))
        before = screen.match.state
        screen = history.undone(screen)
        assert screen.match.state == before
        assert screen.notice.tone == "refusal"


@pytest.mark.parametrize(("level", "places"), [(1, [6, 7]), (2, [2, 3, 4, 5, 6, 7]), (3, list(range(8)))])
def test_each_level_recalls_the_last_cards_shown(level, places):
    match = match_of(f"{SIX_SEEN} g1 R-coeur h1 1-pique a-moi")
    memory = recalled(GAME, GAME.seen_by(match.state, 0), match.budget().past, level)
    assert memory == {match.state.cards[place]: place for place in places}


def test_a_card_shown_again_is_recalled_again_and_a_won_pair_frees_its_room():
    match = match_of(f"{SIX_SEEN} a1 b1 a-moi g1 R-coeur h1 R-carreau")
    assert recalled(GAME, GAME.seen_by(match.state, 0), match.budget().past, 1) == {"7-coeur": 0, "8-pique": 1}


def test_the_computer_and_the_hint_know_only_what_the_past_showed():
    match = match_of(f"{SIX_SEEN} g1 7-carreau")

    def choices(level, budget):
        return {GAME.opponent(match.state, level, Random(seed), budget) for seed in range(40)}

    assert choices(3, match.budget()) == choices(2, match.budget()) == {("a1",)}
    assert len(choices(1, match.budget())) > 10
    assert choices(1, match.budget()).isdisjoint({("e1",), ("f1",), ("g1",)})
    # Even given the true position, with the 7 of hearts in a1, neither finds it without the past.
    assert len(choices(3, Budget())) > 10
    assert not GAME.hints(match.state, Random(0), Budget())[-1].proved
    assert (hints(match)[-1].move, hints(match)[-1].proved) == (("a1",), True)


def test_a_remembered_pair_is_taken_and_hinted_in_stages():
    match = match_of(f"{MISS} c1 9-coeur d1 8-trefle a-moi")
    clue, order = hints(match)
    assert (clue.text, clue.spots) == ("On a déjà vu deux 8 noirs. Te souviens-tu de leur place ?", ())
    assert set(order.spots) == {"b1", "d1"}
    for _ in range(2):
        match.play(match.suggest(3))
    assert GAME.scores(match.state) == [1, 0]


@pytest.mark.parametrize(("pairs", "tries"), [(2, 8 / 3), (3, 13 / 3), (8, 12.393), (16, 25.3055)])
def test_the_mean_for_a_perfect_memory(pairs, tries):
    assert sum(n * chance for n, chance in tries_needed(pairs).items()) == pytest.approx(tries, abs=1e-4)


@pytest.mark.parametrize(("level", "tries", "margin"), [(1, 83, 10), (2, 29, 2), (3, 25, 1)])
def test_how_long_two_equal_computers_take(level, tries, margin):
    rng = Random(1)
    matches = (played_out(GAME, rng, level).steps for _ in range(30))
    lengths = (sum(s.turn != jeux.CHANCE and len(s.up) == 1 for s, _ in steps) for steps in matches)
    assert mean(lengths) == pytest.approx(tries, abs=margin)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 20) >= 0.9
    assert share_of_points(GAME, 3, 2, 120) >= 0.55


def test_the_experiments():
    assert experiment(GAME, "Du premier coup").exact() == [Fraction(1, 31), Fraction(30, 31)]
    perfect = experiment(GAME, "Mémoire parfaite")
    assert perfect.bars[1:4] == ("24", "25", "26")
    assert sum(perfect.exact()[1:4]) == pytest.approx(0.9, abs=0.01)
    short = experiment(GAME, "Mémoire courte")
    assert short.bars[3] == "28 à 31"
    assert sum(frequencies(short, 60)[3:]) > 0.6


def test_the_partner_is_among_near_misses():
    for question in asked(GAME, "partner"):
        (card,) = (card for card in SHORT_PACK if f"avec {spoken(card)}." in plain(question.text))
        assert any(match_of(f"a1 {card} b1 {question.answer}").state.piles)
        assert sum(each.split("-")[0] == card.split("-")[0] for each in question.offered) == 3


def test_pairs_are_doubled():
    for question in asked(GAME, "double"):
        assert question.answer == 2 * numbers(question.text)[0]


def test_the_card_asked_for_lies_under_its_letter_and_beside_its_number():
    for question in asked(GAME, "reference", 8):
        letter, row = re.search(r"en ([A-H])(\d)", question.text).groups()
        headings = {shape.text: shape.at for shape in question.picture.shapes if hasattr(shape, "text")}
        target = question.picture.target(question.answer)
        assert target.box.centre == pytest.approx((headings[letter][0], headings[row][1]))
        assert target.label.endswith("carte cachée")


def test_nine_pairs_win_a_match_for_two():
    for question in asked(GAME, "sure_to_win", 12):
        name = re.search(r"paires (\w+) doit", question.text)[1]
        assert int(re.search(rf"{name} a (\d+)", question.text)[1]) + question.answer == 9


def test_how_many_cards_make_sure_of_a_pair():
    for question in asked(GAME, "sure_of_a_pair"):
        cards = sorted(PARTNER, key=lambda card: min(card, PARTNER[card]))[: numbers(question.text)[0]]
        worst = cards[::2] + cards[1::2]
        assert question.answer == next(n for n, card in enumerate(worst, 1) if PARTNER[card] in worst[:n])


def test_the_chance_of_a_lucky_try_can_be_counted_on_the_picture():
    for question in asked(GAME, "lucky_try"):
        assert question.answer == (1, svg(question.picture).count("#6FA8CE"))


def test_questions_keep_to_the_cards_on_the_table():
    game = jeux.load("paires", players=1, pairs=4)
    for question in asked(game, "pairs_found", 6):
        assert 2 * question.answer + int(question.picture.description.split()[0]) == 8
    assert max(question.answer for question in asked(game, "double")) == 8
    assert max(question.whole for question in asked(game, "lucky_try")) == 7


def worth(text):
    found = [Fraction(each) for each in re.findall(r"[0-9./]+", text.replace("\u202f", "").replace(",", "."))]
    return prod(found) * {"double": 2, "moitié": Fraction(1, 2)}.get(text.split()[0], 1)


def go_together(amounts, first, second):
    total = {"cent": 100, "mille": 1000, "un": 1}.get(amounts)
    return worth(first) + worth(second) == total if total else worth(first) == worth(second)


@pytest.mark.parametrize("amounts", DECKS)
def test_each_card_dealt_goes_with_one_other(amounts):
    game = jeux.load("paires", amounts=amounts, players=1)
    for seed in range(3):
        cards = [game.texts[card] for card in played_out(game, Random(seed), 3).end.piles[0]]
        assert len(cards) == (24 if amounts == "fractions" else 32)
        matching = [two for two in combinations(cards, 2) if go_together(amounts, *two)]
        assert matching == list(zip(cards[::2], cards[1::2], strict=True))


@pytest.mark.parametrize("amounts", DECKS)
def test_the_card_to_write_or_to_take_completes_the_pair(amounts):
    for question in asked(GAME, f"blank_{amounts}"):
        given, blank = re.findall("« (.+?) »", question.picture.description)
        assert go_together(amounts, given, blank.replace("?", str(question.answer)))
    for question in asked(jeux.load("paires", amounts=amounts), f"partner_{amounts}", 10):
        given = re.search("« (.+?) »", question.picture.description)[1]
        fitting = [each.name for each in question.picture.targets if go_together(amounts, given, each.label)]
        assert fitting == [question.answer]


def test_the_chances_of_a_colour():
    for question in asked(GAME, "red_or_black"):
        suits = re.findall("cœur|carreau|trèfle|pique", question.picture.description)
        good = sum((each[0] == "c") == ("rouge" in question.text) for each in suits)
        rest = len(suits) - good
        word = "impossible" if not good else "certain" if not rest else "Moins" if good < rest else "Plus"
        assert ("Une" if good == rest else word) in question.answer
