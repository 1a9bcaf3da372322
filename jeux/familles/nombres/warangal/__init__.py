"""10 · Warangal."""

from jeux.drawing.cutouts import both_sides
from jeux.engine.french import count, listed
from jeux.engine.game import Example, Hint, View
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.nombres.warangal import learning, questions, scene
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
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        mine, theirs = (2, 3) if self.cells >= 9 else (1, 1)
        past = ((str(mine),), (str(theirs),))
        before = self.play(self.start(), past[0])
        s = self.play(before, past[1])
        numbers = [move[0] for move in self.moves(s)]
        so = " donc" * (self.forbidden == "own")
        choice = f"a{so} le choix entre {listed(numbers)}" if numbers[1:] else f"doit{so} en poser {numbers[0]}"
        sequel = {
            "own": f"Il avait posé {count(mine, 'pion')}, il {choice}.",
            "opponent": f"Il ne peut pas en poser autant que Noir : il {choice}.",
            "none": f"Il {choice}.",
        }[self.forbidden]
        return Example(
            scene.board(self, s, View(before=before, past=past)),
            f"Noir pose {count(theirs, 'pion')} dans la case {before.cell} : "
            f"Blanc doit jouer dans la case {s.cell}. {sequel}",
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
