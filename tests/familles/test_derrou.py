import re
from functools import cache
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.familles.prises.chains.moves import Position
from jeux.table.picking import extended
from tests.playing import asked, lifted_first, playing_at, refusal, share_of_points

GAME = jeux.load("derrou")
VARIANTS = [{"board": "small", "quiet_limit": 4}, {"board": "row", "quiet_limit": 6}]


def position(red, black):
    return Position(0, frozenset(red.split()), frozenset(black.split()))


def texts(s, game=GAME):
    return {" ".join(move) for move in game.moves(s)}


played = playing_at("derrou", ",")


def test_the_boards():
    assert (len(GAME.board.edges), sum(map(len, GAME.board.jumps.values())) // 2) == (16, 10)
    firsts = [GAME.play(GAME.start(), move) for move in GAME.moves(GAME.start())]
    assert (len(firsts), len({GAME.play(s, move) for s in firsts for move in GAME.moves(s)})) == (12, 132)
    for board, centre, each in (("diamond", "c3", 6), ("row", "g1", 6), ("small", "b2", 4)):
        game = jeux.load("derrou", board=board)
        assert set(game.board.points) - texts(game.start(), game) == {centre}
        assert game.start().in_hand == 2 * each


def test_red_is_never_blocked_by_the_placing():
    cells = frozenset(texts(GAME.start()))
    layouts = [Position(0, frozenset(red), cells - set(red)) for red in combinations(cells, 6)]
    assert len(layouts) == 924
    assert sum(bool(GAME.moves(s)) for s in layouts) == 924


@pytest.mark.slow
def test_red_is_proved_to_win():
    assert jeux.solve(GAME).winners == (0,)


def test_the_row_is_refused_as_too_large():
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        jeux.solve(jeux.load("derrou", board="row"))


def test_a_chain_is_optional_turns_and_may_stop():
    s = position("c1 b4", "c2 d3")
    assert texts(s) == {"c1 c3 e3", "c1 c3 fin", "b4 b3", "b4 c4"}
    assert GAME.play(s, ("c1", "c3", "e3")) == Position(1, frozenset(), frozenset({"e3", "b4"}))
    assert GAME.play(s, ("c1", "c3", "fin")) == Position(1, frozenset({"d3"}), frozenset({"c3", "b4"}))
    assert GAME.allows(s, ("c1", "c3", "e3", "fin"))
    assert not any(GAME.allows(s, move) for move in (("b4", "b3", "fin"), ("c1", "c3", "fin", "fin")))


def test_a_chain_may_come_back_to_its_first_cell():
    s, ring = position("b2", "c2 d3 c4 b3"), ("b2", "d2", "d4", "b4", "b2")
    assert ring in GAME.moves(s)
    after = GAME.play(s, ring)
    assert (after.pawns(0), GAME.outcome(after).winners) == ({"b2"}, (0,))


def test_a_blocked_player_loses_but_a_jump_is_a_way_out():
    s = position("c1", "c2 c3")
    assert (GAME.is_over(s), GAME.moves(s), GAME.outcome(s).winners) == (True, [], (1,))
    assert not GAME.is_over(position("c1", "c2"))


def test_the_pawns_are_counted_after_so_many_quiet_moves():
    placing, options = "a1,c1,a2,c2,b1,b3,a3,c3", {"board": "small", "quiet_limit": 4}
    assert [played(placing + moves, **options).left for moves in ("", ",a2 b2", ",a2 b2,c2 a2")] == [4, 3, 4]
    assert played(f"{placing},a2 b2,c2 a2,b1 b2,c3 c2,a1 b1,b3 c3", **options).outcome.winners == (1,)
    verdict = GAME.limit.verdict
    pawns = (("a3 c1", "e3"), ("a3", "e3 c1"), ("a3", "e3"))
    assert [verdict(position(*sides).passed).winners for sides in pawns] == [(0,), (1,), ()]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("c3 d4", "diagonale"),
        ("c3 c2", "déjà prise"),
        ("c3 c1", "ses propres pions"),
        ("c3 d3", "e3, derrière lui, soit libre"),
        ("c3 e3", "e3 soit libre"),
        ("c2 c4", "ses propres pions"),
        ("b2 b4", "pas juste à côté"),
        ("c3 a3", "trop loin"),
        ("d3 d2", "un de tes pions"),
        ("c3 c4 c5", "déjà fini"),
    ],
)
def test_refusals(move, words):
    assert words in refusal(GAME, position("c3 c2 b2", "d3 e3 b4"), move)


def test_refusals_while_placing_and_in_mid_chain():
    s = played("a3").state
    assert "centre reste vide" in refusal(GAME, s, "c3")
    assert "déjà prise" in refusal(GAME, s, "a3")
    assert "ne peut pas faire un pas" in refusal(GAME, position("c1", "c2 d3"), "c1 c3 c4")


def test_a_half_made_chain_shows_and_survives_stray_taps():
    s = position("c1 a3", "c2 d3")
    scene = GAME.scene(s, View(0, picks=("c1", "c3")))
    assert [scene.target(cell).label for cell in ("c1", "c2", "c3")] == ["c1, libre", "c2, libre", "c3, pion rouge"]
    assert scene.target("fin").label == "J'arrête"
    assert GAME.scene(s, View(0, picks=("c1",))).target("fin") is None
    assert extended(GAME, s, ("c1", "c3"), "a3").firm
    again = extended(GAME, s, ("c1", "c3"), "c3")
    assert "J'arrête" in GAME.scene(s, View(0, picks=again)).remark
    assert extended(GAME, s, again, "c3") == again
    assert extended(GAME, s, again, "e3") == ("c1", "c3", "e3")


