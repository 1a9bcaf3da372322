import math
import re
from functools import cache
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.familles.nombres.enneagramme.rules import Position
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, plain, playing_at, refusal, share_of_points

GAME = jeux.load("enneagramme")
VARIANTS = [{"points": 5}, {"points": 12, "step": 4, "misere": True}, {"step": 1}]
STARS = [(points, step) for points in range(5, 13) for step in range(1, (points + 1) // 2)]
STROKE = "159483726"
LINES = {frozenset((a, b)) for a, b in zip(STROKE, STROKE[1:] + "1", strict=True)}


played = playing_at("enneagramme", ",")


def subsets(items):
    return [frozenset(some) for size in range(len(items) + 1) for some in combinations(items, size)]


def winning(s):
    return {" ".join(move) for move, sign in solver(GAME).signs(s).items() if sign == 1}


def test_the_first_moves_are_nine_pawns_and_the_nine_lines_of_one_stroke():
    moves = GAME.moves(GAME.start())
    assert len(moves) == 18
    assert {frozenset(move) for move in moves if "fin" not in move} == LINES


def test_known_values():
    assert jeux.solve(GAME).winners == jeux.solve(jeux.load("enneagramme", step=3)).winners == (1,)
    assert winning(played("1 fin").state) == {"3 8"}
    assert winning(played("1 5").state) == {"3 fin", "2 7", "4 8"}
    assert sum(solver(GAME).value(Position(0, pawns)).winner == 1 for pawns in subsets(STROKE)) == 110


@pytest.mark.parametrize(("points", "step", "misere"), [(9, 4, True), (9, 3, False), (8, 2, True)])
def test_the_table_agrees_with_a_search_that_knows_nothing_of_chains(points, step, misere):
    game = jeux.load("enneagramme", points=points, step=step, misere=misere)

    @cache
    def wins(pawns):
        takes = [take for a in pawns for take in ({a}, {a, (a + step) % points}) if take <= pawns]
        return any(not wins(pawns - take) for take in takes) if pawns else misere

    for pawns in subsets(range(points)):
        s = Position(0, frozenset(str(n + 1) for n in pawns))
        assert (solver(game).value(s).winner == 0) == wins(pawns)


def test_the_last_two_pawns_win_together_or_lose_in_the_misere_game():
    assert played("1 5,4 9,8 3,7 fin,6 2").outcome.winners == (0,)
    assert played("1 5,4 9,8 3,7 fin,6 2", misere=True).outcome.winners == (1,)


def test_the_step_is_the_widest_by_default_and_never_wider():
    assert [jeux.load("enneagramme", points=n).star.step for n in (5, 6, 9, 12)] == [2, 2, 4, 5]
    with pytest.raises(jeux.JeuxError, match="dépasser 3"):
        jeux.load("enneagramme", points=8, step=4)


def test_refusals():
    s = played("1 fin").state
    assert "Aucun trait ne relie les pions 2 et 3" in refusal(GAME, s, "2 3")
    assert "Aucun trait" in refusal(GAME, s, "5 6")  # the gap left by 1 does not close
    assert "deux pions au plus" in refusal(GAME, s, "5 9 4")
    assert "La pointe 1 est vide" in refusal(GAME, s, "5 1")
    assert "Touche d'abord" in refusal(GAME, s, "fin")


def test_taps():
    s = GAME.start()
    assert extended(GAME, s, ("5",), "1") == ("1", "5")
    assert extended(GAME, s, ("5",), "5") == ()
    assert "Aucun trait" in extended(GAME, s, ("5",), "6").text


def test_unfolding_puts_joined_pawns_side_by_side():
    scene = GAME.scene(GAME.start(), View(0, marks=frozenset({"deplier"})))
    at = {tip: scene.target(tip).box.centre for tip in STROKE}
    assert set(map(frozenset, sorted(combinations(at, 2), key=lambda pair: math.dist(*map(at.get, pair)))[:9])) == LINES


@pytest.mark.parametrize("marks", [frozenset(), frozenset({"deplier"})])
def test_every_move_of_every_star_has_room_for_its_mark(marks):
    for points, step in STARS:
        game = jeux.load("enneagramme", points=points, step=step)
        anchors = dict(game.scene(game.start(), View(0, marks=marks, studying=True)).anchors)
        assert anchors.keys() == set(game.moves(game.start()))
        assert min(math.dist(a, b) for a, b in combinations(anchors.values(), 2)) >= 32, (points, step)
        assert all(16 <= length <= 494 for at in anchors.values() for length in at)


def test_the_hint_shows_the_chain_before_the_move():
    _, chain, order = (hint.text for hint in GAME.hints(played("1 fin").state, Random(0), Budget()))
    assert "5-9-4-8-3-7-2-6" in chain
    assert order == "Pour gagner, enlève les pions 3 et 8."


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 60) > 0.7
    assert share_of_points(GAME, 3, 2, 60) > 0.7


# The questions, answered from their words and from the stroke.


def pawns_in(question):
    return set(re.findall(r"\d", question.picture.description.split("Pions")[1]))


def numbers_in(question):
    return [int(n) for n in re.findall(r"\d+", plain(question.text))]


def test_questions_on_the_pawns():
    for q in asked(GAME, "joined_pawns"):
        assert set(q.answer) == {tip for tip in pawns_in(q) if {tip, str(numbers_in(q)[0])} in LINES}
    assert all(q.answer == 9 - len(pawns_in(q)) for q in asked(GAME, "removed_pawns"))
    assert all(q.answer == sum(line <= pawns_in(q) for line in LINES) for q in asked(GAME, "pairs_left"))


def test_following_the_star():
    for q in asked(GAME, "follow_the_star"):
        start, lines, step = numbers_in(q)
        assert (step, q.answer) == (4, (STROKE * 2)[STROKE.index(str(start)) + lines])


def test_equal_chains():
    for q in asked(GAME, "equal_chains"):
        pawns = pawns_in(q)
        first = STROKE.index(min(set(STROKE) - pawns))
        for take in [*({tip} for tip in pawns), *(line for line in LINES if line <= pawns)]:
            left = "".join(tip if tip in pawns - take else " " for tip in STROKE[first:] + STROKE[:first]).split()
            assert q.accepts(take) == (len(left) == 2 and len(left[0]) == len(left[1]))


def test_separate_strokes():
    for q in asked(GAME, "separate_strokes"):
        points, step, _ = numbers_in(q)
        assert q.answer == len({frozenset((a + n * step) % points for n in range(points)) for a in range(points)})


@pytest.mark.parametrize(("kind", "misere"), [("winning_take", True), ("last_pawns", True), ("last_pawns", False)])
def test_a_winning_take(kind, misere):
    def takes(pawns):
        pairs = ({a, b} for a, b in combinations(pawns, 2) if (int(a) - int(b)) % 9 in (4, 5))
        return [*({pawn} for pawn in pawns), *pairs]

    def wins(pawns):
        return any(not wins(pawns - take) for take in takes(pawns)) if pawns else misere

    for q in asked(jeux.load("enneagramme", misere=misere), kind, 10):
        assert all(q.accepts(take) == (not wins(pawns_in(q) - take)) for take in takes(pawns_in(q)))


def test_lines_to_close():
    for q in asked(GAME, "lines_to_close"):
        points, step, *_ = numbers_in(q)
        assert q.answer == next(n for n in range(1, 99) if n * step % points == 0)


def test_the_angle_at_the_centre_is_the_one_drawn():
    for q in asked(GAME, "centre_angle"):
        (spokes,) = (shape.points for shape in q.picture.shapes if len(getattr(shape, "points", ())) == 3)
        start, centre, end = spokes
        assert q.answer == pytest.approx(
            2 * math.degrees(math.asin(math.dist(start, end) / 2 / math.dist(start, centre)))
        )
