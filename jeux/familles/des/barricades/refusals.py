"""Why a touch is refused."""

from jeux.engine.game import Move, Refusal
from jeux.familles.des.barricades.board import BOARD, ENTRANCES, GOAL, RINGS, shortest
from jeux.familles.des.barricades.rules import DIE, PASS, Position, Rules


def why_not(game: Rules, s: Position, picks: Move) -> Refusal:
    if s.is_placing:
        return _no_site(s, picks)
    mine = tuple(dict.fromkeys(s.pawns[s.mover]))
    if picks[0] != DIE and picks[0] not in mine:
        return Refusal("Touche d'abord le dé pour le lancer.", (DIE,))
    touched = picks[1:] if picks[0] == DIE else picks
    movable = tuple(dict.fromkeys(pawn for pawn, _ in s.walks(s.roll)))
    if not movable and (len(touched) != 2 or touched[-1] not in BOARD.points):
        return Refusal(f"Aucun de tes pions ne peut faire {s.roll} pas : touche « Je passe ».", (PASS,), firm=True)
    if DIE in touched:
        return Refusal(f"On ne lance le dé qu'une fois : tu as fait {s.roll}.", movable, firm=True)
    if PASS in touched:
        return Refusal(f"Un de tes pions peut faire {s.roll} pas : tu dois jouer.", movable)
    if not touched or touched[0] not in mine:
        return Refusal("Touche d'abord le pion que tu veux déplacer.", movable)
    if len(touched) == 2 and touched[1] in ENTRANCES:
        return Refusal("Un pion n'entre jamais dans une maison.", touched[1:])
    if len(touched) != 2 or touched[1] not in BOARD.points:
        return Refusal("Touche ton pion, puis le point où il doit arriver.")
    return _no_way(s, *touched)


def _no_way(s: Position, pawn: str, end: str) -> Refusal:
    way = shortest(pawn, end)
    if len(way) != s.roll:
        gap = f"{'L’étoile' if end == GOAL else 'Ce point'} est à {len(way)} pas, et tu as fait {s.roll}."
        if end == GOAL:
            return Refusal(f"{gap} Il faut tomber pile dessus.", (end,))
        would_turn = len(way) < s.roll and (s.roll - len(way)) % 2 == 0
        return Refusal(gap + " On ne fait pas demi-tour en chemin." * would_turn, (end,))
    for point in way[:-1]:
        if point == GOAL:
            return Refusal("On ne traverse pas l'étoile : il faut tomber pile dessus.", (point,))
        if point in s.barricades:
            return Refusal("Une barricade ferme le chemin. Pour la prendre, il faut tomber pile dessus.", (point,))
        if point in s.taken:
            return Refusal("Un pion bloque le chemin : on ne saute pas par-dessus.", (point,))
    return Refusal("Un de tes pions est déjà là. Si c'est lui que tu veux jouer, touche-le encore.", (end,), keep=1)


def _no_site(s: Position, picks: Move) -> Refusal:
    point = picks[-1]
    if point == GOAL:
        return Refusal("On ne pose pas de barricade sur l'étoile.", (point,))
    if point in RINGS:
        return Refusal("On ne pose pas de barricade sur un point cerclé de rouge.", (point,))
    if point in BOARD.points and point in s.taken:
        return Refusal("Ce point est occupé : pose la barricade sur un point libre.", (point,))
    return Refusal("Pose d'abord la barricade sur un point libre du plateau.")
