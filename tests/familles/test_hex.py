import math
import re
from functools import cache
from itertools import combinations, pairwise, product
from random import Random
from statistics import mean

import pytest

import jeux
from jeux.engine.game import RESERVE, Budget, View
from jeux.familles.alignements.hex.forcing import Forcing
from jeux.familles.alignements.hex.playouts import survey
from jeux.search.exact import solver
from jeux.search.proof import Prover
from tests.playing import asked, plain, playing_at, random_moves, refusal, share_of_points
from tests.table.driver import Driver

GAME = jeux.load("hex")
VARIANTS = [{"size": 3}, {"size": 5, "swap": True}]
NAME = r"\b[a-k]\d+"


played = playing_at("hex")


# The rules again, on sets of names, to check the bit boards against.


def place(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


@cache
def cells(size):
    return frozenset(f"{letter}{row + 1}" for letter in "abcdefghijk"[:size] for row in range(size))


@cache
def touching(name, size):
    (c, r), steps = place(name), {(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)}
    return {near for near in cells(size) if (place(near)[0] - c, place(near)[1] - r) in steps}


def linked(pawns, seat, size):
    reached = [name for name in pawns if place(name)[1 - seat] == 0]
    for name in reached:
        reached += touching(name, size).intersection(pawns).difference(reached)
    return any(place(name)[1 - seat] == size - 1 for name in reached)


@cache
def wins_by(cell, mine, theirs, seat, size):
    mine |= {cell}
    replies = cells(size) - mine - theirs
    return linked(mine, seat, size) or not any(wins_by(reply, theirs, mine, 1 - seat, size) for reply in replies)


def pictured(question):
    """The size, the red pawns and the black pawns."""
    board, pawns = question.picture.description.split("\n")
    return int(re.search(r"\d+", board)[0]), *(frozenset(re.findall(NAME, part)) for part in pawns.split("Noir"))


def test_the_usual_board():
    start = GAME.start()
    firsts = [GAME.play(start, move) for move in GAME.moves(start)]
    assert len(firsts) == 49
    assert len({GAME.play(s, move) for s in firsts for move in GAME.moves(s)}) == 2352
    assert sum(GAME.board.around(1 << cell).bit_count() for cell in GAME.board.places) == 2 * 120


@pytest.mark.parametrize("size", range(2, 12))
def test_a_match_stops_at_the_first_chain(size):
    match, pawns = jeux.Match(jeux.load("hex", size=size), 0), (set(), set())
    for (name,) in random_moves(match, size):
        assert not any(linked(pawns[seat], seat, size) for seat in (0, 1))
        pawns[match.state.turn].add(name)
    assert match.outcome.winners == tuple(seat for seat in (0, 1) if linked(pawns[seat], seat, size))


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_full_board_has_exactly_one_winner(size):
    board = jeux.load("hex", size=size).board
    for red in map(sum, product(*((0, 1 << cell) for cell in board.places))):
        assert board.links(red, 0) != board.links(board.whole ^ red, 1)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "openings"), [(2, "b1 a2"), (3, "c1 a2 b2 c2 a3"), (4, "d1 c2 b3 a4")])
def test_the_winning_first_moves(size, openings):
    game = jeux.load("hex", size=size)
    prover, start = Prover(Forcing(game)), game.start()
    assert {move[0] for move in game.moves(start) if prover.winner(game.play(start, move)) == 0} == {*openings.split()}
    assert jeux.solve(game).winners == (0,)


@pytest.mark.parametrize("size", [2, 3])
def test_the_swap_gives_the_game_to_black(size):
    assert jeux.solve(jeux.load("hex", size=size, swap=True)).winners == (1,)


def test_larger_boards_are_not_solved():
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        jeux.solve(jeux.load("hex", size=5))


def test_the_table_agrees_with_plain_minimax():
    game = jeux.load("hex", size=3)
    solver(game).prepare()
    for red, black in product(cells(3), repeat=2):
        if red != black:
            for (cell,), sign in solver(game).signs(played(f"{red} {black}", size=3).state).items():
                assert (sign == 1) == wins_by(cell, frozenset([red]), frozenset([black]), 0, 3)


