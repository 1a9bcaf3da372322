import math
import re
from itertools import combinations, product
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Group, Line, point_pick
from jeux.familles.casse_tete.tangram.drawing import COLOURS, SLATE
from jeux.familles.casse_tete.tangram.figures import FIGURES, FREE
from jeux.familles.casse_tete.tangram.geometry import ONE, ROOT, in_units, middle, read
from jeux.familles.casse_tete.tangram.making import convex_figures, glued
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES, forms
from tests.playing import asked, finished, plain, played, refusal
from tests.table.driver import Driver

VARIANTS = [
    {"silhouette": "cabane"},
    {"silhouette": "chat-assis", "given": 2},
    {"silhouette": "carre", "show_grid": False},
    {"silhouette": "hasard", "given": 1},
    {"silhouette": "hasard", "pieces": ["moyen", "carre", "petit-1"]},
]
ARROW = jeux.load("tangram")
IN_THE_TIP = "grand-1 2.67,2.67"


# Geometry in floating point, sharing nothing with the game's.


def edges(points):
    return list(zip(points, [*points[1:], points[0]], strict=True))


def surface(points):
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(points))) / 2 if points else 0


def shared(points, convex):
    """The area common to a polygon and an anticlockwise convex one, by clipping."""
    points = [complex(*point) for point in points]
    for a, b in edges([complex(*point) for point in convex]):
        kept = []
        for p, q in edges(points) if points else ():
            hp, hq = ((p - a) / (b - a)).imag, ((q - a) / (b - a)).imag
            kept += [p] * (hp >= 0) + ([p + (q - p) * hp / (hp - hq)] if (hp >= 0) != (hq >= 0) else [])
        points = kept
    return surface([(point.real, point.imag) for point in points])


def floats(polygon):
    return [in_units(corner) for corner in polygon]


def assert_covers(figure, places):
    rim, parts = floats(figure.outline), [floats(place) for place in places]
    assert sum(shared(rim, part) for part in parts) == pytest.approx(surface(rim))
    assert sorted(2 * surface(part) for part in parts) == pytest.approx(sorted(piece.area for piece in figure.pieces))
    assert sum(shared(*pair) for pair in combinations(parts, 2)) == pytest.approx(0, abs=1e-9)
    assert sum(map(surface, parts)) == pytest.approx(surface(rim))


def test_whole_numbers_order_sums_of_roots_exactly():
    """The hardest cases are the two whole numbers on either side of each multiple of √2/2."""
    for b in range(1, 10_001):
        below = math.isqrt(b * b // 2)
        assert below * ONE < b * ROOT < (below + 1) * ONE


def test_coordinates_are_read():
    assert floats(read("1.5-2r,-r 12r,-3")) == [
        pytest.approx((1.5 - 2**0.5, -(0.5**0.5))),
        pytest.approx((72**0.5, -3)),
    ]


# Known values


def test_areas_and_orientations():
    assert [piece.area for piece in ALL_SEVEN] == [4, 4, 2, 2, 2, 1, 1]
    assert [len(forms(piece.form, 2)) for piece in ALL_SEVEN] == [4, 4, 4, 4, 1, 4, 4]
    assert [len(forms(piece.form, 1)) for piece in ALL_SEVEN] == [8, 8, 8, 8, 2, 8, 8]


def test_numbers_of_fillings():
    known = {"carre": 8, "triangle": 12, "rectangle": 36, "fusee": 4, "chevron": 2, "fleche": 18}
    assert {name: len(FIGURES[name].fillings) for name in known} == known


def test_thirteen_convex_figures():
    assert [len(figure.outline) for figure in convex_figures()] == [3] + [4] * 6 + [5] * 2 + [6] * 4
    assert finished(jeux.load("tangram", silhouette="convexe-13"), 0).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("corners", "sets"), [("0,0 1,0 1,1 0,1", 2), ("0,0 2,0 0,2", 4), ("0,0 2,0 2,1 0,1", 3), ("0,0 2,0 2,2 0,2", 5)]
)
def test_sets_of_pieces_that_fill_a_small_shape(corners, sets):
    found = set()
    for names in (names for size in range(1, 7) for names in combinations(PIECES, size)):
        try:
            jeux.load("tangram", silhouette=corners, pieces=names)
        except jeux.JeuxError:
            continue
        found.add(tuple(PIECES[name].kind for name in names))
    assert len(found) == sets


