"""The horseshoe in the middle, and on either side a player's pawns still in hand."""

from collections.abc import Collection

from jeux.drawing.marks import tie
from jeux.drawing.stones import SIDE, Stones
from jeux.drawing.theme import BLUE, HEIGHT, WIDTH
from jeux.engine.game import Move, View
from jeux.engine.scene import Line, Scene
from jeux.familles.blocage.fer_a_cheval.drawing import Horseshoe
from jeux.familles.blocage.fer_a_cheval.rules import BLACK, BOARD, EMPTY, PAWNS, RED, Position, Rules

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
