import math
import re
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import FILM_STEP, Circle, Group, Text, point_pick
from jeux.engine.svg import svg
from jeux.familles.adresse.foot_caps.pitch import POSTS, Phase, Position
from jeux.familles.adresse.foot_caps.scene import PLANE
from jeux.table.picking import extended
from tests.playing import ROOT, asked, plain, random_moves, refusal, share_of_points

GAME = jeux.load("foot-caps")
VARIANTS = [
    {"turns": 10, "team_size": 3, "max_kicks": 3},
    {"turns": 12, "team_size": 11, "free_placement": True, "show_grid": True},
    {"turns": 10, "team_size": 4, "fouls": False, "home_team": "bresil", "home_shirt": "jaune"},
    {"turns": 10, "warm_up": True},
]
ASIDE = {"a1": (-15.5, 0), "a2": (-9, 8), "a3": (-12, 8), "b1": (15.5, 0), "b2": (-9, -8), "b3": (-12, -8)}


def chase(ball, **spots):
    """White to flick a player. Those who are not named stand out of the way."""
    return Position(0, Phase.CHASE, tuple((ASIDE | spots | {"ballon": ball}).items()))


def kick(ball, **spots):
    """White's 2 has the ball."""
    return chase(ball, **{"a2": (ball[0] - 1.5, ball[1])} | spots)._replace(phase=Phase.KICK, holder="a2")


def after(s, *moves, game=GAME):
    for move in moves:
        assert game.allows(s, tuple(move.split())), move
        s = game.play(s, tuple(move.split()))
    return s


def called(s, move, game=GAME):
    """The referee's sentence, then who plays, to do what, and which player has the ball."""
    following = after(s, move, game=game)
    return game.tell(s, tuple(move.split())), following.turn, following.phase.name, following.holder


def tapped(s, *picks):
    return extended(GAME, s, picks[:-1], picks[-1])


CONTROLLED = after(chase((5, 0), a2=(0, 0)), "a2 10,0")
OVER_THE_LINE = after(kick((0, 6)), "ballon 6,8")
FOULED = after(chase((0, -6), a2=(0, 0), b2=(4, 0)), "a2 8,0")
PUSHED_IN = kick((10, 1.5), b2=(14, 1.5))
AWARDED = after(PUSHED_IN, "ballon 14,0")
PENALTY = after(AWARDED, "15.5,0")


# Set-up and turns


def test_the_formation():
    s = GAME.start()
    white = [(-15.5, 0), (-3, 0), (-6, 5), (-6, -5), (-11, 0)]
    assert [s.spots[cap] for cap in s.team(0)] == white
    assert [s.spots[cap] for cap in s.team(1)] == [(-x, -y) for x, y in white]
    assert (s.spots["ballon"], s.phase, s.holder) == ((0, 0), Phase.CHASE, "")


def test_the_posts_are_five_caps_apart():
    low, high = (post for post in POSTS.values() if post.centre[0] == 16)
    assert high.centre[1] - low.centre[1] - high.radius - low.radius == pytest.approx(5)


@pytest.mark.parametrize("size", [3, 4, 5, 11])
def test_every_team_starts_in_its_half_three_caps_apart(size):
    s = jeux.load("foot-caps", team_size=size).start()
    assert [s.spots[cap][0] < 0 for cap in s.team(0) + s.team(1)] == [True] * size + [False] * size
    assert min(math.dist(s.spots[a], s.spots[b]) for a, b in combinations(s.team(0) + s.team(1), 2)) >= 4


def test_the_coaches_line_up_in_turn():
    game = jeux.load("foot-caps", free_placement=True)
    s = game.start()
    assert refusal(game, s, "a2 -6,1.1") == "Il faut 3 capsules entre deux joueurs."
    assert "sa moitié" in refusal(game, s, "a2 1,8")
    assert "gardien reste" in refusal(game, s, "a1 -15,8")
    s = after(s, "a2 -6,1", game=game)
    assert (s.turn, s.spots["a2"]) == (1, (-6, 1))
    s = after(s, "fin", "a3 -2,8", "a4 -2,-8", "fin", game=game)
    assert (s.turn, s.phase, s.spots["a4"]) == (0, Phase.CHASE, (-2, -8))


def test_a_miss_passes_the_turn_and_a_team_mate_is_no_foul():
    s = chase((0, -6), a2=(0, 0), a3=(4, 0))
    assert called(s, "a2 8,0") == ("Le 2 blanc manque le ballon.", 1, "CHASE", "")


