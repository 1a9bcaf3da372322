"""« Apprendre »: one lap of the smallest circuit."""

from jeux.engine.initiation import Initiation, Step
from jeux.engine.typed import END
from jeux.familles.courses.h_du_mans.rules import PASS, Position

_LAP = ("E 1", "E 2", "NE 3", "N 2", "NO 1", "O 2", "O 3", "SO 3", "S 2", "SE 1")


def _driven(turns: int, *then: str) -> str:
    return ", ".join(f"{drive} {END}" for drive in (*_LAP[:turns], *then))


INITIATION = Initiation[Position](
    (
        Step(
            "Démarre vers la droite.",
            "Touche un rond, puis « Roule ! » : au départ, ta voiture fait un seul pas.",
            f"6,1 {END}",
            also=lambda s, move, after: after.car.node[0] > s.car.node[0],
            praise="C'est parti ! Tu roules à la vitesse 1.",
            again="La course part vers la droite : touche le rond devant ta voiture.",
        ),
        Step(
            "Accélère tout droit : fais 2 pas.",
            "À chaque coup, tu peux garder ta vitesse, ou faire un pas de plus.",
            f"8,1 {END}",
            after=_driven(1),
            praise="Tu roules à la vitesse 2 : ta voiture a fait 2 pas.",
            again="Touche le rond le plus loin, tout droit devant ta voiture.",
        ),
        Step(
            "Tourne vers le haut.",
            "À chaque coup, ta voiture peut tourner, mais seulement un peu.",
            f"11,4 {END}",
            after=_driven(2),
            also=lambda s, move, after: after.car.node[1] > s.car.node[1],
            praise="Ta voiture a tourné : elle roule en diagonale.",
            again="Pour prendre le virage, choisis un rond plus haut que ta voiture.",
        ),
        Step(
            "Freine, et reste sur la route.",
            "Pour freiner, tu fais un seul pas de moins : 2 pas au lieu de 3.",
            f"11,6 {END}",
            after=_driven(3),
            praise="Ta vitesse est passée de 3 à 2. Juste à temps pour le virage !",
            again="Choisis le rond sans croix le plus près de ta voiture.",
        ),
        Step(
            "Roule sur une croix, pour voir.",
            "Les croix montrent les coups qui te font sortir de la route.",
            f"11,8 {END}",
            after=_driven(4),
            also=lambda s, move, after: after.car.wait > 0,
            praise="Ta voiture est sortie de la route ! Il faut la réparer.",
            again="Là, tu restes sur la route. Pour cette fois, choisis une croix.",
        ),
        Step(
            "Passe ton tour.",
            "Si tu sors de la route à la vitesse 2, tu passes 2 fois ton tour.",
            PASS[0],
            after=_driven(4, "N 2"),
            praise="Encore un tour à attendre. Puis tu repartiras à la vitesse 1, du côté que tu veux.",
        ),
        Step(
            "Franchis la ligne d'arrivée.",
            "La première voiture qui fait tout le tour du circuit gagne.",
            f"5,1 {END}",
            after=_driven(len(_LAP)),
            also=lambda s, move, after: after.car.beyond > 0,
            praise="Tu as fait le tour du circuit. Tu as gagné !",
            again="Accélère : choisis le rond qui est après la ligne à damier.",
        ),
    ),
    options={"track": "mini", "players": 1},
    beginners={"track": "mini"},
)
