"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.courses.agon.board import BIT
from jeux.familles.courses.agon.rules import Position, changes_ring

_RED = "d1 d4 d8 d11 d15 d18 d22"


def _standing(black: str, red: str = _RED) -> Position:
    """Each army's queen comes first."""
    mine, theirs = ([BIT[name] for name in army.split()] for army in (black, red))
    return Position(0, (sum(mine), sum(theirs)), mine[0] | theirs[0])


INITIATION = Initiation[Position](
    (
        Step(
            "Avance une pièce noire vers le centre.",
            "Ta reine et ses six gardes avancent d'une case à la fois, sans jamais reculer.",
            "d13 c10",
            also=lambda s, move, after: changes_ring(move),
            praise="Ta pièce est plus près du centre. Elle ne peut plus revenir en arrière.",
            again="Cette case est encore au bord. Choisis une case plus près du centre.",
        ),
        Step(
            "Fais un pas de côté.",
            "Une pièce peut aussi suivre son anneau, sur les cases de la même couleur.",
            "c10 c9",
            after="d13 c10, d1 c1",
            also=lambda s, move, after: not changes_ring(move),
            praise="Ta pièce est restée sur son anneau : elle tourne autour du centre.",
            again="Là, ta pièce change d'anneau. Choisis une case de la même couleur que la sienne.",
        ),
        Step(
            "Coince le garde rouge près du centre.",
            "Une pièce serrée entre deux ennemis, en ligne droite, est prise « en lunette ».",
            "c7 b5",
            at=_standing("d13 b3 c7 d3 d16 d20 d23", "d1 b4 d5 d11 d15 d18 d22"),
            praise="Le garde rouge est en lunette : il devra repartir du bord.",
            again="Regarde le garde rouge près du centre : mets un garde noir de l'autre côté, en ligne droite.",
        ),
        Step(
            "Remets ton garde sur le bord.",
            "Un garde pris en lunette doit repartir du bord, sur la case libre de ton choix.",
            "b4 d7",
            at=_standing("d13 b4 d3 d10 d16 d20 d23", "d1 b3 b5 d11 d15 d18 d22"),
            also=any_move,
            praise="Ton tour est fini. Attention : tu n'as pas le droit de te mettre toi-même en lunette.",
        ),
        Step(
            "Libère ta reine.",
            "Une reine prise en lunette va sur la case libre de ton choix, sauf au centre.",
            "b4 a4",
            at=_standing("b4 d3 d6 d10 d16 d20 d23", "d1 b3 b5 d11 d15 d18 d22"),
            also=any_move,
            praise="Ta reine est libre, et ton tour est fini.",
        ),
        Step(
            "Avance ta reine vers le centre.",
            "Si tes six gardes entourent le centre sans ta reine, tu perds.",
            "b7 a4",
            at=_standing("b7 a1 a2 a3 a5 a6 b6"),
            praise="Ta reine est passée avant le dernier garde. Elle touche le centre !",
            again="Fais passer ta reine d'abord : mets-la sur la case libre qui touche le centre.",
        ),
        Step(
            "Mets ta reine au centre.",
            "Seule une reine peut aller sur la case du centre.",
            "a4 centre",
            at=_standing("a4 a1 a2 a3 a5 a6 b6"),
            praise="Ta reine est au centre. Il ne lui manque plus qu'un garde.",
            again="Touche ta reine, puis la case tout au milieu du plateau.",
        ),
        Step(
            "Amène ton dernier garde.",
            "Tu gagnes quand ta reine est au centre, avec ses six gardes tout autour.",
            "b6 a4",
            at=_standing("centre a1 a2 a3 a5 a6 b6"),
            praise="Ta reine est entourée de ses six gardes. Tu as gagné !",
            again="Un seul garde ne touche pas ta reine : mets-le sur la case libre, à côté d'elle.",
        ),
    ),
    options={"rings": 4},
    beginners={"rings": 4, "turn_limit": 30},
)
