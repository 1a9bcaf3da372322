"""39 · Le bouchon."""

from jeux.drawing.dice import dice, die
from jeux.engine.game import Example
from jeux.engine.scene import Line
from jeux.engine.sides import SIDES
from jeux.familles.adresse.bouchon import decks, experiments, learning, paper, players, questions, scene, signals
from jeux.familles.adresse.bouchon.rules import Rules
from jeux.familles.adresse.bouchon.sheet import SHEET


class Bouchon(Rules):
    computer = players.COMPUTER
    kit = paper.kit
    experiments = experiments.of
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    presets = decks.PRESETS
    sheet = SHEET

    def example(self) -> Example:
        red, black, blue = SIDES[:3]
        pair = len(self.rolls[0]) == 2
        shown = "Les dés font 6 + 3 = 9" if pair else "Le dé montre 6"
        thrown = dice((6, 3), (105, 70), 70) if pair else die(6, (100, 90), 100)
        if deck := self.deck:
            card = deck.cards[3]
            shown, thrown = f"La carte fait {deck.worked(card)}", scene.card(deck.written(card), (125, 56), 210, 76)
        picture = signals.table_top(320, f"{shown}. Le pot de Rouge couvre le bouchon de Noir ; Bleu a tiré.")
        return Example(
            picture.plus(
                thrown,
                Line(((12, 270), (240, 230)), stroke=black.colour, width=4),
                Line(((468, 130), (400, 170)), stroke=blue.colour, width=4),
                scene.cork(black, (240, 215), 1.6),
                scene.cork(blue, (400, 170), 1.6),
                scene.pot(red, (240, 190), 2.3, upturned=True),
            ),
            f"{shown} ! Bleu a tiré son bouchon à temps. Noir est pris sous le pot : il donne un jeton à Rouge.",
        )


GAME = Bouchon
