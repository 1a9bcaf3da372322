import math
import re
from fractions import Fraction
from random import Random

import pytest

import jeux
from jeux.engine.game import WHISTLE, Budget, View
from jeux.engine.scene import Group
from jeux.familles.prises.damier_foot.pitch import DARK, shots_across
from jeux.familles.prises.damier_foot.position import Phase, Position, open_lines, receivers
from jeux.table.picking import extended
from tests.playing import asked, finished, plain, refusal, share_of_points

GAME = jeux.load("damier-foot")
FLAT = jeux.load("damier-foot", lob=False, quick_start=True)
VARIANTS = [
    {"turns": 10, "quick_start": True},
    {"minutes": 5, "lob": False, "home_shirt": "jaune", "away_team": "allemagne"},
]


def position(white, black, ball, phase=Phase.MAIN_MOVE, turn=0):
    """G marks a keeper and L a Libéro: "Gf2 c3 Lh6"."""
    sides = white.split(), black.split()
    teams = tuple(frozenset(piece.lstrip("GL") for piece in side) for side in sides)
    keepers = tuple(next((piece[1:] for piece in side if piece[0] == "G"), "") for side in sides)
    liberos = frozenset(piece[1:] for side in sides for piece in side if piece[0] == "L")
    return Position(turn, phase, teams, keepers, liberos, ball)


def after(s, *moves, game=GAME):
    for move in moves:
        assert game.allows(s, tuple(move.split())), move
        s = game.play(s, tuple(move.split()))
    return s


def white_to_play(white, black, ball, game=GAME):
    """The position as black hands it over, so that the rules decide how the turn opens."""
    s = position(white, black, ball, Phase.KEEPER_STEP, turn=1)
    return after(s, "reste", game=game)


def legal(s, game=GAME):
    return {" ".join(move) for move in game.moves(s)}


def turns(s, game=FLAT):
    """Each whole turn, with the position that it leaves."""
    for move in game.moves(s):
        following = game.play(s, move)
        rest = turns(following, game) if following.turn == s.turn else [((), following)]
        yield from (((" ".join(move), *moves), end) for moves, end in rest)


# Kick-offs and the clock


def test_the_first_kick_off():
    assert legal(GAME.start()) == {"d2", "f2", "e1", "g1"}
    assert legal(after(GAME.start(), "d2")) == {"e9", "g9", "d10", "f10"}
    assert legal(after(GAME.start(), "d2", "g9")) == {"b4", "d4", "f4", "h4", "j4"}
    assert after(GAME.start(), "f2", "e9", "f4") == FLAT.start()
    assert FLAT.start() == position("Gf2 a3 c3 e3 g3 i3 b4 d4 f4 h4 j4", "Ge9 a7 c7 e7 g7 i7 b8 d8 f8 h8 j8", "f4")


def test_after_a_goal_everyone_returns_and_the_other_side_kicks_off():
    shot = position("Ld6", "Ge9", "d6", Phase.SHOT)
    s = after(shot, "but-d10")
    assert (s.turn, s.score, s.liberos) == (1, (1, 0), frozenset())
    assert legal(after(s, "e9", "f2")) == {"a7", "c7", "e7", "g7", "i7", "b8", "d8", "f8", "h8", "j8"}
    assert after(shot, "but-d10", game=FLAT) == FLAT.start()._replace(turn=1, ball="e7", score=(1, 0))


def test_a_match_lasts_its_turns_and_kick_offs_are_free():
    match = finished(jeux.load("damier-foot", turns=30), 1)
    states = [step.before for step in match.steps]
    begun = [s.turn for s in states if not s.underway and s.phase not in (Phase.LINE_UP, Phase.KICK_OFF)]
    assert begun == [0, 1] * 30
    assert sum(match.state.score) > 0


