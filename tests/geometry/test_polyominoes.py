from collections import Counter
from itertools import chain, pairwise

import pytest

from jeux.geometry.grid import Square
from jeux.geometry.polyominoes import (
    axes,
    cornered,
    cube_faces,
    extent,
    flipped,
    folds_into_cube,
    marked,
    middle,
    orientations,
    outline,
    perimeter,
    polyominoes,
    regions,
    turned,
)

HEXOMINOES = polyominoes(6)
ELL = marked("#./#./##")


def test_the_published_counts():
    assert [len(polyominoes(size)) for size in range(1, 7)] == [1, 1, 2, 5, 12, 35]
    assert sum(len(orientations(shape)) for shape in HEXOMINOES) == 216
    assert sum(map(folds_into_cube, HEXOMINOES)) == 11
    assert Counter(len(axes(shape)) for shape in HEXOMINOES) == {0: 25, 1: 8, 2: 2}


def test_turning_is_clockwise_and_flipping_exchanges_left_and_right():
    assert cornered(turned(ELL)) == marked("###/#..")
    assert cornered(flipped(ELL)) == marked(".#/.#/##")
    assert (extent(ELL), middle(ELL)) == ((2, 3), Square(0, 1))


@pytest.mark.parametrize(
    ("drawing", "angles"),
    [
        ("###/.#.", [0]),
        ("#./##/#.", [90]),
        ("#./##", [45]),
        ("##/#.", [135]),
        ("##/##", [0, 45, 90, 135]),
        ("##./.##", []),
    ],
)
def test_axes(drawing, angles):
    assert axes(marked(drawing)) == angles


def test_an_outline_is_as_long_as_the_perimeter():
    assert outline(ELL) == [(0, 0), (1, 0), (1, 2), (2, 2), (2, 3), (0, 3)]
    for shape in chain.from_iterable(map(orientations, HEXOMINOES)):
        corners = outline(shape)
        assert sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in pairwise([*corners, corners[0]])) == perimeter(shape)


def test_a_hole_counts_in_the_perimeter_but_not_in_the_outline():
    frame = marked("###/#.#/###")
    assert (perimeter(frame), outline(frame)) == (16, [(0, 0), (3, 0), (3, 3), (0, 3)])


def test_squares_that_meet_at_a_corner_are_in_different_regions():
    drawing = "aa./..b/.bb"
    assert list(regions(marked(drawing, "a") | marked(drawing, "b"))) == [marked(drawing, "a"), marked(drawing, "b")]


def test_the_opposite_faces_of_the_cross():
    cross = ".a../bcbc/.a.."
    faces = cube_faces(marked(cross.translate(str.maketrans("abc", "###"))))
    assert [sum(faces[square] for square in marked(cross, pair)) for pair in "abc"] == [7, 7, 7]
