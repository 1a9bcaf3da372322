"""The plates, made wider so that five real counters fit on each; the counters; and a chart of the sums to fill in."""

from collections.abc import Iterator

from jeux.drawing.cutouts import tile
from jeux.drawing.dice import tokens, written_face
from jeux.drawing.theme import SAND, SOFT_INK, WHITE
from jeux.engine.chances import FACES
from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Box, Rect, Scene, Shape, Text
from jeux.familles.des.assiette_au_beurre import drawing
from jeux.familles.des.assiette_au_beurre.rules import SQUARES, SUMS, Rules
from jeux.familles.des.assiette_au_beurre.scene import grid_in_words

_SCALE = 0.5  # millimetres to a unit
_GRID = Box(0, 0, 544, 318)
_COUNTER, _PITCH = 36, 39
_PLACES = ((-1, -0.5), (1, -0.5), (-1, 0.5), (0, 0.5), (1, 0.5))  # round the number


def kit(game: Rules) -> Kit:
    board = Scene(_GRID.width, _GRID.height, description=grid_in_words(game)).plus(
        *(_plate(game, square) for square in SQUARES), drawing.dish(game.scale, _GRID)
    )
    counter = tile(_COUNTER, _COUNTER, *tokens(1, (0, 0), 0.4 * _COUNTER), name="Un jeton")
    share = f"Il en faut {game.counters} par joueur. Découpe-les, ou prends de vrais jetons."
    how = "À chaque lancer, fais une croix sous la somme des dés. Quelle colonne se remplit le plus vite ?"
    chart = Form("Les sommes", [game.written(total) for total in SUMS], [()] * 15, how, height=7)
    faces = [tile(60, 60, *written_face(text), name=f"La face {text}") for text in map(game.written, FACES)]
    stickers = Plate("Les faces des dés", faces * 2, 0.25, "Découpe-les, et colle une série sur chaque dé.")
    return (
        Plate("Le plateau", [board], _SCALE, "Il te faut aussi deux dés."),
        Plate("Les jetons", [counter] * game.counters * game.players, _SCALE, share),
        *[stickers] * (not game.scale.has_pips),
        *[chart] * game.tally,
    )


def _plate(game: Rules, square: int) -> Iterator[Shape]:
    area, closed = drawing.box(square, _GRID), game.is_closed(square)
    x, y = area.centre
    yield from drawing.china(area, 16, SAND if closed else WHITE)
    if game.scale.has_pips:
        yield Text(str(square), (x, y - _PITCH / 2 - 3), 30, bold=True)
    else:
        yield Text(game.written(square), (x, area.y + 12), 19, bold=True)
    if closed:
        yield Text("On passe", (x, y + _PITCH / 2), 18)
        return
    middle, pitch = (y, _PITCH) if game.scale.has_pips else (y + 10, _COUNTER)  # a long number goes above them
    for across, down in _PLACES:
        place = Box.around((x + across * _PITCH, middle + down * pitch), _COUNTER, _COUNTER)
        yield Rect(place, 5, stroke=SOFT_INK, width=0.7)
