"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.nombres.cible.flight import in_line
from jeux.familles.nombres.cible.rules import Position

INITIATION = Initiation[Position](
    (
        Step(
            "Touche une case fléchée.",
            "La fusée se rapproche toujours de la cible : elle ne recule jamais.",
            "c4",
            also=any_move,
            options={"start": "e4"},
        ),
        Step(
            "Descends tout droit de 3 cases.",
            "La fusée avance d'autant de cases que tu veux, sans tourner.",
            "c2",
            options={"start": "c5"},
            again="Compte 3 cases juste sous la fusée, en suivant les flèches vers le bas.",
        ),
        Step(
            "Avance en diagonale.",
            "La fusée peut aussi voler en biais, par les coins des cases.",
            "c2",
            options={"start": "e4"},
            also=lambda s, move, after: after.rocket.row != s.rocket.row and after.rocket.column != s.rocket.column,
            again="Par là, la fusée va tout droit. Suis les flèches penchées.",
        ),
        Step(
            "Pose la fusée sur la cible.",
            "Noir et toi avez la même fusée : celui qui la pose sur la cible gagne.",
            "a1",
            options={"start": "d5"},
            after="d3, c3",
            again="Ne t'arrête pas en chemin : touche la cible.",
        ),
        Step(
            "Ne laisse pas Noir gagner.",
            "Si tu laisses la fusée en ligne avec la cible, Noir s'y pose tout de suite.",
            "b3",
            options={"start": "c4"},
            also=lambda s, move, after: not in_line(*after.placed),
            praise="De là, Noir ne peut pas atteindre la cible.",
            again="De cette case, Noir volerait jusqu'à la cible, tout droit ou en diagonale.",
        ),
        Step(
            "Gagne la partie.",
            "Noir a laissé la fusée en ligne avec la cible : profites-en !",
            "a1",
            options={"start": "c4"},
            after="b3, a3",
            again="Ne t'arrête pas en chemin : touche la cible.",
        ),
    ),
    options={"size": 5},
    beginners={"size": 5},
)
