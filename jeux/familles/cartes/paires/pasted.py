"""The teacher's own pairs, as she types them or pastes them from a document or a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote_plus

from jeux.engine.errors import OptionError, UnreadableError
from jeux.engine.french import count, folded, quoted
from jeux.engine.options import Lines
from jeux.familles.cartes.paires.decks import words_of
from jeux.familles.cartes.paires.values import value_in_words, value_of

LABEL, EQUALS = "Vos paires", " = "
FEWEST, MOST = 4, 100
LONGEST_CARD, LONGEST_WORD, LONGEST_LINE, LONGEST_TEXT = 30, 16, 200, 50_000
LONGEST_LINK = 7000  # once quoted twice, as Binder needs; servers commonly stop at 8 kB
MOST_TOLD = 3  # faults in one message

_COLUMNS = "\t;|"
_SEPARATORS = (*_COLUMNS, "=", "→", " : ", " - ", " – ", ": ", ",")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_BULLETS = re.compile(r"^(?:\s|[•·▪◦●‣\uf0b7\uf0a7]|(?:[-–—*]|[0-9]{1,3}[.)]|[a-z]\))(?=\s))+")
_BLANK = re.compile(r'[-\s;,|:="]*|sep=.|# \w.*')
_DATE = re.compile(r"[0-9]{1,2}-(?:janv|fevr|mars|avr|mai|juin|juil|aout|sept|oct|nov|dec)\.?")
_HEADING = re.compile(
    r"(?:calcul|operation|resultat|question|reponse|carte|colonne|recto|verso|gauche|droite|nombre|valeur|produit"
    r"|fraction|decimal|ecriture|mot|traduction|definition|contraire|synonyme|francais|anglais|english|allemand"
    r"|espagnol|singulier|pluriel|masculin|feminin|pays|capitale)s?\b"
)


class Row(NamedTuple):
    line: int
    cards: tuple[str, str]
    values: tuple[Fraction | None, ...]
    separator: str


@dataclass(frozen=True)
class OwnPairs(Lines):
    """Kept as lines like « 7 × 8 = 56 », however they were given."""

    expected = (
        f"de {FEWEST} à {MOST} paires, une par ligne, comme « 7 × 8 = 56 » ou « chat = cat », "
        "ou deux colonnes d'un tableur ; elles remplacent le réglage « Nombres »"
    )

    def shown(self, value: tuple[str, ...]) -> str:
        return count(len(value), "paire")

    def check(self, name: str, value: object) -> tuple[str, ...]:
        return read(value if isinstance(value, str) else self.write(super().check(name, value)))


def own_pairs_option() -> tuple[str, ...]:
    return field(default=(), metadata={"option": OwnPairs(LABEL, ()), "name": ""})


@lru_cache(maxsize=8)
def read(text: str) -> tuple[str, ...]:
    """Raises OptionError, which names the lines at fault."""
    if len(text) > LONGEST_TEXT:
        raise OptionError(f"{LABEL} : ce texte est trop long. Il faut {MOST} paires au plus.")
    rows, faults = list[Row](), list[str]()
    for rank, line in enumerate(unicodedata.normalize("NFC", text).translate(_INVISIBLE).splitlines(), 1):
        try:
            rows += [] if _BLANK.fullmatch(line) else [_row(rank, line)]
        except UnreadableError as error:
            faults.append(f"Ligne {rank}, {quoted(line.strip())} : {error}.")
    rows = rows[1:] if _has_header(rows) else rows
    if len(rows) > MOST:
        raise OptionError(f"{LABEL} : il y en a {len(rows)}, et il en faut {MOST} au plus.")
    if faults := faults + list(_ambiguities(rows)):
        untold = len(faults[MOST_TOLD:])
        more = [f"Il reste {count(untold, 'autre ligne')} à revoir."] * bool(untold)
        raise OptionError(" ".join([f"{LABEL} sont à corriger.", *faults[:MOST_TOLD], *more]))
    if 0 < len(rows) < FEWEST:
        raise OptionError(f"{LABEL} : il en faut au moins {FEWEST}, une par ligne.")
    lines = tuple(EQUALS.join(row.cards) for row in rows)
    if len(quote_plus(quote_plus("\n".join(lines)))) > LONGEST_LINK:
        raise OptionError(f"{LABEL} ne tiendraient pas dans un lien : enlevez-en, ou raccourcissez les cartes.")
    return lines


def _row(rank: int, line: str) -> Row:
    if len(line) > LONGEST_LINE:
        raise UnreadableError("cette ligne est trop longue")
    cells, separator = _cells(line)
    cards = [_tidied(cell) for cell in cells]
    if len(cards) != 2 or not all(cards) or any(sign in card for card in cards for sign in f"={_COLUMNS}"):
        raise UnreadableError("il faut deux cartes, séparées par le signe =")
    for card in cards:
        _require_legible(card)
    values = [value_of(card) for card in cards]
    if values.count(None) == 1:  # between words, « neuf » need not be a number
        values = [value_in_words(card) if value is None else value for card, value in zip(cards, values, strict=True)]
    if None not in values and values[0] != values[1]:
        raise UnreadableError("cette égalité est fausse")
    return Row(rank, (cards[0], cards[1]), tuple(values), separator)


def _cells(line: str) -> tuple[list[str], str]:
    """By the first separator that cuts it."""
    line = re.sub(r"[^\S\t]", " ", _BULLETS.sub("", re.sub(r"<?(?:=|--?)>|[↔⇒]", "→", line)))
    line = re.sub(r'^"([^"]*)"\s*$', r"\1", line)
    for separator in (each for each in _SEPARATORS if each in line):
        is_csv = separator in f"{_COLUMNS},"
        parts = (
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) if is_csv else line.split(separator)
        )
        cells = [cell for part in parts if (cell := part.strip(" \t="))]
        if len(cells) != 1:
            return cells, separator
        line = cells[0]
    return [line], ""


def _tidied(cell: str) -> str:
    return re.sub(r"[, ]+$|(?<=[0-9])\.$", "", " ".join(_BULLETS.sub("", cell).split()))


def _require_legible(card: str) -> None:
    if not card.isprintable() or "\ufffd" in card:
        raise UnreadableError("un caractère est illisible")
    if len(card) > LONGEST_CARD or max(map(len, words_of(card))) > LONGEST_WORD:
        raise UnreadableError(f"une carte porte {LONGEST_CARD} caractères au plus, dont {LONGEST_WORD} sans espace")
    if _DATE.fullmatch(folded(card)):
        raise UnreadableError("le tableur a sans doute changé une fraction en date")


def _has_header(rows: Sequence[Row]) -> bool:
    """Two usual headings over columns, or one over nothing but calculations."""
    if len(rows) < 2 or any(value is not None for value in rows[0].values):
        return False
    are_headings = [bool(_HEADING.match(folded(card))) for card in rows[0].cards]
    if all(None not in row.values for row in rows[1:]):
        return any(are_headings) or rows[0].separator in _COLUMNS
    return all(are_headings) and rows[0].separator != "="


def _ambiguities(rows: Sequence[Row]) -> Iterator[str]:
    seen: dict[object, tuple[int, str]] = {}
    for row in rows:
        marks: dict[object, str] = {card.casefold().replace("’", "'"): card for card in row.cards}
        marks |= {value: card for card, value in zip(row.cards, row.values, strict=True) if value is not None}
        if shared := [mark for mark in marks if mark in seen]:
            (line, earlier), card = seen[shared[0]], marks[shared[0]]
            clash = "y est deux fois" if isinstance(shared[0], str) else f"vaut autant que {quoted(earlier)}"
            yield f"Lignes {line} et {row.line} : {quoted(card)} {clash}, et irait donc avec deux cartes."
        seen = {mark: (row.line, card) for mark, card in marks.items()} | seen
