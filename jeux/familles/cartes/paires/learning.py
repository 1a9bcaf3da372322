"""« Apprendre »."""

from jeux.engine.game import HIDDEN
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.cartes.paires.rules import GAP, TURN_BACK, Position

_RED_SEVENS, _BLACK_SEVENS, _RED_EIGHTS = ("7-coeur", "7-carreau"), ("7-trefle", "7-pique"), ("8-coeur", "8-carreau")
_BLACK_MISSED = Position(
    0, (GAP, GAP, "8-coeur", "8-pique", "7-pique", HIDDEN, "8-carreau", HIDDEN), (_RED_SEVENS, ()), up=(4, 6)
)
_LAST_PAIR = Position(
    0, (GAP, GAP, GAP, "8-pique", GAP, HIDDEN, GAP, GAP), (_RED_SEVENS + _RED_EIGHTS, _BLACK_SEVENS), up=(3,)
)

INITIATION = Initiation[Position](
    (
        Step(
            "Touche une carte.",
            "À ton tour, tu retournes deux cartes, l'une après l'autre.",
            "a1",
            draws="7-coeur",
            also=any_move,
            praise="C'est un 7 rouge.",
        ),
        Step(
            "Retourne une deuxième carte.",
            "Deux cartes de même valeur et de même couleur, rouge ou noire, font une paire.",
            "b1",
            after="a1",
            draws="7-coeur, 7-carreau",
            also=any_move,
            praise="Deux 7 rouges : c'est une paire ! Tu la gardes, et tu rejoues.",
        ),
        Step(
            "Retourne encore une carte.",
            "Si les deux cartes ne font pas une paire, ton tour est fini.",
            "d1",
            after="a1, b1, c1",
            draws="7-coeur, 7-carreau, 8-coeur, 8-pique",
            also=any_move,
            praise="Un 8 rouge et un 8 noir ne font pas une paire. C'est à Noir de jouer.",
        ),
        Step(
            "Regarde bien, puis touche « À moi ».",
            "Noir n'a pas fait de paire : retiens la place de son 8 rouge.",
            TURN_BACK,
            at=_BLACK_MISSED,
            praise="Les deux cartes sont de nouveau cachées, à la même place.",
        ),
        Step(
            "Retrouve l'autre 8 rouge.",
            "Les cartes ne changent jamais de place : Noir vient de te le montrer.",
            "c2",
            at=_BLACK_MISSED._replace(up=(2,)),
            praise="Deux 8 rouges : tu as une paire de plus !",
            again="Ce n'est pas cette carte. L'autre 8 rouge était sur la ligne du bas.",
        ),
        Step(
            "Fais la dernière paire.",
            "Quand la table est vide, celui qui a le plus de paires gagne.",
            "b2",
            at=_LAST_PAIR,
            draws="8-trefle",
            praise="Tu as 3 paires, et Noir n'en a qu'une. Tu as gagné !",
        ),
    ),
    options={"pairs": 4, "coordinates": False},
    beginners={"pairs": 4},
)
