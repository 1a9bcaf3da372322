"""The link that gives a whole class the same game."""

import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlsplit

import segno

from widgets.dashboards import binder, network
from widgets.study.challenge import Challenge
from widgets.table.session import Session
from widgets.table.setup import PUPIL, Setup
from widgets.table.timeline import by_lot

LONGEST_QR = 1000  # characters: about a hundred words, and 105 modules across


def class_setup(session: Session, choices: Mapping[str, str]) -> Setup:
    """This table's options and deal. A teacher's `choices` are link parameters; an empty one is dropped."""
    game, setup = session.game, session.setup
    options = {
        name: value
        for name, value in game.options.items()
        if value != game.declared()[name].default or name in setup.options
    }
    level = max((session.home or session).players, default=PUPIL)
    turns = session.lesson.turns if isinstance(session.lesson, Challenge) else None
    seed = session.match.seed
    starter = None if game.first_side == by_lot(game, seed).game.first_side else game.first_side + 1
    shared = replace(setup, options=options, seed=seed, starter=starter, level=level, challenge=turns)
    if not setup.teacher:
        return shared
    shared = replace(shared, year="")
    if not choices.get("graine", "oui"):
        shared = replace(shared, seed=None, starter=None)
    for name, text in choices.items():
        shared = shared.with_parameter(name, text) if text and name != "graine" else shared
    return shared


def share(setup: Setup, address: str) -> dict[str, object]:
    """On Binder, `address` is one pupil's own server, so the launch link takes its place."""
    link = binder.link_from_here(setup.notebook, setup.query()) or _page_link(address, setup.query())
    qr_code = len(link) <= LONGEST_QR and segno.make(link, micro=False).svg_data_uri(scale=6, light="white")
    return {"link": link, "qr": qr_code, "local": network.is_loopback(urlsplit(link).hostname or "")}


def _page_link(address: str, query: str) -> str:
    parts = urlsplit(address)
    path = re.sub(r"/(lab|doc)(/workspaces/[^/]+)?/tree/", "/voila/render/", parts.path)
    return parts._replace(path=path, query=query, fragment="").geturl()
