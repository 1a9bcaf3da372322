import re
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.familles.prises.tigre.rules import ELEPHANTS, TIGER, Position
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, lifted_first, plain, playing_at, reachable, refusal, share_of_points

GAME = jeux.load("tigre")
VARIANTS = [{"quiet_limit": 10, "captures": 2}, {"elephants": 4, "captures": 1}, {"elephants": 7, "quiet_limit": 100}]

LINES = "S-a1-a2-a3 S-b1-b2-b3 S-c1-c2-c3 a1-b1-c1 a2-b2-c2 a3-b3-c3"
POINTS = sorted(set(re.split("[ -]", LINES)))


def follow(*points):
    """Whether these points come one after the other on a line."""
    return "-".join(points) in LINES or "-".join(reversed(points)) in LINES


def position(turn, tiger, herd, in_hand=0):
    return Position(turn, tiger, frozenset(herd.split()), in_hand)


played = playing_at("tigre", ",")


@pytest.mark.slow
def test_the_positions():
    firsts = [GAME.play(GAME.start(), move) for move in GAME.moves(GAME.start())]
    assert len(firsts) == 10
    assert len({GAME.play(s, move) for s in firsts for move in GAME.moves(s)}) == 90
    assert len(reachable(GAME)) == 22_121
    assert not any(s.turn == ELEPHANTS and len(s.herd) + s.in_hand > 3 and GAME.is_over(s) for s in reachable(GAME))


def test_the_board_has_15_edges_and_9_jump_lines():
    steps = {(a, b) for a in POINTS for (b,) in GAME.moves(position(TIGER, a, "", 6))}
    jumps = {
        (a, over, b) for a, over in steps for (b,) in GAME.moves(position(TIGER, a, over, 5)) if (a, b) not in steps
    }
    assert (len(steps), len(jumps)) == (2 * 15, 2 * 9)
    assert all(follow(*points) for points in steps | jumps)


def test_known_values():
    table = solver(GAME)
    assert jeux.solve(GAME).winners == (ELEPHANTS,)
    for point in POINTS:
        value = table.value(played(point).state)
        assert (value.winner, value.winning_turns(ELEPHANTS)) == (ELEPHANTS, 7)
    on_top = played("S").state
    assert set(table.signs(on_top).values()) == {1}
    assert table.best(on_top) == [("a3",), ("b3",), ("c3",)]
    assert max(table.value(s).turns for s in reachable(GAME)) == 34


def fewest_to_block(tiger):
    others = [point for point in POINTS if point != tiger]
    herds = (herd for size in range(7) for herd in combinations(others, size))
    return next(len(herd) for herd in herds if not GAME.moves(Position(TIGER, tiger, frozenset(herd), 6 - len(herd))))


def test_the_elephants_needed_for_a_block():
    needed = {"S": 6, "a3": 4, "b3": 4, "c3": 4}
    assert all(fewest_to_block(point) == needed.get(point, 5) for point in POINTS)
    assert all(q.answer == needed.get(sides(q)[0], 5) for q in asked(GAME, "elephants_for_a_block"))


def test_three_points_are_always_safe():
    lost = {
        point
        for s in reachable(GAME)
        if s.turn == TIGER
        for m in GAME.moves(s)
        for point in s.herd - GAME.play(s, m).herd
    }
    assert set(POINTS) - lost == {"S", "a3", "c3"}


def test_a_jump_is_optional_single_and_allowed_during_the_placing():
    assert GAME.moves(played("a2,b2").state) == [("a1",), ("a3",), ("c2",)]
    assert played("a2,b2,c2").state == position(ELEPHANTS, "c2", "", 5)
    assert GAME.play(position(TIGER, "a2", "b2 c1", 4), ("c2",)) == position(ELEPHANTS, "c2", "c1", 4)


def test_the_endings():
    assert played("a2,b2,c2,b2,a2").outcome is None
    assert played("a2,b2,c2,b2,a2,b2,c2").outcome.winners == (TIGER,)
    assert played("a2,b2,c2", captures=1).outcome.winners == (TIGER,)
    assert played("b3,a1,b2,c3,b3,a2,a3,b3").outcome.winners == (ELEPHANTS,)


def test_the_count_starts_again_at_each_placing_and_capture():
    match = played("b1,a3,S,c3,b1,b3,S,a2", elephants=4, quiet_limit=10)
    assert match.left == 10
    for move in ["b1", "c3 c2", "S", "c2 c3"] * 2 + ["b1"]:
        match.play(move)
    match.play("c3 c2")
    assert match.outcome.winners == ()
    match = played("b1,a3,S,c3,b1,b3,S,a2,b1,a2 a1,c1,a1 b1,a1", elephants=4, quiet_limit=10)
    assert (match.left, len(match.state.herd)) == (10, 3)


