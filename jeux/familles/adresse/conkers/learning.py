"""« Apprendre ». The other nut hangs as near as it ever does."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.adresse.conkers.rules import Position, throw_in

HARD = 10


def _hits(s: Position, move: Move, after: Position) -> bool:
    return throw_in(s, move).hits


INITIATION = Initiation[Position](
    (
        Step(
            "Lance ton marron.",
            "Pose le doigt sur ton marron, recule-le vers la gauche, puis lâche.",
            "marron 130,12",
            at=Position(0, 0, (100, 100), (300, 0)),
            also=any_move,
            praise="Tu sais lancer ! Après chaque lancer, on échange les rôles.",
        ),
        Step(
            "Lance ton marron sur l'autre.",
            "Chaque choc abîme le marron qui pend, et fait baisser son nombre.",
            "marron 135,0",
            at=Position(0, 0, (100, 100), (300, -25), throws=2),
            also=_hits,
            praise="Touché ! Le marron de Noir est moins solide.",
            again="Raté ! Recule ton doigt tout droit vers la gauche, jusqu'au bord jaune.",
        ),
        Step(
            "Vise plus haut.",
            "Pour faire monter ton marron, recule ton doigt un peu vers le bas.",
            "marron 135,36",
            at=Position(0, 0, (85, 75), (300, 55), throws=4),
            also=_hits,
            praise="Touché ! Ton marron part à l'opposé de ton doigt.",
            again="Raté ! Recule loin, et pointe la flèche vers le haut du marron qui pend.",
        ),
        Step(
            f"Frappe fort : enlève {HARD} ou plus.",
            "Plus tu recules ton doigt, plus le choc est fort.",
            "marron 150,0",
            at=Position(0, 0, (70, 50), (300, -20), throws=6),
            also=lambda s, move, after: throw_in(s, move).blow >= HARD,
            praise="Quel choc ! Ton marron s'abîme un peu aussi, mais il n'éclate jamais quand tu lances.",
            again="Recule ton doigt tout droit jusqu'au bord jaune, pour frapper le marron en plein milieu.",
        ),
        Step(
            "Fais éclater le marron de Noir.",
            "Quand son nombre tombe à 0, il éclate, et tu gagnes le duel.",
            "marron 145,5",
            at=Position(0, 0, (40, 4), (300, -10), throws=10),
            also=lambda s, move, after: not after.strengths[1],
            praise="Crac ! Le marron de Noir éclate : tu as gagné !",
            again="Il tient encore. Recule ton doigt jusqu'au bord jaune, et vise le milieu.",
        ),
    ),
    options={"duels": 1},
    beginners={"duels": 1, "amounts": "carte", "strength": 50, "max_throws": 10},
)
