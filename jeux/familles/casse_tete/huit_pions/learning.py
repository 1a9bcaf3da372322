"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.casse_tete.huit_pions.rules import IMPOSSIBLE, Position
from jeux.geometry.grid import squares

_SIZE = 4


def _pawns(names: str) -> Position:
    return Position(0, frozenset(squares(_SIZE)[name] for name in names.split()))


def _adds_a_pawn(s: Position, move: Move, after: Position) -> bool:
    return after.pawns > s.pawns


INITIATION = Initiation[Position](
    (
        Step(
            "Touche une case pour poser un pion.",
            "Sur cette petite grille, il y a 4 pions à placer.",
            "c1",
            also=any_move,
            options={"show_barred": True},
            praise="Regarde les rayures : ton pion interdit sa ligne, sa colonne et ses diagonales.",
        ),
        Step(
            "Pose un pion sur une case sans rayures.",
            "Deux pions ne sont jamais sur la même ligne, la même colonne ou la même diagonale.",
            "a2",
            at=_pawns("c1"),
            also=_adds_a_pawn,
            options={"show_barred": True},
            praise="Tes deux pions ne se gênent pas.",
            again="Laisse ce pion à sa place. Touche une case vide, sans rayures.",
        ),
        Step(
            "Pose un pion, sans l'aide des rayures.",
            "Toutes les diagonales comptent, même les petites.",
            "d3",
            at=_pawns("c1 a2"),
            also=_adds_a_pawn,
            praise="Ton pion est seul sur sa ligne, sa colonne et ses diagonales.",
            again="Laisse ces pions à leur place. Cherche une case vide, loin d'eux.",
        ),
        Step(
            "Touche un pion pour l'enlever.",
            "Quand il n'y a plus de place, enlève un pion et essaie ailleurs.",
            "a1",
            at=_pawns("a1 c2 b4"),
            also=any_move,
            options={"show_barred": True},
            praise="Il y a de nouveau de la place. Tu as autant d'essais que tu veux.",
        ),
        Step(
            "Touche « C'est impossible ».",
            "Certaines grilles n'ont pas de solution : ici, deux pions se gênent toujours.",
            IMPOSSIBLE,
            after="a1",
            options={"size": 2, "show_barred": True},
            again="Où que tu mettes ce pion, il interdit toutes les autres cases. Touche « C'est impossible ».",
        ),
        Step(
            "Pose le dernier pion.",
            "Quand tous tes pions sont placés, tu as gagné.",
            "b4",
            at=_pawns("c1 a2 d3"),
            praise="Les 4 pions sont placés, et aucun ne gêne les autres !",
            again="Ces trois pions sont bien placés. Cherche la ligne et la colonne qui n'ont pas de pion.",
        ),
    ),
    options={"size": _SIZE},
    beginners={"size": 4, "given": ("b1",)},
)
