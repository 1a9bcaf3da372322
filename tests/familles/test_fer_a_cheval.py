import re
from collections import Counter
from itertools import pairwise, permutations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, reachable, refusal, share_of_points

GAME = jeux.load("fer-a-cheval")
VARIANTS = [{"quiet_limit": 10}, {"start": "crossed", "quiet_limit": 100}]
EDGES = [set(edge) for edge in ("AC", "CD", "DB", "OA", "OB", "OC", "OD")]
BRANCHES = [set("AC"), set("BD")]


def played(moves, **options):
    match = jeux.Match(jeux.load("fer-a-cheval", **options), 0)
    for move in moves.split():
        match.play(tuple(move))
    return match


def sliding():
    return [s for s in reachable(GAME) if len(s.taken) == 4]


def test_the_positions():
    assert GAME.moves(GAME.start()) == [("A",), ("B",), ("O",), ("C",), ("D",)]
    assert {frozenset(move) for s in sliding() for move in GAME.moves(s)} == set(map(frozenset, EDGES))
    assert sum(len(s.taken) == 2 for s in reachable(GAME)) == 20
    assert (len(reachable(GAME)), len(sliding())) == (114, 58)
    assert Counter(len(GAME.moves(s)) for s in sliding()) == {0: 4, 1: 28, 2: 26}


def test_known_values():
    assert jeux.solve(GAME).winners == jeux.solve(jeux.load("fer-a-cheval", start="crossed")).winners == ()
    assert {solver(GAME).value(s).winner for s in reachable(GAME) if len(s.taken) == 2} == {None}
    values = [(solver(GAME).value(s), s.turn) for s in sliding()]
    assert Counter((value.sign(turn), value.turns) for value, turn in values) == {(-1, 0): 4, (1, 1): 8, (0, 0): 46}


def test_there_is_one_block_and_its_mirror_image():
    blocks = {tuple("".join(sorted(s.pawns[n])) for n in (s.turn, 1 - s.turn)) for s in sliding() if GAME.is_over(s)}
    assert blocks == {("AC", "DO"), ("BD", "CO")}


def test_what_the_teachers_note_says_of_the_branches():
    for s in reachable(GAME):
        joins = {move: GAME.play(s, move).pawns[s.turn] in BRANCHES for move in GAME.moves(s)}
        assert not joins or not all(joins.values())
        for move, sign in solver(GAME).signs(s).items():
            assert (sign < 0) == joins[move] if len(move) == 2 else sign >= 0 or joins[move]


def test_black_starts_and_may_have_a_single_move():
    assert [jeux.load("fer-a-cheval").side(seat).name for seat in (0, 1)] == ["Noir", "Rouge"]
    assert GAME.moves(played("A C B O").state) == [("B", "D")]


def test_the_crossed_start():
    s = played("", start="crossed").state
    assert (s.turn, s.pawns) == (0, ({"A", "D"}, {"B", "C"}))


def test_a_player_may_be_blocked_by_the_placing():
    assert played("A O C D").outcome.winners == (1,)


def test_the_limit_counts_both_players_slides_and_a_last_block_stands():
    nine = "B D O A OC AO CA OC BO DB OD CO DC"
    assert (played(nine, quiet_limit=10).left, played(nine, quiet_limit=10).outcome) == (1, None)
    assert played(f"{nine} OD", quiet_limit=10).outcome.winners == ()
    match = played(f"{nine} BD", quiet_limit=10)
    assert (match.left, match.outcome.winners) == (0, (1,))


@pytest.mark.parametrize(
    ("moves", "picks", "words"),
    [
        ("A", "A", "déjà pris"),
        ("A O", "A C", "Pose d'abord"),
        ("A C D O", "A B", "ouvert en haut"),
        ("A C B O", "A D", "On ne saute pas"),
        ("A C B O", "B O", "déjà pris"),
        ("A C B O", "O D", "Ce pion est à Rouge"),
        ("A C B O", "D", "d'abord un de tes pions"),
    ],
)
def test_refusals(moves, picks, words):
    assert words in refusal(GAME, played(moves).state, picks)


