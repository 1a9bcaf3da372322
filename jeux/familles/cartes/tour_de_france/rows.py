"""The four rows of eight, each growing both ways from its valet."""

from collections.abc import Collection, Iterable

from jeux.engine.cards import SHORT_RANKS, SUITS, Cards, rank, suit

ROWS = {name: tuple(f"{each}-{name}" for each in SHORT_RANKS) for name in SUITS}
CARDS = tuple(card for row in ROWS.values() for card in row)
VALET = SHORT_RANKS.index("V")  # its column
OPENERS = tuple(row[VALET] for row in ROWS.values())


def column(card: str) -> int:
    return SHORT_RANKS.index(rank(card))


def _way_to(card: str) -> Cards:
    return ROWS[suit(card)][VALET : column(card) : 1 if column(card) > VALET else -1]


BEFORE = {card: _way_to(card) for card in CARDS}  # what must be down first, from the valet outwards
BEHIND = {card: tuple(later for later in CARDS if card in BEFORE[later]) for card in CARDS}


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=CARDS.index))


def awaited(card: str, table: Collection[str]) -> list[str]:
    return [earlier for earlier in BEFORE[card] if earlier not in table]


def playable(hand: Cards, table: Collection[str]) -> list[str]:
    return [card for card in hand if not awaited(card, table)]


def run(hand: Cards, table: Collection[str]) -> list[str]:
    """All that a hand can lay without anybody's help, row by row, in an order that is legal."""
    free = (card for card in hand if all(earlier in hand for earlier in awaited(card, table)))
    return sorted(free, key=lambda card: (list(ROWS).index(suit(card)), column(card) > VALET, len(BEFORE[card])))


def held_back(card: str, hand: Cards) -> list[str]:
    """The cards of other hands, or of the stock, that must wait for this one."""
    return [later for later in BEHIND[card] if later not in hand]
