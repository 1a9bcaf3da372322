"""What a card is worth, if it bears a number or a calculation. Its text is read sign by sign, and never run."""

import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction

from jeux.engine.errors import UnreadableError
from jeux.engine.french import folded
from jeux.engine.numbers import read_number

Operation = Callable[[Fraction, Fraction], Fraction]

_SIGNS = str.maketrans("×x·:−–", "***÷--")
_SPELLED = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", " fois ": "*", " plus ": "+", " moins ": "-"}
_SHARES = {"double": "2", "triple": "3", "moitie": "1/2", "tiers": "1/3", "quart": "1/4"}
_SHARE = re.compile(rf"(?:l[ea] )?({'|'.join(_SHARES)}) de (.+)")
_TOKEN = re.compile(r"(?:[0-9]{1,3}(?: [0-9]{3})+(?![0-9])|[0-9]+)(?:[.,][0-9]+)?|\S")
_NUMBER_WORDS = re.compile(
    r"(?:(?:zero|un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize"
    r"|vingts?|trente|quarante|cinquante|soixante|cents?|mille|et)(?:[ -]|$))+"
)
_LOOSEST_FIRST: tuple[Mapping[str, Operation], ...] = (
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "÷": operator.truediv},
    {"/": operator.truediv},
)


def value_of(card: str) -> Fraction | None:
    """None for words. Raises UnreadableError for digits and signs that make no calculation."""
    text = " ".join(folded(card).split())
    if share := _SHARE.fullmatch(text):
        whole = value_of(share[2])
        return None if whole is None else Fraction(_SHARES[share[1]]) * whole
    for spelled, signs in _SPELLED.items():
        text = text.replace(spelled, f" {signs} ")
    text = text.translate(_SIGNS)
    if not (re.fullmatch(r"[-+*÷/()%0-9., ]+", text) and re.search("[0-9]", text)) or ".." in text:
        return None
    tokens = ["", *reversed(_TOKEN.findall(text))]
    try:
        value = _chain(tokens)
    except ZeroDivisionError:
        raise UnreadableError("on ne divise pas par zéro") from None
    _take(tokens, "")
    return value


def value_in_words(card: str) -> Fraction | None:
    """Of « vingt et un »."""
    try:
        return read_number(card) if _NUMBER_WORDS.fullmatch(folded(card)) else None
    except UnreadableError:
        return None


def _chain(tokens: list[str], depth: int = 0) -> Fraction:
    if depth == len(_LOOSEST_FIRST):
        return _term(tokens)
    value = _chain(tokens, depth + 1)
    while tokens[-1] in _LOOSEST_FIRST[depth]:
        operation = _LOOSEST_FIRST[depth][tokens.pop()]
        value = operation(value, _chain(tokens, depth + 1))
    return value


def _term(tokens: list[str]) -> Fraction:
    if tokens[-1] == "-":
        tokens.pop()
        return -_term(tokens)
    if tokens[-1][:1].isdigit():
        value = Fraction(tokens.pop().replace(" ", "").replace(",", "."))
    else:
        _take(tokens, "(")
        value = _chain(tokens)
        _take(tokens, ")")
    if tokens[-1] == "%":
        tokens.pop()
        return value / 100
    return value


def _take(tokens: list[str], expected: str) -> None:
    if tokens.pop() != expected:
        raise UnreadableError("ce calcul est illisible")
