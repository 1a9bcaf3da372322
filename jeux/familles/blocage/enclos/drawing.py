"""Sheep, fences and greenery, drawn for pens whose centres are 82 apart."""

from dataclasses import replace

from jeux.drawing.theme import DARK_WOOD, INK, SHADOW, WHITE, mixed
from jeux.engine.scene import Group, Path
from jeux.engine.sides import SIDES, Side

PITCH = 82
HEDGE, GRASS, TRACK = "#4F8A4B", "#C5E29A", "#F6E7C1"

_FLEECE = (
    "M-19-6a7 7 0 0 1 8-8a7 7 0 0 1 11-2a7 7 0 0 1 11 3a7 7 0 0 1 6 9a7 7 0 0 1-2 11a7 7 0 0 1-10 5"
    "a7 7 0 0 1-11 0a7 7 0 0 1-11-5a7.5 7.5 0 0 1-2-13z"
)
_FACE, _TIMBER, _GREY = "#FBE6CC", "#E2B06A", "#B9B9B4"


def _sheep(side: Side, *, blocked: bool) -> Group:
    """A blocked sheep turns grey and falls asleep."""
    wool = mixed(side.colour, _GREY, 0.55) if blocked else side.colour
    eyes = (
        Path("M-6-1q2 2 4 0M2-1q2 2 4 0", stroke=INK, width=1.2)
        if blocked
        else Path("M-3.5-1v1M3.5-1v1", stroke=INK, width=2.6)
    )
    head = (
        Path("M-6-6q-8-2-9 4q6 2 9-1zM6-6q8-2 9 4q-6 2-9-1z", fill=_FACE, stroke=INK, width=1),
        Path("M-7.5-5Q-9 10 0 11Q9 10 7.5-5Q0-11-7.5-5z", fill=_FACE, stroke=INK, width=1.2),
        Path("M-7-5a4 4 0 0 1 3-6a5 5 0 0 1 8 0a4 4 0 0 1 3 6q-7 1-14 0z", fill=wool, stroke=INK, width=1),
        eyes,
        Path("M-2 5l2 2l2-2M0 7v2", stroke=DARK_WOOD, width=1.2),
    )
    return Group(
        (
            Path("M-19 21a18 3.5 0 1 0 36 0a18 3.5 0 1 0-36 0z", fill=SHADOW),
            Path("M-13 10v11M-7 12v9M4 12v9M10 10v11", stroke=DARK_WOOD, width=3.5),
            Path(_FLEECE, fill=wool, stroke=INK, width=1.3),
            Group((Path(side.mark, fill=WHITE),), (-8, 0), 0.55),
            Group(head, (14, -6)),
        )
    )


SHEEP = [_sheep(side, blocked=False) for side in SIDES[:2]]
BLOCKED = [_sheep(side, blocked=True) for side in SIDES[:2]]

FENCE = Group(
    (
        Path("M-16-4h32v4h-32zM-16 5h32v4h-32z", fill=_TIMBER, stroke=INK, width=1),
        Path("".join(f"M{x} 13v-21l3-5l3 5v21z" for x in (-12.5, -3, 6.5)), fill=_TIMBER, stroke=INK, width=1.2),
    )
)
PILE = Group(tuple(replace(FENCE, at=at, scale=1.45) for at in ((0, -22), (-25, 20), (25, 20))))

BUSH = Group(
    (
        Path("M-4.5 4a3.5 3.5 0 0 1 0-6.5a4.6 4.6 0 0 1 9 0a3.5 3.5 0 0 1 0 6.5z", fill=mixed(HEDGE, INK, 0.2)),
        Path("M-2-2h.1M2.5 1h.1", stroke=GRASS, width=2),
    )
)
