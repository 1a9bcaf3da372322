"""From an idea to the move that level 3 would play."""

from jeux.engine.game import Hint, Move
from jeux.familles.des.barricades.board import ENTRANCES, GOAL, STEPS
from jeux.familles.des.barricades.rules import PASS, Position


def towards(s: Position, move: Move) -> list[Hint]:
    if s.is_placing:
        return [
            Hint("Une barricade peut gêner un adversaire qui est en tête, ou protéger ton dos.", proved=False),
            Hint("Pose la barricade sur le point encadré.", move, proved=False, move=move),
        ]
    if move[-1] == PASS:
        blocked = f"Le dé donne {s.roll}, et aucun de tes pions ne peut bouger : touche « Je passe »."
        return [Hint(blocked, (PASS,), proved=True, move=move)]
    _, pawn, end = move
    order = "Sors un pion de ta maison" if pawn in ENTRANCES else "Déplace le pion encadré"
    return [
        Hint(f"Le dé donne {s.roll}. {_idea(s, pawn, end)}", proved=end == GOAL),
        Hint(f"{order} jusqu'au point encadré.", (pawn, end), proved=end == GOAL, move=move),
    ]


def _idea(s: Position, pawn: str, end: str) -> str:
    if end == GOAL:
        return "Tu peux gagner tout de suite !"
    if end in s.barricades:
        return "Tu peux tomber pile sur une barricade."
    if end in s.taken:
        return "Tu peux renvoyer un adversaire à la maison."
    if pawn in ENTRANCES:
        return "Avec un pion de plus sur les chemins, tu auras plus de choix."
    if STEPS[end] < STEPS[pawn]:
        return "Un de tes pions peut se rapprocher de l'étoile."
    return "S'éloigner de l'étoile est parfois utile : cherche le pion qui y perd le moins."
