"""« Tester mon jeu »."""

from jeux.atelier import checks
from jeux.atelier.activities import TESTING
from jeux.atelier.game import Invented
from jeux.atelier.invention import Invention
from jeux.engine.errors import JeuxError
from jeux.match import new_seed
from jeux.table import forms
from jeux.table.host import Host
from jeux.table.workshop.desk import Desk, DeskState, desk_state
from jeux.table.workshop.inquiry import LEVEL_FIELD, Inquirer, Report


class TesterState(DeskState):
    level: forms.Field


class Tester(Inquirer[TesterState], Desk[TesterState]):
    script, activity = "tester", TESTING

    def __init__(self, host: Host) -> None:
        super().__init__(host, {**desk_state(host, TESTING), "level": LEVEL_FIELD})

    def on_run(self, file: str, level: str) -> Report:
        recipe = Invention.load(file).recipe
        if problem := checks.problem(recipe):
            raise JeuxError(f"Ton jeu n'est pas prêt à tester. {problem.text}")
        return self.inquire([Invented(recipe)], level, new_seed())
