"""21 · Lettris."""

from jeux.drawing.marks import cross
from jeux.drawing.theme import BLUE, DARK_RED
from jeux.engine.french import listed
from jeux.engine.game import Example, Move, Refusal
from jeux.engine.scene import Box, Scene, Text
from jeux.familles.devinettes.lettris import learning, paper, players, questions, scene, taps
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
    initiation = learning.INITIATION

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return taps.fault(self, s, picks) or super().why_not(s, picks)

    def example(self) -> Example:
        tray, mari = Tray("carmzi", Box(0, 0, 286, 198)), ("a2", "b1", "c1", "c2")
        short, barred = (("CAR", "RIZ"), "AMI") if self.min_length <= 3 else ((), "RAMI")
        picture = Scene(400, 198, description=f"{in_words(tray.letters)} Des flèches tracent MARI.").plus(
            tray.draw(mari),
            tray.arrows(mari),
            Text("MARI", (345, 30), 28, BLUE, bold=True),
            (Text(word, (345, 74 + 44 * rank), 28, bold=True) for rank, word in enumerate(short)),
            cross((308 if short else 302, 168), 9, DARK_RED, 4),
            Text(barred, (356, 168), 28, DARK_RED, bold=True),
        )
        allowed = listed(("MARI", *short), "ou")
        return Example(picture, f"Tu peux tracer {allowed}. Mais pas {barred} : le M et le I ne se touchent pas.")


GAME = Lettris
