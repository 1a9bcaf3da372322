"""Questions on the share of a tray that is red: as a fraction, then as a chance."""

from fractions import Fraction
from random import Random

from jeux.engine.french import count, number
from jeux.engine.kinds import standalone
from jeux.engine.question import (
    CE2,
    CM1,
    CM2,
    SIXIEME,
    DecimalQuestion,
    FractionQuestion,
    PickQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Scene
from jeux.familles.adresse.rouge_et_blanc import drawing, tray

WIDTH = 480
AT_RANDOM = "Une bille tombe au hasard dans un des creux de ce plateau."
CHANCES = ("Impossible", "Moins d’une chance sur deux", "Une chance sur deux", "Plus d’une chance sur deux", "Certain")
TWO_COLOURS = "Il y a deux couleurs, mais ont-elles autant de creux l'une que l'autre ?"
AGAINST_WHITE = "Compare les creux rouges à tous les creux, et non aux seuls creux blancs."


def _painted(columns: int, rows: int, reds: int, rng: Random) -> Scene:
    cell = min(70, 280 // rows)
    carton = drawing.Carton(((WIDTH - columns * cell) / 2, 12), cell, columns, rows)
    words = f"Un plateau de {rows} rangées de {columns} creux, avec {count(reds, 'creux rouge')}."
    red = rng.sample(list(tray.hollows(columns, rows)), reds)
    return Scene(WIDTH, rows * cell + 28, description=words).plus(carton.draw(red, lettered=False))


@standalone(CE2, "fractions", slate=True)
def red_fraction(rng: Random) -> Question:
    columns, rows = rng.choice(((3, 2), (4, 2), (3, 3), (5, 2), (4, 3)))
    whole = columns * rows
    reds = rng.randrange(1, whole)
    return FractionQuestion(
        "Quelle fraction des creux de ce plateau est rouge ?",
        part=reds,
        whole=whole,
        nudge="En bas, écris le nombre de tous les creux. En haut, celui des creux rouges.",
        slips={(reds, whole - reds): AGAINST_WHITE, (whole - reds, whole): "Tu as compté les creux blancs."},
        explanation=f"Il y a {whole} creux pareils, dont {count(reds, 'rouge')} : cela fait {reds}/{whole}.",
        picture=_painted(columns, rows, reds, rng),
    )


@standalone(CM1, "hasard", slate=True)
def how_likely(rng: Random) -> Question:
    columns, rows = rng.choice(((4, 3), (4, 4), (6, 3), (5, 4), (6, 4)))
    whole, half = columns * rows, columns * rows // 2
    rank = rng.choice((0, 1, 1, 1, 2, 2, 3, 3, 3, 4))
    wanted = (0, half - rng.randint(1, 4), half, half + rng.randint(1, 4), whole)[rank]
    colour = rng.choice((tray.RED, tray.WHITE))
    amount = ("aucun", "moins de la moitié", "juste la moitié", "plus de la moitié", "tous")[rank]
    return PickQuestion(
        f"Une bille tombe au hasard dans un de ces {whole} creux. Va-t-elle tomber dans un creux {colour} ?",
        choices=CHANCES,
        right=any_of([CHANCES[rank]]),
        needs=1,
        nudge=f"Compte les creux {colour}s, puis compare à la moitié de {whole}.",
        slips={CHANCES[2]: TWO_COLOURS} if rank in (1, 3) else {},
        explanation=f"Les creux {colour}s : {wanted} sur {whole}, c'est-à-dire {amount}. "
        f"C'est donc {CHANCES[rank].lower()}.",
        picture=_painted(columns, rows, wanted if colour == tray.RED else whole - wanted, rng),
    )


@standalone(CM2, "probabilites", slate=True)
def chances_of_red(rng: Random) -> Question:
    columns, rows = rng.choice(((4, 3), (5, 3), (5, 4), (6, 4), (6, 5)))
    whole = columns * rows
    reds = rng.randint(2, min(whole - 2, 14))
    return FractionQuestion(
        f"{AT_RANDOM} Complète : elle a … chances sur … de tomber dans un creux rouge.",
        part=reds,
        whole=whole,
        nudge="Chaque creux a la même chance. Compte les creux rouges, puis tous les creux.",
        slips={(reds, whole - reds): AGAINST_WHITE, (1, 2): TWO_COLOURS},
        explanation=f"Il y a {rows} × {columns} = {whole} creux, dont {reds} rouges : {reds} chances sur {whole}.",
        picture=_painted(columns, rows, reds, rng),
    )


@standalone(SIXIEME, "probabilites", slate=True)
def probability_of_red(rng: Random) -> Question:
    columns, rows = rng.choice(((5, 2), (5, 4), (5, 4), (5, 5)))
    whole = columns * rows
    reds, streak = rng.randint(2, min(whole - 1, 16)), rng.randint(2, 6)
    value = Fraction(reds, whole)
    return DecimalQuestion(
        f"{AT_RANDOM} Les {streak} billes d'avant sont tombées dans des creux blancs, et on les a retirées. "
        "Quelle est la probabilité de tomber dans un creux rouge ? Écris un nombre décimal.",
        value=value,
        nudge="Les billes d'avant ne changent rien. Écris la part des creux rouges en fraction, puis en centièmes.",
        slips={Fraction(1, 2): TWO_COLOURS, 1 - value: "Ça, c'est la probabilité de tomber dans un creux blanc."},
        explanation=f"Les billes d'avant ne changent rien. {reds} creux sur {whole} sont rouges : "
        f"{reds}/{whole} = {100 * value}/100 = {number(value)}.",
        picture=_painted(columns, rows, reds, rng),
    )