def test_the_real_clock_waits_for_kick_offs_and_for_the_end_of_a_turn():
    match = jeux.Match(jeux.load("damier-foot", minutes=5), 0)
    limit = match.game.limit
    assert (limit.seconds, limit.ticking(match.state), GAME.limit.seconds) == (300, False, 0)
    for move in ("f2", "e9", "f4", "b4 a5"):
        match.play(move)
    assert limit.ticking(match.state)
    with pytest.raises(jeux.JeuxError):
        match.play(WHISTLE)
    for move in ("reste", "d4", WHISTLE):
        match.play(move)
    assert match.outcome.winners == ()


def test_more_goals_win():
    outcome = GAME.outcome(GAME.start()._replace(score=(1, 3)))
    assert (outcome.winners, plain(outcome.reason)) == ((1,), "Coup de sifflet final : France 1, Portugal 3.")


# Draughts


def test_the_longest_capture_is_compulsory_forwards_or_backwards():
    s = position("c5 i3", "d4 f4 j8 h2", "j8")
    assert legal(s) == {"c5 e3 g5"}
    assert refusal(GAME, s, "c5 b6") == "La prise est obligatoire : saute de c5 à e3 puis g5."
    assert (
        refusal(GAME, s, "i3 g1") == "Tu prendrais 1 joueur, mais tu peux en prendre 2 : choisis la plus longue prise."
    )
    assert after(s, "c5 e3 g5").benched(1) == s.benched(1) + 2


def test_two_routes_with_the_same_ends_are_two_moves():
    s = position("e3", "d4 d6 f6 f4 j8", "j8")
    assert legal(s) == {"e3 c5 e7 g5 e3", "e3 g5 e7 c5 e3"}
    assert after(s, "e3 g5 e7 c5 e3").teams == ({"e3"}, {"j8"})


def test_the_carrier_cannot_jump_and_takes_the_ball_along():
    s = position("b4", "c5", "b4")
    assert legal(s) == {"b4 a5"}
    assert refusal(GAME, s, "b4 d6") == "Le porteur du ballon ne peut pas sauter."
    assert after(s, "b4 a5").ball == "a5"


def test_a_libero_is_made_only_by_stopping_on_the_last_row():
    assert after(position("a9", "j8", "j8"), "a9 b10").liberos == {"b10"}
    assert after(position("b8", "c9 e9 j8", "j8"), "b8 d10 f8").liberos == set()


def test_a_libero_slides_and_jumps_from_afar_but_never_twice_over_a_piece():
    assert legal(position("La1 d4", "j8", "j8")) == {"a1 b2", "a1 c3", "d4 c5", "d4 e5"}
    assert legal(position("La1", "g7 j8", "j8")) == {"a1 h8", "a1 i9", "a1 j10"}
    assert legal(position("Ld4", "e5 b2 j8", "j8")) == {f"d4 {end}" for end in ("a1", "f6", "g7", "h8", "i9", "j10")}


# The keeper


def test_the_keeper_has_an_extra_step_in_his_area():
    s = after(position("Gf2 a3", "j8", "j8"), "a3 b4")
    assert legal(s) == {"reste", "e1", "g1"}
    assert after(s, "g1").keepers == ("g1", "")


def test_a_keeper_who_leaves_is_a_man_and_is_never_forced_out():
    s = position("Gf2", "j8", "j8")
    assert legal(s) == {"reste", "f2 e3", "f2 g3"}
    assert (after(s, "f2 e3").keepers, after(s, "f2 e3").turn) == (("", ""), 1)
    assert legal(position("", "j8", "j8")) == {"reste"}


def test_the_keeper_must_jump_and_can_be_taken():
    assert legal(position("Gf2 a3", "g3 j8", "j8")) == {"f2 h4"}
    assert after(position("d8", "Ge9 j8", "j8"), "d8 f10").keepers == ("", "")