def test_a_corner_belongs_to_both_its_edges():
    assert plain(played("c1 a1 b2 a2 a3", size=3).outcome.reason) == "Rouge a relié ses deux bords : le bas et le haut."
    assert played("a1 c1 b1 b2 c3 a3", size=3).outcome.winners == (1,)
    assert played("a1 c1 b2 a3 c3", size=3).outcome is None


def test_linking_the_wrong_edges_earns_only_a_reminder():
    def remark(moves, **view):
        match = played(moves, size=4)
        assert match.outcome is None
        return match.game.scene(match.state, View(past=tuple(step.move for step in match.steps), **view)).remark

    astray = "a2 a4 b2 b4 c2 c4 d2"
    assert remark(astray) == "Rouge, ces deux bords ne sont pas les tiens : relie le bas et le haut."
    assert remark(f"{astray} a1") == remark(astray)
    assert remark(f"{astray} a1 d1") == remark(astray[:-3]) == remark(astray, computers={0}) == ""


def test_the_swap_mirrors_the_pawn_and_gives_red_the_turn():
    match = played("c1 echange", swap=True)
    assert match.state.turn == 0
    assert [match.game.board.named(pawns) for pawns in match.state.pawns] == [[], ["a3"]]
    match.play("c1")
    assert "premier tour" in refusal(match.game, match.state, "echange")


@pytest.mark.parametrize(("moves", "swap", "offered"), [("d4", True, True), ("d4", False, False), ("", True, False)])
def test_the_swap_is_offered_on_blacks_first_turn_only(moves, swap, offered):
    match = played(moves, swap=swap)
    assert match.game.allows(match.state, ("echange",)) == offered
    assert bool(match.game.scene(match.state, View()).target("echange")) == offered


def test_a_taken_cell_is_refused():
    assert refusal(GAME, played("d4").state, "d4") == "La case d4 est déjà prise. Choisis une case libre."
    assert refusal(GAME, GAME.start(), "h1") == "Touche une case libre du plateau."


def test_a_pawn_may_be_taken_from_the_bowl():
    table = Driver("hex")
    table.tap((RESERVE, "d4"))
    assert [step.move for step in table.match.steps] == [("d4",)]


def test_neighbouring_cells_are_drawn_side_by_side():
    centres = {target.name: target.box.centre for target in GAME.scene(GAME.start(), View()).targets}
    unit = math.dist(centres["a1"], centres["b1"])
    for a, b in combinations(cells(7), 2):
        assert (math.dist(centres[a], centres[b]) < 1.01 * unit) == (b in touching(a, 7))
    assert centres["a1"][0] < centres["a7"][0]
    assert centres["a1"][1] > centres["a7"][1]


@pytest.mark.parametrize("size", [2, 11])
def test_the_smallest_and_largest_boards_fit_the_scene_and_a_finger(size):
    game = jeux.load("hex", size=size)
    scene = game.scene(game.start(), View())
    for x, y, width, height in (scene.target(name).box for name in cells(size)):
        assert 0 <= x <= x + 44 <= x + width <= scene.width
        assert 0 <= y <= y + 44 <= y + height <= scene.height


def test_play_outs_are_even_on_an_empty_board_and_never_lose_a_bridge():
    game = jeux.load("hex", size=3)
    surveys = [survey(game.board, game.start(), 256, Random(seed)) for seed in range(400)]
    assert mean(wins for wins, _ in surveys) == pytest.approx(0.5, abs=0.02)
    assert (
        max(game.board.places, key=lambda cell: sum(stakes[cell] for _, stakes in surveys)) == game.board.numbers["b2"]
    )
    assert survey(game.board, played("b2", size=3).state, 1000, Random(0)).wins == 0


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_finishes_its_chain(level):
    assert played("c1 a1 c2 a2 c3 a3 c4 a5 d4 b5", size=5).suggest(level) in [("c5",), ("d5",)]


