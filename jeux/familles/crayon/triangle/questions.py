"""Naming segments, counting them in order, and looking for the triangles that they close."""

from itertools import combinations, pairwise
from random import Random

from jeux.drawing.theme import BLUE, WHITE
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Circle
from jeux.familles.crayon.triangle.drawing import Sheet, picture
from jeux.familles.crayon.triangle.rules import BLACK, RED, Position, Rules
from jeux.familles.crayon.triangle.segments import spelt, triangles, written


def _closed_by(s: Position, seat: int, segments: frozenset[str]) -> str:
    return listed(f"[{segment}] ferme {triangles(s.drawn[seat] | {segment})[0]}" for segment in sorted(segments))


@about_position(CE1)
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


@about_position(CE1)
def red_from_point(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.drawn[RED]) < 2:
        return None
    point = rng.choice(rng.choice(sorted(s.drawn[RED])))
    found = [segment for segment in s.drawn[RED] if point in segment]
    return NumberQuestion(
        f"Combien de segments rouges, en pointillés, partent du point {point} ?",
        value=len(found),
        nudge=f"Fais le tour du point {point} avec ton doigt. Ne compte pas les segments noirs.",
        explanation=f"Il y en a {len(found)} : {listed(written(found))}.",
        picture=picture(game, s, point),
    )


@about_position(CE2)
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


@about_position(CM1)
def free_segments(game: Rules, s: Position, rng: Random) -> Question | None:
    black, red = map(len, s.drawn)
    if red < 2:
        return None
    total, free = len(game.segments), len(game.free(s))
    return NumberQuestion(
        f"Avec {game.points} points, on peut tracer {total} segments en tout. Combien sont encore libres ?",
        value=free,
        nudge="Compte les segments noirs, puis les rouges, et retire-les du total.",
        explanation=f"Il y a {black} segments noirs et {red} rouges : {worked_sum((black, red))}. "
        f"Il en reste {total} − {black + red} = {free}.",
        picture=picture(game, s),
    )


@about_position(CM1, own=False)
def all_segments(game: Rules, s: Position, rng: Random) -> Question:
    blank = type(game)(points=rng.randint(4, 6))
    fresh = range(blank.points - 1, 0, -1)
    starts = listed(f"{n} depuis {point}" for n, point in zip(fresh, blank.letters, strict=False))
    return NumberQuestion(
        f"On relie chacun de ces {blank.points} points à tous les autres. Combien de segments trace-t-on ?",
        value=sum(fresh),
        nudge="Compte ceux qui partent de A, puis de B, et continue. Attention : [AB] et [BA] sont le même segment.",
        explanation=f"Sans jamais repasser sur un segment, on en trace {starts} : {worked_sum(fresh)}.",
        picture=picture(blank, blank.start()),
    )


@about_position(CM2)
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


@about_position(CM2, own=False)
def triangles_on_a_side(game: Rules, s: Position, rng: Random) -> Question:
    blank = type(game)(points=rng.randint(5, 7))
    side = rng.choice(blank.segments)
    names = [spelt(side + point) for point in blank.letters if point not in side]
    return NumberQuestion(
        f"Combien de triangles ont [{side}] pour côté ? Leurs trois sommets doivent être des points de la figure.",
        value=len(names),
        nudge="Deux sommets sont déjà choisis. Quels points peuvent servir de troisième sommet ?",
        explanation=f"Le troisième sommet est l'un des {blank.points} − 2 = {len(names)} autres points. "
        f"Les triangles sont {listed(names)}.",
        picture=picture(blank, Position(RED, (frozenset({side}), frozenset()))),
    )


@about_position(SIXIEME, own=False, fixed=True)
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
    *(draw_segment, red_from_point, fatal_segments, free_segments, all_segments),
    *(safe_segments, triangles_on_a_side, colouring_without_triangle),
)
