import re
from functools import cache
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.familles.nombres.warangal.rules import Position
from jeux.search.exact import solver
from tests.playing import asked, plain, refusal, share_of_points

GAME = jeux.load("warangal")
VARIANTS = [{"cells": 12}, {"forbidden": "opponent", "winner": "sender"}, {"forbidden": "none", "cells": 5}]


def played(numbers, **options):
    match = jeux.Match(jeux.load("warangal", **options), 0)
    for pawns in numbers:
        match.play(pawns)
    return match


def offered(match):
    return "".join(pawns for (pawns,) in match.game.moves(match.state))


def positions_by_turn():
    layers = [{GAME.start()}]
    while following := {GAME.play(s, move) for s in layers[-1] for move in GAME.moves(s)}:
        layers.append(following)
    return layers


def winning_numbers(game, s):
    return [pawns for (pawns,), sign in solver(game).signs(s).items() if sign > 0]


def test_the_positions_and_the_length_of_a_match():
    layers = positions_by_turn()
    assert [len(layer) for layer in layers[1:4]] == [3, 9, 18]
    assert [turns for turns, layer in enumerate(layers) if any(map(GAME.is_over, layer))] == [*range(10, 17)]
    assert all(GAME.is_over(s) == (s.cell == 25) for layer in layers for s in layer)


@pytest.mark.parametrize("forbidden", ["own", "opponent", "none"])
def test_the_first_player_wins_only_by_laying_three(forbidden):
    game = jeux.load("warangal", forbidden=forbidden)
    assert jeux.solve(game).winners == (0,)
    assert winning_numbers(game, game.start()) == ["3"]


def test_the_second_player_wins_when_the_sender_does():
    assert jeux.solve(jeux.load("warangal", winner="sender")).winners == (1,)


def test_who_loses_in_the_last_cells():
    late = [s for layer in positions_by_turn() for s in layer if s.cell in (23, 24)]
    assert {s.cell for s in late} == {23, 24}
    for s in late:
        assert (solver(GAME).value(s).winner != s.turn) == (s.cell == 24 or s.last[s.turn] == 1)


@pytest.mark.parametrize(
    ("forbidden", "second", "third"), [("own", "123", "23"), ("opponent", "23", "12"), ("none", "123", "123")]
)
def test_which_number_is_forbidden(forbidden, second, third):
    assert offered(played("1", forbidden=forbidden)) == second
    assert offered(played("13", forbidden=forbidden)) == third


def test_the_ban_holds_two_cells_from_the_end_and_is_lifted_on_the_next():
    assert offered(played("12", cells=6)) == "2"
    assert offered(played("12", cells=5)) == "1"


def test_who_wins_on_the_last_cell():
    assert played("13", cells=5).outcome.winners == (0,)
    assert played("13", cells=5, winner="sender").outcome.winners == (1,)


def test_refusals():
    assert plain(refusal(GAME, played("23").state, "2")).startswith("Tu as déjà posé 2 pions")
    assert plain(refusal(GAME, Position(0, 23, (3, 1)), "3")) == "23 + 3 = 26 : cela dépasse la case 25."
    assert "touche « 1 pion » ou « 3 pions »" in plain(refusal(GAME, played("23").state, "case-6"))
    match = played("3", forbidden="opponent")
    assert refusal(match.game, match.state, "3").startswith("Blanc vient de poser 3 pions")


def test_the_cells_are_laid_out_as_a_spiral():
    cells = [target for target in GAME.scene(GAME.start(), View()).targets if target.name.startswith("case-")]
    numbers = [target.name[5:] for target in sorted(cells, key=lambda target: (target.box.y, target.box.x))]
    assert " ".join(numbers) == "5 4 3 2 1 6 19 18 17 16 7 20 25 24 15 8 21 22 23 14 9 10 11 12 13"


def test_the_pawns_stay_where_they_were_laid_and_the_last_come_from_their_button():
    scene = GAME.scene(played("231").state, View(past=(("2",), ("3",), ("1",))))
    heaps = {shape.at: shape for shape in scene.shapes if getattr(shape, "key", "").startswith("pions")}
    laid = [heaps.pop(scene.target(f"case-{cell}").box.centre) for cell in (1, 3, 6)]
    assert not heaps
    assert [len(heap.shapes) for heap in laid] == [2, 3, 1]
    assert [heap.shapes[0].shapes[1].fill == "#FFFFFF" for heap in laid] == [True, False, True]
    assert [heap.source for heap in laid] == [None, None, scene.target("1").box.centre]


def test_the_hint_starts_from_the_end():
    _, clue, order = GAME.hints(GAME.start(), Random(0), Budget())
    assert (clue.spots, order.text) == (("case-24",), "Pour gagner, pose 3 pions.")


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 200) > 0.65
    assert share_of_points(GAME, 3, 2, 200) > 0.65


# The questions, answered from the numbers in their text.


def numbers(question):
    return [int(digits) for digits in re.findall(r"\d+", re.sub(r"(?<=\d)\s(?=\d)", "", question.text))]


def test_questions_along_the_track():
    assert all(q.answer == str(sum(numbers(q))) for q in asked(GAME, "next_cell"))
    for kind in ("pawns_laid", "steps_left", "far_to_go", "pawns_on_the_grid"):
        for q in asked(GAME, kind):
            start, end = numbers(q)
            assert start + q.answer == end


@pytest.mark.parametrize("winner", ["receiver", "sender"])
@pytest.mark.parametrize("forbidden", ["own", "opponent"])
@pytest.mark.parametrize(("kind", "first"), [("winning_number", 18), ("winning_plan", 8)])
def test_the_question_on_a_winning_number(kind, first, forbidden, winner):
    @cache
    def winning(cell, mine, theirs):
        banned = mine if forbidden == "own" else theirs
        legal = [1] if cell == 24 else [n for n in (1, 2, 3) if n != banned and cell + n <= 25]
        return [n for n in legal if (winner == "sender" if cell + n == 25 else not winning(cell + n, theirs, n))]

    for q in asked(jeux.load("warangal", forbidden=forbidden, winner=winner), kind, 10):
        _, mine, theirs, cell = numbers(q)
        assert first <= cell <= 23
        assert [n for n in (1, 2, 3) if q.accepts(str(n))] == winning(cell, mine, theirs)


@pytest.mark.parametrize(
    ("options", "cells"),
    [({}, "4 8 12 16 20 24"), ({"winner": "sender"}, "1 5 9 13 17 21"), ({"cells": 11}, "2 6 10")],
)
def test_the_question_on_losing_cells(options, cells):
    free = jeux.load("warangal", forbidden="none", **options)
    (question,) = asked(free, "losing_cells", 1)
    assert question.accepts(cells.split())
    lost = [str(cell) for cell in range(1, free.cells) if not winning_numbers(free, Position(0, cell, (0, 0)))]
    assert lost == cells.split()


def test_questions_on_a_giant_track():
    for q in asked(GAME, "next_multiple"):
        step, cell = numbers(q)
        assert q.answer == next(n for n in range(cell, 999) if n % step == 0) > cell
    for q in asked(GAME, "cell_after_rounds"):
        start, white, black, rounds = numbers(q)
        assert q.answer == start + sum([white, black] * rounds)
    for q in asked(GAME, "giant_opening"):
        start, _, most, last = numbers(q)
        safe = set()
        for cell in range(last - 1, start, -1):
            safe |= {cell} if safe.isdisjoint(range(cell, cell + most + 1)) else set()
        assert [q.answer] == [n for n in range(1, most + 1) if start + n in safe]
