"""A visit to a page, made at build time: what its cells show, and the tables and PDFs that it will want."""

import asyncio
import json
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from jeux.catalogue import is_catalogued
from jeux.engine.errors import JeuxError
from jeux.game import Game
from jeux.paper import games
from jeux.search.challenges import stock
from jeux.search.exact import is_studied, is_tabled, packed_table
from jeux.search.keeper import keeper
from jeux.search.packed import FINGERPRINT
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.printing import parts_for
from jeux.table.protocol import Presenter
from jeux.table.screen.picture import first_sight
from jeux.table.workshop.grids import Grids
from jeux.table.workshop.writer import Writer
from widgets.site import worker
from widgets.web.notebook import Notebook


class _Recorder(Host):
    """It notes the documents that it is asked to typeset."""

    site = ""

    def __init__(self, notebooks: Path) -> None:
        super().__init__(notebooks)
        self.documents: list[str] = []

    async def typeset(self, document: str) -> bytes:
        self.documents.append(document)
        return b""


class Visit(Notebook):
    def __init__(self, notebooks: Path, path: str) -> None:
        self._host = _Recorder(notebooks)
        super().__init__(self._host, path)
        if self.problem:
            raise JeuxError(self.problem)

    def picture(self) -> str:
        """Of its board, to be looked at while Python starts."""
        return first_sight(self.tables[-1].screen.setup) if self.tables else ""

    def solved(self) -> dict[str, bytes]:
        return dict(file for table in self.tables for file in _solved(table.screen.game))

    def documents(self) -> list[str]:
        """Those that « Imprimer » gives when nothing is changed."""
        for presenter in self.presenters:
            asyncio.run(_print(presenter))
        return self._host.documents


def _solved(game: Game[Any]) -> Iterator[tuple[str, bytes]]:
    if not is_catalogued(game):
        return  # its table is built on the spot
    if is_tabled(game):
        table = bytes(keeper().built(game, partial(packed_table, game)).data)
        layouts = (worker.shuffled(table, lanes) for lanes in (1, FINGERPRINT))
        yield worker.table_file(game), min(layouts, key=lambda data: len(zlib.compress(data)))
    elif is_studied(game):
        stock(game)
        yield worker.note_file(game), json.dumps(keeper().noted(game)).encode()


async def _print(presenter: Presenter[Any]) -> None:
    match presenter:
        case Table() if is_catalogued(presenter.screen.game):
            for teacher in (False, True):
                await presenter.on_print(parts_for(teacher=teacher), "", str(games.SEED.default), {})
        case Writer():
            await presenter.on_print_blank()
        case Grids():
            await presenter.on_print({})
