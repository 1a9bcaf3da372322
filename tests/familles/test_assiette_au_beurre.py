import re
from fractions import Fraction
from itertools import product
from random import Random
from statistics import mean, median

import pytest

import jeux
from jeux.engine.game import View
from jeux.engine.scene import Group, Text
from jeux.familles.des.assiette_au_beurre import counters
from jeux.familles.des.assiette_au_beurre.rules import Position
from jeux.search.trials import played_out
from jeux.table.screen import history, playing
from jeux.table.screen.picture import picture
from tests.playing import asked, experiment, finished, frequencies, numbers, plain, random_moves, refusal
from tests.table.driver import Driver

VARIANTS = [
    {"counters": 10, "max_rounds": 10},
    {"players": 6, "counters": 30, "max_rounds": 20},
    {"players": 3, "counters": 10, "seven": False, "show_sum": True, "tally": False},
    *({"amounts": name, "counters": 10} for name in ("dizaines", "centaines", "milliers", "dixiemes", "centiemes")),
    {"amounts": "prix", "counters": 10, "seven": False, "show_sum": True},
    {"amounts": "milliemes", "counters": 10, "players": 3},
]

SLUG = "assiette-au-beurre"
GAME = jeux.load(SLUG)
SIXTEEN = (0, 1, 5, 1, 2, 4, 1, 1, 1, 0)  # square 4 is full, and square 7 has one place left
ALL_SUMS = [red + blue for red, blue in product(range(1, 7), repeat=2)]


def rolled(*dice, stocks=(12, 12), grid=SIXTEEN):
    return Position(0, 0, stocks, grid, dice)


def after(s, game=GAME):
    (move,) = game.moves(s)
    return game.play(s, move)


def piles_in(question):
    found = re.findall(r"(\d) sur la case (\d+)", question.picture.description)
    return {int(square): int(pile) for pile, square in found}


def texts(scene):
    return [shape.text for shape in scene.shapes if isinstance(shape, Text)]


