"""23 · Le pendu."""

from jeux.engine.game import Example
from jeux.engine.scene import Box, Group
from jeux.familles.devinettes.pendu import learning, letters, paper, players, questions, scene
from jeux.familles.devinettes.pendu.drawings import PICTURES
from jeux.familles.devinettes.pendu.rules import Rules
from jeux.familles.devinettes.pendu.slate import Slate
from jeux.familles.devinettes.stationery import sheet

# Of the worked example, by length: each has a C first, an E and one I, but no A, O or R.
_WORDS = {len(word): word for word in ("ciel", "chien", "chemin", "chemise", "chenille", "cheminées", "chemisette")}
_DASH_ROOM = 62


class Pendu(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    def example(self) -> Example:
        word, calls = _WORDS[self.min_length], "ceaor"
        last, where = ("l", "sur le dernier tiret") if word == "ciel" else ("i", "à sa place")
        before, after = Slate.of(word, calls), Slate.of(word, calls + last)
        extra = _DASH_ROOM * (len(word) - len("ciel"))
        found = "Le C est donné, le E est trouvé" if self.first_letter else "Le C et le E sont trouvés"
        picture = sheet(500 + extra, 270, f"{before.in_words()} Puis le {last.upper()} est trouvé.").plus(
            Group(tuple(PICTURES[self.picture](len(before.misses), self.max_errors)), (12, 12), 0.7),
            *(
                letters.used_key(miss, Box(36 + 54 * index, 210, 47, 46), is_right=False)
                for index, miss in enumerate(before.misses)
            ),
            letters.dashes(before.shown, (358 + extra / 2, 66)),
            letters.dashes(after.shown, (358 + extra / 2, 186), lit=[word.index(last)]),
        )
        return Example(
            picture,
            f"Le mot caché est {word.upper()}. {found} ; A, O et R font 3 erreurs. "
            f"Tu demandes le {last.upper()} : il s'écrit {where}.",
        )


GAME = Pendu
