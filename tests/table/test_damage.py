import pytest

from jeux.drawing.extent import extent_of
from jeux.engine.scene import Box, Circle, Group, Path, Rect
from jeux.table.board.damage import Picture, flattened

GROUND, LEFT, RIGHT = Rect(Box(0, 0, 400, 100)), Circle((50, 50), 10), Circle((350, 50), 10)


def after(before, shapes):
    picture = Picture()
    assert picture.become(flattened(before, (1, 0))).patches is None
    patches, placed = picture.become(flattened(shapes, (1, 0)))
    return patches, [shape for shape, _ in placed]


def test_only_what_lies_under_a_change_is_painted_again():
    assert after([GROUND, LEFT, RIGHT], [GROUND, LEFT, RIGHT]) == ([], [])
    (patch,), shapes = after([GROUND, LEFT, RIGHT], [GROUND, RIGHT])
    assert (patch, shapes) == (pytest.approx((39, 39, 61, 61), abs=3), [GROUND])


def test_a_piece_that_moves_leaves_one_patch_and_makes_another():
    patches, _ = after([GROUND, Group((LEFT,))], [GROUND, Group((LEFT,), (300, 0), 2, 90)])
    assert patches == [pytest.approx(box, abs=3) for box in ((39, 39, 61, 61), (178, 78, 222, 122))]


def test_a_change_of_order_repaints_everything():
    assert after([GROUND, LEFT], [LEFT, GROUND]) == (None, [LEFT, GROUND])


@pytest.mark.parametrize(
    ("data", "touched"),
    [
        ("M1 2h10v-5.5H-3z", (-3, -3.5, 11, 2)),
        ("m10 10 5 5-20 0zl0 20", (-5, 10, 15, 30)),
        ("M0 0Q5-10 10 0T20 0", (0, -5, 20, 5)),
        ("M0 0c0-8 8-8 8 0s8 0 8 0", (0, -6, 16, 3.5)),
        ("M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z", (-10, -10, 10, 10)),
        ("M0 0A1 2 0 0 1 20 0", (0, -20, 20, 0)),
    ],
)
def test_a_path_stays_within_its_extent(data, touched):
    left, top, right, bottom = extent_of(Path(data, width=0))
    assert min(touched[0] - left, touched[1] - top, right - touched[2], bottom - touched[3]) >= 0
    assert max(right - left, bottom - top) <= 80
