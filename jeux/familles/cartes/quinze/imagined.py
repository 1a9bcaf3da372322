"""Questions that imagine the game with each year's own numbers. They give way to a deck of that year."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from jeux.engine.french import count, listed
from jeux.engine.kinds import Kind, standalone
from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.engine.typed import BAR
from jeux.familles.cartes.quinze import methods, slips
from jeux.familles.cartes.quinze.decks import HUNDREDTHS, PRICES, TENTHS, THOUSANDTHS, WHOLE
from jeux.familles.cartes.quinze.pictures import equation, urn

DRAWN_FROM = 8  # cards
LIKELIHOODS = {0: "impossible", 1: "peu probable", 4: "une chance sur deux", 7: "très probable", 8: "certain"}


def _imagined(level: str, objective: str) -> Callable[[Callable[[Random], Question]], Kind]:
    return standalone(level, objective, slate=True, when=lambda game: game.deck.year != level)


def _imagine(notation: Notation, goal: int) -> str:
    return f"Imagine un jeu où il faut faire {notation.written(goal)}."


def _sum(notation: Notation, terms: Sequence[int], goal: int) -> Question:
    question = notation.question(
        f"{_imagine(notation, goal)} On a posé les cartes {listed(map(notation.written, terms))}. "
        "Quel est leur total ?",
        sum(terms),
        nudge=methods.sum_nudge(notation),
        explanation=methods.summed(notation, terms),
        picture=equation(notation, terms, goal),
    )
    return replace(question, slips=slips.of_sum(notation, terms))


def _complement(notation: Notation, terms: Sequence[int], goal: int, ask: str = "Combien manque-t-il ?") -> Question:
    laid = f"{'les cartes' if terms[1:] else 'la carte'} {listed(map(notation.written, terms))}"
    first = f"{methods.summed(notation, terms)} " if terms[1:] else ""
    then = "Ensuite, " * (bool(first) and notation.sign != BAR)
    question = notation.question(
        f"{_imagine(notation, goal)} On a posé {laid}. {ask}",
        goal - sum(terms),
        nudge="Calcule d'abord le total de ces cartes. " * bool(first) + methods.complement_nudge(notation, goal),
        explanation=first + then + methods.completed(notation, sum(terms), goal),
        picture=equation(notation, terms, goal, unknowns=1),
    )
    missummed = slips.of_sum(notation, terms) if terms[1:] else {}
    wrong = {left: nudge for total, nudge in missummed.items() if (left := notation.value(goal) - total) > 0}
    return replace(question, slips=wrong | slips.of_complement(notation, sum(terms), goal))


def _not_round(rng: Random, low: int, high: int, step: int = 1, place: int = 10) -> int:
    return rng.choice([n for n in range(low, high, step) if n % place])


@_imagined(CE1, "complements")
def to_a_hundred(rng: Random) -> Question:
    return _complement(WHOLE, [_not_round(rng, 11, 90)], 100)


@_imagined(CE1, "calcul-mental")
def hundreds_sum(rng: Random) -> Question:
    return _sum(WHOLE, [rng.randrange(110, 600, 10), rng.randrange(30, 400, 10)], 1000)


@_imagined(CE2, "complements")
def to_thousands(rng: Random) -> Question:
    goal = rng.choice((5000, 10_000))
    return _complement(WHOLE, [_not_round(rng, 1100, goal - 1000, rng.choice((50, 100)), 1000)], goal)


@_imagined(CE2, "calcul-mental")
def thousands_sum(rng: Random) -> Question:
    return _sum(WHOLE, [rng.randrange(1100, 6000, 100), rng.randrange(600, 4000, 100)], 10_000)


@_imagined(CE2, "monnaie")
def to_a_banknote(rng: Random) -> Question:
    goal = rng.choice((500, 1000))
    return _complement(PRICES, [_not_round(rng, 110, goal - 50, rng.choice((5, 10)), 100)], goal)


@_imagined(CM1, "decimaux")
def decimal_sum(rng: Random) -> Question:
    if rng.randrange(2):
        first = rng.randint(3, 9)
        return _sum(TENTHS, [first + rng.choice((0, 10)), rng.randint(11 - first, 9)], 30)
    return _sum(HUNDREDTHS, rng.sample([rng.randrange(20, 100, 10), _not_round(rng, 15, 100, 5)], 2), 200)


@_imagined(CM1, "calcul-fractions")
def like_fractions(rng: Random) -> Question:
    whole = rng.choice((5, 6, 8, 10, 12))
    first = rng.randint(1, whole - 2)
    return _sum(Notation(whole, "parts"), [first, rng.randint(1, whole - 1 - first)], whole)


@_imagined(CM1, "nombre-inconnu")
def hidden_decimal(rng: Random) -> Question:
    terms = [rng.randrange(10, 70, 10), _not_round(rng, 15, 80, 5)]
    return _complement(
        HUNDREDTHS, terms, rng.choice((150, 200)), "On y arrive avec une troisième carte. Combien vaut-elle ?"
    )


def _draw(rng: Random, missing: int, step: int, fitting: int) -> list[int]:
    """Cards of which so many are worth `missing` or less, one of them exactly."""
    small = [missing, *rng.choices(range(step, missing, step), k=DRAWN_FROM)][:fitting]
    large = rng.choices(range(missing + step, missing + 7 * step, step), k=DRAWN_FROM - fitting)
    return rng.sample(small + large, DRAWN_FROM)


def _before_a_draw(notation: Notation, total: int, goal: int) -> str:
    return (
        f"{_imagine(notation, goal)} Le total est {notation.written(total)}. "
        f"Tu ajoutes une de ces {DRAWN_FROM} cartes, tirée au hasard."
    )


def _fitting(notation: Notation, cards: Sequence[int], total: int, goal: int) -> str:
    written, missing = notation.written, goal - total
    small = sorted(card for card in cards if card <= missing)
    which = f"{count(len(small), 'carte')} sur {DRAWN_FROM} ({' ; '.join(map(written, small))})" if small else "aucune"
    return (
        f"Il manque {written(goal)} − {written(total)} = {written(missing)}. "
        f"Cherche les cartes qui valent {written(missing)} ou moins : {which}."
    )


@_imagined(CM1, "hasard")
def how_likely(rng: Random) -> Question:
    total, fitting = rng.randint(5, 11), rng.choice(list(LIKELIHOODS))
    cards = _draw(rng, 15 - total, 1, fitting)
    return PickQuestion(
        f"{_before_a_draw(TENTHS, total, 15)} Ne pas dépasser 1,5, est-ce probable ? "
        "Choisis la réponse la plus précise.",
        right=[[LIKELIHOODS[fitting]]],
        needs=1,
        choices=tuple(LIKELIHOODS.values()),
        nudge="Cherche ce qui manque. Puis compte les cartes qui conviennent, et celles qui sont trop grandes.",
        slips={LIKELIHOODS[fitting - 1]: slips.exactly(TENTHS, 15)} if fitting - 1 in LIKELIHOODS else {},
        explanation=f"{_fitting(TENTHS, cards, total, 15)} C'est donc {LIKELIHOODS[fitting]}.",
        picture=urn(TENTHS, cards),
    )


@_imagined(CM2, "decimaux")
def thousandths_sum(rng: Random) -> Question:
    terms = [_not_round(rng, 125, 1000, 25), rng.randrange(200, 1000, rng.choice((50, 100)))]
    return _sum(THOUSANDTHS, rng.sample(terms, 2), 2000)


def _two_fractions(rng: Random, wholes: Sequence[int], *, related: bool) -> tuple[Notation, tuple[int, int]]:
    """Their sum is under 1. One denominator is the common one if they are `related`, and neither is otherwise."""
    whole = rng.choice(wholes)
    pairs = {
        (a, b): {Fraction(a, whole).denominator, Fraction(b, whole).denominator}
        for a in range(1, whole)
        for b in range(1, whole - a)
    }
    suited = [
        pair
        for pair, under in pairs.items()
        if len(under) == 2 and (whole in under if related else max(under) % min(under))
    ]
    return Notation(whole, "fraction"), rng.choice(suited)


@_imagined(CM2, "calcul-fractions")
def related_fractions(rng: Random) -> Question:
    notation, terms = _two_fractions(rng, (6, 8, 10, 12), related=True)
    return _sum(notation, terms, notation.per_unit)


@_imagined(CM2, "probabilites")
def chances_to_fit(rng: Random) -> Question:
    total, fitting = rng.randrange(35, 80, 5), rng.randint(1, DRAWN_FROM - 1)
    cards = _draw(rng, 100 - total, 5, fitting)
    return NumberQuestion(
        f"{_before_a_draw(HUNDREDTHS, total, 100)} Combien de chances sur {DRAWN_FROM} as-tu de ne pas dépasser 1 ?",
        value=fitting,
        nudge="Cherche ce qui manque pour faire 1, puis compare chaque carte à ce nombre.",
        slips={fitting - 1: slips.exactly(HUNDREDTHS, 100)},
        explanation=f"{_fitting(HUNDREDTHS, cards, total, 100)} Tu as {count(fitting, 'chance')} sur {DRAWN_FROM}.",
        picture=urn(HUNDREDTHS, cards),
    )


@_imagined(SIXIEME, "calcul-fractions")
def unlike_fractions(rng: Random) -> Question:
    notation, terms = _two_fractions(rng, (10, 12, 15, 20), related=False)
    return (_sum if rng.randrange(2) else _complement)(notation, terms, notation.per_unit)


@_imagined(SIXIEME, "nombre-inconnu")
def hidden_twins(rng: Random) -> Question:
    goal, twin = rng.choice((2000, 2500, 3000)), _not_round(rng, 125, 900, 25, 100)
    shown, written = goal - 2 * twin, THOUSANDTHS.written
    return THOUSANDTHS.question(
        f"{_imagine(THOUSANDTHS, goal)} On y arrive avec la carte {written(shown)} et deux cartes de même valeur. "
        "Combien vaut chacune de ces deux cartes ?",
        twin,
        nudge="Cherche d'abord ce que valent les deux cartes ensemble.",
        slips={2 * twin: "Ça, c'est ce que valent les deux cartes ensemble. Combien vaut une seule ?"},
        explanation=f"Ensemble, elles valent {written(goal)} − {written(shown)} = {written(2 * twin)}. "
        f"Chacune vaut {written(2 * twin)} ÷ 2 = {written(twin)}.",
        picture=equation(THOUSANDTHS, [shown], goal, unknowns=2),
    )


KINDS = (
    *(to_a_hundred, hundreds_sum),
    *(to_thousands, thousands_sum, to_a_banknote),
    *(decimal_sum, like_fractions, hidden_decimal, how_likely),
    *(thousandths_sum, related_fractions, chances_to_fit),
    *(unlike_fractions, hidden_twins),
)