def test_a_pawn_is_lifted_from_the_tray_and_glides_from_it():
    start = GAME.start()
    assert extended(GAME, start, (), "reserve") == ("reserve",)
    assert extended(GAME, start, ("reserve",), "reserve") == ()
    assert extended(GAME, start, ("reserve",), "O") == ("O",)
    tray = GAME.scene(start, View(0)).target("reserve").box
    scene = GAME.scene(GAME.play(start, ("O",)), View(1, before=start, since=(("O",),)))
    ((x, y),) = (shape.source for shape in scene.shapes if getattr(shape, "key", "") == "O")
    assert (x, tray.y < y < tray.y + tray.height) == (tray.centre[0], True)


def test_the_hint_warns_of_the_branch():
    _, clue, order = GAME.hints(played("A O D B").state, Random(0), Budget(left=30))
    assert (clue.spots, order.text) == (("A", "C"), "Pour ne pas perdre, va de A à C.")


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 200) > 0.62
    assert share_of_points(GAME, 3, 2, 200) > 0.58


# The questions, answered from the words that describe their pictures.


def sides(question):
    """The pawns of the side that the question names first, then the other's."""
    black, red = (
        set(re.findall(r"\b[ABCDO]\b", part)) for part in re.split("Noir|Rouge", question.picture.description)[1:]
    )
    return (black, red) if re.search("noir|rouge", question.text.lower())[0] == "noir" else (red, black)


def slides(mine, theirs):
    """For each pawn that can move, its side's points afterwards."""
    (free,) = set("ABCDO") - mine - theirs
    return {pawn: mine ^ {pawn, free} for pawn in mine if {pawn, free} in EDGES}


def blockers(mine, theirs):
    return {pawn for pawn, after in slides(mine, theirs).items() if not slides(theirs, after)}


def test_the_question_on_slides_has_all_three_answers():
    questions = asked(GAME, "slides")
    assert all(q.answer == len(slides(*sides(q))) for q in questions)
    assert {q.answer for q in questions} == {0, 1, 2}


def test_questions_on_blocking():
    for q in asked(GAME, "blocking_pawn"):
        assert set(filter(q.accepts, "ABCDO")) == blockers(*sides(q))
    for q in asked(GAME, "safe_move"):
        mine, theirs = sides(q)
        assert len(slides(mine, theirs)) == 2
        assert [q.answer] == [pawn for pawn, after in slides(mine, theirs).items() if not blockers(theirs, after)]


def test_the_mirror_image_is_the_reflection_on_the_screen():
    board = GAME.scene(GAME.start(), View(0))
    for q in asked(GAME, "mirror_image"):
        model = [board.target(point).box.centre for point in sides(q)[0]]
        image = [board.target(point).box.centre for point in q.answer]
        assert set(image) == {(board.width - x, y) for x, y in model} != set(model)


@pytest.mark.parametrize(
    ("kind", "answers"),
    [("two_pawns", {6, 12, 20}), ("arrangements_round_a_point", {6, 12}), ("arrangements", {10, 30})],
)
def test_questions_on_counting(kind, answers):
    questions = asked(GAME, kind)
    for q in questions:
        points = 5 - len(re.findall(r"\b[ABCDO]\b", q.text))
        pawns = "".join(colour * int(n) for n, colour in re.findall(r"(\d) pions? ([nr])", q.text))
        assert q.answer == len(set(permutations(pawns.ljust(points))))
    assert {q.answer for q in questions} == answers


def test_one_route_alone_follows_the_lines():
    for q in asked(GAME, "possible_route"):
        assert [route for route in q.choices if all({*step} in EDGES for step in pairwise(route[::2]))] == [q.answer]
