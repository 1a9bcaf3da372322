"""A word being guessed, as everybody may see it: its dashes, and what has been asked so far."""

import unicodedata
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from jeux.engine.french import count, folded, listed
from jeux.search.deduction import Clue, fitting

DASH = "_"
LETTERS = tuple(ascii_lowercase)


def places(word: str, probe: str) -> tuple[int, ...]:
    """The dashes that a letter, or a try at the whole word, fills."""
    if probe not in word:
        return ()
    return tuple(place for place, letter in enumerate(word) if probe in (letter, word))


def one_a_dash(spelling: str) -> str:
    """A word with its accents, and exactly one character for each dash: œ takes two."""
    composed = unicodedata.normalize("NFC", spelling.lower().replace("œ", "oe").replace("æ", "ae"))
    return "".join(char for char in composed if not unicodedata.combining(char))


class Slate(NamedTuple):
    shown: str  # « é_é_e »
    asked: frozenset[str] = frozenset()  # letters and whole words, without accents

    @classmethod
    def of(cls, secret: str, asked: Iterable[str] = ()) -> "Slate":
        """What these probes uncover of a secret, given `one_a_dash`."""
        probes = frozenset(asked)
        filled = {place for probe in probes for place in places(folded(secret), probe)}
        return cls("".join(letter if place in filled else DASH for place, letter in enumerate(secret)), probes)

    @property
    def clues(self) -> list[Clue[str, tuple[int, ...]]]:
        pattern = folded(self.shown)
        return [Clue(probe, places(pattern, probe)) for probe in sorted(self.asked)]

    @property
    def misses(self) -> list[str]:
        return [probe for probe, filled in self.clues if not filled]

    @property
    def is_full(self) -> bool:
        return DASH not in self.shown

    def fitting(self, words: Iterable[str]) -> list[str]:
        """The words that would have given this slate, accents aside."""
        return fitting((word for word in words if len(word) == len(self.shown)), self.clues, places)

    def in_words(self) -> str:
        letters = ", ".join("tiret" if letter == DASH else letter.upper() for letter in self.shown)
        called = [miss.upper() for miss in self.misses if len(miss) == 1]
        tried = len(self.misses) - len(called)
        errors = listed(called + [count(tried, "essai") + " du mot entier"] * bool(tried)) or "aucune"
        return f"Mot de {len(self.shown)} lettres : {letters}. Erreurs : {errors}."