def test_a_save_then_a_step_then_a_clearance_then_the_turn():
    s = after(position("e5", "Ge9 b8 j6 a5", "e5", Phase.SHOT), "but-e10")
    assert (s.turn, s.ball, legal(s)) == (1, "e9", {"reste", "d10", "f10"})
    s = after(s, "f10")
    assert (s.ball, legal(s)) == ("f10", {"b8", "j6"})
    assert (after(s, "b8").turn, after(s, "b8").phase) == (1, Phase.MAIN_MOVE)


def test_a_clearance_goes_to_the_rearmost_or_stays_with_a_lone_keeper():
    assert legal(after(position("e5", "Ge9 b4 j4 a3", "e5", Phase.SHOT), "but-e10", "reste")) == {"b4", "j4"}
    s = after(position("e5", "Ge9", "e5", Phase.SHOT), "but-e10", "reste")
    assert (s.turn, s.ball, s.phase) == (1, "e9", Phase.MAIN_MOVE)


# Passes and shots


def test_a_pass_from_home_goes_forward_else_sideways_else_nowhere():
    assert legal(position("b4 d4 b8 a3", "b6", "b4", Phase.PASS)) == {"b8"}
    assert legal(position("b4 d4 f4 a3", "", "b4", Phase.PASS)) == {"d4"}
    s = after(position("a3 c1", "", "a3"), "a3 b4")
    assert (s.turn, s.ball) == (1, "b4")


def test_a_pass_from_the_other_half_goes_anywhere_but_to_the_keeper():
    assert legal(position("b6 a5 b2 j6 Gf2", "", "b6", Phase.PASS)) == {"a5", "b2", "j6"}


@pytest.mark.parametrize(
    ("pick", "why"),
    [
        ("f2", "On ne fait jamais de passe à son gardien."),
        ("j8", "Le joueur en h6 est sur le chemin du ballon."),
        ("f8", "Le joueur en f6 est sur le chemin du ballon."),
        ("b4", "Dans ta moitié du terrain, tu dois passer vers l'avant quand c'est possible."),
        ("e3", "Dans ta moitié du terrain, tu ne peux pas faire de passe en arrière."),
        ("a5", "f4 et a5 ne sont pas alignés : la passe suit une ligne, une colonne ou une diagonale."),
    ],
)
def test_refused_passes(pick, why):
    assert refusal(FLAT, position("f4 Gf2 h6 j8 f8 b4 e3 a5", "f6", "f4", Phase.PASS), pick) == why


def test_a_shot_is_compulsory_and_the_shooter_chooses_his_line():
    s = after(position("e7 b8", "Ge9", "e7"), "e7 f8")
    assert legal(s) == {"but-d10", "but-f10"}
    assert "tu dois tirer" in refusal(GAME, s, "b8")
    assert (after(s, "but-d10").score, after(s, "but-f10").score) == ((0, 0), (1, 0))


def test_a_former_keeper_closes_a_line():
    assert open_lines(position("e5", "e9", "e5"), "e5") == {}


def test_a_goal_square_stands_for_its_net_unless_a_mate_can_receive_there():
    s = white_to_play("f8 Ld10", "Ge9", "f8")
    assert legal(s) == {"but-d10", "but-f10", "d10"}
    assert [extended(GAME, s, (), pick) for pick in ("f10", "d10", "f8")] == [("but-f10",), ("d10",), ()]


# Known values


def test_the_quick_start():
    s = FLAT.start()
    ends = {end for _, end in turns(s)}
    assert (len(FLAT.moves(s)), len(ends)) == (9, 42)
    assert all(end.score == (0, 0) for end in ends)

    def can_score(s):
        return any(end.score[0] for _, end in turns(s))

    assert not any(all(can_score(reply) for _, reply in turns(end)) for end in ends)


def test_the_shooting_squares_of_an_empty_pitch():
    lines = {square: n for square in DARK if (n := len(open_lines(position(square, "", square), square)))}
    assert len(lines) == 32
    assert {square: n for square, n in lines.items() if n > 1} == {"e9": 3, "d8": 2, "f8": 2, "g7": 2, "g9": 2}
    assert " ".join(sorted(name for name in lines if name[0] not in "defg")) == "a5 a7 b6 b8 c7 c9 h6 h8 i5 i7 j4 j6"


