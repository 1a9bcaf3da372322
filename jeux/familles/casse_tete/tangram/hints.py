"""What the hints say. Every filling of the figure is known, so they are never in doubt."""

from jeux.engine.game import Move, Remark
from jeux.familles.casse_tete.tangram.hand import FLIP, PUT_AWAY
from jeux.familles.casse_tete.tangram.pieces import PIECES, forms
from jeux.familles.casse_tete.tangram.rules import Position, Rules
from jeux.familles.casse_tete.tangram.scene import HINTED
from jeux.search.backtracking import Effort


class Coach(Rules):
    @property
    def aim(self) -> str:
        return "recouvrir toute la figure"

    def solved(self) -> tuple[int, ...]:
        """A figure that cannot be filled is refused as an option."""
        return (0,)

    def finish(self, s: Position, effort: Effort) -> list[Move] | None:
        way = [self.taking(s, piece).over(place).picks for piece, place in self.way_on(s).items()]
        return way if way or self.is_over(s) else None

    def salvage(self, s: Position) -> Move:
        """Take off a piece that strays from the nearest filling."""
        fillings = self.figure(s).completions([s.laid[piece] for piece in self.fixed(s)])
        nearest = max(fillings, key=lambda filling: len(filling.intersection(s.places)))
        return next(piece.name for piece, place in s.laid.items() if place not in nearest), PUT_AWAY

    def clue(self, s: Position, move: Move) -> Remark:
        return Remark(f"Les grandes pièces d'abord : cherche où va {PIECES[move[0]].called}.", move[:1])

    def advise(self, s: Position, move: Move) -> Remark:
        piece = PIECES[move[0]]
        if move[-1] == PUT_AWAY:
            return Remark(f"Range {piece.called}.", move[:1])
        order = f"Retourne {piece.called} et pose-le" if FLIP in move else f"Pose {piece.called}"
        return Remark(f"{order} {self.figure(s).whereabouts(self.way_on(s)[piece])}.", (piece.name, HINTED))

    def flaw(self, s: Position) -> Remark:
        figure = self.figure(s)
        for piece in self.waiting(s):
            if not any(figure.places(form, s.laid.values()) for form in forms(figure.at_rest(piece), figure.step)):
                return Remark(f"Il n'y a plus de place pour {piece.called}.", (piece.name,))
        return Remark("")
