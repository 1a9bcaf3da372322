"""« Trouver des variantes »: a game of the catalogue beside itself, with one setting changed."""

import re
from contextlib import suppress
from typing import Any

import jeux
from jeux.atelier.activities import VARYING
from jeux.atelier.likeness import are_one_game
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
from widgets.workshop.inquiry import LEVEL, Inquirer

SHORT_MENU = 8  # values before the usual one
DEALS = 1  # the seed of every comparison, so that pupils who make the same one can discuss the same figures


class Variants(Bench):
    _esm = assets.script("workshop/variants.js")

    def __init__(self) -> None:
        titles = [(entry.slug, f"{entry.number} · {entry.title}") for entry in jeux.CATALOGUE]
        self._inquirer = Inquirer()
        super().__init__(VARYING, games=titles, level=forms.field("level", LEVEL, LEVEL.default))

    def close(self) -> None:
        self._inquirer.stop()
        super().close()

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
                self._inquirer.start([jeux.load(slug), _variant(event).game()], level, DEALS)
            case {"event": "stop"}:
                self._inquirer.stop()
        return self._inquirer.report()


def _variant(event: Event) -> Setup:
    usual = Setup(event["slug"])
    variant = usual.with_settings([f"{event['name']}={event['text']}"])
    if variant.game() == usual.game():
        raise jeux.JeuxError("C'est le réglage habituel. Change-le pour obtenir une variante.")
    if are_one_game(usual.game(), variant.game()):
        raise jeux.JeuxError("Avec ce réglage, les coups possibles restent les mêmes. Essaie autre chose.")
    return variant


def _offer(usual: Setup) -> Reply:
    """The settings that change the game, each with another value to try if one comes to hand."""
    game = usual.game()
    settings: list[dict[str, Any]] = [
        forms.field(name, declared, value) | {"usual": declared.shown(declared.default)}
        for name, declared in game.declared().items()
        if not declared.cosmetic and not isinstance(declared, Words)
        for value in _other_value(usual, name, declared)
    ]
    # The first is the one on show, so it should need no typing, and compare like with like.
    settings.sort(key=lambda setting: (not (setting["menu"] or setting["switch"]), setting["name"] == "players"))
    return {"settings": settings, "picture": _start(usual), "alone": game.seats == 1}


def _other_value(usual: Setup, name: str, declared: Option) -> list[object]:
    """The next that makes another game, or else the nearest before; but 31 is no variant of 30. There is none if all
    make the same game, and it is the usual one if no other comes to hand."""
    written = declared.write(declared.default)
    texts = ["oui", "non"] if isinstance(declared, Switch) else list(declared.menu()) or _around(written)
    rank = texts.index(written)
    halfway = [texts[rank // 2]] if rank > SHORT_MENU else []
    is_idle = False
    for text in (*halfway, *texts[rank + 1 :], *reversed(texts[:rank])):
        with suppress(jeux.JeuxError):
            variant = usual.with_settings([f"{name}={text}"])
            if not are_one_game(usual.game(), variant.game()):
                return [variant.options[name]]
            is_idle = True
    return [] if is_idle else [declared.default]


def _around(typed: str) -> list[str]:
    """A value that has no menu, between its neighbours: 3,5,6 and 3,5,8 for 3,5,7."""
    last = re.fullmatch(r"(.*?)(\d+)", typed)
    return [f"{last[1]}{int(last[2]) - 1}", typed, f"{last[1]}{int(last[2]) + 1}"] if last else [typed]


def _start(setup: Setup) -> str:
    """Both versions get the same deal, and the computer as opponent, since that needs no curtain."""
    return svg(picture(Session.opened(Setup(setup.slug, setup.options, seed=1, level=1))))
