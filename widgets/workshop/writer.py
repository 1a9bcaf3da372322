"""« Ma fiche »."""

from jeux.atelier import card
from jeux.atelier.activities import WRITING
from jeux.atelier.invention import LONGEST_SECTION, Invention
from jeux.paper import workshop
from widgets.printing.page import download
from widgets.shared import assets
from widgets.shared.part import Event
from widgets.workshop.bench import Desk, Reply, overview


class Writer(Desk):
    _esm = assets.script("workshop/writer.js")

    def __init__(self) -> None:
        super().__init__(WRITING, sections=card.SECTIONS, longestSection=LONGEST_SECTION)

    def work_on(self, invention: Invention, event: Event) -> Reply:
        if event["event"] == "print-blank":
            return download("fiche-vierge", "Fiche vierge", [workshop.blank_card()])
        return overview(invention.recipe) | {"drafted": card.drafted(invention.recipe)}
