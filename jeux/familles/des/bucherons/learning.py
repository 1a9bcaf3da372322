"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step
from jeux.familles.des.bucherons.rules import DIE, FORESTS, Position

INITIATION = Initiation[Position](
    (
        Step(
            "Touche le dé rouge.",
            "Tu es le bûcheron rouge : le dé dit combien de pas tu fais.",
            DIE,
            draws="3",
            praise="Tu as fait 3.",
        ),
        Step(
            "Compte 3 pas, et touche ton arrivée.",
            "Tu marches vers l'autre bûcheron.",
            "4",
            after=DIE,
            draws="3",
            praise="Tu as avancé de 3 cases.",
        ),
        Step(
            "Fais 2 pas en avant, puis 1 en arrière.",
            "Quand l'autre te bloque, tu fais en arrière les pas qui te restent.",
            "5",
            at=Position(0, 0, (4, 7)),
            after=DIE,
            draws="3",
            praise="2 pas en avant et 1 en arrière : cela fait bien 3 pas.",
        ),
        Step(
            "Recule de 4 cases.",
            "Si l'autre est juste devant toi, tu fais tous tes pas en arrière.",
            "1",
            at=Position(0, 0, (5, 6)),
            after=DIE,
            draws="4",
            praise="Ouf ! Tu es encore sur le chemin. Un pas de plus, et tu étais dans la forêt.",
        ),
        Step(
            "Fais tes 5 pas.",
            "À chaque tour, tu repars en avant.",
            "4",
            at=Position(0, 0, (1, 6)),
            after=DIE,
            draws="5",
            praise="4 pas en avant, puis 1 en arrière : tu as bien compté.",
        ),
        Step(
            "Fais reculer Noir de 3 pas.",
            "Celui qui recule jusque dans la forêt a perdu.",
            FORESTS[1],
            at=Position(0, 0, (3, 8)),
            after=f"{DIE}, 7, {DIE}",
            draws="4, 3",
            praise="Noir est dans la forêt. Tu as gagné !",
        ),
    ),
    options={"squares": 10},
    beginners={"squares": 10},
)
