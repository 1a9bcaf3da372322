import re
from functools import cache
from itertools import combinations, product
from random import Random
from types import SimpleNamespace

import pytest

import jeux
from jeux.engine.game import View
from jeux.familles.prises.pettie.rules import Position
from jeux.search.exact import solver
from jeux.search.retrograde import tabulate
from tests.playing import asked, plain, refusal, share_of_points

VARIANTS = [{"size": 3, "quiet_limit": 6}, {"size": 4, "quiet_limit": 10}]

GAME = jeux.load("pettie")
POINTS = [column + row for column in "abcde" for row in "12345"]


def position(red, black, turn=0):
    return Position(turn, (frozenset(red.split()), frozenset(black.split())))


def after(s, move):
    return GAME.play(s, tuple(move.split()))


def distance(a, b):
    return sum(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True))


def pictured(question, turn="Rouge"):
    red, black = (re.search(f"{side} : ([^.]*)", question.picture.description)[1] for side in ("Rouge", "Noir"))
    return position(*(" ".join(re.findall(r"[a-e]\d", pawns)) for pawns in (red, black)), int(turn == "Noir"))


def test_the_board_and_the_start():
    s = GAME.start()
    assert (len(GAME.board.points), len(GAME.board.edges), len(GAME.moves(s))) == (25, 40, 5)
    assert s == position("a1 b1 c1 d1 e1", "a5 b5 c5 d5 e5")
    firsts = [GAME.play(s, move) for move in GAME.moves(s)]
    assert len({GAME.play(t, reply) for t in firsts for reply in GAME.moves(t)}) == 25


@pytest.mark.parametrize(
    ("red", "black", "move", "left"),
    [
        ("a2 c1", "a1 e5", "c1 b1", "e5"),
        ("b1 d1 c3", "c1 e5", "c3 c2", "e5"),
        ("b3 d3 c2 c5", "c3 e5", "c5 c4", "e5"),
        ("a2 b2 c2 d1 e1", "a1 c1 e5", "b2 b1", "e5"),
        ("b3 e3", "c3", "e3 d3", "c3"),
        ("a2 b2 d1", "a1 b1", "d1 c1", "a1 b1"),
    ],
    ids=["corner", "edge", "inside", "two at once", "not between two", "never a group"],
)
def test_captures(red, black, move, left):
    assert after(position(red, black), move).pawns[1] == set(left.split())


def test_refusals():
    s = position("a1 b1 c2", "c3")
    assert "déjà pris" in refusal(GAME, s, "c2 c3")
    assert "diagonale" in refusal(GAME, s, "c2 d3")
    assert "un seul pas" in refusal(GAME, s, "c2 e2")
    assert "On ne saute pas" in refusal(GAME, s, "c2 c4")
    assert "est à Noir" in refusal(GAME, s, "c3")
    assert GAME.allows(s, ("c2", "c1"))


def test_the_endings():
    for s, reason in [
        (after(position("a2 c1", "a1"), "c1 b1"), "a pris tous"),
        (after(position("a2 b2 d1", "a1 b1"), "d1 c1"), "ne peut plus bouger"),
    ]:
        assert GAME.is_over(s)
        assert not GAME.moves(s)
        assert GAME.outcome(s).winners == (0,)
        assert reason in GAME.outcome(s).reason
    assert GAME.limit.verdict(position("a1", "e5 e4")).winners == (1,)
    s = position("a2 c1", "a1 e5")
    assert [GAME.left_after(7, s, move, GAME.play(s, move)) for move in [("c1", "b1"), ("c1", "d1")]] == [40, 6]
    match = jeux.Match(jeux.load("pettie", quiet_limit=4), 0)
    for move in ("a1 a2", "a5 a4", "a2 a1", "a4 a5"):
        match.play(move)
    assert match.outcome.winners == ()


def test_the_first_player_wins_size_3_in_11_turns():
    game = jeux.load("pettie", size=3)
    assert jeux.solve(game).winners == (0,)
    assert solver(game).value(game.start()).turns == 11


def chases(hunters):
    """The turns needed to catch a lone pawn, or None, from each distinct position with the hunters to move."""
    every = (
        Position(0, (red, frozenset({black})))
        for red in map(frozenset, combinations(POINTS, hunters))
        for black in ("a1", "b1", "c1", "b2", "c2", "c3")
        if black not in red
    )
    roots = {GAME.essence(s): s for s in every}
    unlimited = SimpleNamespace(
        limit=None, moves=GAME.moves, play=GAME.play, outcome=GAME.outcome, essence=GAME.essence
    )
    table = tabulate(unlimited, roots.values())
    return [next((win.turns for win in table[0, essence] if win.winner == 0), None) for essence in roots]


@pytest.mark.parametrize(("hunters", "positions", "caught"), [(2, 904, 2), (3, 6435, 189)])
def test_few_pawns_seldom_catch_a_lone_one(hunters, positions, caught):
    turns = chases(hunters)
    assert (len(turns), len(turns) - turns.count(None)) == (positions, caught)


@pytest.mark.slow
def test_four_pawns_always_catch_a_lone_one():
    turns = chases(4)
    assert None not in turns
    assert max(turns) == 37


