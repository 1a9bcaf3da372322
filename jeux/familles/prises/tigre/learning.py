"""« Apprendre »: the pupil plays each side in turn."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.prises.tigre.rules import ELEPHANTS, TIGER, Position


def _hunt(turn: int, tiger: str, herd: str, in_hand: int) -> Position:
    return Position(turn, tiger, frozenset(herd.split()), in_hand)


INITIATION = Initiation[Position](
    (
        Step(
            "Pose le tigre sur un point.",
            "Un joueur a le tigre, l'autre a les six éléphants.",
            "b1",
            also=any_move,
            praise="Ensuite, l'autre joueur pose un éléphant à chaque tour.",
        ),
        Step(
            "Déplace le tigre.",
            "Le tigre suit un trait jusqu'à un point voisin libre.",
            "b2",
            at=_hunt(TIGER, "b1", "c3", 5),
            also=any_move,
            praise="Le tigre a fait un pas.",
        ),
        Step(
            "Saute par-dessus un éléphant.",
            "Le tigre prend un éléphant voisin en sautant tout droit, sur le point libre derrière lui.",
            "c2",
            at=_hunt(TIGER, "a2", "b2 c3", 4),
            praise="L'éléphant est pris. Le tigre ne saute qu'une fois par tour.",
            again="Touche le point libre derrière l'éléphant du milieu.",
        ),
        Step(
            "Prends un troisième éléphant.",
            "Le tigre gagne quand il a pris trois éléphants.",
            "b3",
            at=_hunt(TIGER, "b1", "b2 a1 c3", 1),
            praise="Trois éléphants pris : le tigre a gagné !",
            again="Cherche l'éléphant voisin qui a un point libre derrière lui, et touche ce point.",
        ),
        Step(
            "Pose un éléphant pour protéger l'autre.",
            "Tu joues les éléphants : le tigre ne peut pas sauter si son point d'arrivée est occupé.",
            "c2",
            at=_hunt(ELEPHANTS, "a2", "b2", 5),
            praise="Le tigre ne peut plus sauter : ton éléphant est protégé.",
            again="Le tigre sauterait par-dessus ton éléphant. Touche le point où il retomberait, à droite.",
        ),
        Step(
            "Déplace un éléphant.",
            "Quand les six sont posés, un éléphant fait un pas à chaque tour, sans jamais sauter.",
            "c2 c1",
            at=_hunt(ELEPHANTS, "S", "a2 b2 c2 a3 b3 c3", 0),
            also=any_move,
            praise="Pas à pas, les éléphants essaient d'enfermer le tigre.",
        ),
        Step(
            "Bloque le tigre.",
            "Les éléphants gagnent quand le tigre ne peut plus ni bouger ni sauter.",
            "b2 b3",
            at=_hunt(ELEPHANTS, "a3", "S a1 a2 b2 c2 c3", 0),
            praise="Le tigre est enfermé : les éléphants ont gagné !",
            again="Le tigre pourrait encore jouer. Fais descendre l'éléphant du milieu juste à côté de lui.",
        ),
    ),
    beginners={"quiet_limit": 20},
)
