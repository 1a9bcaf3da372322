import re
from itertools import combinations, product
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.svg import svg
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, Call
from jeux.search.deduction import most_telling
from jeux.table.play import display
from jeux.table.quiz.round import own_positions
from jeux.table.screen.picture import picture
from tests.playing import asked, hints, plain, played, refusal, share_of_points
from tests.table.driver import Driver

SLUG = "rencontre-spatiale"
GAME = jeux.load(SLUG)
VARIANTS = [
    {"size": 5, "show_lines": False},
    {"size": 10, "asteroid": True, "equal_turns": True, "show_candidates": True, "type_coordinates": True},
]
ROCKY = jeux.load(SLUG, asteroid=True)
FAIR = jeux.load(SLUG, equal_turns=True)
POINTS = [letter + number for letter, number in product("abcdefg", "1234567")]
HIDING = "rideau a1 fin rideau e2 fin"


def sees(probe, saucer, game=GAME):
    """By arithmetic, where the game walks along the lines."""
    (x, y), (u, v) = ((ord(point[0]), int(point[1:])) for point in (probe, saucer))
    steps = max(abs(u - x), abs(v - y))
    between = [(x + (u - x) * n / steps, y + (v - y) * n / steps) for n in range(1, steps)]
    return {abs(u - x), abs(v - y)} <= {0, steps} and not (game.asteroid and (ord("d"), 5) in between)


def free_points(game):
    return [point for point in POINTS if point != "d5" or not game.asteroid]


def search(game, saucer, *calls):
    """Seat 0 makes these calls and is to play again. Seat 1 only probes."""
    match = played(game, "a1 fin", f"{saucer} fin")
    for call, idle in zip(calls, POINTS, strict=False):
        match.play(f"{call} fin")
        match.play(f"sonde {idle} fin")
    return match


def answers(match):
    return [entry.answer for entry in match.state.logs[0]]


# Known values

EXAMPLE = "sonde f5", "sonde e7", "sonde b5"


@pytest.mark.parametrize("game", [GAME, ROCKY])
def test_the_answers_of_the_example(game):
    assert answers(search(game, "e2", *EXAMPLE)) == [False, True, True]


def test_what_the_example_leaves_possible():
    log = search(GAME, "e2", *EXAMPLE).state.logs[0]
    assert [len(GAME.sky.suspects(log[:n])) for n in (1, 2, 3)] == [28, 11, 3]
    assert sorted(GAME.sky.suspects(log)) == ["b4", "b7", "e2"]


def test_the_asteroid_hides_f3_from_two_points():
    lost = [point for point in ROCKY.sky.points if "f3" in GAME.sky.watched(point) - ROCKY.sky.watched(point)]
    assert sorted(lost) == ["b7", "c6"]
    assert answers(search(ROCKY, "f3", "sonde b7", "sonde f5", "sonde e7")) == [False, True, False]


def test_how_many_crossings_a_probe_watches():
    assert [len(GAME.sky.watched(point)) for point in ("a1", "d1", "b2", "c3", "d4")] == [19, 19, 21, 23, 25]
    largest = jeux.load(SLUG, size=10).sky
    assert max(len(largest.watched(point)) for point in largest.points) == 36


def test_halving_down_to_two_points():
    def turns(suspects):
        if len(suspects) <= 2:
            return range(1, len(suspects) + 1)
        probe = most_telling([Call(PROBE, point) for point in POINTS], suspects, GAME.sky.respond).point
        halves = ([point for point in suspects if sees(probe, point) == seen] for seen in (True, False))
        return [1 + n for half in halves for n in turns(half)]

    needs = turns(POINTS)
    races = list(product(needs, repeat=2))
    assert (set(needs), round(sum(needs) / 49, 2)) == ({6, 7}, 6.35)
    assert round(100 * sum(first <= second for first, second in races) / len(races)) == 77
    assert round(100 * sum(first == second for first, second in races) / len(races)) == 55


