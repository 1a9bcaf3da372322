"""30 · Hexominos."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.drawing.theme import DARK_WOOD, INK, PAPER, WOOD
from jeux.engine.french import count
from jeux.engine.game import Budget, Example, Hint, Move, Remark, View
from jeux.engine.kit import Kit
from jeux.engine.ladder import Rung
from jeux.engine.scene import Box, Line, Rect, Scene
from jeux.familles.casse_tete.hexominos import paper, players, questions, scene
from jeux.familles.casse_tete.hexominos.drawing import COLOURS, Board, described, tile
from jeux.familles.casse_tete.hexominos.duel import Duel
from jeux.familles.casse_tete.hexominos.pieces import grid_of, layout
from jeux.familles.casse_tete.hexominos.rules import Position, Rules
from jeux.search.backtracking import Effort
from jeux.search.graph import OutOfReachError

LARGEST_SOLVED = 45  # squares


def _small(rows: int, columns: int) -> Rung:
    options = {"players": 1, "rows": rows, "columns": columns}
    return Rung(f"{rows}x{columns}", f"{rows} × {columns} cases", options, "Les petites grilles")


def _large(missing: int) -> Rung:
    title = f"{missing} pièces à poser" if missing < 12 else "Les 12 pièces"
    return Rung(f"reste-{missing}", title, {"players": 1, "given": 12 - missing}, "La grande grille")


class Hexominos(Rules):
    kinds = questions.KINDS
    speed = players.STEPS_A_SECOND
    ladder = (*(_small(*size) for size in ((3, 5), (4, 5), (5, 5), (5, 6), (6, 6))), *map(_large, (2, 3, 4, 6, 12)))

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        if self.solo:
            return super().opponent(s, level, rng, budget)
        return players.opponent(self, s, level, rng, budget)

    def hints(self, s: Position, rng: Random, budget: Budget) -> Sequence[Hint]:
        return super().hints(s, rng, budget) if self.solo else players.duel_hints(self, s, rng, budget)

    @property
    def aim(self) -> str:
        return f"arriver à {count(self.goal, 'pièce')}"

    def finish(self, s: Position, effort: Effort) -> list[Move] | None:
        return players.finish(self, s, effort)

    def salvage(self, s: Position) -> Move:
        return players.salvage(self, s)

    def clue(self, s: Position, move: Move) -> Remark:
        return players.clue(self.grid, move)

    def advise(self, s: Position, move: Move) -> Remark:
        return players.advice(self, s, move)

    def solved(self) -> tuple[int, ...]:
        if self.solo:
            return super().solved()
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

    def miniature(self) -> Scene:
        s = self.play(self.start(), self.moves(self.start())[0]) if self.given else self.start()
        frame = Box.around((80, 60), 14 * self.columns, 14 * self.rows)
        board = Board(self.grid, frame[:2], 14)
        return Scene(160, 120, description=described(self.grid, s.laid)).plus(
            Rect(frame.grown(4), 4, fill=DARK_WOOD),
            (Rect(board.box(square), fill=PAPER, stroke=WOOD, width=1) for square in sorted(self.grid.squares)),
            (tile(squares, COLOURS[piece], board.origin, board.cell) for piece, squares in sorted(s.laid)),
        )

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

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Hexominos
