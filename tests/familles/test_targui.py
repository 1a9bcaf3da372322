import re
from itertools import islice
from random import Random

import pytest

import jeux
from jeux.engine.game import View
from jeux.engine.scene import Group, Text
from jeux.familles.nombres.targui.rules import Position
from jeux.familles.nombres.targui.sowing import relays, sowings
from jeux.search.exact import solver
from tests.playing import asked, plain, random_moves, refusal, share_of_points

VARIANTS = [{"columns": 2, "seeds": 1}, {"columns": 4, "capture_outer": True}]

GAME = jeux.load("targui")
ENDLESS = "2 0 1 0 1 0 1 0 1 0 2 1"


def position(black, red, turn=0):
    return Position(turn, (tuple(map(int, black.split())), tuple(map(int, red.split()))))


def by_hand(mine, theirs, pit):
    """A turn on the usual board, pawn by pawn: its last pit, the pits emptied, and the pawns taken."""
    mine, hand, emptied = dict(enumerate(mine, 1)), 0, set()
    while not hand:
        hand, mine[pit] = mine[pit], 0
        while hand:
            pit, hand = pit % 12 + 1, hand - 1
            mine[pit] += 1
        if pit >= 7 and theirs[19 - pit - 1]:
            emptied.add(19 - pit)
        if mine[pit] == 1:
            break
    return pit, emptied, sum(theirs[n - 1] for n in emptied)


def pictured(question):
    """Each side's pits, as the picture's description gives them."""
    camps = re.findall(r"(Noir|Rouge) : ([^.]*)\.", question.picture.description)
    return {side: [int(n) for n in re.findall(r"\d+", pits)] for side, pits in camps}


def camps(question, side):
    pits = pictured(question)
    return pits.pop(side), *pits.values()


def numbers(question):
    return [int(n) for n in re.findall(r"\d+", question.text)]


def test_the_start():
    assert GAME.start().pits == 2 * ((2,) * 11 + (0,),)
    assert GAME.moves(GAME.start()) == [(str(pit),) for pit in range(1, 12)]
    assert jeux.load("targui", columns=3, seeds=1).start().pits == 2 * ((1, 1, 1, 1, 1, 0),)
    assert GAME.side(0).name == "Noir"


def test_the_first_turns():
    s = GAME.start()
    assert [22 - sum(GAME.play(s, move).pits[1]) for move in GAME.moves(s)] == [4, 2, 4, 4, 2, 4, 4, 2, 4, 2, 2]
    assert [relay.ends[-1] + 1 for relay in relays(s.mine).values()] == [12, 4, 5, 12, 7, 8, 12, 10, 11, 12, 1]
    assert GAME.play(s, ("1",)).pits[0] == (0, 3, 0, 3, 3, 0, 3, 3, 0, 3, 3, 1)


def test_only_the_last_pawn_of_a_handful_captures_and_only_from_a_grey_pit():
    red = "1 1 1 1 1 1 1 1 1 1 1 1"
    s = position("1 0 0 0 0 3 0 0 0 0 0 0", red)
    assert GAME.play(s, ("6",)) == position("1 0 0 0 0 0 1 1 1 0 0 0", "1 1 1 1 1 1 1 1 1 0 1 1", turn=1)
    assert GAME.play(s, ("1",)).pits[1] == s.pits[1]


def test_a_handful_that_goes_right_round_feeds_its_own_pit():
    assert next(sowings((13,) + (0,) * 11, 0)).pits == (1, 2) + (1,) * 10


def test_the_pit_behind_is_taken_only_with_a_pit_that_held_something():
    game = jeux.load("targui", columns=2, capture_outer=True)
    assert game.play(position("0 1 0 0", "2 1 1 1"), ("2",)).pits[1] == (0, 1, 1, 0)
    assert game.play(position("0 1 0 0", "2 1 1 0"), ("2",)).pits[1] == (2, 1, 1, 0)


def test_the_longest_relay_that_stops_is_allowed():
    assert len(relays((1, 1, 4, 1, 0, 1, 2, 1, 2, 1, 3, 4))[0].ends) == 192


def test_refusals():
    s = position(ENDLESS, ENDLESS)
    assert "sans jamais t'arrêter" in refusal(GAME, s, "1")
    assert "est vide" in refusal(GAME, s, "2")
    assert "est à Rouge" in refusal(GAME, s, "adverse-3")
    assert "On ne passe pas" in refusal(GAME, s, "passe")


def test_a_side_whose_every_relay_is_endless_passes(monkeypatch):
    monkeypatch.setattr("jeux.familles.nombres.targui.rules.relays", lambda pits: {})
    s = GAME.start()
    assert GAME.moves(s) == [("passe",)]
    assert GAME.play(s, ("passe",)) == s._replace(turn=1)
    assert GAME.scene(s, View()).target("passe")


