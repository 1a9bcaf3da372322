import re
from functools import cache
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.question import FURTHER
from jeux.familles.alignements.marelles.rules import Position
from jeux.search.exact import solver
from tests.playing import asked, lifted_first, plain, playing_at, reachable, refusal, share_of_points

GAME = jeux.load("marelles")
VARIANTS = [{"quiet_limit": 10}, {"diagonals": False}, {"centre_opening": False, "quiet_limit": 100}]


played = playing_at("marelles", ",")


def test_the_board_and_its_positions():
    assert (len(GAME.board.lines), len(GAME.board.edges), len(GAME.moves(GAME.start()))) == (8, 16, 9)
    assert sum(len(s.taken) == 2 for s in reachable(GAME)) == 72
    finals = [s for s in reachable(GAME) if not GAME.moves(s)]
    assert (len(reachable(GAME)), len(finals)) == (5390, 416)
    assert all("aligné" in GAME.outcome(s).reason for s in finals)


def test_known_values():
    table, start = solver(GAME), GAME.start()
    assert jeux.solve(GAME).winners == (0,)
    assert table.value(start).turns == 9
    openings = [table.after(start, (point,)) for point in ("b2", "a1", "b1")]
    assert [value.winner for value in openings] == [0, None, 1]
    s = played("b1").state
    safe = {move[0] for move in GAME.moves(s) if table.after(s, move).winner != 0}
    assert safe == {"a1", "c1", "b2", "b3"}
    assert max(table.value(s).turns for s in reachable(GAME)) == 10


@pytest.mark.parametrize("options", [{"centre_opening": False}, {"diagonals": False}])
def test_these_options_make_it_a_draw(options):
    assert jeux.solve(jeux.load("marelles", **options)).winners == ()


def test_the_table_agrees_with_plain_minimax_as_the_limit_nears():
    @cache
    def result(s, left):
        if not GAME.moves(s):
            return GAME.outcome(s).winners[0]
        if not left:
            return None
        results = {result(GAME.play(s, move), left - (len(move) == 2)) for move in GAME.moves(s)}
        return next(best for best in (s.turn, None, 1 - s.turn) if best in results)

    for s in reachable(GAME):
        for left in (1, 2, 5):
            assert solver(GAME).value(s, left).winner == result(s, left)


def test_three_in_line_win_during_the_placing_but_not_on_a_missing_diagonal():
    assert played("a1,a2,b2,b1,c3").outcome.winners == (0,)
    assert played("a1,a2,b2,b1,c3", diagonals=False).outcome is None


def test_a_blocked_player_loses():
    game = jeux.load("marelles", diagonals=False)
    s = Position(0, (frozenset({"a1", "a2", "b1"}), frozenset({"a3", "b2", "c1"})))
    assert (game.moves(s), game.outcome(s).winners) == ([], (1,))


def test_the_limit_counts_both_players_slides_and_a_last_win_stands():
    match = played("a1,b2,b1,b3,c2,a2" + ",c2 c3,b3 a3,c3 c2,a3 b3" * 2 + ",b1 c1", quiet_limit=10)
    assert (match.left, match.outcome) == (1, None)
    match.play("b3 c3")
    assert jeux.Match.load(match.save()).outcome.winners == ()
    with pytest.raises(jeux.JeuxError, match="finie"):
        match.play("c1 b1")
    match = played("a3,b2,b1,c3,c2,a2" + ",b1 a1,c3 b3,a1 b1,b3 c3" * 2 + ",c2 c1,c3 c2", quiet_limit=10)
    assert (match.left, match.outcome.winners) == (0, (1,))


def test_refusals():
    placing, sliding = played("a2,b2").state, played("a2,b2,c1,a1,c3,c2").state
    assert "déjà pris" in refusal(GAME, placing, "b2")
    assert "Pose d'abord" in refusal(GAME, placing, "a2 a3")
    assert refusal(GAME, sliding, "a2 b1") == "Aucun trait ne relie a2 et b1."
    assert "un seul pas" in refusal(GAME, sliding, "c3 a3")
    assert "centre est interdit" in refusal(jeux.load("marelles", centre_opening=False), GAME.start(), "b2")


def test_a_slid_pawn_glides_from_where_it_stood():
    before = played("a2,b2,c1,a1,c3,c2").state
    scene = GAME.scene(GAME.play(before, ("a2", "a3")), View(1, before=before, since=(("a2", "a3"),)))
    assert [shape.source for shape in scene.shapes if getattr(shape, "key", "") == "a3"] == [
        scene.target("a2").box.centre
    ]


def test_the_hint_knows_the_result():
    assert [hint.text for hint in GAME.hints(GAME.start(), Random(0), Budget(left=30))] == [
        "Tu peux gagner en 5 coups.",
        "Pour gagner, pose un pion en b2.",
    ]


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 100) > 0.7
    assert share_of_points(GAME, 3, 2, 100) > 0.7