def test_what_may_be_flicked():
    s = GAME.start()
    assert refusal(GAME, s, "b2 -5,0") == "Ce joueur n'est pas dans ton équipe."
    assert refusal(GAME, s, "ballon 5,0").startswith("Le ballon est libre")
    assert refusal(GAME, kick((0, 0)), "a2 5,0") == "Ce joueur a le ballon : c'est le ballon qu'il faut frapper."
    assert refusal(GAME, s, "a2 12,16.1") == "Cette pichenette est trop forte."
    assert refusal(GAME, s, "a2 1.9,0") == "Cette pichenette est trop faible."
    assert GAME.allows(s, ("a2", "12,16"))


def test_a_mere_tap_teaches_the_gesture():
    assert "recule-le, puis lâche" in refusal(GAME, GAME.start(), "a2")


def test_a_player_who_goes_out_is_put_back():
    assert after(chase((0, 0), a2=(3, 8)), "a2 0,9").spots["a2"] == (3, 9.9)


# Control, pass, interception and loss


def test_control():
    assert called(chase((5, 0), a2=(0, 0)), "a2 10,0") == ("Le 2 blanc contrôle le ballon.", 0, "CONTROL", "a2")
    assert (CONTROLLED.spots["a2"], CONTROLLED.spots["ballon"]) == ((5.2, 0), (9.8, 0))


def test_the_ball_is_brought_within_one_cap_of_the_player():
    s = after(CONTROLLED, "5.2,2")
    assert (s.phase, s.spots["a2"], s.spots["ballon"]) == (Phase.KICK, (5.2, 0), (5.2, 2))
    assert refusal(GAME, CONTROLLED, "5.2,2.1") == "Pose le ballon à une capsule au plus."
    assert refusal(GAME, CONTROLLED, "5.2,0.9") == "Cette place est déjà prise."
    assert "poser le ballon" in refusal(GAME, CONTROLLED, "ballon 5,0")


def test_a_finger_need_not_be_exact():
    assert tapped(CONTROLLED, "5.2,3.5") == tapped(CONTROLLED, "5.2,0.4") == ("5.2,2",)
    assert tapped(CONTROLLED, "5.2,7").text == "Pose le ballon à une capsule au plus."
    assert tapped(AWARDED, "14.3,2.6") == ("15.5,2",)


def test_a_holder_who_is_hemmed_in_can_still_play():
    wall = {"a3": (14.2, 9.9), "b2": (15.9, 8.2), "b3": (14.7, 8.7)}
    s = chase((0, 0), a2=(15.9, 9.9), **wall)._replace(phase=Phase.CONTROL, holder="a2")
    (move,) = GAME.moves(s)
    assert 2 < math.dist(GAME.play(s, move).spots["ballon"], (15.9, 9.9)) < 3


def test_control_brings_back_a_ball_that_rolled_out():
    assert called(chase((0, 9), a2=(0, 6)), "a2 0,12")[1:] == (0, "CONTROL", "a2")


def test_a_pass():
    assert called(kick((0, 0), a3=(5, 0)), "ballon 7,0") == ("Passe réussie pour le 3 blanc !", 0, "CONTROL", "a3")


def test_a_failed_pass_leaves_the_ball_where_it_stops():
    s = kick((0, 0), a3=(5, 0))
    assert called(s, "ballon 3,0") == ("Personne ne reçoit le ballon.", 1, "CHASE", "")
    assert after(s, "ballon 3,0").spots["ballon"] == (3, 0)


def test_the_kicker_cannot_pass_to_himself():
    assert called(kick((0, 0)), "ballon -4,0")[1:] == (1, "CHASE", "")


def test_the_last_allowed_kick_leaves_the_ball_free():
    game, s = jeux.load("foot-caps", max_kicks=3), kick((0, 0), a3=(5, 0))
    assert after(s._replace(kicks=1), "ballon 7,0", game=game).kicks == 2
    assert called(s._replace(kicks=2), "ballon 7,0", game)[1:] == (1, "CHASE", "")
    assert called(s._replace(kicks=50), "ballon 7,0")[1:] == (0, "CONTROL", "a3")


def test_an_interception():
    s = kick((0, 0), a3=(9, 0), b3=(4, 0))
    assert called(s, "ballon 8,0") == ("Interception du 3 rouge.", 1, "CONTROL", "b3")


