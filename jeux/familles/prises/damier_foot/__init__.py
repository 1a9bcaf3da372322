"""48 · Damier Foot."""

from random import Random

from jeux.drawing.marks import arrow
from jeux.drawing.theme import GOLD, INK
from jeux.engine.game import Budget, Example, Hint, Move, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Group, Scene
from jeux.familles.prises.damier_foot import commentary, drawing, paper, players, questions, scene
from jeux.familles.prises.damier_foot.position import Phase, Position
from jeux.familles.prises.damier_foot.rules import Rules


class DamierFoot(Rules):
    kinds = questions.KINDS

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return commentary.why_not(self, s, picks)

    def tell(self, s: Position, move: Move) -> str:
        return commentary.tell(self, s, move)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return players.opponent(self, s, level, rng, budget)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return players.hints(self, s, rng, budget)

    def kit(self) -> Kit:
        return paper.kit(self)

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
