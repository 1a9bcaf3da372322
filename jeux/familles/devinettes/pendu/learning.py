"""« Apprendre »."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.devinettes.pendu.entry import TRY
from jeux.familles.devinettes.pendu.rules import Position, Result
from jeux.familles.devinettes.pendu.slate import Slate

_PLAYED = (Result("vache", 0), Result("chat", 0), Result("lune", 1))


def _seeking(secret: str, asked: str = "", results: tuple[Result, ...] = ()) -> Position:
    return Position(1, secret, Slate.of(secret, asked), results=results)


INITIATION = Initiation[Position](
    (
        Step(
            "Demande la lettre A.",
            "Chaque tiret cache une lettre du mot, et une bonne lettre s'écrit partout où elle se trouve.",
            "a",
            at=_seeking("banane"),
            praise="Il y a deux A dans le mot caché : les deux s'écrivent.",
            again="Pour cette fois, touche le A : c'est la première lettre de l'alphabet.",
        ),
        Step(
            "Demande la lettre O.",
            "Si une lettre n'est pas dans le mot, c'est une erreur, et le dessin avance.",
            "o",
            at=_seeking("banane", "a"),
            praise="Il n'y a pas de O : on dessine la tête. À la huitième erreur, le mot est perdu.",
            again="Pour cette fois, touche le O, et regarde le dessin.",
        ),
        Step(
            "Demande la lettre E.",
            "Dans ce nouveau mot, il y a des accents : le E vaut aussi pour É, È et Ê.",
            "e",
            at=_seeking("élève"),
            praise="Trois lettres d'un coup : É, È et E !",
            again="Pour cette fois, touche le E.",
        ),
        Step(
            "Propose le mot entier.",
            "Touche « Je propose le mot », écris le nom de l'animal qui fait meuh, puis « Valider ».",
            f"{TRY} v a c h e fin",
            at=_seeking("vache", "vaei"),
            praise="Trouvé : tu marques 1 point ! Attention, un mot faux compte pour une erreur.",
            again="Touche « Je propose le mot », puis écris V, A, C, H, E.",
        ),
        Step(
            "Cache un mot à ton tour.",
            "Quand tu as trouvé, c'est toi qui caches : écris par exemple CHAT, puis « Valider ».",
            "c h a t fin",
            at=Position(results=(Result("vache", 0),)),
            also=any_move,
            praise="Si Noir ne trouve pas ton mot, le point est pour toi, et tu en caches un autre.",
        ),
        Step(
            "Trouve la lettre qui manque.",
            "C'est le dernier des 4 mots, et celui qui a le plus de points gagne.",
            "o",
            at=_seeking("maison", "maisnetru", _PLAYED),
            also=lambda s, move, after: after.slate.is_full,
            praise="MAISON ! Tu gagnes la partie, par 3 points à 1.",
            again="Lis le mot à voix haute : c'est un endroit où l'on habite.",
        ),
    ),
    beginners={"rounds": 2, "max_length": 6, "max_errors": 15},
)
