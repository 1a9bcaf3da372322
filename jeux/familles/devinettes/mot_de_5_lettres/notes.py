"""A player's private notes, read from the table's pencil marks.

A tap can only switch one mark on or off, so each note target is named after the mark that its next tap must switch.
"""

from enum import Enum
from typing import NamedTuple


class Note(Enum):
    NONE = ""
    CROSSED = "barrée"
    CIRCLED = "entourée"


class Notes(NamedTuple):
    marks: frozenset[str] = frozenset()

    def _taps(self, subject: str) -> int:
        return sum(mark.startswith(f"{subject}-") for mark in self.marks)

    def on(self, place: int, symbol: str) -> Note:
        """A note is about a letter at a place, so it shows in every guess that has that letter there."""
        return list(Note)[self._taps(f"note-{place}{symbol}") % len(Note)]

    def next_note(self, place: int, symbol: str, rank: int) -> str:
        subject = f"note-{place}{symbol}"
        return f"{subject}-{self._taps(subject)}-{rank}"

    def symbols(self, note: Note, place: int, among: tuple[str, ...]) -> list[str]:
        return [symbol for symbol in among if self.on(place, symbol) is note]

    def pages_back(self, column: str) -> int:
        return self._taps(f"page-{column}")

    def page_turners(self, column: str) -> tuple[str, str]:
        """The marks that lead to older guesses and back to newer ones."""
        back = self.pages_back(column)
        return f"page-{column}-{back + 1}", f"page-{column}-{back}"

    def strikes(self, word: str) -> bool:
        return strike(word) in self.marks


def strike(word: str) -> str:
    """The mark that crosses a word off the list."""
    return f"barre-{word}"
