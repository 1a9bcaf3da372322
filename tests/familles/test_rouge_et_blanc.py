import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import jeux
from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.game import Budget, View
from jeux.engine.scene import Group, Line, Plane, Rect, Text, picked_point
from jeux.familles.adresse.rouge_et_blanc import drawing, tray
from jeux.familles.adresse.rouge_et_blanc.rules import THROWERS, Position, Tally
from jeux.familles.adresse.rouge_et_blanc.scene import CARTON
from jeux.table.screen.picture import picture
from tests.playing import asked, experiment, finished, frequencies, plain, played, refusal
from tests.table.driver import Driver

VARIANTS = [
    {"players": 1, "throws": 5},
    {"mode": "blind", "throws": 5},
    {"players": 6, "throws": 5, "red_hollows": 29},
    {"players": 1, "throws": 30, "painted": ("a1",)},
]
GAME = jeux.load("rouge-et-blanc")
PAINTED = jeux.load("rouge-et-blanc", painted=["b2", "c2"], throws=5)
BLIND = jeux.load("rouge-et-blanc", mode="blind")


def towards(s, x, y):
    return f"bille {x - s.start},{420 - y}"


def land(match, *points):
    for point in points:
        match.play(towards(match.state, *point))
    return match


def throw_at(table, x, y):
    table.send("pick", picks=towards(table.shown.state, x, y).split(), epoch=table.board["epoch"])


@pytest.mark.parametrize(
    ("landing", "hollow"),
    [
        *{(90, 90): "b2", (62, 90): "c2", (115, 175): "a2", (355, 30): "e1", (-1, 30): None}.items(),
        *{(67.99, 90): "c2", (68, 90): "b2", (111.99, 90): "b2", (112, 90): "a2", (0, 0): "b2"}.items(),
        *{(360, 30): None, (30, 300): None, (302, 30): None, (30, 55): None, (30, 242): None}.items(),
    ],
)
def test_where_a_marble_comes_to_rest(landing, hollow):
    assert tray.resting(landing) == hollow


def test_only_red_scores_and_each_throw_is_told():
    match = land(played(PAINTED), (90, 90), (62, 90), (115, 175), (302, 30), (-1, 310), (400, -5))
    assert match.state.tallies == (Tally(1, 1, 1), Tally(1, 0, 2))
    assert [PAINTED.tell(s, move) for s, move, _ in match.steps if s.turn != jeux.CHANCE] == [
        "La bille de Bleu tombe en B2 : rouge, 1 point !",
        "La bille de Vert rebondit de B2 en C2 : rouge, 1 point !",
        "La bille de Bleu rebondit de B3 en A2 : blanc.",
        "La bille de Vert rebondit sur la pente de F1, et sort du plateau.",
        "La bille de Bleu tombe dehors : trop court et trop à gauche.",
        "La bille de Vert tombe dehors : trop loin et trop à droite.",
    ]


def test_the_highest_total_wins_and_a_tie_is_shared():
    red, white = (90, 90), (30, 30)
    assert land(played(PAINTED), *[white] * 9, red).outcome.winners == (1,)
    assert land(played(PAINTED), *[red] * 10).outcome.winners == (0, 1)


def test_a_lone_pupil_is_praised_for_beating_chance():
    game = jeux.load("rouge-et-blanc", players=1, throws=5, painted=["a1", "a2", "a3", "a4", "a5", "b1"])
    once, twice = (land(played(game), *[(30, 30)] * n, *[(90, 90)] * (5 - n)).outcome for n in (1, 2))
    assert (once.headline, twice.headline) == ("Tu as 1 point en 5 lancers.", "Bravo : 2 points en 5 lancers !")
    assert "1 fois sur 5" in once.reason


def test_everybody_throws_in_turn_from_a_start_drawn_for_the_round():
    match = finished(jeux.load("rouge-et-blanc", players=3, throws=30), 1)
    throws = [step.before for step in match.steps if step.before.turn != jeux.CHANCE]
    assert [s.turn for s in throws] == [0, 1, 2] * 30
    starts = [s.start for s in throws]
    assert starts[::3] == starts[1::3] == starts[2::3]
    assert len(set(starts)) > 20
    assert PAINTED.moves(PAINTED.start()) == [(str(x),) for x in range(60, 301)]


def test_the_tray_is_drawn_unless_the_class_has_painted_it():
    trays = {played(GAME, seed=seed).state.red for seed in range(5)}
    assert [len(red) for red in trays] == [10] * 5
    assert played(PAINTED).state.red == {"b2", "c2"}


@pytest.mark.parametrize(
    ("painted", "fault"), [(["g1"], "g1"), (["a1", "a1"], "deux fois"), ([*tray.HOLLOWS], "blanc")]
)
def test_a_tray_that_cannot_be_painted(painted, fault):
    with pytest.raises(jeux.JeuxError, match=fault):
        jeux.load("rouge-et-blanc", painted=painted)


