"""« Nombres »: cards with a quick calculation, in place of the die. One in three gives the signal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME

USUAL = "carte"

Card = tuple[int, ...]  # its two numbers, in the notation's smallest unit; a product's first is a plain whole number


class Deck(NamedTuple):
    year: str
    notation: Notation
    target: int
    cards: tuple[Card, ...]
    sign: str = "+"

    @property
    def goal(self) -> str:
        return self.notation.written(self.target)

    @property
    def signal(self) -> str:
        return f"une somme égale à {self.goal}" if self.sign == "+" else f"un produit égal à {self.goal}"

    @property
    def label(self) -> str:
        kind = "une somme" if self.notation.per_unit == 1 else "des décimaux" if self.sign == "+" else "un produit"
        return f"Faire {self.goal} avec {kind} ({self.year})"

    def result(self, card: Sequence[int]) -> int:
        return card[0] + card[1] if self.sign == "+" else card[0] * card[1]

    def terms(self, card: Sequence[int]) -> tuple[str, str]:
        first = self.notation if self.sign == "+" else Notation()
        return first.written(card[0]), self.notation.written(card[1])

    def written(self, card: Sequence[int]) -> str:
        return f" {self.sign} ".join(self.terms(card))

    def worked(self, card: Sequence[int]) -> str:
        return f"{self.written(card)} = {self.notation.written(self.result(card))}"


def _sums(year: str, notation: Notation, target: int, firsts: Iterable[int]) -> Deck:
    """A trap is off by a tenth of the target, as when a carry is forgotten."""
    cards = ((first, target - first + off) for first in firsts for off in (0, target // 10, -target // 10))
    return Deck(year, notation, target, tuple(cards))


def _products(year: str, notation: Notation, target: int, firsts: Iterable[int]) -> Deck:
    """A trap has its comma in the wrong place."""
    cards = ((first, result // first) for first in firsts for result in (target, 10 * target, target // 10))
    return Deck(year, notation, target, tuple(cards), "×")


DECKS = {
    "cent": _sums(CE1, Notation(), 100, (20, 25, 30, 35, 40, 45, 50, 60, 65, 70, 75, 80)),
    "mille": _sums(CE2, Notation(), 1000, (150, 250, 300, 350, 400, 450, 550, 650, 700, 750, 800, 850)),
    "un": _sums(CM1, Notation(100), 100, (20, 25, 30, 35, 40, 45, 50, 60, 65, 70, 75, 80)),
    "dix": _sums(CM2, Notation(100), 1000, (150, 225, 280, 350, 375, 460, 550, 625, 670, 750, 810, 875)),
    "produit": _products(SIXIEME, Notation(1000), 10_000, (2, 4, 5, 8, 20, 25, 40, 50, 100, 200, 500, 1000)),
}
PRESETS = tuple((deck.year, {"amounts": name}) for name, deck in DECKS.items())
