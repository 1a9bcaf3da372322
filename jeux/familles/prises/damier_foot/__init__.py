"""48 · Damier Foot."""

from jeux.drawing.marks import arrow
from jeux.drawing.theme import GOLD, INK
from jeux.engine.game import Example
from jeux.engine.scene import Group, Scene
from jeux.familles.prises.damier_foot import commentary, drawing, learning, paper, players, questions, scene
from jeux.familles.prises.damier_foot.position import Phase, Position
from jeux.familles.prises.damier_foot.rules import Rules


class DamierFoot(Rules):
    why_not = commentary.why_not
    tell = commentary.tell
    computer = players.COMPUTER
    kit = paper.kit
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    def example(self) -> Example:
        teams = frozenset({"b6", "f6", "i5"}), frozenset({"e9", "c7", "h8"})
        s = Position(0, Phase.PASS, teams, ("", "e9"), ball="b6")
        b6, f6 = drawing.centre("b6"), drawing.centre("f6")
        kicks = (
            *arrow([b6, f6], INK, dashed=True, short=22),
            *arrow([f6, drawing.net("f10").centre], GOLD),
        )
        whole, height = drawing.still(self.sides, s, kicks), drawing.box("a5").y + drawing.CELL
        picture = Scene(whole.width, height, (Group(whole.shapes),), description=commentary.describe(self.sides, s))
        return Example(
            picture,
            "Tu passes le ballon à ton coéquipier. Devant lui, la voie est libre : reprise de volée, et but !",
        )


GAME = DamierFoot