@pytest.mark.parametrize(
    ("s", "picks", "words"),
    [
        (position(TIGER, "a2", "b2", 5), "b2", "derrière lui : c2"),
        (position(TIGER, "a2", "b2 c2", 4), "b2", "c2 n'est pas libre"),
        (position(TIGER, "a2", "b2 c2", 4), "a2 c2", "c2 n'est pas libre"),
        (position(TIGER, "a2", "a3", 5), "a3", "aucun point derrière"),
        (position(TIGER, "a2", "a1", 5), "b1", "tout droit"),
        (position(TIGER, "a2", "a1", 5), "c3", "Aucun trait"),
        (position(TIGER, "a2", "a1", 5), "c2", "pas d'éléphant à sauter en b2"),
        (position(TIGER, "a2", "c3", 5), "c3", "déjà pris"),
        (position(TIGER, "S", "a1 a2", 4), "a3", "un seul éléphant"),
        (position(ELEPHANTS, "S", "a1", 5), "S", "déjà pris"),
        (position(ELEPHANTS, "S", "a1", 5), "a1 a2", "Pose d'abord"),
        (position(ELEPHANTS, "b1", "a1 a2 a3 b3"), "a1 c1", "ne sautent pas"),
        (position(ELEPHANTS, "b1", "a1 a2 a3 b3"), "a1 b2", "Aucun trait"),
        (position(ELEPHANTS, "b1", "a1 a2 a3 b3"), "b1 b2", "un de tes éléphants"),
    ],
)
def test_refusals(s, picks, words):
    assert words in refusal(GAME, s, picks)


def test_the_tiger_and_the_reserve_may_be_touched_first():
    s = played("a2,b2").state
    assert extended(GAME, s, extended(GAME, s, (), "a2"), "c2") == ("c2",)
    assert extended(GAME, s, ("a2",), "a2") == ()
    assert extended(GAME, GAME.start(), ("reserve",), "S") == ("S",)
    assert played("a2,b2,a2 c2").state == played("a2,b2,c2").state


def test_the_tiger_and_its_prey_both_glide():
    before = played("a2,b2").state
    scene = GAME.scene(GAME.play(before, ("c2",)), View(1, before=before, since=(("c2",),)))
    sources = {shape.source for shape in scene.shapes if getattr(shape, "key", "")}
    assert sources == {scene.target(point).box.centre for point in ("a2", "b2")}


def test_the_hint_points_at_a_threatened_elephant():
    solver(GAME).prepare()
    assert GAME.hints(position(ELEPHANTS, "a2", "b2", 5), Random(0), Budget(left=40))[1].spots == ("b2",)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 60) > 0.62
    assert share_of_points(GAME, 3, 2, 60) > 0.58


# The questions, answered from the words that describe their pictures.


def sides(question):
    tiger, *herd = re.findall(r"\b(?:S|[abc]\d)\b", question.picture.description.split("Tigre")[1])
    return tiger, set(herd)


def leaps(tiger, herd):
    """For each arrival of the tiger, the herd that is left."""
    free = set(POINTS) - herd
    steps = {end: herd for end in free if follow(tiger, end)}
    return steps | {end: herd - {over} for end in free for over in herd if follow(tiger, over, end)}


def prey(tiger, herd):
    return {point for left in leaps(tiger, herd).values() for point in herd - left}


def plays(tiger, herd, in_hand):
    free = set(POINTS) - herd - {tiger}
    return [{b} for b in free] if in_hand > 0 else [{a, b} for a in herd for b in free if follow(a, b)]


def test_the_question_on_the_herd():
    for q in asked(GAME, "still_in_hand"):
        total, standing, lost = map(int, re.findall(r"\d", q.text.replace("aucun", "0")))
        assert (total, standing, q.answer) == (6, len(sides(q)[1]), 6 - standing - lost)


@pytest.mark.slow
def test_questions_on_threats():
    assert all(set(q.answer) == prey(*sides(q)) for q in asked(GAME, "elephants_in_danger"))
    for q in asked(GAME, "safe_points"):
        tiger, herd = sides(q)
        assert set(q.answer) == {p for p in set(POINTS) - herd - {tiger} if p not in prey(tiger, herd | {p})}


def test_the_block_in_two():
    for q in asked(GAME, "block_in_two", 15):
        (tiger, herd), text = sides(q), plain(q.text)
        in_hand = int(found[1]) if (found := re.search(r"reste (\d)", text)) else 0
        for move in plays(tiger, herd, in_hand):
            replies = leaps(tiger, herd ^ move)
            fatal = "Encore une prise" in text and prey(tiger, herd ^ move)
            shut = (any(not leaps(t, h ^ last) for last in plays(t, h, in_hand - 1)) for t, h in replies.items())
            assert replies
            assert q.accepts(lifted_first(move, herd)) == (not fatal and all(shut))


def test_the_point_in_line():
    places = {"S": (0, 0)} | {f"{ray}{row}": (x * row, row) for x, ray in enumerate("abc", -1) for row in (1, 2, 3)}
    for q in asked(GAME, "point_in_line"):
        tiger, (elephant,) = sides(q)
        (a, b), (c, d) = places[tiger], places[elephant]
        for point in q.choices:
            x, y = places[point]
            assert q.accepts(point) == ((c - a) * (y - b) == (d - b) * (x - a))


def test_the_possible_steps():
    for q in asked(GAME, "possible_steps", 8):
        assert q.answer == len(list(plays(*sides(q), 0)))
