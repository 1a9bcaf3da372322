"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.typed import END
from jeux.familles.prises.attaque_des_deux_chateaux.land import LANDS
from jeux.familles.prises.chains.moves import Position, placed

_LAND = LANDS["small"]

INITIATION = Initiation[Position](
    (
        Step(
            "Déplace un pion noir.",
            "Un pion fait un pas devant, en diagonale ou sur le côté, mais jamais en arrière.",
            "c1 c2",
            also=any_move,
            praise="En route vers le château rouge, tout en haut !",
        ),
        Step(
            "Monte sur un pont.",
            "On ne va pas dans l'eau : la rivière se traverse par les ponts.",
            "c3 b4",
            at=placed("c3 e3 c1 d1", "b7 c7 d7 e7"),
            also=lambda s, move, after: move[-1] in _LAND.bridges,
            praise="Au prochain tour, ton pion pourra passer de l'autre côté.",
            again="Touche un pion au bord de l'eau, puis le pont près de lui.",
        ),
        Step(
            "Saute par-dessus un pion rouge.",
            "Pour prendre un pion voisin, saute sur la case libre juste derrière lui.",
            "b4 b6",
            at=placed("b4 c1 d1 e1", "b5 d7 e7 f6"),
            praise="Le pion rouge est pris : il quitte le plateau.",
            again="Touche ton pion sur le pont, puis la case derrière le pion rouge.",
        ),
        Step(
            "Prends deux pions d'un coup.",
            "Après un saut, le même pion peut sauter encore, même en tournant.",
            "b4 d6 f6",
            at=placed("b4 c1 d1 e1", "c5 e6 b7 c7"),
            praise="Deux sauts, deux pions pris !",
            again="Pars du pont : saute en diagonale, puis saute encore vers la droite.",
        ),
        Step(
            "Saute une fois, puis arrête-toi.",
            "Sauter n'est jamais obligatoire : le bouton « J'ai fini » termine ton tour.",
            f"b4 d6 {END}",
            at=placed("b4 c1 d1 e1", "c5 e6 b7 c7"),
            praise="C'est toi qui choisis : sauter encore, ou t'arrêter.",
            again="Pars du pont : saute en diagonale, puis touche « J'ai fini ».",
        ),
        Step(
            "Prends le pion près de ton château.",
            "Pour prendre, tu peux même sauter en arrière.",
            "c3 a1",
            at=placed("c3 e3 e1", "b2 c7 d7"),
            praise="Ouf ! Ce pion allait entrer dans ton château, et gagner.",
            again="Le pion rouge va entrer chez toi ! Saute par-dessus, jusqu'au coin en bas à gauche.",
        ),
        Step(
            "Entre dans le château rouge.",
            "Le premier qui fait entrer un pion dans l'autre château a gagné.",
            "c6 c7",
            at=placed("c6 c1 d1", "e7 f5"),
            also=lambda s, move, after: move[-1] in _LAND.castles[1],
            praise="Le château est à toi : tu as gagné ! On gagne aussi en prenant tous les pions rouges.",
            again="Le château rouge est tout en haut. Un de tes pions est juste devant.",
        ),
    ),
    options={"board": "small"},
    beginners={"board": "small"},
)
