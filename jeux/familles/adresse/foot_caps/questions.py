"""Measuring in caps, straight lines, circles and angles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import atan2, degrees
from random import Random

from jeux.drawing import football
from jeux.drawing.theme import GOLD, INK, PAPER, WHITE, WIDTH
from jeux.engine.french import coordinates, count, listed
from jeux.engine.kinds import about_rules, standalone
from jeux.engine.question import (
    CE1,
    CE2,
    CM1,
    CM2,
    SIXIEME,
    NumberQuestion,
    PickQuestion,
    PointQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Box, Circle, Item, Line, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.foot_caps import drawing
from jeux.familles.adresse.foot_caps.pitch import MOUTH, PENALTY_DISTANCE, RADIUS
from jeux.familles.adresse.foot_caps.rules import Rules
from jeux.geometry.vectors import along, between, clearance, distance, length, moved, rounded

STRIP = Plane((28, 236), 52)  # twelve squares by four
MIDFIELD = Plane((WIDTH / 2, 210), 36)
GOAL_END = Plane((WIDTH / 2, 64), 32)  # from the middle of a goal, with the pitch below
CAP_WIDTHS = (2, 3, 3, 4)  # in centimetres; a water bottle's is 3
MOST_MATES = 4
CLEAR = 1.5  # a free line must plainly miss every cap
PLAIN_ANGLE = 6  # degrees between the widest angle and the next


def grass(height: float, description: str) -> Scene:
    return Scene(WIDTH, height, tuple(drawing.lawn(Box(0, 0, WIDTH, height), WIDTH)), description=description)


def player(side: Side, number: int | str, plane: Plane, at: Point) -> Shape:
    return drawing.cap(side, number, plane.place(*at), plane.unit)


def ball(plane: Plane, at: Point) -> Shape:
    return football.ball(plane.place(*at), RADIUS * plane.unit)


def goal_end(description: str, height: float = 420) -> Scene:
    line = Line((GOAL_END.place(-10, 0), GOAL_END.place(10, 0)), stroke=drawing.CHALK, width=3)
    return grass(height, description).plus(line, drawing.goal(GOAL_END.origin, GOAL_END.unit, -90))


def _laid_caps(spots: list[Point]) -> Iterator[Shape]:
    """Plain caps, laid as a ruler."""
    for spot in spots:
        yield Circle(GOAL_END.place(*spot), RADIUS * GOAL_END.unit - 1, fill=GOLD, stroke=INK, width=1.5)


@about_rules(CE1)
def caps_between(game: Rules, rng: Random) -> Question:
    gap = rng.randint(2, 9)
    first, row = rng.randint(0, 10 - gap), rng.randint(1, 2)
    columns = first, first + gap + 1
    description = f"Sur une même ligne, deux joueurs occupent les colonnes {listed(x + 1 for x in columns)}."
    return NumberQuestion(
        "Une capsule remplit juste une case. Combien de capsules peut-on aligner entre ces deux joueurs ?",
        value=gap,
        nudge="Compte les cases vides entre les deux joueurs, sans compter les cases où ils sont.",
        explanation=f"Il y a {gap} cases vides entre eux : ils sont à {gap} capsules l'un de l'autre.",
        picture=grass(264, description).plus(
            replace(drawing.grid(STRIP, 0, 0, 12, 4), stroke=drawing.CHALK, width=1.5),
            (player(game.side(0), number, STRIP, (x + 0.5, row + 0.5)) for number, x in enumerate(columns, 2)),
        ),
    )


@about_rules(CE2)
def free_team_mate(game: Rules, rng: Random) -> Question | None:
    start, mates, rivals = _marking(min(game.team_size - 1, MOST_MATES), rng)
    if not _is_plain(start, mates, rivals):
        return None
    numbers, ours, theirs = rng.sample(range(2, 2 + len(mates)), len(mates)), game.side(0), game.side(1)
    shirts = sorted(zip(numbers, mates, strict=True))
    description = (
        f"Le ballon est en {coordinates(start)}. "
        f"{ours.name} : {listed(f'le {n} en {coordinates(at)}' for n, at in shirts)}. "
        f"Les adversaires sont en {listed(map(coordinates, sorted(rivals)))}."
    )
    return PickQuestion(
        f"Les capsules numérotées jouent pour {ours.called}. Laquelle le ballon peut-il atteindre en ligne droite, "
        "sans toucher personne d'autre ? Touche-la.",
        right=any_of([str(numbers[0])]),
        needs=1,
        nudge="Imagine un fil tendu entre le ballon et chaque numéro. Un adversaire est-il sur le fil ?",
        explanation=f"Le chemin du {numbers[0]} est libre. Pour chacun des autres, un adversaire est aligné entre le "
        "ballon et lui.",
        picture=grass(420, description).plus(
            ball(MIDFIELD, start),
            (player(theirs, "", MIDFIELD, at) for at in rivals),
            (player(ours, number, MIDFIELD, at) for number, at in shirts),
            (Target(str(n), f"Le {n}", Box.around(MIDFIELD.place(*at), 56, 56)) for n, at in shirts),
        ),
    )


def _marking(how_many: int, rng: Random) -> tuple[Point, list[Point], list[Point]]:
    """A ball and some team-mates. A rival stands in the way of each, except the first, whose rival is astray."""

    def anywhere() -> Point:
        return rng.randint(-8, 8), rng.randint(-5, 5)

    start = rng.randint(-3, 3), rng.randint(-2, 2)
    mates = [anywhere() for _ in range(how_many)]
    markers = [rounded(along(start, mate, rng.uniform(0.4, 0.7))) for mate in mates[1:]]
    return start, mates, [anywhere(), *markers]


def _is_plain(start: Point, mates: list[Point], rivals: list[Point]) -> bool:
    roomy = all(distance(a, b) >= 1.8 for a, b in combinations((start, *mates, *rivals), 2))
    return roomy and distance(start, mates[0]) > 4 and clearance(start, mates[0], (*mates[1:], *rivals)) >= CLEAR


def _in_centimetres(question: str, caps: int, picture: Scene, rng: Random) -> Question:
    width = rng.choice(CAP_WIDTHS)
    return NumberQuestion(
        f"Chaque capsule mesure {width} cm de large. {question}",
        value=caps * width,
        nudge=f"Compte les capsules jaunes. Chacune ajoute {width} cm.",
        explanation=f"Il y a {count(caps, 'capsule')} de {width} cm : {caps} × {width} = {caps * width} cm.",
        picture=picture,
    )


@standalone(CM1)
def goal_width(rng: Random) -> Question:
    ruler = _laid_caps([(n - (MOUTH - 1) / 2, 0) for n in range(MOUTH)])
    picture = goal_end(f"Un but, avec {MOUTH} capsules alignées d'un poteau à l'autre.", 150).plus(ruler)
    return _in_centimetres("Quelle est la largeur du but entre les poteaux, en centimètres ?", MOUTH, picture, rng)


@standalone(CM1)
def penalty_distance(rng: Random) -> Question:
    ruler = _laid_caps([(0, -n - RADIUS) for n in range(PENALTY_DISTANCE)])
    picture = goal_end(f"{PENALTY_DISTANCE} capsules sont alignées du milieu du but au point de penalty.")
    question = "À combien de centimètres du but se trouve le point de penalty ?"
    return _in_centimetres(question, PENALTY_DISTANCE, picture.plus(ruler, _penalty_spot()), rng)


def _penalty_spot() -> Iterator[Shape]:
    x, y = GOAL_END.place(0, -PENALTY_DISTANCE)
    yield Circle((x, y), 6, fill=WHITE, stroke=INK, width=1.5)
    yield Rect(Box.around((x, y + 34), 196, 32), 16, fill=PAPER, stroke=INK, width=1.5)
    yield Text("point de penalty", (x, y + 33), 22, bold=True)


@standalone(CM2, fixed=True)
def as_far_as_the_spot(rng: Random) -> Question:
    def fits(point: Point) -> bool:
        return abs(length(point) - PENALTY_DISTANCE) <= RADIUS and distance(point, (0, -PENALTY_DISTANCE)) > 1

    picture = goal_end("Un but sur un quadrillage. Le point de penalty est à 8 carreaux de son milieu.").plus(
        drawing.grid(GOAL_END, -10, -11, 10, 0),
        Line((GOAL_END.origin, GOAL_END.place(0, -PENALTY_DISTANCE)), stroke=GOLD, width=3, dashed=True),
        Circle(GOAL_END.origin, 10, fill=GOLD, stroke=INK, width=1.5),
        _penalty_spot(),
        Target("terrain", "Le terrain", Box(0, 0, WIDTH, 420), role="field", plane=GOAL_END),
    )
    return PointQuestion(
        f"Le point de penalty est à {PENALTY_DISTANCE} capsules du milieu du but (le gros point). Touche un autre "
        f"point, à plus d'une capsule de celui-là, qui soit aussi à {PENALTY_DISTANCE} capsules du milieu du but.",
        example=(4.8, -6.4),
        fits=fits,
        nudge="Un carreau mesure une capsule. Imagine que le trait jaune tourne autour du milieu du but.",
        explanation=f"Tous les points à {PENALTY_DISTANCE} capsules du milieu du but sont sur un même cercle : son "
        f"centre est le milieu du but et son rayon mesure {PENALTY_DISTANCE} capsules.",
        picture=picture,
    )


def _opening(place: Point) -> float:
    """The angle between the posts, in degrees."""
    x, y = place
    return degrees(atan2(x + MOUTH / 2, -y) - atan2(x - MOUTH / 2, -y))


@standalone(SIXIEME)
def widest_angle(rng: Random) -> Question:
    spots: list[Point] = [(x, y) for x in range(-9, 10) for y in range(-10, -1) if length((x, y)) > 4]
    places = next(three for three in iter(lambda: rng.sample(spots, 3), None) if _has_a_plain_winner(three))
    lettered = dict(zip("ABC", sorted(places), strict=True))
    widest = max(lettered, key=lambda letter: _opening(lettered[letter]))
    angles = listed(f"{_opening(at):.0f}° en {letter}" for letter, at in lettered.items())
    where = listed(f"{letter} en {coordinates(at)}" for letter, at in lettered.items())
    picture = goal_end(f"Les poteaux sont en (−2,5 ; 0) et (2,5 ; 0). Trois places : {where}.")
    return PickQuestion(
        "Depuis quelle place l'angle entre les deux poteaux est-il le plus grand ? Touche-la.",
        right=any_of([widest]),
        needs=1,
        nudge="Compare l'écartement des deux traits, pas leur longueur.",
        explanation=f"L'angle mesure environ {angles}. Il grandit quand on s'approche du but, et quand on se place "
        "bien en face.",
        picture=picture.plus(*(_sight(letter, at) for letter, at in lettered.items())),
    )


def _has_a_plain_winner(places: list[Point]) -> bool:
    *_, second, first = sorted(map(_opening, places))
    return first - second >= PLAIN_ANGLE and all(distance(a, b) >= 5 for a, b in combinations(places, 2))


def _sight(letter: str, place: Point) -> Iterator[Item]:
    """The angle, with its letter clear of the vertex."""
    vertex = GOAL_END.place(*place)
    corners = GOAL_END.place(-MOUTH / 2, 0), vertex, GOAL_END.place(MOUTH / 2, 0)
    tag = moved(vertex, between(GOAL_END.origin, vertex), 0.55 / length(place))
    yield Line(corners, fill="#FFFFFF30")
    yield Line(corners, stroke=WHITE)
    yield Circle(tag, 17, fill=PAPER, stroke=INK, width=1.5)
    yield Text(letter, tag, 24, bold=True)
    yield Target(letter, f"Place {letter}", Box.around(tag, 52, 52))


KINDS = (caps_between, free_team_mate, goal_width, penalty_distance, as_far_as_the_spot, widest_angle)
