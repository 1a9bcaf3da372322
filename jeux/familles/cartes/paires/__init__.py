"""33 · Les paires."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, WHITE
from jeux.engine.french import listed, sentence
from jeux.engine.game import CHANCE, Example
from jeux.engine.scene import Box, Text
from jeux.familles.cartes.paires import experiments, learning, paper, players, questions, scene
from jeux.familles.cartes.paires.decks import DECKS
from jeux.familles.cartes.paires.rules import Position, Rules
from jeux.search.trials import played_out


class Paires(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    presets = tuple((deck.year, {"amounts": name, "pairs": 8}) for name, deck in DECKS.items())

    def positions(self, rng: Random) -> Iterator[Position]:
        """From matches played with a memory, without which few pairs would ever be found."""
        while True:
            reached = [self.seen_by(s, s.turn) for s, _ in played_out(self, rng, 3).steps if s.turn != CHANCE]
            yield from rng.sample(reached, len(reached))

    def example(self) -> Example:
        value, word = ("R", "roi") if "R-coeur" in self.pack else ("8", "8")
        cards = "7-coeur", "7-carreau", f"{value}-coeur", f"{value}-pique"
        caption = f"Les deux 7 sont rouges : c'est une paire. Un {word} rouge et un {word} noir ne font pas une paire."
        if self.written:
            cards = self.pack[0], self.pack[1], self.pack[2], self.pack[5]
        first, second = (listed(map(self.name, two)) for two in (cards[:2], cards[2:]))
        if self.written:
            caption = f"{first} font une paire. {second} ne font pas une paire."
        pair, miss = (scene.Spread(2, 1, Box(x, 40, 170, 120), self.texts) for x in (20, 210))
        picture = felt(400, 250).plus(
            pair.card(0, cards[0]),
            pair.card(1, cards[1]),
            ring(pair.room.grown(2), GOLD),
            Text("Une paire !", (pair.room.centre[0], 200), 26, GOLD, bold=True),
            miss.card(0, cards[2]),
            miss.card(1, cards[3]),
            Text("Pas de paire", (miss.room.centre[0], 200), 26, WHITE, bold=True),
        )
        return Example(replace(picture, description=f"{sentence(first)}, puis {second}."), caption)


GAME = Paires
