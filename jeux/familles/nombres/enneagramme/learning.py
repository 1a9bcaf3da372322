"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step
from jeux.engine.typed import END
from jeux.familles.nombres.enneagramme.rules import Position


def _left(tips: str) -> Position:
    return Position(0, frozenset(tips.split()))


INITIATION = Initiation[Position](
    (
        Step(
            "Enlève un seul pion.",
            "Les pions ne sont à personne : touche celui que tu veux, puis « J'enlève ».",
            f"1 {END}",
            also=lambda s, move, after: END in move,
            again="Touche un seul pion, puis le bouton « J'enlève ».",
        ),
        Step(
            "Enlève deux pions reliés.",
            "Tu peux enlever deux pions d'un coup, si un trait va de l'un à l'autre.",
            "1 5",
            also=lambda s, move, after: END not in move,
            again="Touche un pion, puis un autre au bout d'un trait bleu.",
        ),
        Step(
            "Trouve les deux pions reliés.",
            "Être côte à côte ne suffit pas : suis chaque trait tout droit, sans tourner.",
            "3 7",
            at=_left("3 4 5 7"),
            praise="Un trait va tout droit du 3 au 7 : tu enlèves les deux.",
            again="Il faut enlever deux pions. Cherche un trait qui a un pion à chaque bout.",
        ),
        Step("Enlève le dernier pion.", "Celui qui enlève le dernier pion gagne la partie.", f"6 {END}", at=_left("6")),
        Step(
            "Gagne en un seul coup.",
            "Tu gagnes aussi si tu enlèves les deux derniers pions ensemble.",
            "4 9",
            at=_left("4 9"),
            again="Il resterait un pion, et Noir gagnerait. Touche les deux pions, l'un après l'autre.",
        ),
    ),
    beginners={"points": 7},
)
