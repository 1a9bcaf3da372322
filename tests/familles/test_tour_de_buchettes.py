import re
from fractions import Fraction
from random import Random
from statistics import mean

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Group
from jeux.familles.adresse.tour_de_buchettes.balance import collapse, leans
from jeux.familles.adresse.tour_de_buchettes.players import attempt
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Stick, middles
from jeux.table.picking import extended
from tests.playing import asked, experiment, frequencies, numbers, plain, played, refusal, share_of_points

GAME = jeux.load("tour-de-buchettes")
VARIANTS = [
    {"matches": 4, "max_rounds": 10},
    {"players": 4, "matches": 20, "grip": 30, "show_middles": True, "max_rounds": 10},
]


def values(text):
    """Every number of a text, with its thousands and its comma."""
    return [Fraction(n.replace(",", ".")) for n in re.findall(r"\d+(?:,\d+)?", text.replace("\u202f", ""))]


def position(*places, heaps=(5, 5), length=160):
    return Position(0, 0, heaps, tuple(Stick(x, 160) for x in places), length)


def at(x):
    return "buchette", f"{x},200"


def dropped(game, *places):
    return played(game, *map(at, places))


def tapped(s, *names):
    picks = ()
    for name in names:
        picks = extended(GAME, s, picks, name)
    return picks


def test_middles_10_and_20_leave_minus_40_to_30():
    s = position(10, 20)
    assert leans([10, 20]) == [30, 10]
    assert GAME.best_places(s) == range(-40, 31)
    assert [GAME.fallen(s, at(x)) for x in (-41, -40, 30, 31)] == [1, 0, 0, 3]
    assert GAME.play(s, at(31))[2:4] == ((7, 5), ())
    assert plain(GAME.tell(s, at(31))) == "Trop de poids à droite : Rouge ramasse 3 bûchettes."


def test_a_fourth_stick_on_25_0_0_leaves_only_the_first():
    match = dropped(GAME, 25, 0, 0)
    assert middles(match.state.tower) == [25, 0, 0]
    assert "à gauche : Noir ramasse 3" in plain(GAME.tell(match.state, at(0)))
    match.play(at(0))
    assert (middles(match.state.tower), match.state.heaps) == ([25], (6, 9))


@pytest.mark.parametrize("grip", [30, 45, 60])
def test_the_grip_is_the_greatest_lean_that_stands(grip):
    game = jeux.load("tour-de-buchettes", grip=grip)
    assert [len(dropped(game, x).state.tower) for x in (-grip - 1, -grip, grip, grip + 1)] == [0, 1, 1, 0]


def test_what_remains_stands_no_stick_is_lost_and_the_best_places_are_the_best():
    closed, lengths = 0, set()
    for seed in range(6):
        match = jeux.Match(GAME, seed)
        while not match.outcome:
            s = match.state
            assert collapse(middles(s.tower), 60) is None
            assert sum(s.heaps) + len(s.tower) == 16
            costs = {x: GAME.fallen(s, at(x)) for x in GAME.reach(s)}
            least = min(costs.values())
            assert list(GAME.best_places(s)) == [x for x, cost in costs.items() if cost == least]
            closed, lengths = closed + bool(least), lengths | {s.length}
            match.play(match.suggest(1))
    assert closed
    assert len(lengths) > 30
    assert lengths <= set(range(120, 201, 2))


def test_the_round_is_finished_and_the_win_can_be_shared():
    game = jeux.load("tour-de-buchettes", matches=4)
    match = dropped(game, *[0] * 7)
    assert (match.state.heaps, match.outcome) == ((0, 1), None)
    match.play(at(0))
    assert (match.outcome.winners, plain(match.outcome.reason)) == ((0, 1), "Rouge et Noir n'ont plus de bûchettes.")
    assert dropped(game, *[0] * 7, 61).outcome.winners == (0,)


