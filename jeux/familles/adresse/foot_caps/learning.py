"""« Apprendre », three a side. Whatever must be hit is near, so that a flick may be a dozen degrees out."""

from collections.abc import Callable

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.scene import Point
from jeux.familles.adresse.foot_caps import pitch
from jeux.familles.adresse.foot_caps.pitch import BALL, Phase, Position

# Nine turns in which a far player steps to and fro, and at last the keeper leaves his goal.
_IDLE_TURNS = "b3 0,2, a3 0,2, b3 0,-2, a3 0,-2, " * 2 + "b1 -3,-6"


def _laid(phase: Phase, ball: Point, holder: str = "", **spots: Point) -> Position:
    return Position(0, phase, (), holder=holder).with_spots(pitch.formation(3) | spots | {BALL: ball})


def _keeps(s: Position, move: Move, after: Position) -> bool:
    return (after.turn, after.phase) == (0, Phase.CONTROL)


def _reaches(cap: str) -> Callable[[Position, Move, Position], bool]:
    return lambda s, move, after: _keeps(s, move, after) and after.holder == cap


def _passes(s: Position, move: Move, after: Position) -> bool:
    return after.kicks > s.kicks


def _scores(s: Position, move: Move, after: Position) -> bool:
    return after.score[0] > s.score[0]


INITIATION = Initiation[Position](
    (
        Step(
            "Lance un joueur blanc sur le ballon.",
            "Pose le doigt sur ton joueur, recule-le, puis lâche.",
            "a2 8,0",
            at=_laid(Phase.CHASE, (0, 0), b2=(8, 6), b3=(8, -6)),
            also=_keeps,
            praise="Ton joueur a touché le ballon : il est à toi !",
            again="Prends le 2 blanc. Recule ton doigt tout droit vers la gauche, puis lâche.",
        ),
        Step(
            "Touche l'anneau jaune.",
            "Quand ton joueur a le ballon, tu le poses où tu veux autour de lui.",
            "1.8,0",
            at=_laid(Phase.CONTROL, (4.5, 0), "a2", a2=(0, 0), b2=(8, 6), b3=(8, -6)),
            also=any_move,
            praise="Le ballon est posé. Maintenant, c'est lui que tu vas lancer.",
        ),
        Step(
            "Lance le ballon sur le 3 blanc.",
            "Si le ballon touche un de tes joueurs, c'est une passe, et tu rejoues.",
            "ballon 10,0",
            at=_laid(Phase.KICK, (1.8, 0), "a2", a2=(0, 0), a3=(5.3, 0), b2=(8, 6), b3=(8, -6)),
            also=_reaches("a3"),
            again="Pose le doigt sur le ballon, recule-le tout droit vers la gauche, puis lâche.",
        ),
        Step(
            "Marque un but !",
            "Le ballon doit entrer sans toucher le gardien ni un poteau.",
            "ballon 12,0",
            at=_laid(Phase.KICK, (14, 1.5), "a3", a2=(4, 0), a3=(12.2, 1.5), b2=(8, 6), b3=(8, -6)),
            also=_scores,
            praise="But ! Les équipes se replacent, et c'est aux rouges de jouer.",
            again="Vise entre le gardien et le poteau : recule ton doigt tout droit vers la gauche.",
        ),
        Step(
            "Fais une passe, sans toucher un rouge.",
            "Si le ballon touche un joueur rouge, tu le perds.",
            "ballon 0,8",
            at=_laid(Phase.KICK, (2, -1), "a2", a2=(2, -2.8), a3=(2, 2.5), b2=(5, 0), b3=(9, -5)),
            also=_passes,
            praise="Passe réussie ! Ton équipe garde le ballon.",
            again="Le 3 blanc est juste au-dessus du ballon : recule ton doigt vers le bas.",
        ),
        Step(
            "Prends le ballon sans heurter un rouge.",
            "Si tu heurtes un rouge sans toucher le ballon, c'est une faute : le ballon est pour lui.",
            "a3 0,7",
            at=_laid(Phase.CHASE, (2, 0), a2=(-4, 0), a3=(2, -3), b2=(-1.5, 0), b3=(9, 5)),
            also=_keeps,
            praise="Pas de faute : le ballon est à toi.",
            again="Un rouge barre la route du 2 blanc. Prends le 3 blanc, et recule ton doigt vers le bas.",
        ),
        Step(
            "Renvoie le ballon au 3 blanc.",
            "Les rouges ont sorti le ballon sur le côté : c'est une touche pour toi.",
            "ballon 0,8",
            at=_laid(Phase.THROW, (3, -10), "a2", a2=(3, -11.1), a3=(3, -6.8), b2=(8, -4), b3=(8, 5)),
            also=_reaches("a3"),
            praise="Le ballon est de retour sur le terrain, et tu rejoues.",
            again="Pose le doigt sur le ballon, recule-le un peu vers le bas, puis lâche.",
        ),
        Step(
            "Marque dans le but vide !",
            "C'est le dernier tour, et l'équipe qui a le plus de buts gagne.",
            "ballon 14,0",
            at=_laid(Phase.CHASE, (11, 0), a2=(9, 0), b2=(4, 6), b3=(4, -6))._replace(turn=1, score=(1, 1)),
            after=f"{_IDLE_TURNS}, a2 3,0, 12,0",
            also=_scores,
            praise="But ! 2 à 1 : tu as gagné le match.",
            again="Vise entre les deux poteaux : recule ton doigt loin vers la gauche, puis lâche.",
            options={"turns": 10},
        ),
    ),
    options={"team_size": 3},
    beginners={"team_size": 3, "turns": 16, "fouls": False},
)
