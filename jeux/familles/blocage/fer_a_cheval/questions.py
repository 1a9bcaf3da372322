"""Routes, blocks, reflections, and the ways to place the pawns."""

from dataclasses import replace
from itertools import combinations, pairwise, permutations
from math import comb
from random import Random

from jeux.drawing.stones import stone
from jeux.engine.french import count, listed
from jeux.engine.game import Move, other, reached
from jeux.engine.kinds import about_history, about_position, about_rules
from jeux.engine.question import CE1, CE2, CM1, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.blocage.fer_a_cheval.rules import BLACK, BOARD, EMPTY, RED, Position, Rules
from jeux.familles.blocage.fer_a_cheval.scene import RADIUS, facing_a_mirror, picture

_MIRROR = {"A": "B", "B": "A", "C": "D", "D": "C", "O": "O"}
_RULE = (
    "Chacun son tour fait glisser un de ses pions le long d'un trait, jusqu'au point libre, sans sauter. "
    "Celui qui ne peut plus bouger est bloqué : il a perdu."
)


def _free_point(s: Position) -> str:
    (point,) = BOARD.points.keys() - s.taken
    return point


def _where(s: Position, seat: int) -> str:
    return listed(sorted(s.pawns[seat]))


@about_history(CE1, "deplacements")
def slides(game: Rules, past: tuple[Move, ...], rng: Random) -> Question | None:
    """Asked of a history, since only a match that is over gives the answer 0."""
    s = reached(game, past)
    if s.is_placing:
        return None
    name, free, pawns = game.side(s.turn).name, _free_point(s), [pawn for pawn, _ in game.moves(s)]
    colour = name.lower()
    who = (
        f"Aucun pion {colour} ne peut",
        f"Seul le pion {colour} {listed(pawns)} peut",
        f"Les deux pions {colour}s peuvent",
    )
    return NumberQuestion(
        f"Combien de déplacements différents {name} peut-il jouer ici ?",
        value=len(pawns),
        nudge=f"Trouve le point libre. Quels pions {colour}s peuvent y aller en un seul pas, le long d'un trait ?",
        explanation=f"Le point libre est {free}. {who[len(pawns)]} y aller : "
        f"cela fait {count(len(pawns), 'déplacement')}.",
        picture=picture(game, s),
    )


@about_rules(CE1, "deplacements", slate=True)
def possible_route(game: Rules, rng: Random) -> Question:
    start = rng.choice(sorted(BOARD.points))
    leaps = {
        "-".join(route): [(a, b) for a, b in pairwise(route) if b not in BOARD.neighbours[a]]
        for route in permutations(BOARD.points, 4)
        if route[0] == start
    }
    right = rng.choice([route for route in leaps if not leaps[route]])
    wrong = sorted(rng.sample([route for route in leaps if len(leaps[route]) == 1], 2))
    faults = (f"Dans {route}, {listed(leaps[route][0])} ne sont pas voisins." for route in wrong)
    return PickQuestion(
        f"Le pion part du point {start}. À chaque pas, il suit un trait et s'arrête au premier point. "
        "Quel trajet peut-il faire ?",
        right=[(right,)],
        needs=1,
        choices=tuple(sorted([right, *wrong])),
        nudge="Suis chaque trajet avec ton doigt. Il faut un trait à chaque pas, et on ne saute pas le point O.",
        explanation=f"Dans {right}, chaque pas mène à un point voisin. {' '.join(faults)}",
        picture=picture(game, Position(RED, (frozenset(start), frozenset()))),
    )


