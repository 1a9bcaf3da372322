"""Two crowned kings, river pebbles, and the bars of a prison. Each fills a cell 64 wide."""

from jeux.drawing.theme import DARK_WOOD, GOLD, INK, SHADOW, WHITE, mixed
from jeux.engine.scene import Circle, Group, Path
from jeux.engine.sides import SIDES, Side

CELL = 64

_SKIN, _SILVER, _IRON = "#F6CFA6", "#DDE3EA", "#3E4650"
_GREYS = ("#8E9299", "#A29A8E", "#7F8790", "#9A9CA0", "#8D857C")
_OUTLINES = (
    "M-23 4C-24-10-10-19 4-18S25-8 23 5S9 19-3 18S-22 14-23 4z",
    "M-22-3C-19-16-4-20 8-17S26-2 21 9S2 20-9 17S-25 8-22-3z",
    "M-24 7C-23-5-12-19 0-19S20-11 23 1S13 18 0 18S-24 16-24 7z",
)


def _king(side: Side, crown: str, metal: str, beard: str) -> Group:
    return Group(
        (
            Path("M-25 27a25 4 0 1 0 50 0a25 4 0 1 0-50 0z", fill=SHADOW),
            Path("M-23 27Q-24 3-11-1H11Q24 3 23 27Q0 31-23 27z", fill=side.colour, stroke=INK, width=1.5),
            Path("M-19 6Q-17-3-9-3H9Q17-3 19 6Q0 14-19 6z", fill=WHITE, stroke=INK, width=1.2),
            Path("M-14 3v2M14 3v2", stroke=INK, width=2),
            Group((Path(side.mark, fill=WHITE),), (0, 20), 0.55),
            Circle((0, -7), 12, fill=_SKIN, stroke=INK, width=1.2),
            Path("M-12-7Q-12 8 0 11Q12 8 12-7Q9-1 0-3Q-9-1-12-7z", fill=beard, stroke=INK, width=1),
            Path("M-4.5-8.5v1M4.5-8.5v1", stroke=INK, width=2.8),
            Path("M-3 1q3 3 6 0", stroke=INK, width=1.5),
            Path(crown, fill=metal, stroke=DARK_WOOD, width=1.4),
            Circle((0, -18), 2.6, fill=side.colour),
        )
    )


KINGS = (
    _king(SIDES[0], "M-13-13L-17-28L-8-21L0-30L8-21L17-28L13-13z", GOLD, "#B9772F"),
    _king(SIDES[1], "M-13-13L-15-28H-9V-23H-3.5V-29H3.5V-23H9V-28H15L13-13z", _SILVER, "#F2F2F2"),
)
BARS = Group((Path("M-28-29H28V29H-28zM-17-29V29M17-29V29M-28 12H28", stroke=_IRON, width=4),))


def pebble(look: int) -> Group:
    """Its shape and its grey follow from a number, so that neighbours differ."""
    outline, grey = _OUTLINES[look % len(_OUTLINES)], _GREYS[look % len(_GREYS)]
    return Group(
        (
            Group((Path(outline, fill=SHADOW),), (2, 4)),
            Path(outline, fill=grey, stroke=mixed(grey, INK, 0.6), width=1.5),
            Path("M-14-3Q-11-11-1-12", stroke=mixed(grey, WHITE, 0.6), width=3.5),
            Path("M8 6h.1M13 0h.1M1 10h.1", stroke=mixed(grey, INK, 0.35), width=2.5),
        )
    )


HEAP = Group(
    tuple(
        Group((pebble(look),), at, 0.72)
        for look, at in enumerate(((-29, 22), (0, 24), (29, 22), (-15, 3), (16, 3), (0, -16)))
    )
)
