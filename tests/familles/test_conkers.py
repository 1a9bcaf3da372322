import re
from fractions import Fraction
from math import dist
from random import Random

import pytest

import jeux
from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.game import Budget, View
from jeux.engine.scene import Circle
from jeux.engine.svg import svg
from jeux.familles.adresse.conkers import drawing, stage
from jeux.familles.adresse.conkers.flight import Throw
from jeux.familles.adresse.conkers.rules import Position
from jeux.search.trials import played_out
from jeux.table.timeline import Timeline
from tests.playing import asked, experiment, frequencies, plain, refusal, share_of_points

VARIANTS = [
    {"duels": 1, "strength": 50, "max_throws": 5},
    {"duels": 4, "strength": 200, "max_throws": 5},
    {"amounts": "mille", "duels": 1, "strength": 50},
    {"amounts": "dixmille", "max_throws": 5},
    {"amounts": "dixiemes", "duels": 1, "strength": 50},
    {"amounts": "centiemes", "max_throws": 5},
]
GAME = jeux.load("conkers")
DUEL = jeux.load("conkers", duels=1)
FULL, WIDE = ("marron", "150,0"), ("marron", "100,100")


def facing(height=-20, strengths=(100, 100), seat=0, **rest):
    return Position(seat, seat, strengths, (300, height), **rest)


def numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def values(text):
    """Every number of a text, with its thousands and its comma."""
    return [Fraction(n.replace(",", ".")) for n in re.findall(r"\d+(?:,\d+)?", text.replace("\u202f", ""))]


def after_a_throw(s, move):
    after = GAME.play(s, move)
    return GAME.scene(GAME.play(after, ("350,0",)), View(before=s, since=(move, ("350,0",))))


@pytest.mark.parametrize(
    ("launch", "height", "strengths"),
    [
        ("150,0", -20, (93, 70)),
        ("150,0", 0, (95, 77)),
        ("150,0", 20, (100, 100)),
        ("100,15", 0, (97, 86)),
        ("600,0", 0, (95, 77)),
        ("150,0", 19.9, (100, 99)),
        ("150,0", -60, (100, 100)),
        ("20,75", 0, (98, 92)),
        ("19,78.95", 0, (100, 100)),
    ],
)
def test_what_a_throw_deals_and_costs(launch, height, strengths):
    assert GAME.play(facing(height), ("marron", launch)).strengths == strengths


def test_the_second_player_throws_leftwards():
    assert GAME.play(facing(seat=1), ("marron", "-150,0")).strengths == (70, 93)


def test_hit_or_miss_the_roles_swap_and_the_target_is_drawn_afresh():
    for move in (FULL, WIDE):
        s = GAME.play(facing(), move)
        assert s.turn == jeux.CHANCE
        following = [GAME.play(s, hang) for hang in GAME.moves(s)]
        distances, heights = zip(*(each.target for each in following), strict=True)
        assert {each.turn for each in following} == {1}
        assert (min(distances), max(distances), min(heights), max(heights)) == (300, 400, -80, 80)


def test_a_burst_wins_the_duel_and_the_striker_survives():
    s = DUEL.play(facing(strengths=(3, 12)), FULL)
    assert (s.strengths, DUEL.moves(s), DUEL.outcome(s).winners) == ((1, 0), (), (0,))


def test_the_other_player_opens_the_second_duel_with_fresh_nuts():
    game = jeux.load("conkers", strength=60)
    s = game.play(game.play(facing(strengths=(40, 30)), FULL), ("300,0",))
    assert (s.turn, s.strengths, s.throws, game.scores(s)) == (1, (60, 60), 0, [1, 0])


@pytest.mark.parametrize(("strengths", "winners"), [((40, 41), (1,)), ((41, 40), (0,)), ((40, 40), ())])
def test_after_twenty_throws_each_the_stronger_nut_wins(strengths, winners):
    s = DUEL.play(DUEL.play(facing(strengths=strengths, throws=38), WIDE), ("300,0",))
    assert not DUEL.is_over(s)
    s = DUEL.play(s, ("marron", "-100,100"))
    assert DUEL.is_over(s)
    assert DUEL.outcome(s).winners == winners


