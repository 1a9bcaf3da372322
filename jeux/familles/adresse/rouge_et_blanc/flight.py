"""A throw as a film: the lob, the bounce, and the marble rattling to rest. Its shadow keeps to the ground."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, sin, tau
from typing import NamedTuple

from jeux.engine.scene import FILM_STEP, Circle, Group, Point
from jeux.familles.adresse.rouge_et_blanc import tray
from jeux.familles.adresse.rouge_et_blanc.tray import COLUMNS, ROWS, SIZE
from jeux.geometry.vectors import along, distance, moved, towards

ROLL = 50  # of a marble that has missed, away from the tray
SLANT = (0.35, 0.1)  # how far a shadow drifts, for each unit of height


class Moment(NamedTuple):
    ground: Point
    height: float = 0


def end_of(landing: Point) -> Point:
    """Where the marble stops, in the tray's units."""
    reached = tray.centre(tray.bounced(landing)) if tray.struck(landing) else landing
    if tray.resting(landing):
        return reached
    return moved(reached, towards((COLUMNS * SIZE / 2, ROWS * SIZE / 2), reached, ROLL))


def path(start: Point, landing: Point, end: Point, *, bounces: bool) -> list[Moment]:
    """Between places of the scene."""
    reach = distance(start, landing)
    hop = _arc(landing, end, 30, 0.3) if bounces else _arc(landing, end, 8, 0.15)
    return [Moment(start), *_arc(start, landing, 40 + reach / 8, 0.4 + reach / 1500), *hop, *_rattle(end)]


def _shares(seconds: float) -> list[float]:
    frames = round(seconds / FILM_STEP)
    return [frame / frames for frame in range(1, frames + 1)]


def _arc(start: Point, end: Point, height: float, seconds: float) -> Iterator[Moment]:
    return (Moment(along(start, end, t), 4 * height * t * (1 - t)) for t in _shares(seconds))


def _rattle(end: Point) -> Iterator[Moment]:
    return (Moment(moved(end, (sin(tau * t), 1 - cos(tau * t)), 5 * (1 - t))) for t in _shares(0.2))


def filmed(marble: Group, rank: int, moments: list[Moment]) -> Iterator[Group]:
    """A marble over its shadow. It keeps its throw's `rank` as a key, so that the film lifts it off the line."""
    shadow = replace(marble, shapes=(Circle((3, 4), 20, fill="#00000050"),))
    yield replace(shadow, key=f"ombre-{rank}", trail=tuple(moved(ground, SLANT, height) for ground, height in moments))
    yield replace(marble, key=f"bille-{rank}", trail=tuple(moved(ground, (0, -height)) for ground, height in moments))
