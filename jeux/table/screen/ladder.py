"""A puzzle's ladder at the table. Which rungs are solved is the browser's business."""

from typing import TypedDict

from jeux.engine.french import typeset
from jeux.engine.ladder import Rung
from jeux.engine.svg import svg
from jeux.table.screen import matches
from jeux.table.screen.screen import Screen


class Standing(TypedDict):
    open: bool  # or else the link has fixed the rung
    rung: str | None
    solved: bool
    next: str | None


class RungCard(TypedDict):
    name: str
    title: str
    group: str
    picture: str


def standing(screen: Screen) -> Standing | None:
    """Where the match on the board stands on the ladder, if its game has one."""
    game, outcome = screen.game, screen.match.outcome
    if not game.ladder:
        return None
    rung = game.rung
    following = game.ladder[game.ladder.index(rung) + 1 :] if rung else ()
    return {
        "open": screen.setup.fixed.keys().isdisjoint(game.options_for(game.ladder[0])),
        "rung": rung.name if rung else None,
        "solved": bool(rung and outcome and outcome.winners),
        "next": following[0].name if following else None,
    }


def cards(screen: Screen) -> list[RungCard]:
    def picture(rung: Rung) -> str:
        miniature = matches.game_with(screen, screen.game.options_for(rung)).miniature()
        return svg(miniature) if miniature else ""

    return [
        {"name": rung.name, "title": typeset(rung.title), "group": typeset(rung.group), "picture": picture(rung)}
        for rung in screen.game.ladder
    ]


def climbed(screen: Screen, name: str) -> Screen:
    ladder = screen.game.ladder
    for rank, rung in enumerate(ladder, 1):
        if rung.name == name:
            title = rung.title if rung.title.endswith(("?", "!")) else f"{rung.title}."
            return matches.restarted(screen, screen.game.options_for(rung), f"Défi {rank} sur {len(ladder)} · {title}")
    return screen