def test_a_pass_or_a_move_that_touches_both_teams_loses_the_ball():
    s = kick((0, 0), a3=(3, 0.9), b2=(6, -1.8))
    assert called(s, "ballon 12,0") == ("Les deux équipes sont touchées : ballon perdu.", 1, "CHASE", "")
    sentence, *play = called(chase((3, 0.9), a2=(0, 0), b2=(6, -1.8)), "a2 12,0")
    assert (sentence, play) == ("Le 2 blanc touche le ballon et un adversaire : ballon perdu.", [1, "CHASE", ""])


# Throw-in and free kick


def test_a_throw_in():
    assert called(kick((0, 6)), "ballon 6,8") == (
        "Personne ne reçoit le ballon. Touche pour le Portugal.",
        1,
        "THROWER",
        "",
    )
    s = after(OVER_THE_LINE, "b2")
    assert (s.spots["ballon"], s.spots["b2"]) == ((3, 10), (3, 11.1))
    assert "déplace un de ses partenaires" in refusal(GAME, s, "b2 0,-5")
    s = after(s, "b3 15,13")
    assert called(s, "ballon 0,-6") == ("Passe réussie pour le 3 rouge !", 1, "CONTROL", "b3")
    assert after(s, "ballon 0,-6").spots["b2"] == (3, 9.9)


def test_no_goal_comes_straight_from_a_throw_in():
    s = after(kick((12, 8)), "ballon 0,5")._replace(turn=0)
    s = after(s, "a2", "fin")._replace(roaming=frozenset({1}))
    s = s.with_spots(s.spots | {"ballon": (6, 10), "a2": (6, 11.1), "b1": (0, 0)})
    sentence = "On ne marque pas directement sur une touche. Sortie : ballon au gardien rouge."
    assert called(s, "ballon 12,-12") == (sentence, 1, "CONTROL", "b1")
    assert after(s._replace(phase=Phase.KICK), "ballon 12,-12").score == (1, 0)


def test_a_free_kick_is_taken_where_the_opponent_stood():
    s = chase((0, -6), a2=(0, 0), b2=(4, 0))
    assert called(s, "a2 20,0") == ("Faute du 2 blanc : coup franc pour le 2 rouge.", 1, "BEFORE_FREE_KICK", "b2")
    assert after(s, "a2 20,0").spots.items() >= {"b2": (4, 0), "ballon": (2.9, 0)}.items()
    assert math.dist(FOULED.spots["b2"], (4, 0)) <= 1  # the offender stopped on that very spot


def test_a_free_kick_may_be_a_shot():
    s = after(chase((0, -6), a2=(-12, 1.5), b2=(-9, 1.5)), "a2 20,0", "fin", "-11,1.5", "ballon -9,0")
    assert s.score == (0, 1)


def test_the_extra_flick_neither_fouls_nor_wins_the_ball():
    for bumped in ("ballon", "b2", "a2"):
        x, y = FOULED.spots[bumped]
        s = after(FOULED.with_spots(FOULED.spots | {"b3": (x, y + 4)}), "b3 0,-6")
        assert (s.turn, s.phase, s.holder) == (1, Phase.CONTROL, "b2")
        assert (s.spots["ballon"], s.spots["b2"]) == (FOULED.spots["ballon"], FOULED.spots["b2"])


def test_without_fouls_the_turn_just_passes():
    game = jeux.load("foot-caps", fouls=False)
    assert called(chase((0, -6), a2=(0, 0), b2=(4, 0)), "a2 8,0", game)[1:] == (1, "CHASE", "")
    assert called(PUSHED_IN, "ballon 14,0", game)[1:] == (1, "CHASE", "")


# Penalty, goal and keeper


def shot_at(y):
    return "ballon " + point_pick(*(20 * side / math.hypot(8, y) for side in (8, y)))


def test_a_defender_knocked_into_his_goal_gives_a_penalty():
    sentence = "Un défenseur est poussé dans son but : penalty pour la France !"
    assert called(PUSHED_IN, "ballon 14,0") == (sentence, 1, "GUARD", "a2")
    assert AWARDED.spots == {"a1": (-15.5, 0), "b1": (15.5, 0), "a2": (6.9, 0), "ballon": (8, 0)}
    assert all("entre les poteaux" in refusal(GAME, AWARDED, spot) for spot in ("15.5,2.1", "14,0"))
    s = after(AWARDED, "15.5,-2")
    assert (s.turn, s.phase, s.spots["b1"]) == (0, Phase.PENALTY, (15.5, -2))


