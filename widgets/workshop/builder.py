"""« Construire un jeu »."""

from jeux.atelier import card, checks, making, scene
from jeux.atelier.activities import BUILDING
from jeux.atelier.invention import Invention
from jeux.drawing.svg import svg
from widgets.shared import assets
from widgets.shared.part import Event
from widgets.workshop.bench import Desk, Reply


class Builder(Desk):
    _esm = assets.script("workshop/builder.js")

    def __init__(self) -> None:
        super().__init__(BUILDING)

    def work_on(self, invention: Invention, event: Event) -> Reply:
        recipe, problem = invention.recipe, checks.problem(invention.recipe)
        return {
            "material": card.drafted(recipe)["Matériel"].splitlines(),
            "steps": [] if problem else making.steps(recipe),
            "picture": svg(scene.setting(recipe)),
            "problem": problem and problem.text,
        }
