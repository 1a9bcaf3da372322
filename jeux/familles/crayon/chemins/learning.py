"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.crayon.chemins.rules import Position

_ENDING = "a2 a1, b2, c2, b1"

INITIATION = Initiation[Position](
    (
        Step(
            "Touche un rond, puis un rond voisin.",
            "Tu colories le trait qui les relie : c'est le début du chemin.",
            "a2 a1",
            also=any_move,
        ),
        Step(
            "Continue le chemin.",
            "Tu repars toujours du rond où l'autre s'est arrêté : touche un de ses voisins.",
            "c2",
            after="a2 a1, b2",
            also=any_move,
        ),
        Step(
            "Retourne au rond en bas au milieu.",
            "On peut repasser par un rond, mais jamais sur un trait déjà colorié.",
            "b1",
            after="b1 a1, b2",
            praise="Le chemin repasse par ce rond, et il peut continuer.",
            again="Touche le rond b1, juste sous le feutre.",
        ),
        Step(
            "Va en bas à gauche, pour voir.",
            "Quand le chemin est bloqué, celui qui a colorié le dernier trait a perdu.",
            "a1",
            after=_ENDING,
            praise="Voilà le piège : aucun trait libre ne part de ce rond. Noir a bloqué le chemin, il a perdu.",
            again="Pour voir le piège, touche le rond a1, en bas à gauche.",
        ),
        Step(
            "Cette fois, évite le piège.",
            "Tu gagnes si c'est l'autre qui bloque le chemin.",
            "c1",
            after=_ENDING,
            also=lambda s, move, after: move[-1] != "a1",
            praise="Rouge n'a plus qu'un trait à colorier, et il bloquera le chemin : tu as gagné !",
            again="Là, c'est toi qui bloques le chemin. Choisis un rond d'où Rouge peut repartir.",
        ),
    ),
    options={"rows": 2, "columns": 3},
    beginners={"rows": 2, "columns": 3},
)
