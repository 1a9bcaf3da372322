import math
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise

import pytest

import jeux
from jeux.drawing.theme import GOLD
from jeux.engine.game import View
from jeux.engine.scene import Line
from jeux.familles.blocage.enclos.drawing import BLOCKED
from jeux.familles.blocage.walling.terrain import Position
from jeux.search.exact import solver
from tests.playing import asked, plain, random_moves, refusal, share_of_points
from tests.table.driver import Driver

GAME = jeux.load("enclos")
SMALL = jeux.load("enclos", size=2, sheep=1)
SHORT = jeux.load("enclos", size=3)
VARIANTS = [{"size": 2, "sheep": 1}, {"size": 3, "sheep": 2}]

CELLS = [(q, r) for r in range(3, -4, -1) for q in range(-3, 4) if abs(q + r) < 4]  # in reading order
CENTRES = {str(n): (q + r / 2, r * math.sqrt(3) / 2) for n, (q, r) in enumerate(CELLS, 1)}
SQUARES = {f"{a}-{b}" for a, b in combinations(CENTRES, 2) if math.dist(CENTRES[a], CENTRES[b]) < 1.1}


def played(moves):
    match = jeux.Match(GAME, 0)
    for move in filter(None, moves.split(",")):
        match.play(move)
    return match


def position(red, black, gaps):
    red, black, gaps = (GAME.terrain.mask(names.split()) for names in (red, black, gaps))
    return Position(0, (red, black), gaps)


def turns(game, s):
    betweens = (game.play(s, step) for step in game.moves(s))
    return [game.play(between, fence) for between in betweens for fence in game.moves(between)]


def through(pen, gaps):
    return {near for square in gaps if pen in square.split("-") for near in square.split("-")} - {pen}


def pictured(question):
    """The pens that hold a sheep, the squares without a fence, and the ringed pens."""
    sheep, fences, ringed = re.split("Barrières|Dans un cercle", question.picture.description.split("\n")[1])
    return set(re.findall(r"\d+", sheep)), SQUARES - set(re.findall(r"\d+-\d+", fences)), re.findall(r"\d+", ringed)


@pytest.mark.parametrize(("size", "pens", "squares"), [(4, 37, 90), (3, 19, 42), (2, 7, 12)])
def test_the_boards(size, pens, squares):
    field = jeux.load("enclos", size=size).terrain
    assert (len(field.pens), len(field.squares)) == (pens, squares)


@pytest.mark.parametrize("sheep", [1, 2, 3])
def test_the_flocks_alternate_round_the_centre(sheep):
    game = jeux.load("enclos", sheep=sheep)
    red, black = ({CELLS[int(pen) - 1] for pen in game.terrain.named(flock)} for flock in game.start().pieces)
    assert red == set([(1, 0), (-1, 1), (0, -1)][:sheep])
    assert black == set([(-1, 0), (1, -1), (0, 1)][:sheep])


def test_known_values():
    assert len(GAME.moves(GAME.start())) == 12
    assert [len(turns(game, game.start())) for game in (GAME, SHORT)] == [1080, 504]
    assert jeux.solve(SMALL).winners == (0,)
    assert Counter(solver(SMALL).value(s).winner for s in turns(SMALL, SMALL.start())) == {0: 12, 1: 24}
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        jeux.solve(SHORT)


def test_every_step_and_fence_of_a_match_follows_the_rule():
    def steps(seat):
        return {(a, b) for a in flocks[seat] for b in through(a, gaps) - flocks[0] - flocks[1]}

    match, flocks, gaps = jeux.Match(GAME, 0), [{"20", "12", "25"}, {"18", "26", "13"}], set(SQUARES)
    for n, move in enumerate(random_moves(match, 1)):
        seat, placing = divmod(n % 4, 2)
        assert match.state.turn == seat
        assert set(GAME.moves(match.state)) == ({(square,) for square in gaps} if placing else steps(seat))
        (gaps if placing else flocks[seat]).symmetric_difference_update(move)
    assert match.outcome.winners == (seat,)
    assert not steps(1 - seat)


def test_sheep_block_as_well_as_fences_and_blocked_ones_turn_grey():
    s = position("1 2 3", "4 36 37", "1-2 2-3 3-4 35-36 32-37")
    assert GAME.moves(s) == []
    assert plain(GAME.outcome(s).reason) == "Les 3 moutons rouges sont bloqués."
    grey = [sheep.shapes for sheep in BLOCKED]
    shapes = GAME.scene(s, View()).shapes
    assert {shape.key for shape in shapes if getattr(shape, "shapes", None) in grey} == {"1", "2", "3", "4"}


@pytest.mark.parametrize(
    ("moves", "taps", "words"),
    [
        ("", "1", "Déplace d'abord un mouton"),
        ("", "1-2", "Déplace d'abord un mouton"),
        ("", "13", "est à Noir"),
        ("", "20 13", "déjà pris"),
        ("", "20 22", "un seul enclos"),
        ("20 21,17-18", "18 17", "Une barrière ferme"),
        ("20 21", "19", "sur un carré"),
        ("20 21,1-2,18 17", "1-2", "déjà une barrière"),
        ("20 21,1-2,18 17,16-17,21 22,21-22,17 18,15-22,12 11,22-28,18 17,2-3", "22", "bloqué"),
    ],
)
def test_refusals(moves, taps, words):
    assert words in refusal(GAME, played(moves).state, taps)


