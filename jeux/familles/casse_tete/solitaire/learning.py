"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.casse_tete.solitaire.rules import Position


def _marbles(holes: str) -> Position:
    return Position(0, frozenset(holes.split()))


INITIATION = Initiation[Position](
    (
        Step(
            "Fais sauter une bille.",
            "Touche une bille, puis le trou vide juste derrière sa voisine.",
            "c4 e4",
            at=_marbles("c4 d4 f3"),
            also=any_move,
            praise="La bille sautée quitte le plateau.",
        ),
        Step(
            "Saute vers le haut ou vers le bas.",
            "On saute aussi en colonne, mais jamais en diagonale.",
            "d3 d5",
            at=_marbles("d3 d4 e5"),
            also=any_move,
            praise="Chaque saut enlève une bille.",
        ),
        Step(
            "Saute vers la bille qui est toute seule.",
            "Une bille ne bouge jamais sans sauter : il lui faut une voisine.",
            "b4 d4",
            at=_marbles("b4 c4 e4"),
            praise="Les deux billes sont voisines : tu pourras encore sauter.",
            again="Par là, tes deux billes seraient trop loin pour sauter. Saute vers la droite.",
        ),
        Step(
            "Ne laisse qu'une bille.",
            "Quand il ne reste qu'une seule bille, tu as gagné.",
            "d4 f4",
            at=_marbles("d4 e4"),
            also=any_move,
            praise="Il ne reste qu'une bille : c'est gagné !",
        ),
        Step(
            "Finis au centre du plateau.",
            "La dernière bille au centre, c'est encore mieux !",
            "d2 d4",
            at=_marbles("d2 d3"),
            again="Ce saut gagne aussi, mais il finit au bord. Fais sauter l'autre bille.",
        ),
    ),
    options={"figure": "trio"},
    beginners={"figure": "trio"},
)