def test_the_shots_that_a_keeper_covers():
    assert [shots_across(square, 1) for square in ("d10", "e9", "f10", "g9")] == [13, 13, 13, 7]


def results(white, black, ball):
    s = white_to_play(white, black, ball) if ball in white else position(white, black, ball)
    return {moves: "but" if end.score[0] else end.ball for moves, end in turns(s)}


def test_four_known_positions():
    assert results("e5 a3", "Ge9 b8", "e5") == {("but-e10",): "e9"}
    assert results("e5 d6", "Ge9 b8", "e5") == {("but-e10",): "e9", ("d6", "but-d10"): "but"}
    assert receivers(position("b4 d4 b8 a3", "Ge9 b6", "b4"), lob=False) == ["d4"]
    assert results("c3 a1", "Ge9 d4 j8", "d4") == {("c3 e5", "but-e10"): "e9"}


# The computer and the table


@pytest.mark.exhaustive
def test_each_level_beats_the_one_below():
    assert share_of_points(jeux.load("damier-foot", turns=30), 2, 1, 10) >= 0.8
    assert share_of_points(jeux.load("damier-foot", turns=25), 3, 2, 4, seconds=0.03) >= 0.75


def test_a_hint_is_proved_when_it_scores_and_not_when_it_guesses():
    hints = GAME.hints(white_to_play("e5 d6", "Ge9 b8", "e5"), Random(0), Budget())
    assert (hints[-1].move, [hint.proved for hint in hints]) == (("d6",), [True, True])
    assert not FLAT.hints(FLAT.start(), Random(0), Budget(0.01))[-1].proved


def test_a_piece_keeps_its_key_and_the_ball_has_a_trail():
    def keyed(*past):
        scene = FLAT.scene(after(FLAT.start(), *past, game=FLAT), View(0, past=tuple(tuple(m.split()) for m in past)))
        return {shape.key: shape for shape in scene.shapes if isinstance(shape, Group) and shape.key}

    before, passed = keyed(), keyed("d4 e5", "reste", "e5")
    assert {key for key in before if before[key].at != passed[key].at} == {"d4", "ballon"}
    assert passed["ballon"].trail[0] == before["ballon"].at
    assert passed["ballon"].trail[-1] == pytest.approx(passed["ballon"].at)


# The questions, worked out from their words and from coordinates


def xy(square):
    return ord(square[0]) - ord("a") + 1, int(square[1:])


def between(start, end):
    """The squares strictly between two that are in line, else None."""
    (x, y), (u, v) = xy(start), xy(end)
    if start == end or (x != u and y != v and abs(u - x) != abs(v - y)):
        return None
    n = max(abs(u - x), abs(v - y))
    return [f"{chr(96 + x + (u - x) * k // n)}{y + (v - y) * k // n}" for k in range(1, n)]


def pictured(question):
    white, black, ball = re.fullmatch(
        r"France : (.*)\. Portugal : (.*)\. Le .* (\w+)\.", question.picture.description
    ).groups()
    marks = {"": "", "gardien": "G", "Libéro": "L"}
    sides = (re.findall(r"([a-j]\d+)(?: \((\w+)\))?", side) for side in (white, black))
    teams = (" ".join(marks[role] + square for square, role in side) for side in sides)
    return position(*teams, ball, turn=int("Portugal" in question.text))


def numbers(question):
    return [int(n) for n in re.findall(r"\d+", question.text)]


def test_who_can_receive():
    for question in asked(GAME, "who_can_receive"):
        s = pictured(question)
        ways = {mate: between(s.ball, mate) for mate in s.team - {s.keeper}}
        mates = {mate for mate, way in ways.items() if way is not None and s.team.isdisjoint(way)}
        if (xy(s.ball)[1] > 5) == s.turn:
            gains = {mate: (xy(mate)[1] - xy(s.ball)[1]) * (-1) ** s.turn for mate in mates}
            mates = {mate for mate in mates if gains[mate] > 0} or {mate for mate in mates if gains[mate] == 0}
        assert set(question.answer) == mates


