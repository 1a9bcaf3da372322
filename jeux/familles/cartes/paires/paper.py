"""The cards, unless a real pack will do; the scores, and labels for the columns and the rows."""

from jeux.drawing.cutouts import tile
from jeux.engine.cards import rank
from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Text
from jeux.familles.cartes.paires.faces import writing
from jeux.familles.cartes.paires.rules import Rules
from jeux.familles.cartes.scores import score_sheet

_LABEL = 42  # millimetres
_CARD = 43, 26
_UP_TO = {"D": "à la dame", "1": "à l'as"}


def kit(game: Rules) -> Kit:
    highest = rank(game.pack[-1])
    taken = f"les {len(game.pack)} cartes du 7 {_UP_TO.get(highest, f'au {highest}')}"
    if game.written:
        taken = f"les cartes de {game.size} paires, et mélange-les"
    pack = f"Prends {taken}. Étale-les, face cachée, en {game.rows} lignes"
    pack += "." if game.figures["ragged"] else f" de {game.columns}."
    scores = score_sheet(game.players, f"{pack} À la fin, écris le nombre de paires de chacun.", 6)
    if game.players == 1:
        header = "", "Un trait à chaque essai", "Nombre d'essais"
        scores = Form("Tes essais", header, [[f"Partie {n}"] for n in range(1, 7)], pack, widths=(2, 8, 3))
    return (*([_cards(game)] if game.written else ()), scores, *([_labels(game)] if game.coordinates else ()))


def _cards(game: Rules) -> Plate:
    """All of the teacher's, since no two of her pairs can be confused."""
    texts = [game.texts[card] for card in (game.texts if game.own_pairs else game.pack)]
    cards = [tile(*_CARD, *writing(text, _CARD[0] - 5, _CARD[1] - 4), name=text) for text in texts]
    return Plate("Les cartes", cards, 1, "Colle la feuille sur du carton, pour ne rien voir à travers, puis découpe.")


def _labels(game: Rules) -> Plate:
    signs = [*(place[0].upper() for place in game.places[: game.columns]), *map(str, range(1, game.rows + 1))]
    labels = [tile(_LABEL, 0.8 * _LABEL, Text(sign, (0, 0), 24, bold=True), name=sign) for sign in signs]
    note = "Découpe-les. Pose les lettres au-dessus des colonnes, et les numéros à gauche des lignes."
    return Plate("Les étiquettes", labels, 1, note)
