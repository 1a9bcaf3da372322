import cmath
import math
import re
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.familles.courses.agon.board import BIT, PLACE, RING, names
from jeux.familles.courses.agon.rules import Position
from jeux.table.picking import extended
from tests.playing import asked, lifted_first, refusal, share_of_points

GAME = jeux.load("agon")
VARIANTS = [{"rings": 4, "turn_limit": 30}, {"turn_limit": 30}]
SHORT = jeux.load("agon", **VARIANTS[0])
FAR = "e1 e3 e5 e7 e9 e11 e13"


def position(black, red=FAR, turn=0):
    """Each side's queen comes first."""
    armies = black.split(), red.split()
    return Position(turn, tuple(sum(map(BIT.get, army)) for army in armies), sum(BIT[army[0]] for army in armies))


def ends(s, start):
    return {move[1] for move in GAME.moves(s) if move[0] == start}


@pytest.mark.parametrize(("game", "cells", "moves", "steps"), [(GAME, 91, 27, 29), (SHORT, 61, 23, 22)])
def test_known_values(game, cells, moves, steps):
    s = game.start()
    assert sum(target.role == "pick" for target in game.scene(s, View()).targets) == cells
    assert (len(game.moves(s)), s.steps_left(0), s.steps_left(1)) == (moves, steps, steps)


def test_the_start():
    s, guards = GAME.start(), {(1, 4), (-4, 5), (-5, 2), (-3, -2), (1, -5), (5, -4)}
    assert (GAME.side(0).name, [PLACE[names(s.queen(seat))[0]] for seat in (0, 1)]) == ("Noir", [(5, 0), (-5, 0)])
    assert {PLACE[name] for name in names(s.guards(0))} == guards
    assert {PLACE[name] for name in names(s.guards(1))} == {(-q, -r) for q, r in guards}


def test_a_step_never_goes_outwards_and_only_a_queen_takes_the_centre():
    s = position("a1 a4 c2")
    assert (ends(s, "a1"), ends(s, "a4")) == ({"centre", "a2", "a6"}, {"a3", "a5"})
    assert ends(s, "c2") == {"c1", "c3", "b1", "b2"}
    assert "s'éloigne" in refusal(GAME, s, "a4 b7")
    assert "réservé aux reines" in refusal(GAME, s, "a4 centre")
    assert "qu'un pas" in refusal(GAME, s, "c2 a2")


def test_no_move_ends_en_lunette():
    s = position("e20 c2", "e1 a1 c1")
    assert "entre deux pièces adverses" in refusal(GAME, s, "c2 b1")
    assert "entre deux" in refusal(GAME, position("e20 b1", "e7 a1 c1 e9"), "b1 e8")


def test_a_caught_guard_goes_to_the_edge_and_may_catch_there():
    s = position("e20 b1 e8", "e7 a1 c1")
    assert {move[0] for move in GAME.moves(s)} == {"b1"}
    assert ends(s, "b1") == {f"e{n}" for n in range(1, 31)} - {"e7", "e8", "e20"}
    assert "replace d'abord ton garde" in refusal(GAME, s, "e8 e9")
    assert "anneau du bord" in refusal(GAME, s, "b1 d1")
    assert GAME.tell(s, ("b1", "e6")) == "Noir replace son garde de b1 à e6, et prend la reine en lunette."


def test_a_caught_queen_goes_first_and_anywhere_but_the_centre():
    s = position("b1 d1", "e10 a1 c1 e1")
    assert {move[0] for move in GAME.moves(s)} == {"b1"}
    assert len(GAME.moves(s)) == 91 - 6 - 1
    assert "ta reine" in refusal(GAME, s, "d1 e20")
    assert "sauf au centre" in refusal(GAME, s, "b1 centre")
    after = GAME.play(s, ("b1", "e20"))
    assert {move[0] for move in GAME.moves(GAME.play(after, ("e10", "e11")))} == {"d1"}
    assert {move[0] for move in GAME.moves(GAME.play(after, ("c1", "c2")))} == {"d1", "e20"}


