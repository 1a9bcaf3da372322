"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.casse_tete.hexominos.rules import Position

INITIATION = Initiation[Position](
    (
        Step(
            "Pose une pièce sur la grille.",
            "Touche une pièce, puis une case, puis « Poser ».",
            "G c2 poser",
            also=any_move,
            options={"rows": 5, "columns": 6},
            praise="Ta pièce recouvre 6 cases vides. Chaque pièce ne sert qu'une fois.",
        ),
        Step(
            "Tourne la longue barre, et pose-la.",
            "Une pièce ne doit pas dépasser : touche la barre, puis « Tourner ».",
            "L tourner b3 poser",
            also=lambda s, move, after: move[0] == "L",
            options={"rows": 6, "columns": 4},
            praise="Debout, la barre tient dans la grille.",
            again="Prends la pièce L : c'est la longue barre, tout en bas à droite.",
        ),
        Step(
            "Touche la pièce posée, et reprends-la.",
            "Sans adversaire, tu poses le plus de pièces possible, et tu peux en reprendre.",
            "c2 reprendre",
            after="G c2 poser",
            options={"players": 1},
            praise="Elle gênait les autres. Attention : à deux, une pièce posée ne bouge plus.",
            again="Touche la pièce qui est déjà sur la grille, puis « Reprendre ».",
        ),
        Step(
            "Pose la seule pièce qui n'est pas grise.",
            "À deux, on joue chacun son tour, et celui qui pose la dernière pièce gagne.",
            "J b3 poser",
            after="K c1 poser, H tourner tourner d4 poser",
            praise="Les pièces grises n'entrent plus. Ton adversaire ne peut rien poser : tu as gagné !",
        ),
        Step(
            "Retourne la pièce rose, et pose-la.",
            "Le bouton « Retourner » retourne ta pièce comme une crêpe.",
            "H retourner d1 poser",
            after="E c3 poser, I tourner tourner tourner b3 poser",
            praise="Retournée, elle entre ! C'est la dernière pièce posée : tu as gagné.",
        ),
    ),
    options={"rows": 4, "columns": 5},
    beginners={"rows": 5, "columns": 6},
)
