"""The river and its two banks."""

from collections.abc import Iterator

from jeux.drawing.scenery import CLOUD
from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, SAND, WHITE, WIDTH
from jeux.engine.scene import Box, Circle, Group, Path, Rect, Shape

WATER = "#8CCBE6"
_SKY, _HILLS, _GRASS, _LEAVES, _DARK_LEAVES = "#DFF1F8", "#B9DBA0", "#93C76F", "#4F9A54", "#3A7D44"

_RIVER = (
    "M318 112C296 134 250 140 214 164C170 194 62 186 44 250C32 300 58 350 46 400C38 440 70 480 64 510"
    "H616C610 480 642 440 634 400C622 350 648 300 636 250C618 186 500 194 452 164C410 138 384 134 372 112z"
)
_RIPPLE = Path("M-18 0q6-6 12 0t12 0t12 0", stroke=WHITE + "B0", width=2.5)
_TREE = (
    Rect(Box(-4, -22, 8, 24), 2, fill=DARK_WOOD),
    Circle((-12, -30), 15, fill=_DARK_LEAVES),
    Circle((12, -30), 15, fill=_DARK_LEAVES),
    Circle((0, -42), 18, fill=_LEAVES),
)
_REEDS = (
    Path("M0 0Q-2-26-8-48M5 0Q7-30 8-58M9 0Q14-18 24-32M-4 0Q-10-16-20-26", stroke=_DARK_LEAVES, width=3),
    Path("M-6-40L-10-55M8-48V-65", stroke=DARK_WOOD, width=8),
)
_LILY = (
    Path("M0 0L22-7A26 12 0 1 0 25 4z", fill=_LEAVES),
    Path("M-6-1Q-20-4-18-13Q-12-12-10-9Q-10-18-6-20Q-2-18-2-9Q0-12 6-13Q8-4-6-1z", fill="#FBD3DF"),
)


def landscape() -> Iterator[Shape]:
    """The whole board: the river comes down from the hills."""
    yield Rect(Box(0, 0, WIDTH, 160), 18, fill=_SKY)
    yield Circle((410, 50), 26, fill=GOLD)
    yield from (Group(CLOUD, at, scale) for at, scale in (((250, 44), 1), ((450, 62), 0.8)))
    yield Path("M0 130V96Q90 40 200 86Q280 84 340 112Q420 70 500 88Q600 44 680 90V130z", fill=_HILLS)
    yield Rect(Box(0, 112, WIDTH, HEIGHT - 112), 18, fill=_GRASS)
    yield Rect(Box(0, 112, WIDTH, 30), fill=_GRASS)
    yield Path(_RIVER, fill=WATER, stroke=SAND, width=7)
    ripples = ((340, 146), (280, 176), (410, 186), (130, 404), (250, 428), (440, 424), (560, 396))
    yield from (Group((_RIPPLE,), at) for at in ripples)
    yield from (Group(_TREE, at, scale) for at, scale in (((176, 142), 1), ((226, 122), 0.7), ((492, 140), 1.1)))
    yield from (Group(_REEDS, at) for at in ((34, 486), (646, 478)))
    yield from (Group(_LILY, at) for at in ((102, 444), (584, 436)))


def close_up(height: float) -> Iterator[Shape]:
    """The water between its banks, for a smaller picture."""
    shore = f"q-16 {height / 4:g} 0 {height / 2:g}t0 {height / 2:g}"
    back = f"q16 {-height / 4:g} 0 {-height / 2:g}t0 {-height / 2:g}"
    water = Path(f"M44 0{shore}H{WIDTH - 44}{back}z", fill=WATER, stroke=SAND, width=7)
    ripples = (Group((_RIPPLE,), at) for at in ((130, 28), (540, 34), (230, height - 22), (470, height - 26)))
    yield Rect(Box(0, 0, WIDTH, height), 18, fill=_GRASS)
    yield Group((water, *ripples), paper="omitted")
    yield from (Group(_REEDS, (x, height - 14), 0.8) for x in (24, WIDTH - 26))
