"""Steps on a grid, braking, instructions, angles and coordinates."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from random import Random

from jeux.engine.french import coordinates, count, listed, worked_sum
from jeux.engine.kinds import Kind, about_position, standalone
from jeux.engine.question import CM1, CM2, FURTHER, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Scene, point_pick
from jeux.engine.sides import SIDES, Side
from jeux.familles.courses.h_du_mans.closeup import Closeup
from jeux.familles.courses.h_du_mans.drivers import sensible, way_on
from jeux.familles.courses.h_du_mans.program import steps_of_the_program
from jeux.familles.courses.h_du_mans.route import fastest
from jeux.familles.courses.h_du_mans.rules import Car, Position, Rules, steps
from jeux.familles.courses.h_du_mans.timing import lap_gap, longer_run, rest_of_the_lap, total_time
from jeux.familles.courses.h_du_mans.track import HEADINGS, TOWARDS, TRACKS, Drive, Node, Track, ahead, bend

WIDEST = 13  # nodes across a picture that has to be touched
SPOTS = 6  # to choose from
FORESIGHT = 3  # turns


def positions(game: Rules, rng: Random) -> Iterator[Position]:
    """The cars of brisk last laps without an accident."""
    while True:
        car, reached = game.start().car._replace(crossings=game.laps - 1), list[Position]()
        while not car.beyond and (drives := sensible(game, car)):
            reached.append(Position(0, (car,) * game.seats))
            car = game.driven(car, rng.choices(drives, [drive.speed**2 for drive in drives])[0])
        rng.shuffle(reached)
        yield from reached


def _is_racing(game: Rules, s: Position) -> bool:
    return s.car.drive.speed > 0 and not game.is_over(s)


def _stops(node: Node, drives: Iterable[Drive]) -> list[Node]:
    return list(accumulate(drives, lambda stop, drive: drive.end(stop), initial=node))


def _closeup(game: Rules, s: Position, nodes: Iterable[Node] = ()) -> Closeup:
    return Closeup(game.track, game.side(s.turn), (s.car.node, *nodes))


def _arriving(track: Track, side: Side, car: Car) -> Scene:
    """The car, with its last drive behind it."""
    origin = ahead(car.node, car.drive.heading, -car.drive.speed)
    return Closeup(track, side, [origin, car.node]).picture(car, [origin])


def _run_up(game: Rules, s: Position, drives: list[Drive]) -> Scene:
    *stops, last = nodes = _stops(s.car.node, drives)
    return _closeup(game, s, nodes).picture(Car(last, drives[-1]), stops)


def _carried_on(game: Rules, car: Car, turns: int, rng: Random) -> list[Drive]:
    """Sensible drives for that many turns, or none."""
    drives = []
    for _ in range(turns):
        if car.beyond or not (choices := sensible(game, car)):
            return []
        drives.append(rng.choices(choices, [drive.speed for drive in choices])[0])
        car = game.driven(car, drives[-1])
    return [] if car.beyond else drives


def _told(drives: Iterable[Drive]) -> str:
    return ", puis ".join(f"{steps(drive.speed)} {TOWARDS[drive.heading]}" for drive in drives)


def _steering(game: Rules) -> str:
    return "" if game.max_turn == 45 else f" Elle peut tourner de {game.max_turn}° au plus à chaque coup."


@about_position(CM1, "deplacements")
def straight_on(game: Rules, s: Position, rng: Random) -> Question | None:
    heading, speed = s.car.drive
    drive = Drive(heading, speed + 1)
    if not _is_racing(game, s) or speed > 6 or not game.track.holds(s.car.node, drive):
        return None
    end = drive.end(s.car.node)
    closeup = _closeup(game, s, [end])
    return PickQuestion(
        f"Ta voiture roule à la vitesse {speed}. Tu accélères et tu vas tout droit. Touche le point où tu arrives.",
        right=[(point_pick(*end),)],
        needs=1,
        nudge="Trouve d'abord ta nouvelle vitesse. Ne compte pas le point où se trouve la voiture.",
        explanation=f"{worked_sum([speed, 1])} : tu avances de {steps(drive.speed)} {TOWARDS[heading]}.",
        picture=closeup.picture(s.car).plus(closeup.every_node()),
    )


@standalone(CM1, "suites", slate=True)
def braking_distance(rng: Random) -> Question:
    speed = rng.randint(4, 10)
    speeds = range(speed - 1, 0, -1)
    return NumberQuestion(
        f"Une voiture vient de faire {speed} pas en un coup. Elle freine : à chaque coup, elle fait un pas de moins. "
        "Combien de pas va-t-elle encore faire en tout, jusqu'au coup d'un seul pas, celui-ci compris ?",
        value=sum(speeds),
        nudge=f"Au prochain coup, elle fait {speed - 1} pas. Écris les coups suivants, puis additionne.",
        explanation=f"Elle fait {speed - 1} pas, puis un de moins à chaque coup : {worked_sum(speeds)} pas.",
        picture=_arriving(TRACKS["mans"], SIDES[0], Car((6 + speed, 2), Drive(0, speed))),
    )


def _dead_ends(game: Rules, node: Node, drive: Drive) -> Iterator[Node]:
    """Every node that a doomed drive can still lead to."""
    yield from game.track.run(node, drive)
    if game.track.holds(node, drive):
        for following in game.drives_after(drive):
            yield from _dead_ends(game, drive.end(node), following)


@about_position(CM2, "deplacements", when=lambda game: game.max_turn == 180)
def within_reach(game: Rules, s: Position, rng: Random) -> Question | None:
    """A car that can turn right round is never trapped, so only its speed is in question."""
    node, speed = s.car.node, s.car.drive.speed
    if not _is_racing(game, s) or speed < 2:
        return None
    candidates = (Drive(heading, length) for heading in HEADINGS for length in range(1, speed + 4))
    on_road = [drive for drive in candidates if game.track.holds(node, drive)]
    drives = rng.sample(on_road, min(SPOTS, len(on_road)))
    allowed = sorted(drive for drive in drives if drive in game.drives_after(s.car.drive))
    closeup = _closeup(game, s, (drive.end(node) for drive in drives))
    if not 2 <= len(allowed) <= len(drives) - 2 or len(closeup.xs) > WIDEST:
        return None
    ways = listed((f"{steps(drive.speed)} {TOWARDS[drive.heading]}" for drive in allowed), "ou")
    return PickQuestion(
        f"La voiture roule à la vitesse {speed}.{_steering(game)} "
        "Touche tous les ronds où elle peut arriver au prochain coup.",
        right=[[point_pick(*drive.end(node)) for drive in allowed]],
        nudge="Compte les pas jusqu'à chaque rond. D'un coup à l'autre, la vitesse change de 1 au plus.",
        explanation=f"Sa prochaine vitesse est {listed(range(speed - 1, speed + 2), 'ou')}. Elle peut faire {ways}.",
        picture=closeup.picture(s.car).plus(closeup.spots(drive.end(node) for drive in drives)),
    )


@about_position(CM2, "justifier", when=lambda game: game.max_turn < 180)
def safe_moves(game: Rules, s: Position, rng: Random) -> Question | None:
    node, last = s.car.node, s.car.drive
    if not _is_racing(game, s) or last.speed < 2:
        return None
    drives = [drive for drive in game.drives_after(last) if game.track.holds(node, drive)]
    ways = {drive: way for drive in drives if (way := way_on(game, node, drive, FORESIGHT))}
    traps = [drive for drive in drives if drive not in ways]
    if not ways or not traps or len(drives) > 7:
        return None
    needed = [stop for way in ways.values() for stop in _stops(node, way)]
    closeup = _closeup(game, s, needed + [end for trap in traps for end in _dead_ends(game, node, trap)])
    if len(closeup.xs) > WIDEST:
        return None
    headings = dict.fromkeys(drive.heading for drive in ways)
    safe = (
        f"{listed((drive.speed for drive in ways if drive.heading == heading), 'ou')} pas {TOWARDS[heading]}"
        for heading in headings
    )
    return PickQuestion(
        f"La voiture roule à la vitesse {last.speed}.{_steering(game)} Touche tous les ronds d'où elle pourra "
        "encore jouer trois coups sans sortir de la route.",
        right=[[point_pick(*drive.end(node)) for drive in ways]],
        nudge="Pour chaque rond, trouve la vitesse et la direction de la voiture. Puis freine en tournant.",
        explanation=f"Elle peut faire {' ; '.join(safe)}. Après un autre coup, elle n'a plus la place de tourner, "
        "même en freinant.",
        picture=closeup.picture(s.car).plus(closeup.spots(drive.end(node) for drive in drives)),
    )


@about_position(FURTHER, "deplacements")
def new_coordinates(game: Rules, s: Position, rng: Random) -> Question | None:
    node = s.car.node
    drives = [drive for drive in sensible(game, s.car) if drive.heading % 2 and drive.speed > 1]
    if not _is_racing(game, s) or not drives:
        return None
    drive, axis = rng.choice(drives), rng.randrange(2)
    end = drive.end(node)
    sums = (f"{a} {'+' if b > a else '−'} {drive.speed} = {b}" for a, b in zip(node, end, strict=True))
    closeup = _closeup(game, s)
    return NumberQuestion(
        f"La voiture est au point {coordinates(node)}. Elle avance de {steps(drive.speed)} {TOWARDS[drive.heading]}. "
        f"Quelle est la {('première', 'seconde')[axis]} coordonnée de son point d'arrivée ?",
        value=end[axis],
        nudge="La première coordonnée se lit en bas, la seconde à gauche. Un pas en diagonale change chacune de 1.",
        explanation=f"{listed(sums)} : elle arrive au point {coordinates(end)}.",
        picture=closeup.picture(s.car).plus(closeup.rulers()),
    )


@about_position(SIXIEME, "algorithmes", own=False)
def end_of_the_program(game: Rules, s: Position, rng: Random) -> Question | None:
    heading, speed = s.car.drive
    if not _is_racing(game, s) or speed > 3:
        return None
    times, way, last = rng.randint(2, 3), rng.choice((1, -1)), rng.randint(max(1, speed - 1), speed + 1)
    drives = [Drive((heading + way * n) % len(HEADINGS), speed if n < times else last) for n in range(times + 1)]
    stops = _stops(s.car.node, drives)
    if not all(map(game.track.holds, stops, drives)) or len((closeup := _closeup(game, s, stops)).xs) > WIDEST:
        return None
    return PickQuestion(
        f"La voiture suit ce programme. Répéter {times} fois : « avancer de {steps(speed)}, puis tourner de 45° "
        f"vers sa {'gauche' if way > 0 else 'droite'} ». Pour finir, avancer de {steps(last)}. "
        "La diagonale d'un carreau compte pour un pas. Touche le point d'arrivée.",
        right=[(point_pick(*stops[-1]),)],
        needs=1,
        nudge="Mets-toi à la place du pilote. Tourner de 45°, c'est passer d'un côté de carreau à une diagonale, "
        "ou l'inverse.",
        explanation=f"Elle fait {_told(drives)}.",
        picture=closeup.picture(s.car).plus(closeup.every_node()),
    )


@about_position(SIXIEME, "angles", own=False, slate=True)
def angle_turned(game: Rules, s: Position, rng: Random) -> Question | None:
    drives = _carried_on(game, s.car, rng.randint(2, 5), rng)
    bends = [degrees for a, b in pairwise(drives) if (degrees := bend(a.heading, b.heading))]
    if not bends or min(bends) < 0 or drives[-1].speed < 2:
        return None
    working = f"En tout : {worked_sum(bends)} degrés" if len(bends) > 1 else f"Elle a tourné une fois, de {bends[0]}°"
    return NumberQuestion(
        "Suis la trace de cette voiture. De combien de degrés a-t-elle tourné en tout, du premier trait au dernier ?",
        value=sum(bends),
        nudge="À chaque virage, prolonge le trait d'avant et regarde de combien la voiture s'en écarte.",
        explanation=f"Entre un côté et une diagonale d'un carreau, il y a un demi-angle droit, soit 45°. {working}.",
        picture=_run_up(game, s, drives),
    )


@about_position(CM2, "optimisation")
def fewest_turns(game: Rules, s: Position, rng: Random) -> Question | None:
    car = s.car
    if not _is_racing(game, s) or not 4 <= game.steps_left(car) <= 12:
        return None
    route = fastest(game, car)
    if not 2 <= route.turns == len(route.drives) <= 4:
        return None
    plan = _told(route.drives)
    closeup = _closeup(game, s, [*_stops(car.node, route.drives[:-1]), game.track.start])
    return NumberQuestion(
        f"La voiture roule à la vitesse {car.drive.speed}.{_steering(game)} "
        "En combien de coups, au minimum, peut-elle franchir la ligne d'arrivée ?",
        value=route.turns,
        nudge="Accélère dès que la route le permet, et passe près de l'herbe dans le virage.",
        explanation=f"Il faut {count(route.turns, 'coup')}, par exemple {plan}. Aucun trajet n'en demande moins.",
        picture=closeup.picture(car),
    )


KINDS: tuple[Kind, ...] = (
    *(straight_on, braking_distance, total_time, lap_gap, rest_of_the_lap),
    *(within_reach, safe_moves, fewest_turns, longer_run),
    *(steps_of_the_program, end_of_the_program, angle_turned),
    new_coordinates,
)