# The questions, answered by arithmetic on coordinates from the words that describe their pictures.

POINTS = {f"{'abc'[x]}{y + 1}": complex(x - 1, y - 1) for x in range(3) for y in range(3)}


def joined(a, b):
    gap = abs(POINTS[a] - POINTS[b])
    return gap == 1 or (gap < 2 and gap and "b2" in (a, b))


def in_line(pawns):
    return len(pawns) == 3 and any(2 * POINTS[middle] == sum(POINTS[p] for p in pawns - {middle}) for middle in pawns)


def sides(question):
    """The pawns of the side that the question names, then the other's."""
    white, black = (
        set(re.findall(r"[abc]\d", part)) for part in question.picture.description.split("Blanc")[1].split("Noir")
    )
    return (white, black) if "Blanc" in question.text else (black, white)


def plays(mine, theirs):
    free = POINTS.keys() - mine - theirs
    return [{b} for b in free] if len(mine) < 3 else [{a, b} for a in mine for b in free if joined(a, b)]


def wins_now(mine, theirs):
    return [move for move in plays(mine, theirs) if in_line(mine ^ move)]


def test_questions_on_the_board():
    for q in asked(GAME, "lines_through"):
        assert q.answer == {0: 4, 1: 2}.get(abs(POINTS[re.search(r"[abc]\d", q.text)[0]]), 3)
    for q in asked(GAME, "neighbours"):
        assert q.answer == (8 if "b2" in q.text else 3)
    assert all(q.answer == len(plays(*sides(q))) for q in asked(GAME, "slides"))


def test_questions_on_winning():
    for q in asked(GAME, "aligning_move"):
        mine, theirs = sides(q)
        for move in plays(mine, theirs):
            assert q.accepts(lifted_first(move, mine)) == (move in wins_now(mine, theirs))
    for q in asked(GAME, "win_in_two"):
        mine, theirs = sides(q)
        for move in plays(mine, theirs):
            replies = [theirs ^ reply for reply in plays(theirs, mine ^ move)]
            wins = all(not in_line(after) and wins_now(mine ^ move, after) for after in replies)
            assert q.accepts(lifted_first(move, mine)) == wins


@pytest.mark.parametrize(
    ("kind", "points"),
    [("winning_opening", "b2"), ("drawing_opening", "a1 a3 c1 c3"), ("losing_opening", "a2 b1 b3 c2")],
)
def test_questions_on_the_first_pawn(kind, points):
    (question,) = asked(GAME, kind, 1)
    assert " ".join(filter(question.accepts, POINTS)) == points
    assert "diagonales" in plain(question.picture.description)


def test_what_the_explanations_say_of_taking_the_centre():
    assert solver(GAME).value(played("a1,b2").state).winner is None
    assert solver(GAME).value(played("b1,b2").state).winner == 1


@pytest.mark.parametrize(
    ("options", "kinds"),
    [({"centre_opening": False}, ["drawing_opening", "losing_opening"]), ({"diagonals": False}, ["win_in_three"])],
)
def test_no_opening_is_said_to_win_where_none_does(options, kinds):
    assert [q.kind for q in jeux.load("marelles", **options).questions(Random(0)) if q.level == FURTHER] == kinds


def test_a_win_in_three_without_diagonals():
    def straight(mine, theirs):
        return [move for move in plays(mine, theirs) if len(move) == 1 or len({*"".join(move)}) == 3]

    def aligned(pawns):
        return in_line(pawns) and len({*"".join(pawns)}) == 4

    def wins(mine, theirs, moves):
        """Whether the side that has just played has won, or will within so many more moves."""
        return aligned(mine) or (
            moves > 0
            and all(
                not aligned(after := theirs ^ reply)
                and any(wins(mine ^ move, after, moves - 1) for move in straight(mine, after))
                for reply in straight(theirs, mine)
            )
        )

    for q in asked(jeux.load("marelles", diagonals=False), "win_in_three", 5):
        mine, theirs = sides(q)
        assert wins(mine ^ ({q.answer} if q.needs == 1 else set(q.answer)), theirs, 2)
        assert not any(wins(mine ^ move, theirs, 1) for move in straight(mine, theirs))


def test_every_parry_is_accepted_and_nothing_else():
    for q in asked(GAME, "parry"):
        mine, theirs = sides(q)
        assert wins_now(theirs, mine)
        assert not wins_now(mine, theirs)
        for move in plays(mine, theirs):
            assert q.accepts(lifted_first(move, mine)) == (not wins_now(theirs, mine ^ move))


def test_a_point_and_its_image_are_equally_far_from_each_point_of_the_axis():
    for q in asked(GAME, "mirror_point"):
        (point,), axis = (re.findall(r"[abc]\d", text)[-3:] for text in (q.text, q.picture.description))
        assert q.answer != point
        assert all(abs(POINTS[point] - POINTS[end]) == abs(POINTS[q.answer] - POINTS[end]) for end in axis)