@pytest.mark.parametrize("turn", [0, 1])
def test_size_5_is_a_draw_since_a_wall_can_be_built_in_five_moves(turn):
    shelters = [("a2 b2 c1 d1", "a1 b1"), ("a1 b2 c2 d1", "b1 c1")]
    shelters += [tuple(part.translate(str.maketrans("abcde", "edcba")) for part in pair) for pair in shelters]
    shelters = [(set(wall.split()), set(room.split())) for wall, room in shelters]
    for wall, room in shelters:
        assert all(near in wall | room for point in room for near in GAME.board.neighbours[point])
        assert all(any(distance(pawn, point) == 1 for point in wall | room) for pawn in wall)

    @cache
    def builds(s, moves):
        red, black = s.pawns
        if any(wall < red < wall | room and not room & black for wall, room in shelters):
            return True
        if len(red) < 5 or all(len(wall - red) > moves for wall, _ in shelters):
            return False
        if s.turn:
            return all(builds(GAME.play(s, move), moves) for move in GAME.moves(s))
        return moves > 0 and any(builds(GAME.play(s, move), moves - 1) for move in GAME.moves(s) if move[1][1] < "3")

    assert builds(GAME.start()._replace(turn=turn), 5)


def test_the_aid_marks_pawns_with_one_way_out():
    s = position("a2 d5 c3", "a1 e5 e4")
    labels = [target.label for target in GAME.scene(s, View(marks=frozenset({"dangers"}))).targets]
    assert [label[:2] for label in labels if "en danger" in label] == ["a1"]


def test_only_a_capture_is_replayed_and_it_ends_in_the_tray():
    s = position("a2 c1", "a1 e5")
    quiet, capture = (GAME.scene(GAME.play(s, m), View(before=s, since=(m,))) for m in [("c1", "d1"), ("c1", "b1")])
    assert not quiet.replay
    first, last = (cel.at for frame in capture.replay for cel in frame.cels if cel.key == "a1")
    assert first == capture.target("a1").box.centre
    assert last[0] < 100


def test_level_3_takes_pawns_from_a_careless_player():
    for seed in range(3):
        match, rng = jeux.Match(GAME, seed), Random(seed)
        while GAME.scores(match.state) == [5, 5] and not match.outcome:
            match.play(rng.choice(GAME.moves(match.state)) if match.state.turn else match.suggest(3, 0.02))
        assert GAME.scores(match.state) == [5, 4]


def test_level_3_marches_on_a_player_who_stays_at_home():
    match = jeux.Match(GAME, 0)
    for reply in ("a5 a4", "a4 a5") * 5:
        match.play(match.suggest(3, 0.02))
        match.play(reply if GAME.allows(match.state, tuple(reply.split())) else GAME.moves(match.state)[0])
    assert sum(int(pawn[1]) - 1 for pawn in match.state.pawns[0]) >= 8


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(jeux.load("pettie", size=4), 2, 1, 20) >= 0.75
    assert share_of_points(jeux.load("pettie", size=4), 3, 2, 6, seconds=0.03) >= 0.65


def test_questions_on_the_board():
    for question in asked(GAME, "pawns_to_surround", 12):
        (pawn,) = pictured(question).pawns[1]
        assert question.answer == sum(distance(pawn, point) == 1 for point in POINTS)
    for question in asked(GAME, "capturing_move", 5):
        s = pictured(question, question.text.split()[0])
        for move in GAME.moves(s):
            mine = s.pawns[s.turn] ^ set(move)
            takes = any(all(p in mine for p in POINTS if distance(p, prey) == 1) for prey in s.pawns[1 - s.turn])
            assert question.accepts(move) == takes
    for question in asked(GAME, "fewest_steps", 8):
        pawn, goal = re.findall(r"[a-e]\d", question.text)
        free, reached, steps = set(POINTS) - pictured(question).taken, {pawn}, 0
        while goal not in reached:
            reached, steps = {p for p in free if any(distance(p, q) == 1 for q in reached)}, steps + 1
        assert question.answer == steps > distance(pawn, goal)


@pytest.mark.parametrize(("kind", "borders"), [("edge_points", 1), ("inner_points", 0)])
def test_questions_on_larger_grids(kind, borders):
    for question in asked(GAME, kind, 8):
        n = int(re.search(r"Imagine un quadrillage de (\d+)", question.text)[1])
        on_border = [(x in (1, n)) + (y in (1, n)) for x, y in product(range(1, n + 1), repeat=2)]
        assert question.answer == on_border.count(borders)


@pytest.mark.slow
def test_the_sure_win_is_one():
    game = jeux.load("pettie", size=3)

    @cache
    def loses(s, turns):
        replies = (game.play(s, move) for move in game.moves(s))
        return all(turns and any(loses(game.play(t, move), turns - 1) for move in game.moves(t)) for t in replies)

    for question in asked(GAME, "sure_win", 6):
        s = pictured(question, plain(question.text).split()[1])
        assert all(question.accepts(move) == loses(game.play(s, move), 14) for move in game.moves(s))


def test_level_3_against_itself_does_not_go_to_and_fro():
    match, met = jeux.Match(jeux.load("pettie", quiet_limit=30), 0), []
    while not match.outcome:
        match.play(match.suggest(3, 0.005))
        met.append(match.state)
    assert len(met) - len(set(met)) <= 2


def test_the_shortest_ways_are_all_counted():
    for question in asked(GAME, "shortest_ways", 10):
        start, goal = re.findall(r"[a-e]\d", question.text)
        ends = [start]
        for _ in range(int(re.search(r"(\d) pas", question.text)[1])):
            ends = [point for end in ends for point in POINTS if distance(end, point) == 1]
        assert question.answer == ends.count(goal) > 2
