"""« Des grilles pour créer »."""

from jeux.atelier.activities import DRAWING
from jeux.atelier.blanks import Blank
from jeux.drawing.svg import svg
from jeux.paper import workshop
from widgets.printing.page import download
from widgets.shared import assets, forms
from widgets.shared.part import Event
from widgets.workshop.bench import Bench, Reply


class Grids(Bench):
    _esm = assets.script("workshop/grids.js")

    def __init__(self) -> None:
        super().__init__(DRAWING)

    def reply(self, event: Event) -> Reply:
        declared = Blank.declared()
        blank = Blank(**{name: declared[name].read(name, text) for name, text in event["entries"].items()})
        if event["event"] == "print":
            return download("grilles", DRAWING.title, [workshop.blank_grids(blank)])
        choices = [forms.field(name, declared[name], getattr(blank, name)) for name in blank.relevant]
        return {"choices": choices, "picture": svg(blank.page())}
