"""A sheet for each player: a flap for her secret, then a row for each guess."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.keyboard import slots
from jeux.drawing.theme import INK, SOFT_INK
from jeux.engine.french import listed
from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Box, Circle, Group, Line, Path, Point, Rect, Scene, Shape, Text
from jeux.familles.devinettes.mot_de_5_lettres import tiles
from jeux.familles.devinettes.mot_de_5_lettres.codes import LENGTH, named
from jeux.familles.devinettes.mot_de_5_lettres.rules import Rules

SCALE = 0.22
COLUMN, FLAP, MOST_ROWS = 412, 120, 20


def kit(game: Rules) -> Kit:
    unit, whole = game.alphabet.unit, game.alphabet.whole
    note = (
        f"Découpe ta fiche, écris ton {whole} secret et plie-le vers l'arrière. Note chacun de tes essais. "
        f"Dans le rond, écris le nombre de {unit}s bien placées{' ; dans le losange, mal placées' * game.misplaced}."
    )
    plates = [Plate("Une fiche par joueur", [_sheet(game)] * 2, SCALE, note)]
    if game.symbols == "colours":
        shapes = Scene(600, 100, description=listed(map(named, game.alphabet.symbols))).plus(
            tiles.glyph(symbol, (50 + 100 * rank, 50), 2.6) for rank, symbol in enumerate(game.alphabet.symbols)
        )
        plates.append(Plate("Les formes", [shapes], SCALE, "Dessine une forme par case. Elle peut resservir."))
    if game.word_bank:
        plates.append(Plate("La liste", [_bank(game)], SCALE, f"Choisis ton {whole} secret dans cette liste."))
    return plates


def _sheet(game: Rules) -> Scene:
    columns = -(-game.max_guesses // MOST_ROWS)
    rows = -(-game.max_guesses // columns)
    width, height = COLUMN * columns, FLAP + 50 + tiles.PITCH * rows
    return Scene(width, height, description=f"Une fiche vide, pour {game.max_guesses} essais.").plus(
        Rect(Box(1, 1, width - 2, height - 2), stroke=SOFT_INK, width=1.5, dashed=True),
        Text(f"Mon {game.alphabet.whole} secret", (width / 2, 26), 20, bold=True),
        _blanks((width / 2, 72)),
        Line(((0, FLAP), (width - 90, FLAP)), stroke=INK, width=1.5),
        Text("plie ici", (width - 46, FLAP), 18),
        Text("Mes essais", (168, FLAP + 24), 20, bold=True),
        (
            Group(tuple(_guess(game, rank + 1)), (COLUMN * (rank // rows), FLAP + 64 + tiles.PITCH * (rank % rows)))
            for rank in range(game.max_guesses)
        ),
    )


def _blanks(centre: Point) -> Iterator[Shape]:
    boxes = slots(Box.around(centre, LENGTH * tiles.PITCH, tiles.PITCH - 5), LENGTH, LENGTH, 4)
    return (Rect(box, 6, stroke=SOFT_INK, width=1.5) for box in boxes)


def _guess(game: Rules, rank: int) -> Iterator[Shape]:
    yield Text(str(rank), (44, 0), 18, align="end")
    yield from _blanks((168, 0))
    yield Circle((316, 0), 19, stroke=INK, width=1.5)
    if game.misplaced:
        yield Group((Path(tiles.DIAMOND, stroke=INK, width=1.4),), (368, 0), 1.12)


def _bank(game: Rules) -> Scene:
    """Drawn as in a match, and the same at every printing."""
    s, rng = game.start(), Random(22)
    while len(s.bank) < game.word_bank:
        s = game.play(s, rng.choice(game.moves(s)))
    bank, area = sorted(s.bank), Box(2, 2, 836, 64 * -(-game.word_bank // 5))
    return Scene(840, area.height + 6, description=listed(map(named, bank))).plus(
        *(tiles.card(word, box) for word, box in zip(bank, slots(area, len(bank), 5, 10), strict=True))
    )
