"""Number cards if need be, the scores, the sums that were made and, if the total is shown, a track to keep it on."""

from jeux.drawing.cutouts import stones, tile
from jeux.drawing.theme import INK, SAND, WHITE
from jeux.engine.kit import Form, Kit, Plate, fitting
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.engine.sides import SIDES
from jeux.familles.cartes.quinze.decks import values
from jeux.familles.cartes.quinze.faces import figure, fitted
from jeux.familles.cartes.quinze.rules import Rules
from jeux.familles.cartes.scores import score_sheet

_SQUARE, _A_ROW = 60, 8


def kit(game: Rules) -> Kit:
    pack = "Prends un jeu de 52 cartes" if game.is_usual else "Mélange les 52 cartes"
    note = f"{pack}, et donnes-en {game.hand_size} à chacun. À la fin, écris le nombre de cartes "
    scores = score_sheet(game.players, note + "de chaque tas.", 6)
    if not game.show_sum:
        return *_cards(game), scores, _sums(game)
    track = _track(game)
    scale = fitting(track)
    return (
        *_cards(game),
        Plate("La piste du total", [track], scale, "Le pion part de 0. Avance-le à chaque carte posée."),
        Plate("Le pion", stones(SIDES[0], 0.42 * _SQUARE, 1), scale, "Découpe-le sur les pointillés."),
        scores,
    )


def _cards(game: Rules) -> list[Plate]:
    if game.is_usual:
        return []
    faces = map(game.notation.written, values(game.deck.cards))
    tiles = [tile(76, 110, *figure(text, 70, 110), name=f"Carte {text}") for text in faces]
    return [
        Plate(f"Les cartes pour faire {game.written_goal}", tiles, 0.36, "Découpe les 52 cartes sur les pointillés.")
    ]


def _sums(game: Rules) -> Form:
    courts = " L'as, le valet, la dame et le roi valent 1." * game.is_usual
    note = f"Quand tu fais {game.written_goal}, écris l'addition.{courts}"
    header = "Qui ramasse ?", "L'addition", "Le total", "Combien de cartes ?"
    rows = [("", "", f"= {game.written_goal}")] * 10
    return Form(f"Des façons de faire {game.written_goal}", header, rows, note, widths=(3, 7, 2, 4))


def _track(game: Rules) -> Scene:
    totals = range(0, game.goal + 1, game.deck.step)
    rows, words = -(-len(totals) // _A_ROW), f"Des cases numérotées de 0 à {game.written_goal}."
    track = Scene(_A_ROW * _SQUARE + 4, rows * _SQUARE + 4, description=words)
    for index, total in enumerate(totals):
        row, column = divmod(index, _A_ROW)
        box = Box(2 + column * _SQUARE, 2 + row * _SQUARE, _SQUARE, _SQUARE).grown(-2)
        fill, width = (SAND, 4) if total == game.goal else (WHITE, 1.5)
        text = game.notation.written(total)
        label = Text(text, box.centre, fitted(text, box.width - 6, 28))
        track = track.plus(Rect(box, 8, fill=fill, stroke=INK, width=width), label)
    return track