def test_the_smallest_heap_wins_after_the_last_round():
    match = dropped(jeux.load("tour-de-buchettes", max_rounds=10), *[61] * 19)
    assert match.outcome is None
    match.play(at(0))
    assert plain(match.outcome.reason) == "Les 10 manches sont jouées. Noir a le plus petit tas : 7 bûchettes."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tour", "On ne déplace pas une bûchette déjà posée."),
        ("buchette 170,200", "à droite de la tour : va plus à gauche"),
        ("buchette -150,200", "à gauche de la tour : va plus à droite"),
        ("buchette bouteille", "trop bas"),
        ("tas-1", "pas le tien"),
        ("0,200", "Prends ta bûchette"),
        ("buchette 0.5,200", "Prends ta bûchette"),
    ],
)
def test_refusals(text, words):
    assert words in plain(refusal(GAME, position(10), text))


def test_a_release_is_rounded_and_its_height_changes_nothing():
    s = position(10)
    assert tapped(s, "buchette", "12.6,-9.2") == ("buchette", "13,0")
    assert GAME.play(s, ("buchette", "13,0")) == GAME.play(s, ("buchette", "13,280"))


def test_the_arrows_take_smaller_steps_after_each_change_of_direction():
    s, right = position(), ["droite"] * 7
    assert tapped(s, "buchette", *right, "lacher")[1] == "15,262"
    assert tapped(s, "buchette", *right, "gauche", "gauche", "droite", "lacher")[1] == "2,262"
    assert tapped(s, "buchette", *right, "tas") == ()
    assert tapped(s, "buchette", *right, "buchette", "4,100") == ("buchette", "4,100")


def test_hints_point_against_the_lean_and_own_up_to_a_lost_tower():
    gentle, precise = GAME.hints(position(0, 20, 25), Random(0), Budget())
    assert "à gauche du milieu" in gentle.text
    assert precise.move[1] == "-10,262"  # safe from −35 to 15
    lost = position(35, 15, 10)
    gentle, precise = GAME.hints(lost, Random(0), Budget())
    assert "Aucune place" in gentle.text
    assert numbers(precise.text) == [GAME.fallen(lost, precise.move)] == [3]


@pytest.mark.slow
@pytest.mark.parametrize(("strong", "weak", "share"), [(2, 1, 0.75), (3, 2, 0.55)])
def test_each_level_beats_the_one_below(strong, weak, share):
    assert share_of_points(GAME, strong, weak, 150) > share


def test_two_players_who_aim_at_the_axis_with_an_error_of_8():
    rng, rounds, falls, stopped = Random(1), [], [], 0
    for seed in range(200):
        match = jeux.Match(GAME, seed)
        while not match.outcome:
            move = attempt(GAME, match.state, 0, 8, rng)
            falls += filter(None, [GAME.fallen(match.state, move)])
            match.play(move)
        rounds.append(30 - match.left)
        stopped += 0 not in match.state.heaps
    assert (mean(rounds), len(falls) / 200, mean(falls)) == pytest.approx((13, 4.3, 4.9), rel=0.15)
    assert stopped / 200 == pytest.approx(0.07, abs=0.04)


def test_balancing_builds_about_one_stick_higher():
    def height(title):
        shares = frequencies(experiment(GAME, title), 1000)
        return sum(share * (2 * bar + 1.5) for bar, share in enumerate(shares))

    straight = height("Viser le milieu")
    assert straight == pytest.approx(9, abs=0.5)
    assert height("Compenser") - straight == pytest.approx(1, abs=0.5)


def scene_after(game, s, move, **view):
    after = game.play(game.play(s, move), ("160",))
    return game.scene(after, View(before=s, since=(move,), **view))


@pytest.mark.parametrize("height", [1, 16, 40, 78])
def test_a_tall_tower_stays_in_the_picture_below_a_lifted_stick(height):
    game = jeux.load("tour-de-buchettes", players=4, matches=20)
    scene = scene_after(game, position(*[0] * height, heaps=(2, 1, 1, 1)), at(0))
    assert 50 <= scene.target("tour").box.y < 290


def test_the_replay_drops_the_stick_straight_and_tips_only_what_falls():
    scene = scene_after(GAME, position(25, 0, 0), at(0))
    cels = [cel for frame in scene.replay for cel in frame.cels]
    drop = [cel.at for cel in cels if cel.key == "3" and not cel.angle]
    assert (drop[0], drop[-1]) == ((340, 90), (340, 241))
    assert {cel.key for cel in cels if cel.angle < 0} == {"1", "2", "3"}
    assert not any(cel.angle for frame in scene_after(GAME, position(0), at(0)).replay for cel in frame.cels)


