"""A rule under a game's settings. Its Markdown gives the usual game, and comments say what a setting changes:

    Chacun reçoit 8<!--hand_size--> cartes.
    Aligner 3 pièces.<!-- si misere : Ne jamais en aligner 3. --><!-- plus si size>5 : Il y a {size} lignes. -->

`si` replaces its line, or removes it if there are no words; the first that holds is taken. `plus si` adds a line.
"""

import re
from collections.abc import Iterator, Mapping

from jeux.engine.errors import JeuxError
from jeux.engine.french import listed, number, quoted

Figures = Mapping[str, object]

_VALUE = re.compile(r"[0-9](?:[0-9\u202f]*[0-9])?(\**)<!--(\w+)-->")
_BRANCH = re.compile(r"<!--\s*(plus\s)?si\s([^:]*):(.*?)-->")
_CLAUSE = re.compile(r"(non\s)?(\w+)(?:([=<>])(\S+))?")
_MARKER = re.compile(r"\s*(?:-|[0-9]+\.) |")


def followed(markdown: str, figures: Figures) -> str:
    """Raises JeuxError for a comment that cannot be followed."""
    return "\n".join(written for line in markdown.split("\n") for written in _lines(line, figures))


def _lines(line: str, figures: Figures) -> Iterator[str]:
    usual = _VALUE.sub(lambda value: _written(value[2], figures) + value[1], _BRANCH.sub("", line))
    marker = _MARKER.findall(line)[0]
    held = [
        (bool(plus), words.strip()) for plus, condition, words in _BRANCH.findall(line) if _holds(condition, figures)
    ]
    held = [
        (plus, words and marker + re.sub(r"\{(\w+)\}", lambda name: _written(name[1], figures), words))
        for plus, words in held
    ]
    if (instead := next((words for plus, words in held if not plus), None)) != "":
        yield instead or usual
    yield from (words for plus, words in held if plus)


def _holds(condition: str, figures: Figures) -> bool:
    verdicts = [_is_true(clause, figures) for clause in re.split(r"\set\s", condition.strip())]
    return all(verdicts)


def _is_true(clause: str, figures: Figures) -> bool:
    if not (parts := _CLAUSE.fullmatch(clause)):
        raise JeuxError(f"Dans la règle, la condition {quoted(clause)} est mal écrite.")
    negation, name, sign, text = parts.groups()
    value = _figure(name, figures)
    if sign == "=":
        is_so = str(value) in text.split(",")
    elif sign and isinstance(value, int) and text.isdecimal():
        is_so = value < int(text) if sign == "<" else value > int(text)
    else:
        is_so = not sign and bool(value)
    return is_so != bool(negation)


def _written(name: str, figures: Figures) -> str:
    value = _figure(name, figures)
    return number(value) if isinstance(value, int) else listed(value) if isinstance(value, tuple) else str(value)


def _figure(name: str, figures: Figures) -> object:
    if name not in figures:
        raise JeuxError(f"La règle parle du réglage {quoted(name)}, qui n'existe pas dans ce jeu.")
    return figures[name]
