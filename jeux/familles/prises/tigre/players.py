"""The computer's judgement, and the hint's clue."""

from typing import ClassVar

from jeux.engine.french import listed, sentence
from jeux.engine.game import Hint
from jeux.familles.prises.tigre.board import BOARD, cage
from jeux.familles.prises.tigre.rules import TIGER, Position, Rules


class Player(Rules):
    # Elephants that always foresee the next jump are hard to beat, so level 2 overlooks one now and then.
    foresight: ClassVar = {1: (1,), 2: (1, 2, 2, 3)}

    def evaluate(self, s: Position) -> float:
        """Captures first, then room to move."""
        return 10 * self.captured(s) + len(s.escapes)

    def clue(self, s: Position) -> Hint | None:
        if not s.tiger:
            return Hint("Il faut 6 éléphants pour bloquer le tigre au sommet, et seulement 4 en bas.", proved=True)
        if prey := tuple(sorted(s.prey.values())):
            threat = f"le tigre menace {'les éléphants' if len(prey) > 1 else 'un éléphant'} en {listed(prey)}."
            return Hint(sentence(threat) if s.turn == TIGER else f"Attention : {threat}", prey, proved=True)
        if s.turn == TIGER:
            return Hint(
                "Garde le plus de sorties possible, et guette un point libre derrière un éléphant.", proved=False
            )
        gaps = tuple(point for point in cage(s.tiger) if point not in s.herd)
        if not gaps:
            return None
        return Hint(
            f"Pour bloquer le tigre en {s.tiger}, il faudrait encore occuper {listed(gaps)}.", gaps, proved=True
        )

    def essence(self, s: Position) -> tuple[int, ...]:
        return s.in_hand, *BOARD.symmetries.least(s.herd, frozenset(s.tiger.split()))
