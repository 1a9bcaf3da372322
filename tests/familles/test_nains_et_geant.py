import re
from functools import cache
from itertools import pairwise, permutations
from random import Random

import pytest

import jeux
from jeux.familles.blocage.hunt.rules import Position
from jeux.search.exact import solver
from tests.playing import asked, lifted_first, plain, playing_at, refusal, share_of_points
from tests.table.driver import Driver

GAME = jeux.load("nains-et-geant")
VARIANTS = [{"move_limit": 4}, {"retreat": False, "giant_start": 6}, {"giant_start": 5, "move_limit": 30}]

EDGES = {frozenset(pair) for path in ("1258", "1378", "1468", "247", "345", "567", "23") for pair in pairwise(path)}
NEAR = {a: {b for b in "12345678" if {a, b} in EDGES} for a in "12345678"}
HEIGHT = dict(zip("12345678", (0, 1, 1, 2, 3, 3, 3, 4), strict=True))


played = playing_at("nains-et-geant", ",")


def test_the_board():
    assert (len(GAME.board.edges), set(map(frozenset, GAME.board.edges))) == (16, EDGES)
    assert [len(GAME.board.neighbours[point]) for point in "12345678"] == [3, 4, 4, 6, 4, 4, 4, 3]
    assert GAME.start() == (0, {"1", "2", "3"}, "8")


def test_the_positions_and_the_two_traps():
    found = [GAME.start()]
    for s in found:
        found += {GAME.play(s, move) for move in GAME.moves(s)}.difference(found)
    assert len(found) == 558
    assert {(s.prey, "".join(sorted(s.hunters))) for s in found if GAME.is_over(s)} == {("8", "567"), ("1", "234")}


@pytest.mark.parametrize(("start", "first_moves", "needed"), [(5, 4, 7), (6, 5, 7), (7, 4, 7), (8, 5, 6)])
def test_the_dwarfs_win_whatever_their_first_move(start, first_moves, needed):
    game = jeux.load("nains-et-geant", giant_start=start)
    assert jeux.solve(game).winners == (0,)
    assert solver(game).value(game.start()).winning_turns(0) == needed
    assert list(solver(game).signs(game.start()).values()) == [1] * first_moves


@pytest.mark.parametrize(("start", "winning"), [(5, "3-4"), (6, "1-4"), (7, "2-4"), (8, "2-5 3-7")])
def test_without_retreat_few_first_moves_win(start, winning):
    game = jeux.load("nains-et-geant", giant_start=start, retreat=False)
    assert " ".join("-".join(move) for move, sign in solver(game).signs(game.start()).items() if sign > 0) == winning


def test_without_retreat_a_dwarf_may_go_sideways_and_the_giant_anywhere():
    match = played("2 5,6,3 2,4,5 6,3", retreat=False)
    assert "ne recule pas" in refusal(match.game, match.state, "6 4")
    assert GAME.allows(match.state, ("6", "4"))


def test_dwarfs_who_cannot_move_lose():
    game, s = jeux.load("nains-et-geant", retreat=False), Position(0, frozenset("578"), "6")
    assert (game.moves(s), game.outcome(s).winners) == ([], (1,))


def test_slipping_past_wins_nothing_but_the_fifteenth_move_does():
    assert played("2 5,6,3 7,4,5 6,2,1 3,1").outcome is None
    fourteen = ",".join(["1 4,6,4 1,8"] * 7)
    assert (played(fourteen).left, played(fourteen).outcome) == (1, None)
    outcome = played(fourteen + ",1 4,8 6").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "Le géant a fait 15 déplacements sans se laisser enfermer.")


def test_the_giant_chooses_his_start_on_the_board_and_only_before_the_first_move():
    table = Driver("nains-et-geant")
    table.tap("6")
    assert (table.shown.state.prey, table.shown.game.options["giant_start"], table.board["moves"]) == ("6", 6, 0)
    table.tap("2 5 7")
    assert (table.shown.game.options["giant_start"], table.board["moves"]) == (6, 2)
    locked = Driver("nains-et-geant", "giant_start=7")
    locked.tap("6")
    assert "Le lien de la classe fixe" in locked.message


