"""Read a number as a child types it, and never guess."""

import difflib
import re
from fractions import Fraction
from functools import cache

from jeux.engine.errors import UnreadableError
from jeux.engine.french import folded, quoted

LONGEST_ENTRY = 100

_FULL_WIDTH = {0xFF10 + digit: str(digit) for digit in range(10)}
_PLAIN = _FULL_WIDTH | str.maketrans({"−": "-", "–": "-", "‑": "-", "’": "'"})  # noqa: RUF001
_AZERTY_ROW = "à&é\"'(-è_ç"  # what the keys 0 to 9 give without Shift

_DIGITS = re.compile(
    r"(?P<whole>-?(?:[0-9]+|[1-9][0-9]{0,2}(?: [0-9]{3})+))"
    r"(?:[.,](?P<decimals>[0-9]+)| ?/ ?(?P<denominator>[0-9]+))?"
    r"(?P<unit> [a-z][a-z' -]*| ?(?:[ckm]?m|min|[€%°]))?"
)
_DOTTED_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?![0-9])")
_EUROS_AND_CENTS = re.compile(
    r"(?:(?P<euros>[0-9]+) ?(?:€|euros?) ?(?:et )?)?(?P<cents>[0-9]+)"
    r"(?P<unit> ?c(?:entimes?|ts?)?)?(?(euros)|(?<![0-9]))"  # the cents need their unit, unless euros come first
)
_CALCULATION = re.compile(r"[0-9)] ?(?:[-+*x×÷:]|plus|moins|fois) ?[0-9(]")

_SMALL = "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
_TENS = {10: "dix", 20: "vingt", 30: "trente", 40: "quarante", 50: "cinquante", 60: "soixante"}
_NUMBER_WORDS = (
    *_SMALL.split(),
    *_TENS.values(),
    "cent",
    "mille",
    "million",
    "milliard",
    "dizaine",
    "centaine",
    "demi",
)
_SAME_WORD = {"une": "un", "vingts": "vingt", "cents": "cent", "milles": "mille"}
# After a number, these words change its value, so they cannot be dropped like « cartes ».
_NOT_A_UNIT = re.compile(
    r"(?:mille|millier|million|milliard|dizaine|douzaine|centaine|demie?|tier|quart|[a-z]+ieme"
    r"|virgule|plus|moins|fois|sur|ou|et)s?"
)

# A word after a number is dropped only if it is surely a unit: « dix-set » and « quatre vin » are numbers misspelt.
_UNITS = """
an angle bille bouchon branche bûchette caillou camp capsule carré carreau carte case centimètre cercle chance chemin
chien cm colonne côté coup creux croix cube dé degré déplacement dm éléphant erreur essai euro façon figure forme
fourmi g jeton jeu joueur kg km lancer lettre ligne m marron mètre min minute mm mot mouton nœud paire paquet pas
pièce pion place point pointe rond saut seconde segment solution tour trait triangle trou unité voisin
"""
_LIKENESS = 0.7


def read_number(text: str) -> Fraction:
    """Read digits (« 1 000 », « 3,5 », « 3/4 ») or words (« vingt et un »), with or without a unit."""
    if len(text) > LONGEST_ENTRY:
        raise UnreadableError("C'est trop long : écris seulement un nombre.")
    typed = " ".join(text.translate(_PLAIN).split())
    entry = folded(typed).removeprefix("=").removesuffix(".").strip()
    if not entry:
        raise UnreadableError("Écris d'abord un nombre.")
    if _DOTTED_THOUSANDS.match(entry):
        raise UnreadableError(f"Dans {quoted(typed)}, enlève le point, ou mets une virgule si c'est un nombre décimal.")
    value = _from_digits(entry)
    if value is None:
        value = _from_words(entry)
    if value is None:
        raise UnreadableError(_why_unreadable(typed, entry))
    return value


def read_whole(text: str) -> int:
    """Read a whole number. A decimal is refused, never rounded; 30/2 is a calculation."""
    value = read_number(text)
    if "/" in text or value.denominator != 1:
        raise UnreadableError("Ici, il faut un nombre entier, sans virgule ni fraction.")
    return int(value)


