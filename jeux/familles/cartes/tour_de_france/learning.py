"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step
from jeux.engine.typed import END
from jeux.familles.cartes.tour_de_france.rows import CARDS, ROWS, in_order
from jeux.familles.cartes.tour_de_france.rules import DRAW, PASS, STUCK, Position


def _holding(hand: str, table: str = "", *, players: int = 4, stock: str = "") -> Position:
    """The others share what is left."""
    mine, laid, left = in_order(hand.split()), frozenset(table.split()), in_order(stock.split())
    rest = tuple(card for card in CARDS if card not in (*mine, *laid, *left))
    others = (rest[seat :: players - 1] for seat in range(players - 1))
    return Position(0, (mine, *others), (3,) * players, left, laid)


def _lays(s: Position, move: Move, after: Position) -> bool:
    return after.table != s.table


_DEALT = _holding("7-coeur 9-coeur 10-coeur V-coeur D-coeur R-carreau 8-trefle 1-pique")
_HEARTS = "9-coeur 10-coeur V-coeur D-coeur R-coeur"
_MIDWAY = f"{_HEARTS} 10-carreau V-carreau V-trefle D-trefle V-pique"
_STUCK_HAND = "7-coeur R-carreau 8-trefle 1-pique"
_NEARLY_ALL = " ".join((*ROWS["coeur"], *ROWS["carreau"][1:7], *ROWS["trefle"][2:7], *ROWS["pique"][3:7]))

INITIATION = Initiation[Position](
    (
        Step(
            "Pose ton valet, la carte marquée V.",
            "Chaque rangée commence par son valet.",
            "V-coeur",
            at=_DEALT,
            praise="La rangée des cœurs est commencée.",
            again="Ne passe pas ton tour : touche la carte marquée V.",
        ),
        Step(
            "Pose une carte à côté du valet.",
            "D'un côté du valet vient le 10, et de l'autre la dame.",
            "10-coeur",
            at=_DEALT,
            after="V-coeur",
            also=_lays,
            praise="La rangée s'allonge. Tu peux poser plusieurs cartes dans le même tour.",
            again="Ne t'arrête pas encore : pose ton 10 ou ta dame.",
        ),
        Step(
            "Pose encore une carte.",
            "On ne saute aucune place : ton 7 doit attendre le 9 et le 8.",
            "9-coeur",
            at=_DEALT,
            after="V-coeur, 10-coeur",
            also=_lays,
            again="Ne t'arrête pas encore : pose ton 9 ou ta dame.",
        ),
        Step(
            "Touche « J'ai fini ».",
            "Tu t'arrêtes quand tu veux, même si tu peux encore poser une carte.",
            END,
            at=_DEALT,
            after="V-coeur, 10-coeur, 9-coeur",
            praise="Tu gardes ta dame : celui qui a le roi de cœur doit attendre !",
            again="Tu pourrais poser ta dame. Cette fois, garde-la et touche « J'ai fini ».",
        ),
        Step(
            "Touche « Je passe ».",
            "Pour faire attendre les autres, tu peux passer 3 fois dans la partie.",
            PASS,
            at=_holding(f"{_STUCK_HAND} 10-pique", _MIDWAY),
            praise="Tu gardes ton 10. Il te reste 2 ronds jaunes : tu peux encore passer 2 fois.",
            again="Tu pourrais poser ton 10. Cette fois, garde-le et touche « Je passe ».",
        ),
        Step(
            "Touche « Je ne peux pas ».",
            "Si aucune de tes cartes ne peut être posée, tu le dis.",
            STUCK,
            at=_holding(_STUCK_HAND, f"{_MIDWAY} 10-pique"),
            praise="Ton tour est fini, et tu ne perds aucun rond jaune.",
        ),
        Step(
            "Pioche une carte.",
            "Dans certaines parties, il y a une pioche : si tu ne peux rien poser, tu pioches.",
            DRAW,
            at=_holding(_STUCK_HAND, f"{_MIDWAY} 10-pique", players=3, stock="7-carreau 7-pique"),
            draws="donne 7-pique",
            praise="Tu as pioché un 7, et ton tour est fini.",
            options={"players": 3},
        ),
        Step(
            "Pose ta dernière carte.",
            "Le premier qui n'a plus de carte gagne.",
            "1-pique",
            at=_holding("1-pique", _NEARLY_ALL),
            praise="L'as se pose après le roi. Tu n'as plus de carte : tu as gagné !",
            again="Ne passe pas : pose ton as, et tu gagnes !",
        ),
    ),
    beginners={"players": 2},
)