@pytest.mark.parametrize("game", [GAME, ROCKY])
def test_some_probe_tells_any_two_points_apart(game):
    sights = [game.sky.watched(probe) for probe in game.sky.points]
    for one, two in combinations(game.sky.points, 2):
        assert any((one in sight) != (two in sight) for sight in sights)


# The rules


@pytest.mark.parametrize("game", [GAME, ROCKY])
def test_a_probe_watches_its_row_its_column_and_its_diagonals(game):
    for probe in free_points(game):
        assert game.sky.watched(probe) == {point for point in free_points(game) if sees(probe, point, game)}


def test_a_probe_on_the_saucer_sees_it_without_winning_and_blocks_nothing():
    match = search(GAME, "e2", "sonde e2", "sonde e4", "sonde e7")
    assert (answers(match), match.outcome) == ([True, True, True], None)


def test_a_wrong_announcement_costs_only_the_turn_and_a_right_one_wins():
    match = search(GAME, "e2", "soucoupe b4")
    match.play("soucoupe e2 fin")
    assert match.outcome.winners == (0,)
    assert "en 2 tours" in match.outcome.reason


def test_each_seat_looks_for_the_saucer_of_the_other():
    match = played(GAME, "a1 fin", "e2 fin", "soucoupe a1 fin", "soucoupe a1 fin")
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(("last", "winners"), [("soucoupe a1", ()), ("soucoupe a2", (0,)), ("sonde a1", (0,))])
def test_equal_turns_give_the_second_player_one_last_turn(last, winners):
    assert played(FAIR, "a1 fin", "e2 fin", "soucoupe e2 fin", f"{last} fin").outcome.winners == winners


def test_equal_turns_give_the_starter_none():
    assert played(FAIR, "a1 fin", "e2 fin", "sonde e2 fin", "soucoupe a1 fin").outcome.winners == (1,)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("sonde e7 fin", "Tu as déjà une sonde en (E,7)."),
        ("soucoupe b4 fin", "Tu as déjà annoncé (B,4)."),
        ("sonde d5 fin", "L'astéroïde occupe ce point."),
        ("soucoupe d5 fin", "L'astéroïde occupe ce point."),
        ("sonde 1.5,2.5", "Vise un croisement, pas une case."),
        ("sonde h1 fin", "Touche un croisement, puis « Valider »."),
        ("sonde fin", "Touche un croisement, puis « Valider »."),
    ],
)
def test_refusals(move, reason):
    assert plain(refusal(ROCKY, search(ROCKY, "e2", "sonde e7", "soucoupe b4").state, move)) == reason


def test_a_probed_point_may_be_announced_and_the_other_player_may_probe_it():
    match = played(GAME, "a1 fin", "e2 fin", "sonde e2 fin", "sonde e2 fin", "soucoupe e2 fin")
    assert match.outcome.winners == (0,)


def test_a_saucer_hides_anywhere_but_on_the_asteroid():
    assert [len(game.moves(game.start())) for game in (GAME, ROCKY, jeux.load(SLUG, size=5))] == [49, 48, 25]
    assert "astéroïde" in refusal(ROCKY, ROCKY.start(), "d5 fin")


# At the table


def table_after(picks, **options):
    table = Driver(SLUG, "graine=1", **options)
    table.tap(picks)
    return table


def calls(table):
    return [entry.probe for entry in table.shown.state.logs[0]]


@pytest.mark.parametrize(
    ("picks", "call"),
    [
        ("c4", ("sonde", "c4")),
        ("c4 b5", ("sonde", "b5")),
        ("c4 soucoupe", ("soucoupe", "c4")),
        ("soucoupe c4 sonde", ("sonde", "c4")),
        ("crayon soucoupe c4", ("soucoupe", "c4")),
        ("crayon crayon c4", ("sonde", "c4")),
    ],
)
def test_the_tool_and_the_point_may_change_until_they_are_confirmed(picks, call):
    table = table_after(f"{HIDING} {picks}")
    assert not calls(table)
    assert f"({call[1][0].upper()},{call[1][1]})" in table.status
    table.tap("fin")
    assert calls(table) == [call]


