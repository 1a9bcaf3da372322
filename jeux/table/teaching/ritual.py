"""« Rituel du jour ». The page keeps the choices, as link parameters, and sends them with each event."""

import re
from dataclasses import dataclass, replace
from typing import TypedDict

from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.objectives import objective_for
from jeux.engine.options import Range
from jeux.engine.question import CE2, YEARS, FractionQuestion, PickQuestion
from jeux.engine.svg import svg
from jeux.paper import corrections, teaching
from jeux.paper.blocks import Sheet
from jeux.programme.pages import RITUAL
from jeux.programme.ritual import Item, objectives_in, ritual
from jeux.table import links, printing
from jeux.table.host import Host
from jeux.table.protocol import Presenter
from jeux.table.setup import PARAMETERS
from jeux.table.workshop.desk import BenchState, bench_state

MOST_YEARS = 2
TIMER = Range("Minuteur", 0, 0, 600)  # seconds a question
FOR_THE_TEACHER = "Le rituel se fait au tableau, avec ton enseignant. Prends ton ardoise !"


@dataclass(frozen=True)
class Choices:
    seed: int
    years: tuple[str, ...] = (CE2,)
    objectives: tuple[str, ...] = ()
    seconds: int = 0
    problem: str = ""  # the first thing that was wrong with the link, and is ignored

    @classmethod
    def read(cls, query: str, today: int) -> "Choices":
        choices = cls(today)
        for name, text in links.parameters(query):
            try:
                choices = choices._with(name, text) if text else choices
            except JeuxError as error:
                choices = replace(choices, problem=choices.problem or f"Le lien contient une erreur. {error}")
        return choices

    def _with(self, name: str, text: str) -> "Choices":
        if name == "annee":
            declared = PARAMETERS[name][1]
            years = {declared.shown(declared.read(name, year)) for year in re.split("[-,; ]+", text)}
            if len(years) > MOST_YEARS:
                raise JeuxError("Le rituel montre deux classes au plus.")
            return replace(self, years=tuple(sorted(years, key=YEARS.index)))
        if name == "objectif":
            return replace(
                self, objectives=tuple(objective_for(each).id for each in re.findall(r"[^,; ]+", text.lower()))
            )
        if name == "graine":
            return replace(self, seed=PARAMETERS[name][1].read(name, text))
        return replace(self, seconds=TIMER.read(name, text)) if name == "minuteur" else self


class Slide(TypedDict):
    year: str
    title: str
    objective: str
    rule: str
    text: str
    choices: tuple[str, ...]
    picture: str
    is_wide: bool  # it goes under the words, and not beside them
    marked: str  # the picture with its answer, where that differs
    answer: str
    explanation: str


class Today(TypedDict):
    years: tuple[str, ...]
    objectives: tuple[str, ...]
    menu: list[tuple[str, str]]  # the objectives that these years offer
    seconds: int
    problem: str
    slides: list[list[Slide]]  # five questions and the debate, each with a column a year


class Ritual(Presenter[BenchState]):
    script = "ritual"

    def __init__(self, host: Host) -> None:
        super().__init__(host, bench_state(host, RITUAL))

    def on_show(self, query: str, today: int) -> Today:
        """`today` is the tablet's own date, as 20261231: the seed, unless the link has one."""
        return _shown(self._choices(query, today))

    async def on_print(self, query: str, today: int) -> printing.Pdf:
        sheets = _sheets(self._choices(query, today))
        return await printing.plain_pdf(self.host, RITUAL.slug, RITUAL.title, sheets)

    def _choices(self, query: str, today: int) -> Choices:
        if self.host.is_for_pupil:
            raise JeuxError(FOR_THE_TEACHER)
        return Choices.read(query, today)


def _shown(choices: Choices) -> Today:
    rituals = [ritual(year, choices.seed, choices.objectives) for year in choices.years]
    columns = ([*map(_slide, (*each.questions, each.debate))] for each in rituals)
    menu = [(objective.id, objective.label) for objective in objectives_in(choices.years)]
    return {
        "years": choices.years,
        "objectives": tuple(name for name, _ in menu if name in choices.objectives),
        "menu": menu,
        "seconds": choices.seconds,
        "problem": typeset(choices.problem),
        "slides": [list(row) for row in zip(*columns, strict=True)],
    }


def _slide(item: Item) -> Slide:
    question, marked = item.question, corrections.marked(item.question)
    is_fraction = isinstance(question, FractionQuestion)
    return {
        "year": question.level,
        "title": item.title,
        "objective": objective_for(question.objective).label,
        "rule": typeset(item.rule),
        "text": corrections.aloud(question),
        "choices": question.choices if isinstance(question, PickQuestion) else (),
        "picture": svg(question.picture),
        "marked": svg(marked) if marked != question.picture else "",
        "answer": "/".join(map(str, question.answer)) if is_fraction else corrections.answer_to(question),
        "is_wide": question.picture.width > 2 * question.picture.height,
        "explanation": question.explanation,
    }


def _sheets(choices: Choices) -> list[Sheet]:
    rituals = (ritual(year, choices.seed, choices.objectives) for year in choices.years)
    return [sheet for each in rituals for sheet in teaching.ritual_sheets(each, choices.seed)]
