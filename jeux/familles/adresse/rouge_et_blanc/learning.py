"""« Apprendre ». The pupil throws second, so that her last marble ends the match; the red hollows are side by side.

She has always thrown once already, or the scene would offer to paint the tray.
"""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step
from jeux.familles.adresse.rouge_et_blanc import tray
from jeux.familles.adresse.rouge_et_blanc.rules import Position, Tally, landing_of


def _block(columns: str, rows: str) -> frozenset[str]:
    return frozenset(column + row for column in columns for row in rows)


NEAR, FAR = _block("bcde", "345"), _block("bcde", "123")
RIGHT, MIDDLE = _block("def", "2345"), _block("bcde", "234")


def _facing(red: frozenset[str], rival: Tally, own: Tally, start: int = 210) -> Position:
    return Position(1, red, (rival, own), start)


def _scores(s: Position, move: Move, after: Position) -> bool:
    return after.tallies[1].red > s.tallies[1].red


def _stays_where_it_lands(s: Position, move: Move, after: Position) -> bool:
    landing = landing_of(s, move)
    return tray.struck(landing) is not None and tray.struck(landing) == tray.resting(landing)


INITIATION = Initiation[Position](
    (
        Step(
            "Lance la bille dans le plateau.",
            "Pose le doigt sur la bille, tire-la vers toi, puis lâche.",
            "bille 0,210",
            at=_facing(NEAR, Tally(0, 2), Tally(0, 1)),
            also=lambda s, move, after: not after.tallies[1].out,
            praise="Ta bille est dans un creux du plateau !",
            again="Ta bille est dehors. Tire-la tout droit vers le bas, jusqu'aux traits fins.",
        ),
        Step(
            "Vise les creux rouges.",
            "Un creux rouge vaut 1 point, et un creux blanc ne vaut rien.",
            "bille 0,210",
            at=_facing(NEAR, Tally(1, 1), Tally(0, 1)),
            also=_scores,
            praise="Rouge : tu marques 1 point !",
            again="Pas de point. Tire la bille tout droit vers le bas, jusqu'au deuxième trait fin.",
        ),
        Step(
            "Vise les creux rouges du fond.",
            "Plus tu tires la bille, plus elle va loin.",
            "bille 0,330",
            at=_facing(FAR, Tally(1, 2), Tally(1, 1)),
            also=_scores,
            praise="Quel lancer ! Encore 1 point.",
            again="Pas de point. Tire la bille tout droit, jusqu'à l'avant-dernier trait.",
        ),
        Step(
            "Vise les creux rouges, à droite.",
            "La bille a changé de place : pour l'envoyer à droite, tire-la en bas à gauche.",
            "bille 150,210",
            at=_facing(RIGHT, Tally(2, 1), Tally(1, 1), start=120),
            also=_scores,
            praise="1 point ! La bille part toujours à l'opposé de ton doigt.",
            again="Pas de point. Tire la bille en biais, vers le bas et un peu vers la gauche.",
        ),
        Step(
            "Vise bien le milieu d'un creux.",
            "Si la bille tombe sur le bord d'un creux, elle rebondit à côté.",
            "bille 0,270",
            at=_facing(MIDDLE, Tally(2, 2), Tally(2, 1)),
            also=_stays_where_it_lands,
            praise="Pas de rebond : ta bille reste dans son creux.",
            again="La croix montre où ta bille est tombée. Tire tout droit, et lâche sur un trait fin.",
        ),
        Step(
            "Marque avec ta dernière bille.",
            "Quand toutes les billes sont lancées, celui qui a le plus de points gagne.",
            "bille 0,270",
            at=_facing(MIDDLE, Tally(2, 3), Tally(2, 2), start=150),
            also=_scores,
            praise="3 points contre 2 : tu as gagné !",
            again="Pas de point : vous êtes à égalité. Tire tout droit, jusqu'au trait du milieu.",
        ),
    ),
    options={"throws": 5, "red_hollows": 12},
    beginners={"throws": 5, "red_hollows": 15},
)
