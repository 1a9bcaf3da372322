"""The little of a canvas that a painter needs, as orders that any host can carry out."""

from typing import Any, Literal

from jeux.drawing.theme import HEIGHT, WIDTH

SHARPNESS = 2  # canvas pixels to a scene unit
SIZE = SHARPNESS * WIDTH, SHARPNESS * HEIGHT

Layer = Literal[0, 1]
STILL: Layer = 0
MOVING: Layer = 1  # on top, for pieces in motion

# A browser's own names. `fill` and `stroke` may take SVG path data, `clear` empties the canvas, and `sleep` holds the
# orders that follow for so many milliseconds.
Verb = Literal[
    "save", "restore", "clip", "clear", "sleep", "setTransform", "setLineDash",
    "beginPath", "closePath", "moveTo", "lineTo", "rect", "arc", "arcTo", "fill", "stroke", "fillText",
]  # fmt: skip
Style = Literal["font", "textAlign", "fillStyle", "strokeStyle", "lineWidth", "lineCap", "lineJoin"]

Order = tuple[Layer, Verb | Style, tuple[Any, ...]]
Orders = list[Order]  # one message, carried out whole
