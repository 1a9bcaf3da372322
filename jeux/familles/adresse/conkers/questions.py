"""Rates of success, and every kind in order of level."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd, lcm
from random import Random

from jeux.drawing.marks import badge, cross
from jeux.drawing.theme import DARK_WOOD, PAPER, SOFT_INK
from jeux.engine.french import listed
from jeux.engine.kinds import standalone
from jeux.engine.question import CM2, LEVELS, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Box, Rect, Shape, Target, Text
from jeux.engine.sides import SIDES, Side
from jeux.familles.adresse.conkers import calculations, drawing
from jeux.familles.adresse.conkers.calculations import WIDTH, outdoors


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


@standalone(CM2, "proportionnalite")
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


@standalone(SIXIEME, "proportionnalite", slate=True)
def percentage(rng: Random) -> Question:
    parts = rng.choice((4, 5, 10))
    share, times = rng.choice([n for n in range(1, parts) if gcd(n, parts) == 1]), rng.randint(2, 20 // parts)
    hits, throws, side = share * times, parts * times, rng.choice(SIDES[:2])
    value = 100 * share // parts
    return NumberQuestion(
        f"{side.name} a touché sa cible {hits} fois en {throws} lancers. Quel est son pourcentage de réussite ?",
        value=value,
        slips={hits: f"Ça, c'est sur {throws} lancers. Un pourcentage se compte sur 100."},
        nudge=f"Simplifie la fraction {hits}/{throws}, puis cherche combien cela ferait sur 100 lancers.",
        explanation=f"{hits}/{throws} = {share}/{parts} = {value}/100, donc {value} % de réussite.",
        picture=outdoors(f"{hits} touches en {throws} lancers.").plus(
            _record(side, hits, throws, Box(12, 84, WIDTH - 24, 82), rng)
        ),
    )


KINDS = tuple(sorted((*calculations.KINDS, better_aim, percentage), key=lambda kind: LEVELS.index(kind.level)))
