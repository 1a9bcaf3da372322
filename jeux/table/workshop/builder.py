"""« Construire un jeu »."""

from jeux.atelier import card, making
from jeux.atelier.activities import BUILDING
from jeux.atelier.invention import Invention
from jeux.table.host import Host
from jeux.table.workshop.desk import Desk, DeskState, Overview, desk_state, overview


class Plans(Overview):
    material: list[str]
    steps: list[str]


class Builder(Desk[DeskState]):
    script, activity = "builder", BUILDING

    def __init__(self, host: Host) -> None:
        super().__init__(host, desk_state(host, BUILDING))

    def on_show(self, file: str) -> Plans:
        shown = overview(recipe := Invention.load(file).recipe)
        steps = [] if shown["problem"] else making.steps(recipe)
        return {**shown, "material": card.drafted(recipe)["Matériel"].splitlines(), "steps": steps}
