"""« Apprendre »."""

from jeux.engine.cards import SHORT_PACK
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.cartes.reussites.rules import DRAW, Position


def _row(piles: str) -> Position:
    """A comma parts two piles."""
    return Position(piles=tuple(tuple(pile.split()) for pile in piles.split(", ")))


def _ending(*tops: str) -> Position:
    """The rest of the pack is shared out under these cards."""
    rest = [card for card in SHORT_PACK if card not in tops]
    return Position(piles=tuple((*rest[n :: len(tops)], top) for n, top in enumerate(tops)))


INITIATION = Initiation[Position](
    (
        Step(
            "Touche la pioche.",
            "Chaque carte que tu retournes se pose au bout de la rangée.",
            DRAW,
            at=_row("7-pique, 9-coeur"),
            draws="7-carreau",
            praise="Tu as retourné un 7. Regarde : le 9 est entre deux 7.",
        ),
        Step(
            "Touche la carte du milieu.",
            "Entre deux cartes de même valeur, comme deux 7, une carte saute sur sa voisine de gauche.",
            "9-coeur",
            at=_row("7-pique, 9-coeur, 7-carreau"),
            praise="Le 9 a sauté sur le 7 de gauche. Ces deux cartes font un paquet.",
        ),
        Step(
            "Trouve la carte qui peut sauter.",
            "Une carte saute aussi entre deux cartes de la même famille, comme deux cœurs.",
            "R-trefle",
            at=_row("9-pique, 8-coeur, R-trefle, 10-coeur"),
            praise="Le roi était entre deux cœurs. Les familles sont cœur, carreau, trèfle et pique.",
        ),
        Step(
            "Fais sauter tout un paquet.",
            "Seule la carte du dessus compte, et le paquet saute tout entier.",
            "8-carreau",
            at=_row("9-coeur 10-pique, 7-coeur V-trefle 8-carreau, 10-trefle, D-coeur"),
            praise="Le paquet était entre deux 10 : ses 3 cartes ont sauté ensemble.",
        ),
        Step(
            "Choisis un des deux sauts.",
            "Tant qu'il reste un saut à faire, tu ne peux pas piocher.",
            "D-carreau",
            at=_row("8-pique, D-carreau, 8-coeur, 7-trefle, 9-coeur"),
            also=any_move,
            praise="Après chaque saut, regarde s'il y en a un autre avant de piocher.",
        ),
        Step(
            "Fais le dernier saut.",
            "La pioche est vide : il faut finir avec le moins de paquets possible.",
            "9-carreau",
            at=_ending("R-coeur", "7-pique", "9-carreau", "10-pique"),
            praise="Il ne reste que 3 paquets. Avec 5 paquets ou moins, c'est gagné !",
        ),
    )
)