def test_the_class_paints_on_the_board_and_keeps_its_tray():
    table = Driver("rouge-et-blanc")
    table.tap("peindre")
    assert "jouer" not in table.targets
    table.tap("f5 a1 c3 a1 jouer")
    table.send("new")
    assert table.shown.state.red == {"c3", "f5"}
    table.tap("peindre hasard")
    assert len(table.shown.state.red) == 10
    for _ in range(2):
        throw_at(table, 90, 90)
    assert "peindre" not in table.targets


def test_pulls_from_10_to_130_are_taken_and_the_others_explained():
    s = played(GAME).state
    assert all(GAME.allows(s, ("bille", flight)) for flight in ("0,40", "0,520", "-312,416"))
    assert refusal(GAME, s, "bille 0,39.9") == refusal(GAME, s, "bille") == "Tire la bille vers toi, puis lâche."
    assert "trop fort" in refusal(GAME, s, "bille 0,520.1")
    assert "à l'opposé" in refusal(GAME, s, "bille 0,-200")
    assert "On ne pose pas" in refusal(GAME, s, "plateau")
    assert "on ne vise pas" in refusal(BLIND, played(BLIND).state, "bille 0,200")


def test_a_throw_cannot_be_taken_back():
    table = Driver("rouge-et-blanc")
    throw_at(table, -1, 30)
    table.send("undo")
    assert table.shown.state.tallies[0] == Tally(out=1)


def test_a_blind_throw_is_red_one_time_in_three():
    s = BLIND.play(played(BLIND).state, ("lancer",))
    assert Counter(BLIND.play(s, move).tallies[0] for move in BLIND.moves(s)) == {Tally(1): 10, Tally(0, 1): 20}
    assert (BLIND.computer.has_levels, GAME.computer.has_levels) == (False, True)


@pytest.mark.parametrize(("level", "share"), [(1, 0.32), (2, 0.55), (3, 0.76)])
def test_how_often_each_level_scores(level, share):
    rng, points = Random(level), 0
    for _ in range(4000):
        s = Position(0, frozenset(rng.sample(list(tray.HOLLOWS), 10)), (Tally(), Tally()), rng.randint(60, 300))
        move = GAME.opponent(s, level, rng, Budget())
        assert GAME.allows(s, move)
        points += GAME.play(s, move).tallies[0].red
    assert points / 4000 == pytest.approx(share, abs=0.025)


def test_the_hint_picks_the_heart_of_a_patch_and_shows_where_to_let_go():
    table = Driver("rouge-et-blanc", painted=["a1", "d2", "c3", "d3", "e3", "d4", "f5"])
    s, scene = table.shown.state, picture(table.screen)
    first, second, last = table.shown.game.hints(s, Random(0), Budget())
    assert (first.spots, " ".join(last.move)) == (("d3",), towards(s, 210, 150))
    assert "3e trait" in second.text
    marble, (x, y) = scene.target("bille"), picked_point(last.move[1])
    release = Plane(marble.box.centre, marble.plane.unit).place(-x / 4, -y / 4)
    assert scene.target(last.spots[1]).box.centre == pytest.approx(release)


@pytest.mark.parametrize("start", [60, 300])
def test_the_longest_pull_ends_on_the_board(start):
    match = jeux.Match(jeux.load("rouge-et-blanc"))
    marble = match.game.scene(match.state._replace(start=start), View(0)).target("bille")
    (x, y), reach = marble.box.centre, 130 * marble.plane.unit
    assert 0 <= x - reach < x + reach <= WIDTH
    assert y + reach <= HEIGHT


def test_the_film_goes_from_the_line_by_the_landing_point_to_the_hollow():
    table = Driver("rouge-et-blanc")
    start = picture(table.screen).target("bille").box.centre
    throw_at(table, 62, 90)
    shadow, marble = (shape for shape in picture(table.screen).shapes if getattr(shape, "trail", ()))
    grounded = [at for at, below in zip(marble.trail, shadow.trail, strict=True) if at == below]
    for at, expected in zip(grounded, (start, CARTON.place((62, 90)), marble.at), strict=False):
        assert at == pytest.approx(expected)
    assert marble.at == pytest.approx(marble.trail[-1]) == CARTON.place((150, 90))


def cups(question, *, red):
    return sum(
        isinstance(shape, Group) and shape.shapes == drawing.hollow(red=red) for shape in question.picture.shapes
    )


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


@pytest.mark.parametrize(("kind", "red"), [("red_hollows", True), ("white_hollows", False)])
def test_the_hollows_to_count_are_those_of_the_picture(kind, red):
    for question in asked(GAME, kind):
        assert question.answer == cups(question, red=red)


def test_the_lead_is_read_from_the_strokes():
    for question in asked(GAME, "lead", 10):
        strokes = (shape.points[0] for shape in question.picture.shapes if isinstance(shape, Line) and shape.width > 2)
        reds = Counter("Bleu" if x < 294 else "Vert" for x, y in strokes if y < 109)
        ahead, behind = re.findall("Bleu|Vert", question.text)
        assert question.answer == reds[ahead] - reds[behind] > 0


