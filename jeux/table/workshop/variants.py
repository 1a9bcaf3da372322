"""« Trouver des variantes »: a game of the catalogue beside itself, with one setting changed."""

import re
from contextlib import suppress
from typing import TypedDict

from jeux.atelier.activities import VARYING
from jeux.atelier.likeness import are_one_game
from jeux.catalogue import CATALOGUE, load
from jeux.engine.errors import JeuxError
from jeux.engine.options import Option, Switch, Words
from jeux.table import forms, printing
from jeux.table.host import Host
from jeux.table.screen.picture import first_sight
from jeux.table.setup import Setup
from jeux.table.workshop.desk import BenchState, bench_state
from jeux.table.workshop.inquiry import LEVEL_FIELD, Inquirer, Report

SHORT_MENU = 8  # values before the usual one
DEALS = 1  # the seed of every comparison, so that pupils who make the same one can discuss the same figures


class VariantsState(BenchState):
    games: list[tuple[str, str]]
    level: forms.Field


class Variable(forms.Field):
    usual: str


class Variables(TypedDict):
    settings: list[Variable]
    picture: str
    alone: bool


class Variant(TypedDict):
    picture: str
    query: str
    notebook: str


class Variants(Inquirer[VariantsState]):
    """A variant is named by a game's `slug`, the `name` of an option, and the `text` of its value."""

    script = "variants"

    def __init__(self, host: Host) -> None:
        titles = [(entry.slug, f"{entry.number} · {entry.title}") for entry in CATALOGUE]
        super().__init__(host, {**bench_state(host, VARYING), "games": titles, "level": LEVEL_FIELD})

    def on_offer(self, slug: str) -> Variables:
        """The settings that change the game, each with another value to try if one comes to hand."""
        game = (usual := Setup(slug)).game()
        settings: list[Variable] = [
            {**forms.field(name, declared, value), "usual": declared.shown(declared.default)}
            for name, declared in game.declared().items()
            if not declared.cosmetic and not isinstance(declared, Words)
            for value in _other_value(usual, name, declared)
        ]
        # The first is the one on show, so it should need no typing, and compare like with like.
        settings.sort(key=lambda setting: (not (setting["menu"] or setting["switch"]), setting["name"] == "players"))
        return {"settings": settings, "picture": first_sight(usual), "alone": game.seats == 1}

    def on_show(self, slug: str, name: str, text: str) -> Variant:
        variant = _variant(slug, name, text)
        return {"picture": first_sight(variant), "query": variant.query(), "notebook": variant.notebook}

    def on_run(self, slug: str, name: str, text: str, level: str) -> Report:
        return self.inquire([load(slug), _variant(slug, name, text).game()], level, DEALS)

    async def on_print(self, slug: str, name: str, text: str) -> printing.Pdf:
        game = _variant(slug, name, text).game()
        return await printing.game_pdf(self.host, f"{slug}-variante", game, printing.WITHOUT_ANSWERS)


def _variant(slug: str, name: str, text: str) -> Setup:
    usual = Setup(slug)
    variant = usual.with_settings([f"{name}={text}"])
    if variant.game() == usual.game():
        raise JeuxError("C'est le réglage habituel. Change-le pour obtenir une variante.")
    if are_one_game(usual.game(), variant.game()):
        raise JeuxError("Avec ce réglage, les coups possibles restent les mêmes. Essaie autre chose.")
    return variant


def _other_value(usual: Setup, name: str, declared: Option) -> list[object]:
    """The next that makes another game, or else the nearest before; but 31 is no variant of 30. There is none if all
    make the same game, and it is the usual one if no other comes to hand."""
    written = declared.write(declared.default)
    texts = ["oui", "non"] if isinstance(declared, Switch) else list(declared.menu()) or _around(written)
    rank = texts.index(written)
    halfway = [texts[rank // 2]] if rank > SHORT_MENU else []
    is_idle = False
    for text in (*halfway, *texts[rank + 1 :], *reversed(texts[:rank])):
        with suppress(JeuxError):
            variant = usual.with_settings([f"{name}={text}"])
            if not are_one_game(usual.game(), variant.game()):
                return [variant.options[name]]
            is_idle = True
    return [] if is_idle else [declared.default]


def _around(typed: str) -> list[str]:
    """A value that has no menu, between its neighbours: 3,5,6 and 3,5,8 for 3,5,7."""
    last = re.fullmatch(r"(.*?)(\d+)", typed)
    return [f"{last[1]}{int(last[2]) - 1}", typed, f"{last[1]}{int(last[2]) + 1}"] if last else [typed]
