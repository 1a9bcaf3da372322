"""What the hints say. Every filling of the figure is known, so they are never in doubt."""

from jeux.engine.game import Move, Remark
from jeux.familles.casse_tete.tangram.hand import FLIP, PUT_AWAY
from jeux.familles.casse_tete.tangram.pieces import PIECES, forms
from jeux.familles.casse_tete.tangram.rules import Position, Rules
from jeux.familles.casse_tete.tangram.scene import HINTED
from jeux.search.backtracking import Effort
from jeux.search.puzzle import Puzzle


def aim(game: Rules) -> str:
    return "recouvrir toute la figure"


def finish(game: Rules, s: Position, effort: Effort) -> list[Move] | None:
    way = [game.taking(s, piece).over(place).picks for piece, place in game.way_on(s).items()]
    return way if way or game.is_over(s) else None


def salvage(game: Rules, s: Position) -> Move:
    """Take off a piece that strays from the nearest filling."""
    fillings = game.figure(s).completions([s.laid[piece] for piece in game.fixed(s)])
    nearest = max(fillings, key=lambda filling: len(filling.intersection(s.places)))
    return next(piece.name for piece, place in s.laid.items() if place not in nearest), PUT_AWAY


def clue(game: Rules, s: Position, move: Move) -> Remark:
    return Remark(f"Les grandes pièces d'abord : cherche où va {PIECES[move[0]].called}.", move[:1])


def advise(game: Rules, s: Position, move: Move) -> Remark:
    piece = PIECES[move[0]]
    if move[-1] == PUT_AWAY:
        return Remark(f"Range {piece.called}.", move[:1])
    order = f"Retourne {piece.called} et pose-le" if FLIP in move else f"Pose {piece.called}"
    return Remark(f"{order} {game.figure(s).whereabouts(game.way_on(s)[piece])}.", (piece.name, HINTED))


def flaw(game: Rules, s: Position) -> Remark:
    figure = game.figure(s)
    for piece in game.waiting(s):
        if not any(figure.places(form, s.laid.values()) for form in forms(figure.at_rest(piece), figure.step)):
            return Remark(f"Il n'y a plus de place pour {piece.called}.", (piece.name,))
    return Remark("")


COACH = Puzzle(aim=aim, finish=finish, salvage=salvage, flaw=flaw, clue=clue, advise=advise, is_always_solvable=True)
