"""A variant's matches against the usual game's. Each verdict is drawn from the two figures that it quotes."""

import math
from collections.abc import Sequence
from statistics import fmean, pvariance
from typing import NamedTuple

from jeux.atelier.findings import BEYOND_CHANCE, FEWEST, SLIGHT, mean_length, turns_told
from jeux.atelier.trial import Trial
from jeux.engine.french import count

LESS, SAME, MORE = -1, 0, 1


class Verdict(NamedTuple):
    trend: int | None  # None when these matches cannot tell
    text: str


class Gap(NamedTuple):
    usual: float
    variant: float
    luck: float  # how far apart chance alone may put them
    slight: float  # a gap that is not worth a word

    @property
    def size(self) -> float:
        return round(abs(self.variant - self.usual), 1)

    @property
    def is_settled(self) -> bool:
        """Whether more matches would give the same verdict."""
        return abs(self.size - self.slight) > self.luck

    def verdict(self, figures: str, less: str, same: str, more: str) -> Verdict:
        if self.size > max(self.slight, self.luck):
            trend, words = (MORE, more) if self.variant > self.usual else (LESS, less)
            return Verdict(trend, f"{words} : {figures}.")
        if self.size <= self.slight and self.luck <= 2 * self.slight:
            return Verdict(SAME, f"{same}{', à peu près' * bool(self.size)} : {figures}.")
        doubt = "Le hasard peut expliquer cet écart." if self.size else "Il faudrait plus de parties."
        return Verdict(None, f"On ne peut pas conclure : {figures}. {doubt}")


def verdicts(usual: Trial, variant: Trial) -> tuple[Verdict, Verdict]:
    """On how often the starter wins, and on how long the matches are."""
    if min(len(usual.results), len(variant.results)) < FEWEST:
        return (Verdict(None, f"Il faut au moins {FEWEST} parties de chaque version pour conclure."),) * 2
    wins, length = _gaps(usual, variant)
    often = f"{count(int(wins.variant), 'fois')} sur 100, contre {int(wins.usual)} d'habitude"
    long = f"{turns_told(length.variant)} en moyenne, contre {turns_told(length.usual)} d'habitude"
    return (
        wins.verdict(often, "Moins souvent", "Autant", "Plus souvent"),
        length.verdict(long, "Plus courtes", "Aussi longues", "Plus longues"),
    )


def is_settled(usual: Trial, variant: Trial) -> bool:
    return all(gap.is_settled for gap in _gaps(usual, variant))


def _gaps(usual: Trial, variant: Trial) -> tuple[Gap, Gap]:
    wins = [[100 * (result.winners == (0,)) for result in trial.results] for trial in (usual, variant)]
    turns = [[result.turns for result in trial.results] for trial in (usual, variant)]
    lengths = mean_length(usual.results), mean_length(variant.results)
    return (
        # Ten defeats running do not show that a win is impossible: one of each keeps the doubt above nought.
        Gap(round(fmean(wins[0])), round(fmean(wins[1])), _luck([[*each, 0, 100] for each in wins]), SLIGHT * 100),
        Gap(*lengths, _luck(turns), SLIGHT * lengths[0]),
    )


def _luck(samples: Sequence[Sequence[int]]) -> float:
    return BEYOND_CHANCE * math.sqrt(sum(pvariance(sample) / len(sample) for sample in samples))
