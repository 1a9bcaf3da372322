"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.crayon.triangle.rules import Position

INITIATION = Initiation[Position](
    (
        Step(
            "Touche un point, puis un autre.",
            "À ton tour, tu relies deux points par un trait de ta couleur.",
            "A C",
            also=any_move,
        ),
        Step(
            "Ferme le triangle noir, pour voir.",
            "Celui qui ferme un triangle de sa couleur a perdu.",
            "A E",
            after="A C, A B, C E, E F",
            praise="Voilà le piège : trois traits noirs en triangle, et Noir a perdu. Ne le fais plus !",
            again="Il manque un côté au triangle noir : relie A à E.",
        ),
        Step(
            "Relie A à E.",
            "Un triangle qui a du noir et du rouge ne fait pas perdre.",
            "A E",
            after="A C, C E",
            praise="Ce triangle a un côté rouge : la partie continue.",
            again="Touche le point A, puis le point E.",
        ),
        Step(
            "Relie B à D.",
            "Les traits peuvent se croiser : un triangle ne compte que s'il a une lettre à chaque coin.",
            "B D",
            after="A C, A F, C E, E F",
            praise="Ce petit triangle noir ne compte pas : deux de ses coins n'ont pas de lettre.",
            again="Touche le point B, puis le point D.",
        ),
        Step(
            "Trace un trait sans perdre.",
            "Tu gagnes quand l'autre est obligé de fermer un triangle de sa couleur.",
            "B D",
            after="A B, A D, B C, C D",
            options={"points": 4},
            praise="Rouge ne peut plus que relier A à C, et fermer son triangle : tu as gagné !",
            again="Ce trait fermerait un triangle noir. Relie les deux autres points.",
        ),
    ),
    beginners={"points": 5, "warn": True},
)