@pytest.mark.parametrize("shown", [False, True])
def test_a_middle_is_marked_only_on_request(shown):
    game = jeux.load("tour-de-buchettes", show_middles=shown)
    ghost = game.scene(position(0), View()).target("buchette").ghost
    assert isinstance(ghost, Group)
    assert len(ghost.shapes) == 1 + shown


def test_after_a_fall():
    for question in asked(GAME, "after_a_fall"):
        held, fallen = numbers(question.text)
        assert question.answer == held + fallen - 1


def test_hidden_tower():
    for question in asked(jeux.load("tour-de-buchettes", players=3), "hidden_tower"):
        assert numbers(question.text) == [24]
        assert question.answer + sum(numbers(question.picture.description)) == 24


@pytest.mark.parametrize("kind", ["middle_from_zero", "middle_anywhere"])
def test_the_right_mark_is_under_the_middle_of_the_stick(kind):
    for question in asked(GAME, kind):
        start, end = numbers(question.picture.description)
        (stick,) = (shape for shape in question.picture.shapes if isinstance(shape, Group) and not shape.paper)
        assert int(question.answer) - start == end - int(question.answer)
        assert question.picture.target(question.answer).box.centre[0] == stick.at[0]


@pytest.mark.parametrize("kind", ["counterweight", "counterweight_of_three"])
def test_a_counterweight_cancels_the_lean_on_the_bottle(kind):
    signs = {"droite": 1, "gauche": -1}
    for question in asked(GAME, kind):
        offsets = [int(n) * signs[side] for n, side in re.findall(r"(\d) \w+ à (\w+)", question.picture.description)]
        last = question.answer * signs[re.search(r"(\w+) pour compenser", question.text)[1]]
        assert leans([*offsets, last])[0] == 0


@pytest.mark.parametrize(
    ("kind", "solve"),
    [
        ("after_a_giant_fall", lambda told, seen: told[0] - told[1] + told[2]),
        ("giant_hidden_tower", lambda told, seen: told[0] - sum(seen)),
        ("stick_length", lambda told, seen: seen[1] - seen[0]),
        ("length_in_millimetres", lambda told, seen: 10 * (seen[1] - seen[0])),
        ("decimal_length", lambda told, seen: seen[1] - seen[0]),
        ("decimal_middle", lambda told, seen: sum(seen) / 2),
        ("taller_tower", lambda told, seen: told[1] * told[2] / told[0]),
        ("any_tower", lambda told, seen: told[1] * told[2] / told[0]),
    ],
)
def test_counts_and_measures(kind, solve):
    for question in asked(GAME, kind):
        assert question.accepts(solve(values(question.text), values(question.picture.description)))


NAMES = ["Ana", "Bob"]


def entries(*fallen):
    return [(str(n),) for n in fallen]


def test_the_sheet_works_out_heaps_height_and_record():
    page = GAME.sheet.page(GAME, NAMES, entries(0, 0, 0, 0, 4))
    assert page.bars == {"Ana": 9, "Bob": 6}
    assert page.grids[0].rows == [(1, 4)]
    assert page.log.rows[-1] == (1, 3, "Ana", 4, 9, 1)
    assert page.prompt.startswith("Bob")


def test_the_sheet_refuses_more_than_the_tower_held():
    assert not GAME.sheet.objection(GAME, NAMES, entries(0, 0), ("3",))
    assert "que 3 bûchettes" in GAME.sheet.objection(GAME, NAMES, entries(0, 0), ("4",))


def test_the_sheet_starts_another_match_and_keeps_the_record():
    page = GAME.sheet.page(GAME, NAMES, entries(*[0] * 15, 5))
    assert page.prompt.startswith("Victoire : Ana ! Nouvelle partie. Bob pose")
    assert (page.bars, page.grids[0].rows) == ({"Ana": 8, "Bob": 8}, [(0, 15)])
    assert GAME.sheet.page(GAME, NAMES, entries(*[1] * 60)).prompt.startswith("Victoire : Ana et Bob")
