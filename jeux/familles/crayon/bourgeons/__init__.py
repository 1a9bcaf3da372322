"""34 · Bourgeons."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example, Move, View, beginnings
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.crayon.bourgeons import paper, players, questions, scene
from jeux.familles.crayon.bourgeons.players import Player
from jeux.familles.crayon.bourgeons.regions import Position

EXAMPLE = "A B tracer, C D tracer, B C autre tracer, B C tracer, E G tracer, A H tracer, A I autre tracer"


class Bourgeons(Player):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def histories(self, rng: Random) -> Iterator[tuple[Move, ...]]:
        """Played without detours, so that a question's picture is easy to read."""
        while True:
            s, past = self.start(), list[Move]()
            while len(past) < questions.MOST_LINES and (move := players.first_found(self, s, rng)):
                past.append(move)
                s = self.play(s, move)
            yield from beginnings(past, rng)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        past = [tuple(move.split()) for move in EXAMPLE.split(",")]
        return Example(
            scene.close_up(Bourgeons(first_side=1), past),
            "Noir a commencé, et il vient de tracer le 7e trait. Il reste deux bourgeons, F et J, "
            "mais des traits les séparent. Rouge ne peut plus jouer : Noir gagne !",
        )


GAME = Bourgeons
