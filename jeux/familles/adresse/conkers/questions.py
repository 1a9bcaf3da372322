"""Subtractions, a division that is rounded up, and rates of success."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd, lcm
from random import Random

from jeux.drawing.marks import badge, cross
from jeux.drawing.theme import DARK_WOOD, PAPER, SOFT_INK
from jeux.engine.french import count, listed
from jeux.engine.game import other
from jeux.engine.kinds import about_position, about_rules, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Box, Group, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.sides import SIDES, Side
from jeux.familles.adresse.conkers import drawing
from jeux.familles.adresse.conkers.flight import HARDEST
from jeux.familles.adresse.conkers.rules import Position, Rules

WIDTH, HEIGHT = 480, 250


def outdoors(description: str) -> Scene:
    park = Group(tuple(drawing.park(WIDTH, HEIGHT, HEIGHT - 24)), paper="omitted")
    return Scene(WIDTH, HEIGHT, description=description).plus(park)


def _nut(x: float, title: str, strength: int, share: float) -> Iterator[Shape]:
    yield Text(title, (x, 64), 22, bold=True)
    yield drawing.nut((x, 126), share, 2.1)
    yield drawing.label(f"Solidité {strength}", (x, 198), 150)


def _shock(at: Point, text: str) -> Iterator[Shape]:
    yield drawing.burst(at, 66, DARK_WOOD)
    yield Text("Choc", (at[0], at[1] - 15), 20, bold=True)
    yield Text(text, (at[0], at[1] + 12), 28, bold=True)


@about_position(CE1)
def strength_left(game: Rules, s: Position, rng: Random) -> Question | None:
    victim, blow = other(s.striker), rng.choice((5, 10, 20, 30))
    strength = s.strengths[victim]
    if strength <= blow:
        return None
    return NumberQuestion(
        f"Le marron de {game.side(victim).name} a une solidité de {strength}. Imagine qu'il reçoit un choc de {blow}. "
        "Quelle solidité lui reste-t-il ?",
        value=strength - blow,
        nudge=f"Le choc enlève {blow} à la solidité du marron.",
        explanation=f"On enlève le choc : {strength} − {blow} = {strength - blow}.",
        picture=outdoors(f"Un marron de solidité {strength} reçoit un choc de {blow}.").plus(
            _shock((150, 130), str(blow)), _nut(310, game.side(victim).name, strength, strength / game.strength)
        ),
    )


@about_position(CE2)
def size_of_the_blow(game: Rules, s: Position, rng: Random) -> Question | None:
    victim, blow = other(s.striker), rng.randint(11, HARDEST)
    before = s.strengths[victim]
    if (after := before - blow) <= 0:
        return None
    return NumberQuestion(
        f"Imagine que la solidité du marron de {game.side(victim).name} passe de {before} à {after} en un seul lancer. "
        "Combien valait le choc ?",
        value=blow,
        nudge=f"Combien manque-t-il à {after} pour revenir à {before} ?",
        explanation=f"Le choc est l'écart entre les deux solidités : {before} − {after} = {blow}.",
        picture=outdoors(f"Solidité avant le choc : {before}. Après : {after}.").plus(
            _nut(90, "Avant", before, before / game.strength),
            _shock((240, 126), "?"),
            _nut(390, "Après", after, after / game.strength),
        ),
    )


@about_rules(CM1)
def blows_to_burst(game: Rules, rng: Random) -> Question | None:
    blow, strength = rng.choice((8, 9, 12, 15, 20, 25)), rng.randrange(40, game.strength + 1, 5)
    whole, rest = divmod(strength, blow)
    if not rest or whole >= min(game.max_throws, 10):
        return None
    return NumberQuestion(
        f"Un marron a une solidité de {strength}. Chaque choc lui enlève {blow}. "
        "Combien de chocs faut-il pour le faire éclater ?",
        value=whole + 1,
        nudge="Tant qu'il lui reste de la solidité, même très peu, le marron tient bon.",
        explanation=f"{strength} = {whole} × {blow} + {rest}. Après {count(whole, 'choc')}, il reste encore {rest} : "
        f"il faut un choc de plus, donc {whole + 1}.",
        picture=outdoors(f"Un marron de solidité {strength}, et des chocs de {blow}.").plus(
            _shock((150, 130), str(blow)), _nut(310, "", strength, strength / game.strength)
        ),
    )


def _record(side: Side, hits: int, throws: int, box: Box, rng: Random) -> Iterator[Shape]:
    """A star for each hit and a cross for each miss, in no order, so that the row is no gauge of the rate."""
    yield Rect(box, 12, fill=PAPER, stroke=DARK_WOOD, width=1.5)
    yield badge(side, (box.x + 24, box.y + 24))
    yield Text(
        f"{side.name} : {hits} touches en {throws} lancers", (box.x + 44, box.y + 24), 21, bold=True, align="start"
    )
    lucky = rng.sample(range(throws), hits)
    for index in range(throws):
        at = box.x + 22 + 21.5 * index, box.y + 58
        yield from [drawing.burst(at, 10.5, DARK_WOOD)] if index in lucky else cross(at, 5, SOFT_INK)


@standalone(CM2)
def better_aim(rng: Random) -> Question:
    """Either player may be the better, whoever has more hits."""
    lengths = rng.choice(((8, 10), (4, 10), (5, 10), (6, 9), (8, 12), (10, 15), (5, 20), (10, 20), (4, 12), (6, 12)))
    pairs = [
        ((a, lengths[0]), (b, lengths[1]))
        for a in range(2, lengths[0])
        for b in range(a + 1, lengths[1] - 1)
        if 0 < abs(Fraction(a, lengths[0]) - Fraction(b, lengths[1])) <= Fraction(1, 5)
    ]
    records = dict(zip(SIDES[:2], rng.sample(rng.choice(pairs), 2), strict=True))
    best, common = max(records, key=lambda side: Fraction(*records[side])), lcm(*lengths)
    told = [f"{side.name} a touché {hits} fois en {throws} lancers." for side, (hits, throws) in records.items()]
    paces = (f"{hits * common // throws} fois pour {side.name}" for side, (hits, throws) in records.items())
    picture = outdoors(" ".join(told))
    for row, (side, record) in enumerate(records.items()):
        box = Box(12, 48 + 92 * row, WIDTH - 24, 82)
        picture = picture.plus(_record(side, *record, box, rng), Target(side.name, side.name, box))
    return PickQuestion(
        f"{' '.join(told)} Qui vise le mieux ? Touche sa fiche.",
        right=[(best.name,)],
        needs=1,
        nudge=f"Ils n'ont pas lancé autant de fois. Au même rythme, que ferait chacun en {common} lancers ?",
        explanation=f"Au même rythme, sur {common} lancers, cela ferait {listed(paces)}. {best.name} vise le mieux.",
        picture=picture,
    )


@standalone(SIXIEME)
def percentage(rng: Random) -> Question:
    parts = rng.choice((4, 5, 10))
    share, times = rng.choice([n for n in range(1, parts) if gcd(n, parts) == 1]), rng.randint(2, 20 // parts)
    hits, throws, side = share * times, parts * times, rng.choice(SIDES[:2])
    value = 100 * share // parts
    return NumberQuestion(
        f"{side.name} a touché {hits} fois en {throws} lancers. Quel est son pourcentage de réussite ?",
        value=value,
        nudge=f"Simplifie la fraction {hits}/{throws}, puis cherche combien cela ferait sur 100 lancers.",
        explanation=f"{hits}/{throws} = {share}/{parts} = {value}/100, donc {value} % de réussite.",
        picture=outdoors(f"{hits} touches en {throws} lancers.").plus(
            _record(side, hits, throws, Box(12, 84, WIDTH - 24, 82), rng)
        ),
    )


KINDS = (strength_left, size_of_the_blow, blows_to_burst, better_aim, percentage)
