"""« Des grilles pour créer »."""

from typing import TypedDict

from jeux.atelier.activities import DRAWING
from jeux.atelier.blanks import Blank
from jeux.engine.svg import svg
from jeux.paper import workshop
from jeux.table import forms, printing
from jeux.table.host import Host
from jeux.table.protocol import Presenter
from jeux.table.workshop.desk import BenchState, bench_state


class Leaf(TypedDict):
    choices: list[forms.Field]
    picture: str


class Grids(Presenter[BenchState]):
    script = "grids"

    def __init__(self, host: Host) -> None:
        super().__init__(host, bench_state(host, DRAWING))

    def on_show(self, entries: dict[str, str]) -> Leaf:
        blank = _blank(entries)
        choices = [forms.field(name, Blank.declared()[name], getattr(blank, name)) for name in blank.relevant]
        return {"choices": choices, "picture": svg(blank.page())}

    async def on_print(self, entries: dict[str, str]) -> printing.Pdf:
        return await printing.plain_pdf(self.host, "grilles", DRAWING.title, [workshop.blank_grids(_blank(entries))])


def _blank(entries: dict[str, str]) -> Blank:
    return Blank(**{name: Blank.declared()[name].read(name, text) for name, text in entries.items()})
