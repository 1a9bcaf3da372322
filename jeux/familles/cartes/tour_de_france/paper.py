"""The cards, unless a real pack will do; labels for the columns and the rows, a token for each pass, and the scores."""

from jeux.drawing.cards import suit_sign
from jeux.drawing.cutouts import tile
from jeux.engine.cards import SUITS, rank, suit
from jeux.engine.french import count
from jeux.engine.kit import Kit, Plate
from jeux.engine.scene import Group, Scene, Text
from jeux.familles.cartes.scores import score_sheet
from jeux.familles.cartes.tour_de_france.layout import number_face
from jeux.familles.cartes.tour_de_france.rows import CARDS, OPENERS, ROWS, VALET, column
from jeux.familles.cartes.tour_de_france.rules import Rules

_LABEL, _TOKEN, _CARD = (43, 28), (28, 20), (38, 55)  # millimetres
_NAMES = {"V": "Valet", "D": "Dame", "R": "Roi", "1": "As"}


def kit(game: Rules) -> Kit:
    labels = [_heading(game, card) for card in ROWS["coeur"]]
    labels += [tile(*_LABEL, suit_sign(name, (0, 0), 0.9), name=SUITS[name]) for name in ROWS]
    where = "Découpe-les. Aligne les valeurs en haut de la table, dans cet ordre, et pose les familles à gauche."
    plates = [Plate("Les étiquettes", labels, 1, where)]
    if game.counting:
        step = game.counting.written_step
        note = f"Colle-les sur du carton, puis découpe. On compte de {step} en {step}. Départs : {game.named(OPENERS)}."
        plates = [Plate("Les cartes", [_card(game, card) for card in CARDS], 1, note)]
    tokens = [tile(*_TOKEN, Text("Je passe", (0, 0), 5.5, bold=True), name="Une passe")] * game.passes * game.players
    share = f"Chaque joueur prend {count(game.passes, 'jeton')}. Quand tu passes, rends-en un."
    deal = f"Donne {game.hand_size} cartes à chacun"
    if stock := len(CARDS) % game.players:
        deal += f" : les {stock} dernières forment la pioche"
    return (
        *plates,
        *([Plate("Les jetons", tokens, 1, share)] if tokens else ()),
        score_sheet(game.players, f"{deal}. À la fin, écris combien de cartes il reste dans chaque main.", 3),
    )


def _card(game: Rules, card: str) -> Scene:
    _, *marks = number_face(game.number(card), suit(card))
    start = [Text("Départ", (0, -24), 3.5)] * (card in OPENERS)
    return tile(*_CARD, Group(tuple(marks), (0, 2), 0.42), *start, name=game.name(card))


def _heading(game: Rules, card: str) -> Scene:
    name = _NAMES.get(rank(card), rank(card))
    title = game.number(card) or name
    notes = [name] * (name != title) + ["Départ"] * (column(card) == VALET)
    texts = Text(title, (0, -3 if notes else 0), 13, bold=True), Text(" · ".join(notes), (0, 8), 5.5)
    return tile(*_LABEL, *texts, name=title)
