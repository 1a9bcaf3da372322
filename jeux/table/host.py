"""The few things that differ from one host to another."""

import asyncio
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from jeux.game import Game
from jeux.paper import pdf
from jeux.search.exact import solver
from jeux.search.halting import only_while
from jeux.table.facts import Fact

T = TypeVar("T")


class Host:
    """An ordinary computer, with threads and processes. Each host changes what it must."""

    site: str | None = None  # on the site, the address to which sheets send pupils; empty if it has none
    in_class = False
    is_for_pupil = False  # known to be, so the page is given no answers
    is_paused = False  # by the teacher

    def __init__(self, notebooks: Path, name: str = "") -> None:
        self._notebooks = notebooks
        self.name = name  # sets its tables' stored matches apart from those of the same game elsewhere

    async def think(self, work: Callable[[], T]) -> T:
        """Work of a few tenths of a second, which must bear pickling. A search stops if its caller is cancelled."""
        is_over = threading.Event()

        def while_wanted() -> T:
            with only_while(lambda: not is_over.is_set()):
                return work()
            raise asyncio.CancelledError

        try:
            return await asyncio.to_thread(while_wanted)
        finally:
            is_over.set()

    async def toil(self, work: Callable[[], T]) -> T:
        """Work of several seconds, during which taps must still be answered."""
        return await self.think(work)

    async def prepare(self, game: Game[Any]) -> None:
        """Wait until the solver has this game's table. Raises JeuxError if it cannot be had."""
        await self.think(solver(game).prepare)

    async def typeset(self, document: str) -> bytes:
        return await self.think(lambda: pdf.typeset(document))

    def notebook(self, path: str) -> Path:
        """The file from which a sheet takes its words."""
        return self._notebooks / path

    def vetted(self, slug: str, query: str) -> str:
        """The parameters that a table obeys, given those of its page's link."""
        return query

    def link(self, address: str, notebook: str, query: str) -> str:
        """What opens, on another device, the page that this one sees at `address`."""
        return urlsplit(address)._replace(query=query, fragment="").geturl()

    def relaunch_link(self, notebook: str, query: str) -> str:
        """What starts this host again once it has stopped, if that takes more than a reload."""
        return ""

    def warn(self, mistake: str) -> bool:
        """Tell the teacher of a mistake in her game. Gives whether she has a place of her own to read it."""
        return False

    def report(self, fact: Fact) -> None:
        """Nothing is kept unless a host chooses to. One that cannot keep it raises JeuxError."""
