import re
from itertools import count

import pytest

import jeux
from jeux.engine.game import View
from jeux.familles.prises.chains.moves import Position
from jeux.search.exact import solver
from tests.playing import asked, refusal, share_of_points

SLUG = "attaque-des-deux-chateaux"
GAME, FORCED = jeux.load(SLUG), jeux.load(SLUG, forced_capture=True)
VARIANTS = [{"board": "mini"}, {"board": "small", "forced_capture": True}]


def position(black, red):
    return Position(0, frozenset(black.split()), frozenset(red.split()))


def texts(s, game=GAME):
    return {" ".join(move) for move in game.moves(s)}


@pytest.mark.parametrize(("board", "moves"), [("standard", 18), ("small", 14), ("mini", 8)])
def test_first_moves(board, moves):
    game = jeux.load(SLUG, board=board)
    assert (len(game.moves(game.start())), game.side(0).name) == (moves, "Noir")


def test_black_wins_the_mini_board_on_turn_13():
    mini = jeux.load(SLUG, board="mini")
    assert jeux.solve(mini).winners == (0,)
    assert solver(mini).value(mini.start()).turns == 13


def test_three_capturing_turns_of_which_one_wins():
    s = position("c4", "c5 d7 b4")
    assert texts(s, FORCED) == {"c4 a4", "c4 c6 fin", "c4 c6 e8"}
    assert texts(s) - texts(s, FORCED) == {"c4 d4"}
    left = [GAME.play(s, tuple(move.split())).pawns(1) for move in ("c4 a4", "c4 c6 fin", "c4 c6 e8")]
    assert left == [{"c5", "d7"}, {"d7", "b4"}, {"b4"}]
    end = GAME.play(s, ("c4", "c6", "e8"))
    assert (GAME.moves(end), GAME.outcome(end).winners) == ([], (0,))


def test_steps_go_ahead_or_sideways_and_bridges_are_entered_diagonally():
    assert texts(position("d4", "h9")) == {"d4 c4", "d4 e4", "d4 c5"}
    assert texts(position("a1", "f5").passed) == {"f5 e4", "f5 f4", "f5 g4"}


def test_a_jump_goes_backwards_but_not_into_the_river():
    assert texts(position("d7", "e7 d6"), FORCED) == {"d7 f7"}
    assert texts(position("d4", "d3 h9"), FORCED) == {"d4 d2"}


def test_entering_the_castle_ends_the_chain():
    assert texts(position("c6", "c7 d8"), FORCED) == {"c6 c8"}


def test_taking_every_pawn_wins():
    assert GAME.outcome(GAME.play(position("a3", "b3"), ("a3", "c3"))).winners == (0,)


def test_a_side_that_cannot_move_passes():
    s = position("a9", "b9 c9")
    assert (texts(s), GAME.play(s, ("passe",))) == ({"passe"}, s.passed)
    assert GAME.scene(s, View(0)).target("passe")
    assert "Je passe" in refusal(GAME, s, "a9 a8")
    assert GAME.left_after(20, s, ("passe",), s.passed) == 19


def test_twenty_sideways_steps_draw_and_an_advance_starts_the_count_again():
    match = jeux.Match(GAME, 0)
    for move in (["c2 b2", "c8 b8", "b2 c2", "b8 c8"] * 5)[:-1]:
        match.play(move)
    match.play("b8 b7")
    assert match.left == 20
    match.undo()
    match.play("b8 c8")
    assert match.outcome.winners == ()
    s = position("a3", "b3 h9")
    assert GAME.left_after(3, s, ("a3", "c3"), GAME.play(s, ("a3", "c3"))) == 20


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("d4 d3", "ne recule jamais"),
        ("d4 d5", "passe par un pont"),
        ("d4 d6", "passe par un pont"),
        ("d4 f4", "ses propres pions"),
        ("d4 b6", "b6 soit libre"),
        ("d4 c4", "touche la case b4"),
        ("e4 e2", "trop loin"),
        ("passe", "On ne passe"),
    ],
)
def test_refusals(move, words):
    assert words in refusal(GAME, position("d4 e4", "c5 b6 c4"), move)


def test_a_forced_capture_is_pointed_out():
    assert "obligatoire : saute avec ton pion en d4" in refusal(FORCED, position("d4 e4", "c4"), "e4 f5")


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(jeux.load(SLUG, board="small"), 2, 1, 12) > 0.7
    assert share_of_points(jeux.load(SLUG, board="mini"), 3, 2, 12) > 0.7


