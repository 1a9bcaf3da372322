"""21 · Lettris."""

from jeux.drawing.marks import cross
from jeux.drawing.theme import BLUE, DARK_RED
from jeux.engine.game import Example, Move, Refusal
from jeux.engine.scene import Box, Scene, Text
from jeux.familles.devinettes.lettris import paper, players, questions, scene, taps
from jeux.familles.devinettes.lettris.rules import Position, Rules
from jeux.familles.devinettes.lettris.tray import Tray, in_words


class Lettris(Rules):
    tidy = taps.tidy
    awaits_more = taps.awaits_more
    allows = taps.allows
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return taps.fault(self, s, picks) or super().why_not(s, picks)

    def example(self) -> Example:
        tray, mari = Tray("carmzi", Box(0, 0, 286, 198)), ("a2", "b1", "c1", "c2")
        picture = Scene(400, 198, description=f"{in_words(tray.letters)} Des flèches tracent MARI.").plus(
            tray.draw(mari),
            tray.arrows(mari),
            Text("MARI", (345, 30), 28, BLUE, bold=True),
            Text("CAR", (345, 74), 28, bold=True),
            Text("RIZ", (345, 118), 28, bold=True),
            cross((308, 168), 9, DARK_RED, 4),
            Text("AMI", (356, 168), 28, DARK_RED, bold=True),
        )
        return Example(picture, "Tu peux tracer MARI, CAR ou RIZ. Mais pas AMI : le M et le I ne se touchent pas.")


GAME = Lettris
