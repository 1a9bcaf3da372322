"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step
from jeux.familles.des.assiette_au_beurre.rules import DICE, SQUARES, Position


def _laid(stocks: tuple[int, int], grid: dict[int, int], mover: int = 0) -> Position:
    return Position(mover, mover, stocks, tuple(grid.get(square, 0) for square in SQUARES))


INITIATION = Initiation[Position](
    (
        Step(
            "Touche les dés.",
            "À ton tour, tu lances les deux dés.",
            DICE,
            draws="2 3",
            praise="Tu as fait 2 et 3.",
        ),
        Step(
            "Touche la case qui fait 2 plus 3.",
            "Tu additionnes les dés, et tu poses un jeton sur la case de ce nombre.",
            "5",
            after=DICE,
            draws="2 3",
            praise="2 + 3 = 5. Un de tes jetons va sur la case 5.",
        ),
        Step(
            "Touche la case qui fait 4 plus 2.",
            "Sur chaque case, il y a de la place pour 5 jetons.",
            "6",
            at=_laid((7, 7), {5: 1, 6: 4, 9: 1}),
            after=DICE,
            draws="4 2",
            praise="Tu as posé le cinquième jeton : la case 6 est pleine.",
        ),
        Step(
            "Ramasse les jetons de la case 6.",
            "Si les dés t'envoient sur une case déjà pleine, ses 5 jetons sont pour toi.",
            "6",
            at=_laid((6, 6), {5: 1, 6: 5, 8: 1, 9: 1}),
            after=DICE,
            draws="3 3",
            praise="3 + 3 = 6. Tu ne poses rien, et tu ramasses 5 jetons !",
        ),
        Step(
            "Touche l'assiette du milieu.",
            "Quand tu fais 12, tu ramasses les jetons de toutes les cases.",
            "12",
            at=_laid((9, 3), {3: 1, 5: 2, 7: 3, 8: 1, 9: 1}),
            after=DICE,
            draws="6 6",
            praise="6 + 6 = 12. Tu ramasses les 8 jetons !",
        ),
        Step(
            "Pose le dernier jeton de Noir sur le 4.",
            "Dès qu'un joueur n'a plus de jetons, celui qui en a le plus gagne.",
            "4",
            at=_laid((15, 1), {5: 1, 7: 2, 10: 1}, mover=1),
            after=DICE,
            draws="1 3",
            praise="Noir n'a plus de jetons, et tu en as 15. Tu as gagné !",
        ),
    ),
    options={"counters": 10, "tally": False},
    beginners={"counters": 15},  # with 10, whoever starts loses three matches in four
)
