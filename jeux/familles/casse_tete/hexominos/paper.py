"""The grid, and the pieces that are not on it yet."""

from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.hexominos.drawing import HEADING, RIM, Board, described, lettered, shape_in_words
from jeux.familles.casse_tete.hexominos.pieces import PIECES
from jeux.familles.casse_tete.hexominos.rules import Rules
from jeux.geometry.polyominoes import cornered, extent, turned

CELL = 60
SCALE = 18 / CELL
_MARGIN = 2
_LYING, _STANDING = "GIJHKL", "ABCDEF"  # in the order, and the way, that waste least paper


def kit(game: Rules) -> Kit:
    s = game.play(game.start(), game.moves(game.start())[0]) if game.given else game.start()
    width, height = (squares * CELL + HEADING + RIM for squares in (game.columns, game.rows))
    board = Scene(width, height, description=described(game.grid, s.laid))
    board = board.plus(Board(game.grid, (HEADING, HEADING), CELL).draw(s.laid))
    pieces = [_cutout(piece) for piece in _LYING + _STANDING if piece not in s.fixed]
    return (
        Plate("La grille", [board], SCALE, "Les pièces dessinées sont déjà posées." if game.given else ""),
        Plate("Les pièces", pieces, SCALE, "Découpe-les sur le trait épais. Tu peux les poser à l'envers."),
    )


def _cutout(piece: str) -> Scene:
    shape = cornered(turned(PIECES[piece])) if piece in _STANDING else PIECES[piece]
    width, height = (squares * CELL + 2 * _MARGIN for squares in extent(shape))
    blank = Scene(width, height, description=f"Pièce {piece}, de la forme {shape_in_words(shape)}.")
    return blank.plus(lettered(piece, shape, (_MARGIN, _MARGIN), CELL))
