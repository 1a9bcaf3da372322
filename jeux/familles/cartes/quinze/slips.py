"""The classic wrong sums and wrong complements, as exact values, each with its nudge."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import zip_longest

from jeux.engine.cards import RANKS, Cards, is_court, rank
from jeux.engine.french import number
from jeux.engine.notation import Notation
from jeux.engine.typed import BAR, COMMA
from jeux.familles.cartes.quinze.decks import value

Slips = dict[Fraction, str]

LARGEST = 10_000  # that CE2 reads

COURTS = "Le valet, la dame et le roi valent 1."
COURTS_MISREAD = "Dans ce jeu, le valet, la dame et le roi valent seulement 1, comme l'as."
RECOUNTED = "Tu es tout près. Ne recompte pas tout depuis la première carte : repars du dernier total."
ALREADY_THERE = "Ça, c'est ce qu'il y a déjà. On cherche ce qu'il faut ajouter."
CARRY = "As-tu pensé à la retenue ? Reprends l'addition, rang par rang."
COMMA_SPLIT = (
    "N'additionne pas à part ce qui suit la virgule. Ajoute les dixièmes aux dixièmes : 10 dixièmes font 1 unité."
)
CENTS_SPLIT = "100 centimes font 1 €. Si tu as 100 centimes ou plus, échange-les."
DENOMINATORS = "On n'additionne pas les dénominateurs. Prends des parts de même taille, puis compte-les."

MISREADINGS: tuple[Callable[[str], int], ...] = (
    lambda card: 10 if is_court(card) else value(card),
    lambda card: RANKS.index(rank(card)) + 1 if is_court(card) else value(card),
)


def exactly(notation: Notation, goal: int) -> str:
    return f"Faire pile {notation.written(goal)}, ce n'est pas dépasser : c'est permis."


def places(goal: int) -> list[int]:
    """The powers of ten below a count, from 10 up."""
    return [10**power for power in range(1, len(str(goal - 1)))]


def misread_totals(cards: Cards) -> list[int]:
    return [sum(map(worth, cards)) for worth in MISREADINGS if any(map(is_court, cards))]


def of_sum(notation: Notation, terms: Sequence[int]) -> Slips:
    total = sum(terms)
    if notation.sign == BAR:
        parts, wholes = zip(*(map(int, notation.written(term).split("/")) for term in terms), strict=True)
        return {Fraction(sum(parts), sum(wholes)): DENOMINATORS}
    carried = [place for place in places(total + 1) if sum(term % place for term in terms) >= place]
    slips = {notation.value(total - place): CARRY for place in carried}
    if notation.sign == COMMA:
        is_price = notation.style == "price"
        written = [number(notation.value(term), 2 * is_price).partition(",") for term in terms]
        units, decimals = (sum(int(each[side] or 0) for each in written) for side in (0, 2))
        slips[Fraction(f"{units}.{decimals}")] = CENTS_SPLIT if is_price else COMMA_SPLIT
    return {slip: nudge for slip, nudge in slips.items() if slip != notation.value(total)}


def of_complement(notation: Notation, total: int, goal: int) -> Slips:
    missing, written = goal - total, notation.written
    slips = {total: ALREADY_THERE}
    if notation.sign != BAR:
        borrowed = [place for place in places(goal) if goal % place < total % place]
        digits = zip_longest(str(goal)[::-1], str(total)[::-1], fillvalue="0")
        smaller_from_larger = sum(abs(int(a) - int(b)) * 10**power for power, (a, b) in enumerate(digits))
        for slip in (*(missing + place for place in borrowed), missing + sum(borrowed), smaller_from_larger):
            if missing < slip < goal and slip != total:
                first = total + -total % borrowed[0]
                check = notation.addition if total + slip > LARGEST else notation.worked_sum
                slips[slip] = (
                    f"Vérifie : {check((total, slip))}, c'est trop. "
                    f"Va d'abord de {written(total)} à {written(first)}, puis continue."
                )
    return {notation.value(slip): nudge for slip, nudge in slips.items() if slip != missing}
