"""34 · Bourgeons."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example, Move, beginnings
from jeux.engine.kit import PAGE, Kit, Plate, fitting
from jeux.familles.crayon.bourgeons import players, questions, scene
from jeux.familles.crayon.bourgeons.rules import Rules

EXAMPLE = "A B tracer, C D tracer, B C autre tracer, B C tracer, E G tracer, A H tracer, A I autre tracer"


class Bourgeons(Rules):
    computer = players.COMPUTER
    scene = scene.table
    kinds = questions.KINDS

    def histories(self, rng: Random) -> Iterator[tuple[Move, ...]]:
        """Played without detours, so that a question's picture is easy to read."""
        while True:
            s, past = self.start(), list[Move]()
            while len(past) < questions.MOST_LINES and (move := players.first_found(self, s, rng)):
                past.append(move)
                s = self.play(s, move)
            yield from beginnings(past, rng)

    def example(self) -> Example:
        past = [tuple(move.split()) for move in EXAMPLE.split(",")]
        return Example(
            scene.close_up(Bourgeons(first_side=1), past),
            "Noir a commencé, et il vient de tracer le 7e trait. Il reste deux bourgeons, F et J, "
            "mais des traits les séparent. Rouge ne peut plus jouer : Noir gagne !",
        )

    def kit(self) -> Kit:
        sheet = scene.picture(self, (), buds=False)
        note = "Une feuille par partie. Trace de grandes courbes, et barre un point dès que 3 traits en partent."
        return [Plate("Les feuilles de jeu", [sheet] * 2, fitting(sheet, (PAGE[0], PAGE[1] / 2 - 1)), note)]


GAME = Bourgeons
