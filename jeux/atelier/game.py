"""An invented game, as the table and the solver want one."""

from contextlib import suppress
from functools import cached_property
from math import comb
from random import Random
from typing import ClassVar

from jeux.atelier import making, players, scene, words
from jeux.atelier.rules import Position, Rules
from jeux.engine.game import Budget, Example, Move, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.search.graph import OutOfReachError, key_of
from jeux.search.retrograde import full_count, tabulate

LAST_PLACES = 9  # still to fill, in an ending
FEW_POSITIONS = 2000
SMALL_BOARD = 12  # places; on a larger one, judging a position takes longer in proportion
CARELESS = {1: 0.4, 2: 0.1}  # shares of moves made at random: on a tiny board, a glance is enough to be unbeatable
MOST_TABLED = 40_000  # moves
PROVED_BOARD = 16  # places; on a larger one a position weighs more, so a proof may meet fewer


class Invented(Rules):
    """It never has a stored table, since a class may invent hundreds. A small one is tabled on the spot."""

    kinds = ()
    speed: ClassVar = 70_000

    @property
    def tabled(self) -> bool:
        return False

    def is_ending(self, s: Position) -> bool:
        places = len(self.board.points)
        if not self.recipe.may_go_round:
            return places - len(s.taken) <= LAST_PLACES
        red, black = (
            len(pawns) + (places if held is None else held) for pawns, held in zip(s.pawns, s.hands, strict=True)
        )
        return 0 < comb(places, red) * comb(max(places - red, 0), black) <= FEW_POSITIONS

    def proof(self, seconds: float) -> tuple[int, ...]:
        """A table first, since a proof meets each position again for every count of the limit."""
        start, left, share = self.start(), full_count(self), min(PROVED_BOARD / len(self.board.points), 1) ** 1.5
        with suppress(OutOfReachError):
            wins = tabulate(self, [start], share * MOST_TABLED)[key_of(self, start)]
            return tuple(win.winner for win in wins if win.fewest <= left <= win.most)[:1]
        return super().proof(share * seconds)

    def essence(self, s: Position) -> tuple[object, ...]:
        """Falling pawns have no symmetry to share, and as sets they would fill the memory."""
        if self.recipe.placing == "falling":
            board = sum(self._digits[pawn] << seat for seat, pawns in enumerate(s.pawns) for pawn in pawns)
            return board, s.hands, s.prizes
        return super().essence(s)

    @cached_property
    def _digits(self) -> dict[str, int]:
        return {place: 4**rank for rank, place in enumerate(self.board.points)}

    def evaluate(self, s: Position) -> float:
        return players.evaluation(self, s)

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        if rng.random() < CARELESS.get(level, 0):
            moves = self.moves(s)
            return rng.choice([move for move in moves if self.has_won(self.play(s, move), s.turn)] or moves)
        share = min(SMALL_BOARD / len(self.board.points), 1)
        return super().search(s, level, rng, budget._replace(seconds=share * budget.seconds))

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return len(picks) == 1 and not s.is_placing and picks[0] in s.pawns[s.turn]

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return words.refusal(self, s, picks)

    def advise(self, s: Position, move: Move) -> str:
        return words.order(self, s, move)

    def tell(self, s: Position, move: Move) -> str:
        return f"{self.side(s.turn).name} {words.deed(self, s, move)}."

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def example(self) -> Example:
        return Example(scene.setting(self.recipe), "Le plateau au départ.")

    def kit(self) -> Kit:
        return making.kit(self.recipe)