@pytest.mark.slow
@pytest.mark.parametrize("name", FIGURES)
def test_every_filling_is_true_and_can_be_played_in_any_order(name):
    game, figure = jeux.load("tangram", silhouette=name), FIGURES[name]
    for filling in figure.fillings:
        assert_covers(figure, filling)
    match = jeux.Match(game)
    for piece, place in reversed(game.way_on(match.state).items()):
        match.play(game.taking(match.state, piece).over(place).picks)
    assert match.outcome.winners == (0,)


def test_the_second_level_needs_slanted_pieces():
    assert len(FREE) == 16
    for figure in FREE.values():
        for filling in figure.fillings:
            upright = [all((x - place[0][0]) % ONE == 0 for x, _ in place) for place in filling]
            assert set(upright) == {True, False}


def test_the_search_misses_no_ending_that_play_can_reach():
    game = jeux.load("tangram", silhouette="fusee")

    def endings(s):
        if game.is_over(s):
            return {frozenset(s.places)}
        moves = [move for move in game.moves(s) if move[0] == game.waiting(s)[0].name]
        return set().union(*(endings(game.play(s, move)) for move in moves))

    assert endings(game.start()) == set(FIGURES["fusee"].fillings)


def test_figures_of_chance_are_in_one_piece_and_never_change():
    figures = [glued(seed, ALL_SEVEN) for seed in range(12)]
    assert len({figure.outline for figure in figures}) == 12
    for figure in figures:
        assert len(set(figure.outline)) == len(figure.outline)
        assert_covers(figure, next(figure.search()))
    assert figures[0].outline == read("1,0 3,2 3,3 2,4 2,5 1,5 1,3 0,3 1,2 0,1")


# Rules and options


def test_refusals_explain():
    s = played(ARROW, IN_THE_TIP).state
    assert refusal(ARROW, s, "carre 0.5,0.5") == "Le carré jaune dépasse de la figure."
    assert refusal(ARROW, s, "carre 2.5,2.5") == "Le carré jaune chevauche une autre pièce."
    assert refusal(ARROW, s, "carre 3.5,2.5") == "Le carré jaune dépasse de la figure et chevauche une autre pièce."
    assert "reste exactement le même" in refusal(ARROW, s, "carre tourner")
    assert "Prends d'abord une pièce" in refusal(ARROW, s, "1,1")
    assert not ARROW.allows(s, ("carre", "ranger"))


def test_given_pieces_are_the_largest_and_stay_put():
    game = jeux.load("tangram", given=3)
    assert [piece.name for piece in game.start().laid] == ["grand-1", "grand-2", "moyen"]
    assert "il ne bouge pas" in refusal(game, game.start(), "moyen ranger")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"silhouette": "cigne"}, "« cygne »"),
        ({"silhouette": "0,0 8,0 8,1 0,1"}, "ne peuvent pas la recouvrir"),
        ({"silhouette": "0,0 3,0 3,3 0,3"}, "18 petits triangles"),
        ({"silhouette": "0,0 8,0 8,2"}, "suivre le quadrillage"),
        ({"silhouette": "0,0 4,0 4,0 4,4"}, "suivre le quadrillage"),
        ({"silhouette": "0,0 6,0 2,4 4,4"}, "sans se croiser"),
        ({"silhouette": "0,0 99,0 99,99"}, "de 0 à 8"),
        ({"pieces": ["carre"]}, "celle des pièces est de 2"),
        ({"pieces": ["rond"]}, "« rond » n'existe pas"),
        ({"pieces": []}, "au moins une"),
        ({"silhouette": "barque", "given": 3}, "2 au plus"),
    ],
)
def test_the_teacher_is_told_what_is_wrong(options, why):
    with pytest.raises(jeux.JeuxError) as error:
        jeux.load("tangram", **options)
    assert why in plain(str(error.value))