def test_typed_coordinates_are_a_letter_then_a_number():
    table = table_after("rideau a 1 fin rideau j 10 fin", size=10, type_coordinates=True)
    for wrong in ("c4", "4"):
        table.tap(wrong)
        assert "une lettre en bas, puis un nombre" in table.message
    table.tap("c 4 j 9 10 fin")
    assert (calls(table), answers(table.shown)) == ([("sonde", "j10")], [True])


def test_the_pencil_turns_the_crossings_into_notes():
    table = table_after(f"{HIDING} crayon")
    before = picture(table.screen)
    assert before.target("c4").role == "note"
    table.tap("c4")
    after = picture(table.screen)
    assert (after.target("c4").label, len(after.shapes)) == ("(C,4) barré", len(before.shapes) + 1)


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ("rideau soucoupe-a-cacher", "Touche un croisement"),
        ("rideau fin", "Touche un croisement"),
        (f"{HIDING} c4 viseur", "Touche un croisement"),
        (f"{HIDING} voisin", "Joue sur la tienne"),
        (f"{HIDING} crayon fin", "Le crayon sert à barrer"),
    ],
)
def test_a_tap_that_does_nothing_is_explained(picks, reason):
    assert reason in table_after(picks).message


def test_the_reply_of_the_computer_does_not_chase_away_the_answer():
    s = GAME.seen_by(search(GAME, "e2", "sonde f5").state, 0)
    replied = "Noir sonde (A,1) : soucoupe en vue !"
    assert GAME.scene(s, View()).remark == replied
    assert GAME.scene(s, View(0, computers=frozenset({1}))).remark == f"Rouge sonde (F,5) : rien à signaler. {replied}"


def test_lines_and_candidates_are_shown_only_on_request():
    s = GAME.seen_by(search(GAME, "e2", *EXAMPLE).state, 0)
    usual, bare, counted = (
        svg(jeux.load(SLUG, **options).scene(s, View()))
        for options in ({}, {"show_lines": False}, {"show_candidates": True})
    )
    assert ["dasharray" in drawn for drawn in (usual, bare)] == [True, False]
    assert [">3 points possibles" in drawn for drawn in (usual, counted)] == [False, True]


# Secrets


def test_two_saucers_with_the_same_answers_give_the_same_table():
    def everything_shown(saucer):
        table, shown = table_after(f"rideau a1 fin rideau {saucer} fin", show_candidates=True), []
        for step in ("undo", "redo", "f5 fin", "undo", "c3 fin", "e7 fin", "hint", "d1 fin", "b5 fin", *["hint"] * 3):
            if step in ("undo", "redo", "hint"):
                table.send(step)
            else:
                table.tap(step)
            screen = table.screen
            shown += picture(screen), table.message, display.move_list(screen), [*own_positions(screen)]
        assert answers(table.shown) == [False, True, True]
        return shown, GAME.questions(Random(0), table.shown.state)

    assert everything_shown("e2") == everything_shown("b7")


def test_an_answer_cannot_be_taken_back():
    table = table_after(f"{HIDING} f5 fin")
    table.send("undo")
    assert calls(table) == [("sonde", "f5")]


def test_both_saucers_are_uncovered_at_the_end():
    table = table_after(f"{HIDING} soucoupe e2 fin")
    assert "Les soucoupes étaient en (A,1) et (E,2)." in picture(table.screen).description


# The computer and the hints


def searches(level):
    """Each of the computer's calls against each hiding place, with the points that were still possible."""
    for seed, saucer in enumerate(POINTS):
        s, left, rng, made = played(GAME, "a1 fin", f"{saucer} fin").state, POINTS, Random(seed), []
        while not s.finders:
            tool, point, _ = move = GAME.opponent(GAME.seen_by(s, 0), level, rng, Budget())
            made.append((tool, point, left))
            s = GAME.play(s, move)._replace(turn=0)
            if tool == "sonde":
                left = [each for each in left if sees(point, each) == sees(point, saucer)]
            else:
                left = [each for each in left if each != point]
        yield made


