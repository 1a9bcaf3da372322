"""Questions on rows of numbers, which need no knowledge of the game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from jeux.drawing.cards import row
from jeux.drawing.seats import felt
from jeux.drawing.theme import GOLD, WHITE, WIDTH
from jeux.engine.french import number, ordinal
from jeux.engine.kinds import Kind, standalone
from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, Question
from jeux.engine.scene import Group, Line, Scene, Text
from jeux.engine.typed import BAR
from jeux.familles.cartes.tour_de_france.counting import COUNTINGS, Counting
from jeux.familles.cartes.tour_de_france.layout import number_face
from jeux.familles.cartes.tour_de_france.rules import Rules

_SCALE = 1.5
_UNITS = {"10": "une dizaine", "100": "une centaine", number(1000): "un millier"}
_UNITS |= {"0,1": "un dixième", "0,01": "un centième", "1/4": "un quart", "1/8": "un huitième"}


def _cards(texts: Sequence[str]) -> Scene:
    places = row(len(texts), WIDTH / 2, WIDTH - 30, _SCALE, 14)
    cards = (Group(number_face(text), (x, 105), _SCALE) for text, x in zip(texts, places, strict=True))
    return replace(felt(WIDTH, 210).plus(cards), description=f"Des cartes : {' ; '.join(texts)}.")


def _round(counting: Counting, rng: Random) -> tuple[int, int]:
    """A count at which a digit carries, or a fraction is whole, and the number of steps to the next such."""
    if counting.notation.sign == BAR:
        return counting.notation.per_unit * rng.randint(1, 5), counting.notation.per_unit
    return 10 * counting.step * rng.randint(1, 8 if counting.notation.per_unit == 1 else 40), 10


def _as_written(notation: Notation, count: int) -> str:
    """34/8 = 17/4, where the cards simplify their fractions."""
    return " = ".join(dict.fromkeys((f"{count}/{notation.per_unit}", notation.written(count))))


def _next_card(counting: Counting, rng: Random) -> Question:
    """The row crosses a round number near its end, upwards or downwards."""
    notation, step, way = counting.notation, counting.step, rng.choice((1, -1))
    if step == 1000:
        wanted = 1000 * rng.randint(3, 6) + 5 * rng.randrange(200)
    elif notation.sign == BAR:
        wanted = _round(counting, rng)[0] + way * rng.randint(1, 3)
    else:
        wanted = (
            _round(counting, rng)[0] + rng.randrange(step) + step * rng.choice((0, 0, 1) if way > 0 else (-1, -1, 0))
        )
    shown = [notation.written(wanted - way * back * step) for back in (3, 2, 1)]
    last, sign, gap = wanted - way * step, "+" if way > 0 else "−", counting.written_step
    method = f"{shown[-1]} {sign} {gap} = {notation.written(wanted)}."
    if notation.sign == BAR:
        per = notation.per_unit
        method = f"{shown[-1]} = {last}/{per}, et " * (shown[-1] != f"{last}/{per}")
        method += f"{last}/{per} {sign} {gap} = {_as_written(notation, wanted)}."
    is_told = counting.year != CM2
    pace = f"Ces cartes vont de {gap} en {gap}" if is_told else "L'écart entre deux cartes voisines ne change pas"
    return notation.question(
        f"{pace}. Quel{'le fraction' if notation.sign == BAR else ' nombre'} faut-il écrire "
        f"sur la carte qui vient {'après' if way > 0 else 'avant'} {shown[-1]} ?",
        wanted,
        nudge=f"{'Ajoute' if way > 0 else 'Enlève'} {_UNITS[gap]}."
        if is_told
        else "Cherche l'écart entre deux cartes.",
        slips={last - way * step: "Regarde dans quel sens les nombres grandissent."},
        explanation=f"On {'ajoute' if way > 0 else 'enlève'} {_UNITS[gap]} : {method}",
        picture=_cards([*shown, "?"][::way]),
    )


def _card_on_a_line(counting: Counting, rng: Random) -> Question:
    notation, step = counting.notation, counting.step
    start, steps = (0, 10) if step == 1000 else _round(counting, rng)
    marks = rng.randint(1, steps - 1)
    first, last, wanted = (notation.written(start + n * step) for n in (0, steps, marks))
    xs = [70 + 540 * n / steps for n in range(steps + 1)]
    drawn = felt(WIDTH, 250).plus(
        Line(((30, 170), (650, 170)), stroke=WHITE, width=3),
        (Line(((x, 158), (x, 182)), stroke=WHITE, width=3) for x in xs),
        (Text(text, (x, 212), 32, WHITE, bold=True) for text, x in ((first, xs[0]), (last, xs[-1]))),
        Line(((xs[marks], 120), (xs[marks], 182)), stroke=GOLD, width=5),
        Group(number_face("?"), (xs[marks], 72)),
    )
    method, per = f"{first} + {notation.written(marks * step)} = {wanted}", notation.per_unit
    if notation.sign == BAR:
        method = f"{first} + {marks}/{per} = {start}/{per} + {marks}/{per} = {_as_written(notation, start + marks)}"
    elif not start:
        method = f"{marks} × {counting.written_step} = {wanted}"
    seen = (
        f"Une droite graduée de {first} à {last}, en {steps} intervalles. "
        f"La carte est au bout du {ordinal(marks - 1)} intervalle."
    )
    return notation.question(
        f"Cette droite est graduée de {first} à {last}. "
        f"Quel{'le fraction' if notation.sign == BAR else ' nombre'} faut-il écrire sur la carte ?",
        start + marks * step,
        nudge="Compte les intervalles entre les deux nombres écrits. Combien vaut un intervalle ?",
        explanation=f"De {first} à {last}, il y a {steps} intervalles : chacun vaut {counting.written_step}. "
        f"On en compte {marks} jusqu'à la carte : {method}.",
        picture=replace(drawn, description=seen),
    )


def _ranked(digits: int, rng: Random) -> Question:
    """The numbers have the same digits, so only their places tell them apart."""
    orders = [order for order in permutations(rng.sample("0123456789", digits)) if order[0] != "0"]
    cards = [int("".join(order)) for order in rng.sample(orders, 4)]
    rank, ordered = rng.choice((1, 2)), sorted(cards)
    return NumberQuestion(
        "On range ces cartes du plus petit nombre au plus grand. "
        f"Quel nombre sera le {'deuxième' if rank == 1 else 'troisième'} ?",
        value=ordered[rank],
        nudge=f"Compare d'abord les {'centaines' if digits == 3 else 'milliers'}.",
        explanation=f"On compare les chiffres en partant de la gauche : {' < '.join(map(number, ordered))}.",
        picture=_cards([number(card) for card in cards]),
    )


@standalone(CE1, "comparer-nombres", slate=True)
def ranked_hundreds(rng: Random) -> Question:
    return _ranked(3, rng)


@standalone(CE2, "comparer-nombres", slate=True)
def ranked_thousands(rng: Random) -> Question:
    return _ranked(4, rng)


def _kinds(name: str, counting: Counting) -> Iterator[Kind]:
    """In their own year, the table's numbers keep the others out."""

    def is_welcome(game: Rules) -> bool:
        return game.counting in (None, counting) or bool(game.counting and game.counting.year != counting.year)

    objective = "suites" if counting.year in (CE1, CM2) else counting.objective
    following = standalone(counting.year, objective, when=is_welcome, slate=True)
    yield following(lambda rng: _next_card(counting, rng)).named(f"next_{name}")
    placed = standalone(counting.year, "droite-graduee", when=is_welcome, slate=True)
    yield placed(lambda rng: _card_on_a_line(counting, rng)).named(f"line_{name}")


KINDS = (ranked_hundreds, ranked_thousands, *(kind for each in COUNTINGS.items() for kind in _kinds(*each)))