@pytest.mark.parametrize(
    ("y", "word"),
    [(0, "Arrêt"), (0.9, "Arrêt"), (1.2, "But"), (1.5, "But"), (1.9, "But"), (2.1, "Poteau"), (5, "Penalty")],
)
def test_full_strength_penalties(y, word):
    sentence, _, _, holder = called(PENALTY, shot_at(y))
    assert (sentence.split()[0], holder) == (word, "" if word == "But" else "b1")


def test_after_a_missed_penalty_the_teams_line_up_and_the_keeper_passes():
    game = jeux.load("foot-caps", team_size=3)
    s = after(PENALTY, shot_at(0), game=game)
    assert (s.phase, s.spots["b3"]) == (Phase.LINE_UP, (6, -5))
    assert refusal(game, s, "b2 12,0") == "Il faut 3 capsules entre deux joueurs."
    s = after(s, "b2 11,0", "a2 8,3", "fin", "fin", game=game)
    assert (s.turn, s.phase, s.holder, s.spots["a2"]) == (1, Phase.CONTROL, "b1", (8, 3))


def test_after_a_goal_the_other_side_kicks_off():
    s = kick((10, 1.5))
    assert called(s, "ballon 9,0") == ("But pour la France ! Le Portugal engage.", 1, "CHASE", "")
    assert after(s, "ballon 9,0") == GAME.start()._replace(turn=1, score=(1, 0))


def test_deflections_and_own_goals_count():
    assert after(kick((8, 2), b2=(11, 2.99)), "ballon 18,0").score == (1, 0)
    s = after(kick((-12, 1.5), a2=(-10, 1.5)), "ballon -9,0")
    assert (s.score, s.turn) == ((0, 1), 0)


def test_a_goal_needs_a_kick():
    s = after(chase((14, 1.5), a2=(11, 1.5)), "a2 9,0")
    assert (s.score, s.holder) == ((0, 0), "a2")


def test_the_post_is_no_goal_even_if_the_ball_goes_in():
    sentence = "Poteau : but refusé. Sortie : ballon au gardien rouge."
    assert called(kick((10, 2.1)), "ballon 12,0") == (sentence, 1, "CONTROL", "b1")
    assert called(kick((10, 3.2), a2=(8, 5)), "ballon 9,0") == ("Poteau !", 1, "CHASE", "")


def test_a_keeper_knocked_into_his_goal_has_saved_and_goes_back_at_once():
    s = kick((10, 0))
    assert called(s, "ballon 20,0") == ("Arrêt du gardien rouge !", 1, "CONTROL", "b1")
    assert after(s, "ballon 20,0").spots["b1"] == (15.5, 0)


def test_there_are_no_corners():
    assert called(kick((10, 7)), "ballon 9,0")[1:] == (1, "CONTROL", "b1")
    assert called(kick((-12, 6), a2=(-10, 6)), "ballon -9,0")[1:] == (0, "CONTROL", "a1")


def test_a_ball_that_touches_ones_own_keeper_is_a_pass_to_him():
    s = kick((-10, 0.9), a2=(-8, 0.9))
    assert called(s, "ballon -15,0") == ("Passe réussie pour le gardien blanc !", 0, "CONTROL", "a1")


def test_the_keeper_may_charge_and_stays_out_until_his_next_turn():
    s = chase((0, 5), b2=(-12, 0))
    assert called(s, "a1 10,0") == ("Le gardien blanc repousse un adversaire : il en a le droit.", 1, "CHASE", "")
    s = after(s, "a1 10,0")
    assert (s.spots["a1"], s.spots["b2"]) == ((-11.5, 0), (-6, 0))
    s = after(s, "b2 7.2,6")
    assert (s.holder, s.spots["a1"]) == ("b2", (-11.5, 0))
    s = after(s, GAME.moves(s)[0][0], "ballon 3,0")
    assert (s.turn, s.spots["a1"]) == (0, (-15.5, 0))


def test_a_flicked_keeper_controls_even_if_he_touches_an_opponent():
    assert called(chase((-12.5, 0.9), b2=(-9.5, -1.8)), "a1 12,0")[1:] == (0, "CONTROL", "a1")


