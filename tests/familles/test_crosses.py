import re
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, Refusal, View
from jeux.familles.blocage.crosses.board import PLACES, shape_of
from jeux.familles.blocage.crosses.rules import Position
from jeux.geometry.polyominoes import perimeter
from jeux.search.exact import solver
from jeux.search.graph import key_of
from jeux.search.retrograde import tabulate
from jeux.table.picking import extended
from tests.playing import asked, plain, playing_at, refusal, share_of_points

GAME, DE_BONO = jeux.load("crosses"), jeux.load("crosses", overlap=False)
VARIANTS = [{"quiet_limit": 10}, {"overlap": False}]

# An L, found without the game's geometry: four cells whose six squared distances are these.
POINTS = {f"{'abcd'[x]}{y + 1}": complex(x, y) for x in range(4) for y in range(4)}
ELLS = [
    frozenset(cells)
    for cells in combinations(POINTS, 4)
    if sorted(round(abs(POINTS[a] - POINTS[b]) ** 2) for a, b in combinations(cells, 2)) == [1, 1, 1, 2, 4, 5]
]


def cells_in(text):
    return frozenset(re.findall(r"[a-d]\d", text))


played = playing_at("crosses", ",")


def tapped(s, taps):
    picks = ()
    for tap in taps.split():
        picks = extended(GAME, s, picks, tap)
    return picks


@cache
def arrangements():
    return [
        Position(0, (red, black), frozenset(pawns))
        for red in ELLS
        for black in filter(red.isdisjoint, ELLS)
        for pawns in combinations(POINTS.keys() - red - black, 2)
    ]


def test_the_places_and_the_arrangements():
    assert set(PLACES) == set(ELLS)
    assert (len(PLACES), {perimeter(shape_of(place)) for place in PLACES}) == (48, {10})
    assert (len(arrangements()), len(set(map(GAME.essence, arrangements())))) == (18_368, 2_296)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "drawing", "losing"), [(GAME, 22, 43), (DE_BONO, 36, 29)])
def test_the_first_turn(game, drawing, losing):
    halves = [game.play(game.start(), place) for place in game.moves(game.start())]
    assert [len(game.moves(half)) for half in halves] == [13] * 5
    assert Counter(sign for half in halves for sign in solver(game).signs(half).values()) == {0: drawing, -1: losing}
    assert jeux.solve(game).winners == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "results", "blocked", "longest"),
    [(GAME, {0: 11_816, None: 3_064, 1: 3_488}, 400, 6), (DE_BONO, {0: 8_048, None: 10_088, 1: 232}, 120, 9)],
)
def test_the_values_of_all_arrangements(game, results, blocked, longest):
    table = tabulate(game, arrangements())
    wins = [table[key_of(game, s)] for s in arrangements()]
    assert Counter(found[0].winner if found else None for found in wins) == results
    assert sum(map(game.is_over, arrangements())) == blocked
    assert max(found[0].turns for found in wins if found) == longest


def test_de_bonos_game_has_15_basic_blocks():
    assert len({DE_BONO.essence(s) for s in arrangements() if DE_BONO.is_over(s)}) == 15


def test_a_blocked_stick_always_covers_a_corner():
    assert all(s.sticks[0] & {"a1", "a4", "d1", "d4"} for s in filter(GAME.is_over, arrangements()))


def test_a_turn_is_two_moves_and_only_the_second_counts():
    match = played("c4 c2 d2 c3")
    assert (match.state.turn, match.left, match.state.sticks[0]) == (0, 40, cells_in("c2 c3 c4 d2"))
    match.play("a4 a1")
    assert (match.state.turn, match.left, match.state.pawns) == (1, 39, {"a1", "d1"})


EIGHT_TURNS = "c2 c3 c4 d4,fin,a1 b1 b2 b3,fin,b4 c2 c3 c4,fin,b1 b2 b3 c1,fin," * 2


def test_the_limit_draws_but_a_block_on_the_last_turn_stands():
    nine_turns = EIGHT_TURNS + "c2 c3 c4 d4,fin,"
    assert played(nine_turns + "a1 b1 b2 b3", quiet_limit=10).outcome is None
    assert played(nine_turns + "a1 b1 b2 b3,fin", quiet_limit=10).outcome.winners == ()
    match = played(EIGHT_TURNS + "b4 c4 d3 d4,fin,a2 a3 b3 c3,a4 d2", quiet_limit=10)
    assert (match.left, match.outcome.winners) == (0, (1,))


def test_only_de_bono_lets_a_stick_leave_all_its_cells():
    s = Position(0, (cells_in("a1 b1 c1 a2"), cells_in("b2 c2 d2 b3")), cells_in("a3 d4"))
    assert (GAME.outcome(s).winners, GAME.moves(s)) == ((1,), [])
    assert DE_BONO.moves(s) == [("a4", "b4", "c3", "c4")]
    assert "au moins une de ses anciennes cases" in refusal(GAME, s, "a4 b4 c3 c4")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("c3 c4 d3 d4", "ne forment pas un L"),
        ("b3 c2 c3 c4", "b3 est prise par la crosse noire"),
        ("b4 c2 c3 c4", "n'a pas bougé"),
        ("a4 a1", "Déplace d'abord ta crosse"),
        ("fin", "on ne passe pas"),
        ("c2 c2 c3 c4 d4", "Touche les 4 cases"),
    ],
)
def test_refusals_for_the_stick(move, words):
    assert words in refusal(GAME, GAME.start(), move)


