import re
from functools import cache
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Text
from jeux.familles.blocage.walling.terrain import Position
from jeux.search.exact import solver
from tests.playing import asked, plain, random_moves, refusal, share_of_points
from tests.table.driver import Driver

GAME = jeux.load("roi-prisonnier")
SMALL = jeux.load("roi-prisonnier", rows=3, columns=3)
VARIANTS = [{"rows": 3, "columns": 3}, {"rows": 8, "columns": 5}]
CELLS = {f"{column}{row}" for column in "abcdefgh" for row in range(1, 7)}


def played(moves, game=GAME):
    match = jeux.Match(game, 0)
    for move in moves.split():
        match.play(move)
    return match


def position(red, black, empty):
    mask = GAME.terrain.mask
    return Position(0, (mask([red]), mask([black])), mask([red, black, *empty.split()]))


def turns(game, s):
    for step in game.moves(s):
        between = game.play(s, step)
        yield from ((*step, *drop, game.play(between, drop)) for drop in game.moves(between))


def around(cell, empty):
    return {near for near in empty if max(abs(ord(a) - ord(b)) for a, b in zip(cell, near, strict=True)) == 1}


def pictured(question):
    """The two kings and the empty cells."""
    red, black, *pebbles = re.findall(r"[a-h][1-6]", question.picture.description.split("\n")[1])
    return {"rouge": red, "noir": black}, CELLS - {red, black, *pebbles}


def test_the_first_two_turns():
    first = [s for *_, s in turns(GAME, GAME.start())]
    assert sorted(GAME.moves(GAME.start())) == [("a3",), ("a5",), ("b3",), ("b4",), ("b5",)]
    assert len(first) == 230
    assert len({later for s in first for *_, later in turns(GAME, s)}) == 25_875


@pytest.mark.parametrize(("rows", "columns", "kings"), [(6, 8, "a4 h3"), (3, 4, "a2 d2"), (8, 3, "a5 c4")])
def test_the_kings_start_opposite_through_the_centre(rows, columns, kings):
    game = jeux.load("roi-prisonnier", rows=rows, columns=columns)
    assert [game.king(game.start(), seat) for seat in (0, 1)] == kings.split()


def test_every_step_and_pebble_of_a_match_follows_the_rule():
    match, kings, empty = jeux.Match(GAME, 0), ["a4", "h3"], CELLS - {"a4", "h3"}
    for n, (cell,) in enumerate(random_moves(match, 3)):
        seat, placing = divmod(n % 4, 2)
        assert match.state.turn == seat
        assert {move[0] for move in GAME.moves(match.state)} == (empty if placing else around(kings[seat], empty))
        empty = empty - {cell}
        if not placing:
            empty, kings[seat] = empty | {kings[seat]}, cell
    assert match.outcome.winners == (seat,)
    assert not around(kings[1 - seat], empty)


def test_a_king_slips_between_two_pebbles():
    assert GAME.moves(position("a1", "h6", "b2")) == [("b2",)]


def test_the_other_king_may_close_the_last_exit():
    s = GAME.play(GAME.play(position("c3", "a1", "b2"), ("b2",)), ("c3",))
    assert plain(GAME.outcome(s).reason) == "Le roi noir est prisonnier : il ne peut plus bouger."
    assert GAME.is_over(s)


def test_a_king_that_shuts_itself_in_loses_only_if_it_stays_so():
    s = position("a1", "c3", "b2 d4")
    for cell in ("b2", "a1", "d4"):
        assert not GAME.is_over(s)
        s = GAME.play(s, (cell,))
    assert GAME.moves(GAME.play(s, ("c3",))) == []
    s = position("a1", "c3", "b2 d4 h6")
    for cell in ("b2", "a1", "d4", "h6"):
        s = GAME.play(s, (cell,))
    assert GAME.moves(s) == [("c3",)]


@pytest.mark.parametrize(
    ("moves", "tap", "words"),
    [
        ("", "d4", "une seule case"),
        ("", "reserve", "Déplace d'abord ton roi"),
        ("", "h3", "il y a le roi noir"),
        ("b4 g3", "g3", "déjà un caillou"),
        ("b4", "b4", "il y a ton roi"),
        ("b4 a1 g3", "a1", "déjà un caillou"),
        ("b4", "consigne", "poser un caillou"),
    ],
)
def test_refusals(moves, tap, words):
    assert words in refusal(GAME, played(moves).state, tap)


def test_the_king_and_the_pebble_may_be_lifted_first_and_the_step_taken_back():
    table = Driver("roi-prisonnier")
    table.tap("a4 b5")
    table.send("undo")
    table.tap("b4 reserve a4")
    assert table.match.state == played("b4 a4").state
    match = jeux.Match(GAME, 0)
    match.play("a4 b4")
    assert match.state == played("b4").state


