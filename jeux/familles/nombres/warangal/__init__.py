"""10 · Warangal."""

from jeux.drawing.cutouts import both_sides
from jeux.engine.game import Example, Hint, View
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.nombres.warangal import questions, scene
from jeux.familles.nombres.warangal.rules import Position, Rules, cell_pick
from jeux.familles.nombres.warangal.scene import picture
from jeux.search.duel import FORESIGHT, Duel

RADIUS = 9  # millimetres: three pawns just fit in a cell


def clue(game: Rules, s: Position) -> Hint | None:
    brink = game.cells - 1
    if s.cell == brink:
        return None
    fate = "il perd. Comment y envoyer l'autre ?" if game.receiver_wins else "il gagne. N'y envoie pas l'autre !"
    text = f"Pars de la fin. Celui qui joue dans la case {brink} ne peut poser qu'un pion : {fate}"
    return Hint(text, (cell_pick(brink),), proved=True)


class Warangal(Rules):
    computer = Duel(clue=clue, foresight={**FORESIGHT, 2: (5,)})
    scene = scene.table
    kinds = questions.KINDS

    def example(self) -> Example:
        game, past = Warangal(), (("2",), ("3",))
        before = game.play(game.start(), past[0])
        return Example(
            scene.board(game, game.play(before, past[1]), View(before=before, past=past)),
            "Noir pose 3 pions dans la case 3 : Blanc doit jouer dans la case 6. "
            "Il avait posé 2 pions, il a donc le choix entre 1 et 3.",
        )

    def kit(self) -> Kit:
        board, steps = picture(self), self.cells - 1
        each = steps - steps // 4  # at worst, one side lays three pawns to each one of the other's
        pawns = both_sides(self, RADIUS, each)
        return (
            Plate(
                "La spirale", [board], fitting(board), "Laisse tes pions où tu les poses : ils rappellent tes nombres."
            ),
            Plate("Les pions", pawns, 1, "Découpe-les sur les pointillés, ou prends des jetons de deux couleurs."),
        )


GAME = Warangal
