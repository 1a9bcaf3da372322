"""Measuring in caps, straight lines, circles and angles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import atan2, degrees
from random import Random

from jeux.drawing.theme import GOLD, INK, PAPER, WHITE, WIDTH
from jeux.engine.french import listed
from jeux.engine.kinds import about_rules, standalone
from jeux.engine.question import (
    CE2,
    CM1,
    CM2,
    NumberQuestion,
    PickQuestion,
    PointQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Box, Circle, Line, Plane, Point, Shape, Target, Text
from jeux.familles.adresse.foot_caps import drawing, lengths
from jeux.familles.adresse.foot_caps.close_ups import GOAL_END, MIDFIELD, ball, goal_end, grass, penalty_spot, player
from jeux.familles.adresse.foot_caps.pitch import MOUTH, PENALTY_DISTANCE, RADIUS
from jeux.familles.adresse.foot_caps.rules import Rules
from jeux.geometry.vectors import along, between, clearance, distance, length, moved, rounded

STRIP = Plane((28, 236), 52)  # twelve squares by four
CAP = 3  # centimetres, in which a description needs no decimals
MOST_MATES = 4
CLEAR = 1.5  # a free line must plainly miss every cap
PLAIN_ANGLE = 6  # degrees between the widest angle and the next


@about_rules(CE2, "longueurs", slate=True)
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


def _seen_from(origin: Point, place: Point) -> str:
    x, y = (round(CAP * offset) for offset in between(origin, place))
    ways = ((x, "à droite" if x > 0 else "à gauche"), (y, "plus haut" if y > 0 else "plus bas"))
    return listed(f"{abs(offset)} cm {way}" for offset, way in ways if offset)


@about_rules(CE2, "alignement")
def free_team_mate(game: Rules, rng: Random) -> Question | None:
    start, mates, rivals = _marking(min(game.team_size - 1, MOST_MATES), rng)
    if not _is_plain(start, mates, rivals):
        return None
    numbers, ours, theirs = rng.sample(range(2, 2 + len(mates)), len(mates)), game.side(0), game.side(1)
    shirts = sorted(zip(numbers, mates, strict=True))
    description = (
        f"Les places sont données depuis le ballon. "
        f"{ours.name} : {' ; '.join(f'le {n} est à {_seen_from(start, at)}' for n, at in shirts)}. "
        f"Les adversaires : {' ; '.join(_seen_from(start, at) for at in sorted(rivals))}."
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


@standalone(CM2, "figures", fixed=True)
def as_far_as_the_spot(rng: Random) -> Question:
    def fits(point: Point) -> bool:
        return abs(length(point) - PENALTY_DISTANCE) <= RADIUS and distance(point, (0, -PENALTY_DISTANCE)) > 1

    picture = goal_end("Un but sur un quadrillage. Le point de penalty est à 8 carreaux de son milieu.").plus(
        drawing.grid(GOAL_END, -10, -11, 10, 0),
        Line((GOAL_END.origin, GOAL_END.place(0, -PENALTY_DISTANCE)), stroke=GOLD, width=3, dashed=True),
        Circle(GOAL_END.origin, 10, fill=GOLD, stroke=INK, width=1.5),
        penalty_spot(),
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


@standalone(CM1, "angles", slate=True)
def widest_angle(rng: Random) -> Question:
    spots: list[Point] = [(x, y) for x in range(-9, 10) for y in range(-10, -1) if length((x, y)) > 4]
    places = next(three for three in iter(lambda: rng.sample(spots, 3), None) if _has_a_plain_winner(three))
    lettered = dict(zip("ABC", places, strict=True))
    widest = max(lettered, key=lambda letter: _opening(lettered[letter]))
    where = " ; ".join(f"{letter} est à {_seen_from((0, 0), at)}" for letter, at in lettered.items())
    picture = goal_end(f"Un but de {MOUTH * CAP} cm de large. Trois places, depuis son milieu : {where}.")
    return PickQuestion(
        "Depuis quelle place l'angle entre les deux poteaux est-il le plus grand ?",
        right=any_of([widest]),
        needs=1,
        choices=tuple(lettered),
        nudge="Compare l'écartement des deux traits, pas leur longueur.",
        explanation=f"Décalque l'angle de sommet {widest} et pose-le sur les deux autres : c'est le plus ouvert. "
        "L'angle grandit quand on s'approche du but, et quand on se place bien en face.",
        picture=picture.plus(*(_sight(letter, at) for letter, at in lettered.items())),
    )


def _has_a_plain_winner(places: list[Point]) -> bool:
    *_, second, first = sorted(map(_opening, places))
    return first - second >= PLAIN_ANGLE and all(distance(a, b) >= 5 for a, b in combinations(places, 2))


def _sight(letter: str, place: Point) -> Iterator[Shape]:
    """The angle, with its letter clear of the vertex."""
    vertex = GOAL_END.place(*place)
    corners = GOAL_END.place(-MOUTH / 2, 0), vertex, GOAL_END.place(MOUTH / 2, 0)
    tag = moved(vertex, between(GOAL_END.origin, vertex), 0.55 / length(place))
    yield Line(corners, fill="#FFFFFF30")
    yield Line(corners, stroke=WHITE)
    yield Circle(tag, 17, fill=PAPER, stroke=INK, width=1.5)
    yield Text(letter, tag, 24, bold=True)


KINDS = (
    *(caps_between, free_team_mate, lengths.goal_width, lengths.penalty_distance),
    *(lengths.passes_in_millimetres, lengths.pitch_perimeter),
    *(widest_angle, lengths.passes_in_centimetres, lengths.longer_row),
    *(as_far_as_the_spot, lengths.row_of_caps, lengths.cap_width),
    *(lengths.stray_shot, lengths.real_pass),
)