def test_level_3_gets_on_with_it():
    match = jeux.Match(GAME, 0)
    while not match.outcome:
        match.play(match.suggest(3, seconds=0.005))
    assert match.outcome.winners


# The questions, answered by arithmetic on coordinates from the words that describe their pictures.

SQUARES = {f"{'abcdefgh'[x]}{y}": complex(x, y) for x in range(8) for y in range(1, 10)}
LAND = {at for at in SQUARES.values() if at.imag != 5 or at.real in (2, 5)}
GOALS = {way: {complex(x, 5 + way * y) for x in range(2, 6) for y in (3, 4)} for way in (1, -1)}
AROUND = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def sides(question, black):
    """The pawns of the side asked about, the other's, and which way is forward."""
    parts = question.picture.description.split("Noir :")[1].split("Rouge")
    way = 1 if black else -1
    return *[{SQUARES[name] for name in re.findall(r"[a-h]\d", part)} for part in parts][::way], way


def jumps(at, friends, theirs, way):
    for step in AROUND:
        if at + step in theirs and (end := at + 2 * step) in LAND - friends - theirs:
            yield end, theirs - {at + step}
            if end not in GOALS[way]:
                yield from jumps(end, friends, theirs - {at + step}, way)


def turns(mine, theirs, way):
    for at in mine:
        steps = [(at + step, theirs) for step in AROUND if step.imag != -way and at + step in LAND - mine - theirs]
        yield from ((at, end, left) for end, left in [*steps, *jumps(at, mine - {at}, theirs, way)])


def can_win(mine, theirs, way):
    return any(end in GOALS[way] or not left for _, end, left in turns(mine, theirs, way))


def test_questions_on_squares_and_symmetry():
    assert all(q.answer == re.search(r"[a-h]\d", q.text)[0] for q in asked(GAME, "named_square", 3))
    for q in asked(GAME, "across_the_river", 8):
        assert {SQUARES[name] for name in q.answer} == {10j + at.conjugate() for at in sides(q, black=True)[0]}


def test_questions_on_one_turn():
    for q in asked(GAME, "reachable_squares", 10):
        pawn, army = SQUARES[re.search(r"[a-h]\d", q.text)[0]], sides(q, "noir" in q.text)
        assert {SQUARES[name] for name in q.answer} == {end for at, end, _ in turns(*army) if at == pawn}
    for q in asked(GAME, "most_captures", 5):
        black, red, way = sides(q, black=True)
        assert q.answer == len(red) - min(len(left) for *_, left in turns(black, red, way))


def test_the_question_on_the_shortest_march():
    for q in asked(GAME, "shortest_march", 10):
        reached, _, way = sides(q, "pion noir" in q.text)
        for steps in count():
            if reached & GOALS[way]:
                assert q.answer == steps
                break
            reached = {end for at in reached for _, end, _ in turns({at}, set(), way)}


def test_the_question_on_winning_in_two():
    names = {at: name for name, at in SQUARES.items()}
    for q in asked(GAME, "win_in_two", 5):
        mine, theirs, way = sides(q, "À Noir" in q.text)
        for at, end, left in turns(mine, theirs, way):
            moved = mine - {at} | {end}
            wins = not can_win(left, moved, -way) and all(
                can_win(kept, left - {start} | {goal}, way) for start, goal, kept in turns(left, moved, -way)
            )
            assert q.accepts([names[at], names[end]]) == wins


@pytest.mark.parametrize("seed", range(4))
def test_level_2_against_itself_does_not_idle_into_a_draw(seed):
    match = jeux.Match(jeux.load("attaque-des-deux-chateaux"), seed)
    while not match.outcome:
        match.play(match.suggest(2))
    assert match.outcome.winners


def test_the_end_of_the_walk():
    ways = {"haut": 1j, "bas": -1j, "droite": 1, "gauche": -1}
    for q in asked(GAME, "end_of_the_walk", 10):
        at = SQUARES[re.search(r"[a-h]\d", q.text)[0]]
        for length, way in re.findall(r"(\d) pas vers l. (\w+)", q.text):
            at += int(length) * ways[way]
            assert at in LAND
        assert at == SQUARES[q.answer]
