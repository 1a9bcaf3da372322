"""26 · Éleusis."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Budget, Example
from jeux.engine.scene import Text
from jeux.familles.devinettes.eleusis import learning, paper, players, questions, scene
from jeux.familles.devinettes.eleusis.drawing import Track, refused_counter
from jeux.familles.devinettes.eleusis.laws import RED, Motif, beginning
from jeux.familles.devinettes.eleusis.rules import Position, Rules
from jeux.familles.devinettes.stationery import sheet


class Eleusis(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    def positions(self, rng: Random) -> Iterator[Position]:
        """A few counters into a first round, then its end. Any law may be the secret, not only an easy one."""
        while True:
            law, s = rng.choice(self.laws), self.start()
            s = self.play(s, s.stating(law))
            for _ in range(rng.randint(3, 7)):
                s = self.play(s, self.opponent(self.seen_by(s, s.turn), 1, rng, Budget()))
            if not s.owed:
                yield self.seen_by(s, s.turn)
                yield self.play(s, s.stating(law))

    def example(self) -> Example:
        law, secret, row = Motif("RNN"), Track(38, 68), Track(38, 160)
        told = f"La loi secrète : {law}. Des jetons rouges ont été refusés sous le 3e et le 5e jeton."
        picture = sheet(440, 236, told).plus(
            Text("La loi secrète", (16, 24), 22, bold=True, align="start"),
            secret.law(law, 9),
            Text("La rangée", (16, 120), 22, bold=True, align="start"),
            row.counters(beginning(law, 7)),
            (refused_counter(RED, row.at(place, 44)) for place in (2, 4)),
            Text("refusés", row.at(4.6, 44), 22, align="start"),
        )
        return Example(picture, f"La loi est : {law}. Deux jetons rouges ont été refusés : ils sont sous la rangée.")


GAME = Eleusis
