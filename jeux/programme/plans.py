"""Six weeks of games for each year. Neighbouring years mostly share a game, so a double class learns one rule."""

from typing import NamedTuple

from jeux.catalogue import entry_for
from jeux.engine.french import typeset
from jeux.engine.question import CE1, CE2, CM1, CM2, YEARS
from jeux.programme.offers import Offer, offers_of
from jeux.programme.weeks import WEEKS

CLASSES = {year: (year,) for year in YEARS} | {f"{a}-{b}": (a, b) for a, b in ((CE1, CE2), (CE2, CM1), (CM1, CM2))}


class Lesson(NamedTuple):
    offer: Offer
    sentence: str  # to remember


def plan(name: str) -> list[tuple[Lesson, ...]]:
    """Each week has a lesson for each of the class's years."""
    return list(zip(*([_lesson(year, *week) for week in WEEKS[year]] for year in CLASSES[name]), strict=True))


def _lesson(year: str, slug: str, objective: str, sentence: str) -> Lesson:
    offers = {(offer.year, offer.objective): offer for offer in offers_of(entry_for(slug))}
    return Lesson(offers[year, objective], typeset(sentence))
