"""Questions on decimals, in imagined races: lap times and distances."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from jeux.drawing.theme import INK, PAPER, WHITE
from jeux.engine.french import listed, number
from jeux.engine.kinds import standalone
from jeux.engine.question import CM1, CM2, DecimalQuestion, Question
from jeux.engine.scene import Box, Line, Rect, Scene, Text
from jeux.engine.sides import SIDES
from jeux.familles.courses.h_du_mans.drawing import ASPHALT, GRASS, racer


def _decimal(rng: Random, least: int, most: int, places: int) -> Fraction:
    """Between two whole numbers, and with exactly that many decimals."""
    per_unit = 100 if places == 2 else 10
    return Fraction(rng.randrange(least * per_unit, most * per_unit, 10) + rng.randint(1, 9), per_unit)


def _scoreboard(rows: Sequence[tuple[int, str, str]]) -> Scene:
    """Each row has a seat's car, a label and a value. Values are lined up by their commas."""
    height = 20 + 64 * len(rows)
    board = Scene(440, height, description=" ".join(f"{label} : {value}." for _, label, value in rows))
    board = board.plus(Rect(Box(0, 0, 440, height), 14, fill=PAPER, stroke=INK))
    for n, (seat, label, value) in enumerate(rows):
        y, (whole, comma, rest) = 42 + 64 * n, value.partition(",")
        board = board.plus(
            racer(SIDES[seat], (52, y), 60),
            Text(label, (100, y), 26, align="start"),
            Text(whole, (310, y), 32, bold=True, align="end"),
            [Text(comma + rest, (310, y), 32, bold=True, align="start")] if comma else (),
        )
    return board


@standalone(CM1, "decimaux", slate=True)
def total_time(rng: Random) -> Question:
    base = rng.randint(12, 45)
    laps = [_decimal(rng, base, base + 4, places) for places in rng.choice(((1, 1), (1, 2), (2, 1), (2, 2)))]
    total, wholes = laps[0] + laps[1], [int(lap) for lap in laps]
    parts = [lap % 1 for lap in laps]
    return DecimalQuestion(
        f"Imagine une course au chronomètre. Une voiture fait son premier tour en {number(laps[0])} s et le second en "
        f"{number(laps[1])} s. Combien de secondes met-elle pour les deux tours ?",
        value=total,
        nudge="Aligne les virgules : les dixièmes s'ajoutent aux dixièmes. Dix dixièmes font une seconde.",
        explanation=f"Les secondes entières : {wholes[0]} + {wholes[1]} = {sum(wholes)}. Les parties décimales : "
        f"{number(parts[0])} + {number(parts[1])} = {number(sum(parts))}. "
        f"En tout : {sum(wholes)} + {number(sum(parts))} = {number(total)} s.",
        picture=_scoreboard([(0, f"Tour {n}", f"{number(lap)} s") for n, lap in enumerate(laps, 1)]),
    )


@standalone(CM1, "decimaux", slate=True)
def lap_gap(rng: Random) -> Question:
    base = rng.randint(12, 45)
    times = [_decimal(rng, base, base + 2, places) for places in rng.sample((1, 2), 2)]
    best, worst = sorted(times)
    told = listed(f"{side.name} en {number(time)} s" for side, time in zip(SIDES, times, strict=False))
    return DecimalQuestion(
        f"Imagine une course au chronomètre. Deux pilotes font un tour : {told}. "
        "Quelle est l'avance du plus rapide, en secondes ?",
        value=worst - best,
        nudge="Écris les deux temps avec deux chiffres après la virgule. Le plus rapide a le plus petit temps.",
        explanation=f"{SIDES[times.index(best)].name} est le plus rapide, car {number(best, 2)} est plus petit que "
        f"{number(worst, 2)}. Son avance : {number(worst, 2)} − {number(best, 2)} = {number(worst - best, 2)} s.",
        picture=_scoreboard([(seat, SIDES[seat].name, f"{number(time)} s") for seat, time in enumerate(times)]),
    )


def _straightened(lap: Fraction, done: Fraction) -> Scene:
    left, right = 30, 450
    x = left + float((right - left) * done / lap)
    description = f"Un tour de {number(lap)} km, déroulé en ligne droite. La voiture est à {number(done)} km du départ."
    return Scene(480, 190, description=description).plus(
        Rect(Box(0, 0, 480, 190), 14, fill=GRASS),
        Text(f"Un tour : {number(lap)} km", (240, 28), 24, bold=True),
        Rect(Box(left, 56, right - left, 56), fill=ASPHALT, stroke=WHITE),
        racer(SIDES[0], (x - 28, 84), 56),
        Line(((left, 132), (right, 132)), stroke=INK, width=3),
        (Line(((at, 122), (at, 142)), stroke=INK, width=3) for at in (left, x, right)),
        Text(f"{number(done)} km", ((left + x) / 2, 162), 24, bold=True),
        Text("?", ((x + right) / 2, 162), 24, bold=True),
    )


@standalone(CM1, "decimaux", slate=True)
def rest_of_the_lap(rng: Random) -> Question:
    whole = rng.randint(6, 13)
    lap, done = _decimal(rng, whole, whole + 1, 1), _decimal(rng, whole // 3, whole - 1, rng.randint(1, 2))
    onward = int(done) + 1
    first, second = onward - done, lap - onward
    return DecimalQuestion(
        f"Imagine un circuit de {number(lap)} km. Une voiture a parcouru {number(done)} km depuis la ligne de départ. "
        "Combien de kilomètres lui reste-t-il pour finir son tour ?",
        value=lap - done,
        nudge=f"Avance d'abord de {number(done)} à {onward}, puis de {onward} à {number(lap)}.",
        explanation=f"De {number(done)} à {onward}, il y a {number(first)} km. De {onward} à {number(lap)}, il y a "
        f"{number(second)} km. Il reste {number(first)} + {number(second)} = {number(lap - done)} km.",
        picture=_straightened(lap, done),
    )


@standalone(CM2, "proportionnalite", slate=True)
def longer_run(rng: Random) -> Question:
    laps, times = rng.randint(2, 5), rng.choice((2, 3, 4, 5, 10))
    known, more = laps * _decimal(rng, 2, 8, 1), laps * times
    return DecimalQuestion(
        f"Imagine un circuit où {laps} tours font {number(known)} km. "
        f"Combien de kilomètres une voiture parcourt-elle en {more} tours ?",
        value=known * times,
        nudge=f"{more} tours, c'est combien de fois {laps} tours ?",
        slips={known * more: f"Attention : {number(known)} km, c'est la longueur de {laps} tours, et non d'un seul."},
        explanation=f"{more} tours, c'est {times} fois plus que {laps} tours. La distance est donc {times} fois plus "
        f"grande : {number(known)} × {times} = {number(known * times)} km.",
        picture=_scoreboard([(0, f"{laps} tours", f"{number(known)} km"), (0, f"{more} tours", "? km")]),
    )
