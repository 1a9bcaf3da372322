"""How teachers lay out a list of words: bullets, titles, labels, notes and columns, around the entries themselves."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

HEADER_WITHIN = 12  # lines
TITLE = "c'est un titre"
OTHER_COLUMN = "cette colonne ne contient pas les mots à apprendre"
NOTE = "c'est une indication sur le mot qui précède"

_ARTICLES = "de la|les?|la|une?|des|du|se"
_ARTICLE = rf"(?:{_ARTICLES}) |(?:de l|[ls])['’] ?"
_DETERMINER = re.compile(rf"\A(?:{_ARTICLE}|j['’] ?|(?:[mts](?:on|a|es)|ce[st]?|cette|je|tu|ils?|elles?|on|[nv]ous) )+")
_INNER_ARTICLE = re.compile(rf"(?<!\S)(?:{_ARTICLE})(?=\S)")
_LINK = re.compile(r"(?<!\S)(?:(?:de|à|aux?|en|que) |d['’])")  # pomme de terre, tout à coup
_NATURE = re.compile(r"(?:nom|verbe|adjectif|adverbe|pronom|préposition|invariable|masculin|féminin)\b[\w ]*|[nv]\b.*")

_HEADING = (
    r"(?:mot|liste|semaine|dictée|période|série|leçon|thème|vocabulaire|orthographe|classe|niveau|date"
    r"|nom|verbe|adjectif|adverbe|invariable|nature|genre|définition|exemple|numéro|catégorie)s?\b"
)
_HEADINGS = re.compile(rf"(?:{_HEADING} ?)+")
_TITLE = re.compile(
    rf"(?=.* ).*\bmots\b.*|(?:l[ae] |les )?{_HEADING}"
    r" (?:n°|\d|d[eu] |d['’]|des |à |pour |c[pem]\d?\b|[a-z]\Z|commun|propre|masculin|féminin|qualificatif).*"
)
_LONE_TITLE = re.compile(r"(?:les )?(?:mots|noms|verbes|adjectifs|adverbes|invariables)")
_FIRST_TITLE = re.compile(r"mot|liste|dictée|vocabulaire|orthographe")
_LABEL = re.compile(rf"{_HEADING}|.*[sx]|[^ ]* .*|(?:lun|mar|mercre|jeu|vendre)di")
_WORD_COLUMN = re.compile(r"(?:les )?mots?(?: .*)?|vocabulaire")
_TOTAL = re.compile(r"totaux|total\b.*")

_EXCEL_HEADER = re.compile(r"\Asep=.$", re.MULTILINE)
_NOTES = re.compile(
    r"(?<=[^\W\d]) ?(?:\([^()\n]*\)|\[[^][\n]*\])| (?:n\. ?[mf]\b|n\.|v\.|adj\.|adv\.|inv\.)\.?"
    r"|(?<=\w) ?[,/] ?-(?:[ae]ux|euse|t?rice|i?ère|i?ve|[eio]?nne|e?lle|e?tte|e?sse|[lnst]?e|s)\b"  # heureux, -euse
)
_SEPARATOR = re.compile(r"[,;\t•·/|–—=]| -|- |(?<=\w )(?:et|ou) |(?<=\w\w)\. |(?<!\S)\d{1,4} ?[.)]")
_BULLET = re.compile(r"\A(?:[-\u2010-\u2015*+#_:>\s]|(?:n° ?)?\(?\d{1,4}(?:[-.):/°\s]|\Z)|\(?[a-z][.)](?!\w))+")
_WRAPPING = " .!?…\"'’\u2018“”«»*_:"


class Entry(NamedTuple):
    text: str
    why_no_word: str = ""

    @property
    def word(self) -> str:
        return _DETERMINER.sub("", self.text)


def entries(text: str) -> list[Entry]:
    """In lower case, and in the order of the text."""
    lines = [line for line in _EXCEL_HEADER.sub("", _plain(text)).split("\n") if line.strip()]
    rows = [row for line in _in_word_columns(lines) if (row := [line] if isinstance(line, Entry) else _row(line))]
    if len(rows) > 1 and len(rows[0]) == 1 and _FIRST_TITLE.fullmatch(rows[0][0].text):
        rows[0] = [rows[0][0]._replace(why_no_word=TITLE)]
    return list(_apart(rows))


def _plain(text: str) -> str:
    """Any arrow, star or emoji becomes one kind of bullet."""

    def plain(char: str) -> str:
        category = unicodedata.category(char)
        if category in ("Cf", "Me") or char == "\ufe0f":
            return ""
        return "•" if category in ("So", "Sm", "Sk", "Co") and "←" <= char != "\ufffd" else char

    return re.sub(r"[^\S\t\n]+", " ", "".join(map(plain, unicodedata.normalize("NFC", text).lower())))


def _in_word_columns(lines: Sequence[str]) -> Iterator[str | Entry]:
    """A header that names a column of words makes a table. Only that column counts, and what is above is a title."""
    for rank, line in enumerate(lines[:HEADER_WITHIN]):
        delimiter = max(";\t|,", key=line.count)
        header = [_bare(cell) for cell in line.split(delimiter)]
        wanted = {place for place, name in enumerate(header) if _WORD_COLUMN.fullmatch(name)}
        others = {name for name in header if name and not _WORD_COLUMN.fullmatch(name)}
        is_header = any(map(_HEADINGS.fullmatch, others)) or (others and "mot" in header and delimiter != ",")
        if wanted and is_header and ":" not in line and delimiter in "".join(lines[rank + 1 : rank + 3]):
            yield from (Entry(cell, TITLE) for above in lines[:rank] for cell in _cells(above))
            yield from (Entry(name, OTHER_COLUMN if name in others else TITLE) for name in header if name)
            rows = [*csv.reader((f"{row}\n" for row in lines[rank + 1 :] if row != line), delimiter=delimiter)]
            if rows and _TOTAL.fullmatch(_bare(rows[-1][0])):
                yield Entry(_bare(rows.pop()[0]), TITLE)
            yield from "\n".join(cell for row in rows for place, cell in enumerate(row) if place in wanted).split("\n")
            return
    yield from lines


def _row(line: str) -> list[Entry]:
    """A colon follows a label, as in « Noms : une maison », or a word, as in « chat : petit félin »."""
    first, *rest = map(_cells, _BULLET.sub("", _NOTES.sub("", line)).split(":"))
    row = _marked(first)
    for cells in rest:
        if not row or _labels(row[-1], cells):
            row[-1:] = [*(label._replace(why_no_word=TITLE) for label in row[-1:]), *_marked(cells)]
        else:
            row += (Entry(cell, NOTE) for cell in cells)
    return row


def _labels(entry: Entry, cells: Sequence[str]) -> bool:
    if entry.why_no_word or not cells:
        return True
    if all(map(_NATURE.fullmatch, cells)):
        return False
    return bool(_LABEL.fullmatch(entry.word)) or sum(" " not in Entry(cell).word for cell in cells) > 1


def _apart(rows: Sequence[Sequence[Entry]]) -> Iterator[Entry]:
    """Spaces separate words on a line that has no other separator, unless it looks like one expression."""
    wanted = [entry for row in rows for entry in row if not entry.why_no_word]
    fewest = 2 if 2 * sum(len(_spaced(entry)) > 1 for entry in wanted) > len(wanted) else 3
    for row in rows:
        is_alone = sum(not entry.why_no_word for entry in row) == 1
        for entry in row:
            is_list = is_alone and not entry.why_no_word and len(_spaced(entry)) >= fewest
            yield from map(Entry, _spaced(entry)) if is_list else [entry]


def _spaced(entry: Entry) -> list[str]:
    text = _INNER_ARTICLE.sub("", entry.word)
    return [] if _LINK.search(text) else [word for word in map(_bare, text.split()) if word]


def _cells(line: str) -> list[str]:
    return [cell for cell in map(_bare, _SEPARATOR.split(line)) if cell]


def _bare(cell: str) -> str:
    return " ".join(re.sub(r"[][()]", " ", _BULLET.sub("", cell.lstrip(_WRAPPING))).split()).strip(_WRAPPING)


def _marked(cells: Sequence[str]) -> list[Entry]:
    if all(_LONE_TITLE.fullmatch(cell) or _TITLE.fullmatch(cell) for cell in cells):
        return [Entry(cell, TITLE) for cell in cells]
    if not _NATURE.fullmatch(cells[0]) and all(map(_NATURE.fullmatch, cells[1:])):
        return [Entry(cells[0]), *(Entry(cell, NOTE) for cell in cells[1:])]
    return [Entry(cell, TITLE if _TITLE.fullmatch(cell) else "") for cell in cells]
