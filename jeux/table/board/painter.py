"""Shapes, as orders for a canvas."""

import math
from collections.abc import Iterable

from jeux.engine.french import typeset
from jeux.engine.scene import Box, Circle, Line, Painted, Path, Rect, Shape, Text
from jeux.engine.svg import DASHES
from jeux.table.board.canvas import SHARPNESS, Layer, Orders, Style, Verb
from jeux.table.board.damage import Picture, Placing, flattened

_WHOLE: Placing = (SHARPNESS, 0)


class Painter:
    """It assumes nothing of the canvas's styles, and orders each only when it changes."""

    def __init__(self, layer: Layer, orders: Orders) -> None:
        self._layer, self._orders = layer, orders
        self._settings: dict[Style | Verb, object] = {}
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
        self._do("save")
        if patches:
            self._place((1, 0))
            self._do("beginPath")
            for left, top, right, bottom in patches:
                self._do("rect", left, top, right - left, bottom - top)
            self._do("clip")
        self._clear()
        for shape, placing in placed:
            self._paint(shape, placing)
        self._do("restore")
        self._settings, self._placing = {}, None

    def wait(self, seconds: float) -> None:
        self._do("sleep", 1000 * seconds)

    def _clear(self) -> None:
        self._place(_WHOLE)
        self._do("clear")
        self._set("lineCap", "round")
        self._set("lineJoin", "round")

    def _paint(self, shape: Shape, placing: Placing) -> None:
        self._place(placing)
        if isinstance(shape, Text):
            self._set("font", f"{700 if shape.bold else 400} {shape.size:.1f}px Andika, sans-serif")
            self._set("fillStyle", shape.colour)
            self._set("textAlign", shape.align)
            self._do("fillText", typeset(shape.text), shape.at[0], shape.baseline)
        elif isinstance(shape, Path):
            self._ink(shape, shape.data)
        elif isinstance(shape, Rect | Circle | Line):
            self._trace(shape)
            self._ink(shape)

    def _trace(self, shape: Rect | Circle | Line) -> None:
        """A negative radius would stop all drawing in the browser until a reload, so none is let through."""
        self._do("beginPath")
        match shape:
            case Circle(centre, radius):
                self._do("arc", *centre, max(radius, 0), 0, math.tau)
            case Rect(box, radius):
                self._trace_box(box, min(radius, box.width / 2, box.height / 2))
            case Line(points, closed):
                for x, y in points:
                    self._do("lineTo", round(x, 1), round(y, 1))
                if closed:
                    self._do("closePath")

    def _trace_box(self, box: Box, radius: float) -> None:
        x, y, width, height = (round(length, 1) for length in box)
        if radius <= 0:
            self._do("rect", x, y, width, height)
            return
        corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        self._do("moveTo", x + radius, y)
        for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
            self._do("arcTo", *corner, *following, radius)
        self._do("closePath")

    def _ink(self, paint: Painted, *path: str) -> None:
        if paint.fill:
            self._set("fillStyle", paint.fill)
            self._do("fill", *path)
        if paint.stroke:
            self._set("strokeStyle", paint.stroke)
            self._set("lineWidth", paint.width)
            self._set("setLineDash", [dash * paint.width for dash in DASHES] if paint.dashed else [])
            self._do("stroke", *path)

    def _place(self, placing: Placing) -> None:
        if placing != self._placing:
            self._placing = turn, shift = placing
            matrix = (turn.real, turn.imag, -turn.imag, turn.real, shift.real, shift.imag)
            self._do("setTransform", *(round(term, 3) for term in matrix))

    def _set(self, name: Style | Verb, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            self._do(name, value)

    def _do(self, name: Style | Verb, *arguments: object) -> None:
        self._orders.append((self._layer, name, arguments))
