"""34 · Bourgeons."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jeux.engine.french import count
from jeux.engine.game import Example, Move, beginnings
from jeux.engine.kit import PAGE, Kit, Plate, fitting
from jeux.familles.crayon.bourgeons import learning, players, questions, scene
from jeux.familles.crayon.bourgeons.rules import Rules

EXAMPLE = "A B tracer, C D tracer, B C autre tracer, B C tracer, E G tracer, A H tracer, A I autre tracer"


class Bourgeons(Rules):
    computer = players.COMPUTER
    scene = scene.table
    initiation = learning.INITIATION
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
        game = replace(self, spots=min(self.spots, 3), first_side=1)
        if game.spots == 3:
            winner = "Noir gagne !" if game.last_wins else "Noir a tracé le dernier trait, il perd."
            return Example(
                scene.close_up(game, [tuple(move.split()) for move in EXAMPLE.split(",")]),
                "Noir a commencé, et il vient de tracer le 7e trait. Il reste deux bourgeons, F et J, "
                f"mais des traits les séparent. Rouge ne peut plus jouer : {winner}",
            )
        s, past = game.start(), list[Move]()
        while moves := game.moves(s):
            past.append(moves[0])
            s = game.play(s, moves[0])
        return Example(
            scene.close_up(game, past),
            f"Après {count(len(past), 'trait')}, {game.side(s.turn).name} ne peut plus jouer : "
            f"il {'perd' if game.last_wins else 'gagne'}.",
        )

    def kit(self) -> Kit:
        sheet = scene.picture(self, (), buds=False)
        note = "Une feuille par partie. Trace de grandes courbes, et barre un point dès que 3 traits en partent."
        return [Plate("Les feuilles de jeu", [sheet] * 2, fitting(sheet, (PAGE[0], PAGE[1] / 2 - 1)), note)]


GAME = Bourgeons
