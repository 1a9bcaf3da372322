"""« Inventer un jeu »: four steps of choices and taps, and a fifth to play."""

from typing import Literal, TypedDict

from jeux.atelier import checks, editing, scene
from jeux.atelier.activities import INVENTING
from jeux.atelier.checks import BOARD, GOAL, MOVES, PAWNS
from jeux.atelier.game import Invented
from jeux.atelier.invention import Invention
from jeux.atelier.recipe import Recipe
from jeux.engine.french import typeset
from jeux.table import forms
from jeux.table.board.targets import Pictured, pictured
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.setup import Setup
from jeux.table.workshop.desk import Desk, DeskState, desk_state

PLAY = GOAL + 1
CHOICES = {
    BOARD: ("grid", "columns", "rows", "diagonals", "branches", "length"),
    PAWNS: ("hand", "placing"),
    MOVES: ("movement", "capture", "patience"),
    GOAL: ("goal", "row", "prizes", "stuck"),
}

Tool = Literal["link", "point", "red", "black", "red_goal", "black_goal"]  # what a tap on the board can do


class Problem(TypedDict):
    step: int
    text: str


class Step(TypedDict):
    step: int
    choices: list[forms.Field]
    tools: list[Tool]
    problem: Problem | None
    card: list[tuple[str, str]]
    board: Pictured


class Edited(TypedDict):
    """Only the recipe comes back, which spares whatever she has typed meanwhile."""

    recipe: dict[str, object]
    news: str


class Inventor(Desk[DeskState]):
    script, activity = "inventor", INVENTING

    def __init__(self, host: Host) -> None:
        super().__init__(host, desk_state(host, INVENTING))
        self.table: Table | None = None  # it is only shown, and reads its memory, once there is a game

    def close(self) -> None:
        if self.table:
            self.table.close()
        super().close()

    def on_choose(self, file: str, name: str, text: str) -> Edited:
        recipe = Invention.load(file).recipe
        return _told(recipe, editing.changed(recipe, **{name: Recipe.declared()[name].read(name, text)}))

    def on_tap(self, file: str, tool: Tool, place: str, held: str = "") -> Edited:
        """`held` is the point from which a link is drawn."""
        recipe = Invention.load(file).recipe
        if tool == "point":
            return _told(recipe, editing.with_point_toggled(recipe, place))
        edited = (
            editing.with_link_toggled(recipe, held, place) if tool == "link" else editing.toggled(recipe, tool, place)
        )
        return {"recipe": edited.choices, "news": ""}

    def on_show(self, file: str, step: int, held: str) -> Step:
        invention = Invention.load(file)
        recipe, problem = invention.recipe, checks.problem(invention.recipe)
        if step == PLAY and not problem:
            self._lay(recipe)
        picture = scene.canvas(recipe, held) if step == BOARD and recipe.grid == "network" else scene.setting(recipe)
        return {
            "step": step,
            "choices": _choices(recipe, step),
            "tools": _tools(recipe, step),
            "problem": Problem(step=problem.step, text=problem.text) if problem else None,
            "card": list(invention.card.items()),
            "board": pictured(picture),
        }

    def _lay(self, recipe: Recipe) -> None:
        if not self.table:
            self.table = Table(self.host, Setup(INVENTING.slug, given=Invented(), has_page=False))
            self.offspring.send(self.table)
        self.table.lay(Invented(recipe))


def _told(before: Recipe, after: Recipe) -> Edited:
    losses = editing.losses(before, after)
    return {"recipe": after.choices, "news": losses and typeset(f"{losses} « Annuler » revient en arrière.")}


def _choices(recipe: Recipe, step: int) -> list[forms.Field]:
    relevant = editing.relevant(recipe)
    names = [name for name in CHOICES.get(step, ()) if name in relevant]
    return [forms.field(name, Recipe.declared()[name], getattr(recipe, name)) for name in names]


def _tools(recipe: Recipe, step: int) -> list[Tool]:
    if step == BOARD and recipe.grid == "network":
        return ["link", "point"]
    if step == GOAL and recipe.goal == "reach":
        return ["red_goal", "black_goal"]
    return ["red", "black"] if step == PAWNS else []
