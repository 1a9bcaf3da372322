"""22 · Le mot de 5 lettres."""

from collections.abc import Iterator
from random import Random

from jeux.engine.french import listed
from jeux.engine.game import Example
from jeux.engine.scene import Text
from jeux.familles.devinettes.mot_de_5_lettres import learning, paper, players, questions, scene, tiles
from jeux.familles.devinettes.mot_de_5_lettres.codes import named
from jeux.familles.devinettes.mot_de_5_lettres.rules import Position, Rules
from jeux.familles.devinettes.stationery import sheet

_EXAMPLES = {"letters": ("jolie", "voile", "ecran", "mulet"), "colours": ("12345", "62435", "56621", "44362")}
_CAPTIONS = {  # of the first guess
    "letters": (
        "Le mot caché est JOLIE. Dans VOILE, le O et le E sont bien placés",
        "Le I et le L sont mal placés",
    ),
    "colours": (
        "Dans l'essai 1, le cœur et le sapin sont bien placés",
        "La goutte et la lune sont mal placées",
    ),
}


class MotDe5Lettres(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    def positions(self, rng: Random) -> Iterator[Position]:
        """A question needs no more than a first guess."""
        while True:
            s = self.start()
            while not s.columns[0]:
                s = self.play(s, rng.choice(self.moves(s)))
            yield self.seen_by(s, s.turn)

    def example(self) -> Example:
        secret, *guesses = _EXAMPLES[self.symbols]
        answers = [self.respond(secret, guess) for guess in guesses]
        first, *others = (f"{answer.placed}" + f" et {answer.misplaced}" * self.misplaced for answer in answers)
        told = [f"{named(guesses[0])} obtient {first}"]
        told += (f"{named(guess)} {score}" for guess, score in zip(guesses[1:], others, strict=True))
        whole = "mot" if self.symbols == "letters" else "code"  # asking the alphabet would read the dictionary
        description = f"Le {whole} caché est {named(secret)}. {listed(told)}."
        extra = 20 * self.misplaced  # for a second chip
        picture = sheet(400 + 2 * extra, 250, description).plus(
            Text("Caché", (16, 36), 22, bold=True, align="start"), tiles.row(secret, (210, 36), 1.1)
        )
        for rank, (guess, answer) in enumerate(zip(guesses, answers, strict=True), 1):
            y = 56 + 52 * rank
            picture = picture.plus(
                Text(f"Essai {rank}", (16, y), 20, align="start"),
                tiles.row(guess, (210, y), 1.1, tiles.agreeing(secret, guess)),
                tiles.chips(answer, (364 + extra, y)),
            )
        placed, misplaced = _CAPTIONS[self.symbols]
        verdict = f". {misplaced} : la réponse est 2 et 2." if self.misplaced else " : la réponse est 2."
        return Example(picture, f"{placed}{verdict} Pendant la partie, on ne te dit pas lesquels !")


GAME = MotDe5Lettres