@pytest.mark.parametrize(
    ("results", "winners"),
    [
        (((41, 0), (0, 18)), (0,)),
        (((18, 0), (0, 41)), (1,)),
        (((18, 0), (0, 18)), ()),
        (((50, 50), (0, 1)), (1,)),
        (((1, 0), (1, 0), (0, 90), (1, 0)), (0,)),
    ],
)
def test_duels_decide_the_match_and_then_the_strength_left(results, winners):
    game = jeux.load("conkers", duels=len(results))
    assert game.outcome(facing(results=results)).winners == winners


def test_refusals_teach_the_gesture():
    assert "Ce marron doit rester immobile." in refusal(GAME, facing(), "cible 150,0")
    assert "mauvais côté" in refusal(GAME, facing(), "marron -150,0")
    assert "vers la droite" in refusal(GAME, facing(seat=1), "marron 150,0")
    assert "trop peu" in refusal(GAME, facing(), "marron 19,0")
    assert GAME.allows(facing(), ("marron", "19.99,0"))


def test_a_throw_is_told_with_its_subtraction_or_its_fault():
    assert "77 − 23 = 54" in GAME.tell(facing(0, (100, 77)), FULL)
    assert GAME.tell(facing(20), FULL).startswith("Trop bas")
    assert GAME.tell(facing(-60), FULL).startswith("Trop haut")


def test_a_throw_cannot_be_taken_again():
    match = jeux.Match(GAME, 1)
    match.play(WIDE)
    assert Timeline(match).floor == 1


def test_the_hint_deals_the_hardest_blow_wherever_the_nut_hangs():
    start = GAME.start()._replace(striker=1)
    for hang in GAME.moves(start):
        s = GAME.play(start, hang)
        assert GAME.play(s, GAME.hints(s, Random(0), Budget())[-1].move).strengths == (70, 93)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_longest_pull_stays_on_the_board_in_every_direction(seat):
    nut = GAME.scene(facing(seat=seat), View(seat)).target("marron")
    room = nut.box.centre[0], WIDTH - nut.box.centre[0], nut.box.centre[1], HEIGHT - nut.box.centre[1]
    assert min(room) >= nut.sling.most / nut.sling.gain * nut.plane.unit + 22


def test_cracks_appear_at_75_50_and_25():
    sound = len(drawing.nut((0, 0)).shapes)
    cracks = [len(drawing.nut((0, 0), left / 100).shapes) - sound for left in (76, 75, 51, 50, 26, 25, 1)]
    assert cracks == [0, 1, 1, 2, 2, 3, 3]


def test_a_flight_ends_on_contact_and_stays_on_the_board_with_its_subtractions():
    course = stage.course(0, Throw((150, 0), (300, 0)))
    assert dist(course[-1], stage.place(0, (300, 0))) == pytest.approx(40, abs=3)
    scene = after_a_throw(facing(0, (100, 77)), FULL)
    assert all(text in svg(scene) for text in ("77 − 23 = 54", "100 − 5 = 95"))
    assert len(set(course) & {shape.centre for shape in scene.shapes if isinstance(shape, Circle)}) > 10


@pytest.mark.parametrize(
    ("launch", "strength", "effects"),
    [("150,0", 100, {"spark"}), ("150,0", 30, {"spark", "shard"}), ("0.01,150", 30, set()), ("20,-140", 30, set())],
)
def test_the_film_is_short_and_shows_what_happened(launch, strength, effects):
    frames = after_a_throw(facing(strengths=(100, strength)), ("marron", launch)).replay
    assert {cel.key.split()[0] for frame in frames for cel in frame.cels} & {"spark", "shard"} == effects
    assert sum(frame.seconds for frame in frames) < 3


@pytest.mark.parametrize(("level", "throws", "opener"), [(1, 13.4, 0.56), (2, 8.6, 0.65), (3, 7.1, 0.95)])
def test_duels_between_equals(level, throws, opener):
    rng = Random(level)
    duels = [played_out(DUEL, rng, level) for _ in range(500)]
    assert sum(duel.end.throws for duel in duels) / 500 == pytest.approx(throws, rel=0.04)
    assert sum(duel.outcome.winners == (0,) for duel in duels) / 500 == pytest.approx(opener, abs=0.06)


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 100) > 0.85
    assert share_of_points(GAME, 3, 2, 100) > 0.8


