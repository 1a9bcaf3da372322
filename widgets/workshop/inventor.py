"""« Inventer un jeu »: four steps of choices and taps, and a fifth to play."""

from collections.abc import Callable
from typing import Any

from jeux.atelier import checks, editing, scene
from jeux.atelier.activities import INVENTING
from jeux.atelier.checks import BOARD, GOAL, MOVES, PAWNS
from jeux.atelier.invention import Invention
from jeux.atelier.recipe import Recipe
from jeux.drawing.svg import svg
from jeux.engine.french import typeset
from widgets.board.widget import touchable
from widgets.shared import assets, forms
from widgets.shared.part import Event
from widgets.workshop.bench import Desk, Reply

PLAY = GOAL + 1
CHOICES = {
    BOARD: ("grid", "columns", "rows", "diagonals", "branches", "length"),
    PAWNS: ("hand", "placing"),
    MOVES: ("movement", "capture", "patience"),
    GOAL: ("goal", "row", "prizes", "stuck"),
}


class Inventor(Desk):
    _esm = assets.script("workshop/inventor.js")

    def __init__(self, play: Callable[[Recipe], None]) -> None:
        super().__init__(INVENTING)
        self._play = play

    def work_on(self, invention: Invention, event: Event) -> Reply:
        recipe = invention.recipe
        match event:
            case {"event": "choose", "name": name, "text": text}:
                recipe = editing.changed(recipe, **{name: Recipe.declared()[name].read(name, text)})
            case {"event": "tap", "tool": "link", "held": start, "place": end}:
                recipe = editing.with_link_toggled(recipe, start, end)
            case {"event": "tap", "tool": "point", "place": place}:
                recipe = editing.with_point_toggled(recipe, place)
            case {"event": "tap", "tool": tool, "place": place}:
                recipe = editing.toggled(recipe, tool, place)
            case {"event": "show", "step": step, "held": held}:
                return self._shown(invention, step, held)
        news = editing.losses(invention.recipe, recipe) if event.get("tool", "point") == "point" else ""
        return {
            "fields": {"recipe": recipe.choices},
            "news": news and typeset(f"{news} « Annuler » revient en arrière."),
        }

    def _shown(self, invention: Invention, step: int, held: str) -> Reply:
        recipe, problem = invention.recipe, checks.problem(invention.recipe)
        if step == PLAY and not problem:
            self._play(recipe)
        picture = scene.canvas(recipe, held) if step == BOARD and recipe.grid == "network" else scene.setting(recipe)
        return {
            "step": step,
            "choices": _choices(recipe, step),
            "tools": _tools(recipe, step),
            "problem": problem and problem._asdict(),
            "card": list(invention.card.items()),
            "board": {"picture": svg(picture), **touchable(picture)},
        }


def _choices(recipe: Recipe, step: int) -> list[dict[str, Any]]:
    relevant = editing.relevant(recipe)
    names = [name for name in CHOICES.get(step, ()) if name in relevant]
    return [forms.field(name, Recipe.declared()[name], getattr(recipe, name)) for name in names]


def _tools(recipe: Recipe, step: int) -> list[str]:
    """What a tap on the board can do."""
    if step == BOARD and recipe.grid == "network":
        return ["link", "point"]
    if step == GOAL and recipe.goal == "reach":
        return ["red_goal", "black_goal"]
    return ["red", "black"] if step == PAWNS else []