def test_refusals_for_the_pawn():
    s = played("c2 c3 c4 d4").state
    assert refusal(GAME, s, "a4 d4") == "La case d4 est déjà prise."
    assert "Touche un pion" in refusal(GAME, s, "a1")


def test_cells_are_touched_in_any_order_and_let_go_by_a_second_touch():
    s = GAME.start()
    assert tapped(s, "d4 a1 c3 a1 c2 c4") == ("c2", "c3", "c4", "d4")
    assert tapped(s, "d4 a1 recommencer c3") == ("c3",)
    assert isinstance(tapped(s, "d4 a1 c3 a2"), Refusal)


def test_for_study_each_place_has_an_anchor_and_a_miniature_that_plays_it():
    by_choice = {len(DE_BONO.moves(s)): s for s in arrangements()}
    assert max(by_choice) == 17
    for s in by_choice.values():
        scene = DE_BONO.scene(s, View(0, left=40, studying=True))
        assert [move for move, _ in scene.anchors] == DE_BONO.moves(s)
        assert all(16 <= x <= 664 and 16 <= y <= 494 for _, (x, y) in scene.anchors)
        for move in DE_BONO.moves(s):
            target = scene.target("-".join(move))
            assert (extended(DE_BONO, s, ("a1",), target.name), target.box.width >= 44) == (move, True)


def test_the_middle_hint_counts_places():
    solver(GAME).prepare()
    clues = [GAME.hints(s, Random(0), Budget(left=40))[1].text for s in (GAME.start(), played("c2 c3 c4 d4").state)]
    assert "5 places possibles" in clues[0]
    assert clues[1] == "La crosse noire a encore 6 places, grâce à a1, a2, a3 et b4."


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 30) > 0.8
    assert share_of_points(GAME, 3, 2, 30) > 0.8


# The questions, answered from the words that describe their pictures.


def pieces(question):
    """The red stick, the black stick, the pawns, and any outline."""
    return [cells_in(part) for part in plain(question.picture.description).split(":")[1:]]


def places(game, stick, obstacles):
    return [ell for ell in ELLS if ell != stick and not ell & obstacles and (ell & stick or not game.overlap)]


def sticks(question):
    """The stick of the side that the question names first, the other stick, and the pawns."""
    red, black, pawns, *_ = pieces(question)
    return (red, black, pawns) if re.search("rouge|noir", question.text.lower())[0] == "rouge" else (black, red, pawns)


def test_questions_on_the_shape():
    for q in asked(GAME, "fourth_cell"):
        (shown,) = pieces(q)
        assert set(filter(q.accepts, POINTS)) == {cell for ell in ELLS if shown < ell for cell in ell - shown}
    assert asked(GAME, "places_on_empty_grid", 1)[0].answer == 48


@pytest.mark.parametrize("game", [GAME, DE_BONO])
def test_questions_on_counting(game):
    for q in asked(game, "shared_cells"):
        assert q.answer == len(sticks(q)[0] & pieces(q)[3])
    for kind, each in (("new_places", 1), ("whole_turns", 13)):
        for q in asked(game, kind):
            mine, theirs, pawns = sticks(q)
            assert q.answer == each * len(places(game, mine, theirs | pawns))


@pytest.mark.parametrize("game", [GAME, DE_BONO])
def test_the_question_on_blocking_accepts_every_block_and_nothing_else(game):
    for q in asked(game, "blocking_turn", 10):
        mine, theirs, pawns = sticks(q)
        for place in places(game, mine, theirs | pawns):
            empty = POINTS.keys() - place - theirs - pawns
            for step in [set(), *({pawn, cell} for pawn in pawns for cell in empty)]:
                blocks = not places(game, theirs, place | (pawns ^ step))
                assert q.accepts([*place, *(f"pion-{cell}" for cell in step)]) == blocks


def test_the_blocking_turn_that_is_shown_is_the_one_explained():
    for question in asked(jeux.load("crosses"), "blocking_turn", 12):
        assert {pick[-2:] for pick in question.answer} == set(re.findall(r"[a-d]\d", question.explanation))


def test_the_perimeter_of_both_sticks():
    for q in asked(GAME, "joined_perimeter"):
        (cells,) = pieces(q)
        shared = sum(abs(POINTS[a] - POINTS[b]) == 1 for a, b in combinations(cells, 2))
        assert shared > 6
        assert q.answer == (8 * 4 - 2 * shared) * int(re.search(r"\d+", q.text)[0])


def test_the_mirror_image_of_a_stick():
    for q in asked(GAME, "mirror_stick"):
        (stick,) = pieces(q)
        swap = str.maketrans("abcd", "dcba") if "verticale" in q.picture.description else str.maketrans("1234", "4321")
        assert set(q.answer) == {cell.translate(swap) for cell in stick}
        assert stick.isdisjoint(q.answer)
