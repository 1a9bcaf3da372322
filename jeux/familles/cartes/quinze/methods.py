"""How a sum or a complement is worked out, in each notation."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import gcd

from jeux.engine.french import count, worked_sum
from jeux.engine.notation import Notation
from jeux.engine.typed import BAR
from jeux.familles.cartes.quinze.slips import places

_PARTS = {1: "unité", 10: "dixième", 100: "centième", 1000: "millième"}


def sum_nudge(notation: Notation) -> str:
    if notation.style == "parts":
        return "Toutes les parts ont la même taille : compte-les."
    if notation.style == "fraction":
        return "Écris d'abord toutes les fractions avec le même dénominateur."
    if notation.style == "price":
        return "Ajoute les euros, puis les centimes. 100 centimes font 1 €."
    if notation.sign:
        return "Ajoute les chiffres de même rang : les unités ensemble, les dixièmes ensemble…"
    return "Pars de la première carte, puis ajoute le reste petit à petit."


def complement_nudge(notation: Notation, goal: int) -> str:
    if notation.sign == BAR:
        return "En combien de parts égales l'unité est-elle partagée ? Compte celles qui manquent."
    return f"Pars de ce qu'il y a déjà, et avance par bonds jusqu'à {notation.written(goal)}."


def in_one_line(notation: Notation, terms: Sequence[int]) -> str:
    """Fractions go through their common denominator."""
    if notation.sign != BAR:
        return notation.worked_sum(terms)
    total, (size, whole) = sum(terms), _common_parts(notation, terms)
    alike = " + ".join(f"{term // size}/{whole}" for term in terms)
    return _equal(notation.addition(terms), alike, f"{total // size}/{whole}", notation.written(total))


def _by_place(term: int) -> list[int]:
    """290 is 200 and 90."""
    return [int(digit) * 10**power for power, digit in enumerate(str(term)[::-1]) if digit != "0"][::-1]


def summed(notation: Notation, terms: Sequence[int]) -> str:
    total = sum(terms)
    if notation.sign == BAR:
        return f"{in_one_line(notation, terms)}."
    if not notation.sign:
        steps = terms if terms[2:] else [terms[0], *_by_place(terms[1])]
        return ", puis ".join(map(worked_sum, zip(accumulate(steps), steps[1:], strict=False))) + "."
    if notation.style == "price":
        return f"En centimes : {worked_sum(terms)}. Cela fait {notation.written(total)}."
    size = max(size for size in _PARTS if size <= notation.per_unit and not any(term % size for term in terms))
    part = _PARTS[notation.per_unit // size]
    return (
        f"En {part}s : {worked_sum(term // size for term in terms)}. "
        f"Et {count(total // size, part)}, c'est {notation.written(total)}."
    )


def completed(notation: Notation, total: int, goal: int) -> str:
    missing = goal - total
    if notation.sign == BAR:
        size, whole = _common_parts(notation, [total])
        difference = f"{goal // size}/{whole} − {total // size}/{whole}"
        steps = f"1 − {notation.written(total)}", difference, f"{missing // size}/{whole}", notation.written(missing)
        return f"Il manque {_equal(*steps)}."
    stops = sorted({total, goal, *(min(total + -total % place, goal) for place in places(goal))})
    leaps = [(start, end - start) for start, end in pairwise(stops)]
    way = ", puis ".join(map(notation.worked_sum, leaps))
    return f"{way}. Il manque {notation.worked_sum(leap for _, leap in leaps)}."


def _common_parts(notation: Notation, terms: Sequence[int]) -> tuple[int, int]:
    """The largest part that measures every term, and how many of it make 1."""
    size = 1 if notation.style == "parts" else gcd(notation.per_unit, *terms)
    return size, notation.per_unit // size


def _equal(*forms: str) -> str:
    return " = ".join(dict.fromkeys(forms))
