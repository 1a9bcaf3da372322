import json

import pytest
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS
from widgets.board import motion

from jeux.drawing.svg import svg
from jeux.engine.scene import FILM_STEP, Circle, Group, Scene, Text
from jeux.table.board.painter import Painter
from widgets.jupyter.frame import frame, reopen, set_style


@pytest.fixture
def canvas():
    return Canvas()


@pytest.fixture
def sent(canvas, monkeypatch):
    messages = []
    monkeypatch.setattr(
        canvas._canvas_manager, "send", lambda _, buffers: messages.append(json.loads(bytes(buffers[0])))
    )
    return messages


def test_each_frame_is_one_message_that_names_its_canvas(canvas, sent):
    for _ in range(2):
        with frame(canvas):
            canvas.clear()
            canvas.fill_rect(0, 0, 1)
    assert [[command[0] for command in message] for message in sent] == 2 * [
        [COMMANDS["switchCanvas"], COMMANDS["clear"], COMMANDS["fillRect"]]
    ]


def test_a_failed_frame_sends_nothing_and_spoils_nothing(canvas, sent):
    def fail():
        with frame(canvas):
            canvas.fill_rect(0, 0, 1)
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    with frame(canvas):
        canvas.clear()
    assert [len(message) for message in sent] == [2]


def test_the_manager_can_be_given_a_new_comm(canvas):
    before = canvas._canvas_manager.comm
    reopen()
    assert canvas._canvas_manager.comm not in (None, before)


def test_a_style_is_sent_as_ipycanvas_sends_it(canvas, sent):
    for paint in (setattr, set_style):
        with frame(canvas):
            paint(canvas, "fill_style", "#123456")
    assert sent[0] == sent[1]


def test_a_negative_radius_never_reaches_the_browser(canvas, sent):
    with frame(canvas):
        Painter(canvas).repaint([Circle((5, 5), -1, fill="#000000")])
    assert [command[1][2] for command in sent[0] if command[0] == COMMANDS["arc"]] == [0]


def test_only_moved_pieces_glide_and_briefly():
    still, moved, entering = Group((), (0, 0), key="a"), Group((), (90, 0), key="b"), Group((), key="c", source=(9, 9))
    before, after = Scene(9, 9, (still, Group((), key="b"))), Scene(9, 9, (still, moved, entering))
    assert motion.departures(before, after) == {moved: (0, 0), entering: (9, 9)}
    path = [pieces[0].at[0] for pieces in motion.glide({moved: (0, 0)})]
    assert 0 < path[0] < path[1] < path[-1] < 90
    assert len(path) * FILM_STEP < 0.25


def test_text_stays_text_in_svg():
    assert "<b>" not in svg(Scene(9, 9, (Text("<b>", (0, 0)),), description='"><b>'))
