import math

from jeux.geometry.polygon import bearing
from jeux.geometry.vectors import along, band, clearance


def test_a_share_of_a_segment_may_lie_beyond_its_ends():
    assert [along((1, 1), (5, 3), share) for share in (-1, 0.5, 2)] == [(-3, -1), (3, 2), (9, 5)]


def test_bearings_turn_from_the_x_axis_towards_the_y_axis():
    assert [bearing((1, 1), end) for end in ((4, 1), (3, 3), (1, 0))] == [0, 45, -90]


def test_a_band_surrounds_its_segment():
    assert band((0, 0), (10, 0), 2) == ((0, 2), (10, 2), (10, -2), (0, -2))


def test_clearance_is_measured_to_the_segment_and_not_to_its_line():
    assert [clearance((0, 0), (10, 0), [point]) for point in ((4, 3), (13, 4))] == [3, 5]
    assert clearance((0, 0), (10, 0), [(4, 2), (7, -3)]) == 2
    assert clearance((0, 0), (10, 0), []) == math.inf
