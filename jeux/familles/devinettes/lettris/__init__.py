"""21 · Lettris."""

from random import Random

from jeux.drawing.marks import cross
from jeux.drawing.theme import BLUE, DARK_RED
from jeux.engine.game import Budget, Example, Hint, Move, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Box, Scene, Text
from jeux.familles.devinettes.lettris import paper, players, questions, scene, taps
from jeux.familles.devinettes.lettris.rules import Position, Rules
from jeux.familles.devinettes.lettris.tray import Tray, in_words


class Lettris(Rules):
    kinds = questions.KINDS

    def tidy(self, s: Position, picks: Move) -> Move:
        return taps.tidy(self, picks)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return taps.awaits_more(self, s, picks)

    def allows(self, s: Position, move: Move) -> bool:
        return taps.allows(self, s, move)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return taps.fault(self, s, picks) or super().why_not(s, picks)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return players.opponent(self, s, level)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return players.hints(self, s)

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

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Lettris
