"""French word lists, adapted from Lexique 3.83: see LICENCE.md, and docs/words.md for the method.

Words are compared in their `folded` form, so « cœur » is `coeur` and has five letters. A line of a list is such a word,
then its spellings, the likeliest first, unless it has no other. An earlier edition is kept as the lines that differ,
with a minus before each word that it lacked. A list is read when it is first needed, one length of word at a time.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files

from jeux.engine.wordlist import EDITION


@cache
def accepted(length: int, edition: int = EDITION) -> frozenset[str]:
    """What a pupil may type. Many are rare, and some have a coarse second sense: never offer one."""
    return frozenset(read("accept", length, edition))


@cache
def common(length: int, edition: int = EDITION) -> Mapping[str, str]:
    """Words that a child of seven knows and that the computer may say, each with its spelling."""
    return {word: written[0] for word, written in read("common", length, edition).items()}


@cache
def secret(length: int, edition: int = EDITION) -> Mapping[str, str]:
    """Such nouns as are fit to be guessed, each with its spelling."""
    return {word: written[0] for word, written in read("secret", length, edition).items()}


@cache
def coarse(edition: int = EDITION) -> frozenset[str]:
    """What no grid that the computer deals may spell. The first edition had no such list."""
    return frozenset(files(__name__).joinpath("coarse.txt").read_text("utf-8").split() if edition > 1 else ())


def everyday_spelling(word: str, edition: int = EDITION) -> str | None:
    return secret(len(word), edition).get(word) or common(len(word), edition).get(word)


def spellings(word: str, edition: int = EDITION) -> tuple[str, ...]:
    """Each way to put accents on a folded word, the likeliest first: pêches, péchés, pèches."""
    return _accented(len(word), edition).get(word, (word,))


@cache
def _accented(length: int, edition: int) -> Mapping[str, tuple[str, ...]]:
    return {word: written for word, written in read("accept", length, edition).items() if written != (word,)}


def read(name: str, length: int, edition: int = EDITION) -> dict[str, tuple[str, ...]]:
    """The words of one length, in alphabetical order, with their spellings."""
    found = dict(_lines(f"{name}.txt", length))
    if edition != EDITION:
        found |= _lines(f"edition-{edition}/{name}.txt", length)
    return {word: found[word] for word in sorted(found) if word[0] != "-" and f"-{word}" not in found}


def _lines(path: str, length: int) -> Iterator[tuple[str, tuple[str, ...]]]:
    with files(__name__).joinpath(path).open(encoding="utf-8") as lines:
        for word, *written in map(str.split, lines):
            if len(word.removeprefix("-")) == length:
                yield word, tuple(written or (word,))