@about_position(CE1, "justifier", debate=_RULE)
def blocking_pawn(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (moves := game.blocking(s)):
        return None
    name, rival, after = game.side(s.turn).name, game.side(other(s.turn)).name, game.play(s, moves[0])
    return PickQuestion(
        f"{name} peut bloquer {rival} en un coup. Touche le pion qu'il doit déplacer.",
        right=any_of(pawn for pawn, _ in moves),
        needs=1,
        nudge=f"Le pion qui part laisse un point libre. {rival} ne doit pas pouvoir y aller.",
        explanation=f"{name} {game.advise(s, moves[0])}. Le seul point libre est alors {_free_point(after)}, "
        f"qui n'est pas voisin des pions {_where(after, after.turn)} : {rival} est bloqué.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CE2, "symetrie")
def mirror_image(game: Rules, s: Position, rng: Random) -> Question | None:
    lopsided = [seat for seat in (BLACK, RED) if {_MIRROR[point] for point in s.pawns[seat]} != s.pawns[seat]]
    if len(s.taken) < 2 or not lopsided:
        return None
    seat = rng.choice(lopsided)
    images = {point: _MIRROR[point] for point in sorted(s.pawns[seat])}
    side = game.side(seat)
    pawns = f"des deux pions {side.name.lower()}s" if len(images) > 1 else f"du pion {side.name.lower()}"
    steps = (f"{a} reste en O" if a == b else f"{a} se reflète en {b}" for a, b in images.items())
    return PickQuestion(
        f"La ligne bleue est un miroir. Sur le plateau vide, place le reflet {pawns}.",
        on_paper=f"La ligne en pointillés est un miroir. Sur le plateau vide, dessine le reflet {pawns}.",
        right=[tuple(images.values())],
        needs=len(images),
        stamp=stone(side, (0, 0), RADIUS),
        nudge="Un pion et son reflet sont à la même hauteur, et à la même distance du miroir.",
        explanation=f"Le miroir garde la hauteur, mais il échange la gauche et la droite : le pion "
        f"{' et le pion '.join(steps)}.",
        picture=facing_a_mirror(game, s),
    )


def _placings(game: Rules, spared: int, pawns: tuple[int, int], rng: Random) -> Question:
    """So many pawns of one colour, then so many of the other, once some points are spared."""
    free = sorted(rng.sample(sorted(BOARD.points), spared))
    points = sorted(BOARD.points.keys() - free)
    colours = [game.side(seat).name.lower() for seat in rng.sample((BLACK, RED), 2)]
    sets = [count(n, f"pion {colour}") for n, colour in zip(pawns, colours, strict=True) if n]
    named = [
        f"le pion {colour}" if n == 1 else f"les pions {colour}s" for n, colour in zip(pawns, colours, strict=True)
    ]
    firsts = ["".join(chosen) for chosen in combinations(points, pawns[0])]
    seconds = comb(len(points) - pawns[0], pawns[1])
    total = len(firsts) * seconds
    kept = ("", f"Le point {listed(free)} reste libre. ", f"Les points {listed(free)} restent libres. ")[spared]
    alike = " Échanger deux pions de même couleur ne change rien." if 2 in pawns else ""
    explanation = f"Pour {named[0]}, il y a {len(firsts)} choix : {listed(firsts, 'ou')}."
    if pawns[1]:
        explanation += f" Chaque fois, il reste {seconds} choix pour {named[1]} : {len(firsts)} × {seconds} = {total}."
    return NumberQuestion(
        f"{kept}De combien de façons peut-on poser {listed(sets)} sur les {len(points)} {'autres ' * bool(free)}"
        f"points, un seul pion par point ?{alike}",
        value=total,
        nudge=f"Fais d'abord, dans l'ordre, la liste des choix pour {named[0]}.",
        explanation=explanation,
        picture=picture(game, EMPTY, free),
    )


@about_rules(CE2, "denombrement", slate=True)
def two_pawns(game: Rules, rng: Random) -> Question:
    return _placings(game, rng.choice((0, 1, 1, 2, 2)), (1, 1), rng)


@about_position(CM1, "justifier", debate=_RULE)
def safe_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (losing := game.losing(s)):
        return None
    (trap,), (safe,) = losing, set(game.moves(s)).difference(losing)
    name, rival, after = game.side(s.turn).name, game.side(other(s.turn)).name, game.play(s, trap)
    return PickQuestion(
        f"{name} a deux coups possibles, et l'un d'eux le fait perdre. Touche le pion qu'il peut déplacer sans danger.",
        right=[safe[:1]],
        needs=1,
        nudge=f"Imagine chacun des deux coups, puis cherche si {rival} peut bloquer {name} juste après.",
        explanation=f"Si {name} {game.advise(s, trap)}, ses pions {_where(after, s.turn)} sont sur la même branche : "
        f"{rival} {game.advise(after, game.blocking(after)[0])} et les enferme. "
        f"Il faut aller de {safe[0]} à {safe[1]}.",
        picture=picture(game, s, touchable=True),
    )


@about_rules(CM1, "denombrement", slate=True)
def arrangements_round_a_point(game: Rules, rng: Random) -> Question:
    return _placings(game, 1, (2, rng.randrange(3)), rng)


@about_rules(CM1, "denombrement")
def arrangements(game: Rules, rng: Random) -> Question:
    question = _placings(game, 0, (2, rng.randrange(3)), rng)
    return replace(question, text=f"{question.text} Une position et son reflet comptent pour deux.")


KINDS = (
    slides,
    possible_route,
    blocking_pawn,
    mirror_image,
    two_pawns,
    safe_move,
    arrangements_round_a_point,
    arrangements,
)
