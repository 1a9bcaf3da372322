"""« Rituel du jour »: five questions for the slates, and one position to debate."""

from collections import Counter
from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from jeux.engine.kinds import Kind
from jeux.engine.objectives import OBJECTIVES, Objective
from jeux.engine.question import Question
from jeux.programme.offers import Offer, offers

QUESTIONS = 5
CALCULATIONS = 3  # the first questions are on numbers, unless she has chosen otherwise
MOST_OF_A_KIND = 3  # beyond it, the year's other objectives make up the number
ON_NUMBERS = {
    *("numeration", "comparer-nombres", "droite-graduee", "fractions", "decimaux", "monnaie"),
    *("tables-addition", "tables-multiplication", "complements", "doubles-moities"),
    *("calcul-mental", "calcul-fractions"),
}

Source = tuple[Offer, Kind]


class Item(NamedTuple):
    title: str  # of its game
    question: Question
    rule: str = ""  # what a debate needs of it


class Ritual(NamedTuple):
    year: str
    questions: list[Item]
    debate: Item


def ritual(year: str, seed: int, objectives: Collection[str] = ()) -> Ritual:
    """The choice of objectives leaves the debate alone."""
    questions = _questions(year, objectives, Random(f"{seed}/questions/{year}"))
    return Ritual(year, questions, next(_debates(year, Random(f"{seed}/debate/{year}"))))


def objectives_in(years: Collection[str]) -> list[Objective]:
    served = {kind.objective for year in years for _, kind in _sources(year) if kind.slate}
    return [objective for objective in OBJECTIVES if objective.id in served]


def _sources(year: str) -> list[Source]:
    return [(offer, kind) for offer in offers(year) for kind in offer.kinds]


def _questions(year: str, objectives: Collection[str], rng: Random) -> list[Item]:
    sources, items = [source for source in _sources(year) if source[1].slate], list[Item]()
    rng.shuffle(sources)
    uses = Counter[object]()

    def cost(source: Source) -> tuple[int, ...]:
        offer, kind = source
        is_wanted = kind.objective in objectives and uses[offer.entry, kind.name] < MOST_OF_A_KIND
        is_untimely = (kind.objective in ON_NUMBERS) != (len(items) < CALCULATIONS)
        return not is_wanted, uses[offer.entry], uses[offer.entry, kind.name], is_untimely, uses[kind.objective]

    while len(items) < QUESTIONS:
        offer, kind = min(sources, key=cost)
        uses.update([offer.entry, (offer.entry, kind.name), kind.objective])
        question = kind.ask(offer.game, rng)
        if question and all(
            (item.question.text, item.question.answer) != (question.text, question.answer) for item in items
        ):
            items.append(Item(offer.entry.title, question))
    return items


def _debates(year: str, rng: Random) -> Iterator[Item]:
    sources = [source for source in _sources(year) if source[1].debate]
    for offer, kind in rng.sample(sources, len(sources)):
        if question := kind.ask(offer.game, rng):
            yield Item(offer.entry.title, question, kind.debate)
