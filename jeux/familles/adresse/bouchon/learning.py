"""« Apprendre ». Noir has the pot first, and is very slow."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step
from jeux.familles.adresse.bouchon.rules import THROW, THROWS_A_TURN, Position

_QUIET = 2 * THROWS_A_TURN - 1  # throws before the last of a match, on which nobody moves


def _racing(die: int, purses: tuple[int, int], *, thrower: int, thrown: int = 0, shake: int = 1500) -> Position:
    """The turn is the pupil's, whoever has the pot."""
    return Position(0, purses, thrower, thrown, (die,), shake)


def _escapes(s: Position, move: Move, after: Position) -> bool:
    return after.purses == s.purses


def _catches(s: Position, move: Move, after: Position) -> bool:
    return after.purses[0] > s.purses[0]


INITIATION = Initiation[Position](
    (
        Step(
            "Au 6, touche vite le grand bouton rouge.",
            "Sur un 1 ou un 6, tire ton bouchon avant que le pot de Noir l'attrape.",
            "700 2500",
            at=_racing(6, (10, 10), thrower=1),
            also=_escapes,
            praise="Ton bouchon est sauvé ! Quand il est pris, tu donnes un jeton.",
            again="Tu perds un jeton. Attends de voir le dé, puis touche vite le grand bouton rouge.",
        ),
        Step(
            "Regarde le dé, et ne bouge pas.",
            "Sur 2, 3, 4 ou 5, celui qui bouge donne un jeton.",
            "- 900",
            at=_racing(4, (10, 10), thrower=1, thrown=1),
            praise="C'était un 4. Noir a bougé, pas toi : il te donne un jeton.",
            again="C'était un 4 : il ne fallait pas bouger. Cette fois, ne touche à rien.",
            options={"window_ms": 2000},
        ),
        Step(
            "Attends le 1, puis touche ton bouton.",
            "Si tu bouges avant de voir le dé, tu donnes un jeton.",
            "700 2500",
            at=_racing(1, (11, 9), thrower=1, thrown=2, shake=3000),
            also=_escapes,
            praise="Ni trop tôt, ni trop tard : tu gardes tes jetons.",
            again="Tu perds un jeton. Attends de voir le dé, puis touche vite le grand bouton rouge.",
        ),
        Step(
            "Touche « Lancer ».",
            "Tous les 5 lancers, le pot change de main : c'est à toi.",
            THROW,
            at=Position(0, (11, 9)),
            draws="6 1500",
            praise="Tu secoues le pot. Prépare ton doigt pour la suite !",
        ),
        Step(
            "Attrape le bouchon de Noir.",
            "Tu as le pot : sur un 1 ou un 6, touche vite ton bouton pour couvrir le bouchon.",
            "700 2500",
            at=_racing(6, (11, 9), thrower=0),
            also=_catches,
            praise="Pris sous le pot ! Noir te donne un jeton.",
            again="Attends de voir le dé, puis touche ton bouton avant que Noir tire son bouchon.",
        ),
        Step(
            "Attrape-le encore, pour gagner !",
            "C'est le dernier lancer, et celui qui a le plus de jetons gagne.",
            "700 2500",
            at=Position(1, (10, 10), thrower=1),
            after=f"{THROW}, - -, " * _QUIET + THROW,
            draws="3 1500, " * _QUIET + "1 2000",
            also=_catches,
            praise="11 jetons contre 9 : tu as gagné !",
            again="Attends de voir le dé, puis touche ton bouton avant que Noir tire son bouchon.",
        ),
    ),
    options={"tokens": 10, "rounds": 1, "window_ms": 3000},
    beginners={"tokens": 10, "rounds": 1, "window_ms": 3000},
)
