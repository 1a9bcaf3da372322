"""« Construire un jeu »."""

from jeux.atelier import card, making
from jeux.atelier.activities import BUILDING
from jeux.atelier.invention import Invention
from widgets.shared import assets
from widgets.shared.part import Event
from widgets.workshop.bench import Desk, Reply, overview


class Builder(Desk):
    _esm = assets.script("workshop/builder.js")

    def __init__(self) -> None:
        super().__init__(BUILDING)

    def work_on(self, invention: Invention, event: Event) -> Reply:
        recipe, shown = invention.recipe, overview(invention.recipe)
        return shown | {
            "material": card.drafted(recipe)["Matériel"].splitlines(),
            "steps": [] if shown["problem"] else making.steps(recipe),
        }
