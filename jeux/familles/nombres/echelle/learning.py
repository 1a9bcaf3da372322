"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.nombres.echelle.rules import Position

INITIATION = Initiation[Position](
    (
        Step(
            "Touche un pion, puis une case plus bas.",
            "Les pions sont aux deux joueurs, et ils ne remontent jamais.",
            "5 4",
            also=any_move,
        ),
        Step(
            "Descends le pion du haut jusqu'en 1.",
            "Un pion descend d'autant de cases que tu veux, même par-dessus les autres.",
            "5 1",
            again="Touche le pion le plus haut, puis la case 1.",
        ),
        Step(
            "Mets deux pions sur la même case.",
            "Un pion peut s'arrêter à côté d'un autre.",
            "5 3",
            also=lambda s, move, after: len(set(after.rungs)) < len(after.rungs),
            praise="Il y a de la place pour deux sur une case.",
            again="Touche le pion le plus haut, puis la case d'un autre pion.",
        ),
        Step(
            "Pose un pion en A, tout en bas.",
            "Un pion arrivé en A y reste, mais il ne rapporte rien.",
            "2 A",
            also=lambda s, move, after: 0 in after.rungs,
            praise="Ce pion ne bougera plus. La partie continue avec les deux autres.",
            again="Descends plus bas : la case A est au pied de l'échelle.",
        ),
        Step(
            "Pose le dernier pion en A.",
            "Celui qui pose le dernier pion en A gagne la partie.",
            "5 A",
            after="2 A, 3 A",
            again="Si tu t'arrêtes là, c'est Noir qui posera le dernier pion. Descends jusqu'en A !",
        ),
    ),
    options={"length": 5, "starts": (2, 3, 5)},
    beginners={"length": 5, "starts": (2, 3, 4)},
)
