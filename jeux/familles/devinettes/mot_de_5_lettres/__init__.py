"""22 · Le mot de 5 lettres."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Example
from jeux.engine.scene import Text
from jeux.familles.devinettes.mot_de_5_lettres import paper, players, questions, scene, tiles
from jeux.familles.devinettes.mot_de_5_lettres.codes import plain_answer
from jeux.familles.devinettes.mot_de_5_lettres.rules import Position, Rules
from jeux.familles.devinettes.stationery import sheet


class MotDe5Lettres(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

    def positions(self, rng: Random) -> Iterator[Position]:
        """A question needs no more than a first guess."""
        while True:
            s = self.start()
            while not s.columns[0]:
                s = self.play(s, rng.choice(self.moves(s)))
            yield self.seen_by(s, s.turn)

    def example(self) -> Example:
        secret = "jolie"
        picture = sheet(400, 250, "Le mot caché est JOLIE. VOILE obtient 2, ECRAN 0 et MULET 1.").plus(
            Text("Caché", (16, 36), 22, bold=True, align="start"), tiles.row(secret, (210, 36), 1.1)
        )
        for rank, guess in enumerate(("voile", "ecran", "mulet"), 1):
            y = 56 + 52 * rank
            picture = picture.plus(
                Text(f"Essai {rank}", (16, y), 20, align="start"),
                tiles.row(guess, (210, y), 1.1, tiles.agreeing(secret, guess)),
                tiles.chips(plain_answer(secret, guess), (364, y)),
            )
        return Example(
            picture,
            "Le mot caché est JOLIE. Dans VOILE, le O et le E sont bien placés : la réponse est 2. "
            "Pendant la partie, on ne te dit pas lesquels !",
        )


GAME = MotDe5Lettres
