"""What is hidden: a word of five letters, or a code of five shapes. Either is a string, one character a pick."""

from collections.abc import Collection
from functools import cache
from itertools import product
from operator import eq
from string import ascii_lowercase
from typing import NamedTuple

from jeux.engine.french import count
from jeux.engine.wordlist import EDITION
from jeux.familles.devinettes import words

LENGTH = 5
SHAPES = {"1": "étoile", "2": "cœur", "3": "lune", "4": "goutte", "5": "sapin", "6": "fleur"}


class Answer(NamedTuple):
    placed: int
    misplaced: int | None = None  # None where the players are not told


def plain_answer(secret: str, guess: str) -> Answer:
    return Answer(sum(map(eq, secret, guess)))


def full_answer(secret: str, guess: str) -> Answer:
    placed = sum(map(eq, secret, guess))
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(secret).intersection(guess))
    return Answer(placed, shared - placed)


def named(word: str) -> str:
    """JOLIE, or lune-cœur-lune-sapin-fleur."""
    return "-".join(SHAPES[symbol] for symbol in word) if set(word) <= SHAPES.keys() else word.upper()


class Alphabet(NamedTuple):
    """What the players write with, and which rows of it are words."""

    symbols: tuple[str, ...]
    unit: str  # a feminine noun
    whole: str  # a masculine noun
    accepted: Collection[str]  # all that a pupil may write
    secrets: tuple[str, ...]  # what chance and the computer hide
    sayable: tuple[str, ...]  # all that the computer may say

    def told(self, answer: Answer) -> str:
        """2 lettres bien placées et 1 mal placée."""
        placed = count(answer.placed, f"{self.unit} bien placée")
        return placed if answer.misplaced is None else f"{placed} et {count(answer.misplaced, 'mal placée')}"


@cache
def letters(own: tuple[str, ...] = (), edition: int = EDITION) -> Alphabet:
    """A teacher's `own` words, if she has given any, are the ones that get hidden."""
    usual, accepted = words.secret(LENGTH, edition), words.accepted(LENGTH, edition)
    sayable = tuple(sorted({*usual, *words.common(LENGTH, edition), *own}))
    return Alphabet(
        tuple(ascii_lowercase), "lettre", "mot", accepted.union(own) if own else accepted, tuple(own or usual), sayable
    )


@cache
def shapes() -> Alphabet:
    rows = tuple(map("".join, product(SHAPES, repeat=LENGTH)))
    return Alphabet(tuple(SHAPES), "forme", "code", frozenset(rows), rows, rows)
