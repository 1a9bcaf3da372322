"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step
from jeux.familles.casse_tete.passage_du_gue.rules import Position

_ONE_OF_EACH = {"reds": 1, "blacks": 1}

INITIATION = Initiation[Position](
    (
        Step(
            "Touche la grenouille.",
            "Les grenouilles vont vers la droite, un pas à la fois.",
            "1",
            options=_ONE_OF_EACH,
            praise="La grenouille a fait un pas sur la pierre libre.",
            again="Ça, c'est le lapin. La grenouille est rouge.",
        ),
        Step(
            "Fais sauter le lapin vers la gauche.",
            "Un animal peut sauter par-dessus un seul autre, rouge ou noir.",
            "3",
            after="1",
            options=_ONE_OF_EACH,
            praise="Les lapins vont vers la gauche. Celui-ci a sauté par-dessus la grenouille.",
        ),
        Step(
            "Fais encore avancer un lapin.",
            "Un lapin vient de sauter, mais tu peux jouer la même couleur plusieurs fois de suite.",
            "5",
            after="2, 4",
            praise="Deux lapins de suite : c'est permis.",
            again="Ça, c'est une grenouille. Touche le lapin qui a une pierre libre devant lui.",
        ),
        Step(
            "Trouve le seul qui peut avancer.",
            "Il faut arriver sur une pierre libre, et personne ne recule.",
            "3",
            after="2, 4, 5",
            praise="Cette grenouille pouvait sauter. Attention : si personne ne peut avancer, le gué est bloqué !",
        ),
        Step(
            "Termine la traversée.",
            "Quand chaque animal est sur une pierre de sa couleur, tu as gagné.",
            "3",
            after="2, 4, 5, 3, 1, 2, 4",
        ),
    ),
    beginners=_ONE_OF_EACH,
)
