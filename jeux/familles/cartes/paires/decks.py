"""« Nombres »: packs whose pairs are found by calculating. A record names a pair by its rank, so lists only grow."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from jeux.engine.french import count, number
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME

SAME_VALUE = "deux cartes de même valeur"


class Pair(NamedTuple):
    left: str
    right: str
    family: Fraction | int  # two pairs of one family are never dealt together, since their cards would mix
    method: str = ""  # from left to right


class Deck(NamedTuple):
    title: str
    year: str
    objective: str
    pairs: tuple[Pair, ...]
    nudge: str = ""
    total: int = 0  # of a pair, if its cards are added rather than equal

    @property
    def rule(self) -> str:
        """What a pair is."""
        return f"deux cartes qui font {number(self.total)} ensemble" if self.total else SAME_VALUE


def words_of(card: str) -> list[str]:
    """The pieces between which a line may end: 1 000 is one."""
    return re.split(r"(?<![0-9]) | (?![0-9]{3}\b)", card)


def _doubles(numbers: Iterable[int], unit: int) -> Iterator[Pair]:
    """The method cuts a number after its multiples of `unit`."""
    for n in numbers:
        parts = [part for part in (n - n % unit, n % unit) if part]
        small, large = number(n), number(2 * n)
        singles, doubled = (" + ".join(number(times * part) for part in parts) for times in (1, 2))
        if len(parts) == 1:
            double = f"Le double de {small}, c'est {small} + {small} = {large}."
            half = f"{large} = {small} + {small}, donc la moitié de {large} est {small}."
        else:
            double = f"{small} = {singles}. On double chaque morceau : {doubled} = {large}."
            half = f"{large} = {doubled}. On prend la moitié de chaque morceau : {singles} = {small}."
        yield Pair(f"double de {small}", large, 2 * n, double)
        yield Pair(f"moitié de {large}", small, n, half)


def _complements(total: int, hundredths: Iterable[int]) -> Iterator[Pair]:
    for share in hundredths:
        for given in (share, 100 - share):
            gap = -given % 10
            start, hop, stop, rest, missing = (
                number(Fraction(n * total, 100)) for n in (given, gap, given + gap, 100 - given - gap, 100 - given)
            )
            method = f"{start} + {missing} = {number(total)}."
            if gap and given < 90:
                method = (
                    f"De {start} à {stop}, il faut {hop}. De {stop} à {number(total)}, il faut {rest}. "
                    f"En tout, {hop} + {rest} = {missing}."
                )
            yield Pair(start, missing, share, method)


def _from_an_easier_product(a: int, b: int) -> str:
    easier, step = {
        3: (2, f"On ajoute {a}"),
        4: (2, "On double"),
        5: (10, "On prend la moitié"),
        6: (5, f"On ajoute {a}"),
        7: (5, f"On ajoute {a} × 2 = {a * 2}"),
        8: (4, "On double"),
        9: (10, f"On enlève {a}"),
    }[b]
    return f"{a} × {easier} = {a * easier}. {step}, et on obtient {a} × {b} = {a * b}."


def _products() -> Iterator[Pair]:
    for a in range(3, 10):
        for b in range(3, 10):
            yield Pair(f"{a} × {b}", str(a * b), a * b, _from_an_easier_product(a, b))


def _equal_fractions() -> Iterator[Pair]:
    for whole in range(2, 7):
        for part in (n for n in range(1, whole + 1) if gcd(n, whole) == 1 or n == whole):
            for times in range(2, 12 // whole + 1):
                method = (
                    f"On coupe chaque part en {times} : il y a {whole} × {times} = {whole * times} parts en tout, "
                    f"et on en prend {part} × {times} = {part * times}."
                )
                yield Pair(f"{part}/{whole}", f"{part * times}/{whole * times}", Fraction(part, whole), method)


def _decimals(whole: int, parts: Iterable[int]) -> Iterator[Pair]:
    unit = number(Fraction(1, whole))
    for part in parts:
        value = Fraction(part, whole)
        method = f"1/{number(whole)} = {unit}, car {number(whole)} × {unit} = 1. "
        method += f"Donc {part}/{number(whole)}, c'est {part} fois {unit} : {number(value)}." * (part > 1)
        yield Pair(f"{part}/{number(whole)}", number(value), value, method.strip())


def _decimal_fractions(whole: int, name: str, parts: Iterable[int]) -> Iterator[Pair]:
    for part in parts:
        value, place = Fraction(part, whole), "premier" if whole == 10 else "deuxième"
        split = f", soit {count(part // whole, 'unité')} et {part % whole} {name}" * (part > whole)
        method = (
            f"{part}/{whole}, c'est {part} {name}{split}. Le chiffre des {name} est le {place} après la virgule : "
            f"on écrit {number(value)}."
        )
        yield Pair(f"{part}/{whole}", number(value), value, method)


def _decimal_products() -> Iterator[Pair]:
    for a, b in ((1, 7), (1, 35), (2, 4), (3, 4), (5, 6), (5, 9), (6, 7), (7, 8), (4, 25), (2, 12)):
        for per_unit, name in ((1, "dixièmes"), (10, "centièmes")):
            left, value = f"{number(Fraction(a, 10))} × {number(Fraction(b, per_unit))}", Fraction(a * b, 10 * per_unit)
            method = (
                f"{a} × {b} = {a * b}. Des dixièmes multipliés par {'un entier' if per_unit == 1 else 'des dixièmes'} "
                f"donnent des {name} : {a * b} {name}, c'est {number(value)}."
            )
            yield Pair(left, number(value), value, method)


_ROUND = (*range(5, 50, 5), 1, 2, 3, 4, 6, 7, 8, 9)
_TWICE = "Le double, c'est deux fois le nombre. La moitié, c'est le nombre partagé en deux parts égales."
_HOP = "Avance jusqu'à un nombre rond, puis jusqu'au total. Additionne tes bonds."

DECKS = {
    "doubles": Deck(
        "Doubles et moitiés",
        CE1,
        "doubles-moities",
        tuple(_doubles((*range(3, 16), *range(20, 55, 5), 100, 200, 300), 10)),
        _TWICE,
    ),
    "cent": Deck("Faire 100", CE1, "complements", tuple(_complements(100, _ROUND)), _HOP, 100),
    "tables": Deck(
        "Tables de multiplication",
        CE2,
        "tables-multiplication",
        tuple(_products()),
        "Pars d'un résultat que tu connais dans cette table.",
    ),
    "mille": Deck("Faire 1 000", CE2, "complements", tuple(_complements(1000, range(1, 50))), _HOP, 1000),
    "milliers": Deck(
        "Doubles et moitiés jusqu'à 10 000",
        CE2,
        "doubles-moities",
        tuple(_doubles((*range(1000, 5000, 250), 600, 800, 1200, 1300, 2400), 1000)),
        _TWICE,
    ),
    "fractions": Deck(
        "Fractions égales",
        CE2,
        "calcul-fractions",
        tuple(_equal_fractions()),
        "Dans la bande du bas, combien de parts faut-il pour couvrir la même longueur ?",
    ),
    "dixiemes": Deck(
        "Dixièmes et centièmes",
        CM1,
        "fractions",
        (
            *_decimal_fractions(10, "dixièmes", (2, 3, 5, 7, 9, 12, 25, 34, 48, 75)),
            *_decimal_fractions(100, "centièmes", (2, 3, 5, 7, 9, 12, 25, 34, 48, 75, 105, 125)),
        ),
        "Après la virgule viennent les dixièmes, puis les centièmes.",
    ),
    "un": Deck("Faire 1 avec des décimaux", CM1, "decimaux", tuple(_complements(1, _ROUND)), _HOP, 1),
    "decimaux": Deck(
        "Fractions et décimaux",
        CM2,
        "decimaux",
        (
            *_decimals(2, (1, 3, 5, 7)),
            *_decimals(4, (1, 3, 5, 7, 9)),
            *_decimals(5, (1, 2, 3, 4, 6)),
            *_decimals(10, (1, 3, 14, 34)),
            *_decimals(100, (5, 12, 14, 34)),
            *_decimals(1000, (5, 25, 125, 750)),
        ),
        "Cherche d'abord ce que vaut une seule part, en écriture à virgule.",
    ),
    "produits": Deck(
        "Produits de décimaux",
        SIXIEME,
        "decimaux",
        tuple(_decimal_products()),
        "Calcule sans les virgules, puis demande-toi si ce sont des dixièmes ou des centièmes.",
    ),
}