def test_only_the_tiles_of_the_half_turn_take_taps_and_any_other_tap_is_answered():
    table, always = Driver("enclos"), {"consigne", "reserve", "aide"}
    assert table.targets == set(CENTRES) | always
    table.tap("12 20 21")
    assert table.targets == SQUARES | always
    table.tap("consigne")
    assert "sur un carré" in table.message
    assert GAME.scene(GAME.start(), View()).target("consigne").area == ((0, 0), (680, 0), (680, 510), (0, 510))
    table.tap("reserve 20-21")
    assert table.match.state == played("20 21,20-21").state


def test_the_aid_tints_each_area_by_who_is_in_it():
    s = position("1 16", "4 17", "1-2 2-3 4-9 16-17")
    bare, aided = (set(GAME.scene(s, View(marks=frozenset(marks))).shapes) for marks in ((), ["aide"]))
    assert sorted(Counter(shape.fill for shape in aided - bare if isinstance(shape, Line)).values()) == [2, 2, 3, 30]


@cache
def minimax(game, s):
    """Whether the seat to play wins, and in how many turns, from the rules alone."""
    results = [minimax(game, after) for after in turns(game, s)]
    wins = [length + 1 for opponent_wins, length in results if not opponent_wins]
    return (True, min(wins)) if wins else (False, max((length + 1 for _, length in results), default=0))


@pytest.mark.parametrize(
    "s",
    [
        position("1 3 16", "37 35 22", "1-2 2-3 2-6 16-17 36-37 35-36 31-36 19-20"),  # walled apart
        position("1 16 22", "3 17 37", "1-2 2-3 2-6 16-17 36-37 19-20 12-13"),  # together, with spare squares
    ],
)
def test_the_reduced_endings_have_the_value_of_the_real_ones(s):
    reached = [s]
    for s in reached:
        value = solver(GAME).value(s)
        assert (value.winner == s.turn, value.turns) == minimax(GAME, s)
        reached += set(turns(GAME, s)).difference(reached) if len(reached) < 600 else ()


@pytest.mark.slow
@pytest.mark.parametrize(("strong", "weak", "matches"), [(2, 1, 10), (3, 2, 4)])
def test_each_level_beats_the_one_below(strong, weak, matches):
    assert share_of_points(SHORT, strong, weak, matches, seconds=0.02) > 0.65


def test_the_figures_are_regular_and_any_of_the_right_kind_is_accepted():
    for question in asked(GAME, "figure", 8):
        sides, tiles = {"hexagone": (6, 7), "carré": (4, 12), "triangle": (3, 6)}[question.text.split()[2]]
        outlines = [target.area for target in question.picture.targets if question.accepts(target.name)]
        assert [len(outline) for outline in outlines] == [sides] * tiles
        lengths = [math.dist(*side) for outline in outlines for side in pairwise((*outline, outline[0]))]
        assert min(lengths) == pytest.approx(max(lengths))


def test_questions_on_a_position():
    for question in asked(GAME, "reachable_pens", 6):
        sheep, gaps, (pen,) = pictured(question)
        assert set(question.answer) == through(pen, gaps) - sheep
    for question in asked(GAME, "missing_fences", 6):
        _, gaps, (pen,) = pictured(question)
        assert question.answer == len(through(pen, gaps))
    for question in asked(GAME, "closed_area", 6):
        _, gaps, area = pictured(question)
        for pen in area:
            area += through(pen, gaps).difference(area)
        assert question.answer == len(area)


def test_the_fences_round_a_group():
    questions = asked(GAME, "perimeter", 20)
    for question in questions:
        group = set(pictured(question)[2])
        assert question.answer == sum(len(through(pen, SQUARES) - group) for pen in group)
    assert {question.answer for question in questions if len(pictured(question)[2]) == 2} == {10}


def test_squares_are_counted_from_the_exits():
    (large,), (small,) = (asked(GAME, f"squares_of_{pens}_pens", 1) for pens in (37, 19))
    assert "6 enclos ont 3 sorties, 12 enclos ont 4 sorties et 19 enclos ont 6 sorties" in large.text
    assert (large.answer, small.answer) == (90, 42)


def measures(question):
    return [Fraction(n.replace(",", ".")) for n in re.findall(r"([\d,]+) m", question.text)]


def coloured(question):
    """The outlines of the tiles that are drawn in gold."""
    return [shape.points for shape in question.picture.shapes if isinstance(shape, Line) and shape.fill == GOLD]


def test_the_perimeter_of_a_patch_is_that_of_the_drawing():
    for question in asked(GAME, "patch_perimeter"):
        middles = [
            ((x + u) / 2, (y + v) / 2) for tile in coloured(question) for (x, y), (u, v) in pairwise((*tile, tile[0]))
        ]
        outer = sum(sum(math.dist(a, b) < 1 for b in middles) == 1 for a in middles)
        assert question.value == outer * measures(question)[0]


def test_the_area_of_a_patch_is_that_of_the_drawing():
    for question in asked(GAME, "patch_area"):
        side, hexagon = measures(question)
        assert abs(hexagon - 1.5 * math.sqrt(3) * side**2) < 0.05
        assert question.value == sum({6: hexagon, 4: side**2}[len(tile)] for tile in coloured(question))