def read_decimal(text: str) -> Fraction:
    if "/" in text:
        raise UnreadableError("Ici, écris un nombre à virgule, et non une fraction.")
    return read_number(text)


def read_price(text: str) -> Fraction:
    """In euros, from « 2,50 », « 2 € 50 » or « 250 centimes »."""
    if not (parts := _EUROS_AND_CENTS.fullmatch(" ".join(folded(text[:LONGEST_ENTRY]).split()))):
        return read_decimal(text)
    if parts["euros"] and len(parts["cents"]) != 2 and not parts["unit"]:
        raise UnreadableError("Écris les centimes avec deux chiffres, comme 2,05 ou 2,50.")
    return int(parts["euros"] or 0) + Fraction(int(parts["cents"]), 100)


def _from_digits(entry: str) -> Fraction | None:
    found = _DIGITS.fullmatch(entry)
    if not found or not _is_unit(_words(found["unit"] or "")):
        return None
    denominator = int(found["denominator"] or 1)
    decimal = f"{found['whole'].replace(' ', '')}.{found['decimals'] or 0}"
    return Fraction(decimal) / denominator if denominator else None


def _from_words(entry: str) -> Fraction | None:
    if not re.fullmatch(r"[a-z][a-z' -]*", entry):
        return None
    words = _words(re.sub(r"[ -]et[ -](?=un|onze)", " ", entry))
    for length in range(len(words), 0, -1):
        value = _value_of(" ".join(words[:length]))
        if value is not None:
            return Fraction(value) if _is_unit(words[length:]) else None
    return None


def _words(text: str) -> list[str]:
    return [_SAME_WORD.get(word, word) for word in text.replace("-", " ").split()]


def _is_unit(words: list[str]) -> bool:
    if any(word in _spellings() or _NOT_A_UNIT.fullmatch(word) for word in words):
        return False
    return not words or words[0] in ("€", "%", "°") or _is_noun(words[0])


def _is_noun(word: str) -> bool:
    """One of the games' own, or else a plural that looks like no number."""
    if word != "de" and not {word, word.rstrip("sx")}.isdisjoint(folded(_UNITS).split()):  # not « vingt de »
        return True
    is_plural = len(word) > 4 and word.endswith(("s", "x"))
    return is_plural and not difflib.get_close_matches(word[:-1], _NUMBER_WORDS, 1, _LIKENESS)


def _value_of(words: str) -> int | None:
    head, thousand, tail = words.partition("mille")
    if not thousand:
        return _spellings().get(words)
    thousands = _spellings().get(head.strip() or "un")
    rest = _spellings().get(tail.strip() or "zero")
    return None if thousands is None or rest is None else 1000 * thousands + rest


@cache
def _spellings() -> dict[str, int]:
    """Every number below 1 000 in words, without hyphens, plurals or « et »."""
    spelled = _SMALL.split()
    for n in range(len(spelled), 1000):
        if n >= 100:
            hundreds, rest = divmod(n, 100)
            head = "cent" if hundreds == 1 else f"{spelled[hundreds]} cent"
        elif n >= 80:
            head, rest = "quatre vingt", n - 80
        else:
            tens = min(n - n % 10, 60)
            head, rest = _TENS[tens], n - tens
        spelled.append(f"{head} {spelled[rest]}" if rest else head)
    return {words: n for n, words in enumerate(spelled)}


def _why_unreadable(typed: str, entry: str) -> str:
    if _CALCULATION.search(entry):
        return f"{quoted(typed)} est un calcul : écris son résultat."
    if all(char in _AZERTY_ROW for char in typed):
        meant = "".join(str(_AZERTY_ROW.index(char)) for char in typed)
        return f"Voulais-tu écrire {meant} ? Garde la touche Maj enfoncée pour taper les chiffres."
    return f"Je n'arrive pas à lire {quoted(typed)}. Écris un seul nombre, en chiffres ou en lettres."
