"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.blocage.enclos.board import pasture
from jeux.familles.blocage.walling.terrain import Position

SIZE = 3


def _laid_out(red: str, black: str, fences: str) -> Position:
    field = pasture(SIZE)
    return Position(0, (field.mask(red.split()), field.mask(black.split())), field.sites ^ field.mask(fences.split()))


_ENDING = _laid_out("10 12 13", "1 3 19", "2-3 3-6 3-7 1-2 1-4 16-19 18-19")

INITIATION = Initiation[Position](
    (
        Step(
            "Déplace un mouton rouge.",
            "Un mouton traverse un carré pour aller dans un enclos voisin et vide.",
            "11 12",
            also=any_move,
        ),
        Step(
            "Pose une barrière sur un carré bleu.",
            "Après chaque pas, tu poses une barrière où tu veux.",
            "6-7",
            after="11 12",
            also=any_move,
            praise="Cette barrière ne bougera plus. Elle arrête tous les moutons, même les tiens.",
        ),
        Step(
            "Fais sortir ton mouton du haut.",
            "Un mouton ne saute pas les barrières.",
            "1 5",
            at=_laid_out("1 12 17", "7 14 19", "1-2 1-4"),
            praise="Ton mouton a trouvé le seul passage ouvert.",
            again="Prends le mouton rouge tout en haut, près des deux barrières.",
        ),
        Step(
            "Enferme le mouton noir du haut.",
            "Quand toutes ses sorties sont fermées, un mouton est bloqué.",
            "3-7",
            at=_laid_out("9 12 13", "3 8 19", "2-3 3-6"),
            after="9 10",
            praise="Ce mouton noir est bloqué. Il en reste deux !",
            again="Il a déjà deux barrières autour de lui. Pose la tienne sur le dernier carré qui touche son enclos.",
        ),
        Step(
            "Bloque un mouton noir avec un des tiens.",
            "Il n'y a de place que pour un mouton dans un enclos.",
            "10 5",
            at=_ENDING,
            praise="Tant que ton mouton reste là, le mouton noir ne peut pas sortir.",
            again="Le mouton noir en haut à gauche n'a qu'une sortie. Mets-y ton mouton du centre.",
        ),
        Step(
            "Enferme le dernier mouton noir.",
            "Quand les trois moutons noirs sont bloqués, tu as gagné.",
            "15-19",
            at=_ENDING,
            after="10 5",
            again="Le mouton noir du bas peut encore sortir. Ferme le dernier carré qui touche son enclos.",
        ),
    ),
    options={"size": SIZE},
    beginners={"size": 3},
)