@pytest.mark.parametrize(("level", "few"), [(2, 2), (3, 3)])
def test_the_upper_levels_waste_no_call(level, few):
    for made in searches(level):
        for tool, point, left in made:
            assert (tool == "soucoupe") == (len(left) <= few)
            assert point in left if tool == "soucoupe" else len({sees(point, each) for each in left}) == 2


def test_level_3_finds_any_saucer_in_five_to_seven_turns():
    assert set(map(len, searches(3))) == {5, 6, 7}


@pytest.mark.slow
@pytest.mark.parametrize(("level", "share"), [(2, 0.7), (3, 0.55)])
def test_each_level_beats_the_one_below(level, share):
    assert share_of_points(GAME, level, level - 1, 80) > share


@pytest.mark.parametrize("level", [1, 2, 3])
def test_on_a_last_turn_the_computer_announces(level):
    assert played(FAIR, "a1 fin", "e2 fin", "soucoupe e2 fin").suggest(level)[0] == "soucoupe"


def test_a_hint_rings_the_points_left_and_is_sure_only_of_the_last():
    _, ringed, advice = hints(search(GAME, "e2", *EXAMPLE))
    assert (sorted(ringed.spots), advice.proved) == (["b4", "b7", "e2"], False)
    assert "1 chance sur 3" in advice.text
    advice = hints(search(GAME, "e2", *EXAMPLE, "sonde e3"))[-1]
    assert (advice.move, advice.proved) == (("soucoupe", "e2", "fin"), True)


# The questions, answered from their words alone


def named(text):
    return [letter.lower() + number for letter, number in re.findall(r"\(([A-J]),(\d+)\)", text)]


def accepted(question):
    return [point for point in POINTS if question.accepts(point)]


def test_place_a_probe():
    for question in asked(ROCKY, "place_a_probe"):
        assert accepted(question) == named(question.text)


@pytest.mark.parametrize("game", [GAME, ROCKY])
def test_is_it_in_sight(game):
    questions = asked(game, "is_it_in_sight")
    assert {question.answer for question in questions} == {"Oui", "Non"}
    assert any("astéroïde" in question.explanation for question in questions) == game.asteroid
    for question in questions:
        saucer, probe = named(question.text)
        assert (question.answer == "Oui") == sees(probe, saucer, game)


@pytest.mark.parametrize("game", [GAME, ROCKY])
def test_points_watched(game):
    for question in asked(game, "points_watched", 15):
        (probe,) = named(question.text)
        assert question.answer == sum(sees(probe, point, game) for point in free_points(game))
        assert question.explanation.endswith(f"= {question.answer}.")


@pytest.mark.parametrize("game", [GAME, ROCKY])
def test_where_can_it_be(game):
    for question in asked(game, "where_can_it_be", 15):
        clues = [(named(part)[0], "en vue" in part) for part in question.text.split(";")]
        fits = [point for point in free_points(game) if all(sees(at, point, game) == seen for at, seen in clues)]
        assert question.accepts(fits)
        assert not question.accepts(fits[1:])


@pytest.mark.parametrize("game", [GAME, ROCKY])
@pytest.mark.parametrize("kind", ["tell_them_apart", "halve_the_suspects"])
def test_every_probe_that_halves_the_marked_points_is_accepted(game, kind):
    for question in asked(game, kind, 15):
        marked = named(question.picture.description.split(".")[0])
        watched = {probe: sum(sees(probe, point, game) for point in marked) for probe in free_points(game)}
        assert accepted(question) == [probe for probe, seen in watched.items() if 2 * seen == len(marked)]


def test_chance_of_sighting():
    for question in asked(GAME, "chance_of_sighting", 15):
        (probe,) = named(question.text)
        assert question.answer == (sum(sees(probe, point, GAME) for point in POINTS), 49)
