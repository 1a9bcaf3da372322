"""The castles, the river and its bridges. A square is 100 units wide, and each figure is drawn round its middle."""

from collections.abc import Iterator

from jeux.drawing.theme import DARK_WOOD, INK, SHADOW, WHITE, WOOD, mixed
from jeux.engine.scene import Box, Circle, Group, Path, Rect, Shape
from jeux.engine.sides import Side

GRASS = "#C8E2A3"
SHADES = ("#4E8F1030", "#4E8F1000")  # of the squares: over the grass on screen, and alone on paper
SKYLINE = 66  # how far a castle's flags rise above its squares

_WATER, _RIPPLE, _BANK = "#5DB2DC", "#D5EEF8", "#EAD9A6"
_STONE, _MORTAR, _OUTLINE, _DOORWAY = "#D3CEC4", "#B3ACA0", "#6B645A", "#F3EEE3"
_PLANK = mixed(WOOD, DARK_WOOD, 0.12)

BRIDGE: tuple[Shape, ...] = (
    Rect(Box(-37, -52, 86, 108), 4, fill=SHADOW),
    Rect(Box(-42, -56, 84, 112), 4, fill=_PLANK, stroke=DARK_WOOD),
    Path("".join(f"M-42 {y}h84" for y in range(-40, 56, 16)), stroke=DARK_WOOD, width=2),
    Path("M-42-54Q-50 0-42 54M42-54Q50 0 42 54", stroke=DARK_WOOD, width=8),
    *(
        Circle((side * x, y), 7, fill=WOOD, stroke=DARK_WOOD, width=3)
        for side in (-1, 1)
        for x, y in ((42, -54), (46, 0), (42, 54))
    ),
)


def river(columns: int) -> Iterator[Shape]:
    half = 50 * columns
    shores = f"M{-half}-45{'q25-8 50 0t50 0' * columns}v90{'q-25 8-50 0t-50 0' * columns}z"
    ripples = "".join(f"M{x + 14}-16q9-9 18 0t18 0M{x + 48} 20q9-9 18 0t18 0" for x in range(-half, half, 100))
    yield Rect(Box(-half, -52, 2 * half, 104), fill=_BANK)
    yield Path(shores, fill=_WATER)
    yield Path(ripples, stroke=_RIPPLE, width=4)


def castle(columns: int, rows: int, owner: Side, flag: Side) -> Iterator[Shape]:
    """A battlemented wall between two towers, with an archway for each of its squares."""
    left, top, width, height = -50 * columns, -50 * rows, 100 * columns, 100 * rows
    merlons = "v-14h25v14h25" * (2 * columns - 1)
    yield Path(f"M{left} {top}h12.5{merlons}v-14h25v14h12.5v{height}h{-width}z", fill=_STONE, stroke=_OUTLINE, width=3)
    yield Path(_masonry(left, top, width, height), stroke=_MORTAR)
    for x in range(left + 50, -left, 100):
        for y in range(top + 50, -top, 100):
            yield Path(f"M{x - 33} {y + 46}v-50a33 35 0 0 1 66 0v50z", fill=_DOORWAY, stroke=_OUTLINE, width=3)
    for x in (left, -left):
        yield Group(tuple(_tower(height, owner, flag)), (x, top))


def _masonry(left: int, top: int, width: int, height: int) -> str:
    courses = range(top, top + height, 20)
    joints = (f"M{x} {y}v20" for y in courses for x in range(left + 20 + (y - top) % 40, left + width, 40))
    return "".join(f"M{left} {y}h{width}" for y in courses[1:]) + "".join(joints)


def _tower(height: int, owner: Side, flag: Side) -> Iterator[Shape]:
    yield Rect(Box(-16, -8, 32, height + 8), fill=mixed(_STONE, _OUTLINE, 0.15), stroke=_OUTLINE, width=3)
    yield Path("".join(f"M0 {y}v16" for y in range(14, height - 20, 50)), stroke=INK, width=6)
    yield Path(f"M0-40V{4 - SKYLINE}", stroke=INK, width=3)
    yield Path(f"M1{4 - SKYLINE}l30 9l-30 9z", fill=flag.colour, stroke=WHITE, width=1.5)
    yield Path("M-23-6L0-44L23-6z", fill=owner.colour, stroke=INK)


def soldier(side: Side, radius: float) -> Group:
    """A round pawn that bears a shield, with its side's mark."""
    shapes = (
        Circle((1.5, 3.5), 30, fill=SHADOW),
        Circle((0, 0), 30, fill=side.colour, stroke=INK, width=1.5),
        Path("M0-20Q8-15 16-16V0Q16 14 0 22Q-16 14-16 0V-16Q-8-15 0-20z", fill=mixed(WHITE, side.colour, 0.08)),
        Group((Path(side.mark, fill=side.colour),), (0, -1), 0.78),
    )
    return Group(shapes, scale=radius / 30)