@pytest.mark.parametrize("level", [2, 3])
def test_a_bridge_is_defended(level):
    match = played("c2 a1 b4 b3", size=5)
    replies = [match.game.opponent(match.state, level, Random(seed), Budget()) for seed in range(5)]
    assert replies.count(("c3",)) >= 4  # play-outs are a sample
    assert match.game.computer.clue(match.game, match.state).spots == ("b3",)


def test_the_computer_takes_a_strong_opening_and_offers_a_modest_one():
    assert played("d4", swap=True).suggest(3, 0.005) == ("echange",)
    assert played("a1", swap=True).suggest(3, 0.005) != ("echange",)
    assert played("", swap=True).suggest(3)[0][0] in "ag"


def test_a_hint_is_proved_only_where_it_is():
    assert not GAME.hints(GAME.start(), Random(0), Budget(0.005))[-1].proved
    hint = GAME.hints(played("a1 g1 a2 g2 a3 g3 a4 g4 a5 g5 a6 g6").state, Random(0), Budget())[-1]
    assert (hint.move, hint.proved) == (("a7",), True)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 20) >= 0.8
    assert share_of_points(GAME, 3, 2, 8, seconds=0.01) >= 0.75


def test_level_3_wastes_no_time_on_random_play():
    for seed in range(4):
        match, rng = jeux.Match(GAME, seed), Random(seed)
        while not match.outcome:
            mine = match.state.turn == seed % 2
            match.play(match.suggest(3, 0.01) if mine else rng.choice(GAME.moves(match.state)))
        assert match.outcome.winners == (seed % 2,)
        assert len(match.steps) <= 24


def test_neighbours():
    questions = asked(GAME, "neighbours")
    for question in questions:
        assert question.answer == len(touching(re.search(NAME, question.text)[0], pictured(question)[0]))
    assert {question.answer for question in questions} == {2, 3, 4, 6}


def test_finishing_cell():
    for question in asked(GAME, "finishing_cell"):
        size, red, black = pictured(question)
        assert not linked(red, 0, size)
        for cell in cells(size):
            assert question.accepts(cell) == (cell not in black and linked(red | {cell}, 0, size))


def test_fewest_pawns():
    for question in asked(jeux.load("hex", size=5), "fewest_pawns", 15):
        size, red, black = pictured(question)
        shown, free = set(re.findall(NAME, question.explanation)), cells(size) - red - black
        assert len(shown & free) == question.answer
        assert linked(red | shown, 0, size)
        assert not any(linked(red.union(fewer), 0, size) for fewer in combinations(free, question.answer - 1))


def test_bridge():
    for question in asked(GAME, "bridge"):
        size, red, black = pictured(question)
        a, b = re.findall(NAME, question.text)
        assert {a, b} <= red or {a, b} <= black
        assert b not in touching(a, size)
        assert set(question.answer) == touching(a, size) & touching(b, size) - red - black


@pytest.mark.parametrize("size", [3, 4])
def test_winning_move(size):
    for question in asked(jeux.load("hex", size=size), "winning_move", 5):
        _, *pawns = pictured(question)
        seat = int("à Noir de jouer" in question.text)
        assert f"pose un pion en {question.answer}." in question.explanation
        mine, theirs = pawns[seat], pawns[1 - seat]
        for cell in cells(size) - mine - theirs:
            assert question.accepts(cell) == wins_by(cell, mine, theirs, seat, size)


@pytest.mark.parametrize("kind", ["neighbours", "finishing_cell", "fewest_pawns", "bridge"])
def test_a_large_board_is_asked_about_as_it_is(kind):
    assert {pictured(question)[0] for question in asked(jeux.load("hex", size=11), kind, 2)} == {11}


def test_shortest_chains():
    for question in asked(GAME, "shortest_chains"):
        size, (start,), black = pictured(question)
        rows = ([cell for cell in cells(size) - black if cell[1] == row] for row in "2345")
        assert question.answer == sum(
            all(b in touching(a, size) for a, b in pairwise((start, *chain))) for chain in product(*rows)
        )