def test_the_endings():
    game = jeux.load("targui", columns=2)
    assert game.outcome(game.play(position("0 1 0 0", "0 0 0 3"), ("2",))).winners == (0,)
    assert game.limit.turns == 30
    assert game.limit.verdict(position("1 0 0 0", "1 1 0 0")).winners == (1,)
    assert game.limit.verdict(position("2 0 0 0", "1 1 0 0")).winners == ()
    s = position("1 1 0 0", "1 0 0 3")
    assert game.left_after(9, s, ("2",), game.play(s, ("2",))) == 30
    s = position("1 0 0 0", "1 0 0 3")
    assert game.left_after(9, s, ("1",), game.play(s, ("1",))) == 8


def test_the_first_player_wins_on_two_columns():
    game = jeux.load("targui", columns=2)
    assert jeux.solve(game).winners == (0,)
    assert solver(game).is_ready


def test_a_last_pawn_against_two_is_an_ending_that_the_solver_knows():
    assert solver(GAME).knows(position("1 0 0 0 0 1 0 0 0 0 0 0", "0 0 0 0 0 0 0 0 0 0 0 1"))


def test_the_replay_drops_pawns_one_by_one_and_ends_on_the_real_position():
    def numerals(cels):
        return {cel.key: [shape.text for shape in cel.shapes if isinstance(shape, Text)] for cel in cels if cel.key}

    match = jeux.Match(GAME, 0)
    for move in islice(random_moves(match, 0), 12):
        before = match.state
        scene = GAME.scene(GAME.play(before, move), View(before=before, since=(move,)))
        shown = numerals(scene.replay[0].cels)
        for frame in scene.replay[1:]:
            for key, texts in numerals(frame.cels).items():
                if key.startswith("case") and texts:
                    assert int(texts[0]) == sum(map(int, shown[key])) + 1
                shown[key] = texts
        assert numerals(shape for shape in scene.shapes if isinstance(shape, Group)).items() <= shown.items()


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    game = jeux.load("targui", columns=5)
    assert share_of_points(game, 2, 1, 30) >= 0.8
    assert share_of_points(game, 3, 2, 10, seconds=0.01) >= 0.7


def test_level_3_finishes_off_a_random_player():
    for seed in range(4):
        match, rng = jeux.Match(GAME, seed), Random(seed)
        while not match.outcome:
            match.play(match.suggest(3, 0.01) if match.state.turn else rng.choice(GAME.moves(match.state)))
        assert GAME.scores(match.state)[0] == 0


def test_questions_on_one_handful():
    for question in asked(GAME, "last_pawn", 10):
        handful, start = numbers(question)
        assert pictured(question)[question.text.split()[0]][start - 1] == handful
        assert question.answer == str([*range(1, 13), *range(1, 13)][start - 1 + handful])
    for question in asked(GAME, "pit_after_sowing", 10):
        handful, start, pit = numbers(question)
        fed = [n % 12 + 1 for n in range(start, start + handful)]
        assert question.answer == pictured(question)[question.text.split()[0]][pit - 1] + fed.count(pit)
    for question in asked(GAME, "remainder"):
        _, start, handful = numbers(question)
        assert question.answer == (list(range(1, 13)) * 4)[start - 1 + handful]
    for question in asked(GAME, "pawns_taken", 10):
        assert question.answer + sum(pictured(question)["Rouge"]) == 22


def test_questions_on_whole_turns():
    for question in asked(GAME, "end_of_turn", 10):
        assert question.answer == str(by_hand(*camps(question, question.text.split()[0]), *numbers(question))[0])
    for question in asked(GAME, "largest_capture", 10):
        mine, theirs = camps(question, question.text.split()[1])
        gains = {str(pit): by_hand(mine, theirs, pit)[2] for pit in range(1, 13) if mine[pit - 1]}
        assert all(question.accepts(pit) == (gain == max(gains.values())) for pit, gain in gains.items())
    for question in asked(GAME, "pits_in_danger", 10):
        mine, theirs = camps(question, re.search(r"c'est à (\w+)", plain(question.text))[1])
        lost = set().union(*(by_hand(mine, theirs, pit)[1] for pit in range(1, 13) if mine[pit - 1]))
        assert set(question.answer) == set(map(str, lost))


@pytest.mark.parametrize("columns", [2, 6])
def test_facing_pits_are_drawn_face_to_face(columns):
    game = jeux.load("targui", columns=columns)
    scene = game.scene(game.start(), View())
    for pit in range(columns + 1, 2 * columns + 1):
        facing = scene.target(f"adverse-{3 * columns + 1 - pit}")
        assert scene.target(str(pit)).box.x == pytest.approx(facing.box.x)


def test_no_pit_is_imagined_with_more_pawns_than_a_side_has():
    game = jeux.load("targui", columns=3, seeds=1)
    for question in asked(game, "remainder"):
        pits, start, handful = map(int, re.findall(r"\d+", question.text))
        assert handful <= sum(game.start().mine)
        assert question.answer == start + handful - pits


def test_questions_on_giant_handfuls():
    for question in asked(GAME, "hidden_handful"):
        pits, taken, left = map(int, re.findall(r"\d+", re.sub(r"(?<=\d)\s(?=\d)", "", question.text)))
        assert pits * question.answer - taken == left > 0
    for question in asked(GAME, "giant_handful"):
        pits, handful, _, pit = numbers(question)
        assert question.answer == (list(range(1, pits + 1)) * 99)[:handful].count(pit)
