"""A puzzle's ladder at the table. Which rungs are solved is the browser's business."""

from typing import Any

from jeux.drawing.svg import svg
from jeux.engine.french import typeset
from jeux.engine.ladder import Rung
from widgets.table.session import Session


def standing(session: Session) -> dict[str, Any] | None:
    """Where the match on the board stands on the ladder, if its game has one."""
    game, outcome = session.game, session.match.outcome
    if not game.ladder:
        return None
    rung = game.rung
    following = game.ladder[game.ladder.index(rung) + 1 :] if rung else ()
    return {
        "open": session.setup.locked.isdisjoint(game.options_for(game.ladder[0])),
        "rung": rung and rung.name,
        "solved": bool(rung and outcome and outcome.winners),
        "next": following[0].name if following else None,
    }


def rungs(session: Session) -> list[dict[str, str]]:
    def picture(rung: Rung) -> str:
        miniature = session.game_with(session.game.options_for(rung)).miniature()
        return svg(miniature) if miniature else ""

    return [
        {"name": rung.name, "title": typeset(rung.title), "group": typeset(rung.group), "picture": picture(rung)}
        for rung in session.game.ladder
    ]


def climb(session: Session, name: str) -> None:
    ladder = session.game.ladder
    for rank, rung in enumerate(ladder, 1):
        if rung.name == name:
            title = rung.title if rung.title.endswith(("?", "!")) else f"{rung.title}."
            session.restart(session.game.options_for(rung), f"Défi {rank} sur {len(ladder)} · {title}")
