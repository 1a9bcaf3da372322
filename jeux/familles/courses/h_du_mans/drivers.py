"""The computer's three drivers, and the hints."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from jeux.engine.computer import Strategy
from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.engine.scene import point_pick
from jeux.familles.courses.h_du_mans.route import fastest
from jeux.familles.courses.h_du_mans.rules import PASS, Car, Position, Rules, move_of, steps
from jeux.familles.courses.h_du_mans.track import TOWARDS, Drive, Node


class Driver(NamedTuple):
    top_speed: int | None
    wavering: float  # the chance of a safe drive that is not the best one


HORIZON = 4  # laps; only a car that has driven a whole lap backwards owes more
DRIVERS = {1: Driver(2, 0.45), 2: Driver(4, 0.15), 3: Driver(None, 0)}


def way_on(game: Rules, node: Node, drive: Drive, turns: int) -> tuple[Drive, ...]:
    """This drive and `turns` more, as slow as can be, that all stay on the road; empty if there are none."""
    if not game.track.holds(node, drive):
        return ()
    if not turns:
        return (drive,)
    ways = (way_on(game, drive.end(node), following, turns - 1) for following in game.drives_after(drive))
    return next(((drive, *way) for way in ways if way), ())


@lru_cache(maxsize=2048)
def sensible(game: Rules, car: Car) -> tuple[Drive, ...]:
    """The drives that gain ground and lead to no accident soon."""
    safe = (drive for drive in game.drives_after(car.drive) if way_on(game, car.node, drive, 3))
    return tuple(drive for drive in safe if game.steps_left(game.driven(car, drive)) < game.steps_left(car))


def _within_horizon(game: Rules, car: Car) -> Car:
    return car._replace(crossings=max(car.crossings, game.laps - HORIZON))


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if s.car.wait:
        return PASS
    driver = DRIVERS[level]
    best = fastest(game, _within_horizon(game, s.car), driver.top_speed).drives[0]
    if rng.random() < driver.wavering:
        others = [drive for drive in sensible(game, s.car) if drive != best and drive.speed <= best.speed]
        return move_of(rng.choice(others or [best]))
    return move_of(best)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if s.car.wait:
        return [Hint("Ta voiture est en réparation : touche « Je passe ».", PASS, proved=True, move=PASS)]
    owed = game.laps - s.car.crossings
    route, proved = fastest(game, _within_horizon(game, s.car)), owed <= HORIZON
    drive = route.drives[0]
    heading, speed, _ = move = move_of(drive)
    pedal = {-1: "freine", 0: "garde ta vitesse", 1: "accélère"}[drive.speed - s.car.drive.speed]
    outlook = f"Au mieux, tu arrives en {count(route.turns, 'coup')}."
    if not proved:
        outlook = f"Tu as roulé à l'envers : il te reste {owed} tours de piste à faire, dans le sens de la flèche."
    elif game.driven(s.car, drive).wait:
        outlook += " Il faudra d'abord sortir de la route, puis repartir."
    elif route.turns > 2:
        outlook += " Compte les pas qui te séparent du prochain virage."
    order = f"Avance de {steps(drive.speed)} {TOWARDS[drive.heading]}."
    return [
        Hint(outlook, proved=True),
        Hint(f"Pour arriver au plus vite, {pedal}.", (speed,), proved=proved),
        Hint(order, (heading, speed, point_pick(*drive.end(s.car.node))), proved=proved, move=move),
    ]


def solved(game: Rules) -> tuple[int, ...]:
    """The cars start alike, never meet and get as many turns, so each can copy the fastest route."""
    return tuple(range(game.seats))


COMPUTER = Strategy(reply, hints, solved=solved)
