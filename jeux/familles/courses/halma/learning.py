"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step
from jeux.familles.courses.halma.rules import Position, Rules

_GAME = Rules(size=6, pawns=3)


def _standing(black: str, red: str) -> Position:
    mine, theirs = (sum(_GAME.board.bit[name] for name in army.split()) for army in (black, red))
    return Position(0, (mine, theirs))


def _jumps(s: Position, move: Move) -> int:
    return 0 if _GAME.is_step(move) else len(_GAME.way(s, move)) - 1


INITIATION = Initiation[Position](
    (
        Step(
            "Déplace un pion noir d'une case.",
            "Un pion fait un pas vers une case voisine, dans n'importe quelle direction.",
            "a1 b2",
            also=lambda s, move, after: _GAME.is_step(move),
            praise="Ton pion a fait un pas. Le but est de traverser tout le plateau.",
            again="Cette case est trop loin pour un pas. Choisis une case qui touche ton pion.",
        ),
        Step(
            "Saute par-dessus un de tes pions.",
            "Un saut va tout droit, jusqu'à la case libre juste derrière le pion voisin.",
            "a1 c3",
            at=_standing("a1 b2 d1", "e5 e6 f5"),
            also=lambda s, move, after: _jumps(s, move) > 0,
            praise="Avec un saut, ton pion va deux fois plus loin !",
            again="Ce n'est qu'un pas. Touche le pion du coin, puis la case derrière son voisin.",
        ),
        Step(
            "Saute par-dessus un pion rouge.",
            "Tu peux aussi sauter les pions de l'autre joueur.",
            "c3 e5",
            at=_standing("a2 c3 d1", "d4 d6 f3"),
            praise="Le pion rouge reste à sa place : dans ce jeu, on ne prend aucun pion.",
            again="Ce n'est qu'un pas. Choisis le pion noir qui touche un pion rouge, et saute.",
        ),
        Step(
            "Fais plusieurs sauts d'un coup.",
            "Ton pion peut sauter, puis sauter encore : touche seulement la case où il s'arrête.",
            "a1 e5",
            at=_standing("a1 b2 d3", "b6 e4 f6"),
            also=lambda s, move, after: _jumps(s, move) > 1,
            praise="Plusieurs sauts en un seul tour ! Tu peux tourner entre deux sauts.",
            again="Va plus loin : touche le pion noir du coin, puis le rond bleu le plus haut.",
        ),
        Step(
            "Entre dans le camp d'en face.",
            "Tes pions doivent aller sur les cases marquées d'un carré, en haut à droite.",
            "d4 f6",
            at=_standing("b4 d4 e5", "a2 b1 d2"),
            also=lambda s, move, after: _GAME.arrived(after, 0) > 0,
            praise="Un pion est arrivé. Il en reste deux à amener !",
            again="Ce pion n'arrive pas dans le camp. Vise une des trois cases du coin, en haut à droite.",
        ),
        Step(
            "Amène ton dernier pion.",
            "Le premier qui remplit le camp d'en face avec ses pions gagne.",
            "d4 f6",
            at=_standing("d4 e6 f5", "a1 b1 e5"),
            praise="Tous tes pions sont arrivés. Tu as gagné !",
            again="Il reste une case vide dans le coin : saute par-dessus le pion rouge.",
        ),
    ),
    options={"size": _GAME.size, "pawns": _GAME.pawns},
    beginners={"size": 6, "pawns": 6},
)
