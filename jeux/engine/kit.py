"""What it takes to play a game on paper: boards, pieces to cut out, and blank tables. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from jeux.engine.scene import Scene

PAGE = 186, 232  # the room under a title and two lines of notes, on an upright A4 sheet
SIDEWAYS = 273, 160  # likewise, on a sheet laid on its side
POSTER = 532, 360  # four sheets on their sides, once joined


@dataclass(frozen=True)
class Plate:
    """Pictures at their true size, side by side. A lone one that is wider than the page is laid on its side."""

    title: str
    scenes: Sequence[Scene]
    scale: float  # millimetres to a scene's unit
    note: str = ""  # how to make it, or to use it


@dataclass(frozen=True)
class Poster:
    """One picture on four pages to join, within POSTER."""

    title: str
    scene: Scene
    scale: float
    note: str = ""


@dataclass(frozen=True)
class Form:
    """A table to fill in with a pencil. Rows that are shorter than the header end in blank cells."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    _: KW_ONLY
    height: float = 10  # of a row
    widths: Sequence[float] = ()  # of the columns, to one another; equal by default


Kit = Sequence[Plate | Poster | Form]


def fitting(scene: Scene, room: tuple[float, float] = PAGE) -> float:
    """The largest scale at which a scene fits in the room."""
    return min(room[0] / scene.width, room[1] / scene.height)


def for_pencils(title: str, scenes: Sequence[Scene], note: str) -> Plate:
    """Pictures to draw on, a match each, two to a row."""
    return Plate(title, scenes, 92 / scenes[0].width, note)
