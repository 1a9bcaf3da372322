"""A picture as plain data: shapes to paint and named targets to touch.

One unit is about one pixel on a 1024×768 screen. The origin is the top left corner.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, NamedTuple

from jeux.engine.shapes import Box, Circle, Group, Line, Painted, Path, Point, Rect, Shape, Text
from jeux.engine.svg import svg

__all__ = [
    "Box",
    "Circle",
    "Group",
    "Line",
    "Painted",
    "Path",
    "Point",
    "Rect",
    "Shape",
    "Text",
]  # beside its own names

Role = Literal["pick", "note", "zone", "field", "aim"]
Slide = Literal["", "picks", "resumes"]

FILM_STEP = 0.025
WIDEST_SHOWN = 420  # pixels, in a notebook


class Plane(NamedTuple):
    """A game's own coordinates, with y upwards, laid on a scene."""

    origin: Point
    unit: float

    def place(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.unit, self.origin[1] - y * self.unit


class Sling(NamedTuple):
    """Pull and release: the vector sent is the pull, reversed and multiplied by `gain`. Lengths are a Plane's."""

    gain: float
    least: float  # a shorter pull is cancelled
    most: float  # of the vector sent
    heading: float | None = None  # in degrees, where the keyboard's arrow starts; by default, across the board


class Grip(NamedTuple):
    """How a piece is carried: its ghost stays under the finger by the very point where the piece was taken.

    A field is sent the place of the ghost's origin, and the group whose key is the target's name glides on from there.
    """

    origin: Point  # where the ghost's origin is while the piece lies still
    scale: float = 1  # of the piece as it lies, to its ghost
    cover: Shape | None = None  # what lies beneath: it hides the piece meanwhile, and shows only round its outline
    in_slot: bool = False  # its whole box takes it; taken beside its outline, it is held by its origin


@dataclass(frozen=True)
class Target:
    """Something to touch. Its `role` says what a touch sends:

    - `pick`: its name, as part of a move;
    - `note`: nothing but a private pencil mark, toggled;
    - `zone`: nothing, but a piece dropped on it sends that piece's name alone;
    - `field`: the point touched, as one pick `x,y` of its `plane`;
    - `aim`: its name then the vector of its `sling`, as two picks; a mere tap is refused, by `why_not` its name.

    One that `sets` an option sends no pick: the match starts again with that value, as a link would write it.
    """

    name: str
    label: str
    box: Box
    _: KW_ONLY
    role: Role = "pick"
    area: tuple[Point, ...] = ()  # an outline that takes taps too, when the box is only its middle
    draggable: bool = False  # dropped on another target, it sends both names
    takes_drops: bool = True
    slide: Slide = ""  # a sliding finger picks it, unless it only resumes from there
    ghost: Shape | None = None  # what follows the finger, drawn round the origin; by default a copy of the box
    grip: Grip | None = None  # with an `area`, the piece is taken by that outline alone, before any other target
    sends: tuple[str, ...] = ()  # the picks of a tap, if not just its name: a piece, say, then what to do with it
    key: str = ""  # the keyboard key that stands for it, in lower case
    sets: tuple[str, str] | None = None
    plane: Plane | None = None
    sling: Sling | None = None


def point_pick(x: float, y: float) -> str:
    """A point or a vector as a pick, to the hundredth."""
    return f"{round(x, 2) + 0.0:g},{round(y, 2) + 0.0:g}"


def picked_point(pick: str) -> Point | None:
    found = re.fullmatch(r"(-?[0-9]{1,4}(?:\.[0-9]{1,2})?),(-?[0-9]{1,4}(?:\.[0-9]{1,2})?)", pick)
    return (float(found[1]), float(found[2])) if found else None


@dataclass(frozen=True)
class Signal:
    """A race run by the browser, where no network delay can reach it. Times are in milliseconds.

    `waiting` shakes at `at` for `delay`, then `shown` takes its place for `window`. Each seat's first touch of its
    pad is timed from the frame that shows the signal.
    """

    waiting: Shape
    shown: Shape
    at: Point
    delay: int
    window: int
    pads: tuple[str, ...]  # a target's name for each seat


class Frame(NamedTuple):
    """A page of a flip-book, with only what changes. A cel takes the place of the earlier one with its `key`, and
    glides there if it has moved; an empty one erases it. A new key lies on top of the others."""

    seconds: float
    cels: tuple[Group, ...] = ()


Item = Shape | Target


@dataclass(frozen=True)
class Scene:
    width: float
    height: float
    shapes: tuple[Shape, ...] = ()
    targets: tuple[Target, ...] = ()
    _: KW_ONLY
    prompt: str = ""  # what to do now, as it reads after « À toi, Rouge : »
    remark: str = ""  # a word on the position, shown under the board
    description: str = ""  # the picture in words
    signal: Signal | None = None
    replay: tuple[Frame, ...] = ()  # the last move, played once over this picture; the pupil may skip it
    private: Box | None = None  # what the curtain covers; all of it by default
    # Where « Chercher » marks a whole move. A move that has no anchor is marked on the target of its next pick.
    anchors: tuple[tuple[tuple[str, ...], Point], ...] = ()

    def plus(self, *items: Item | Iterable[Item]) -> Scene:
        """This scene with more on top. Drawing functions yield shapes and targets mixed."""
        flat = [part for item in items for part in (item if isinstance(item, Iterable) else (item,))]
        shapes = tuple(part for part in flat if not isinstance(part, Target))
        targets = tuple(part for part in flat if isinstance(part, Target))
        return replace(self, shapes=self.shapes + shapes, targets=self.targets + targets)

    def _repr_html_(self) -> str:
        return f'<div lang="fr" style="max-width: {min(self.width, WIDEST_SHOWN):g}px">{svg(self)}</div>'

    def target(self, name: str) -> Target | None:
        return next((target for target in self.targets if target.name == name), None)
