"""What the table says of a move in an invented game."""

from jeux.atelier.rules import Position, Rules
from jeux.engine.french import listed
from jeux.engine.game import Move, Refusal, other

_PLACINGS = {
    "near": "Dans ce jeu, on pose à côté d'un de ses propres pions.",
    "apart": "Dans ce jeu, on ne pose jamais à côté d'un pion adverse.",
    "falling": "Dans ce jeu, on pose sur la place libre la plus basse d'une colonne.",
}
_MOVEMENTS = {
    "step": "un pion avance d'un seul pas",
    "jump": "un pion avance d'un pas, ou saute par-dessus un pion voisin",
    "slide": "un pion file en ligne droite, tant que la voie est libre",
}


def order(game: Rules, s: Position, move: Move) -> str:
    return f"pose un pion en {move[0]}" if s.is_placing else f"va de {move[0]} à {move[1]}"


def deed(game: Rules, s: Position, move: Move) -> str:
    captives = sorted(game.captives(s, move))
    return order(game, s, move) + f", et prend en {listed(captives)}" * bool(captives)


def refusal(game: Rules, s: Position, picks: Move) -> Refusal:
    if len(picks) > 2 - s.is_placing or any(pick not in game.board.points for pick in picks):
        return Refusal("Touche une place libre pour poser un pion." if s.is_placing else "Touche un de tes pions.")
    start, end, mine = picks[0], picks[-1], s.pawns[s.turn]
    if not s.is_placing and start not in mine:
        return Refusal("Touche d'abord un de tes pions.", tuple(sorted(mine)))
    may_land = not s.is_placing and game.recipe.capture == "landing" and end in s.pawns[other(s.turn)]
    if end in s.taken and not may_land:
        return Refusal(f"La place {end} est déjà prise.", (end,))
    if s.is_placing:
        return Refusal(_PLACINGS.get(game.recipe.placing, "Ce coup n'est pas permis."), picks)
    rule = _MOVEMENTS.get(game.recipe.movement, "ce coup n'est pas permis")
    return Refusal(f"On ne peut pas aller de {start} à {end} : dans ce jeu, {rule}.", picks)
