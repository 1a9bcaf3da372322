"""Exact chances, for experiments to be compared with."""

from fractions import Fraction
from math import comb

FACES = range(1, 7)  # of a die


def binomial(successes: int, tries: int, chance: Fraction) -> Fraction:
    """The chance of so many successes, when each try has the same `chance`."""
    return comb(tries, successes) * chance**successes * (1 - chance) ** (tries - successes)


def dealt(held: int, hand: int, such: int, pack: int) -> Fraction:
    """The chance that a hand holds exactly `held` cards of a kind, when the pack has `such` of them."""
    return Fraction(comb(such, held) * comb(pack - such, hand - held), comb(pack, hand))
