"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Stick


def _stacked(heaps: tuple[int, int], *middles: int) -> Position:
    return Position(0, 0, heaps, tuple(map(Stick, middles, (180, 152, 194, 166))), 160)


def _holds(s: Position, move: Move, after: Position) -> bool:
    return len(after.tower) > len(s.tower)


INITIATION = Initiation[Position](
    (
        Step(
            "Pose ta bûchette sur la bouteille.",
            "Fais-la glisser, et lâche-la quand son milieu est au-dessus de la bouteille.",
            "buchette 0,80",
            at=_stacked((4, 4)),
            also=_holds,
            praise="Ça tient ! Tu as une bûchette de moins dans ton tas.",
            again="Ta bûchette est tombée. Mets son point sur la ligne, au milieu de la bouteille.",
        ),
        Step(
            "Pose ta bûchette sur la tour.",
            "Chacun à son tour ajoute une bûchette, sans déplacer les autres.",
            "buchette 0,110",
            at=_stacked((3, 3), 4, -4),
            also=_holds,
            praise="Ça tient, et la tour grandit !",
            again="Trop de poids d'un côté ! Mets le point de ta bûchette sur la ligne.",
        ),
        Step(
            "Fais tomber la tour, pour voir !",
            "Avec trop de poids à droite, elle bascule, et tu ramasses tout ce qui tombe.",
            "buchette 100,140",
            at=_stacked((2, 2), 0, 6, 16, 30),
            also=lambda s, move, after: len(after.tower) < len(s.tower),
            praise="Patatras ! Les bûchettes tombées vont dans ton tas. Dans une vraie partie, évite ça !",
            again="La tour est encore debout. Lâche ta bûchette sur le bout de la tour, à droite.",
        ),
        Step(
            "Pose ta bûchette sans rien faire tomber.",
            "La tour penche à droite : mets ta bûchette plus à gauche que celle du dessus.",
            "buchette -8,110",
            at=_stacked((3, 3), 12, 26),
            also=_holds,
            praise="Bien vu : tu n'as pas ajouté trop de poids à droite, et la tour tient.",
            again="Trop de poids d'un côté ! Mets le point de ta bûchette sur la ligne, ou juste à sa gauche.",
        ),
        Step(
            "Pose ta dernière bûchette.",
            "Pour gagner, il faut vider ton tas.",
            "buchette 0,140",
            at=_stacked((1, 3), 4, -6, 6, -2),
            also=_holds,
            praise="Ton tas est vide ! Noir joue une dernière fois, mais il ne peut pas vider le sien : tu gagnes.",
            again="Trop de poids d'un côté ! Mets le point de ta bûchette sur la ligne.",
        ),
    ),
    options={"matches": 4, "show_middles": True},
    beginners={"matches": 4, "show_middles": True},
)
