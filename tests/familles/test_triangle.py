import math
import re
from cmath import phase
from collections import defaultdict
from functools import cache
from itertools import combinations, permutations, product
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, View
from jeux.engine.scene import Text
from jeux.familles.crayon.triangle.segments import pattern, triangles
from jeux.search.exact import solver
from jeux.table.picking import extended
from tests.playing import asked, refusal, share_of_points

GAME = jeux.load("triangle")
VARIANTS = [{"points": 5, "warn": True}, {"points": 4, "closing_wins": True}, {"points": 7}]
BEFORE_AD = "AE BF DE CD BC AB"  # black owns AE and DE, and is to play


def played(segments, **options):
    match = jeux.Match(jeux.load("triangle", **options), 0)
    for segment in segments.split():
        match.play(tuple(segment))
    return match


def pairs(points):
    return frozenset(a + b for a, b in combinations(points, 2))


def has_triangle(segments):
    return any(len(set("".join(three))) == 3 for three in combinations(segments, 3))


def colourings(points):
    every = pairs(points)
    return [(red := frozenset(some), every - red) for n in range(len(every) + 1) for some in combinations(every, n)]


def renamed(colours, old, new):
    names = str.maketrans(old, "".join(new))
    return tuple(frozenset("".join(sorted(segment.translate(names))) for segment in colour) for colour in colours)


def test_black_starts_with_15_moves_and_red_wins():
    assert (GAME.side(0).name, len(GAME.moves(GAME.start())), jeux.solve(GAME).winners) == ("Noir", 15, (1,))


@pytest.mark.slow
def test_a_full_colouring_of_six_points_has_at_least_two_triangles():
    assert min(len(triangles(red)) + len(triangles(black)) for red, black in colourings("ABCDEF") if "AB" in red) == 2


def test_five_points_are_a_draw():
    assert jeux.solve(jeux.load("triangle", points=5)).winners == ()
    assert sum(not triangles(red) and not triangles(black) for red, black in colourings("ABCDE")) == 12
    assert played("AB AC BC BD CD CE DE AD AE BE", points=5).outcome.winners == ()


def test_closing_a_triangle_loses_at_once_or_wins_by_option():
    outcome = played(f"{BEFORE_AD} DA").outcome
    assert (outcome.winners, outcome.reason) == ((1,), "Noir a fermé le triangle ADE.")
    assert played(f"{BEFORE_AD} AD", closing_wins=True).outcome.winners == (0,)


def test_neither_crossings_nor_two_colours_make_a_triangle():
    assert played("AC AB BF BC AD").outcome is None


def test_the_warning_asks_only_before_a_fatal_segment():
    match = played(BEFORE_AD, warn=True)
    game, s = match.game, match.state
    assert [move for move in game.moves(s) if "fin" in move] == [("A", "D", "fin")]
    assert extended(game, s, ("D",), "A") == ("A", "D")
    assert extended(game, s, ("A", "D"), "renoncer") == ()
    assert "confirme" in refusal(game, s, "A D")
    match.play("D A fin")
    assert match.outcome.winners == (1,)
    assert played(f"{BEFORE_AD} AD", warn=True, closing_wins=True).outcome.winners == (0,)


def test_refusals():
    s = played("AB AC AD", points=4).state
    game = jeux.load("triangle", points=4)
    assert extended(game, s, ("C",), "A").text == "Le segment [AC] est déjà tracé en rouge."
    assert "deux points différents" in extended(game, s, ("B",), "B").text
    assert "partent de A" in refusal(game, s, "A")
    assert "de A à D" in refusal(game, s, "B E")


def test_a_pattern_is_one_drawing_under_all_its_names():
    classes, segments = defaultdict(set), sorted(pairs("ABCD"))
    for owners in product(range(3), repeat=6):
        drawn = tuple(frozenset(s for s, owner in zip(segments, owners, strict=True) if owner == n) for n in (0, 1))
        classes[pattern(*drawn)].add(drawn)
    for twins in classes.values():
        assert twins == {renamed(next(iter(twins)), "ABCD", names) for names in permutations("ABCD")}
    assert len({pattern(*colours) for colours in colourings("ABCDE")}) == 34  # the graphs on five vertices


def test_a_pattern_tells_apart_drawings_whose_points_all_look_alike():
    hexagon, two_triangles = frozenset({"AB", "BC", "CD", "DE", "EF", "AF"}), pairs("ABC") | pairs("DEF")
    assert pattern(hexagon) == pattern(*renamed([hexagon], "ABCDEF", "GAFCEB")) != pattern(two_triangles)


