"""15 · Le quinze."""

from dataclasses import replace

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, WHITE
from jeux.engine.cards import Cards
from jeux.engine.game import Example
from jeux.engine.question import LEVELS
from jeux.engine.scene import Box, Text
from jeux.familles.cartes.quinze import experiments, imagined, learning, paper, players, questions, scene
from jeux.familles.cartes.quinze.decks import DECKS, number_cards, values
from jeux.familles.cartes.quinze.faces import fitted
from jeux.familles.cartes.quinze.rules import Rules


class Quinze(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = tuple(sorted((*questions.KINDS, *imagined.KINDS), key=lambda kind: LEVELS.index(kind.level)))
    presets = tuple((deck.year, {"amounts": name}) for name, deck in DECKS.items() if deck.year)

    def example(self) -> Example:
        cards, story = self._usual_catch() if self.is_usual else self._number_catch()
        mat, addition = Box(0, 40, 400, 120), self.notation.worked_sum(values(cards))
        picture = felt(400, 250).plus(
            scene.laid(self.notation, cards, mat),
            ring(scene.laid_boxes(cards, mat)[-1], GOLD),
            Text(addition, (200, 195), fitted(addition, 340, 32), WHITE, bold=True),
        )
        return Example(
            replace(picture, description=f"Sur la table : {scene.named(self.notation, cards)}."),
            f"{story} : cela fait {self.written_goal} ! Tu ramasses les {len(cards)} cartes et tu rejoues.",
        )

    def _usual_catch(self) -> tuple[Cards, str]:
        closing = 4 if self.target < 18 else 7
        second = self.target - 3 - closing
        cards = ("1-pique", f"{second}-coeur", "D-trefle", "R-carreau", f"{closing}-carreau")
        return cards, f"L'as, le {second}, la dame et le roi font {self.target - closing}. Tu poses un {closing}"

    def _number_catch(self) -> tuple[Cards, str]:
        step = self.deck.step
        first = self.goal // step // 4 * step
        counts = first, first + step, self.goal - 2 * first - step
        cards = number_cards(counts)
        return cards, f"Sur la table, il y a {self.notation.worked_sum(counts[:2])}. Tu poses {self.spoken(cards[2])}"


GAME = Quinze