def test_any_third_of_the_tray_is_accepted():
    for question in asked(GAME, "paint_a_third", 10):
        names = Random(0).sample(question.offered, whole := cups(question, red=False))
        assert [n for n in range(1, whole + 1) if question.accepts(names[:n])] == [whole / 3]


def test_the_better_score_is_the_larger_fraction():
    questions = asked(GAME, "better_score")
    for question in questions:
        a, b, c, d = numbers(question.text)
        best = max((a, b), (c, d), key=lambda score: Fraction(*score))
        assert question.answer == ("Ils se valent" if a * d == b * c else "{} sur {}".format(*best))
    assert {question.choices.index(question.answer) for question in questions} == {0, 1, 2}


def test_the_reds_to_expect_follow_the_picture():
    for question in asked(GAME, "expected_reds"):
        assert question.answer == Fraction(cups(question, red=True), 30) * numbers(question.text)[-1]


def test_marbles_are_worth_the_hollows_that_they_lie_in():
    marble = drawing.marble(THROWERS[0], (0, 0)).shapes
    for question in asked(GAME, "marbles_worth"):
        groups = [shape for shape in question.picture.shapes if isinstance(shape, Group)]
        red = {group.at for group in groups if group.shapes == drawing.hollow(red=True)}
        assert question.answer == sum(100 if group.at in red else 10 for group in groups if group.shapes == marble)


def test_the_school_s_throws_are_read_from_the_bars():
    for question in asked(GAME, "school_chart"):
        shapes = question.picture.shapes
        low, high, *_ = (shape for shape in shapes if isinstance(shape, Text) and shape.align == "end")
        scale = int(high.text.replace("\u202f", "")) / (low.at[1] - high.at[1])
        red, white, out = (round(bar.box.height * scale) for bar in shapes if isinstance(bar, Rect) and not bar.radius)
        assert question.answer == white + red * ("pas fini" not in question.text) + out * (
            "ou blanc" not in question.text
        )


def test_the_share_to_paint():
    for question in asked(GAME, "share_to_paint"):
        trays, hollows = numbers(question.text)
        (parts,) = (n for word, n in {"tiers": 3, "cinq": 5, "six": 6, "dix": 10}.items() if word in question.text)
        assert question.answer * parts == trays * hollows


def red_share(question):
    return Fraction(cups(question, red=True), cups(question, red=True) + cups(question, red=False))


@pytest.mark.parametrize("kind", ["red_fraction", "chances_of_red", "probability_of_red"])
def test_a_share_of_red_is_that_of_the_picture(kind):
    assert all(question.accepts(red_share(question)) for question in asked(GAME, kind))


def test_how_likely_a_colour_is():
    for question in asked(GAME, "how_likely"):
        share = red_share(question) if "rouge" in question.text else 1 - red_share(question)
        assert question.choices.index(question.answer) == sum((share > 0, share >= 0.5, share > 0.5, share == 1))


def test_the_first_experiment_is_blind_throws_at_the_tray_in_use():
    first = GAME.experiments()[0]
    assert first.exact() == [Fraction(1, 3), Fraction(2, 3)]
    assert frequencies(first, 5000)[0] == pytest.approx(1 / 3, abs=0.02)
    assert PAINTED.experiments()[0].exact()[0] == Fraction(2, 30)


def test_the_scores_of_luck_are_those_of_the_notebook():
    ten = experiment(GAME, "Un score de chance").exact()
    assert (ten.index(max(ten)), round(100 * sum(ten[5:]))) == (3, 21)
    thirty = experiment(jeux.load("rouge-et-blanc", throws=30), "Un score de chance")
    assert (thirty.bars[0], thirty.bars[-1], round(100 * thirty.exact()[-1])) == ("5 ou moins", "15 ou plus", 4)


def test_aiming_scores_as_level_3_does():
    assert experiment(GAME, "En visant").exact()[0] == pytest.approx(0.76, abs=0.01)
    aimed = experiment(PAINTED, "En visant")
    assert frequencies(aimed, 4000) == pytest.approx(aimed.exact(), abs=0.02)


def test_the_sheet_tallies_each_pupil_and_the_class():
    page = GAME.sheet.page(
        GAME, ["Zoé", "Ali"], [("0:rouge",), ("1:blanc",), ("0:dehors",), ("1:rouge",), ("0:rouge",)]
    )
    assert [list(keys.labels.values()) for keys in page.keys] == [["Rouge", "Blanc", "Dehors"]] * 2
    assert page.grids[0].rows == [("Zoé", 2, 0, 1, 3), ("Ali", 1, 1, 0, 2), ("Total", 3, 1, 1, 5)]
    assert page.bars == {"Rouge": 3, "Blanc": 1, "Dehors": 1}
    assert plain(page.prompt) == "Zoé : rouge. En tout, 3 rouges sur 5 lancers."
