"""Under the circuit: the standings, then pedals, arrows and a starter that are enough to drive with."""

from collections.abc import Iterator, Sequence

from jeux.drawing.controls import button
from jeux.drawing.icons import cup
from jeux.drawing.marks import badge, lines
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SAND, WIDTH, mixed
from jeux.engine.french import sentence
from jeux.engine.scene import Box, Circle, Group, Item, Path, Rect, Shape, Target, Text
from jeux.engine.typed import END
from jeux.familles.courses.h_du_mans.drawing import ARROW, racer, spot
from jeux.familles.courses.h_du_mans.rules import PASS, Car, Position, Rules, steps
from jeux.familles.courses.h_du_mans.track import COMPASS, STEPS, TOWARDS, Drive

KEY = 45
TOP = HEIGHT - 3 * KEY
_STANDINGS = Box(0, TOP + 2, 250, 3 * KEY - 4)
_CONTROLS = _STANDINGS._replace(x=256, width=WIDTH - 256)
_PEDALS_WIDTH = 162
_WHEEL = (490, TOP + 1.5 * KEY)
_STARTER = _STANDINGS._replace(x=563, width=WIDTH - 564, height=_STANDINGS.height - 3)
_PEDALS = ((1, "+1", "Accélérer", "+"), (0, "=", "Garder", "="), (-1, "−1", "Freiner", "-"))
_FADED = mixed(SAND, INK, 0.3)


def condition(car: Car) -> str:
    if car.beyond:
        return f"ligne + {steps(car.beyond)}"
    if car.wait:
        return f"passe {car.wait} fois"
    return f"vitesse {car.drive.speed}" if car.drive.speed else "à l'arrêt"


def standings(game: Rules, s: Position, title: str, lit: Sequence[int]) -> Iterator[Shape]:
    yield Rect(_STANDINGS, 12, fill=SAND)
    pitch = min(_STANDINGS.height / (game.seats + 1), 38)
    top = _STANDINGS.centre[1] - pitch * game.seats / 2
    yield Text(title, (_STANDINGS.centre[0], top), 18, DARK_WOOD, bold=True)
    for seat, car in enumerate(s.cars):
        side, y = game.side(seat), top + pitch * (game.occupant(seat) + 1) - 2
        if seat in lit:
            yield Rect(Box.around((_STANDINGS.centre[0], y), 242, pitch - 2), 8, fill=PAPER, stroke=side.colour)
        yield badge(side, (21, y), 0.85)
        yield Text(side.name, (37, y), 18, bold=True, align="start")
        yield Text(condition(car), (103, y), 18, DARK_RED if car.wait else INK, align="start")
        if game.laps > 1 and not car.beyond:
            yield Text(f"{max(car.crossings, 0) + 1}/{game.laps}", (241, y), 18, DARK_WOOD, align="end")


def _key(box: Box, *, legal: bool, chosen: bool) -> Shape:
    if not legal:
        return Rect(box.grown(-2), 9, fill=SAND)
    return Rect(box.grown(-2), 9, fill=GOLD if chosen else PAPER, stroke=DARK_WOOD, width=3 if chosen else 1.5)


def _pedals(car: Car, drives: Sequence[Drive], plan: Drive | None) -> Iterator[Item]:
    for row, (change, sign, verb, key) in enumerate(_PEDALS):
        speed, box = car.drive.speed + change, Box(_CONTROLS.x, TOP + row * KEY, _PEDALS_WIDTH, KEY)
        legal = any(drive.speed == speed for drive in drives)
        yield _key(box, legal=legal, chosen=plan is not None and plan.speed == speed)
        yield Text(sign, (box.x + 28, box.centre[1]), 26, BLUE if legal else _FADED, bold=True)
        yield Text(verb, (box.x + 54, box.centre[1]), 20, INK if legal else _FADED, bold=True, align="start")
        yield Target(str(speed), f"{verb} : vitesse {speed}" if legal else verb, box, key=key, takes_drops=False)


def _arrows(drives: Sequence[Drive], plan: Drive | None) -> Iterator[Item]:
    for heading, (dx, dy) in enumerate(STEPS):
        box = Box.around((_WHEEL[0] + KEY * dx, _WHEEL[1] - KEY * dy), KEY, KEY)
        legal = any(drive.heading == heading for drive in drives)
        yield _key(box, legal=legal, chosen=plan is not None and plan.heading == heading)
        yield Group((Path(ARROW, fill=BLUE if legal else _FADED),), box.centre, 1 if legal else 0.7, -45 * heading)
        yield Target(COMPASS[heading], sentence(TOWARDS[heading]), box, takes_drops=False)


def controls(game: Rules, s: Position, plan: Drive | None) -> Iterator[Item]:
    car = s.car
    drives = () if car.wait else game.drives_after(car.drive)
    yield from _pedals(car, drives, plan)
    yield from _arrows(drives, plan)
    yield racer(game.side(s.turn), _WHEEL, 36, (plan or car.drive).heading)
    yield Target("volant", "Ta direction", Box.around(_WHEEL, KEY, KEY), takes_drops=False)
    name, label = (PASS[0], "Je passe") if car.wait else (END, "Roule !")
    yield from button(Target(name, label, _STARTER, key="enter"), strong=bool(plan or car.wait), size=26)
    if plan and game.warn and game.driven(car, plan).wait:
        yield from spot((_STARTER.centre[0], _STARTER.y + 28), 15, INK, fatal=True)


def driver(game: Rules, s: Position) -> Iterator[Shape]:
    """In place of the controls, for those who watch her."""
    side, (x, y) = game.side(s.turn), _CONTROLS.centre
    yield Rect(_CONTROLS, 12, fill=SAND)
    yield racer(side, (x, y - 22), 66)
    yield Text(f"{side.name} {'répare sa voiture' if s.car.wait else 'est au volant'}…", (x, y + 32), 22)


def podium(game: Rules, winners: Sequence[int], words: Sequence[str]) -> Iterator[Shape]:
    yield Rect(_CONTROLS, 12, fill=SAND)
    x, y = _CONTROLS.centre
    if winners:
        yield Circle((x - 150, y), 54, fill=PAPER)
        yield cup((x - 150, y + 2), 78)
    for rank, seat in enumerate(winners):
        yield racer(game.side(seat), (x + 56 + 72 * (rank - (len(winners) - 1) / 2), y - 32), 66)
    yield from lines(words, (x + 56, y + 14) if winners else (x, y - 12), 20)
