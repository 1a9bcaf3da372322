"""« Trouver des variantes »: a game of the catalogue beside itself, with one setting changed."""

from contextlib import suppress
from typing import Any

import jeux
from jeux.atelier import findings
from jeux.atelier.activities import VARYING
from jeux.catalogue import entry_for
from jeux.drawing.svg import svg
from jeux.engine.options import Option, Switch, Words
from jeux.paper import games
from widgets.printing.notebooks import prose_of
from widgets.printing.page import download
from widgets.shared import assets, forms
from widgets.shared.part import Event
from widgets.table.picture import picture
from widgets.table.session import Session
from widgets.table.setup import Setup
from widgets.workshop.bench import Bench, Reply
from widgets.workshop.inquiry import LEVEL, Inquiry

SHORT_MENU = 8  # values before the usual one


class Variants(Bench):
    _esm = assets.script("workshop/variants.js")

    def __init__(self) -> None:
        titles = [(entry.slug, f"{entry.number} · {entry.title}") for entry in jeux.CATALOGUE]
        super().__init__(VARYING, games=titles, level=forms.field("level", LEVEL, LEVEL.default))
        self._inquiry: Inquiry | None = None

    def reply(self, event: Event) -> Reply:
        match event:
            case {"event": "offer", "slug": slug}:
                return _offer(Setup(slug))
            case {"event": "show"}:
                variant = _variant(event)
                return {"picture": _start(variant), "query": variant.query(), "notebook": variant.notebook}
            case {"event": "print", "slug": slug}:
                entry, parts = entry_for(slug), (games.RULE, games.MATERIAL)
                sheets = games.sheets(_variant(event).game(), prose_of(entry), parts)
                return download(f"{slug}-variante", entry.title, sheets)
            case {"event": "run", "slug": slug, "level": level}:
                self._inquiry = Inquiry([jeux.load(slug), _variant(event).game()], LEVEL.read("level", level))
            case {"event": "stop"} if self._inquiry:
                self._inquiry.stop()
        if not self._inquiry:
            return {}
        report = self._inquiry.report()
        return report | {"changes": findings.changes(*self._inquiry.trials) if report["done"] else None}


def _variant(event: Event) -> Setup:
    usual = Setup(event["slug"])
    variant = usual.with_settings([f"{event['name']}={event['text']}"])
    if variant.game() == usual.game():
        raise jeux.JeuxError("C'est le réglage habituel. Change-le pour obtenir une variante.")
    return variant


def _offer(usual: Setup) -> Reply:
    """The settings that change the game, each with another value to try if one comes to hand."""
    game = usual.game()
    settings: list[dict[str, Any]] = [
        forms.field(name, declared, _other_value(usual, name, declared)) | {"usual": declared.shown(declared.default)}
        for name, declared in game.declared().items()
        if not declared.cosmetic and not isinstance(declared, Words)
    ]
    # The first is the one on show, so it should need no typing, and compare like with like.
    settings.sort(key=lambda setting: (not (setting["menu"] or setting["switch"]), setting["name"] == "players"))
    return {"settings": settings, "picture": _start(usual), "alone": game.seats == 1}


def _other_value(usual: Setup, name: str, declared: Option) -> object:
    """The next that the game accepts, or else the nearest before; but 31 is no variant of 30."""
    texts = ["oui", "non"] if isinstance(declared, Switch) else list(declared.menu())
    rank = texts.index(declared.write(declared.default)) if texts else 0
    halfway = [texts[rank // 2]] if rank > SHORT_MENU else []
    for text in (*halfway, *texts[rank + 1 :], *reversed(texts[:rank])):
        with suppress(jeux.JeuxError):
            return usual.with_settings([f"{name}={text}"]).options[name]
    return declared.default


def _start(setup: Setup) -> str:
    """Both versions get the same deal, and the computer as opponent, since that needs no curtain."""
    return svg(picture(Session.opened(Setup(setup.slug, setup.options, seed=1, level=1))))