def test_the_bench_and_the_minutes():
    for question in asked(GAME, "on_the_bench"):
        assert question.answer == (11 - len(pictured(question).team), 11)
    for question in asked(GAME, "minutes_left"):
        length, gone, parts = numbers(question)
        assert Fraction(question.answer, length) + Fraction(gone, parts) == 1


def test_where_to_save():
    for question in asked(GAME, "where_to_save"):
        shooter, arrow = pictured(question).ball, next(s for s in question.picture.shapes if getattr(s, "angle", 0))
        for square in question.offered:
            (x, y), (u, v) = xy(shooter), xy(square)
            assert question.accepts(square) == math.isclose(math.degrees(math.atan2(y - v, u - x)), arrow.angle)


def test_shooting_squares():
    for question in asked(GAME, "shooting_squares"):
        aim = re.search(r"[d-g]\d+", question.text)[0]
        assert set(question.answer) == {s for s in DARK if between(s, aim) is not None and s[1:] != aim[1:]}


def test_lines_open():
    for question in asked(GAME, "lines_open"):
        s = pictured(question)
        ways = [[*way, aim] for aim in ("d10", "e10", "f10", "g10") if (way := between(s.ball, aim)) is not None]
        met = [[square for square in way if square in s.occupied][:1] for way in ways]
        assert question.answer == sum(first in ([], [s.keepers[1]]) for first in met)


def test_move_and_pass():
    for question in asked(GAME, "move_and_pass", 10):
        s = pictured(question)
        goals = [moves for moves, end in turns(s, GAME) if end.score != s.score]
        assert {frozenset(plan) for plan in question.right} == {frozenset([*g[0].split(), g[-2]]) for g in goals}


def test_kicks_between_named_squares():
    for question in asked(GAME, "is_it_a_diagonal"):
        (x, y), (u, v) = map(xy, re.findall(r"[a-j]\d+", question.text))
        assert (question.answer == "Oui") == (x + y == u + v or x - y == u - v)
    for question in asked(GAME, "angle_with_the_goal_line"):
        (x, y), (u, v) = map(xy, re.findall(r"[a-j]\d+", question.text))
        assert question.answer == round(math.degrees(math.atan2(v - y, abs(u - x))))


def test_the_share_of_the_pitch():
    for question in asked(GAME, "share_of_the_pitch", 8):
        zone = question.picture.shapes[-1].box
        assert question.accepts(Fraction(round(zone.width * zone.height), 440 * 440))


def test_the_percentage_of_goals():
    for question in asked(GAME, "shots_scored"):
        shots, goals = numbers(question)
        assert Fraction(question.answer, 100) == Fraction(goals, shots)


@pytest.mark.parametrize(
    ("options", "winner", "score"),
    [
        ({}, "le Portugal gagne", "France 0, Portugal 1"),
        ({"away_team": "algerie"}, "l'Algérie gagne", "France 0, Algérie 1"),
        ({"away_team": "france"}, "la France en noir gagne", "France en blanc 0, France en noir 1"),
    ],
)
def test_a_side_is_called_by_its_team(options, winner, score):
    game = jeux.load("damier-foot", **options)
    outcome = game.outcome(game.start()._replace(score=(0, 1)))
    assert game.side(*outcome.winners).does("gagne", "gagnent") == winner
    assert score in outcome.reason
    assert not any(re.search("Blanc|Noir", question.text) for question in game.questions(Random(0)))


def test_the_match_that_is_asked_about_lasts_as_long_as_the_table_s():
    assert all("dure 5 minutes" in q.text for q in asked(jeux.load("damier-foot", minutes=5), "minutes_left"))
