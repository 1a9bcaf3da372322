"""A scene as a photocopier wants it: pale backgrounds, no shadows, and nothing white on white."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing.extent import Extent, extent_of, hull
from jeux.drawing.football import GRASS, MOWN_GRASS
from jeux.drawing.theme import DARK_FELT, FELT, INK, SHADOW, SOFT_INK, WHITE, mixed
from jeux.engine.scene import Group, Painted, Rect, Scene, Shape, Text

BACKDROP = 0.2  # of a scene's area: a rectangle that large is only there to be drawn on
PALE = 0.97  # the lightness that a backdrop is given
LIGHT = 0.7  # above which a line or a letter needs a dark ground
EDGE = 1.5  # the width, in the scene, of the outline that a pale shape is given
_CLOTHS = {FELT: PALE, DARK_FELT: 0.9, GRASS: 0.82, MOWN_GRASS: PALE}  # these fade at any size


class _Ground(NamedTuple):
    extent: Extent
    is_faded: bool  # it was dark on screen, and is pale on paper


class _Placing(NamedTuple):
    """Takes a group's own coordinates to the scene's."""

    origin: complex = 0j
    unit: complex = 1 + 0j

    def inside(self, group: Group) -> "_Placing":
        unit = self.unit * cmath.rect(group.scale, math.radians(group.angle))
        return _Placing(self.origin + self.unit * complex(*group.at), unit)

    def extent(self, shape: Shape) -> Extent:
        corners = [complex(*shape.at)] if isinstance(shape, Text) else extent_of(shape).corners
        return hull(self.origin + self.unit * corner for corner in corners)


def lightness(colour: str) -> float:
    """On white paper, from 0 to 1."""
    red, green, blue, opacity = (channel / 255 for channel in bytes.fromhex(f"{colour[1:]}FF"[:8]))
    return 1 - opacity * (1 - (0.3 * red + 0.59 * green + 0.11 * blue))


def for_paper(scene: Scene, *, is_piece: bool = False) -> Scene:
    """A piece keeps its colours, however much of it they cover."""
    inker = _Inker(math.inf if is_piece else BACKDROP * scene.width * scene.height)
    return replace(scene, shapes=tuple(inker.inked(scene.shapes, _Placing())))


class _Inker:
    def __init__(self, backdrop: float) -> None:
        self._backdrop = backdrop
        self._grounds: list[_Ground] = []

    def inked(self, shapes: Iterable[Shape], placing: _Placing) -> Iterator[Shape]:
        for shape in shapes:
            if isinstance(shape, Group) and shape.paper:
                yield from [shape] * (shape.paper == "as is")
            elif isinstance(shape, Group):
                yield replace(shape, shapes=tuple(self.inked(shape.shapes, placing.inside(shape))))
            elif isinstance(shape, Text):
                yield replace(shape, colour=INK) if self._is_lost(shape.colour, placing.extent(shape)) else shape
            elif shape.fill and shape.fill != SHADOW:
                yield self._filled(shape, placing)
            elif shape.stroke:
                is_lost = self._is_lost(shape.stroke, placing.extent(shape))
                yield replace(shape, fill="", stroke=SOFT_INK if is_lost and shape.width < 7 else shape.stroke)

    def _filled(self, shape: Shape, placing: _Placing) -> Shape:
        assert isinstance(shape, Painted)
        extent, zoom = placing.extent(shape), abs(placing.unit)
        area, light = (extent.right - extent.left) * (extent.bottom - extent.top), lightness(shape.fill)
        is_large = isinstance(shape, Rect) and area >= self._backdrop
        if light < (wanted := PALE if is_large else _CLOTHS.get(shape.fill, 0)):
            self._grounds.append(_Ground(extent, is_faded=light < LIGHT))
            pale = mixed(shape.fill[:7], WHITE, max(1 - (1 - wanted) / (1 - lightness(shape.fill[:7])), 0))
            is_edged = shape.stroke and lightness(shape.stroke) < LIGHT
            edged = shape if is_edged or not is_large else replace(shape, stroke=SOFT_INK, width=EDGE / zoom)
            return replace(edged, fill=pale + shape.fill[7:])
        is_lost = not shape.stroke and self._is_lost(shape.fill, extent) and len(shape.fill) == len(WHITE)
        if len(shape.fill) == len(WHITE):
            self._grounds.append(_Ground(extent, is_faded=False))
        return replace(shape, stroke=SOFT_INK, width=min(EDGE, math.sqrt(area) / 20) / zoom) if is_lost else shape

    def _is_lost(self, colour: str, extent: Extent) -> bool:
        """Whether a light colour showed only because of a dark ground, which has faded."""
        under = (ground for ground in reversed(self._grounds) if _holds(ground.extent.grown(6), extent))
        return lightness(colour) > LIGHT and next((ground.is_faded for ground in under), False)


def _holds(outer: Extent, inner: Extent) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]
