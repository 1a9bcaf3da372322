"""The night and what flies in it. Each thing is drawn round the origin, to fit a square of 44."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.marks import badge, cross
from jeux.drawing.theme import GOLD, INK, WHITE
from jeux.engine.scene import Box, Circle, Group, Path, Rect, Shape
from jeux.engine.sides import Side
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, Entry

Sprite = tuple[Shape, ...]

NIGHT = "#111A40"
DUSK = "#26336E"
STEEL = "#A9B6D3"
CYAN = "#7FE7FF"
_ALARM = "#FF7A66"
_SKY_PER_STAR = 2200  # square units

_DOME = "M-11-2C-11-21 11-21 11-2z"
_HULL = "M-22 4C-22-8 22-8 22 4C22 15-22 15-22 4z"


def night(box: Box) -> Iterator[Shape]:
    """The same stars every time, and too faint to be taken for marks."""
    rng, (_, _, width, height) = Random(45), box
    yield Rect(box, 14, fill=NIGHT)
    for brightness, size in (("70", 1.6), ("B0", 2.2)):
        stars = range(int(width * height / _SKY_PER_STAR / 2))
        dots = "".join(f"M{rng.uniform(8, width - 8):.0f} {rng.uniform(8, height - 8):.0f}h.1" for _ in stars)
        yield Group((Path(dots, stroke=WHITE + brightness, width=size),), (box.x, box.y), paper="omitted")


def saucer(side: Side | None = None) -> Sprite:
    """A player's bears her colour and her mark."""
    return (
        Path("M-9 10L-13 17M9 10L13 17", stroke=STEEL, width=2),
        Path(_DOME + _HULL, stroke=NIGHT, width=4.5),
        Path(_DOME, fill="#C9F3FF", stroke=WHITE, width=1),
        Path("M-6-3C-9-15 9-15 6-3z", fill="#4DBB4A"),
        Path("M-2.4-8v.8M2.4-8v.8", stroke=INK, width=2),
        Path(_HULL, fill=side.colour if side else "#B565D8", stroke=WHITE, width=1.5),
        Path("M-16 3h.1M-9 5.5h.1M9 5.5h.1M16 3h.1", stroke=GOLD, width=3.5),
        badge(side, (0, 5), 0.42) if side else Circle((0, 6.5), 1.8, fill=GOLD),
    )


def _probe(colour: str, *face: Shape) -> Sprite:
    return (
        Path("M-20-6h8v12h-8zM12-6h8v12h-8z", fill="#2F6FD0", stroke=colour, width=1.3),
        Path("M-20 0H20M0 0V-17", stroke=colour, width=1.5),
        Circle((0, -17), 2.2, fill=colour),
        Circle((0, 0), 11.5, fill=colour, stroke=NIGHT, width=1.5),
        *face,
    )


WAITING = _probe(CYAN, Circle((0, 0), 5.5, stroke=NIGHT, width=1.8), Circle((0, 0), 1.8, fill=NIGHT))
SEEING = (
    Circle((0, 0), 19, fill=GOLD + "40"),
    *_probe(GOLD, Path("M-9 0Q0-11 9 0Q0 11-9 0z", fill=WHITE, stroke=INK, width=1.2), Circle((0, 0), 3.6, fill=INK)),
)
BLIND = _probe(STEEL, Path("M-7-2Q0 5 7-2M-5 1l-2 3M0 2v4M5 1l2 3", stroke=NIGHT, width=1.8))
SUSPECT = (Group((Path(_DOME, fill=DUSK, stroke=WHITE), Path(_HULL, fill=DUSK, stroke=WHITE)), scale=0.8),)
MISSED = (*SUSPECT, *cross((0, 0), 10, _ALARM, 4))
CROSSED = (*cross((0, 0), 7.5, NIGHT, 7), *cross((0, 0), 7.5, _ALARM, 3.5))
ROCK = (
    Path("M-19-5L-12-16L1-19L13-15L20-3L16 11L5 19L-9 17L-18 8z", fill="#9C8268", stroke="#D8C3A5", width=1.5),
    Circle((-7, -6), 5, fill="#6E5843"),
    Circle((7, 7), 4, fill="#6E5843"),
    Circle((8, -8), 2.5, fill="#6E5843"),
    Circle((-6, 9), 2, fill="#6E5843"),
)
CRAYON = (
    Path("M-14 14L-11 4L7-14L14-7L-4 11z", fill=GOLD, stroke=INK, width=1.5),
    Path("M-14 14L-11 4L-4 11z", fill=WHITE, stroke=INK, width=1.5),
)
PLANET = (
    Circle((0, 0), 13, fill="#E9A35B"),
    Path("M-12-4Q0-1 12-5M-9-9Q0-7 8-10", stroke="#C9783A", width=1.5),
    Path("M-13-2C-36 8 10 12 21 0Q23-5 12-5", stroke="#F7DFB0", width=2),
)


def token(entry: Entry, sought: Side | None = None) -> Sprite:
    """What a call leaves on the grid."""
    if entry.probe.tool == PROBE:
        return SEEING if entry.answer else BLIND
    return saucer(sought) if entry.answer else MISSED
