"""The rings, with a mark on each starting cell, and the two armies."""

from jeux.drawing.cutouts import disc
from jeux.drawing.theme import HEIGHT, INK, WHITE
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Group, Line, Path, Scene
from jeux.familles.courses.agon import scene
from jeux.familles.courses.agon.board import RING, names, within
from jeux.familles.courses.agon.drawing import CROWN
from jeux.familles.courses.agon.rules import GUARDS, Rules

_TINTS = WHITE, "#DCDCDC"  # of the rings, by turns


def kit(game: Rules) -> Kit:
    rings, s = scene.rings_of(game.rings), game.start()
    board = Scene(scene.PICTURE_WIDTH, HEIGHT, description="Le plateau").plus(
        (
            Line(rings.outline(name), closed=True, fill=_TINTS[RING[name] % 2], stroke=INK, width=1.5)
            for name in within(game.rings)
        ),
        (Group((Path(CROWN, stroke=INK, width=1.5),), rings.at(name), 1.2) for name in ("centre", *names(s.queens))),
        (
            Group((Path(game.side(seat).mark, fill=game.side(seat).colour),), rings.at(name), 0.5)
            for seat in (0, 1)
            for name in names(s.pieces[seat])
        ),
    )
    pieces = [
        disc(0.48 * rings.unit, rings.piece(side, queen=queen), name=f"{'Reine' if queen else 'Garde'} de {side.name}")
        for side in map(game.side, (0, 1))
        for queen in [True] + [False] * GUARDS
    ]
    note = "Au départ, chaque pièce va sur son signe, et les reines sur les couronnes du bord."
    return (
        Plate("Le plateau", [board], fitting(board), note),
        Plate("Les reines et les gardes", pieces, fitting(board), "Découpe-les sur les pointillés."),
    )
