"""35 · Tour de France."""

from dataclasses import replace

from jeux.drawing.marks import ring
from jeux.drawing.seats import felt
from jeux.drawing.theme import BLUE
from jeux.engine.french import sentence
from jeux.engine.game import Example
from jeux.familles.cartes.tour_de_france import experiments, layout, learning, paper, players, questions, scene
from jeux.familles.cartes.tour_de_france.counting import COUNTINGS
from jeux.familles.cartes.tour_de_france.rows import CARDS, playable
from jeux.familles.cartes.tour_de_france.rules import Rules


class TourDeFrance(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    presets = tuple((counting.year, {"amounts": name}) for name, counting in COUNTINGS.items())

    def example(self) -> Example:
        table = ("10-coeur", "V-coeur", "D-coeur", "V-carreau", "9-pique", "10-pique", "V-pique", "D-pique", "R-pique")
        open_places = playable(tuple(card for card in CARDS if card not in table), table)
        picture = felt(474, 326).plus(
            layout.rows(self, table), *(ring(layout.outline(card).grown(-3), BLUE) for card in open_places)
        )
        return Example(
            replace(picture, description=layout.in_words(self, table)),
            f"Tu peux jouer sur les places entourées. {sentence(self.name('8-coeur'))} doit attendre "
            f"{self.name('9-coeur')}. Pour ouvrir la rangée vide, il faut {self.name('V-trefle')}.",
        )


GAME = TourDeFrance
