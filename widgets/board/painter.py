"""Shapes, painted on an ipycanvas."""

import math
from collections import OrderedDict
from collections.abc import Iterable

from ipycanvas import Canvas, Path2D

from jeux.drawing.svg import DASHES
from jeux.engine.french import typeset
from jeux.engine.scene import Box, Circle, Line, Painted, Path, Rect, Shape, Text
from widgets.board.damage import Picture, Placing, flattened
from widgets.board.frame import set_style

SHARPNESS = 2  # canvas pixels to a scene unit
KEPT_PATHS = 512

_WHOLE: Placing = (SHARPNESS, 0)
_paths: OrderedDict[str, Path2D] = OrderedDict()


def _path(data: str) -> Path2D:
    """Each Path2D is a widget, so make it once and close it when it has long been unused."""
    if data not in _paths:
        _paths[data] = Path2D(data)
        if len(_paths) > KEPT_PATHS:
            _paths.popitem(last=False)[1].close()
    _paths.move_to_end(data)
    return _paths[data]


def forget_paths() -> None:
    while _paths:
        _paths.popitem()[1].close()


class Painter:
    """Lives for one frame. It assumes nothing of the canvas's styles, and sends each only when it changes."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._styles: dict[str, object] = {}
        self._placing: Placing | None = None

    def repaint(self, shapes: Iterable[Shape]) -> None:
        self._clear()
        for shape, placing in flattened(shapes, _WHOLE):
            self._paint(shape, placing)

    def touch_up(self, picture: Picture, shapes: Iterable[Shape]) -> None:
        """Paint only where these shapes differ from the `picture` that the canvas shows."""
        patches, placed = picture.become(flattened(shapes, _WHOLE))
        if patches == []:
            return
        canvas = self._canvas
        canvas.save()
        if patches:
            self._place((1, 0))
            canvas.begin_path()
            for left, top, right, bottom in patches:
                canvas.rect(left, top, right - left, bottom - top)
            canvas.clip()
        self._clear()
        for shape, placing in placed:
            self._paint(shape, placing)
        canvas.restore()
        self._styles, self._placing = {}, None

    def _clear(self) -> None:
        self._place(_WHOLE)
        self._canvas.clear()
        self._style(line_cap="round", line_join="round")

    def _paint(self, shape: Shape, placing: Placing) -> None:
        self._place(placing)
        if isinstance(shape, Text):
            font = f"{700 if shape.bold else 400} {shape.size:.1f}px Andika, sans-serif"
            self._style(font=font, fill_style=shape.colour, text_align=shape.align)
            self._canvas.fill_text(typeset(shape.text), shape.at[0], shape.baseline)
        elif isinstance(shape, Path):
            self._ink(shape, _path(shape.data))
        elif isinstance(shape, Rect | Circle | Line):
            self._trace(shape)
            self._ink(shape)

    def _trace(self, shape: Rect | Circle | Line) -> None:
        """A negative radius would stop all drawing in the browser until a reload, so none is let through."""
        canvas = self._canvas
        canvas.begin_path()
        match shape:
            case Circle(centre, radius):
                canvas.arc(*centre, max(radius, 0), 0, math.tau)
            case Rect(box, radius):
                self._trace_box(box, min(radius, box.width / 2, box.height / 2))
            case Line(points, closed):
                for x, y in points:
                    canvas.line_to(round(x, 1), round(y, 1))
                if closed:
                    canvas.close_path()

    def _trace_box(self, box: Box, radius: float) -> None:
        x, y, width, height = (round(length, 1) for length in box)
        if radius <= 0:
            self._canvas.rect(x, y, width, height)
            return
        corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        self._canvas.move_to(x + radius, y)
        for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
            self._canvas.arc_to(*corner, *following, radius)
        self._canvas.close_path()

    def _ink(self, paint: Painted, *path: Path2D) -> None:
        if paint.fill:
            self._style(fill_style=paint.fill)
            self._canvas.fill(*path)
        if paint.stroke:
            self._style(stroke_style=paint.stroke, line_width=paint.width)
            dashes = [dash * paint.width for dash in DASHES] if paint.dashed else []
            if self._is_new("dashes", dashes):
                self._canvas.set_line_dash(dashes)
            self._canvas.stroke(*path)

    def _place(self, placing: Placing) -> None:
        if placing != self._placing:
            self._placing = turn, shift = placing
            matrix = (turn.real, turn.imag, -turn.imag, turn.real, shift.real, shift.imag)
            self._canvas.set_transform(*(round(term, 3) for term in matrix))

    def _style(self, **styles: object) -> None:
        for name, value in styles.items():
            if self._is_new(name, value):
                set_style(self._canvas, name, value)

    def _is_new(self, name: str, value: object) -> bool:
        changed = self._styles.get(name) != value
        self._styles[name] = value
        return changed