def test_refusals():
    start = GAME.start()
    assert refusal(GAME, start, "1 2") == "Le point 2 est déjà pris."
    assert refusal(GAME, start, "1 5") == "Aucun trait ne relie 1 et 5."
    assert "de 1 à 6, il faudrait passer par 4" in refusal(GAME, start, "1 6")
    assert "Touche d'abord le nain" in refusal(GAME, start, "4")


def test_the_example():
    s = played("2 4", giant_start=7).state
    assert "Nains : 1, 3 et 4. Géant : 7." in GAME.example().scene.description
    assert GAME.moves(s) == [("6",), ("8",)]
    assert "On ne saute pas par-dessus un nain" in refusal(GAME, s, "2")


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 40) > 0.7
    assert share_of_points(GAME, 3, 2, 40) > 0.7


# The questions, answered from EDGES and the words that describe their pictures.


def pieces(question):
    *dwarfs, giant = re.findall(r"\d", question.picture.description.split("\n")[1])
    return frozenset(dwarfs), giant


def steps(dwarfs, giant, retreat):
    return [{a, b} for a in dwarfs for b in NEAR[a] - dwarfs - {giant} if retreat or HEIGHT[b] >= HEIGHT[a]]


def caught_within(moves, dwarfs, giant, retreat):
    """With the giant to play."""
    return all(win_within(moves, dwarfs, flight, retreat) for flight in NEAR[giant] - dwarfs)


@cache
def win_within(moves, dwarfs, giant, retreat):
    after = (dwarfs ^ step for step in steps(dwarfs, giant, retreat))
    return moves > 0 and any(caught_within(moves - 1, moved, giant, retreat) for moved in after)


def test_questions_on_counting():
    for q in asked(jeux.load("nains-et-geant", move_limit=20), "moves_left"):
        goal, made = map(int, re.findall(r"\d+", q.text))
        assert (goal, made + q.answer) == (20, 20)
    for q in asked(GAME, "paths_leaving"):
        assert q.answer == len(NEAR[re.search(r"\d", q.text)[0]])
    for q in asked(GAME, "giant_moves"):
        dwarfs, giant = pieces(q)
        assert q.answer == len(NEAR[giant] - dwarfs)
    assert asked(GAME, "trap_points", 1)[0].answer == ("1", "8")


@pytest.mark.parametrize("retreat", [True, False])
def test_questions_on_trapping(retreat):
    game = jeux.load("nains-et-geant", retreat=retreat)
    for q in asked(game, "trap_in_two"):
        dwarfs, giant = pieces(q)
        assert ("pas le droit" in plain(q.text)) != retreat
        for step in steps(dwarfs, giant, retreat):
            assert q.accepts(lifted_first(step, dwarfs)) == caught_within(1, dwarfs ^ step, giant, retreat)
    for q in asked(game, "moves_needed"):
        assert q.answer == next(moves for moves in range(9) if win_within(moves, *pieces(q), retreat))


@pytest.mark.parametrize("name", ["trap_in_two", "moves_needed"])
def test_no_trap_is_asked_about_that_would_shut_after_the_giant_has_won(name):
    (kind,) = (kind for kind in GAME.kinds if kind.name == name)
    late = (past for past in GAME.histories(Random(0)) if len(past) > 3)
    past = next(past for past in late if kind.make(GAME, past, Random(0)))
    won = jeux.load("nains-et-geant", move_limit=len(past) // 2)
    assert kind.ask(GAME, Random(0), [past]).own
    assert not kind.ask(won, Random(0), [past]).own


@pytest.mark.parametrize("kind", ["routes_of_two_steps", "routes_of_three_steps"])
def test_every_route_is_counted(kind):
    for q in asked(GAME, kind):
        start, end, length = re.findall(r"\d", q.text)
        routes = ((start, *way, end) for way in permutations(NEAR.keys() - {start, end}, int(length) - 1))
        assert q.answer == sum(all(b in NEAR[a] for a, b in pairwise(route)) for route in routes)


@pytest.mark.parametrize("retreat", [True, False])
def test_the_question_on_a_trap_in_one(retreat):
    for q in asked(jeux.load("nains-et-geant", retreat=retreat), "trap_in_one", 8):
        dwarfs, giant = pieces(q)
        for step in steps(dwarfs, giant, retreat):
            assert q.accepts(lifted_first(step, dwarfs)) == (NEAR[giant] <= dwarfs ^ step)
