"""The pages about the pupil's own game. The browser keeps it, and sends its `file` with each event."""

import json
from typing import TypedDict, TypeVar

from jeux.atelier import checks, scene
from jeux.atelier.activities import Activity
from jeux.atelier.invention import LONGEST_NAME, Invention
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from jeux.engine.errors import JeuxError
from jeux.engine.svg import svg
from jeux.paper import workshop
from jeux.table import links, printing
from jeux.table.facts import HandedIn
from jeux.table.host import Host
from jeux.table.protocol import Presenter


class BenchState(TypedDict):
    """What every page of the workshop is told."""

    relaunch: str


class Fields(TypedDict):
    """Those of an invention's file."""

    application: str
    format: int
    name: str
    recipe: dict[str, object]
    card: dict[str, str]


class DeskState(BenchState):
    blank: Fields
    starters: list[Fields]
    longestName: int
    collected: bool  # the teacher takes inventions in


class Opened(TypedDict):
    fields: Fields


class Overview(TypedDict):
    picture: str
    problem: str | None


State = TypeVar("State", bound=DeskState)


class Desk(Presenter[State]):
    activity: Activity

    def on_open(self, data: bytes) -> Opened:
        return {"fields": fields_of(Invention.load(data))}

    def on_unpack(self, parcel: str) -> Opened:
        return {"fields": fields_of(Invention.load(links.unpacked(parcel)))}

    def on_pack(self, file: str) -> links.Relaunch | None:
        return links.relaunch(self.host, self.activity.notebook, "", file)

    def on_overview(self, file: str) -> Overview:
        return overview(Invention.load(file).recipe)

    def on_hand_in(self, file: str) -> None:
        invention = Invention.load(file)
        if problem := checks.problem(invention.recipe):
            raise JeuxError(f"Ton jeu n'est pas encore prêt. {problem.text}")
        if not invention.name.strip():
            raise JeuxError("Donne d'abord un nom à ton jeu.")
        self.host.report(HandedIn(self.activity.slug, invention.save()))

    async def on_print(self, file: str) -> printing.Pdf:
        invention = Invention.load(file)
        return await printing.plain_pdf(self.host, "mon-jeu", invention.title, workshop.invented(invention))


def bench_state(host: Host, activity: Activity) -> BenchState:
    return {"relaunch": host.relaunch_link(activity.notebook, "")}


def desk_state(host: Host, activity: Activity) -> DeskState:
    starters = [fields_of(Invention(name, recipe)) for name, recipe in STARTERS.items()]
    return {
        **bench_state(host, activity),
        "blank": fields_of(Invention()),
        "starters": starters,
        "longestName": LONGEST_NAME,
        "collected": host.is_for_pupil,
    }


def overview(recipe: Recipe) -> Overview:
    """For the pages that show her game but cannot mend it."""
    problem = checks.problem(recipe)
    return {"picture": svg(scene.setting(recipe)), "problem": problem.text if problem else None}


def fields_of(invention: Invention) -> Fields:
    fields: Fields = json.loads(invention.save())
    return fields
