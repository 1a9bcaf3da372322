"""37 · Halma."""

from jeux.drawing.cutouts import disc
from jeux.engine.computer import Computer
from jeux.engine.game import Example
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.courses.halma import players, questions, scene
from jeux.familles.courses.halma.rules import Position, Rules


class Halma(Rules):
    positions = players.positions
    scene = scene.table
    kinds = questions.KINDS

    @property
    def computer(self) -> Computer[Rules, Position]:
        return players.SOLO if self.players == 1 else players.DUEL

    def example(self) -> Example:
        game, move = Halma(size=6, pawns=6), ("a1", "e5")
        armies = ("a1 a2 a3 b1 b2 d3", "d6 e4 e6 f4 f5 f6")
        black, red = (sum(game.board.bit[name] for name in army.split()) for army in armies)
        s = Position(0, (black, red))
        return Example(
            scene.picture(game, game.play(s, move), way=game.way(s, move)),
            "En un seul tour, le pion noir de a1 saute trois fois : en c3, en e3, puis en e5. Aucun pion n'est pris.",
        )

    def kit(self) -> Kit:
        board, cell = scene.picture(self, Position(0, (0, 0))), scene.squares_of(self).cell
        sides = [self.side(seat) for seat in range(self.seats)]
        pawns = [
            disc(0.46 * cell, scene.figure_of(side, 0.78 * cell), name=f"Pion {side.name.lower()}") for side in sides
        ]
        scale = fitting(board, (176, 176))
        return (
            Plate(
                "Le plateau",
                [board],
                scale,
                "Chaque camp porte le signe de celui qui doit le remplir : il part d'en face.",
            ),
            Plate(
                "Les pions",
                [pawn for pawn in pawns for _ in range(self.pawns)],
                scale,
                "Découpe-les sur les pointillés.",
            ),
        )


GAME = Halma
