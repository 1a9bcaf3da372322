"""14 · L'enclos."""

from collections.abc import Mapping

from jeux.engine.french import listed
from jeux.engine.game import Example
from jeux.familles.blocage.enclos import learning, paper, players, questions, scene
from jeux.familles.blocage.enclos.rules import Rules


class Enclos(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "pens": len(self.terrain.pens)}

    def example(self) -> Example:
        if self.size == 2 or self.sheep < 3:
            return Enclos(size=min(self.size, 3), sheep=self.sheep)._fenced_start()
        game = Enclos(size=3)
        s = game.start()
        for move in ("11 12", "2-6", "6 3", "7-12", "14 13", "2-3", "9 8", "3-7", "12 16", "3-6", "15 10", "5-6"):
            s = game.play(s, tuple(move.split()))
        return Example(
            scene.picture(game.terrain, s, ["5"]),
            "Le mouton entouré peut aller en 1, 2, 4 ou 9. En haut à droite, trois barrières bloquent un mouton noir.",
        )

    def _fenced_start(self) -> Example:
        """A red sheep, with a fence across one of its ways."""
        field, s = self.terrain, self.start()
        pen = field.numbers(s.pieces[0])[0]
        barred = next(near for near in field.pens if field.between(pen, near) in field.squares)
        s = s._replace(gaps=s.gaps ^ field.bits[field.between(pen, barred)])
        goals = listed(field.numbers(field.goals(s, field.bits[pen])), "ou")
        return Example(
            scene.picture(field, s, [pen]),
            f"Le mouton entouré peut aller en {goals}. Une barrière ferme un de ses passages.",
        )


GAME = Enclos
