"""« Apprendre ». The first answers come with the secret, so that the pupil can check them."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.devinettes.mot_de_5_lettres.rules import Position
from jeux.familles.devinettes.words.moves import spelled

_ALONE = {"players": 1}


def _typed(words: str) -> str:
    return ", ".join(" ".join(spelled(word)) for word in words.split())


def _seeking(secret: str) -> Position:
    return Position(0, ((),), (secret,))


INITIATION = Initiation[Position](
    (
        Step(
            "Cache un mot de 5 lettres.",
            "Chacun cache un mot : écris par exemple CHIEN, puis touche « Valider ».",
            _typed("chien"),
            also=any_move,
            praise="Ton mot est caché. Toi, tu vas chercher celui de l'autre joueur.",
        ),
        Step(
            "Écris BOULE.",
            "Pour t'entraîner, le mot caché est POULE : on va compter tes lettres qui sont à la même place.",
            _typed("boule"),
            at=_seeking("poule"),
            options=_ALONE,
            praise="O, U, L et E sont bien placés : ça fait 4. Dans une vraie partie, on ne te dit que ce nombre.",
            again="Pour cette fois, écris B, O, U, L, E, puis touche « Valider ».",
        ),
        Step(
            "Écris LOUPE.",
            "Le mot caché est encore POULE, et une lettre mal placée ne compte pas.",
            _typed("loupe"),
            at=_seeking("poule"),
            after=_typed("boule"),
            options=_ALONE,
            praise="Le L et le P ne sont pas à leur place. Seuls O, U et E comptent : la réponse est 3.",
            again="Pour cette fois, écris L, O, U, P, E, puis touche « Valider ».",
        ),
        Step(
            "Écris le bon mot : VACHE ou TIGRE.",
            "MATIN a eu 0 : aucune de ses lettres n'est à la bonne place.",
            _typed("tigre"),
            at=_seeking("tigre"),
            after=_typed("matin"),
            options=_ALONE,
            praise="Avec VACHE, le A de MATIN aurait été bien placé. C'était donc TIGRE !",
            again="MATIN a eu 0 : la deuxième lettre n'est pas un A. Alors, VACHE ou TIGRE ?",
        ),
        Step(
            "Trouve le mot avant Noir.",
            "Dans LAPIN, seul le L est faux : change-le pour écrire un nom d'arbre.",
            _typed("sapin"),
            after=_typed("chien sapin livre table lapin route"),
            praise="Tes 5 lettres sont bien placées. Le premier qui trouve le mot de l'autre gagne : c'est toi !",
            again="Garde A, P, I, N et change la première lettre. Pense à un arbre de Noël !",
        ),
    ),
    beginners={"word_bank": 10},
)