# The match


def test_which_moves_use_up_a_turn():
    def counts(s, move):
        return GAME.limit.counts(s, tuple(move.split()), after(s, move))

    assert not counts(GAME.start(), "a2 5,0")
    assert not counts(kick((0, 0), a3=(5, 0)), "ballon 7,0")
    assert not counts(FOULED, "b3 5,0")
    assert not counts(AWARDED, "15.5,0")
    assert counts(GAME.start(), "a2 0,3")
    assert counts(kick((-12, 6), a2=(-10, 6)), "ballon -9,0")
    assert counts(PUSHED_IN, "ballon 14,0")


def test_the_match_ends_after_its_turns_but_not_before_a_penalty_is_taken():
    match = jeux.Match(GAME, 0)
    for turn in range(30):
        assert not match.outcome
        match.play(f"{'ab'[turn % 2]}3 {(2, 2, -2, -2)[turn % 4]},0")
    assert (match.outcome.winners, plain(match.outcome.reason)) == ((), "Fin du match : 0 partout.")
    assert [GAME.limit.may_stop(s) for s in (AWARDED, PENALTY, after(PENALTY, shot_at(0)))] == [False, False, True]


def test_most_goals_wins_under_the_teams_own_names():
    game = jeux.load("foot-caps", away_team="maroc", away_shirt="vert")
    outcome = game.outcome(game.start()._replace(score=(1, 3)))
    assert (outcome.winners, plain(outcome.reason)) == ((1,), "Fin du match : Maroc 3, France 1.")
    assert called(kick((0, 0), b3=(4, 0)), "ballon 8,0", game)[0] == "Interception du 3 vert."
    assert ">Maroc<" in svg(game.scene(game.start(), View()))


def test_the_warm_up_has_no_referee():
    game = jeux.load("foot-caps", warm_up=True)
    assert called(game.start(), "a3 20,0", game) == ("La France lance le 3 blanc.", 1, "WARM_UP", "")
    assert after(game.start(), "ballon 0,15", game=game).spots["ballon"] == (0, 9.9)
    assert after(game.start(), "ballon 0,3", "b3 0,2", "ballon 19.9,-1.9", game=game).score == (1, 0)


@pytest.mark.parametrize("options", [{}, *VARIANTS])
def test_caps_rest_on_hundredths_and_never_overlap(options):
    for seed in range(4):
        match = jeux.Match(jeux.load("foot-caps", **options), seed)
        for _ in random_moves(match, seed):
            spots = match.state.spots.values()
            assert all(length == round(length, 2) for spot in spots for length in spot)
            assert min(math.dist(a, b) for a, b in combinations(spots, 2)) > 0.97


def test_the_stored_match_replays_to_the_same_spots():
    s = jeux.Match.load((ROOT / "tests" / "fixtures" / "foot-caps.json").read_text()).state
    assert (s.score, s.spots["ballon"], s.spots["a3"], s.spots["b2"]) == (
        (0, 0),
        (-4.03, -5.22),
        (11.52, -1.25),
        (7.96, 6.01),
    )


def test_it_cannot_be_solved():
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        jeux.solve(GAME)


def test_the_film_shows_the_flick_slowing_down_within_a_second():
    before = kick((10, 1.5))
    scene = GAME.scene(after(before, "ballon 9,0"), View(before=before, since=(("ballon", "9,0"),)))
    (ball,) = (shape for shape in scene.shapes if isinstance(shape, Group) and shape.trail)
    assert (ball.trail[0], ball.trail[-1], ball.at) == tuple(PLANE.place(*at) for at in ((10, 1.5), (16, 1.5), (0, 0)))
    steps = list(map(math.dist, ball.trail, ball.trail[1:]))
    assert steps == sorted(steps, reverse=True)
    assert 5 < len(steps) < 1 / FILM_STEP


# The computer


@pytest.mark.exhaustive
@pytest.mark.parametrize("level", [2, 3])
def test_each_level_beats_the_one_below(level):
    assert share_of_points(GAME, level, level - 1, 10, seconds=0.02) >= 0.75


def test_the_computer_stops_passing_at_its_eighth_kick():
    s = kick((-10, 4), a3=(-7, 4))
    receivers = [GAME.play(s, GAME.opponent(s._replace(kicks=n), 2, Random(0), Budget())).holder for n in (6, 7)]
    assert receivers[0] == "a3" != receivers[1]


