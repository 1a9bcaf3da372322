import re
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Path
from jeux.familles.blocage.hunt.rules import Position
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, lifted_first, plain, playing_at, refusal, share_of_points

GAME = jeux.load("chasse-au-lievre")
VARIANTS = [{"board": "small", "dogs": 3, "move_limit": 4}, {"dogs": 3}, {"board": "small", "move_limit": 30}]

PATHS = "12-E-A-O-C-G-6 9-H-D-O-B-F-3 A-B-C-D-A 1-2-3-4-5-6-7-8-9-10-11-12-1 11-E-1 2-F-4 5-G-7 8-H-10"
SMALL_PATHS = "L-a1-b1-c1-R L-a2-b2-c2-R L-a3-b3-c3-R a1-a2-a3 b1-b2-b3 c1-c2-c3 a1-b2-c3 a3-b2-c1"


def edges_of(paths):
    return {frozenset(pair) for path in paths.split() for pair in pairwise(path.split("-"))}


EDGES = edges_of(PATHS)
NEAR = {a: {b for edge in EDGES if a in edge for b in edge - {a}} for a in set().union(*EDGES)}


played = playing_at("chasse-au-lievre", ",")


def placings(dogs):
    return [Position(1, frozenset(points), "") for points in combinations(NEAR, dogs)]


def test_the_boards():
    small = jeux.load("chasse-au-lievre", board="small").board
    assert (len(GAME.board.points), len(GAME.board.edges), len(GAME.moves(GAME.start()))) == (21, 36, 21)
    assert set(map(frozenset, GAME.board.edges)) == EDGES
    assert (len(small.points), set(map(frozenset, small.edges))) == (11, edges_of(SMALL_PATHS))


@pytest.mark.slow
def test_the_positions():
    starts = [GAME.play(s, move) for s in placings(4) for move in GAME.moves(s)]
    assert (len(placings(4)), len(starts)) == (5985, 101_745)
    assert sum(GAME.is_over(s._replace(turn=1)) for s in starts) == 213
    assert not any(map(GAME.is_over, starts))


def test_four_dogs_win_from_every_placing():
    assert jeux.solve(GAME).winners == (0,)
    values = {s.hunters: solver(GAME).value(s) for s in placings(4)}
    assert {value.winner for value in values.values()} == {0}
    needed = Counter(value.winning_turns(1) for value in values.values())
    assert needed == {4: 1, 5: 20, 6: 292, 7: 1198, 8: 1738, 9: 1580, 10: 808, 11: 292, 12: 56}
    assert values[frozenset("EFGH")].winning_turns(1) == 4


def test_three_dogs_seldom_win():
    table = solver(jeux.load("chasse-au-lievre", dogs=3))
    pairs = (s._replace(turn=0) for s in placings(2))
    signs = {s.hunters.union(move): sign for s in pairs for move, sign in table.signs(s).items()}
    assert Counter(signs.values()) == {1: 232, -1: 1330 - 232}


def test_the_dogs_are_placed_then_the_hare_then_the_dogs_move():
    match = played("11,1,A,O,12")
    assert [step.before.turn for step in match.steps] == [0, 0, 0, 0, 1]
    assert (match.state.turn, match.left) == (0, 15)
    assert played("11,1,A", dogs=3).state.turn == 1


def test_the_example():
    outcome = played("11,1,A,O,12,A E").outcome
    assert outcome.winners == (0,)
    assert plain(outcome.reason) == "Le lièvre est enfermé en 12 : les points E, 1 et 11 sont pris."


def test_a_hare_placed_with_no_exit_is_not_caught_until_its_turn():
    match = played("11,1,E,O,12")
    assert match.outcome is None
    match.play("E A")
    assert GAME.moves(match.state) == [("E",)]


def test_the_hare_wins_on_its_fifteenth_move_and_the_dogs_may_win_on_theirs():
    fourteen = "11,1,A,6,12" + ",6 7,E,7 6,12" * 7
    assert (played(fourteen).left, played(fourteen).outcome) == (1, None)
    assert played(fourteen + ",6 7,E").outcome.winners == (1,)
    assert played(fourteen + ",A E").outcome.winners == (0,)


