"""« Ma fiche »."""

from jeux.atelier import card, checks, scene
from jeux.atelier.activities import WRITING
from jeux.atelier.invention import LONGEST_SECTION, Invention
from jeux.drawing.svg import svg
from jeux.paper import workshop
from widgets.printing.page import download
from widgets.shared import assets
from widgets.shared.part import Event
from widgets.workshop.bench import Desk, Reply


class Writer(Desk):
    _esm = assets.script("workshop/writer.js")

    def __init__(self) -> None:
        super().__init__(WRITING, sections=card.SECTIONS, longestSection=LONGEST_SECTION)

    def work_on(self, invention: Invention, event: Event) -> Reply:
        if event["event"] == "print-blank":
            return download("fiche-vierge", "Fiche vierge", [workshop.blank_card()])
        recipe, problem = invention.recipe, checks.problem(invention.recipe)
        return {
            "drafted": card.drafted(recipe),
            "picture": svg(scene.setting(recipe)),
            "problem": problem and problem.text,
        }