def test_her_polygon_may_run_either_way_and_be_closed():
    game = jeux.load("tangram", silhouette="0,0 4,4 4,0 2,0 0,0")
    assert game.figure(game.start()).outline == FIGURES["triangle"].outline


# At the table


def gesture(table, *picks):
    table.send("pick", picks=list(picks), epoch=table.board["epoch"])
    return [" ".join(step.move) for step in table.screen.match.steps]


def test_a_piece_let_go_nearby_slips_into_place():
    assert gesture(Driver("tangram"), "grand-1", "2.9,2.95") == [IN_THE_TIP]


def test_a_piece_that_does_not_fit_waits_to_be_turned_on_the_spot():
    table = Driver("tangram")
    assert gesture(table, "grand-1", "2.8,1.2") == []
    assert table.message == "Le grand triangle rouge dépasse de la figure."
    assert gesture(table, "grand-1", "tourner") == ["grand-1 tourner 2.67,1.33"]


def test_only_the_faulty_part_is_hatched():
    scene = ARROW.scene(ARROW.start(), View(picks=("carre", "0.5,3")))
    (piece,) = (shape for shape in scene.shapes if isinstance(shape, Group) and shape.key == "carre")
    heights = [y for line in piece.shapes if not line.closed for _, y in line.points]
    assert len(heights) > 4
    assert max(heights) <= 0.1


def test_a_piece_dragged_off_the_figure_goes_back_to_the_box():
    table = Driver("tangram")
    gesture(table, *IN_THE_TIP.split())
    assert gesture(table, "grand-1", "2.7,2.6") == [IN_THE_TIP]
    assert gesture(table, "grand-1", "0.2,4")[-1] == "grand-1 ranger"


@pytest.mark.parametrize("name", FREE)
def test_an_unsteady_finger_still_finishes_a_slanted_figure(name):
    game, rng = jeux.load("tangram", silhouette=name), Random(name)
    match = jeux.Match(game)
    for piece, place in rng.sample(list(game.way_on(match.state).items()), 7):
        *turning, _ = game.taking(match.state, piece).over(place).picks
        aimed = point_pick(*(length + rng.uniform(-0.17, 0.17) for length in middle(place)))
        match.play(game.tidy(match.state, (*turning, aimed)))
    assert match.outcome


def test_the_gallery_opens_another_figure():
    table = Driver("tangram")
    table.tap("figures")
    assert len(table.targets - {"figures"}) == 32
    table.tap("figure-cygne")
    assert table.status == "Recouvre le cygne avec les pièces."


def test_hints_show_a_place_or_name_the_move_that_spoiled_it():
    *_, last = ARROW.hints(ARROW.start(), Random(0), Budget())
    assert last.move == ("grand-1", "tourner", "2.67,1.33")
    assert last.text == "Pose le grand triangle rouge en bas à droite."
    scene = ARROW.scene(ARROW.start(), View())
    place = ARROW.play(ARROW.start(), last.move).places[0]
    assert scene.target(last.spots[1]).area == tuple(scene.target("figure").plane.place(*at) for at in floats(place))

    match = played(ARROW, IN_THE_TIP, "moyen 2,1.33", "petit-1 0.33,1.33")
    verdict, culprit, _ = ARROW.hints(match.state, Random(0), match.budget())
    assert "plus de place pour le grand triangle bleu" in verdict.text
    assert culprit.back == 1


# Questions, answered from their pictures


def painted(question):
    """The outline of each piece, by its colour."""
    faces = [group.shapes[0] for group in question.picture.shapes if isinstance(group, Group)]
    names = {fill: name for name, fill in COLOURS.items()}
    return {names[face.fill]: face.points for face in faces if face.fill in names}, [face.points for face in faces]