def lengths(game, times):
    rng = Random(1)
    return [len(played_out(game, rng).steps) // 3 for _ in range(times)]


def test_a_turn_is_a_touch_two_faces_and_their_sum():
    s = GAME.start()
    assert (s.stocks, sum(s.grid), GAME.moves(s)) == ((20, 20), 0, [("des",)])
    s = GAME.play(s, ("des",))
    assert (s.turn, len(set(GAME.moves(s)))) == (jeux.CHANCE, 36)
    s = GAME.play(s, ("4", "4"))
    assert GAME.moves(s) == [("8",)]
    assert (after(s).turn, after(s).stocks, after(s).on(8)) == (1, (19, 20), 1)


def test_a_twelve_gains_sixteen_and_a_four_gains_five():
    assert after(rolled(6, 6)) == Position(1, 1, (28, 12))
    assert after(rolled(1, 3)) == Position(1, 1, (17, 12), (0, 1, 0, 1, 2, 4, 1, 1, 1, 0))


def test_the_fifth_counter_wins_nothing_nor_does_a_twelve_on_an_empty_grid():
    assert (after(rolled(3, 4)).stocks, after(rolled(3, 4)).on(7)) == ((11, 12), 5)
    assert after(rolled(6, 6, grid=(0,) * 10)) == Position(1, 1, (12, 12))


def test_without_square_seven_a_seven_is_a_blank_turn():
    game, s = jeux.load(SLUG, seven=False), rolled(3, 4, grid=(0,) * 10)
    assert after(s, game) == Position(1, 1, (12, 12))
    assert game.tell(s, ("7",)) == "Rouge fait 7 et passe son tour."


def test_the_last_counter_ends_it_and_equal_stocks_share_the_win():
    game = jeux.load(SLUG, players=4)
    end = after(rolled(1, 1, stocks=(1, 25, 13, 25)), game)
    assert game.moves(end) == []
    assert game.outcome(end).winners == (1, 3)
    assert plain(game.outcome(end).reason).endswith("Noir et Vert ont la plus grosse réserve : 25 jetons.")


def test_stocks_are_counted_after_the_last_full_round():
    match = finished(jeux.load(SLUG, players=3, max_rounds=10), 1)
    stocks = match.state.stocks
    assert sum(step.move == ("des",) for step in match.steps) == 30
    assert match.outcome.winners == tuple(seat for seat in range(3) if stocks[seat] == max(stocks))


@pytest.mark.parametrize("players", [2, 6])
def test_no_counter_is_ever_lost(players):
    match = jeux.Match(jeux.load(SLUG, players=players), 2)
    for _ in random_moves(match, 2):
        assert sum(match.state.stocks) + sum(match.state.grid) == 20 * players
        assert max(match.state.grid) <= 5


def test_refusals_explain_and_then_count_on():
    assert refusal(GAME, GAME.start(), "8") == "Lance d'abord les dés : touche-les."
    assert refusal(GAME, rolled(4, 5), "8") == "Compte encore : 4 + 5 ne fait pas 8."
    assert refusal(GAME, rolled(4, 5), "des").startswith("Les dés sont lancés.")
    assert GAME.why_not(rolled(4, 5), ("8",)).again.text.endswith("6, 7, 8 et 9.")


def test_a_counter_may_be_dragged_and_a_roll_cannot_be_taken_back():
    screen = Driver(SLUG).screen
    screen = playing.picked(screen, ["des"])
    s = screen.match.state
    screen = history.undone(screen)
    assert screen.match.state == s
    screen = playing.picked(screen, ["reserve", str(sum(s.dice))])
    assert screen.match.state == after(s)


def test_the_sum_is_not_shown_until_it_is_found_unless_the_option_says_so():
    s, view = rolled(4, 5), View(past=(("des",), ("4", "5")))
    scene = GAME.scene(s, view)
    assert {"4 + 5 = ?", "Les sommes : 0 lancer"} <= set(texts(scene))
    assert "9" not in scene.prompt + scene.remark
    helped = texts(jeux.load(SLUG, show_sum=True, tally=False).scene(s, view))
    assert "4 + 5 = 9" in helped
    assert "Les sommes : 0 lancer" not in helped


def test_the_counters_that_fly_are_those_won_or_laid():
    screen, seen = Driver(SLUG, query="graine=3").screen, set()
    while not screen.match.is_over:
        screen = playing.picked(screen, ["des"])
        s, waiting = screen.match.state, picture(screen)
        screen = playing.picked(screen, [str(sum(s.dice))])
        flying = {shape.key for shape in picture(screen).shapes if isinstance(shape, Group) and shape.trail}
        assert flying == {shape.key for shape in waiting.shapes if isinstance(shape, Group) and shape.key}
        assert len(flying) == abs(screen.match.state.stocks[s.mover] - s.stocks[s.mover])
        seen.add(len(flying))
    assert {1, 5} <= seen


@pytest.mark.parametrize("players", range(2, 7))
def test_any_stock_fits_its_seat(players):
    game = jeux.load(SLUG, players=players, counters=30)
    area = counters.seat_box(game, players - 1)
    assert area.y + area.height <= 510
    for stock in range(1, 30 * players + 1):
        for token in counters.in_fives(area, stock, stock):
            x, y = token.centre
            assert area.x < x - token.radius < x + token.radius < area.x + area.width
            assert y + token.radius < area.y + area.height


def test_the_first_experiment_is_the_sum_of_two_dice():
    sums = GAME.experiments()[0]
    assert sums.bars == tuple(map(str, range(2, 13)))
    assert [36 * chance for chance in sums.exact()] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert frequencies(sums, 10_000) == pytest.approx(sums.exact(), abs=0.012)


def test_square_seven_fills_first_about_one_time_in_three():
    first = experiment(GAME, "La première case pleine")
    shares = dict(zip(first.bars, frequencies(first, 3000), strict=True))
    assert shares["7"] == pytest.approx(1 / 3, abs=0.04)
    assert shares["2"] < 0.005
    assert "7" not in experiment(jeux.load(SLUG, seven=False), "La première case pleine").bars


def test_known_lengths_for_two():
    rolls = lengths(GAME, 500)
    assert min(rolls) == 39
    assert (median(rolls), mean(rolls)) == pytest.approx((52, 59), abs=3)


@pytest.mark.parametrize(
    ("options", "rolls"),
    [
        ({"seven": False}, 77),
        ({"players": 3}, 82),
        ({"players": 4}, 103),
        ({"players": 6}, 141),
        ({"counters": 10}, 20),
    ],
)
def test_known_mean_lengths(options, rolls):
    assert mean(lengths(jeux.load(SLUG, **options), 150)) == pytest.approx(rolls, rel=0.08)


@pytest.mark.parametrize(("stock", "share"), [(20, 0.5), (10, 0.28)])
def test_how_often_the_starter_wins(stock, share):
    wins = frequencies(experiment(jeux.load(SLUG, counters=stock), "Qui gagne ?"), 600)
    assert wins[0] == pytest.approx(share, abs=0.05)


def test_which_square():
    for question in asked(GAME, "which_square"):
        assert question.answer == str(sum(numbers(question.text)))


def test_what_a_twelve_is_worth():
    for question in asked(GAME, "worth_of_twelve"):
        assert question.answer == sum(piles_in(question).values())


@pytest.mark.parametrize("players", [2, 5])
def test_the_other_stock(players):
    for question in asked(jeux.load(SLUG, players=players), "other_stock", 8):
        everything, mine = numbers(question.text)
        assert question.answer == everything - mine - sum(piles_in(question).values())
        assert texts(question.picture)[-1].endswith("?")
        assert everything == 20 * players


def test_ways_to_roll():
    for question in asked(GAME, "ways_to_roll"):
        assert question.answer == 6 - abs(7 - numbers(question.text)[0])


def test_the_likeliest_sum_is_alone_nearest_to_seven():
    for question in asked(GAME, "likeliest"):
        nearest, second, _ = sorted((abs(7 - total), total) for total in numbers(question.text))
        assert nearest[0] < second[0]
        assert question.answer == str(nearest[1])


def test_winning_rolls():
    for question in asked(GAME, "winning_rolls"):
        piles = piles_in(question)
        assert question.answer == sum(total == 12 or piles.get(total) == 5 for total in ALL_SUMS)


def test_the_chart_is_kept_from_match_to_match_until_it_is_emptied():
    def title():
        texts = (plain(shape.text) for shape in picture(table.screen).shapes if isinstance(shape, Text))
        return next(text for text in texts if text.startswith("Les sommes"))

    table = Driver("assiette-au-beurre", counters=10, max_rounds=10, seed=1)
    table.play(40)
    first = title()
    assert table.match.outcome
    table.send("new")
    assert title() == first != "Les sommes : 0 lancer"
    table.send("forget")
    assert title() == "Les sommes : 0 lancer"


def amounts(text):
    """Every number of a text, decimals and fractions included."""
    found = re.findall(r"\d+(?:[,/]\d+)?", re.sub(r"(?<=\d)\u202f(?=\d)", "", text))
    return [Fraction(each.replace(",", ".")) for each in found]


def value_of(question):
    return question.read(question.answer)


def test_other_dice_are_added_and_taken_apart():
    for name in ("sum_of_dice_ce1", "sum_of_dice_ce2", "sum_of_dice_cm1", "sum_of_dice_6e", "prices_ce1"):
        for question in asked(GAME, name):
            assert value_of(question) == sum(amounts(question.text)) <= (10_000 if "ce2" in name else 1000)
    for question in asked(GAME, "hidden_die_cm1") + asked(GAME, "hidden_die_cm2"):
        total, shown = amounts(question.text)
        assert shown + value_of(question) == total
    for question in asked(GAME, "prices_ce2"):
        first, second, note = amounts(question.text)
        assert 0 < value_of(question) == note - first - second


def bars_in(question):
    found = amounts(question.picture.description)
    return dict(zip(found[1::2], found[::2], strict=True))


def test_the_chart_is_read():
    for question in asked(GAME, "compare_bars"):
        often, seldom = map(bars_in(question).get, amounts(question.text))
        assert question.answer == often - seldom
    for question in asked(jeux.load(SLUG, amounts="centiemes"), "share_of_throws"):
        bars, (throws, least) = bars_in(question), amounts(question.text)
        assert question.answer == (sum(bars[total] for total in bars if total >= least), throws)
        assert sum(bars.values()) == throws


@pytest.mark.parametrize("name", ["carte", "prix", "milliemes"])
def test_the_chance_of_some_sums(name):
    for question in asked(jeux.load(SLUG, amounts=name), "chance_of_sums"):
        (bound,), totals = amounts(question.text), map(sum, product(amounts(question.picture.description), repeat=2))
        fits = (
            bound.__ge__ if "au plus" in question.text else bound.__le__ if "moins" in question.text else bound.__eq__
        )
        assert question.answer == (sum(map(fits, totals)), 36)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("dizaines", "40 + 50 ne fait pas 80"),
        ("centaines", "400 + 500 ne fait pas 800"),
        ("milliers", "2 000 + 2 500 ne fait pas 4 000"),
        ("prix", "2 € + 2,50 € ne fait pas 4 €"),
        ("dixiemes", "1,2 + 1,5 ne fait pas 2,4"),
        ("centiemes", "1 + 1,25 ne fait pas 2"),
        ("milliemes", "0,5 + 0,625 ne fait pas 1"),
    ],
)
def test_under_other_numbers_the_right_square_bears_the_sum(name, words):
    game = jeux.load(SLUG, amounts=name)
    assert words in plain(refusal(game, rolled(4, 5), "8"))
    for question in asked(game, next(kind.name for kind in game.kinds if kind.suits(game)), 8):
        assert amounts(question.picture.target(question.answer).label)[0] == sum(amounts(question.text))
