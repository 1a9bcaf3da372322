"""23 · Le pendu."""

from jeux.engine.game import Example
from jeux.engine.scene import Box, Group
from jeux.familles.devinettes.pendu import letters, paper, players, questions, scene
from jeux.familles.devinettes.pendu.drawings import PICTURES
from jeux.familles.devinettes.pendu.rules import Rules
from jeux.familles.devinettes.pendu.slate import Slate
from jeux.familles.devinettes.stationery import sheet


class Pendu(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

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


GAME = Pendu
