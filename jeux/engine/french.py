"""French typography and grammar.

Source strings are written with plain spaces and straight apostrophes; `typeset` dresses them on their way out.
"""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from decimal import Context, Inexact
from fractions import Fraction
from functools import lru_cache

NO_BREAK = "\u00a0"
NARROW = "\u202f"
LONGEST_QUOTE = 40
_ADVERBS = ("bien", "mal")

_TYPOGRAPHY = [
    (re.compile(r"(?<=\w)'"), "’"),
    (re.compile(r" (?=[;!?])"), NARROW),
    (re.compile(r" (?=[:»%])|(?<=«) "), NO_BREAK),
]


@lru_cache(maxsize=2048)
def typeset(text: str) -> str:
    """Curl the apostrophes, and tie each high punctuation mark to its word."""
    for pattern, replacement in _TYPOGRAPHY:
        text = pattern.sub(replacement, text)
    return text


def number(n: int | Fraction, places: int = 0) -> str:
    """With a true minus sign, spaced thousands, and at least that many decimal `places`. It never rounds."""
    if n.denominator == 1 and not places:
        return f"{n.numerator:,}".replace(",", NARROW).replace("-", "−")
    whole, _, decimals = f"{Context(traps=[Inexact]).divide(n.numerator, n.denominator):,f}".partition(".")
    return f"{whole.replace(',', NARROW)},{decimals.ljust(places, '0')}".replace("-", "−")


def price(euros: int | Fraction) -> str:
    """3 €, 2,50 €."""
    return f"{number(euros, 0 if euros.denominator == 1 else 2)}{NO_BREAK}€"


def count(n: int, singular: str, plural: str = "") -> str:
    """A number and its noun, adjectives included: 0 carte, 1 case libre, 2 cases libres. Give an irregular `plural`."""
    return f"{number(n)} {singular if abs(n) < 2 else plural or _regular_plural(singular)}"


def _regular_plural(words: str) -> str:
    return " ".join(word if word in _ADVERBS or word.endswith(("s", "x")) else f"{word}s" for word in words.split())


def only(n: int, singular: str, one: str = "un") -> str:
    """The end of « il ne reste… »: qu'un point, que 2 points."""
    return f"qu'{one} {singular}" if n == 1 else f"que {count(n, singular)}"


def listed(items: Iterable[object], last: str = "et") -> str:
    """A, B et C."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def addition(terms: Iterable[int | Fraction]) -> str:
    """20 + 18, or 0 when there is nothing to add."""
    return " + ".join(map(number, terms)) or "0"


def worked_sum(terms: Iterable[int | Fraction]) -> str:
    """20 + 18 = 38; a lone term stands by itself."""
    numbers = list(terms)
    return addition(numbers) + (f" = {number(sum(numbers))}" if len(numbers) > 1 else "")


def ordinal(index: int, first: str = "1er") -> str:
    """1er, 2e, 3e, for the indices 0, 1, 2. A feminine noun takes « 1re »."""
    return f"{index + 1}e" if index else first


def coordinates(point: tuple[float, float]) -> str:
    """(3 ; −1,5), to the tenth."""
    x, y = (f"{round(value, 1) + 0.0:g}".replace("-", "−").replace(".", ",") for value in point)
    return f"({x}{NARROW}; {y})"


def sentence(text: str) -> str:
    """Raise the first letter and leave the others alone."""
    return text[:1].upper() + text[1:]


def quoted(value: object) -> str:
    """Repeat what a user gave, cut short and rid of whatever cannot be printed."""
    text = str(value)
    shown = "".join(char if char.isprintable() else " " for char in text[:LONGEST_QUOTE])
    return f"« {shown}{'…' if len(text) > LONGEST_QUOTE else ''} »"


def folded(text: str) -> str:
    """Lower case without accents, for forgiving comparisons."""
    decomposed = unicodedata.normalize("NFD", text.lower().replace("œ", "oe").replace("æ", "ae"))
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def slugged(text: str) -> str:
    """For an address or a file's name: la-course-a-20."""
    return "-".join(re.findall("[a-z0-9]+", folded(text)))[:LONGEST_QUOTE].rstrip("-")


def nearest(word: object, known: Iterable[str]) -> str:
    """The known name that looks most like `word`."""
    typed = folded(str(word)[:LONGEST_QUOTE])

    def likeness(name: str) -> float:
        contains = len(typed) > 2 and (typed in name or name in typed)
        return contains + difflib.SequenceMatcher(None, typed, name).ratio()

    return max(known, key=likeness)
