"""« Apprendre »."""

from jeux.engine.cards import PACK
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.cartes.quinze.rules import DRAW, PASS, Position


def _holding(hand: str, table: str = "", *, drawn: bool = False) -> Position:
    hands, laid = (tuple(hand.split()), ("6-trefle", "9-carreau", "10-pique")), tuple(table.split())
    stock = tuple(card for card in PACK if card not in (*hands[0], *hands[1], *laid))
    return Position(0, hands, ((), ()), stock, laid, drawn=drawn)


INITIATION = Initiation[Position](
    (
        Step(
            "Pose une carte.",
            "Chaque carte posée ajoute sa valeur au total.",
            "3-coeur",
            at=_holding("3-coeur 5-pique 7-trefle", "4-carreau"),
            also=any_move,
        ),
        Step(
            "Fais 15 !",
            "Il y a déjà 10 sur la table, et celui qui fait 15 ramasse tout.",
            "5-pique",
            at=_holding("2-coeur 5-pique 8-trefle", "4-carreau 6-coeur"),
            praise="10 + 5 = 15. Tu ramasses les cartes, et tu rejoues.",
            again="10 + 2 = 12. Quelle carte fait 15 ?",
        ),
        Step(
            "Fais encore 15.",
            "L'as, le valet, la dame et le roi valent 1.",
            "D-coeur",
            at=_holding("2-pique 9-trefle D-coeur", "8-carreau 6-coeur"),
            praise="La dame vaut 1, et 14 + 1 = 15.",
        ),
        Step(
            "Touche la pioche.",
            "On ne dépasse jamais 15 : si aucune carte ne va, tu pioches.",
            DRAW,
            at=_holding("7-pique 9-trefle", "8-carreau 5-coeur"),
            draws="8-pique",
            praise="Tu as pioché un 8.",
        ),
        Step(
            "Passe ton tour.",
            "On ne pioche qu'une fois : ton 8 ne va pas non plus.",
            PASS,
            at=_holding("7-pique 8-pique 9-trefle", "8-carreau 5-coeur", drawn=True),
        ),
        Step(
            "Fais 15 avec ta dernière carte.",
            "Quand un joueur n'a plus de carte, le plus gros tas gagne.",
            "6-pique",
            at=_holding("6-pique", "2-carreau 7-coeur"),
        ),
    ),
    beginners={"hand_size": 4},
)