def test_the_aid_counts_the_exits():
    s = played("b4 g3").state
    bare, aided = (set(GAME.scene(s, View(marks=frozenset(marks))).shapes) for marks in ((), ["aide"]))
    assert {shape.text for shape in aided - bare if isinstance(shape, Text) and shape.text.isdigit()} == {"8", "4"}


def winning_turns(game):
    assert jeux.solve(game).winners == (0,)
    wins = {(step, drop): solver(game).value(s).winner == 0 for step, drop, s in turns(game, game.start())}
    return {turn for turn in wins if wins[turn]}, len(wins)


@pytest.mark.slow
def test_known_values():
    wins, among = winning_turns(SMALL)
    assert (len(wins), among) == (12, 35)
    assert winning_turns(jeux.load("roi-prisonnier", rows=3, columns=4)) == ({("a1", "c2"), ("a3", "c2")}, 50)
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        jeux.solve(GAME)


@cache
def minimax(game, s):
    """Whether the seat to play wins, and in how many turns, from the rules alone."""
    merits = []
    for move in game.moves(s):
        wins, length = minimax(game, game.play(s, move))
        wins, length = (not wins, length + 1) if s.placing else (wins, length)
        merits.append((wins, -length if wins else length))
    wins, length = max(merits, default=(False, 0))
    return wins, abs(length)


@pytest.mark.parametrize(
    ("game", "s"),
    [
        (SMALL, played("b2 c1", SMALL).state),
        (GAME, position("a1", "h6", "a2 b1 b2 g6 g5 f4 d3")),  # walled apart
        (GAME, position("a1", "c1", "b1 b2 c3 h6 h5 f6")),  # together, with three spare cells
    ],
)
def test_the_reduced_endings_have_the_value_of_the_real_ones(game, s):
    reached = [s]
    for s in reached:
        value = solver(game).value(s)
        assert (value.winner == s.turn, value.turns) == minimax(game, s)
        reached += {game.play(s, move) for move in game.moves(s)}.difference(reached) if len(reached) < 600 else ()


def test_a_win_in_one_turn_is_a_proved_hint_on_the_whole_board():
    s = position("d4", "h6", " ".join(CELLS - {"d4", "h6", "g6", "g5"}))
    hint = GAME.hints(GAME.play(s, ("d3",)), Random(0), Budget())[-1]
    assert (hint.move, hint.proved) == (("h5",), True)


@pytest.mark.slow
@pytest.mark.parametrize(("strong", "weak", "matches"), [(2, 1, 20), (3, 2, 4)])
def test_each_level_beats_the_one_below(strong, weak, matches):
    assert share_of_points(GAME, strong, weak, matches, seconds=0.02) > 0.65


def test_the_example_is_a_finished_match():
    scene = GAME.example().scene
    black, *pebbles = re.findall(r"[a-h][1-6]", scene.description.split("noir")[1])
    assert black == "e1"
    assert {"d1", "d2", "e2"} <= set(pebbles)


def test_counting_questions():
    for question in asked(GAME, "exits", 8):
        kings, empty = pictured(question)
        assert question.answer == len(around(kings[question.text.split()[2]], empty))
    for question in asked(GAME, "empty_cells", 8):
        assert question.answer == len(pictured(question)[1])
    for question in asked(GAME, "whole_turns", 8):
        kings, empty = pictured(question)
        assert question.answer == len(around(kings["rouge" if "Rouge" in question.text else "noir"], empty)) * len(
            empty
        )


def test_the_room_of_a_king():
    for question in asked(GAME, "room", 8):
        kings, empty = pictured(question)
        reached = [kings[question.text.split()[2]]]
        for cell in reached:
            reached += around(cell, empty).difference(reached)
        assert question.answer == len(reached) - 1


def test_every_blocking_turn_is_accepted():
    for question in asked(GAME, "blocking_turn", 8):
        kings, empty = pictured(question)
        mine, theirs = kings.values() if "Rouge" in question.text else reversed(kings.values())
        left = {step: empty - {step} | {mine} for step in around(mine, empty)}
        blocking = {(step, drop) for step in left for drop in left[step] if not around(theirs, left[step] - {drop})}
        assert set(question.right) == blocking
        assert all(question.accepts((drop, step)) == ((drop, step) in blocking) for step, drop in blocking)
        assert "en {} et un caillou en {},".format(*question.answer) in question.explanation


def test_a_walk_crosses_empty_cells_to_its_answer():
    ways = {"droite": (1, 0), "gauche": (-1, 0), "haut": (0, 1), "bas": (0, -1)}
    for question in asked(GAME, "walk", 12):
        kings, empty = pictured(question)
        cell = kings[question.text.split()[2]]
        for length, way in re.findall(r"(\d) cases? vers l. (\w+)", question.text):
            for _ in range(int(length)):
                cell = "".join(chr(ord(char) + step) for char, step in zip(cell, ways[way], strict=True))
                assert cell in empty
        assert list(filter(question.accepts, question.choices)) == [cell]
