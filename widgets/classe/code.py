"""The class code. It is the first part of every path, so each link and each QR code carries it."""

import math
import secrets
import time
from collections.abc import Callable

SYMBOLS = "BCDFGHJKMRTVWXZ34679"  # no look-alikes, and no vowel to make a word with
LENGTH = 5
FREE_GUESSES = 10
PAUSE = 5  # seconds for each further guess from one address


def new_code() -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(LENGTH))


def is_code(text: object) -> bool:
    return isinstance(text, str) and len(text) == LENGTH and set(text) <= set(SYMBOLS)


class Guesses:
    """Each wrong guess costs its address a pause, of which the first few are forgiven."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._paid_by: dict[str, float] = {}

    def wait(self, address: str) -> int:
        now = self._clock()
        return max(math.ceil(self._paid_by.get(address, now) - now) - (FREE_GUESSES - 1) * PAUSE, 0)

    def missed(self, address: str) -> None:
        now = self._clock()
        self._paid_by = {other: when for other, when in self._paid_by.items() if when > now}
        self._paid_by[address] = self._paid_by.get(address, now) + PAUSE
