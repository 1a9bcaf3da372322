"""The rule and its worked example, as they are under the table's settings."""

from html import escape
from typing import Any, TypedDict

from jeux.engine import rulecard
from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.svg import svg
from jeux.game import Game
from jeux.paper.prose import Prose
from jeux.search.keeper import digest
from jeux.table.host import Host
from jeux.table.screen.screen import Screen
from jeux.table.setup import Setup

LONGEST = 10_000  # characters
GOAL = "## But du jeu"


class Rule(TypedDict):
    """As HTML."""

    hook: str
    figure: str
    text: str


def described(screen: Screen) -> Game[Any]:
    """« Apprendre » teaches the usual game, so the rule beside it is the usual one too."""
    return type(screen.game)() if screen.is_guided else screen.home.game


def edition(game: Game[Any]) -> str:
    """It names the settings; the usual ones, which a page starts with, have no name."""
    unusual = game.unusual_options
    return digest(repr(unusual).encode()) if unusual else ""


def written(host: Host, setup: Setup, game: Game[Any], source: tuple[str, str] | None) -> Rule:
    """`source` is the hook and the rule of the page's own notebook. JupyterLab has no page, and gives none."""
    import mistune  # noqa: PLC0415 (slow, and the usual rule does not need it)

    if source is None:
        prose = Prose(host.notebook(setup.notebook)) if setup.notebook else None
        source = (prose.hook, prose.source("regle")) if prose else ("", "")
    if sum(map(len, source)) > LONGEST:
        raise JeuxError("Cette règle est trop longue pour suivre les réglages.")
    hook, rule = (rulecard.followed(text, game.figures) for text in source)
    material, goal, rest = rule.partition(GOAL)
    return {"hook": hook, "figure": figure(game), "text": str(mistune.html(f"{goal}{rest}\n\n{material}"))}


def figure(game: Game[Any]) -> str:
    scene, caption = game.example()
    return (
        '<figure class="jeux-figure" lang="fr" style="max-width: 22em; margin: 0">'
        f"{svg(scene)}<figcaption>{escape(typeset(caption))}</figcaption></figure>"
    )
