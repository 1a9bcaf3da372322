"""The link that gives a whole class the same game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from jeux.paper import qr
from jeux.table import links, position
from jeux.table.host import Host
from jeux.table.screen.screen import Screen
from jeux.table.setup import Setup
from jeux.table.study.challenge import Challenge
from jeux.table.timeline import by_lot

LONGEST_QR = 1000  # characters: about a hundred words, and 105 modules across


class Shared(TypedDict):
    link: str
    qr: str | None  # an image's address
    local: bool


def settings_of(screen: Screen) -> Setup:
    """Its game's options, and nothing of its match or of its link."""
    game, setup = screen.game, screen.setup
    options = {name: value for name, value in game.options.items() if name in {*game.unusual_options, *setup.options}}
    return Setup(setup.slug, options, given=setup.given)


def class_setup(screen: Screen, choices: Mapping[str, str]) -> Setup:
    """This table's options and deal. A teacher's `choices` are link parameters; an empty one is dropped."""
    game, setup, options = screen.game, screen.setup, settings_of(screen).options
    level = max(screen.aside.referee.levels)
    turns = screen.lesson.turns if isinstance(screen.lesson, Challenge) else None
    seed = screen.match.seed
    starter = None if game.first_side == by_lot(game, seed).game.first_side else game.first_side + 1
    shared = replace(
        setup, options=options, seed=seed, starter=starter, level=level, challenge=turns, learning=screen.is_guided
    )
    is_placed = choices.get("position") == "oui"
    shared = replace(shared, table="", position=position.written(screen.match) if is_placed else "")
    if not setup.teacher:
        return replace(shared, in_class=False)
    shared = replace(shared, year="", level=level if choices.get("level", "0") else None)
    if not choices.get("graine", "oui"):
        shared = replace(shared, seed=None, starter=game.first_side + 1 if is_placed else None)
    for name, text in choices.items():
        shared = shared.with_parameter(name, text) if text and name not in ("graine", "position") else shared
    return shared


def share(host: Host, setup: Setup, address: str) -> Shared:
    link = host.link(address, setup.notebook, setup.query())
    image = qr.code(link).svg_data_uri(scale=6, light="white") if len(link) <= LONGEST_QR else None
    return {"link": link, "qr": image, "local": links.is_local(link)}
