"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.prises.pettie.rules import Position, placed


def _takes(s: Position, move: Move, after: Position) -> bool:
    return after.pawns[1] != s.pawns[1]


INITIATION = Initiation[Position](
    (
        Step(
            "Déplace un pion rouge.",
            "Un pion suit un trait jusqu'à un point voisin libre, et il peut reculer.",
            "b1 b2",
            also=any_move,
            praise="Un seul pas à chaque tour, et jamais de saut.",
        ),
        Step(
            "Entoure le pion noir du milieu.",
            "Un pion noir est pris quand des pions rouges l'entourent de tous les côtés.",
            "b1 b2",
            at=placed("a3 c3 b4 b1", "b3 d4 d2 d1"),
            praise="Il était entouré des quatre côtés : il est pris.",
            again="Il reste une sortie sous le pion noir. Ferme-la avec ton pion du bas.",
        ),
        Step(
            "Prends le pion noir de gauche.",
            "Sur un bord, trois pions suffisent pour l'entourer.",
            "c3 b3",
            at=placed("a2 a4 c3 c1", "a3 d4 d3"),
            praise="Tes trois pions ont fermé ses trois sorties.",
            again="Il reste une sortie à sa droite. Ferme-la sans en ouvrir une autre.",
        ),
        Step(
            "Sauve ton pion du coin.",
            "Dans un coin, deux pions noirs suffisent pour te prendre.",
            "a1 b1",
            at=placed("a1 d2 c4 d4", "a2 b2"),
            praise="Ton pion est sorti du piège. Attention aux coins !",
            again="Noir fermerait la dernière sortie de ton pion, en bas à gauche. Sors-le vite du coin.",
        ),
        Step(
            "Bloque les deux pions noirs.",
            "Celui qui ne peut plus bouger a perdu.",
            "d4 c4",
            at=placed("a3 b3 d4 c1", "a4 b4"),
            praise="Côte à côte, ils ne sont pas pris. Mais ils ne peuvent plus bouger : tu as gagné !",
            again="Il leur reste une sortie, en haut. Ferme-la sans en ouvrir une autre.",
        ),
        Step(
            "Prends le dernier pion noir.",
            "Tu gagnes aussi quand tu as pris tous les pions noirs.",
            "d2 d3",
            at=placed("c4 c3 d2 b2", "d4"),
            also=_takes,
            praise="Tu as gagné ! Si plus personne ne prend, celui qui a le plus de pions gagne.",
            again="Il reste une sortie sous le pion noir. Ferme-la sans en ouvrir une autre.",
        ),
    ),
    options={"size": 4},
    beginners={"size": 3, "quiet_limit": 20},
)
