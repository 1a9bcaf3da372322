"""The pieces, the figure at their size, and a page of small figures to build beside the sheet."""

from collections.abc import Iterator

from jeux.drawing.theme import WHITE, mixed
from jeux.engine.french import listed, sentence
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Box, Plane, Scene, Text
from jeux.familles.casse_tete.tangram.drawing import SLATE, framing, shadow, tiles
from jeux.familles.casse_tete.tangram.figures import FREE, PICTURES, SHAPES
from jeux.familles.casse_tete.tangram.geometry import Polygon, in_units
from jeux.familles.casse_tete.tangram.making import RANDOM
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, Piece
from jeux.familles.casse_tete.tangram.rules import DRAWS, Rules
from jeux.familles.casse_tete.tangram.silhouette import Silhouette

UNIT = 100
SCALE = 29 / UNIT  # every named figure fits a page, so one set of pieces serves for them all
_MARGIN = 2
_PALE = mixed(SLATE, WHITE, 0.88)


def kit(game: Rules) -> Kit:
    s = game.play(game.start(), DRAWS[0]) if game.silhouette == RANDOM else game.start()
    figure = game.figure(s)
    blank, plane = _room_for(figure.outline, sentence(figure.title))
    board = blank.plus(shadow(figure, plane, grid=game.show_grid, fill=_PALE), tiles(s.laid, plane, WHITE))
    scale = min(SCALE, fitting(board))
    plates = [
        Plate("Les pièces", [_cutout(piece) for piece in game.chosen], scale, "Découpe-les sur le trait foncé."),
        Plate(sentence(figure.title), [board], scale, " ".join(_orders(game, figure))),
    ]
    if game.chosen == ALL_SEVEN:
        models = [_model(each) for each in (PICTURES | SHAPES | FREE).values()]
        plates.append(Plate("D'autres figures", models, 0.209, "Construis-les sur ta table, avec les sept pièces."))
    return plates


def _orders(game: Rules, figure: Silhouette) -> Iterator[str]:
    yield "Recouvre cette figure avec tes pièces."
    if spare := [piece.kind for piece in game.chosen if piece not in figure.pieces]:
        twins = {"grand triangle": "les grands triangles", "petit triangle": "les petits triangles"}
        names = (
            twins[kind] if spare.count(kind) > 1 else f"{'un' if kind in twins else 'le'} {kind}" for kind in spare
        )
        yield f"Laisse de côté {listed(dict.fromkeys(names))}."
    if game.given:
        yield "Commence par ce qui est dessiné en blanc."


def _room_for(outline: Polygon, description: str) -> tuple[Scene, Plane]:
    width, height = (UNIT * (max(span) - min(span)) + 2 * _MARGIN for span in zip(*map(in_units, outline), strict=True))
    return Scene(width, height, description=description), framing(outline, Box(0, 0, width, height), UNIT)


def _cutout(piece: Piece) -> Scene:
    blank, plane = _room_for(piece.form, sentence(piece.called))
    return blank.plus(tiles({piece: piece.form}, plane))


def _model(figure: Silhouette) -> Scene:
    name = sentence(figure.title)
    return Scene(142, 150, description=name).plus(
        shadow(figure, framing(figure.outline, Box(6, 2, 130, 124), 21)), Text(name, (71, 137), 12)
    )
