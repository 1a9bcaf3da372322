import re
from dataclasses import replace
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Text
from jeux.familles.des.barricades import board, players
from jeux.table.picking import extended
from tests.playing import asked, experiment, frequencies, numbers, plain, refusal, share_of_points

VARIANTS = [{"barricades": 3, "pawns": 4}, {"players": 3, "entries": "DBA", "pawns": 2}]
GAME = jeux.load("barricades")


def position(roll, red, black="C", barricades=""):
    pawns = tuple(tuple(sorted(side.split())) for side in (red, black))
    return GAME.start()._replace(turn=0, roll=roll, pawns=pawns, barricades=frozenset(barricades.split()))


def ends(s):
    return {move[-1] for move in GAME.moves(s)}


def tapped(s, text):
    picks = ()
    for pick in text.split():
        picks = extended(GAME, s, picks, pick)
    return picks


def test_the_board():
    assert (len(board.BOARD.points), len(board.BOARD.edges)) == (131, 138)
    assert (len(GAME.start().barricades), len(board.RINGS)) == (15, 28)
    assert [board.STEPS[home] for home in "ABCD"] == [20] * 4
    assert all(len({way[-1] for way in ways}) == len(ways) for ways in board.WAYS.values())


def test_the_short_way_has_five_barricades_and_the_long_one_three():
    long = [*board.shortest("A", "h13"), *board.shortest("h13", "e8"), *board.shortest("e8", "h11"), "h10", "h9"]
    assert len(board.CROSSES.intersection(board.shortest("A", "h7"))) == 5
    assert (len(long) + 2, len(board.CROSSES.intersection(long))) == (32, 3)


def test_first_moves():
    rolled = [GAME.play(GAME.start(), roll) for roll in GAME.moves(GAME.start())]
    assert [len(GAME.moves(s)) for s in rolled] == [1, 2, 2, 2, 2, 1]
    assert [s.roll for s in rolled if ends(s) & s.barricades] == [5]


def test_a_pawn_goes_any_way_but_passes_nothing():
    assert ends(position(3, "h14")) == {"f15", "j15", "f13", "j13"}
    assert ends(position(3, "h14", "g15", "i13")) == {"j15", "f13"}
    assert ends(position(2, "a15 b15")) == {"a13", "d15"}
    assert ends(position(1, "A a15")) == {"a14", "b15"}


def test_a_pawn_is_sent_home_even_from_a_red_ring_and_a_six_gives_no_second_roll():
    s = GAME.play(position(6, "h15", "C b15"), ("de", "h15", "b15"))
    assert (s.pawns, s.turn, GAME.play(s, ("2",)).turn) == ((("b15",), ("C", "C")), jeux.CHANCE, 1)


def test_a_taken_barricade_goes_on_any_free_plain_point():
    s = GAME.play(position(2, "e15", "c8", "g15 h9"), ("de", "e15", "g15"))
    assert s.turn == 0
    assert len(ends(s)) == 131 - 28 - 1 - 3
    assert "e15" in ends(s)
    after = GAME.play(s, ("e15",))
    assert (after.barricades, after.turn, after.mover) == ({"e15", "h9"}, jeux.CHANCE, 1)
    for point, why in {"a15": "rouge", "h7": "étoile", "c8": "occupé", "h9": "occupé", "de": "d'abord"}.items():
        assert why in refusal(GAME, s, point)


def test_the_goal_needs_the_exact_number():
    assert ends(position(3, "h9")) == {"g11", "i11"}
    s = GAME.play(position(2, "h9"), ("de", "h9", "h7"))
    assert (GAME.moves(s), GAME.outcome(s).winners) == ([], (0,))


def test_a_blocked_player_passes():
    s = position(2, "f15", "e15", "g15")
    assert GAME.moves(s) == [("de", "passe")] == [tapped(s, "de f15 passe")]
    assert GAME.play(s, ("de", "passe"))[1:] == (1, 0, s.pawns, s.barricades)
    assert "Je passe" in refusal(GAME, s, "de h7")