def test_the_computer_s_chain_is_filmed_hop_by_hop():
    before, move = position("c1", "c2 d3 c5"), ("c1", "c3", "e3")
    view = View(1, before=before, since=(move,), past=(move,), computers=frozenset({0}))
    scene = GAME.scene(GAME.play(before, move), view)
    trails = {shape.key: shape.trail for shape in scene.shapes if getattr(shape, "trail", ())}
    assert list(trails) == ["c2", "d3", "c1"]
    hop = len(trails["c1"]) // 2
    for frame, cell in ((0, "c1"), (hop, "c3"), (-1, "e3")):
        assert trails["c1"][frame] == pytest.approx(scene.target(cell).box.centre)
    assert set(trails["d3"][: 2 * hop]) == {scene.target("d3").box.centre}


def test_a_hint_says_when_to_stop():
    assert GAME.advise(position("c1", "c2 d3"), ("c1", "c3", "fin")) == "saute de c1 à c3, puis touche « J'arrête »"
    assert GAME.hints(position("c1", "c2 d3"), Random(0), Budget(left=20))[-1].move == ("c1", "c3", "e3")


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    small = jeux.load("derrou", board="small")
    assert share_of_points(GAME, 2, 1, 20) > 0.7
    assert share_of_points(small, 3, 2, 20) > 0.6


# The questions, answered by arithmetic on coordinates from the words that describe their pictures.

CELLS = {f"{'abcde'[x]}{y + 1}": complex(x, y) for x in range(5) for y in range(5) if abs(x - 2) + abs(y - 2) < 3}
BOARD, WAYS = frozenset(CELLS.values()), (1, -1, 1j, -1j)


def sides(question):
    parts = question.picture.description.split("Rouge")[1].split("Noir")
    return [frozenset(CELLS[name] for name in re.findall(r"[a-e]\d", part)) for part in parts]


def jumps(at, mine, theirs):
    for way in WAYS:
        if at + way in theirs and (end := at + 2 * way) in BOARD - mine - theirs:
            after = mine - {at} | {end}, theirs - {at + way}
            yield after
            yield from jumps(end, *after)


def turns(mine, theirs):
    steps = [(mine ^ {at, at + way}, theirs) for at in mine for way in WAYS if at + way in BOARD - mine - theirs]
    return steps + [after for at in mine for after in jumps(at, mine, theirs)]


@cache
def result(mine, theirs, left):
    if not (following := turns(mine, theirs)):
        return -1
    if not left:
        return (len(mine) > len(theirs)) - (len(mine) < len(theirs))
    best = -1
    for own, others in sorted(following, key=lambda after: len(after[1])):
        if (best := max(best, -result(others, own, left - 1 if others == theirs else 20))) == 1:
            break
    return best


def test_questions_on_counting():
    assert all(q.answer == 6 - len(sides(q)[1]) for q in asked(GAME, "pawns_taken", 8))
    for q in asked(GAME, "lead", 8):
        red, black = map(len, sides(q))
        assert q.answer == (red - black if "pions Rouge" in q.text else black - red) > 0


def test_questions_on_captures():
    for q in asked(GAME, "pawns_in_danger", 10):
        red, black = sides(q)
        assert {CELLS[name] for name in q.answer} == {at for _, left in turns(black, red) for at in red - left}
    for q in asked(GAME, "most_captures", 10):
        mine, theirs = sides(q)[:: 1 if "à Rouge" in q.text else -1]
        assert q.answer == len(theirs) - min(len(left) for _, left in turns(mine, theirs))


@pytest.mark.parametrize(
    ("board", "cells"), [("diamond", "a3 b2 b4 c1 c5 d2 d4 e3"), ("row", "a1 m1"), ("small", "a1 a3 c1 c3")]
)
def test_the_question_on_shelters(board, cells):
    (q,) = asked(jeux.load("derrou", board=board), "shelters", 1)
    assert " ".join(q.answer) == cells


@pytest.mark.parametrize("board", ["row", "small"])
def test_an_ending_is_on_the_table_s_board(board):
    game = jeux.load("derrou", board=board)
    assert all(set(q.offered) == set(game.board.points) for q in asked(game, "winning_move", 2))


def test_the_question_on_an_ending():
    names = {at: name for name, at in CELLS.items()}
    for q in asked(GAME, "winning_move", 3):
        mine, theirs = sides(q)[:: 1 if "À Rouge" in q.text else -1]
        for own, others in turns(mine, theirs):
            assert q.accepts([names[at] for at in lifted_first(own ^ mine, mine)]) == (result(others, own, 19) < 0)


def test_the_end_of_the_walk():
    ways = {"haut": 1j, "bas": -1j, "droite": 1, "gauche": -1}
    for q in asked(GAME, "end_of_the_walk", 10):
        at = CELLS[re.search(r"[a-h]\d", q.text)[0]]
        for length, way in re.findall(r"(\d) pas vers l. (\w+)", q.text):
            at += int(length) * ways[way]
            assert at in BOARD
        assert at == CELLS[q.answer]


def test_the_mirror():
    for q in asked(GAME, "mirror_cells", 10):
        (x, _), (other_x, _) = q.picture.shapes[-1].points
        images = {4 - at.conjugate() if x == other_x else 4j + at.conjugate() for at in sides(q)[0]}
        assert {CELLS[name] for name in q.answer} == images


def test_a_larger_diamond():
    for q in asked(GAME, "larger_diamond", 10):
        reach = int(re.search(r"ligne a (\d+)", q.text)[1]) // 2
        cells = sum(abs(x) + abs(y) <= reach for x in range(-10, 11) for y in range(-10, 11))
        assert q.answer == ((cells - 1) / 2 if "pions" in q.text else cells)
