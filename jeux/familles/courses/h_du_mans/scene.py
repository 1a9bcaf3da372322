"""The race: the circuit with its cars, their trails and the points within reach, above the dashboard."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from jeux.drawing.controls import waits
from jeux.drawing.motion import hops
from jeux.drawing.theme import DARK_RED, FINGER, GOLD, HEIGHT, WHITE, WIDTH
from jeux.engine.french import coordinates, count
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Circle, Group, Item, Line, Plane, Point, Rect, Scene, Shape, Target, Text, point_pick
from jeux.familles.courses.h_du_mans import dashboard
from jeux.familles.courses.h_du_mans.drawing import GRASS, TREE, circuit, racer, spot, trail
from jeux.familles.courses.h_du_mans.route import fastest
from jeux.familles.courses.h_du_mans.rules import PASS, Car, Position, Rules, drive_of, steps
from jeux.familles.courses.h_du_mans.taps import CAR, planned, tidy
from jeux.familles.courses.h_du_mans.track import STEPS, TOWARDS, Drive, Node, Track, steps_between
from jeux.geometry.vectors import moved

LONGEST_TRAIL = 24  # stops
_GROUNDS = Box(0, 0, WIDTH, dashboard.TOP - 3)


def described(track: Track) -> str:
    lawns = (f"de {coordinates((xs[0], ys[0]))} à {coordinates((xs[-1], ys[-1]))}" for xs, ys in track.lawns)
    return (
        f"Un circuit sur un quadrillage, du point (0 ; 0) en bas à gauche à "
        f"{coordinates((track.columns - 1, track.rows - 1))}, avec de l'herbe autour et {', '.join(lawns)}. "
        f"La ligne d'arrivée coupe la route du bas, juste à gauche de {coordinates(track.start)}."
    )


def whereabouts(name: str, car: Car) -> str:
    heading = f", {TOWARDS[car.drive.heading]}" if car.drive.speed else ""
    return f"{name} est en {coordinates(car.node)} : {dashboard.condition(car)}{heading}."


def _plane(track: Track) -> Plane:
    """With room for one ring of nodes on the grass."""
    unit = _GROUNDS.height / (track.rows + 1.8)
    x, y = _GROUNDS.centre
    return Plane((x - unit * (track.columns - 1) / 2, y + unit * (track.rows - 1) / 2), unit)


def _grounds(track: Track, plane: Plane) -> Iterator[Shape]:
    yield Rect(_GROUNDS, 14, fill=GRASS)
    verge = plane.place(-1, 0)[0]
    for n, y in enumerate(range(30, int(_GROUNDS.height), 52)):
        for x in (verge / 2 + (-1) ** n * verge / 12, WIDTH - verge / 2 + (-1) ** n * verge / 12):
            yield Group(TREE, (x, y), verge / (66 + 10 * (n % 3)))
    yield circuit(track, plane)


def _trails(game: Rules, past: Sequence[Move], plane: Plane) -> Iterator[Shape]:
    s = game.start()
    stops = [[car.node] for car in s.cars]
    for move in past:
        seat, s = s.turn, game.play(s, move)
        if s.cars[seat].node != stops[seat][-1]:
            stops[seat].append(s.cars[seat].node)
    for seat, nodes in enumerate(stops):
        aside = 0.12 * (seat - (game.seats - 1) / 2)  # so that no trail hides another
        points = [plane.place(x + aside / 2, y + aside) for x, y in nodes[-LONGEST_TRAIL:]]
        yield from trail(points, game.side(seat).colour, 2.5)
        yield Line(tuple(points[-2:]), stroke=game.side(seat).colour, width=5)


def _car_length(plane: Plane) -> float:
    return 16 + 0.85 * plane.unit


def _parked(s: Position, seat: int, plane: Plane) -> Point:
    """Cars that share a node stand a little apart."""
    node = s.cars[seat].node
    sharing = [other for other, car in enumerate(s.cars) if car.node == node]
    aside = (sharing.index(seat) - (len(sharing) - 1) / 2) * 0.9 / len(sharing)
    dx, dy = STEPS[s.cars[sharing[0]].drive.heading]
    return plane.place(node[0] - aside * dy, node[1] + aside * dx)


def _film(game: Rules, s: Position, view: View[Position], seat: int, plane: Plane) -> tuple[Point, ...]:
    """The last drive, frame by frame. A car that leaves the road runs onto the grass before it is put back."""
    if not view.before or view.before.turn != seat or view.since[0] == PASS:
        return ()
    car = s.cars[seat]
    start, end = _parked(view.before, seat, plane), _parked(s, seat, plane)
    if car.wait:
        dx, dy = STEPS[car.drive.heading]
        end = moved(end, (dx, -dy), 0.8 * plane.unit)
    frames = 7 + min(drive_of(tidy(game, view.before, view.since[0])).speed, 7)
    return hops([start, end], frames)


def _cars(game: Rules, s: Position, view: View[Position], plane: Plane) -> Iterator[Shape]:
    """The car to play comes last."""
    for seat in sorted(range(game.seats), key=lambda seat: seat == s.turn):
        side, car = game.side(seat), s.cars[seat]
        drawn = racer(side, _parked(s, seat, plane), _car_length(plane), car.drive.heading)
        yield replace(drawn, key=side.name, trail=_film(game, s, view, seat, plane))


def _penalties(s: Position, plane: Plane) -> Iterator[Shape]:
    for seat, car in enumerate(s.cars):
        if car.wait:
            (x, y), (dx, dy) = _parked(s, seat, plane), STEPS[car.drive.heading]
            away = (_car_length(plane) / 2 + 12) / math.hypot(dx, dy)
            yield Circle(at := (x - away * dx, y + away * dy), 13, fill=DARK_RED, stroke=WHITE)
            yield Text(str(car.wait), at, 18, WHITE, bold=True)


def _shown_end(track: Track, node: Node, drive: Drive) -> Node:
    """A drive that would run out of the picture stops at its edge."""
    return [(x, y) for x, y in drive.path(node) if -1 <= x <= track.columns and -1 <= y <= track.rows][-1]


def _finger(at: Point) -> Box:
    return Box.around((at[0], max(at[1], FINGER / 2)), FINGER, FINGER)


def _preview(node: Node, heading: int, end: Node, colour: str, plane: Plane) -> Iterator[Shape]:
    """The way to a point, with a bead for each step."""
    path = Drive(heading, steps_between(node, end)).path(node)
    yield Line((plane.place(*node), plane.place(*end)), stroke=colour, width=9)
    yield Line((plane.place(*node), plane.place(*end)), stroke=GOLD, width=6)
    yield from (Circle(plane.place(*step), 4, fill=colour) for step in path)


def _choices(game: Rules, s: Position, plan: Drive | None, plane: Plane) -> Iterator[Item]:
    car, side = s.car, game.side(s.turn)
    here, radius = plane.place(*car.node), 2.5 + 0.22 * plane.unit
    drives = [*reversed(game.drives_after(car.drive)), *([plan] if plan else [])]
    # Where several drives are shown at one point, it stands for the plan, or else for the slowest.
    ends = {_shown_end(game.track, car.node, drive): drive for drive in drives}
    yield from (Line((here, plane.place(*end)), stroke=WHITE, width=1.5) for end in ends)
    for end, drive in ends.items():
        at, fatal = plane.place(*end), game.warn and bool(game.driven(car, drive).wait)
        label = f"{steps(drive.speed)} {TOWARDS[drive.heading]}{', sortie de route' * fatal}"
        if drive == plan:
            yield from _preview(car.node, drive.heading, end, side.colour, plane)
            yield Circle(at, radius + 5, fill=GOLD, stroke=side.colour)
        if fatal or drive != plan:
            yield from spot(at, radius, side.colour, fatal=fatal)
        yield Target(point_pick(*drive.end(car.node)), label, _finger(at))
    ghost = racer(side, (0, 0), _car_length(plane), car.drive.heading)
    yield Target(CAR, "Ta voiture", _finger(here), draggable=True, takes_drops=False, ghost=ghost)


def _words(game: Rules, s: Position, plan: Drive | None) -> tuple[str, str]:
    """The prompt and the remark."""
    if s.car.wait:
        return "ta voiture est en réparation, passe ton tour.", ""
    if not plan:
        last_chance = any(car.beyond for car in s.cars)
        return "dernier coup, choisis bien !" if last_chance else "choisis où va ta voiture.", ""
    remark = f"Vitesse {plan.speed} : {steps(plan.speed)} {TOWARDS[plan.heading]}."
    if game.warn and game.driven(s.car, plan).wait:
        remark = f"Attention, tu vas sortir de la route et passer {plan.speed} fois ton tour !"
    return "touche encore le point jaune, ou « Roule ! ».", remark


def _ending(game: Rules, s: Position, rounds: int) -> Iterator[Shape]:
    finished = game.is_over(s)
    winners = (game.outcome(s) if finished else game.limit.verdict(s)).winners
    record = fastest(game, game.start().car).turns
    words = [
        f"Course {'finie en' if finished else 'arrêtée après'} {count(rounds, 'coup')}.",
        "On ne peut pas faire moins !" if rounds == record else f"Le record est de {record} coups.",
    ]
    yield from dashboard.standings(game, s, "Arrivée", winners)
    yield from dashboard.podium(game, winners, words)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    plane, rounds = _plane(game.track), len(view.past) // game.seats
    cars = (whereabouts(game.side(seat).name, car) for seat, car in enumerate(s.cars))
    scene = Scene(WIDTH, HEIGHT, description="\n".join([described(game.track), *cars])).plus(
        _grounds(game.track, plane), _trails(game, view.past, plane)
    )
    if game.is_over(s) or view.left == 0:
        return scene.plus(_cars(game, s, view, plane), _ending(game, s, rounds))
    plan = planned(game, s.car, view.picks)[0] if view.picks else None
    prompt, remark = _words(game, s, plan)
    if view.picks == (CAR,):
        remark = f"Ta voiture : {dashboard.condition(s.car)}. Touche un des ronds devant elle."
    *rivals, own = _cars(game, s, view, plane)
    waiting = waits(view, s.turn)
    return replace(scene, prompt=prompt, remark=remark).plus(
        dashboard.standings(game, s, f"Coup n° {rounds + 1}", (s.turn,)),
        dashboard.driver(game, s) if waiting else dashboard.controls(game, s, plan),
        rivals,
        _penalties(s, plane),
        () if s.car.wait or not view.is_here(s.turn) else _choices(game, s, plan, plane),
        own,
        () if waiting else Target("circuit", "Le circuit", _GROUNDS, role="field", plane=plane),
    )
