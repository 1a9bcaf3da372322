"""Beside a real pack: the scores, and labels for the columns and the rows."""

from jeux.drawing.cutouts import tile
from jeux.engine.cards import rank
from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Text
from jeux.familles.cartes.paires.rules import Rules
from jeux.familles.cartes.scores import score_sheet

_LABEL = 42  # millimetres
_UP_TO = {"D": "à la dame", "1": "à l'as"}


def kit(game: Rules) -> Kit:
    highest = rank(game.pack[-1])
    pack = (
        f"Prends les {len(game.pack)} cartes du 7 {_UP_TO.get(highest, f'au {highest}')}. "
        f"Étale-les, face cachée, en {game.rows} lignes de {game.columns}."
    )
    scores = score_sheet(game.players, f"{pack} À la fin, écris le nombre de paires de chacun.", 6)
    if game.players == 1:
        header = "", "Un trait à chaque essai", "Nombre d'essais"
        scores = Form("Tes essais", header, [[f"Partie {n}"] for n in range(1, 7)], pack, widths=(2, 8, 3))
    return (scores, _labels(game)) if game.coordinates else (scores,)


def _labels(game: Rules) -> Plate:
    signs = [*(place[0].upper() for place in game.places[: game.columns]), *map(str, range(1, game.rows + 1))]
    labels = [tile(_LABEL, 0.8 * _LABEL, Text(sign, (0, 0), 24, bold=True), name=sign) for sign in signs]
    note = "Découpe-les. Pose les lettres au-dessus des colonnes, et les numéros à gauche des lignes."
    return Plate("Les étiquettes", labels, 1, note)
