"""37 · Halma."""

from jeux.drawing.cutouts import disc
from jeux.engine.computer import Computer
from jeux.engine.game import Example
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.courses.halma import learning, players, questions, scene
from jeux.familles.courses.halma.rules import Position, Rules


class Halma(Rules):
    positions = players.positions
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    @property
    def computer(self) -> Computer[Rules, Position]:
        return players.SOLO if self.players == 1 else players.DUEL

    def example(self) -> Example:
        is_solo = self.players == 1
        if self.size < 6 or self.pawns == 3:
            game, move = Halma(size=4, pawns=3, players=self.players), ("a1", "c3")
            armies, jumps = ("a1 b1 c2", "" if is_solo else "c4 d3 d4"), "deux fois : en c1, puis en c3"
        else:
            game, move = Halma(size=6, pawns=6, players=self.players), ("a1", "e5")
            armies = ("a1 a2 b1 b2 d3 e4", "") if is_solo else ("a1 a2 a3 b1 b2 d3", "d6 e4 e6 f4 f5 f6")
            jumps = "trois fois : en c3, en e3, puis en e5"
        black, red = (sum(game.board.bit[name] for name in army.split()) for army in armies)
        s = Position(0, (black, red))
        return Example(
            scene.picture(game, game.play(s, move), way=game.way(s, move)),
            f"En un seul tour, le pion noir de a1 saute {jumps}. Aucun pion n'est pris.",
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