def test_a_hint_points_at_an_open_corner_and_claims_no_proof():
    s = kick((11, 0), b2=(13.5, -0.9))
    hints = GAME.hints(s, Random(0), Budget())
    assert not any(hint.proved for hint in hints)
    assert (hints[-1].spots, GAME.play(s, hints[-1].move).score) == (("ballon", "coin-haut"), (1, 0))


# The questions, answered from their pictures


def drawn_caps(question):
    """Each cap's centre by its number, or else its place, and the width of a cap."""
    groups = [s for s in question.picture.shapes if isinstance(s, Group) and isinstance(s.shapes[-1], Text)]
    return {group.shapes[-1].text or group.at: complex(*group.at) for group in groups}, 20 * groups[0].scale


def drawn_posts(question):
    """The goal's middle, the width of a cap, and the posts' inner edges."""
    (goal,) = (shape for shape in question.picture.shapes if isinstance(shape, Group))
    middle, post = complex(*goal.at), goal.shapes[2]
    half = abs(post.centre[1]) - post.radius
    return middle, post.radius / 0.7, (middle - half, middle + half)


def test_caps_between():
    for question in asked(GAME, "caps_between"):
        centres, width = drawn_caps(question)
        assert question.answer == pytest.approx(abs(centres["2"] - centres["3"]) / width - 1)


def test_free_team_mate():
    for question in asked(GAME, "free_team_mate"):
        centres, width = drawn_caps(question)
        (ball,) = (complex(*shape.at) for shape in question.picture.shapes if getattr(shape, "key", "") == "ballon")
        for mate in question.offered:
            way = [ball + (centres[mate] - ball) * step / 200 for step in range(201)]
            free = all(abs(at - centres[cap]) > width for at in way for cap in centres if cap != mate)
            assert question.accepts(mate) == free


def test_lengths_in_centimetres():
    answers = set()
    for question in asked(GAME, "goal_width") + asked(GAME, "penalty_distance"):
        width = int(re.search(r"\d", question.text)[0])
        laid = [shape for shape in question.picture.shapes if isinstance(shape, Circle) and shape.radius > 10]
        assert question.answer == width * len(laid)
        answers |= {question.answer} if width == 3 else set()
    assert answers == {15, 24}


def test_any_other_point_of_the_circle_is_right():
    (question,) = asked(GAME, "as_far_as_the_spot", 1)
    middle, width, _ = drawn_posts(question)
    assert question.picture.target("terrain").plane == ((middle.real, middle.imag), pytest.approx(width))
    assert all(map(question.accepts, ("8,0", "-8.4,0", "5.66,-5.66", "-2,-7.7")))
    assert not any(map(question.accepts, ("0,-8", "0.5,-8", "4,-4", "8,-8", "8.6,0", "7.4,0")))


def test_widest_angle():
    for question in asked(GAME, "widest_angle"):
        _, _, (left, right) = drawn_posts(question)
        angles = [s for s in question.picture.shapes if len(getattr(s, "points", ())) == 3 and s.stroke]
        vertices = [complex(*angle.points[1]) for angle in angles]
        sides = [(abs(at - left), abs(at - right)) for at in vertices]
        cosines = [(a * a + b * b - abs(left - right) ** 2) / (2 * a * b) for a, b in sides]
        assert question.answer == "ABC"[cosines.index(min(cosines))]
        assert f"sommet {question.answer}" in question.explanation


@pytest.mark.parametrize(
    ("kind", "worked_out"),
    [
        ("passes_in_millimetres", lambda a, b, c: a + b + c),
        ("pitch_perimeter", lambda long, wide: long + wide + long + wide),
        ("passes_in_centimetres", lambda a, b: a + b),
        ("longer_row", lambda few, length, many: length / few * many),
        ("row_of_caps", lambda width, caps: width * caps),
        ("cap_width", lambda caps, length: length / caps),
        ("stray_shot", lambda near, gap, far: gap / near * far),
        ("real_pass", lambda known, metres, length: metres / known * length),
    ],
)
def test_calculations_on_lengths(kind, worked_out):
    for question in asked(GAME, kind):
        written = re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d)\s(?=\d)", "", question.text).replace(",", "."))
        assert question.read(question.answer) == worked_out(*map(Fraction, written))


def test_no_description_has_a_negative_number():
    assert not any("−" in question.picture.description for question in GAME.questions(Random(0)))
