"""« Apprendre », on the grid of the worked example."""

from jeux.engine.initiation import Initiation, Step
from jeux.engine.typed import END
from jeux.familles.devinettes.lettris.paths import SQUARES
from jeux.familles.devinettes.lettris.rules import PASS, Position

_LETTERS = "carmzi"
_SQUARE_OF = dict(zip(_LETTERS, SQUARES, strict=False))


def _traced(words: str) -> str:
    return ", ".join(" ".join([*(_SQUARE_OF[letter] for letter in word), END]) for word in words.split())


INITIATION = Initiation[Position](
    (
        Step(
            "Écris le mot CAR.",
            "Touche ses lettres dans l'ordre, puis « Valider ».",
            _traced("car"),
            praise="Chaque mot trouvé te donne 1 point.",
            again="Touche le C, le A, le R, puis « Valider ».",
        ),
        Step(
            "Écris le mot RIZ.",
            "Tu pars de la case que tu veux, et ton chemin peut tourner.",
            _traced("riz"),
            after=_traced("car"),
            praise="Le R a déjà servi dans CAR, mais tu peux le reprendre pour un autre mot.",
            again="Pars du R, descends sur le I, puis va sur le Z.",
        ),
        Step(
            "Écris le mot MAI.",
            "Tu peux aussi passer d'une case à l'autre par un coin.",
            _traced("mai"),
            after=_traced("car riz"),
            praise="Le A touche le M par un coin, et le I par un autre coin.",
            again="Pars du M, monte sur le A, puis descends sur le I.",
        ),
        Step(
            "Écris AMI ou AIR.",
            "Un seul des deux est possible, car on ne saute jamais de case.",
            _traced("air"),
            after=_traced("car riz mai"),
            praise="Pour AMI, il faudrait sauter du M au I : c'est interdit.",
            again="Essaie AMI, puis AIR : chaque lettre doit toucher la suivante.",
        ),
        Step(
            "Écris RIRA ou IRA.",
            "Un seul des deux est possible, car une case ne sert pas deux fois dans un mot.",
            _traced("ira"),
            after=_traced("car riz mai air"),
            praise="Pour RIRA, il faudrait deux R. IRA est un verbe : les verbes comptent aussi.",
            again="Il n'y a qu'un R dans la grille. Alors, RIRA ou IRA ?",
        ),
        Step(
            "Touche « J'ai fini ».",
            "Quand tu ne trouves plus de mot, tu peux t'arrêter et voir ceux qui manquent.",
            PASS,
            after=_traced("car riz mai air ira"),
            praise="Les mots en pointillé restaient à trouver. Regarde bien le plus long !",
            again="Ce mot est juste ! Mais cette fois, touche « J'ai fini », en bas à droite.",
        ),
        Step(
            "Trouve le dernier mot.",
            "Tu gagnes si tu les trouves tous : il en manque un de 4 lettres, qui commence par M.",
            _traced("mari"),
            after=_traced("car riz mai air ira ai ca ma ri"),
            praise="Tu as trouvé tous les mots ! À plusieurs, celui qui a le plus de points gagne.",
            again="Il manque encore un mot de 4 lettres. Pars du M, puis va sur le A et sur le R.",
        ),
    ),
    options={"letters": _LETTERS},
)
