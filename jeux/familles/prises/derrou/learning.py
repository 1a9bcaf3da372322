"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.typed import END
from jeux.familles.prises.chains.moves import Position, placed

INITIATION = Initiation[Position](
    (
        Step(
            "Pose un pion rouge.",
            "Au début, chacun son tour pose un pion sur une case libre, mais pas au centre.",
            "c1",
            also=any_move,
        ),
        Step(
            "Déplace un pion rouge.",
            "Quand tout est posé, un pion va sur une case voisine libre, jamais en diagonale.",
            "c2 c3",
            at=placed("c1 b2 c2 d2 a3 b3", "d3 e3 b4 c4 d4 c5"),
            also=any_move,
            praise="Un pion peut monter, descendre, aller à gauche ou à droite.",
        ),
        Step(
            "Saute par-dessus un pion noir.",
            "Pour prendre un pion voisin, saute sur la case libre juste derrière lui.",
            "c1 c3",
            at=placed("c1 a3", "c2 d4 c5"),
            praise="Le pion noir est pris : il quitte le plateau.",
            again="Touche ton pion du bas, puis la case du centre.",
        ),
        Step(
            "Prends deux pions d'un coup.",
            "Après un saut, le même pion peut sauter encore, même en tournant.",
            "c1 c3 e3",
            at=placed("c1 a3", "c2 d3 b4"),
            praise="Deux sauts, deux pions pris !",
            again="Avec ton pion du bas, saute au centre, puis saute encore vers la droite.",
        ),
        Step(
            "Saute une fois, puis arrête-toi.",
            "Sauter n'est jamais obligatoire : le bouton « J'arrête » finit ton tour.",
            f"c1 c3 {END}",
            at=placed("c1 a3", "c2 d3 b4"),
            praise="C'est toi qui choisis : sauter encore, ou t'arrêter.",
            again="Avec ton pion du bas, saute au centre, puis touche « J'arrête ».",
        ),
        Step(
            "Bloque le pion noir.",
            "Celui qui ne peut plus ni bouger ni sauter a perdu.",
            "c2 c3",
            at=placed("c2 c4", "c5"),
            praise="Noir ne peut plus sauter, car la case du centre est occupée. Tu as gagné !",
            again="Noir pourrait encore jouer. Mets ton pion du bas au centre, pour l'empêcher de sauter.",
        ),
        Step(
            "Prends les deux derniers pions.",
            "Tu gagnes aussi quand tu as pris tous les pions noirs.",
            "a3 c3 c5",
            at=placed("a3 d2", "b3 c4"),
            praise="Tu as gagné ! Si plus personne ne prend, celui qui a le plus de pions gagne.",
            again="Avec ton pion de gauche, saute au centre, puis saute encore vers le haut.",
        ),
    ),
    beginners={"board": "small", "quiet_limit": 10},
)
