"""The French pack. A card is its name, which is also its pick: `7-coeur`, `V-pique`, `1-trefle`."""

Cards = tuple[str, ...]

RANKS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "V", "D", "R")
SUITS = {"coeur": "cœur", "carreau": "carreau", "trefle": "trèfle", "pique": "pique"}
PACK = tuple(f"{rank}-{suit}" for rank in RANKS for suit in SUITS)
SHORT_RANKS = (*RANKS[6:], "1")  # of the 32-card pack, in which the ace is highest
SHORT_PACK = tuple(f"{rank}-{suit}" for rank in SHORT_RANKS for suit in SUITS)

_SPOKEN = {"1": "l'as", "V": "le valet", "D": "la dame", "R": "le roi"}


def rank(card: str) -> str:
    return card.partition("-")[0]


def suit(card: str) -> str:
    return card.partition("-")[2]


def is_red(card: str) -> bool:
    return suit(card) in ("coeur", "carreau")


def is_court(card: str) -> bool:
    return rank(card).isalpha()


def spoken(card: str) -> str:
    """le 7 de cœur, la dame de pique"""
    return f"{_SPOKEN.get(rank(card), f'le {rank(card)}')} de {SUITS[suit(card)]}"


def without(cards: Cards, card: str) -> Cards:
    return tuple(kept for kept in cards if kept != card)