def dark(question):
    return next(shape.points for shape in question.picture.shapes if isinstance(shape, Line) and shape.fill == SLATE)


def test_triangles_and_equal_areas():
    for question in asked(ARROW, "triangles"):
        assert set(question.answer) == {name for name, points in painted(question)[0].items() if len(points) == 3}
    for question in asked(ARROW, "same_area"):
        pieces = painted(question)[0]
        for a, b in combinations(pieces, 2):
            rims = [sum(math.dist(*edge) for edge in edges(pieces[name])) for name in (a, b)]
            alike = math.isclose(*rims, rel_tol=1e-6) and len(pieces[a]) == len(pieces[b])
            assert question.accepts([a, b]) == (surface(pieces[a]) == pytest.approx(surface(pieces[b])) and not alike)


@pytest.mark.parametrize(
    ("kind", "in_the_whole"),
    [("sixteenths", 16), ("square_centimetres", 8), ("decimal_area", 16), ("share_of_area", 1)],
)
def test_the_coloured_share(kind, in_the_whole):
    for question in asked(ARROW, kind):
        coloured, everything = painted(question)
        share = sum(map(surface, coloured.values())) / sum(map(surface, everything))
        given = re.search(r"([\d,]+) cm²", question.text)
        unit = float(given[1].replace(",", ".")) if given else 1
        assert float(question.value) == pytest.approx(in_the_whole * unit * share)


def test_a_piece_worth_a_fraction():
    for question in asked(ARROW, "piece_worth"):
        share, targets = int(re.search(r"1/(\d+)", question.text)[1]), question.picture.targets
        whole = sum(surface(target.area) for target in targets)
        for target in targets:
            assert question.accepts(target.name) == (share * surface(target.area) == pytest.approx(whole))


def test_the_part_still_empty():
    for question in asked(ARROW, "still_empty", 10):
        sample = next(shape.points for shape in question.picture.shapes if getattr(shape, "fill", "") == "#FFFFFF")
        empty = surface(dark(question)) - sum(map(surface, painted(question)[1]))
        assert question.answer == pytest.approx(empty / surface(sample))


def test_corners_and_axes():
    for question in asked(ARROW, "corners"):
        points = [complex(*point) for point in dark(question)]
        steps = [b - a for a, b in edges(points)]
        assert question.answer == sum(abs((b / a).imag) > 1e-6 for a, b in edges(steps))
    for question in asked(ARROW, "symmetry_axes", 60):
        points = [complex(*a) * t + complex(*b) * (1 - t) for a, b in edges(dark(question)) for t in (0.1, 0.9)]
        points = [point - sum(points) / len(points) for point in points]
        mirrored = ([1j**n * point.conjugate() for point in points] for n in range(4))
        same = (sum(abs(a - b) < 1e-4 for a, b in product(image, points)) == len(points) for image in mirrored)
        assert question.answer == sum(same)


def degrees_marked(question):
    rim, corner = dark(question), question.picture.shapes[-1].points[0]
    n = rim.index(corner)
    a, b = (complex(*rim[(n + step) % len(rim)]) - complex(*corner) for step in (-1, 1))
    return round(math.degrees(math.acos((a / b).real / abs(a / b))), 3)


def test_the_marked_angle():
    assert all(question.answer == degrees_marked(question) for question in asked(ARROW, "marked_angle"))
    sorts = {(degrees_marked(question), question.answer) for question in asked(ARROW, "sort_of_angle")}
    assert sorts == {(45, "aigu"), (90, "droit"), (135, "obtus")}


def test_the_pieces_said_to_have_the_same_area_are_those_marked():
    for question in asked(jeux.load("tangram"), "same_area"):
        named = {piece.colour for piece in PIECES.values() if piece.called in question.explanation.lower()}
        assert named == set(question.answer)
