"""« Tester mon jeu »."""

from jeux import JeuxError
from jeux.atelier import checks
from jeux.atelier.activities import TESTING
from jeux.atelier.game import Invented
from jeux.atelier.invention import Invention
from jeux.match import new_seed
from widgets.shared import assets, forms
from widgets.shared.part import Event
from widgets.workshop.bench import Desk, Reply, overview
from widgets.workshop.inquiry import LEVEL, Inquirer


class Tester(Desk):
    _esm = assets.script("workshop/tester.js")

    def __init__(self) -> None:
        self._inquirer = Inquirer()
        super().__init__(TESTING, level=forms.field("level", LEVEL, LEVEL.default))

    def close(self) -> None:
        self._inquirer.stop()
        super().close()

    def work_on(self, invention: Invention, event: Event) -> Reply:
        recipe = invention.recipe
        match event:
            case {"event": "run", "level": level}:
                if problem := checks.problem(recipe):
                    raise JeuxError(f"Ton jeu n'est pas prêt à tester. {problem.text}")
                self._inquirer.start([Invented(recipe)], level, new_seed())
            case {"event": "stop"}:
                self._inquirer.stop()
            case {"event": "show"}:
                return overview(recipe)
        return self._inquirer.report()
