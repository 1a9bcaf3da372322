import json

import pytest
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS

from jeux.engine.scene import Box, Circle, Line, Path, Rect, Text
from jeux.table.board.canvas import MOVING, STILL
from jeux.table.board.damage import Picture
from jeux.table.board.painter import Painter
from widgets.jupyter.canvases import Canvases
from widgets.jupyter.frame import frame, set_style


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


def test_a_style_is_sent_as_ipycanvas_sends_it(canvas, sent):
    for paint in (setattr, set_style):
        with frame(canvas):
            paint(canvas, "fill_style", "#123456")
    assert sent[0] == sent[1]


def test_every_kind_of_shape_reaches_ipycanvas_in_one_message(sent):
    shapes = [
        Rect(Box(0, 0, 9, 9), 2, fill="#000000"),
        Circle((5, 5), 3, stroke="#000000", dashed=True),
        Line(((0, 0), (9, 9)), stroke="#000000"),
        Path("M0 0h9v9z", fill="#000000", stroke="#000000"),
        Text("7", (5, 5)),
    ]
    picture, orders = Picture(), []
    for layer, shown in ((STILL, shapes[:1]), (STILL, shapes), (MOVING, shapes[:1])):
        Painter(layer, orders).touch_up(picture if layer == STILL else Picture(), shown)
    Canvases().carry_out(orders)
    (message,) = sent
    names = {name for name, number in COMMANDS.items() if number in [command[0] for command in message]}
    assert names >= {"clip", "arcTo", "arc", "setLineDash", "lineTo", "fillPath", "strokePath", "fillText"}
    assert [command[0] for command in message].count(COMMANDS["switchCanvas"]) == 2
