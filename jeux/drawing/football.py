"""What the football games draw alike."""

from jeux.drawing.cutouts import disc
from jeux.drawing.theme import INK, WHITE
from jeux.engine.scene import Circle, Group, Path, Point, Scene, Shape
from jeux.engine.sides import SIDES, Side

GRASS, MOWN_GRASS = "#3F8F4F", "#4C9E5B"
CAP, STICKER = 30, 28  # across, in millimetres: a bottle cap, and the paper that is glued on it

_BALL = (
    Circle((0, 0), 10, fill=WHITE, stroke=INK, width=1),
    Path("M0-4L3.8-1.2L2.4 3.2H-2.4L-3.8-1.2z", fill=INK),
    Path("M0-4V-8M3.8-1.2L7.6-2.5M2.4 3.2L4.7 6.5M-2.4 3.2L-4.7 6.5M-3.8-1.2L-7.6-2.5", stroke=INK, width=0.9),
    Path(
        "M0-7.5L3-9.5H-3zM7.1-2.3L8.1-5.8L10 0zM4.4 6.1L8.1 5.8L3.1 9.5zM-4.4 6.1L-8.1 5.8L-3.1 9.5z"
        "M-7.1-2.3L-8.1-5.8L-10 0z",
        fill=INK,
    ),
)


def ball(at: Point, radius: float, trail: tuple[Point, ...] = ()) -> Group:
    return Group(_BALL, at, radius / 10, key="ballon", trail=trail)


def sticker(side: Side, *shapes: Shape, name: str) -> Scene:
    """In millimetres. The second team's has a black rim, since two shirts may come out the same grey."""
    rim = Circle((0, 0), STICKER / 2 - 1.2, stroke=INK, width=2.4)
    return disc(STICKER / 2, *[rim] * (side.mark != SIDES[0].mark), *shapes, name=name)


def paper_ball(diameter: float) -> Scene:
    return disc(diameter / 2, ball((0, 0), 0.46 * diameter), name="Le ballon")


def ink_on(colour: str) -> str:
    """The colour in which a number reads on a shirt."""
    red, green, blue = bytes.fromhex(colour[1:7])
    return INK if 0.3 * red + 0.6 * green + 0.1 * blue > 150 else WHITE