def test_the_limit():
    s = position(2, "e15", "c8", "g15")
    taken = GAME.play(s, ("de", "e15", "g15"))
    assert (GAME.limit.turns, jeux.load("barricades", players=4).limit.turns) == (300, 600)
    assert GAME.left_after(9, s, ("de", "e15", "g15"), taken) == 9
    assert GAME.left_after(9, taken, ("h9",), GAME.play(taken, ("h9",))) == 8
    assert GAME.limit.verdict(position(0, "A h10", "h5", "h6")).winners == (1,)
    assert GAME.limit.verdict(position(0, "A h9", "h5", "h6")).winners == (0, 1)


def test_entries():
    assert [jeux.load("barricades", players=n).homes for n in (2, 3, 4)] == ["AC", "ABC", "ABCD"]
    game = jeux.load("barricades", players=3, entries="dba", pawns=1)
    assert game.start().pawns == (("D",), ("B",), ("A",))
    second = replace(game, first_side=1)
    assert (second.homes, second.side(0).name) == ("DBA", "Noir")
    for entries in ("", "A", "AA", "AE", "ABC", "ABA"):
        with pytest.raises(jeux.JeuxError, match="2 lettres différentes"):
            jeux.load("barricades", entries=entries)


@pytest.mark.parametrize(
    ("move", "why", "spots"),
    [
        ("g15", "le dé", ("de",)),
        ("de de", "qu'une fois", ("A", "e15")),
        ("de passe", "tu dois jouer", ("A", "e15")),
        ("de e15 a15", "à 4 pas, et tu as fait 3", ("a15",)),
        ("de e15 f15", "demi-tour", ("f15",)),
        ("de h15 k15", "barricade", ("j15",)),
        ("de h15 g13", "Un pion bloque", ("h14",)),
        ("de e15 h15", "déjà là", ("h15",)),
        ("de e15 C", "maison", ("C",)),
        ("de h10 h7", "barricade", ("h9",)),
        ("de h6 h7", "pile", ("h7",)),
        ("de h6 h9", "traverse", ("h7",)),
    ],
)
def test_refusals(move, why, spots):
    s = position(3, "A e15 h15 h10 h6", "h14", "j15 h9 g5 i5 g11 i11")
    assert why in refusal(GAME, s, move)
    assert GAME.why_not(s, tuple(move.split())).spots == spots


def test_taps():
    s = position(2, "A f15")
    assert tapped(s, "f15") == tapped(s, "de A f15") == tapped(s, "de f15 f15") == ("de", "f15")
    assert tapped(s, "de f15 A b15") == ("de", "A", "b15")
    assert tapped(s, "de de").firm
    assert GAME.allows(s, ("A", "b15"))
    assert GAME.play(s, ("A", "b15")) == GAME.play(s, ("de", "A", "b15"))


def test_the_roll_is_hidden_until_the_die_is_touched():
    for picks, pictures in (((), 1), (("de",), 6)):
        views = ((position(roll, "A"), View(0, picks, past=((str(roll),),))) for roll in range(1, 7))
        assert len({GAME.scene(s, view) for s, view in views}) == pictures


def test_steps_are_numbered_unless_the_aid_is_off():
    def numbered(**view):
        shapes = GAME.scene(position(3, "h15"), View(0, **view)).shapes
        return "".join(shape.text for shape in shapes if isinstance(shape, Text) and shape.text.isdigit())

    assert numbered(picks=("de", "h15")) == "123" * 4
    assert numbered(picks=("de", "h15"), marks=frozenset({"sans-aide"})) == ""
    assert numbered(past=(("2",), ("de", "f15", "h15"), ("3",))) == "12"


def test_a_barricade_costs_six_turns_from_anywhere_within_a_roll():
    clear, closed = (players.chart(frozenset(points)).turns for points in ((), ("h5", "h9")))
    assert [clear[point] for point in ("h8", "h11", "f11", "e11")] == pytest.approx([6, 6, 6, 7])
    assert [closed[point] for point in ("g5", "e5", "e8")] == pytest.approx([6 + 6 - players.REFUND] * 3)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_wins_when_it_can_and_goes_forward(level):
    for seed in range(5):
        assert GAME.opponent(position(2, "A h9 e8", "e6"), level, Random(seed), Budget(0.005))[-1] == "h7"
        assert GAME.opponent(position(3, "e8"), level, Random(seed), Budget(0.005))[-1] in ("e5", "e11")


def test_level_3_bars_a_rival_who_is_about_to_win():
    s = position(0, "A a9", "C h9")
    assert GAME.opponent(s, 3, Random(0), Budget(0.01)) == ("h8",)


