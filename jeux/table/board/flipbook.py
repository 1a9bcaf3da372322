"""A scene's replay, timed and packed for `replay.js`."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TypedDict

from jeux.engine.scene import Frame, Group, Shape
from jeux.engine.svg import elements

CALM = 7.0  # seconds played as the game timed them
RUSH = 5.0  # seconds into which all the rest is squeezed, however long
BRIEFEST = 0.06  # a frame any shorter is merged with the next

Cel = tuple[int, int, int, int]  # its layer, its drawing and its place


class Replay(TypedDict):
    id: int
    frames: list[tuple[int, list[Cel]]]  # each with its milliseconds
    drawings: list[str]  # each distinct one is sent once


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


def packed(frames: Sequence[Frame], number: int) -> Replay:
    layers: dict[str, int] = {}
    drawings: dict[Shape, int] = {}

    def numbers(cel: Group) -> Cel:
        drawing = drawings.setdefault(Group(cel.shapes, scale=cel.scale, angle=cel.angle), len(drawings))
        return layers.setdefault(cel.key, len(layers)), drawing, round(cel.at[0]), round(cel.at[1])

    pages = [(round(1000 * frame.seconds), [numbers(cel) for cel in frame.cels]) for frame in frames]
    return {"id": number, "frames": pages, "drawings": [elements([drawing]) for drawing in drawings]}
