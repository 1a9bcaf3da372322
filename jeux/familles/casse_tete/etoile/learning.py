"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.casse_tete.etoile.rules import Position
from jeux.familles.casse_tete.etoile.star import Star


def _passes_a_pawn(s: Position, move: Move, after: Position) -> bool:
    return Star(5).between(*map(int, move))[1] in s.pawns


INITIATION = Initiation[Position](
    (
        Step(
            "Pose un pion sur l'étoile.",
            "Touche un point pour partir, va tout droit, et touche ton arrivée deux points plus loin.",
            "8 1",
            also=any_move,
            praise="Un, deux, trois ! Le départ compte pour un, et ton pion se pose à trois. Il ne bougera plus.",
        ),
        Step(
            "Passe par-dessus un pion.",
            "Entre ton départ et ton arrivée, il peut y avoir un pion.",
            "2 5",
            at=Position(0, frozenset({3, 8})),
            also=_passes_a_pawn,
            praise="Tu as compté le pion au passage, et il reste à sa place.",
            again="Pars juste à côté du pion de droite, et arrive juste derrière lui.",
        ),
        Step(
            "Pose un pion tout en haut de l'étoile.",
            "Le départ et l'arrivée doivent être libres : on ne part jamais d'un pion.",
            "7 0",
            at=Position(0, frozenset({3, 6})),
            praise="Tu as trouvé le seul départ libre qui mène tout en haut.",
            again="Ton pion doit arriver tout en haut. Descends le trait de gauche pour trouver ton départ.",
        ),
        Step(
            "Pose ton dernier pion.",
            "Quand tes 9 pions sont sur l'étoile, tu as gagné.",
            "7 4",
            at=Position(0, frozenset({0, 1, 2, 3, 5, 6, 8, 9})),
            also=any_move,
        ),
    ),
    beginners={"branches": 5, "given": 6},
)