def test_level_2_beats_level_1():
    assert share_of_points(GAME, 2, 1, 20) >= 0.8


@pytest.mark.parametrize("seats", [2, 4])
def test_level_3_finishes_the_race(seats):
    match = jeux.Match(jeux.load("barricades", players=seats), 1)
    while not match.outcome:
        match.play(match.suggest(3, seconds=0.003))
    assert match.left > 50 * seats


# The questions are checked from their pictures' descriptions, by walking on the grid.


def read(question):
    words = plain(question.picture.description)
    red, black, barricades, ringed = (
        set(re.findall(r"\b[a-o]\d+|(?<=maison )[A-D]", re.sub(r"0 pion.*|près de.*", "", part)))
        for part in re.search(r"Rouge :(.*)Noir :(.*)\nBarricades :(.*)Au bout d.une flèche :(.*)", words).groups()
    )
    return red, black, barricades, ringed


def around(place):
    if place in "AC":
        return {"a15" if place == "A" else "o1"}
    x, y = ord(place[0]), int(place[1:])
    return {f"{chr(x + dx)}{y + dy}" for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))} & set(board.BOARD.points)


def distances(start, obstacles=frozenset()):
    found, edge, steps = {}, {start}, 0
    while edge:
        found |= dict.fromkeys(edge, steps)
        onward = edge - {*obstacles, "h7"} if steps else edge
        edge, steps = {near for place in onward for near in around(place)} - set(found), steps + 1
    return found


def reach(question, start, extra=()):
    red, black, barricades, _ = read(question)
    mine = red if start in red else black
    found = distances(start, {*red, *black, *barricades, *extra})
    return {point: steps for point, steps in found.items() if steps <= 6 and point not in mine}


def test_reachable():
    for question in asked(GAME, "reachable", 10):
        (pawn,), roll = read(question)[3], int(re.search(r"\d", question.text)[0])
        assert set(question.answer) == {point for point, steps in reach(question, pawn).items() if steps == roll}


def test_taking_roll():
    for question in asked(GAME, "taking_roll", 10):
        *_, barricades, ringed = read(question)
        assert question.answer == reach(question, *ringed - barricades)[min(ringed & barricades)]


def test_steps_to_goal_and_fewest_rolls():
    for question in asked(GAME, "steps_to_goal", 10):
        assert question.answer == distances(*read(question)[3])["h7"]
    for question in asked(GAME, "fewest_rolls", 10):
        steps = distances(*read(question)[3])["h7"]
        assert f"à {steps} pas" in question.text
        assert 6 * (question.answer - 1) < steps <= 6 * question.answer


def test_capturing_faces():
    for question in asked(GAME, "capturing_faces", 10):
        red, black, _, (victim,) = read(question)
        hunters = black if victim in red else red
        assert question.answer == len({reach(question, pawn).get(victim) for pawn in hunters} - {None})


def test_chance_to_move():
    for question in asked(GAME, "chance_to_move", 10):
        assert question.answer == len(set(reach(question, *read(question)[3]).values()))


def test_long_road():
    for question in asked(GAME, "long_road"):
        left, face, *_ = numbers(question.text)
        rolls = 0
        while left >= face:
            left, rolls = left - face, rolls + 1
        assert question.answer == (left if "reste" in question.text else rolls)


def test_two_rolls():
    for question in asked(GAME, "two_rolls"):
        assert question.answer == 6 - abs(7 - numbers(question.text)[0])


def test_best_barricade():
    for question in asked(GAME, "best_barricade", 4):
        red, black, barricades, (pawn,) = read(question)
        free = set(board.SITES) - red - black - barricades
        faces = {site: len(set(reach(question, pawn, [site]).values())) for site in free}
        best = {site for site in free if faces[site] == min(faces.values())}
        assert {point for point in board.BOARD.points if question.accepts(point)} == best


def test_two_greedy_players_win_about_equally_often():
    wins = experiment(jeux.load("barricades"), "Qui gagne ?")
    assert frequencies(wins, 120) == pytest.approx([0.5, 0.5, 0], abs=0.13)


def test_the_short_game_keeps_the_barricades_that_guard_the_star():
    assert jeux.load("barricades", barricades=3).start().barricades == {"h5", "h6", "h9"}
