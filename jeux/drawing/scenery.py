"""What surrounds a board without being part of it. Each thing is drawn round its own origin."""

from collections.abc import Iterable

from jeux.drawing.theme import DARK_WOOD, GOLD, SAND, SEA, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Path, Point, Rect, Shape

CLOUD = (Path("M-40 12a13 13 0 0 1 6-24a20 20 0 0 1 37-5a15 15 0 0 1 25 7a11 11 0 0 1 8 22z", fill=WHITE),)
TUFT = (Path("M-2 4Q-3-2-7-5M0 4V-8M2 4Q3-2 7-5", stroke="#86B05E", width=2),)
DAISY = (Path("M0-5h.1M5-1.5h.1M3 4h.1M-3 4h.1M-5-1.5h.1", stroke=WHITE, width=6), Circle((0, 0), 3, fill=GOLD))

_SQUARE = 30


def scattered(thing: tuple[Shape, ...], places: Iterable[Point], scale: float = 1) -> Group:
    """It is left off paper."""
    return Group(tuple(Group(thing, at, scale) for at in places), paper="omitted")


def exercise_page(width: float, height: float) -> Group:
    """Squared paper, with its margin and its holes."""
    columns = (f"M{x} 3V{height - 3:g}" for x in range(_SQUARE, int(width) - 10, _SQUARE))
    rows = (f"M3 {y}H{width - 3:g}" for y in range(_SQUARE // 2, int(height) - 10, _SQUARE))
    holes = (Circle((15, share * height), 6, fill=SAND, stroke=WOOD, width=1.5) for share in (0.1, 0.37, 0.63, 0.9))
    sheet = Box(0, 0, width, height).grown(-1.5)
    return Group(
        (
            Rect(sheet, 14, fill=WHITE),
            Path("".join((*columns, *rows)), stroke=mixed(SEA, WHITE, 0.45), width=1),
            Group((Path(f"M{_SQUARE} 3V{height - 3:g}", stroke="#F0A9A0"), *holes), paper="omitted"),
            Rect(sheet, 14, stroke=DARK_WOOD, width=3),
        )
    )
