"""The French pack, and the decks of number cards. A number card is named after its count: `35-a`, `35-b`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from string import ascii_lowercase

from jeux.engine import cards
from jeux.engine.cards import PACK, Cards, is_court, rank
from jeux.engine.french import typeset
from jeux.engine.notation import Notation
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME

USUAL = "carte"
_ORDER = {card: index for index, card in enumerate(PACK)}

# How many cards are worth one step, two steps, and so on, by the steps to the goal. As in the French pack, small
# cards are plentiful, so that a total seldom stays stuck just short of the goal.
_COPIES = {
    12: (14, 7, 6, 6, 5, 5, 5, 4),
    15: (16, 4, 4, 4, 4, 4, 4, 4, 4, 4),
    16: (14, 5, 5, 4, 4, 4, 4, 4, 4, 4),
    20: (12, 5, 4, 3, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2),
}


@cache
def value(card: str) -> int:
    return 1 if is_court(card) else int(rank(card))


def values(cards: Iterable[str]) -> list[int]:
    return [value(card) for card in cards]


def is_playing_card(card: str) -> bool:
    return card in _ORDER


def in_order(*cards: str) -> Cards:
    return tuple(sorted(cards, key=lambda card: (value(card), _ORDER.get(card, 0), card)))


def number_cards(counts: Iterable[int]) -> Cards:
    return tuple(f"{count}-{letter}" for count, letter in zip(counts, ascii_lowercase, strict=False))


def spoken(notation: Notation, card: str) -> str:
    return cards.spoken(card) if is_playing_card(card) else f"la carte {notation.written(value(card))}"


@dataclass(frozen=True)
class Deck:
    """Its `goal` and `step` are counts of the notation's smallest unit."""

    goal: int
    step: int
    notation: Notation
    year: str = ""  # that its numbers suit; the French pack has none
    objective: str = ""  # that its numbers serve, unless they are plain whole ones
    detail: str = ""

    @cached_property
    def cards(self) -> Cards:
        if not self.year:
            return PACK
        copies = enumerate(_COPIES[self.goal // self.step], 1)
        return tuple(card for steps, many in copies for card in number_cards([steps * self.step] * many))

    @cached_property
    def highest(self) -> int:
        return max(values(self.cards))

    @property
    def label(self) -> str:
        if not self.year:
            return "Ceux de la règle"
        return typeset(f"Faire {self.notation.written(self.goal)}{self.detail} ({self.year})")


WHOLE, PRICES = Notation(longest=6), Notation(100, "price", 6)
TENTHS, HUNDREDTHS, THOUSANDTHS = (Notation(parts, "number", 6) for parts in (10, 100, 1000))

DECKS = {
    USUAL: Deck(15, 1, Notation()),
    "cent": Deck(100, 5, WHOLE, CE1),
    "mille": Deck(1000, 50, WHOLE, CE2),
    "dixmille": Deck(10_000, 500, WHOLE, CE2),
    "euros": Deck(500, 25, PRICES, CE2, "monnaie"),
    "dixiemes": Deck(15, 1, TENTHS, CM1, "decimaux", " avec des dixièmes"),
    "centiemes": Deck(100, 5, HUNDREDTHS, CM1, "decimaux", " avec des centièmes"),
    "douziemes": Deck(12, 1, Notation(12, "parts", 6), CM1, "calcul-fractions", " avec des douzièmes"),
    "milliemes": Deck(2000, 125, THOUSANDTHS, CM2, "decimaux", " avec des millièmes"),
    "fractions": Deck(12, 1, Notation(12, "fraction", 6), SIXIEME, "calcul-fractions", " avec 1/2, 1/3, 1/4…"),
}
