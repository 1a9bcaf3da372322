"""Paper, from a page."""

import base64
from collections.abc import Collection, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypedDict

from jeux.catalogue import entry_of
from jeux.game import Game
from jeux.paper import games, pdf, qr
from jeux.paper.blocks import Sheet
from jeux.paper.prose import Prose
from jeux.table.host import Host
from jeux.table.setup import Setup

WITHOUT_ANSWERS = (games.RULE, games.MATERIAL)
LONGEST_LINK = 100  # characters, beyond which a printed QR code gets too fine for a phone


class PrintOffer(TypedDict):
    parts: list[tuple[str, str]]
    years: tuple[str, ...]
    year: str
    site: str | None  # to which the sheets' QR code will lead
    crowded: bool  # whether the game's settings are too long for that code


class Pdf(TypedDict):
    name: str
    pdf: str  # in base 64


def parts_for(*, teacher: bool) -> list[str]:
    return [name for name in games.PARTS if teacher or name != games.TEACHER]


def offer(host: Host, setup: Setup, game: Game[Any]) -> PrintOffer:
    names = WITHOUT_ANSWERS if setup.binds else parts_for(teacher=setup.teacher)
    parts = [(name, games.PARTS[name]) for name in names]
    crowded = len(_whole_link(host.site or "", game)) > LONGEST_LINK
    return {"parts": parts, "years": game.years, "year": setup.school_year, "site": host.site, "crowded": crowded}


async def game_pdf(
    host: Host, name: str, game: Game[Any], parts: Collection[str], year: str = "", seed: int | None = None
) -> Pdf:
    entry = entry_of(game)
    work = partial(document_of, game, host.notebook(entry.notebook), parts, year, seed, has_code=host.site is not None)
    data = await host.typeset(await host.think(work))
    return _offered(name, qr.stamped(data, {entry.number: home_link(host.site, game)}) if host.site else data)


def document_of(
    game: Game[Any], notebook: Path, parts: Collection[str], year: str, seed: int | None, *, has_code: bool
) -> str:
    entry = entry_of(game)
    sheets = games.sheets(game, Prose(notebook), parts, year, seed)
    return pdf.document(entry.title, qr.with_places(sheets, entry.number) if has_code else sheets)


async def plain_pdf(host: Host, name: str, title: str, sheets: Iterable[Sheet]) -> Pdf:
    return _offered(name, await host.typeset(pdf.document(title, sheets)))


def home_link(site: str, game: Game[Any]) -> str:
    """The game's page on a site, with the settings of the sheet if there is room for them."""
    link = _whole_link(site, game)
    return link if len(link) <= LONGEST_LINK else link.partition("?")[0]


def _whole_link(site: str, game: Game[Any]) -> str:
    slug = entry_of(game).slug
    return f"{site}{slug}/?{Setup(slug, game.unusual_options).query()}".removesuffix("?")


def _offered(name: str, data: bytes) -> Pdf:
    return {"name": f"{name}.pdf", "pdf": base64.b64encode(data).decode()}