def test_six_guards_win_round_their_queen_and_lose_without_her_once_confirmed():
    assert GAME.outcome(GAME.play(position("centre a1 a2 a3 a4 a5 b11"), ("b11", "a6"))).winners == (0,)
    s = position("c5 a1 a2 a3 a4 a5 b11")
    assert "reine dehors" in refusal(GAME, s, "b11 a6")
    assert extended(GAME, s, ("b11",), "a6") == ("b11", "a6")
    assert {"fin", "changer"} <= {target.name for target in GAME.scene(s, View(picks=("b11", "a6"))).targets}
    assert extended(GAME, s, ("b11", "a6"), "changer") == ()
    after = GAME.play(s, ("b11", "a6", "fin"))
    assert (GAME.moves(after), GAME.outcome(after).winners) == ([], (1,))


def test_a_side_that_cannot_move_passes():
    s = position("centre a1 a2 a3 a4 a5 b5", "a6 b4 b6 e3 e5 e7 e9")
    assert GAME.moves(s) == [("passe",)]
    assert GAME.scene(s, View()).target("passe")
    assert GAME.play(s, ("passe",)) == s._replace(turn=1)
    assert GAME.hints(s, Random(0), Budget(left=30))[-1].move == ("passe",)


SHUFFLE = ["e16 e15", "e1 e30", "e15 e16", "e30 e1"]


def played(moves, **options):
    match = jeux.Match(jeux.load("agon", **options), 0)
    for move in moves:
        match.play(move)
    return match


def test_thirty_moves_without_progress_stop_the_game():
    assert played((SHUFFLE * 8)[:29]).outcome is None
    assert played((SHUFFLE * 8)[:30]).outcome.winners == ()
    later = [*SHUFFLE * 7, "e3 d3", *(SHUFFLE * 9)[1:4], *SHUFFLE * 7]
    later[30:32] = ["d3 d2", "e30 e1"]
    assert played(later[:58]).outcome is None
    assert played(later[:59]).outcome.winners == (0,)


def test_the_turn_limit_stops_it_whatever_the_progress():
    moves = [*SHUFFLE * 5, "e3 d3", "e5 d4", *SHUFFLE * 5, "d3 d2", "d4 c4", *SHUFFLE * 4]
    assert played(moves[:59], turn_limit=30).outcome is None
    assert played(moves, turn_limit=30).outcome.winners == (1,)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_queen_goes_in_before_the_last_guard(level):
    s = position("c5 a1 a2 a3 a4 a5 b11")
    for turn in range(16):
        if not GAME.is_over(s):
            s = GAME.play(s._replace(turn=0), GAME.opponent(s._replace(turn=0), level, Random(turn), Budget(0.02)))
    assert (GAME.is_over(s), GAME.outcome(s).winners) == (True, (0,))


def test_level_3_crowns_its_queen_against_random_play():
    match, rng = jeux.Match(jeux.load("agon", rings=4), 0), Random(0)
    while not match.outcome:
        match.play(rng.choice(match.game.moves(match.state)) if match.state.turn else match.suggest(3, 0.01))
    assert (match.state.steps_left(0), len(match.steps) < 70) == (0, True)


def test_level_3_goes_round_a_ring_only_to_catch_or_when_no_advance_is_safe():
    match = jeux.Match(SHORT, 1)
    while not match.outcome:
        s, move = match.state, match.suggest(3, 0.01)
        if not s.to_replace() and len(move) == 2 and RING[move[0]] == RING[move[1]] and not SHORT.catches(s, move):
            advances = (m for m in SHORT.moves(s) if len(m) == 2 and RING[m[1]] < RING[m[0]])
            for after in (SHORT.play(s, advance) for advance in advances):
                assert any(SHORT.catches(after, reply) for reply in SHORT.moves(after))
        match.play(move)


