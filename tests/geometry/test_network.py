from itertools import product

from jeux.geometry.network import DIAGONAL, STRAIGHT, lattice
from jeux.geometry.symmetry import Symmetries


def test_a_chessboard_has_its_kings_moves_and_straight_jumps():
    board = lattice(product(range(8), repeat=2), STRAIGHT + DIAGONAL)
    assert 2 * len(board.edges) == 420
    assert sorted(board.jumps["a1"]) == [("a2", "a3"), ("b1", "c1"), ("b2", "c3")]
    assert len(board.route("a1", "h5")) == 8


def test_a_gap_breaks_a_line():
    assert lattice([(0, 0), (1, 0), (3, 0), (4, 0), (6, 0)]).lines == [("a1", "b1"), ("d1", "e1")]


def test_a_square_has_eight_symmetries_and_an_oblong_four():
    square, oblong = (lattice(product(range(3), range(rows))) for rows in (3, 4))
    assert (len(square.symmetries.maps), len(oblong.symmetries.maps)) == (8, 4)
    assert len(Symmetries(square.points, [("a1", "b1", "c1")]).maps) == 2
    assert len({square.symmetries.least(frozenset([point])) for point in square.points}) == 3


def test_routes_go_round_taken_points_and_leave_out_those_that_are_cut_off():
    board = lattice(product(range(3), repeat=2))
    assert board.routes("a1", {"b1", "b2"})["c1"] == ("a1", "a2", "a3", "b3", "c3", "c2", "c1")
    assert set(board.routes("a1", {"b1", "b2", "b3"})) == {"a1", "a2", "a3"}
