"""A race on squared paper, where speed changes by one a turn."""

from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from jeux.engine.french import count
from jeux.engine.game import Limit, Move, Outcome, with_item
from jeux.engine.options import option
from jeux.engine.typed import END
from jeux.engine.verdicts import leaders, names, subject
from jeux.familles.courses.h_du_mans.track import (
    AT_REST,
    COMPASS,
    HEADINGS,
    TOWARDS,
    TRACKS,
    Drive,
    Node,
    Track,
    bend,
)
from jeux.game import Game

PASS = ("passer",)
ROUNDS = 99


class Car(NamedTuple):
    node: Node
    drive: Drive = AT_REST  # its last one; a car that has left the road has a heading but no speed
    crossings: int = 0
    wait: int = 0  # turns still to miss
    beyond: int = 0  # steps past the line, once it has finished


class Position(NamedTuple):
    turn: int
    cars: tuple[Car, ...]

    @property
    def car(self) -> Car:
        return self.cars[self.turn]


@cache
def move_of(drive: Drive) -> Move:
    return COMPASS[drive.heading], str(drive.speed), END


def drive_of(move: Move) -> Drive:
    return Drive(COMPASS.index(move[0]), int(move[1]))


def steps(n: int) -> str:
    return count(n, "pas")


@cache
def _following(last: Drive, max_turn: int) -> tuple[Drive, ...]:
    headings = [heading for heading in HEADINGS if not last.speed or abs(bend(last.heading, heading)) <= max_turn]
    return tuple(
        Drive(heading, speed) for speed in range(max(last.speed - 1, 1), last.speed + 2) for heading in headings
    )


class Rules(Game[Position]):
    circuit: str = option(
        "Circuit",
        "ovale",
        among={"mini": "Le mini (partie courte)", "ovale": "L'ovale", "mans": "Le grand circuit"},
        name="track",
        in_rule=False,
    )
    laps: int = option("Tours de piste", 1, between=(1, 3))
    players: int = option("Nombre de voitures", 2, between=(1, 4))
    max_turn: int = option("Virage le plus serré", 45, among={45: "45°", 90: "90°", 180: "180° (demi-tour)"})
    warn: bool = option("Signaler les sorties de route", True, in_rule=False)

    @property
    def seats(self) -> int:
        return self.players

    @property
    def track(self) -> Track:
        return TRACKS[self.circuit]

    def start(self) -> Position:
        return Position(0, (Car(self.track.start),) * self.players)

    def drives_after(self, last: Drive) -> tuple[Drive, ...]:
        """Slowest first. Those that leave the road are legal too."""
        return _following(last, self.max_turn)

    def moves(self, s: Position) -> list[Move]:
        if self.is_over(s):
            return []
        return [PASS] if s.car.wait else [move_of(drive) for drive in self.drives_after(s.car.drive)]

    def driven(self, car: Car, drive: Drive) -> Car:
        nodes, crossings = [car.node, *self.track.run(car.node, drive)], car.crossings
        for taken, step in enumerate(pairwise(nodes)):
            crossings += self.track.crossing(*step)
            if crossings == self.laps:
                return Car(nodes[-1], drive, crossings, beyond=drive.speed - taken)
        if nodes[-1] == drive.end(car.node):
            return Car(nodes[-1], drive, crossings)
        return Car(nodes[-1], drive._replace(speed=0), crossings, wait=drive.speed)

    def play(self, s: Position, move: Move) -> Position:
        car = s.car._replace(wait=s.car.wait - 1) if move == PASS else self.driven(s.car, drive_of(move))
        return Position((s.turn + 1) % self.players, with_item(s.cars, s.turn, car))

    def is_over(self, s: Position) -> bool:
        return s.turn == 0 and any(car.beyond for car in s.cars)

    def outcome(self, s: Position) -> Outcome:
        best = max(car.beyond for car in s.cars)
        winners = leaders([car.beyond for car in s.cars])
        beaten = [car.beyond for car in s.cars if 0 < car.beyond < best]
        if self.players == 1:
            return Outcome(winners, "Tu as franchi la ligne d'arrivée.")
        if len(winners) > 1:
            return Outcome(winners, f"{names(self, winners)} arrivent au même coup, {steps(best)} après la ligne.")
        if beaten:
            margin = f"{steps(best)} après la ligne, contre {max(beaten)}"
            return Outcome(winners, f"Arrivée au même coup ! {names(self, winners)} va le plus loin : {margin}.")
        return Outcome(winners, f"{names(self, winners)} a franchi la ligne d'arrivée en tête.")

    @cached_property
    def limit(self) -> Limit[Position]:
        return Limit(ROUNDS, lambda s, move, after: after.turn == 0, self._nearest_wins)

    def steps_left(self, car: Car) -> int:
        return 0 if car.beyond else self.track.steps_left(car.node, self.laps - car.crossings)

    def _nearest_wins(self, s: Position) -> Outcome:
        least = min(map(self.steps_left, s.cars))
        if self.players == 1:
            return Outcome((), f"Après {ROUNDS} coups, la course s'arrête. Il te restait {steps(least)} à faire.")
        winners = leaders([self.steps_left(car) for car in s.cars], min)
        lead = subject(self, winners, "est en tête", "sont en tête")
        return Outcome(winners, f"Après {ROUNDS} coups, la course s'arrête. {lead}, à {steps(least)} de l'arrivée.")

    def tell(self, s: Position, move: Move) -> str:
        name = self.side(s.turn).name
        if move == PASS:
            return f"{name} répare sa voiture et passe son tour."
        drive = drive_of(move)
        car = self.driven(s.car, drive)
        if car.wait:
            return f"{name} sort de la route à la vitesse {drive.speed}, et passera {car.wait} fois son tour."
        finish = ", et franchit la ligne d'arrivée !" if car.beyond else "."
        return f"{name} avance de {steps(drive.speed)} {TOWARDS[drive.heading]}{finish}"
