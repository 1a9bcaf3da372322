"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.blocage.roi_prisonnier.board import courtyard
from jeux.familles.blocage.walling.terrain import Position

SIZE = 4
_CORNERED = "b3, c1, d1, a1"  # the black king has two ways out


def _with_pebbles(*cells: str) -> Position:
    """The kings stay on their starts, from which the scene traces their first step."""
    yard = courtyard(SIZE, SIZE)
    return Position(0, (yard.bits["a3"], yard.bits["d2"]), yard.sites ^ yard.mask(cells))


INITIATION = Initiation[Position](
    (
        Step(
            "Déplace ton roi rouge.",
            "Un roi avance d'une seule case, tout droit ou en diagonale.",
            "b3",
            also=any_move,
        ),
        Step(
            "Pose un caillou sur une case vide.",
            "Après chaque pas, tu poses un caillou où tu veux.",
            "c2",
            after="b3",
            also=any_move,
            praise="Ce caillou ne bougera plus. Aucun roi ne peut aller dessus.",
        ),
        Step(
            "Passe entre les deux cailloux.",
            "Un roi ne va pas sur un caillou, mais il peut se faufiler en diagonale.",
            "b2",
            at=_with_pebbles("a2", "b3"),
            praise="Ton roi s'est faufilé entre les cailloux.",
            again="Descends en diagonale, entre les deux cailloux qui touchent ton roi.",
        ),
        Step(
            "Va juste à côté du roi noir.",
            "Ton roi lui barre la route, comme un caillou.",
            "c2",
            after=_CORNERED,
            praise="Un roi ne prend jamais l'autre. Le roi noir n'a plus qu'une sortie.",
            again="Cherche la case bleue qui touche le roi noir par un coin.",
        ),
        Step(
            "Enferme le roi noir avec un caillou.",
            "Si le roi noir ne peut plus bouger, tu as gagné.",
            "d2",
            after=f"{_CORNERED}, c2",
            again="Le roi noir pourrait encore sortir. Cherche la case vide qui le touche.",
        ),
    ),
    options={"rows": SIZE, "columns": SIZE},
    beginners={"rows": 5, "columns": 5},
)
