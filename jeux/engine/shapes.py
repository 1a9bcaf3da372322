"""What a scene is painted with."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Box:
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        x, y, width, height = self
        return (x, y), (x + width, y), (x + width, y + height), (x, y + height)

    def grown(self, margin: float) -> Box:
        return Box.around(self.centre, self.width + 2 * margin, self.height + 2 * margin)


@dataclass(frozen=True, kw_only=True)
class Painted:
    """Colours are `#RRGGBB` or `#RRGGBBAA`; an empty one is not painted."""

    fill: str = ""
    stroke: str = ""
    width: float = 2
    dashed: bool = False


@dataclass(frozen=True)
class Rect(Painted):
    box: Box
    radius: float = 0


@dataclass(frozen=True)
class Circle(Painted):
    centre: Point
    radius: float


@dataclass(frozen=True)
class Line(Painted):
    points: tuple[Point, ...]
    closed: bool = False


@dataclass(frozen=True)
class Path(Painted):
    """SVG path data. Each distinct path reaches the browser once, so keep it fixed and move it in a Group."""

    data: str


@dataclass(frozen=True)
class Text:
    """One line, whose digits and capitals are centred on the height of `at`."""

    text: str
    at: Point
    size: float = 20
    colour: str = "#26221F"
    _: KW_ONLY
    bold: bool = False
    align: Literal["start", "center", "end"] = "center"

    @property
    def baseline(self) -> float:
        return self.at[1] + 0.35 * self.size


@dataclass(frozen=True)
class Group:
    """Shapes drawn round their own origin, then scaled, turned (in degrees) and put at `at`.

    A group with a `key` is a piece: it glides from its place in the last scene, or from `source` if it is new.
    If the last move took it a longer way, `trail` gives its place every FILM_STEP seconds, from start to finish.
    """

    shapes: tuple[Shape, ...]
    at: Point = (0, 0)
    scale: float = 1
    angle: float = 0
    _: KW_ONLY
    key: str = ""
    source: Point | None = None
    trail: tuple[Point, ...] = ()
    paper: Literal["", "omitted", "as is"] = ""  # mere scenery is left off paper; what must stay dark is not faded


Shape = Rect | Circle | Line | Path | Text | Group
