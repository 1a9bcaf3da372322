"""« Six semaines de jeux »."""

from typing import TypedDict

from jeux.engine.objectives import objective_for
from jeux.engine.options import Choice
from jeux.paper import teaching
from jeux.programme.pages import PLANS
from jeux.programme.plans import CLASSES, Lesson, plan
from jeux.table import links, printing
from jeux.table.host import Host
from jeux.table.protocol import Presenter
from jeux.table.workshop.desk import BenchState, bench_state

CLASS = Choice("Classe", "ce1", {name.lower(): name for name in CLASSES})


class Planned(TypedDict):
    year: str
    title: str
    objective: str
    sentence: str
    address: str  # of the game's page, as this one sees it
    query: str
    link: str  # for another device


class Weeks(TypedDict):
    name: str
    menu: list[tuple[str, str]]
    weeks: list[list[Planned]]


class Plans(Presenter[BenchState]):
    """In its events, `pattern` is the address of a game's page, with SLUG or NOTEBOOK in place of the game's own."""

    script = "plans"

    def __init__(self, host: Host) -> None:
        super().__init__(host, bench_state(host, PLANS))

    def on_show(self, name: str, pattern: str) -> Weeks:
        name = CLASS.read("annee", name or CLASS.default)
        weeks = [[self._planned(lesson, pattern) for lesson in week] for week in plan(CLASS.shown(name))]
        return {"name": name, "menu": list(CLASS.menu().items()), "weeks": weeks}

    async def on_print(self, name: str, pattern: str) -> printing.Pdf:
        label = CLASS.shown(CLASS.read("annee", name))
        sheet = teaching.plan_sheet(label, [[self._linked(lesson, pattern) for lesson in week] for week in plan(label)])
        return await printing.plain_pdf(self.host, f"{PLANS.slug}-{label.lower()}", PLANS.title, [sheet])

    def _planned(self, lesson: Lesson, pattern: str) -> Planned:
        offer, entry = lesson.offer, lesson.offer.entry
        address = pattern.replace("SLUG", entry.slug).replace("NOTEBOOK", entry.notebook)
        return {
            "year": offer.year,
            "title": entry.title,
            "objective": objective_for(offer.objective).label,
            "sentence": lesson.sentence,
            "address": address,
            "query": offer.query,
            "link": self.host.link(address, entry.notebook, offer.query),
        }

    def _linked(self, lesson: Lesson, pattern: str) -> teaching.Linked:
        link = self._planned(lesson, pattern)["link"]
        return teaching.Linked(lesson, link, not links.is_local(link))
