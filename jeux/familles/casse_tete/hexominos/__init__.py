"""30 · Hexominos."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.theme import DARK_WOOD, INK, PAPER, WOOD
from jeux.engine.computer import Computer
from jeux.engine.game import Example
from jeux.engine.ladder import Rung
from jeux.engine.scene import Box, Line, Rect, Scene
from jeux.familles.casse_tete.hexominos import learning, paper, players, questions, scene
from jeux.familles.casse_tete.hexominos.drawing import COLOURS, Board, described, tile
from jeux.familles.casse_tete.hexominos.pieces import grid_of, layout
from jeux.familles.casse_tete.hexominos.rules import Position, Rules


def _small(rows: int, columns: int) -> Rung:
    options = {"players": 1, "rows": rows, "columns": columns}
    return Rung(f"{rows}x{columns}", f"{rows} × {columns} cases", options, "Les petites grilles")


def _large(missing: int) -> Rung:
    title = f"{missing} pièces à poser" if missing < 12 else "Les 12 pièces"
    return Rung(f"reste-{missing}", title, {"players": 1, "given": 12 - missing}, "La grande grille")


class Hexominos(Rules):
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    ladder = (*(_small(*size) for size in ((3, 5), (4, 5), (5, 5), (5, 6), (6, 6))), *map(_large, (2, 3, 4, 6, 12)))

    @property
    def computer(self) -> Computer[Rules, Position]:
        return players.COACH if self.solo else players.RIVAL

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
        if self.solo:
            grid, laid = grid_of(4, 5), layout("KKKKK/JJK../JJJHH/JHHHH")
            verdict = "Il ne reste que 2 cases vides : on ne peut pas faire mieux, tu as gagné !"
        else:
            grid, laid = grid_of(5, 6), layout(".HHHHK/.HHC.K/..CCKK/..C..K/.CC..K")
            verdict = "Il reste 12 cases vides, mais plus aucune pièce n'y entre : tu as gagné !"
        board = Board.within(Box(0, 0, 310, 264), grid)
        last = next(squares for piece, squares in laid if piece == "K")
        picture = Scene(310, 264, description=described(grid, laid)).plus(
            board.draw(laid), Line(board.edge(last), closed=True, stroke=INK, width=5)
        )
        return Example(picture, f"Sur cette petite grille, tu poses la pièce K. {verdict}")


GAME = Hexominos
