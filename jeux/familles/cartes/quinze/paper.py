"""Beside a real pack: the scores, the sums that were made and, if the total is shown, a track to keep it on."""

from jeux.drawing.cutouts import stones
from jeux.drawing.theme import INK, SAND, WHITE
from jeux.engine.kit import Form, Kit, Plate, fitting
from jeux.engine.scene import Box, Rect, Scene, Text
from jeux.engine.sides import SIDES
from jeux.familles.cartes.quinze.rules import Rules
from jeux.familles.cartes.scores import score_sheet

_SQUARE, _A_ROW = 60, 8


def kit(game: Rules) -> Kit:
    note = f"Prends un jeu de 52 cartes, et donnes-en {game.hand_size} à chacun. À la fin, écris le nombre de cartes "
    scores = score_sheet(game.players, note + "de chaque tas.", 6)
    if not game.show_sum:
        return scores, _sums(game)
    track = _track(game.target)
    scale = fitting(track)
    return (
        Plate("La piste du total", [track], scale, "Le pion part de 0. Avance-le à chaque carte posée."),
        Plate("Le pion", stones(SIDES[0], 0.42 * _SQUARE, 1), scale, "Découpe-le sur les pointillés."),
        scores,
    )


def _sums(game: Rules) -> Form:
    note = f"Quand tu fais {game.target}, écris l'addition. L'as, le valet, la dame et le roi valent 1."
    header = "Qui ramasse ?", "L'addition", "Le total", "Combien de cartes ?"
    rows = [("", "", f"= {game.target}")] * 10
    return Form(f"Des façons de faire {game.target}", header, rows, note, widths=(3, 7, 2, 4))


def _track(target: int) -> Scene:
    rows = target // _A_ROW + 1
    track = Scene(_A_ROW * _SQUARE + 4, rows * _SQUARE + 4, description=f"Des cases numérotées de 0 à {target}.")
    for total in range(target + 1):
        row, column = divmod(total, _A_ROW)
        box = Box(2 + column * _SQUARE, 2 + row * _SQUARE, _SQUARE, _SQUARE).grown(-2)
        fill, width = (SAND, 4) if total == target else (WHITE, 1.5)
        track = track.plus(Rect(box, 8, fill=fill, stroke=INK, width=width), Text(str(total), box.centre, 28))
    return track