@pytest.mark.exhaustive
def test_each_level_beats_the_one_below():
    assert share_of_points(SHORT, 2, 1, 10) > 0.7
    assert share_of_points(SHORT, 3, 2, 4, seconds=0.03) > 0.6


# The questions, answered by measuring their pictures.

POINT = {name: complex(q + r / 2, r * math.sqrt(3) / 2) for name, (q, r) in PLACE.items()}


def at(point):
    return next((name for name in POINT if abs(POINT[name] - point) < 0.01), None)


def near(name):
    return {at(POINT[name] + cmath.rect(1, n * math.pi / 3)) for n in range(6)} - {None}


def ring(name):
    return 0 if name == "centre" else "abcde".index(name[0]) + 1


def armies(question):
    """Black's and red's, each with its queen first."""
    return [re.findall(r"centre|\b[a-e]\d+", line) for line in question.picture.description.splitlines()[1:]]


def framed(question):
    (outline,) = (shape.points for shape in question.picture.shapes if getattr(shape, "width", 0) == 6)
    centre = sum(complex(*corner) for corner in outline) / 6
    return at((centre - complex(question.picture.width, question.picture.height) / 2) / (246 / 4.9075))


def held(name, enemies):
    return any(at(2 * POINT[name] - POINT[enemy]) in enemies for enemy in near(name) & set(enemies))


def steps(name, mine, theirs):
    free = near(name) - {*mine, *theirs} - ({"centre"} if name != mine[0] else set())
    return {end for end in free if ring(end) <= ring(name) and not held(end, theirs)}


def test_questions_on_steps():
    for q in asked(GAME, "guard_steps", 4):
        mine, theirs = sorted(armies(q), key=lambda army: framed(q) not in army)
        assert q.accepts(steps(framed(q), mine, theirs))
    assert all(q.answer == ring(framed(q)) for q in asked(GAME, "queen_distance", 4))
    assert all(q.answer == 4 - (ring(framed(q)) - 1) for q in asked(GAME, "cost_of_a_catch", 4))
    for q in asked(GAME, "steps_left", 4):
        queen, *guards = armies(q)[0]
        assert q.answer == ring(queen) + sum(ring(guard) - 1 for guard in guards)


def test_questions_on_catches():
    for q in asked(GAME, "caught_piece", 4):
        black, red = armies(q)
        assert [q.answer] == [name for name in black + red if held(name, red if name in black else black)]
    for q in asked(GAME, "catching_move", 4):
        mine, theirs = armies(q)[:: 1 if q.text.startswith("Noir") else -1]
        for move in ({start, end} for start in mine for end in steps(start, mine, theirs)):
            assert q.accepts(lifted_first(move, mine)) == any(held(enemy, set(mine) ^ move) for enemy in theirs)


def test_questions_on_the_board():
    for q in asked(GAME, "ring_size"):
        n = int(re.search(r"anneau (\d+)", q.text)[1])
        assert q.answer == (3 * n * (n + 1) + 1) - (3 * (n - 1) * n + 1)
    for q in asked(GAME, "board_size"):
        assert q.answer == (61, 91, 127, 169, 217, 271, 331)[int(re.search(r"de (\d+) anneaux", q.text)[1]) - 4]
    for q in asked(GAME, "two_rings"):
        assert 6 * q.answer + 6 * (q.answer + 1) == int(re.search(r"suivent ont (\d+)", q.text)[1])
    assert all(q.answer == at(-POINT[framed(q)]) for q in asked(GAME, "opposite_cell", 4))
    for q in asked(GAME, "mirror_cell", 6):
        assert q.answer == at(POINT[framed(q)].conjugate() * (-1 if "vertical" in q.text else 1))
    for q in asked(GAME, "angle"):
        a, centre, b = (complex(*point) for point in q.picture.shapes[-4].points)
        assert q.answer == round(abs(math.degrees(cmath.phase((a - centre) / (b - centre)))))
