"""30 · Hexominos."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.theme import INK
from jeux.engine.game import Budget, Example, Hint, Move, View
from jeux.engine.scene import Box, Line, Scene
from jeux.familles.casse_tete.hexominos import players, questions, scene
from jeux.familles.casse_tete.hexominos.drawing import Board, described
from jeux.familles.casse_tete.hexominos.duel import Duel
from jeux.familles.casse_tete.hexominos.packing import Effort
from jeux.familles.casse_tete.hexominos.pieces import grid_of, layout
from jeux.familles.casse_tete.hexominos.rules import Position, Rules
from jeux.search.graph import OutOfReachError

LARGEST_SOLVED = 45  # squares


class Hexominos(Rules):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        if self.solo:
            return super().opponent(s, level, rng, budget)
        return players.opponent(self, s, level, rng, budget)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return players.solo_hints(self, s, budget) if self.solo else players.duel_hints(self, s, rng, budget)

    def solved(self) -> tuple[int, ...]:
        if self.solo:
            return (0,)  # its goal is the size of a solution, and given pieces are part of one
        if len(self.grid.squares) > LARGEST_SOLVED:
            raise OutOfReachError
        return (0,) if Duel(self.grid, Effort()).wins(self.grid.everything) else (1,)

    def positions(self, rng: Random) -> Iterator[Position]:
        """Pieces laid without forethought, until none fits."""
        while True:
            reached = [s := Position(0)]
            while self.grid.still_open(s.laid):
                reached.append(s := self.play(s, self.grid.move(players.casual(self.grid, s.laid, rng))))
            yield from rng.sample(reached, len(reached))

    def example(self) -> Example:
        grid, laid = grid_of(5, 6), layout(".HHHHK/.HHC.K/..CCKK/..C..K/.CC..K")
        board = Board.within(Box(0, 0, 310, 264), grid)
        last = next(squares for piece, squares in laid if piece == "K")
        picture = Scene(310, 264, description=described(grid, laid)).plus(
            board.draw(laid), Line(board.edge(last), closed=True, stroke=INK, width=5)
        )
        return Example(
            picture,
            "Sur cette petite grille, tu poses la pièce K. Il reste 12 cases vides, "
            "mais plus aucune pièce n'y entre : tu as gagné !",
        )


GAME = Hexominos
