"""The horseshoe, and the pawns on it."""

import cmath
from collections.abc import Collection, Iterator, Sequence

from jeux.drawing.marks import tie
from jeux.drawing.networks import Layout, plank
from jeux.drawing.stones import SIDE, Stones
from jeux.drawing.theme import BLUE, DARK_WOOD, HEIGHT, INK, SHADOW, WIDTH
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Group, Line, Path, Plane, Point, Rect, Scene, Shape, Text
from jeux.familles.blocage.fer_a_cheval.rules import BLACK, BOARD, EMPTY, PAWNS, RED, Position, Rules

RADIUS = 38  # of a pawn
_UNIT = 122
_WIDE, _TALL = 162, 185.4  # the half axes of an ellipse through the four corners
_STEPS = 10  # to an arc
_STEEL, _DARK_STEEL, _GLINT = "#AEB7BF", "#4B535B", "#E6EBEF"
_IRON = (
    "M-62-196L-100-208C-170-166-204-84-204 4C-204 132-116 228 0 228C116 228 204 132 204 4"
    "C204-84 170-166 100-208L62-196L58-150Q74-142 82-126C108-92 122-48 122 2"
    "C122 84 70 144 0 144C-70 144-122 84-122 2C-122-48-108-92-82-126Q-74-142-58-150z"
)
_HEELS = "M-100-208L-96-166L-58-150L-62-196zM100-208L96-166L58-150L62-196z"
_SHINE = "M-162-136Q-190-84-195-20M-188 72Q-182 96-172 116M130-28Q133 0 130 30"
_NAILS = (-17, 0, 17, 62, 76)  # in degrees below the horizontal, and likewise on the left
_NAMES = {"A": (-184, -162), "B": (184, -162), "C": (-180, 168), "D": (180, 168), "O": (0, -64)}


class Horseshoe(Layout):
    @classmethod
    def from_left(cls, left: float) -> "Horseshoe":
        return cls(BOARD, Plane((left + SIDE / 2 - _UNIT, SIDE / 2 - 10 + _UNIT), _UNIT), RADIUS)

    def way(self, points: Sequence[str]) -> tuple[Point, ...]:
        if "O" in points or len(points) == 1:
            return super().way(points)
        x, y = self.at("O")
        start, end = (complex((u - x) / _WIDE, (v - y) / _TALL) for u, v in map(self.at, points))
        arc = (start * (end / start) ** (step / _STEPS) for step in range(_STEPS + 1))
        return tuple((x + _WIDE * z.real, y + _TALL * z.imag) for z in arc)

    def draw(self) -> Iterator[Shape]:
        x, y = self.at("O")
        yield from plank(Box(x - SIDE / 2, 0, SIDE, SIDE))
        yield Group((Path(_IRON, fill=SHADOW),), (x + 3, y + 5))
        yield Group(tuple(_iron()), (x, y))
        yield from super().draw()
        yield from (Text(name, (x + dx, y + dy), 28, DARK_WOOD, bold=True) for name, (dx, dy) in _NAMES.items())


def _iron() -> Iterator[Shape]:
    yield Path(_IRON, fill=_STEEL, stroke=_DARK_STEEL, width=3)
    yield Path(_HEELS, fill=_GLINT, stroke=_DARK_STEEL, width=3)
    yield Path(_SHINE, stroke=_GLINT, width=5)
    for angle in (*_NAILS, *(180 - angle for angle in _NAILS)):
        z = cmath.rect(1, cmath.pi * angle / 180)
        hole = Rect(Box.around((0, 0), 8, 15), 2, fill=_DARK_STEEL, stroke=INK, width=1)
        yield Group((hole,), ((_WIDE + 22) * z.real, (_TALL + 23) * z.imag), angle=angle)


_REACH = 120  # of a point's target
_MIRROR_GAP = 50


def _stones(game: Rules, s: Position, left: float) -> Stones:
    return Stones(Horseshoe.from_left(left), (game.side(BLACK), game.side(RED)), s.pawns, PAWNS)


def _described(stones: Stones) -> str:
    return (
        "Un fer à cheval ouvert en haut, qui passe par A, C, D et B ; A est en haut à gauche. "
        f"Le centre O est relié à ces quatre points.\n{stones.description}"
    )


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The board alone, for a question or the example."""
    stones = _stones(game, s, 0)
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(stones)).plus(
        layout.draw(),
        layout.ringed(ringed),
        layout.pieces(stones.pieces),
        layout.targets(stones.labels, _REACH) if touchable else (),
    )


def showing(game: Rules, s: Position, move: Move) -> Scene:
    """The board alone, with a slide about to be made."""
    stones = _stones(game, s, 0)
    layout = stones.layout
    return Scene(SIDE, SIDE, description=_described(stones)).plus(
        layout.draw(), tie(layout.way(move), BLUE), layout.lifted(move[0], move[1:]), layout.pieces(stones.pieces)
    )


def facing_a_mirror(game: Rules, s: Position) -> Scene:
    """A position, a mirror, and an empty board to touch."""
    model, blank = picture(game, s), _stones(game, EMPTY, SIDE + _MIRROR_GAP).layout
    description = f"{model.description}\nÀ sa droite, un miroir vertical, puis le même plateau, vide."
    axis = SIDE + _MIRROR_GAP / 2
    return Scene(2 * axis, SIDE, model.shapes, description=description).plus(
        Line(((axis, 4), (axis, SIDE - 4)), stroke=BLUE, width=8, dashed=True),
        blank.draw(),
        blank.targets({}, _REACH),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    stones, over = _stones(game, s, (WIDTH - SIDE) / 2), game.is_over(s)
    return Scene(WIDTH, HEIGHT, prompt=_prompt(s, view), description=_described(stones)).plus(
        stones.layout.draw(),
        stones.marks(view),
        stones.layout.barred(s.pawns[s.turn] if over else ()),
        stones.in_play(s.turn, view, _REACH, over=over),
    )


def _prompt(s: Position, view: View[Position]) -> str:
    if s.is_placing:
        return "touche un point libre." if view.picks else "pose un pion."
    if not view.picks:
        return "fais glisser un de tes pions."
    return "touche le point libre." if BOARD.exits(view.picks[0], s.taken) else "ce pion est bloqué, prends l'autre."
