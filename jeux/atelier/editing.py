"""What a pupil's choices and taps do to her recipe."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from jeux.atelier import grids
from jeux.atelier.recipe import MOST_TRIANGLE_ROWS, Recipe
from jeux.engine.french import count, listed

_ON_BOARD = ("red", "black", "red_goal", "black_goal")


def relevant(recipe: Recipe) -> list[str]:
    """The choices that matter, given the others."""
    measures = () if recipe.grid == "network" else grids.KINDS[recipe.grid][1]
    optional = {
        "placing": recipe.hand != 0,
        "row": recipe.goal == "align",
        "prizes": recipe.goal == "capture",
        "stuck": recipe.goal in ("align", "connect", "reach", "capture"),
        "patience": recipe.may_go_round,
    }
    always = ("grid", "hand", "movement", "capture", "goal", *measures)
    return [name for name in Recipe.declared() if name in always or optional.get(name)]


def changed(recipe: Recipe, **changes: Any) -> Recipe:
    """Pawns and goals stay wherever the new board still has their place."""
    if changes.get("grid") == "triangles":
        changes["rows"] = min(recipe.rows, MOST_TRIANGLE_ROWS)
    cleared: dict[str, Any] = dict.fromkeys(_ON_BOARD, ())
    bare = replace(recipe, **changes | cleared)
    kept: dict[str, Any] = {name: [at for at in getattr(recipe, name) if at in bare.board.points] for name in _ON_BOARD}
    return replace(bare, **kept)


def losses(before: Recipe, after: Recipe) -> str:
    """What a change of board has cost, if anything."""
    pawns = sum(map(len, before.pawns)) - sum(map(len, after.pawns))
    goals = sum(map(len, before.goals)) - sum(map(len, after.goals))
    lost = [count(number, noun) for number, noun in ((pawns, "pion"), (goals, "arrivée")) if number]
    return f"Ce plateau n'a plus de place pour {listed(lost)}." if lost else ""


def toggled(recipe: Recipe, what: str, place: str) -> Recipe:
    """`what` is a side's pawns or its goals. A pawn takes the place of the other side's."""
    places: dict[str, Any] = {what: sorted({place}.symmetric_difference(getattr(recipe, what)))}
    if rival := {"red": "black", "black": "red"}.get(what):
        places[rival] = [at for at in getattr(recipe, rival) if at != place]
    return replace(recipe, **places)


def with_point_toggled(recipe: Recipe, point: str) -> Recipe:
    """A point that goes takes its links with it."""
    links = (
        [link for link in _links(recipe) if point not in link.split("-")] if point in recipe.points else recipe.links
    )
    return changed(recipe, points=sorted({point}.symmetric_difference(recipe.points)), links=links)


def with_link_toggled(recipe: Recipe, start: str, end: str) -> Recipe:
    """The ends are made points if they are not yet. A link that is already there, all the way, is rubbed out."""
    grown = changed(recipe, points=sorted({start, end, *recipe.points}))
    present, wanted = _links(grown), _links(replace(grown, links=(f"{start}-{end}",)))
    return changed(grown, links=sorted(present - wanted if wanted <= present else present | wanted))


def _links(recipe: Recipe) -> set[str]:
    """From each point to the next."""
    return {"-".join(pair) for line in recipe.board.lines for pair in pairwise(line)}
