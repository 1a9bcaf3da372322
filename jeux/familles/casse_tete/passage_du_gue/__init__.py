"""28 · Passage du gué."""

from jeux.engine.french import count
from jeux.engine.game import Example, View
from jeux.engine.ladder import Rung
from jeux.engine.scene import Scene
from jeux.familles.casse_tete.passage_du_gue import drawing, questions, scene
from jeux.familles.casse_tete.passage_du_gue.rules import Position, Rules


class PassageDuGue(Rules):
    kinds = questions.KINDS
    ladder = tuple(
        Rung(f"{reds}-{blacks}", f"{count(reds, 'grenouille')}, {count(blacks, 'lapin')}", {"reds": reds, "blacks": blacks})
        for reds, blacks in ((1, 1), (2, 1), (2, 2), (2, 3), (3, 3), (4, 4), (5, 5))
    )

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def miniature(self) -> Scene:
        return drawing.miniature(self.goal, self.start().row)

    def example(self) -> Example:
        return Example(
            drawing.picture("NN.RR", "RN.RN", arrows=((0, 2), (4, 2))),
            "La pierre 3 est libre. La grenouille de la pierre 1 peut y sauter, et le lapin de la pierre 5 aussi. "
            "Les deux autres n'ont pas le droit de reculer.",
        )


GAME = PassageDuGue
