import math
import re
from collections import Counter
from functools import cache
from itertools import combinations, permutations

import pytest

import jeux
from jeux.engine.game import RESERVE, View
from jeux.familles.casse_tete.etoile.rules import Position
from tests.playing import asked, hints, plain, played, reachable, refusal
from tests.table.driver import Driver

GAME = jeux.load("etoile")
VARIANTS = [{"given": 6}, {"branches": 6, "given": 2}, {"branches": 7, "given": 6}, {"branches": 8}]

LINES = [(0, 1, 3, 4), (2, 3, 5, 6), (4, 5, 7, 8), (6, 7, 9, 0), (8, 9, 1, 2)]
COUNTS = {(way[n], way[n + 2]) for line in LINES for way in (line, line[::-1]) for n in (0, 1)}
NODES = frozenset(range(10))
METHOD = ["3 0", "6 3", "9 6", "2 9", "5 2", "8 5", "1 8", "4 1", "7 4"]


def position(*pawns):
    return Position(0, frozenset(pawns))


def counts(pawns):
    return {ends for ends in COUNTS if pawns.isdisjoint(ends)}


@cache
def winning_orders(pawns):
    return 1 if len(pawns) == 9 else sum(winning_orders(pawns | {end}) for end in {end for _, end in counts(pawns)})


def centres(game):
    scene = game.scene(game.start(), View(0))
    return [scene.target(str(node)).box.centre for node in range(2 * game.branches)]


def test_a_count_takes_three_nodes_of_a_line_and_needs_both_ends_free():
    for s in reachable(GAME):
        assert {tuple(map(int, move)) for move in GAME.moves(s)} == counts(s.pawns)


def test_the_first_counts():
    moves = GAME.moves(GAME.start())
    assert (len(moves), len({GAME.play(GAME.start(), move) for move in moves})) == (20, 10)


def test_the_start_stays_free_and_a_pawn_in_the_middle_stays_put():
    assert played(GAME, "4 1", "0 3").state.pawns == {1, 3}


def test_winning_orders():
    assert winning_orders(frozenset()) == 2560
    assert all(GAME.can_finish(s) == bool(winning_orders(s.pawns)) for s in reachable(GAME))


def test_only_two_landings_follow_a_first_pawn():
    s = position(0)
    assert {move[1] for move in GAME.moves(s) if GAME.can_finish(GAME.play(s, move))} == {"3", "7"}


def test_final_positions():
    assert Counter(len(s.pawns) for s in reachable(GAME) if GAME.is_over(s)) == {5: 2, 6: 25, 7: 50, 8: 35, 9: 10}


@pytest.mark.parametrize(("branches", "most"), [(5, 9), (6, 9), (7, 13), (8, 15)])
def test_the_most_pawns(branches, most):
    game = jeux.load("etoile", branches=branches)
    assert (game.target, jeux.solve(game).winners) == (most, (0,))


def test_nothing_beats_nine_pawns_on_six_branches():
    assert max(len(s.pawns) for s in reachable(jeux.load("etoile", branches=6))) == 9


def test_landing_where_the_last_count_started_wins():
    assert played(GAME, *METHOD).outcome.winners == (0,)


def test_a_blocked_attempt_gives_its_score():
    outcome = played(GAME, "3 0", "5 2", "7 4", "9 6", "1 8").outcome
    assert (outcome.winners, outcome.headline) == ((), "5 pions sur 9. Essaie encore !")
    assert outcome.reason.startswith("Il te reste 4 pions")


@pytest.mark.parametrize("branches", range(5, 9))
@pytest.mark.parametrize("given", range(7))
def test_given_pawns_can_always_be_completed(branches, given):
    match = jeux.Match(jeux.load("etoile", branches=branches, given=given))
    assert len(match.state.pawns) == given
    while not match.outcome:
        match.play(hints(match)[-1].move)
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("picks", "words"),
    [
        ("3", "Il faut partir d'un point libre."),
        ("0 3", "le point 3 a déjà un pion"),
        ("0 2", "il faut tourner"),
        ("0 1", "n'est que le deuxième"),
        ("0 4", "est le quatrième"),
        ("6", "ne mène qu'aux points 3 et 9"),
        ("10 3", "Touche deux points"),
        (RESERVE, "Le pion viendra tout seul"),
    ],
)
def test_refusals(picks, words):
    assert words in refusal(GAME, position(3, 9), picks)


