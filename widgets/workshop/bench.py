"""What the workshop's pages share. They keep no invention: the browser does, and sends it with each event."""

import json
from typing import Any

from jeux import JeuxError
from jeux.atelier import checks, scene
from jeux.atelier.activities import Activity
from jeux.atelier.invention import LONGEST_NAME, Invention
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from jeux.drawing.svg import svg
from jeux.paper import workshop
from widgets.dashboards import binder
from widgets.printing.page import download
from widgets.shared import assets
from widgets.shared.part import Event, Part, report_fault
from widgets.table import links

Reply = dict[str, Any]

_STYLES = ("board/board.css", "table/table.css", "shared/chart.css", "workshop/workshop.css")


class Bench(Part):
    _css = assets.theme(with_fonts=True) + "".join(map(assets.text, _STYLES))

    def __init__(self, activity: Activity, **state: object) -> None:
        super().__init__(self._guarded)
        self.state = {"relaunch": binder.link_from_here(activity.notebook), **state}

    def reply(self, event: Event) -> Reply:
        raise NotImplementedError

    def _guarded(self, event: Event) -> Reply:
        try:
            return self.reply(event)
        except JeuxError as error:
            return {"error": str(error)}
        except Exception:
            return {"error": report_fault()}


class Desk(Bench):
    """A page about the pupil's own game. A reply's `fields` are those of her file that the browser is to change."""

    def __init__(self, activity: Activity, **state: object) -> None:
        self._notebook = activity.notebook
        starters = [fields_of(Invention(name, recipe)) for name, recipe in STARTERS.items()]
        super().__init__(activity, blank=fields_of(Invention()), starters=starters, longestName=LONGEST_NAME, **state)

    def work_on(self, invention: Invention, event: Event) -> Reply:
        raise NotImplementedError

    def reply(self, event: Event) -> Reply:
        match event:
            case {"event": "open", "bytes": data}:
                return {"fields": fields_of(Invention.load(data))}
            case {"event": "unpack", "parcel": parcel}:
                return {"fields": fields_of(Invention.load(links.unpacked(parcel)))}
            case {"event": "pack", "file": file}:
                parcel = links.packed(file)
                query = parcel and f"{links.PARCEL}={parcel}"
                return {"relaunch": binder.link_from_here(self._notebook, query), "carried": bool(parcel)}
            case {"event": "picture", "of": file}:
                return {"picture": svg(scene.setting(Invention.load(file).recipe))}
            case {"event": "print", "file": file}:
                invention = Invention.load(file)
                return download("mon-jeu", invention.title, workshop.invented(invention))
        return self.work_on(Invention.load(event["file"]), event)


def overview(recipe: Recipe) -> Reply:
    """For the pages that show her game but cannot mend it."""
    problem = checks.problem(recipe)
    return {"picture": svg(scene.setting(recipe)), "problem": problem and problem.text}


def fields_of(invention: Invention) -> Reply:
    fields: Reply = json.loads(invention.save())
    return fields