def test_a_piece_may_be_touched_or_dragged_before_its_destination():
    assert played("reserve 11,1,A,O,reserve 12,O B,12 E").state == played("11,1,A,O,12,O B,E").state
    s = played("11,1,A,O,12,O B").state
    assert extended(GAME, s, (), "12") == ("12",)
    assert extended(GAME, s, ("12",), "E") == ("E",)


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("11", "11", "point libre"),
        ("11,1,A,O", "O", "point libre"),
        ("11,1,A,O,E", "E", "Touche d'abord le chien"),
        ("11,1,A,O,E", "A E", "déjà pris"),
        ("11,1,A,O,E", "A 2", "Aucun trait"),
        ("11,1,A,O,E", "O G", "un seul pas"),
        ("11,1,A,O,E", "A 12", "saute pas par-dessus le lièvre"),
        ("11,1,A,O,E,O B", "O", "saute pas par-dessus un chien"),
        ("12,6,A,O,11,O B", "1", "barrée en 12"),
        ("E,6,A,O,11,O B", "1", "barrée en E"),
    ],
)
def test_refusals(moves, move, words):
    assert words in refusal(GAME, played(moves).state, move)


def test_the_hare_glides_along_a_gilded_arc_and_fills_a_box():
    before = played("A,B,C,D,12,A O").state
    scene = GAME.scene(GAME.play(before, ("1",)), View(0, before=before, since=(("1",),), left=14))
    assert [shape.source for shape in scene.shapes if getattr(shape, "key", "") == "1"] == [
        scene.target("12").box.centre
    ]
    radius = scene.target("O").box.y - scene.target("12").box.y
    (arc,) = (shape.data for shape in scene.shapes if isinstance(shape, Path) and shape.stroke == "#FFC83D")
    assert f"A{radius:.1f} {radius:.1f} 0 0 1 " in arc
    assert "1 sur 15" in [getattr(shape, "text", "") for shape in scene.shapes]


def test_the_hint_names_the_exits_then_the_move():
    solver(GAME).prepare()
    hints = GAME.hints(played("11,1,A,O,12").state, Random(0), Budget(left=15))
    assert [hint.spots for hint in hints] == [(), ("E",), ("A", "E")]
    assert hints[-1].text == "Pour gagner, déplace un chien de A à E."


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 40) > 0.7
    assert share_of_points(GAME, 3, 2, 40) > 0.7


# The questions, answered from PATHS and the words that describe their pictures.


def pieces(question):
    dogs, _, hare = question.picture.description.split("\n")[1].partition("Lièvre : ")
    return set(re.findall(r"\b(?:[A-O]|\d+)\b", dogs)), hare.rstrip(".")


def steps(dogs, hare):
    return [{a, b} for a in dogs for b in NEAR[a] - dogs - {hare}]


def closes(dogs, hare):
    return any(NEAR[hare] <= dogs ^ step for step in steps(dogs, hare))


def test_questions_on_the_count():
    for q in asked(GAME, "moves_left"):
        goal, made = map(int, re.findall(r"\d+", q.text))
        assert (goal, made + q.answer) == (15, 15)
    (kind,) = (kind for kind in GAME.kinds if kind.name == "moves_left")
    past = tuple(step.move for step in played("11,1,A,6,12,6 7,E,7 6,12,6 7").steps)
    assert kind.ask(GAME, Random(0), [past]).answer == 13


def test_questions_on_the_board():
    for q in asked(GAME, "escapes"):
        dogs, hare = pieces(q)
        assert set(q.answer) == NEAR[hare] - dogs
    for q in asked(GAME, "dogs_needed"):
        assert q.answer == (3 if pieces(q)[1].isdigit() else 4)
    for q in asked(GAME, "fewest_steps"):
        start, end = re.findall(r"\ben (\w+)", q.text)
        reached = {start}
        for _ in range(q.answer):
            assert end not in reached
            reached = reached.union(*map(NEAR.get, reached))
        assert end in reached


@pytest.mark.parametrize(("board", "answers"), [("round", [72, 36]), ("small", [44, 22])])
def test_questions_on_the_edges(board, answers):
    game = jeux.load("chasse-au-lievre", board=board)
    assert [asked(game, kind, 1)[0].answer for kind in ("all_exits", "edges")] == answers


@pytest.mark.slow
@pytest.mark.parametrize("pack", [3, 4])
def test_questions_on_trapping(pack):
    game = jeux.load("chasse-au-lievre", dogs=pack)
    for q in asked(game, "trap_in_one", 12):
        dogs, hare = pieces(q)
        assert len(dogs) == pack
        assert all(q.accepts(lifted_first(step, dogs)) == (NEAR[hare] <= dogs ^ step) for step in steps(dogs, hare))
    for q in asked(game, "trap_in_two", 12):
        dogs, hare = pieces(q)
        assert not closes(dogs, hare)
        for step in steps(dogs, hare):
            after = dogs ^ step
            assert q.accepts(lifted_first(step, dogs)) == all(closes(after, flight) for flight in NEAR[hare] - after)
