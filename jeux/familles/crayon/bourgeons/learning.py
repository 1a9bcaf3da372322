"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.crayon.bourgeons.regions import Position
from jeux.familles.crayon.bourgeons.rules import ANOTHER

_TWO_LINES = "A B tracer, B C tracer"

INITIATION = Initiation[Position](
    (
        Step(
            "Touche deux points, puis « Tracer ».",
            "Tu les relies par un trait, et un nouveau point pousse dessus.",
            "A B tracer",
            also=any_move,
            options={"spots": 2},
        ),
        Step(
            "Relie B à un autre point.",
            "Un point a 3 traits au plus : chaque bourgeon vert est une place libre.",
            "B A tracer",
            after=_TWO_LINES,
            also=lambda s, move, after: "B" in move,
            praise="Le point B a 3 traits : il est plein, et ne servira plus.",
            again="Touche d'abord le point B : il lui reste un bourgeon.",
        ),
        Step(
            "Relie A à C par un autre chemin.",
            "Avant de tracer, touche « Autre chemin » pour faire passer ton trait ailleurs.",
            "A C autre tracer",
            after=_TWO_LINES,
            also=lambda s, move, after: {"A", "C", ANOTHER} <= set(move),
            praise="Un trait peut faire un détour : c'est toi qui choisis par où il passe.",
            again="Touche A, puis C, puis « Autre chemin », et enfin « Tracer ».",
        ),
        Step(
            "Relie C à un autre point.",
            "Les traits ne se croisent jamais : C est enfermé, il ne peut plus rejoindre D.",
            "C A tracer",
            after="A B tracer, A B autre autre tracer",
            also=lambda s, move, after: "C" in move,
            options={"spots": 4},
            praise="Ton trait est resté à l'intérieur, sans en croiser un autre.",
            again="Touche d'abord le point C, puis un point qui s'allume.",
        ),
        Step(
            "Relie les deux derniers bourgeons.",
            "Celui qui trace le dernier trait gagne la partie.",
            "E F tracer",
            after="A B tracer, A B tracer, A C tracer, B D tracer",
            also=any_move,
            options={"spots": 2},
        ),
    ),
    beginners={"spots": 2},
)