def test_a_wrong_count_keeps_its_start_and_a_second_tap_lets_go():
    table = Driver("etoile")
    table.tap("0 2")
    assert "il faut tourner" in table.message
    assert table.screen.picks == ("0",)
    table.tap("0 2 5")
    assert table.shown.state.pawns == {5}


def test_the_hint_names_the_nodes_cut_off_then_the_move_that_did_it():
    verdict, slip, mending = hints(played(GAME, "3 0", "9 6", "4 7"))
    assert "Les pions 0 et 6 isolent le point 3" in verdict.text
    assert (verdict.spots, slip.back) == (("3",), 1)
    assert re.search("pose un pion sur le point [37]", mending.text)


def test_every_spoiled_position_has_a_part_that_no_count_joins_to_the_rest():
    for s in reachable(GAME):
        if not winning_orders(s.pawns):
            part = set(map(int, GAME.computer.flaw(GAME, s).spots))
            assert set() < part < NODES - s.pawns
            assert all((start in part) == (end in part) for start, end in counts(s.pawns))


def test_the_star_has_its_traditional_shape():
    places = centres(GAME)
    x0, y0 = (sum(axis) / 10 for axis in zip(*places, strict=True))
    unit = y0 - places[0][1]
    right_half = [(round((x - x0) / unit, 3), round((y0 - y) / unit, 3)) for x, y in places[:6]]
    assert right_half == [(0, 1), (0.225, 0.309), (0.951, 0.309), (0.363, -0.118), (0.588, -0.809), (0, -0.382)]


@pytest.mark.parametrize("branches", range(5, 9))
def test_the_counts_are_the_straight_runs_of_three_on_the_screen(branches):
    game = jeux.load("etoile", branches=branches)
    places = centres(game)
    lines = [[(tip + steps) % len(places) for steps in (0, 1, 3, 4)] for tip in range(0, len(places), 2)]
    runs = {
        (str(a), str(c))
        for line in lines
        for a, c in permutations(line, 2)
        if sum(lies_between(places[a], places[b], places[c]) for b in line if b not in (a, c)) == 1
    }
    assert set(game.moves(game.start())) == runs
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 72


def lies_between(a, b, c):
    return math.isclose(math.dist(a, b) + math.dist(b, c), math.dist(a, c))


# The questions, answered from the words that describe their pictures.


def pawns_of(question):
    return frozenset(map(int, re.findall(r"\d+", question.picture.description.split("Pions")[1])))


def accepted(question):
    return {node for node in NODES if question.accepts(str(node))}


def test_where_the_pawn_can_land():
    for q in asked(GAME, "landing"):
        start = int(re.search(r"point (\d)", q.text)[1])
        assert accepted(q) == {end for first, end in counts(pawns_of(q)) if first == start}


def test_the_questions_that_count():
    assert all(q.answer == 9 - len(pawns_of(q)) for q in asked(GAME, "still_in_hand"))
    assert all(q.answer == len(NODES - pawns_of(q)) for q in asked(GAME, "free_nodes"))
    assert all(q.answer == len(counts(pawns_of(q))) for q in asked(GAME, "possible_counts"))


@cache
def ever_covered(pawns):
    return pawns.union(*(ever_covered(pawns | {end}) for _, end in counts(pawns)))


def test_nodes_out_of_reach():
    assert all(set(map(int, q.answer)) == NODES - ever_covered(pawns_of(q)) for q in asked(GAME, "out_of_reach"))


def test_good_landings():
    for q in asked(GAME, "good_landing"):
        pawns = pawns_of(q)
        assert accepted(q) == {end for _, end in counts(pawns) if winning_orders(pawns | {end})}
        assert int(re.search(r"imagine un pion sur le point (\d)", plain(q.explanation))[1]) not in accepted(q)


def test_round_trips():
    for q in asked(GAME, "round_trip"):
        last, _, start, stride = map(int, re.findall(r"\d+", q.text))
        assert q.answer == (list(range(last + 1)) * 20)[start::stride].index(start, 1)
