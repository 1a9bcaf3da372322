"""Questions with a ruler: a stick's length and middle, and a tower's height."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from jeux.drawing.theme import DARK_RED, DARK_WOOD, INK, PAPER
from jeux.engine.french import NO_BREAK, number, worked_sum
from jeux.engine.kinds import standalone
from jeux.engine.question import (
    CE1,
    CE2,
    CM1,
    CM2,
    SIXIEME,
    DecimalQuestion,
    NumberQuestion,
    PickQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Box, Group, Line, Rect, Scene, Shape, Target, Text
from jeux.familles.adresse.tour_de_buchettes.drawing import Stack, room, stick
from jeux.familles.adresse.tour_de_buchettes.rules import Stick

WIDTH = 520
RULER, CENTIMETRE = 10, 46  # its length, and the width of one unit
NOT_FROM_ZERO = "La bûchette ne commence pas à 0 : regarde ses deux bouts."

Length = int | Fraction


def _cm(length: Length) -> str:
    return f"{number(length)}{NO_BREAK}cm"


def _along(mark: Length) -> float:
    return WIDTH / 2 + CENTIMETRE * (float(mark) - RULER / 2)


def _ruler(parts: int) -> Iterator[Shape]:
    yield Rect(Box(8, 70, WIDTH - 16, 72), 6, fill=PAPER, stroke=DARK_WOOD)
    for tick in range(RULER * parts + 1):
        mark = Fraction(tick, parts)
        x, depth = _along(mark), {1: 22, 2: 16}.get(mark.denominator, 10)
        yield Line(((x, 70), (x, 70 + depth)), stroke=INK, width=2 if mark.denominator == 1 else 1)
        if mark.denominator == 1:
            yield Text(str(mark), (x, 114), 22, bold=True)


def _measured(start: Length, end: Length, parts: int = 1) -> Scene:
    """`parts` are those of a centimetre that the ruler shows."""
    return room(WIDTH, 170, 130, f"Sur une règle, une bûchette va de {number(start)} à {number(end)}.").plus(
        Group(stick(round((end - start) * CENTIMETRE), 22), (_along(Fraction(start + end, 2)), 57)),
        _ruler(parts),
        (Line(((_along(mark), 36), (_along(mark), 70)), stroke=DARK_RED, width=1.5) for mark in (start, end)),
    )


@standalone(CE1, "longueurs", slate=True)
def stick_length(rng: Random) -> Question:
    length = rng.randint(3, 9)
    start = rng.randint(1, RULER - length)
    end = start + length
    return NumberQuestion(
        "La règle est graduée en centimètres. Combien de centimètres mesure cette bûchette ?",
        value=length,
        nudge="Compte les centimètres d'un bout à l'autre de la bûchette.",
        slips={length + 1: "Compte les espaces entre les traits, et non les traits.", end: NOT_FROM_ZERO},
        explanation=f"La bûchette va de {start} à {end} : {end} − {start} = {length}. Elle mesure {_cm(length)}.",
        picture=_measured(start, end),
    )


def _middle(start: int, half: int, nudge: str, explanation: str) -> Question:
    end = start + 2 * half
    marks = (Target(str(n), f"Graduation {n}", Box.around((_along(n), 106), CENTIMETRE, 72)) for n in range(RULER + 1))
    return PickQuestion(
        "Où est le milieu de cette bûchette ? Touche la bonne graduation de la règle.",
        right=any_of([str(start + half)]),
        needs=1,
        nudge=nudge,
        slips={str(end // 2): NOT_FROM_ZERO} if start else {},
        explanation=explanation,
        picture=_measured(start, end).plus(marks),
    )


@standalone(CE1, "doubles-moities")
def middle_from_zero(rng: Random) -> Question:
    half = rng.randint(2, RULER // 2)
    return _middle(
        0,
        half,
        "Lis la longueur de la bûchette, puis cherche sa moitié.",
        f"La bûchette va de 0 à {2 * half}. La moitié de {2 * half} est {half}, car {worked_sum((half, half))}.",
    )


@standalone(CE2, "longueurs")
def middle_anywhere(rng: Random) -> Question:
    half = rng.randint(2, 4)
    start = rng.randint(1, RULER - 2 * half)
    return _middle(
        start,
        half,
        "Le milieu est à la même distance des deux bouts de la bûchette.",
        f"Sa longueur est {start + 2 * half} − {start} = {2 * half}, dont la moitié est {half}. "
        f"Son milieu est en {worked_sum((start, half))}.",
    )


@standalone(CE2, "longueurs", slate=True)
def length_in_millimetres(rng: Random) -> Question:
    whole, rest = rng.randint(3, 9), rng.randint(1, 9)
    return NumberQuestion(
        "La règle est graduée en centimètres et en millimètres. Combien de millimètres mesure cette bûchette ?",
        value=10 * whole + rest,
        nudge="Lis les centimètres entiers, puis compte les petits traits. Dans 1 cm, il y a 10 mm.",
        slips=dict.fromkeys((whole, rest, whole + rest), "Chaque centimètre compte pour 10 millimètres."),
        explanation=f"Elle mesure {_cm(whole)} et {rest} mm. Or {_cm(whole)} = {10 * whole} mm, "
        f"et {worked_sum((10 * whole, rest))}.",
        picture=_measured(0, whole + Fraction(rest, 10), 10),
    )


def _tenths(rng: Random, low: int, high: int) -> Fraction:
    """Never a whole number."""
    return Fraction(rng.choice([n for n in range(low, high + 1) if n % 10]), 10)


@standalone(CM1, "longueurs", slate=True)
def decimal_length(rng: Random) -> Question:
    start, end = _tenths(rng, 5, 35), _tenths(rng, 61, 99)
    unit = int(start) + 1
    slips = {end: NOT_FROM_ZERO}
    if end % 1 < start % 1:
        slips[end - start + 1] = "As-tu oublié la retenue ?"
        slips[int(end) - int(start) + start % 1 - end % 1] = "As-tu soustrait les dixièmes à l'envers ?"
    return DecimalQuestion(
        f"Sur la règle, cette bûchette va de {_cm(start)} à {_cm(end)}. Quelle est sa longueur, en centimètres ?",
        value=end - start,
        nudge=f"Avance de {number(start)} jusqu'à {unit}, puis de {unit} jusqu'à {number(end)}.",
        slips=slips,
        explanation=f"De {number(start)} à {unit}, il y a {number(unit - start)}. De {unit} à {number(end)}, il y a "
        f"{number(end - unit)}. En tout : {worked_sum((unit - start, end - unit))}.",
        picture=_measured(start, end, 10),
    )


@standalone(CM1, "decimaux", slate=True)
def decimal_middle(rng: Random) -> Question:
    start, length = _tenths(rng, 3, 29), rng.randint(3, 7)
    half = Fraction(length, 2)
    return DecimalQuestion(
        f"Cette bûchette mesure {_cm(length)}. Sur la règle, elle commence à {_cm(start)}. "
        "À combien de centimètres du 0 se trouve son milieu ?",
        value=start + half,
        nudge="Cherche la moitié de sa longueur, puis avance d'autant depuis son bout gauche.",
        slips=dict.fromkeys((half, (start + length) / 2), NOT_FROM_ZERO),
        explanation=f"La moitié de {length} est {number(half)}. Le milieu est à {worked_sum((start, half))}.",
        picture=_measured(start, start + length, 10),
    )


def _towers(layers: tuple[int, int], captions: tuple[tuple[str, str], ...]) -> Scene:
    """To one scale. Each has a count and a height beneath it."""
    words = " ".join(f"Une tour : {held}, hauteur {height}." for held, height in captions)
    scene = room(WIDTH, 290, 220, words)
    for x, many, (held, height) in zip((140, 380), layers, captions, strict=True):
        tower = tuple(Stick(4 * (layer % 3 - 1), 140 + 2 * (layer % 5)) for layer in range(many))
        scene = scene.plus(
            Stack.fitting(max(layers), (x, 220), 200).tower(tower),
            Text(held, (x, 242), 22, bold=True),
            Text(f"Hauteur : {height}", (x, 270), 22, bold=True),
        )
    return scene


def _height(known: int, wanted: int, each: Fraction, nudge: str, explanation: str) -> Question:
    captions = (f"{known} bûchettes", _cm(known * each)), (f"{wanted} bûchettes", "?")
    return DecimalQuestion(
        f"Toutes les bûchettes ont la même épaisseur. Une tour de {known} bûchettes mesure {_cm(known * each)} "
        f"de haut. Combien de centimètres mesure une tour de {wanted} bûchettes ?",
        value=wanted * each,
        nudge=nudge,
        slips={known * each + wanted - known: "Une bûchette de plus n'ajoute pas 1 cm : elle est plus fine que cela."},
        explanation=explanation,
        picture=_towers((known, wanted), captions),
    )


@standalone(CM2, "proportionnalite", slate=True)
def taller_tower(rng: Random) -> Question:
    known, times, each = rng.randint(3, 6), rng.randint(2, 5), Fraction(rng.choice((3, 4, 6, 7, 8)), 10)
    wanted = known * times
    return _height(
        known,
        wanted,
        each,
        "Combien de fois plus de bûchettes y a-t-il dans la grande tour ?",
        f"{wanted} bûchettes, c'est {times} fois plus que {known}. La tour est {times} fois plus haute : "
        f"{times} × {number(known * each)} = {number(wanted * each)}.",
    )


@standalone(SIXIEME, "proportionnalite", slate=True)
def any_tower(rng: Random) -> Question:
    known, each = rng.randint(4, 8), Fraction(rng.choice((25, 30, 40, 45, 60, 70)), 100)
    wanted = rng.choice([n for n in range(known + 1, 16) if n % known])
    return _height(
        known,
        wanted,
        each,
        "Cherche d'abord l'épaisseur d'une seule bûchette.",
        f"Une bûchette a une épaisseur de {number(known * each)} ÷ {known} = {_cm(each)}. "
        f"Pour {wanted} bûchettes : {wanted} × {number(each)} = {_cm(wanted * each)}.",
    )
