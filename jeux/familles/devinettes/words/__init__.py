"""French word lists, adapted from Lexique 3.83: see LICENCE.md.

Words are compared in their `folded` form, so « cœur » is `coeur` and has five letters. A list is read when it is first
needed, and only the words of the length asked for stay in memory.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files

from jeux.engine.french import folded


@cache
def accepted(length: int) -> frozenset[str]:
    """What a pupil may type. Some of these words are coarse: never offer one."""
    return frozenset(word.lower() for word in _read("accept") if len(word) == length)


@cache
def common(length: int) -> Mapping[str, str]:
    """Everyday words that the computer may say, each with its spelling."""
    return _spellings("common", length)


@cache
def secret(length: int) -> Mapping[str, str]:
    """Everyday nouns that are fit to be guessed, each with its spelling."""
    return _spellings("secret", length)


def spelling(word: str) -> str:
    """A folded word with its accents back, if they are known."""
    return secret(len(word)).get(word) or common(len(word)).get(word, word)


def accented(word: str) -> str:
    """The spelling of any accepted word of 4 to 10 letters. Only a rare one makes it read the large list."""
    length = len(word)
    return secret(length).get(word) or common(length).get(word) or _rare(length).get(word, word)


@cache
def _rare(length: int) -> Mapping[str, str]:
    return _spellings("accents", length)


def _spellings(name: str, length: int) -> dict[str, str]:
    near = (written for written in _read(name) if length - len(written) in (0, 1))  # folding is slow, and œ grows
    return {word: written for written in near if len(word := folded(written)) == length}


def _read(name: str) -> Iterator[str]:
    with files(__name__).joinpath(f"{name}.txt").open(encoding="utf-8") as lines:
        yield from map(str.strip, lines)