def test_the_experiments():
    hits = frequencies(experiment(GAME, "Dix lancers"), 400)
    assert sum(n * share for n, share in enumerate(hits)) == pytest.approx(6.6, abs=0.3)
    assert frequencies(experiment(GAME, "Qui gagne un duel ?"), 400)[0] > 0.9
    assert frequencies(experiment(GAME, "Et en 2 duels ?"), 400) == pytest.approx([0.48, 0.48, 0.04], abs=0.07)
    lengths = experiment(GAME, "Durée d'un duel")
    shares = dict(zip(lengths.bars, frequencies(lengths, 400), strict=True))
    assert max(shares, key=shares.get) in ("11 à 12", "13 à 14")


def test_subtraction_questions():
    for question in asked(GAME, "strength_left"):
        strength, blow = numbers(question.text)
        assert 0 < question.answer == len(range(blow, strength))
    for question in asked(GAME, "size_of_the_blow"):
        before, after = numbers(question.text)
        assert after + question.answer == before


def test_blows_are_counted_until_the_nut_bursts():
    for question in asked(GAME, "blows_to_burst"):
        strength, blow = numbers(question.text)
        assert question.answer == len(range(strength, 0, -blow)) > strength / blow


def test_the_better_aim_is_not_always_the_more_hits():
    more_hits_won = set()
    for question in asked(GAME, "better_aim"):
        red, red_throws, black, black_throws = numbers(question.text)
        assert red * black_throws != black * red_throws
        assert question.answer == ("Rouge" if red * black_throws > black * red_throws else "Noir")
        more_hits_won.add((question.answer == "Rouge") == (red > black))
    assert more_hits_won == {True, False}


def test_percentages():
    for question in asked(GAME, "percentage"):
        assert Fraction(question.answer, 100) == Fraction(*numbers(question.text))


def test_the_sheet_counts_hits_by_pupil_and_wins_by_nut():
    names = ["Bleu", "Vert", "Violet"]
    duels = (
        *("lance:0 tient:1", "touche", "rate", "eclate"),
        *("tient:0 lance:1", "rate", "retour"),
        *("lance:2 tient:1", "rate", "stop"),
        *("lance:2 tient:0", "touche"),
    )
    page = GAME.sheet.page(GAME, names, [tuple(entry.split()) for entry in duels])
    pupils, nuts = page.grids
    assert pupils.rows == [("Bleu", 1, "3 sur 3"), ("Vert", 1, "0 sur 2"), ("Violet", 0, "1 sur 2")]
    assert nuts.rows == [("Bleu, n° 1", 1, "éclaté"), ("Vert, n° 2", 1, "entier")]
    assert page.bars == {"Bleu": 100, "Vert": 0, "Violet": 50}
    assert plain(page.prompt).startswith("Duel n° 4 : Bleu lance")
    assert "différents" in GAME.sheet.objection(GAME, names, [], ("lance:1", "tient:1"))
    assert not GAME.sheet.objection(GAME, names, [], ("lance:1", "tient:2"))


# « Nombres »

MILLE, DIXMILLE, TENTHS, HUNDREDTHS = (
    jeux.load("conkers", amounts=name) for name in ("mille", "dixmille", "dixiemes", "centiemes")
)


@pytest.mark.parametrize(
    ("game", "keys", "told", "strengths"),
    [
        (MILLE, "7 7 5", "1 000 − 225 = 775", (944, 775)),
        (DIXMILLE, "7 7 5 0", "10 000 − 2 250 = 7 750", (9438, 7750)),
        (TENTHS, "7 virgule 7 0", "10 − 2,3 = 7,7", (95, 77)),
        (HUNDREDTHS, "7 virgule 7 5", "10 − 2,25 = 7,75", (944, 775)),
    ],
)
def test_a_hit_waits_for_its_subtraction(game, keys, told, strengths):
    start, move = facing(0, game.start().strengths), (*keys.split(), "fin")
    s = game.play(start, FULL)
    assert (s.turn, s.strengths, game.allows(s, FULL)) == (0, start.strengths, False)
    assert "−" not in game.tell(start, FULL) + repr(game.scene(s, View(0, before=start, since=(FULL,))))
    assert game.allows(s, move)
    assert told in plain(game.tell(s, move))
    assert game.play(s, move)[:3] == (jeux.CHANCE, 1, strengths)
    assert game.play(start, WIDE).turn == jeux.CHANCE


