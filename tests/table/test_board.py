from jeux.engine.scene import FILM_STEP, Circle, Group, Scene, Text
from jeux.engine.svg import svg
from jeux.table.board import motion
from jeux.table.board.canvas import STILL
from jeux.table.board.painter import Painter


def test_a_negative_radius_never_reaches_the_browser():
    orders = []
    Painter(STILL, orders).repaint([Circle((5, 5), -1, fill="#000000")])
    assert [arguments[2] for _, verb, arguments in orders if verb == "arc"] == [0]


def test_only_moved_pieces_glide_and_briefly():
    still, moved, entering = Group((), (0, 0), key="a"), Group((), (90, 0), key="b"), Group((), key="c", source=(9, 9))
    before, after = Scene(9, 9, (still, Group((), key="b"))), Scene(9, 9, (still, moved, entering))
    assert motion.departures(before, after) == {moved: (0, 0), entering: (9, 9)}
    path = [pieces[0].at[0] for pieces in motion.glide({moved: (0, 0)})]
    assert 0 < path[0] < path[1] < path[-1] < 90
    assert len(path) * FILM_STEP < 0.25


def test_text_stays_text_in_svg():
    assert "<b>" not in svg(Scene(9, 9, (Text("<b>", (0, 0)),), description='"><b>'))
