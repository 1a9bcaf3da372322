"""What has to be painted again: a tap changes a few shapes, and a large board has a thousand."""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jeux.drawing.extent import Extent, extent_of, hull
from jeux.engine.scene import Group, Shape

MOST_PATCHES = 24

# A placing maps the point z of a shape to `turn * z + shift` on the canvas, both as complex numbers.
Placing = tuple[complex, complex]
Placed = tuple[Shape, Placing]  # never a group


def flattened(shapes: Iterable[Shape], placing: Placing) -> Iterator[Placed]:
    turn, shift = placing
    for shape in shapes:
        if isinstance(shape, Group):
            inner = (turn * cmath.rect(shape.scale, math.radians(shape.angle)), turn * complex(*shape.at) + shift)
            yield from flattened(shape.shapes, inner)
        else:
            yield shape, placing


class Damage(NamedTuple):
    patches: list[Extent] | None  # in whole pixels; None for the whole canvas
    shapes: list[Placed]  # all that show in them, from the bottom up


class Picture:
    """What a canvas shows."""

    def __init__(self) -> None:
        self._layers: list[_Layer] | None = None

    def become(self, shapes: Iterable[Placed]) -> Damage:
        old, known = self._layers, {layer.placed: layer for layer in self._layers or ()}
        self._layers = new = [known.get(placed) or _Layer(placed) for placed in shapes]
        kept = set(old or ()) & set(new)
        if old is None or [each for each in old if each in kept] != [each for each in new if each in kept]:
            return Damage(None, [layer.placed for layer in new])
        patches = list({layer.extent: None for layer in (*old, *new) if layer not in kept})
        if len(patches) > MOST_PATCHES:
            patches = [hull(corner for patch in patches for corner in patch.corners)]
        return Damage(patches, [layer.placed for layer in new if any(map(layer.extent.meets, patches))])


class _Layer:
    """One for as long as its shape stays in the picture, so that the shape is hashed once and measured once."""

    def __init__(self, placed: Placed) -> None:
        shape, (turn, shift) = self.placed = placed
        left, top, right, bottom = hull(turn * corner + shift for corner in extent_of(shape).corners)
        self.extent = Extent(int(left) - 2, int(top) - 2, int(right) + 3, int(bottom) + 3)  # smoothed edges bleed
