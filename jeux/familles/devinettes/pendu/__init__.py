"""23 · Le pendu."""

from random import Random

from jeux.engine.game import Budget, Example, Hint, Move, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Box, Group, Scene
from jeux.familles.devinettes.pendu import letters, paper, players, questions, scene
from jeux.familles.devinettes.pendu.drawings import PICTURES
from jeux.familles.devinettes.pendu.rules import Position, Rules
from jeux.familles.devinettes.pendu.slate import Slate
from jeux.familles.devinettes.stationery import sheet


class Pendu(Rules):
    kinds = questions.KINDS

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return players.opponent(self, s, level, rng)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return players.hints(self, s, rng)

    def example(self) -> Example:
        calls = "ceaor"
        before, after = Slate.of("ciel", calls), Slate.of("ciel", calls + "l")
        picture = sheet(500, 270, f"{before.in_words()} Puis le L est trouvé.").plus(
            Group(tuple(PICTURES[self.picture](len(before.misses), self.max_errors)), (12, 12), 0.7),
            *(
                letters.used_key(miss, Box(36 + 54 * index, 210, 47, 46), is_right=False)
                for index, miss in enumerate(before.misses)
            ),
            letters.dashes(before.shown, (358, 66)),
            letters.dashes(after.shown, (358, 186), lit=[3]),
        )
        return Example(
            picture,
            "Le mot caché est CIEL. Le C et le E sont trouvés ; A, O et R font 3 erreurs. "
            "Tu demandes le L : il s'écrit sur le dernier tiret.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Pendu
