"""36 · 24 h du Mans."""

from collections.abc import Iterator
from random import Random

from jeux.engine.game import Budget, Example, Hint, Move, Refusal, View
from jeux.engine.kit import Kit
from jeux.engine.scene import Scene
from jeux.familles.courses.h_du_mans import drivers, paper, questions, scene, taps
from jeux.familles.courses.h_du_mans.closeup import Closeup
from jeux.familles.courses.h_du_mans.drawing import spot
from jeux.familles.courses.h_du_mans.rules import Car, Position, Rules
from jeux.familles.courses.h_du_mans.track import Drive


class Mans(Rules):
    kinds = questions.KINDS

    def tidy(self, s: Position, picks: Move) -> Move:
        return taps.tidy(self, s, picks)

    def allows(self, s: Position, move: Move) -> bool:
        return super().allows(s, self.tidy(s, move))

    def play(self, s: Position, move: Move) -> Position:
        return super().play(s, self.tidy(s, move))

    def tell(self, s: Position, move: Move) -> str:
        return super().tell(s, self.tidy(s, move))

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return taps.awaits_more(self, s, picks)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        return taps.why_not(self, s, picks)

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return drivers.reply(self, s.car, level, rng)

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        return drivers.hints(self, s.car)

    def solved(self) -> tuple[int, ...]:
        """The cars start alike, never meet and get as many turns, so each can copy the fastest route."""
        return tuple(range(self.seats))

    def positions(self, rng: Random) -> Iterator[Position]:
        return questions.positions(self, rng)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def kit(self) -> Kit:
        return paper.kit(self)

    def example(self) -> Example:
        game, car, stops = Mans(), Car((13, 2), Drive(0, 2)), [(10, 1), (11, 2)]
        closeup = Closeup(game.track, game.side(0), [*stops, (16, 5), (16, -1)])
        ends = {drive.end(car.node): game.track.holds(car.node, drive) for drive in game.drives_after(car.drive)}
        spots = (spot(closeup.plane.place(*end), 13, closeup.side.colour, fatal=not safe) for end, safe in ends.items())
        return Example(
            closeup.picture(car, stops).plus(*spots),
            "Rouge roule à la vitesse 2. Il peut faire 1, 2 ou 3 pas, tout droit ou en tournant un peu. "
            "Une croix signale un trajet qui passe par l'herbe.",
        )


GAME = Mans
