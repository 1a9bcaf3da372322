"""36 · 24 h du Mans."""

from jeux.engine.game import Example, Move
from jeux.familles.courses.h_du_mans import drivers, learning, paper, questions, scene, taps
from jeux.familles.courses.h_du_mans.closeup import Closeup
from jeux.familles.courses.h_du_mans.drawing import spot
from jeux.familles.courses.h_du_mans.rules import Car, Position, Rules
from jeux.familles.courses.h_du_mans.track import Drive

_WAYS = {
    45: "tout droit ou en tournant un peu",
    90: "tout droit ou en tournant jusqu'à l'angle droit",
    180: "dans n'importe quelle direction",
}


class Mans(Rules):
    tidy = taps.tidy
    awaits_more = taps.awaits_more
    why_not = taps.why_not
    positions = questions.positions
    computer = drivers.COMPUTER
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def allows(self, s: Position, move: Move) -> bool:
        return super().allows(s, self.tidy(s, move))

    def play(self, s: Position, move: Move) -> Position:
        return super().play(s, self.tidy(s, move))

    def tell(self, s: Position, move: Move) -> str:
        return super().tell(s, self.tidy(s, move))

    def example(self) -> Example:
        game, car, stops = Mans(max_turn=self.max_turn), Car((13, 2), Drive(0, 2)), [(10, 1), (11, 2)]
        closeup = Closeup(game.track, game.side(0), [*stops, (16, 5), (16, -1)])
        ends = {drive.end(car.node): game.track.holds(car.node, drive) for drive in game.drives_after(car.drive)}
        spots = (spot(closeup.plane.place(*end), 13, closeup.side.colour, fatal=not safe) for end, safe in ends.items())
        return Example(
            closeup.picture(car, stops).plus(*spots),
            f"Rouge roule à la vitesse 2. Il peut faire 1, 2 ou 3 pas, {_WAYS[self.max_turn]}. "
            "Une croix signale un trajet qui passe par l'herbe.",
        )


GAME = Mans
