"""A list of first names, as a teacher pastes or saves it. A column of surnames is left behind."""

import csv
import re
import unicodedata
from collections.abc import Sequence

from jeux.engine.errors import JeuxError
from jeux.engine.french import folded, quoted

MOST_PUPILS = 40
LONGEST = 40  # characters

_BULLET = re.compile(r"\A(?:[^\w]|_|n° ?(?=\d))*(?:(\d{1,2})(?!\w)\W*)?", re.IGNORECASE)
_FIRST_NAMES = re.compile(r"(?:1er |premier )?prenoms?\b.*")
_LABEL = re.compile(r"\A(?!(?:n° ?)?\d+ ?:).*:", re.IGNORECASE)  # « CE2 : », but not a pupil's number
_TITLE = re.compile(
    r"sep=.|.*:|.*\b(?:classe|liste|eleves?|prenoms?|effectif|total|ecole|annee|c[pem][12]?|6e|6eme)\b.*|noms?"
)


def read(text: str) -> list[str]:
    """In the order of their numbers. A number that the list skips has no name."""
    visible = "".join(char for char in unicodedata.normalize("NFC", text) if unicodedata.category(char) != "Cf")
    lines = [line for line in visible.splitlines() if re.search(r"\w", line)]
    entries = [_entry(cell) for cell in _cells(lines)]
    entries = [(number, name) for number, name in entries if name]
    if len(entries) > MOST_PUPILS:
        raise JeuxError(f"Cette liste compte {len(entries)} prénoms : il en faut {MOST_PUPILS} au plus.")
    for _, name in entries:
        if len(name) > LONGEST:
            raise JeuxError(f"{quoted(name)} est trop long pour un prénom. Écrivez-en un seul par ligne.")
    numbers = [number for number, _ in entries if number]
    if not numbers or len(numbers) < len(entries):
        return [name for _, name in entries]
    if len(set(numbers)) < len(numbers) or max(numbers) > MOST_PUPILS:
        raise JeuxError(f"Chaque élève doit avoir son propre numéro, de 1 à {MOST_PUPILS}.")
    return [dict(entries).get(number, "") for number in range(1, max(numbers) + 1)]


def _cells(lines: Sequence[str]) -> list[str]:
    """One for each pupil, with her number in front if the list gives it."""
    delimiter = max(";\t,", key="".join(lines).count)
    rows = [[cell.strip() for cell in row] for line in lines for row in csv.reader([line], delimiter=delimiter)]
    for rank, header in enumerate(rows):
        column = next((n for n, cell in enumerate(header) if _FIRST_NAMES.fullmatch(folded(cell))), None)
        if column is not None and sum(map(bool, header)) > 1:
            table = (row for row in rows[rank + 1 :] if row[column:] and not _is_title(row[column]))
            return [f"{row[0] * row[0].isdecimal()} {row[column]}" for row in table]
    rows = [[cell for cell in row if re.search(r"\w", cell)] for row in rows if not _is_title(" ".join(row).strip())]
    rows = [[" ".join(row[:2]), *row[2:]] if row[0].isdecimal() else row for row in rows]
    if len(rows) > 1 and all(len(row) > 1 for row in rows) and (delimiter != "," or len({*map(len, rows)}) == 1):
        raise JeuxError(
            "Cette liste a plusieurs colonnes. Copiez seulement celle des prénoms, ou intitulez-la « Prénom »."
        )
    return [part for row in rows for cell in row for part in re.split("[,;\t•]| et ", _LABEL.sub("", cell))]


def _is_title(line: str) -> bool:
    """« CE2 : Léa, Tom » is none."""
    return bool(_TITLE.fullmatch(folded(line.rpartition(":")[2].strip() or line)))


def _entry(cell: str) -> tuple[int, str]:
    bullet = _BULLET.match(cell)
    assert bullet
    name = " ".join(cell[bullet.end() :].split()).strip('"«» ')
    is_initial = re.search(r" \w\.\Z", name)
    return int(bullet[1] or 0), name if is_initial else name.rstrip(".")
