"""The plates, made wider so that five real counters fit on each; the counters; and a chart of the sums to fill in."""

from collections.abc import Iterator

from jeux.drawing.cutouts import tile
from jeux.drawing.dice import tokens
from jeux.drawing.theme import SAND, SOFT_INK, WHITE
from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Box, Rect, Scene, Shape, Text
from jeux.familles.des.assiette_au_beurre import drawing
from jeux.familles.des.assiette_au_beurre.rules import SQUARES, SUMS, Rules

_SCALE = 0.5  # millimetres to a unit
_GRID = Box(0, 0, 544, 318)
_COUNTER, _PITCH = 36, 39
_PLACES = ((-1, -0.5), (1, -0.5), (-1, 0.5), (0, 0.5), (1, 0.5))  # round the number


def kit(game: Rules) -> Kit:
    board = Scene(_GRID.width, _GRID.height, description="Dix cases, de 2 à 11, autour de l'assiette marquée 12.").plus(
        *(_plate(game, square) for square in SQUARES), drawing.dish(_GRID)
    )
    counter = tile(_COUNTER, _COUNTER, *tokens(1, (0, 0), 0.4 * _COUNTER), name="Un jeton")
    share = f"Il en faut {game.counters} par joueur. Découpe-les, ou prends de vrais jetons."
    how = "À chaque lancer, fais une croix sous la somme des dés. Quelle colonne se remplit le plus vite ?"
    chart = Form("Les sommes", [str(total) for total in SUMS], [()] * 15, how, height=7)
    return (
        Plate("Le plateau", [board], _SCALE, "Il te faut aussi deux dés."),
        Plate("Les jetons", [counter] * game.counters * game.players, _SCALE, share),
        *[chart] * game.tally,
    )


def _plate(game: Rules, square: int) -> Iterator[Shape]:
    area, closed = drawing.box(square, _GRID), game.is_closed(square)
    x, y = area.centre
    yield from drawing.china(area, 16, SAND if closed else WHITE)
    yield Text(str(square), (x, y - _PITCH / 2 - 3), 30, bold=True)
    if closed:
        yield Text("On passe", (x, y + _PITCH / 2), 18)
        return
    for across, down in _PLACES:
        place = Box.around((x + across * _PITCH, y + down * _PITCH), _COUNTER, _COUNTER)
        yield Rect(place, 5, stroke=SOFT_INK, width=0.7)
