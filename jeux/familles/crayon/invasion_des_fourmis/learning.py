"""« Apprendre », on one small island: D in the middle, and A, B, E, F and C round it."""

from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.familles.crayon.invasion_des_fourmis.rules import NOBODY, Position

_CAPITALS = ((3, -5), (-4, 4), (-4, -1), (-1, 0), (5, -4), (1, 4))  # no border is short enough to be doubtful


def _island(red: str = "", black: str = "", struck: str = "") -> Position:
    """An army is written « A10 B40 »."""
    owners, ants = [NOBODY] * len(_CAPITALS), [0] * len(_CAPITALS)
    for seat, army in enumerate((red, black)):
        for colony in army.split():
            t = LETTERS.index(colony[0])
            owners[t], ants[t] = seat, int(colony[1:])
    return Position(0, tuple(owners), tuple(ants), frozenset(map(LETTERS.index, struck)), _CAPITALS)


INITIATION = Initiation[Position](
    (
        Step(
            "Place quelques fourmis sur l'île.",
            "Tu en as 100 à partager : touche un territoire vide, tape un nombre, puis « Valider ».",
            "A 1 0 fin",
            at=_island(),
            also=any_move,
            praise="Ce territoire est à toi. Noir va placer ses fourmis, puis ce sera encore ton tour.",
        ),
        Step(
            "Menace les 30 fourmis noires.",
            "Pour les attaquer plus tard, place plus de 30 fourmis dans un territoire qui touche le leur.",
            "B 4 0 fin",
            at=_island("A10", "E30"),
            also=lambda s, move, after: move[0] in "BDF" and after.ants[LETTERS.index(move[0])] > 30,
            praise="Tu es juste à côté, avec plus de fourmis. Tu pourras attaquer quand tout sera placé.",
            again="Choisis B, D ou F, qui touchent les fourmis noires. Puis tape un nombre plus grand que 30.",
        ),
        Step(
            "Place toutes tes dernières fourmis.",
            "Tes nombres doivent faire 100 en tout, et tu as déjà placé 10 et 40.",
            "C 5 0 fin",
            at=_island("A10 B40", "E30 F60"),
            also=any_move,
            praise="10 + 40 + 50 = 100. Tu as fini avant Noir : la première attaque sera pour toi.",
        ),
        Step(
            "Envahis les 30 fourmis noires.",
            "Ton 40, juste à côté, est plus fort : touche le 30, puis « Envahir ».",
            "E envahir",
            at=_island("A10 B40 C50", "E30 F70"),
            praise="Le 30 est rayé : il ne compte plus pour personne. Toi, tu gardes toutes tes fourmis.",
        ),
        Step(
            "Envahis les 60 fourmis noires.",
            "Tous tes territoires qui touchent le 60 attaquent ensemble : additionne leurs fourmis.",
            "A envahir",
            at=_island("B50 C20 F30", "A60 E40"),
            praise="50 + 20 = 70, et 70 est plus grand que 60.",
            again="Tu pourrais envahir le 40. Mais essaie le 60, avec ton 50 et ton 20.",
        ),
        Step(
            "Envahis le seul territoire possible.",
            "Autant de fourmis que Noir, ça ne suffit pas : il t'en faut plus.",
            "E envahir",
            at=_island("B20 C40 F40", "A60 E40"),
            praise="20 + 40 = 60. C'est assez contre 40, mais pas contre 60.",
        ),
        Step(
            "Attaque pour sauver tes 10 fourmis.",
            "Un territoire rayé n'attaque plus : envahis celui qui menace ton 10.",
            "C envahir",
            at=_island("A10 B30 D60", "C20 E30 F50"),
            praise="Le 20 est rayé : il ne peut plus attaquer ton 10.",
            again="Ton 10 serait encore en danger. Quel territoire noir le touche ?",
        ),
        Step(
            "Envahis un territoire pour gagner.",
            "Quand plus personne ne peut attaquer, celui qui garde le plus de territoires gagne.",
            "D envahir",
            at=_island("A30 B40 F30", "D60 E40", struck="F"),
            praise="Tu gagnes, avec 2 territoires contre 1 ! À égalité, on compte les fourmis qui restent.",
        ),
    ),
    options={"territories": 6},
    beginners={"territories": 8, "amounts": "carte", "ants": 20},
)
