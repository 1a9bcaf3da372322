"""Naming segments, counting them in order, and looking for the triangles that they close."""

from itertools import combinations, pairwise
from random import Random

from jeux.drawing.theme import BLUE, WHITE
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE2, CM1, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Circle
from jeux.familles.crayon.triangle.drawing import Sheet, picture
from jeux.familles.crayon.triangle.rules import BLACK, RED, Position, Rules
from jeux.familles.crayon.triangle.segments import between, spelt, triangles

RULE = (
    "Chacun à son tour relie deux points avec sa couleur. Celui qui ferme un triangle tout entier de sa couleur perd. "
    "Les sommets d'un triangle sont des points marqués d'une lettre."
)


def _closed_by(s: Position, seat: int, segments: frozenset[str]) -> str:
    return listed(
        f"le segment {segment} ferme le triangle {triangles(s.drawn[seat] | {segment})[0]}"
        for segment in sorted(segments)
    )


@about_position(CE2, "figures", slate=True)
def red_from_point(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.drawn[RED]) < 2:
        return None
    point = rng.choice(rng.choice(sorted(s.drawn[RED])))
    found = [segment for segment in s.drawn[RED] if point in segment]
    return NumberQuestion(
        f"Combien de segments rouges, en pointillés, partent du point {point} ?",
        value=len(found),
        nudge=f"Fais le tour du point {point} avec ton doigt. Ne compte pas les segments noirs.",
        explanation=f"Il y en a {len(found)}, vers {listed(sorted(segment.replace(point, '') for segment in found))}.",
        picture=picture(game, s, point),
    )


@about_position(CE2, "figures", debate=RULE)
def fatal_segments(game: Rules, s: Position, rng: Random) -> Question | None:
    fatal, free = game.closing(s, BLACK), game.free(s)
    if s.closed or s.turn != BLACK or not 0 < len(fatal) < len(free):
        return None
    return PickQuestion(
        "À Noir de jouer. Les segments libres portent un petit rond. Touche tous ceux qui le feraient "
        f"{'gagner' if game.closing_wins else 'perdre'} tout de suite.",
        right=[fatal],
        stamp=Circle((0, 0), 17, fill=BLUE, stroke=WHITE, width=3),
        nudge="Cherche deux segments noirs qui partent du même point. Le troisième côté du triangle est-il libre ?",
        explanation=f"Chaque fois, les deux autres côtés sont déjà noirs : {_closed_by(s, BLACK, fatal)}.",
        picture=picture(game, s, guides=free).plus(Sheet(game).knobs(free)),
    )


@about_position(CE2, "problemes-etapes", slate=True)
def free_segments(game: Rules, s: Position, rng: Random) -> Question | None:
    black, red = map(len, s.drawn)
    if red < 2:
        return None
    total, free = len(game.segments), len(game.free(s))
    return NumberQuestion(
        f"Avec {game.points} points, on peut tracer {total} segments en tout. Combien en reste-t-il à tracer ?",
        value=free,
        nudge="Compte les segments noirs, puis les rouges, et retire-les du total.",
        explanation=f"Il y a {black} segments noirs et {red} rouges : {worked_sum((black, red))}. "
        f"Il en reste {total} − {black + red} = {free}.",
        picture=picture(game, s),
    )


@about_position(CM1, "denombrement", own=False, slate=True)
def all_segments(game: Rules, s: Position, rng: Random) -> Question:
    blank = type(game)(points=rng.randint(4, 7))
    fresh = range(blank.points - 1, 0, -1)
    starts = listed(f"{n} depuis {point}" for n, point in zip(fresh, blank.letters, strict=False))
    return NumberQuestion(
        f"On relie chacun de ces {blank.points} points à tous les autres. Combien de segments trace-t-on ?",
        value=sum(fresh),
        nudge="Compte ceux qui partent de A, puis de B, et continue. De A à B ou de B à A, c'est le même segment.",
        slips={2 * sum(fresh): "Tu as compté chaque segment deux fois, une fois par extrémité."},
        explanation=f"Sans jamais repasser sur un segment, on en trace {starts} : {worked_sum(fresh)}.",
        picture=picture(blank, blank.start()),
    )


@about_position(CM1, "denombrement")
def safe_segments(game: Rules, s: Position, rng: Random) -> Question | None:
    fatal, free = game.closing(s, RED), game.free(s)
    if s.closed or s.turn != RED or not fatal:
        return None
    safe = [segment for segment in free if segment not in fatal]
    return NumberQuestion(
        "À Rouge de jouer. Les traits fins montrent les segments libres. Parmi combien de segments "
        "peut-il choisir sans fermer de triangle rouge ?",
        value=len(safe),
        nudge="Compte les segments libres, puis retire ceux qui fermeraient un triangle rouge.",
        explanation=f"Il y a {count(len(free), 'segment libre')}, mais {_closed_by(s, RED, fatal)}. "
        f"Il en reste {len(free)} − {len(fatal)} = {len(safe)}.",
        picture=picture(game, s, guides=free),
    )