def test_an_ending_on_seven_points_agrees_with_plain_search():
    match = played("AB AC CD BD EF EG AG BF BC DE DF CG CE", points=7)

    @cache
    def wins(mine, theirs):
        free = pairs("ABCDEFG") - mine - theirs
        return any(not has_triangle(mine | {new}) and not wins(theirs, mine | {new}) for new in free)

    black, red = match.state.drawn
    assert solver(match.game).knows(match.state)
    assert solver(match.game).signs(match.state) == {
        tuple(new): -1 if has_triangle(red | {new}) or wins(black, red | {new}) else 1
        for new in pairs("ABCDEFG") - black - red
    }


@pytest.mark.parametrize("points", [4, 5, 6, 7])
def test_a_mark_lies_on_its_own_segment_alone_and_clear_of_the_others(points):
    game = jeux.load("triangle", points=points)
    scene = game.scene(game.start(), View(0, studying=True))
    anchors, at = dict(scene.anchors), {target.name: target.box.centre for target in scene.targets}
    assert list(anchors) == game.moves(game.start())
    assert min(math.dist(a, b) for a, b in combinations(anchors.values(), 2)) >= 32
    for (move, spot), (a, b) in product(anchors.items(), anchors):
        detour = math.dist(at[a], spot) + math.dist(spot, at[b]) - math.dist(at[a], at[b])
        assert detour < 1e-6 if move == (a, b) else detour > 1


def test_the_hint_names_the_segments_to_avoid():
    assert GAME.hints(played(BEFORE_AD).state, Random(0), Budget())[1].text == "Tu fermerais un triangle avec [AD]."


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 40) > 0.7
    assert share_of_points(GAME, 3, 2, 40) > 0.7


# The questions, answered from the words that describe their pictures.


def drawn_in(question):
    """Black's segments, red's, and the free ones."""
    words = question.picture.description
    black, red = (set(re.findall(r"\[(..)\]", part)) for part in words.split("rouges"))
    return black, red, pairs("ABCDEFG"[: int(words[0])]) - black - red


def test_questions_on_names_and_counts():
    for q in asked(GAME, "draw_segment"):
        assert q.accepts(list(re.search(r"\[(..)\]", q.text)[1][::-1]))
    for q in asked(GAME, "red_from_point"):
        assert q.answer == "".join(drawn_in(q)[1]).count(re.search(r"point ([A-G])", q.text)[1])
    for q in asked(GAME, "free_segments") + asked(GAME, "all_segments"):
        assert q.answer == len(drawn_in(q)[2])
    for q in asked(GAME, "triangles_on_a_side"):
        side, _, free = drawn_in(q)
        assert q.answer == sum(has_triangle({*side, *two}) for two in combinations(free, 2))


def test_questions_on_danger():
    for q in asked(GAME, "fatal_segments"):
        black, _, free = drawn_in(q)
        assert set(q.offered) == free
        assert set(q.answer) == {new for new in free if has_triangle(black | {new})}
    for q in asked(GAME, "safe_segments"):
        _, red, free = drawn_in(q)
        assert q.answer == sum(not has_triangle(red | {new}) for new in free)


def test_every_colouring_without_a_triangle_is_accepted_and_no_other():
    (question,) = asked(GAME, "colouring_without_triangle", 1)
    for red, black in colourings("ABCDE"):
        assert question.accepts(red) == (not has_triangle(red) and not has_triangle(black))


def test_the_colouring_that_is_shown_is_the_rim_of_the_explanation():
    (question,) = asked(jeux.load("triangle"), "colouring_without_triangle", 1)
    assert question.answer == ("AB", "AE", "BC", "CD", "DE")


def test_the_angles_are_those_of_the_drawing():
    for q in asked(GAME, "third_angle"):
        at = {shape.text: complex(*shape.at) for shape in q.picture.shapes if isinstance(shape, Text)}
        vertices, given = re.findall(r"sommet (\w)", q.text), map(int, re.findall(r"\d+", q.text))
        for vertex, angle in zip(vertices, (*given, q.answer), strict=True):
            one, two = (at[end] - at[vertex] for end in vertices if end != vertex)
            assert angle == pytest.approx(abs(math.degrees(phase(one / two))))


def test_brackets_wait_for_the_sixieme():
    for q in GAME.questions(Random(0)):
        assert q.level == "6e" or "[" not in q.text + q.nudge + q.explanation
