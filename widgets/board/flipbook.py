"""A scene's replay, timed and packed for `replay.js`."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from jeux.drawing.svg import elements
from jeux.engine.scene import Frame, Group, Shape

CALM = 7.0  # seconds played as the game timed them
RUSH = 5.0  # seconds into which all the rest is squeezed, however long
BRIEFEST = 0.06  # a frame any shorter is merged with the next


def paced(frames: Sequence[Frame]) -> Iterator[Frame]:
    """The same story, with bounds on its length and on its number of frames."""
    ends = list(accumulate(frame.seconds for frame in frames))
    haste = max((ends[-1] - CALM) / RUSH, 1)
    shown, cels = 0.0, dict[str, Group]()
    for frame, end in zip(frames, ends, strict=True):
        cels |= {cel.key: cel for cel in frame.cels}
        hurried = min(end, CALM + (end - CALM) / haste)
        if hurried - shown >= BRIEFEST or end == ends[-1]:
            yield Frame(hurried - shown, tuple(cels.values()))
            shown, cels = hurried, {}


def packed(frames: Sequence[Frame]) -> dict[str, Any]:
    """Each distinct drawing is sent once. A cel is then four numbers: its layer, its drawing and its place."""
    layers: dict[str, int] = {}
    drawings: dict[Shape, int] = {}

    def numbers(cel: Group) -> list[int]:
        drawing = drawings.setdefault(Group(cel.shapes, scale=cel.scale, angle=cel.angle), len(drawings))
        return [layers.setdefault(cel.key, len(layers)), drawing, *map(round, cel.at)]

    pages = [[round(1000 * frame.seconds), [numbers(cel) for cel in frame.cels]] for frame in frames]
    return {"frames": pages, "drawings": [elements([drawing]) for drawing in drawings]}