@about_position(CM1, "denombrement", own=False, slate=True)
def triangles_on_a_side(game: Rules, s: Position, rng: Random) -> Question:
    blank = type(game)(points=rng.randint(5, 7))
    side = rng.choice(blank.segments)
    names = [spelt(side + point) for point in blank.letters if point not in side]
    return NumberQuestion(
        f"Combien de triangles ont le segment {side} pour côté ? Leurs trois sommets doivent être des points de la "
        "figure.",
        value=len(names),
        nudge="Deux sommets sont déjà choisis. Quels points peuvent servir de troisième sommet ?",
        explanation=f"Le troisième sommet est l'un des {blank.points} − 2 = {len(names)} autres points. "
        f"Les triangles sont {listed(names)}.",
        picture=picture(blank, Position(RED, (frozenset({side}), frozenset()))),
    )


@about_position(SIXIEME, "figures")
def draw_segment(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s):
        return None
    segment = rng.choice(game.free(s))
    return PickQuestion(
        f"Tu veux tracer le segment [{segment}]. Touche ses deux extrémités.",
        right=[tuple(segment)],
        needs=2,
        nudge="Les extrémités sont les deux bouts. Le nom du segment donne leurs lettres.",
        explanation=f"Le segment [{segment}] va du point {segment[0]} au point {segment[1]}.",
        picture=picture(game, s).plus(Sheet(game).targets()),
    )


@about_rules(SIXIEME, "angles", slate=True)
def third_angle(game: Rules, rng: Random) -> Question:
    """Among points evenly spread on a circle, an angle is worth half the arc that faces it."""
    blank = type(game)(points=rng.choice((4, 5, 6, 6)))
    low, middle, high = ranks = sorted(rng.sample(range(blank.points), 3))
    name = "".join(blank.letters[rank] for rank in ranks)
    arcs = high - middle, blank.points - high + low, middle - low
    angles = {vertex: 180 * arc // blank.points for vertex, arc in zip(name, arcs, strict=True)}
    vertex = rng.choice(name)
    sought = angles.pop(vertex)
    (first, one), (second, two) = angles.items()
    return NumberQuestion(
        f"Dans le triangle {name}, l'angle de sommet {first} mesure {one}° et l'angle de sommet {second} mesure "
        f"{two}°. Combien de degrés mesure l'angle de sommet {vertex} ?",
        value=sought,
        nudge="Que vaut la somme des trois angles d'un triangle ?",
        explanation=f"Les trois angles d'un triangle font 180° en tout : 180° − ({one}° + {two}°) = {sought}°.",
        picture=picture(blank, Position(RED, (frozenset(between(name)), frozenset())), vertex),
    )


@about_position(SIXIEME, "justifier", own=False, fixed=True)
def colouring_without_triangle(game: Rules, s: Position, rng: Random) -> Question:
    five = type(game)(points=5)
    every = frozenset(five.segments)
    halves = map(frozenset, combinations(five.segments, 5))  # six segments of one colour never do
    rim = frozenset(map(spelt, map("".join, pairwise(five.letters + five.letters[:1]))))
    reds = [red for red in halves if not triangles(red) and not triangles(every - red)]
    return PickQuestion(
        "Colorie ces 10 segments sans qu'aucun triangle ait ses trois côtés de la même couleur. "
        "Touche ceux qui seront rouges ; les autres restent noirs.",
        on_paper="Repasse en couleur certains de ces 10 segments ; les autres restent noirs. "
        "Aucun triangle ne doit avoir ses trois côtés de la même couleur.",
        right=sorted(reds, key=lambda red: red != rim),
        nudge="Vérifie aussi les triangles noirs. De chaque point doivent partir deux segments de chaque couleur.",
        explanation="Chaque couleur doit former une boucle qui passe par les 5 points : par exemple, le tour en rouge "
        "et l'étoile en noir. Il y a 12 solutions. Avec 6 points, il n'y en a aucune !",
        picture=picture(five, Position(BLACK, (every, frozenset()))).plus(Sheet(five).knobs(five.segments)),
    )


KINDS = (
    *(red_from_point, fatal_segments, free_segments),
    *(all_segments, safe_segments, triangles_on_a_side),
    *(draw_segment, third_angle, colouring_without_triangle),
)
