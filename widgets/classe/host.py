"""What the class's server lends to a page."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from jeux.classe.cohort import Cohort
from jeux.classe.tablet import Tablet
from jeux.engine.french import typeset
from jeux.game import Game
from jeux.paper import pdf
from jeux.search.exact import Solver, solver
from jeux.table.facts import Fact
from jeux.table.host import Host
from widgets.classe.workers import Pool, Workers
from widgets.serving.addresses import with_query

T = TypeVar("T")


class ClassHost(Host):
    """As it is, for the teacher's own pages."""

    in_class = True

    def __init__(self, notebooks: Path, cohort: Cohort, pool: Pool, page: str = "") -> None:
        """The class knows a table by its `page`, which a teacher's own notebook does not name after its game."""
        is_invented = any(entry.slug == page for entry in cohort.inventions.entries)  # all are one game to a browser
        super().__init__(notebooks, page * is_invented)
        self._cohort, self._room, self._pool, self._page = cohort, cohort.room, pool, page
        self._turns = {workers: asyncio.Lock() for workers in (pool.thinking, pool.toiling, pool.printing)}

    async def think(self, work: Callable[[], T]) -> T:
        return await self._run(self._pool.thinking, work)

    async def toil(self, work: Callable[[], T]) -> T:
        return await self._run(self._pool.toiling, work)

    async def prepare(self, game: Game[Any]) -> None:
        if not solver(game).is_ready:
            await self.toil(partial(_keep, game))

    async def typeset(self, document: str) -> bytes:
        return await self._run(self._pool.printing, partial(pdf.typeset, document))

    async def _run(self, workers: Workers, work: Callable[[], T]) -> T:
        """A page has one place in each queue, so that it cannot keep the others waiting."""
        async with self._turns[workers]:
            return await workers.run(work)

    def vetted(self, slug: str, query: str) -> str:
        return self._room.lesson.words.unveiled(query)

    def link(self, address: str, notebook: str, query: str) -> str:
        """The teacher's pages are on loopback, which is not the address that the tablets need."""
        self._keep_words(query)
        slug = urlsplit(address).path.rpartition("/")[2]
        return with_query(self._room.home + slug, self._room.lesson.words.veiled(query))

    def _keep_words(self, query: str) -> None:
        self._room.lesson.words.keep(query)


class PupilHost(ClassHost):
    is_for_pupil = True

    def __init__(self, notebooks: Path, cohort: Cohort, pool: Pool, page: str, tablet: Tablet) -> None:
        super().__init__(notebooks, cohort, pool, page)
        self._tablet = tablet

    def vetted(self, slug: str, query: str) -> str:
        terms = self._room.terms(self._tablet, self._page, query)
        return super().vetted(slug, terms.obeyed(self._page, query, self._room.setup_of(self._page)))

    def warn(self, mistake: str) -> bool:
        title = self._room.title_of(self._page, self._page)
        self._room.warn(self._page, typeset(f"Un élève a rencontré une erreur dans « {title} ». ") + mistake)
        return True

    def report(self, fact: Fact) -> None:
        self._cohort.note(self._tablet, fact._replace(slug=self._page))

    def _keep_words(self, query: str) -> None:
        """A pupil's lists would push out the teacher's."""


def _keep(game: Game[Any]) -> None:
    Solver(game).keep()
