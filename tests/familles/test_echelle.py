import re
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Rect
from jeux.familles.nombres.echelle.drawing import CUBE
from jeux.familles.nombres.echelle.rules import Position
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, plain, playing_at, refusal, share_of_points

GAME = jeux.load("echelle")
VARIANTS = [{"length": 3, "starts": (1, 2, 3)}, {"length": 15, "starts": (2, 2, 5, 15)}, {"starts": (4, 7)}]


played = playing_at("echelle", ",")


def descents(rungs):
    return {
        (high, low): tuple(sorted((*rungs[:n], low, *rungs[n + 1 :])))
        for n, high in enumerate(rungs)
        for low in range(high)
    }


@cache
def wins(rungs):
    """By trying every move, with no theory of packets."""
    return not all(map(wins, descents(rungs).values()))


def test_the_moves_and_arrangements():
    found = [GAME.start().rungs]
    for rungs in found:
        s = Position(0, rungs)
        found += {GAME.play(s, move).rungs for move in GAME.moves(s)} - set(found)
    assert (len(GAME.moves(GAME.start())), len(found)) == (15, 88)


def test_only_three_openings_win():
    assert jeux.solve(GAME).winners == (0,)
    signs = solver(GAME).signs(GAME.start())
    assert {move for move, sign in signs.items() if sign == 1} == {("3", "2"), ("5", "4"), ("7", "6")}


def test_the_losing_triples():
    game = jeux.load("echelle", starts=[7, 7, 7])
    triples = combinations_with_replacement(range(1, 8), 3)
    losing = [rungs for rungs in triples if solver(game).value(Position(0, rungs)).winner == 1]
    assert losing == [(1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7), (3, 5, 6)]


def test_the_packets_find_every_winning_move():
    game = jeux.load("echelle", length=15)
    for rungs in combinations_with_replacement((0, 1, 3, 6, 8, 13, 15), 4):
        expected = {(str(high), str(low or "A")) for (high, low), after in descents(rungs).items() if not wins(after)}
        assert set(game.winning_moves(Position(0, rungs))) == expected


def test_pawns_share_and_pass_and_only_the_last_one_counts():
    match = played("7 5,5 1,3 A,1 A")
    assert (match.state.rungs, match.outcome) == ((0, 0, 5), None)
    match.play("5 A")
    assert (match.outcome.winners, match.outcome.reason) == ((0,), "Rouge a posé le dernier pion en A.")


def test_refusals():
    s = played("3 A").state
    assert "Suis la flèche" in refusal(GAME, s, "5 6")
    assert "au moins une case" in extended(GAME, s, ("5",), "5").text
    assert "déjà arrivé" in refusal(GAME, s, "A")
    assert "pas de pion sur la case 4" in refusal(GAME, s, "4 2")
    assert "Touche un pion" in refusal(GAME, s, "11 2")
    assert extended(GAME, s, ("5",), "7") == ("7",)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"starts": []}, "de 1 à 4 cases"),
        ({"starts": [1, 2, 3, 4, 5]}, "pas 5"),
        ({"starts": [0, 2]}, "partir de « 0 »"),
        ({"length": 6}, "partir de « 7 »"),
        ({"length": 16}, "de 3 à 15"),
    ],
)
def test_faulty_options(options, words):
    with pytest.raises(jeux.JeuxError) as error:
        jeux.load("echelle", **options)
    assert words in plain(str(error.value))


def pawns(scene):
    return {shape.key: shape.at for shape in scene.shapes if getattr(shape, "key", "")}


def test_a_pawn_goes_straight_down_and_the_others_stay():
    past = (("7", "1"),)
    before = pawns(GAME.scene(GAME.start(), View()))
    after = pawns(GAME.scene(played("7 1").state, View(before=GAME.start(), since=past, past=past)))
    (moved,) = (key for key in before if before[key] != after[key])
    assert after[moved][0] == before[moved][0]


def test_the_aid_has_a_cube_for_each_cell():
    def cubes(**view):
        shapes = GAME.scene(GAME.start(), View(**view)).shapes
        return sum(isinstance(shape, Rect) and shape.box[2:] == (CUBE, CUBE) for shape in shapes)

    assert (cubes(), cubes(marks=frozenset({"cubes"}))) == (0, 15)


def test_each_move_has_an_anchor_of_its_own():
    anchors = dict(GAME.scene(GAME.start(), View(studying=True)).anchors)
    assert (list(anchors), len(set(anchors.values()))) == (GAME.moves(GAME.start()), 15)


def test_the_clue_gives_the_idea():
    def clue(*rungs):
        return GAME.hints(Position(0, rungs), Random(0), Budget())[1].text

    assert "3 = 2 + 1, 5 = 4 + 1 et 7 = 4 + 2 + 1" in clue(3, 5, 7)
    assert "même case" in clue(0, 2, 6)
    assert "qu'un pion" in clue(0, 0, 4)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 100) > 0.7
    assert share_of_points(GAME, 3, 2, 100) > 0.7


# The questions, answered by trying every move from the words that describe their pictures.


def shown(question):
    return tuple(map(int, re.findall(r"\d+", question.picture.description.partition(": en")[2])))


def accepted(question):
    tries = ((high, low) for high in shown(question) for low in range(11))
    return {(high, low) for high, low in tries if question.accepts([f"pion-{high}", str(low or "A")])}


def test_questions_on_counting():
    for q in asked(GAME, "distance_travelled"):
        high, low = map(int, re.findall(r"\d+", q.text))
        assert q.answer == len(range(low, high))
    assert all(q.answer == len(descents(shown(q))) for q in asked(GAME, "possible_moves"))


def test_questions_on_a_move():
    for q in asked(GAME, "level_two_pawns"):
        assert accepted(q) == {shown(q)[::-1]}
    for q in asked(GAME, "win_with_two"):
        assert accepted(q) == {move for move, after in descents(shown(q)).items() if not wins(after)}
    for q in asked(GAME, "winning_move"):
        assert (len(shown(q)), max(shown(q)) <= 5) == (3, True)
        assert accepted(q) == {move for move, after in descents(shown(q)).items() if not wins(after)}


def test_the_question_on_a_third_pawn():
    for q in asked(GAME, "third_pawn"):
        assert shown(q) in combinations(range(1, 8), 2)
        assert [q.answer] == [rung for rung in range(16) if not wins(tuple(sorted((*shown(q), rung))))]


def test_the_question_on_single_steps():
    def first_wins(rungs):
        return any(rungs) and not first_wins(sorted((*rungs[:-1], rungs[-1] - 1)))

    assert all(q.accepts("Celui qui commence") == first_wins(shown(q)) for q in asked(GAME, "one_rung_at_a_time"))


def test_the_question_on_the_ways_down():
    def ways(high, low):
        return 1 if high == low else sum(ways(stop, low) for stop in range(low, high))

    assert all(q.answer == ways(*map(int, re.findall(r"\d+", q.text))) for q in asked(GAME, "ways_down"))