@pytest.mark.parametrize(
    ("game", "strength", "blow", "keys", "words"),
    [
        (MILLE, 742, 268, "5 2 6", "à l'envers"),
        (MILLE, 742, 268, "5 8 4", "retenue"),
        (MILLE, 742, 268, "1 0 1 0", "additionné"),
        (MILLE, 742, 268, "4 7 5", "calcule 742 − 268."),
        (MILLE, 120, 268, "1 4 8", "Compare"),
        (HUNDREDTHS, 290, 215, "0", "Compare"),
        (HUNDREDTHS, 745, 250, "5 virgule 4", "Aligne les virgules"),
    ],
)
def test_a_wrong_subtraction_is_named(game, strength, blow, keys, words):
    assert words in plain(refusal(game, facing(strengths=(500, strength), blow=blow), f"{keys} fin"))


def test_a_blow_that_is_too_strong_leaves_nothing_and_no_throw_is_taken_back():
    s = facing(strengths=(500, 215), blow=290)
    after = HUNDREDTHS.play(s, *HUNDREDTHS.moves(s))
    assert (HUNDREDTHS.moves(s), after.results) == ([("0", "fin")], ((428, 0),))
    match = jeux.Match(DIXMILLE, 1)
    match.play(DIXMILLE.hints(match.state, Random(0), Budget())[-1].move)
    assert (match.state.blow, Timeline(match).floor) == (3000, 1)


def test_a_nut_is_no_stronger_than_its_year_can_count():
    with pytest.raises(jeux.JeuxError, match="Nombres"):
        jeux.load("conkers", amounts="mille", strength=101)


def test_the_sheet_has_blows_rolled_subtracted_and_compared():
    game, names = TENTHS.with_options({"max_throws": 5}), ["Ana", "Bob"]
    entries = [("lance:0", "tient:1"), ("touche",), ("0:6", "1:4")]
    page = game.sheet.page(game, names, entries)
    assert "choc de 4,6 sur une solidité de 10" in page.prompt
    assert [keys.title for keys in page.keys] == ["Unités", "Dixièmes"]
    assert "retenue" in game.sheet.objection(game, names, entries, ("0:6", "1:4"))
    assert not game.sheet.objection(game, names, entries, ("1:4", "0:5"))
    entries.append(("0:5", "1:4"))
    assert game.sheet.page(game, names, entries).grids[0].rows == [("Ana", "10"), ("Bob", "5,4")]
    out_of_throws = entries + [("rate",)] * 9
    objections = [game.sheet.objection(game, names, out_of_throws, (key,)) for key in ("mieux-0", "mieux-1", "stop")]
    assert list(map(bool, objections)) == [False, True, True]
    page = game.sheet.page(game, names, [*entries, ("rate",), ("touche",), ("0:6", "1:6"), ("0:0", "1:0")])
    assert page.grids[0].rows[0] == ("Ana", 1, "2 sur 2")
    assert page.log.rows[0][-1] == "Touché : 10 − 4,6 = 5,4"


@pytest.mark.parametrize(
    ("game", "kinds", "solve"),
    [
        (GAME, "hundreds_left tenths_left two_blows_in_thousands two_blows_in_hundredths", lambda n: n[0] - sum(n[1:])),
        (GAME, "recoil", lambda n: n[0] - n[1] / 4),
        (DIXMILLE, "strength_left_in_thousands size_of_the_blow", lambda n: n[0] - n[1]),
        (TENTHS, "strength_left_in_decimals blow_in_tenths", lambda n: n[0] - n[1]),
        (HUNDREDTHS, "blow_in_hundredths", lambda n: n[0] - n[1]),
        (HUNDREDTHS, "decimal_blows_to_burst", lambda n: -(-n[0] // n[1])),
        (GAME, "soundest soundest_in_decimals", max),
    ],
)
def test_calculations_in_each_year_s_numbers(game, kinds, solve):
    for question in (question for kind in kinds.split() for question in asked(game, kind, 12)):
        assert values(str(question.answer)) == [solve(values(question.text))]
        assert not any(map(question.accepts, question.slips))


def test_the_spread_is_read_in_one_row_of_the_table():
    for question in asked(GAME, "spread_of_blows"):
        blows = values(question.picture.description)
        row = blows[:3] if "Rouge" in question.text else blows[3:]
        assert question.answer == max(row) - min(row)
