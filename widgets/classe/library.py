"""The notebooks as pages. One that the teacher saves in JupyterLab is read again."""

import filecmp
import gzip
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from jeux.atelier.activities import Activity
from jeux.catalogue import CATALOGUE, Entry
from jeux.engine.errors import JeuxError
from jeux.table.host import Host
from jeux.table.setup import TEACHER, Setup
from widgets.classe.invented import InventedPage
from widgets.serving.addresses import PAGES
from widgets.web import assets
from widgets.web.notebook import Notebook
from widgets.web.own import OwnPage, own_pages


class Edition(NamedTuple):
    zipped: bytes  # nothing if the notebook cannot be shown at all
    cells: list[str]
    problem: str
    setup: Setup | None = None  # of its last table, with the cell's options as the usual ones


class Library:
    def __init__(self, notebooks: Path, details: Mapping[str, str], report: Callable[[str, str], None]) -> None:
        """`details` are for the template. `report` is told of each notebook's problem, or that it has none."""
        self._host, self._details, self._report = Host(notebooks), details, report
        self._notebooks = notebooks
        self.pages: Mapping[str, Entry | Activity | OwnPage | InventedPage] = PAGES
        self._editions: dict[tuple[str, bool], tuple[object, Edition]] = {}

    def look_again(self, invented: Sequence[InventedPage]) -> list[OwnPage | InventedPage]:
        """For the notebooks that she has added or removed. Gives the pages that the class has beside the usual ones."""
        added: list[OwnPage | InventedPage] = [*own_pages(self._notebooks), *invented]
        gone, self.pages = self.pages, {**PAGES, **{page.slug: page for page in added}}
        for slug in gone.keys() - self.pages.keys():
            self._report(slug, "")
        self._editions = {key: edition for key, edition in self._editions.items() if key[0] in self.pages}
        return [page for page in added if self.has(page.slug, for_teacher=False)]

    def altered_games(self) -> dict[Entry, Setup]:
        """The usual games whose table she has given other options, in her copy."""
        files = {entry: (self._host.notebook(entry.notebook), assets.NOTEBOOKS / entry.notebook) for entry in CATALOGUE}
        edited = [entry for entry, (hers, ours) in files.items() if hers.is_file() and not filecmp.cmp(hers, ours)]
        setups = {entry: self.edition(entry.slug, for_teacher=False).setup for entry in edited}
        return {entry: setup for entry, setup in setups.items() if setup and setup.usual != Setup(entry.slug).usual}

    def has(self, slug: str, *, for_teacher: bool) -> bool:
        page = self.pages.get(slug)
        return page is not None and (for_teacher or not isinstance(page, InventedPage) or page.is_accepted)

    def edition(self, slug: str, *, for_teacher: bool) -> Edition:
        """A pupil's holds nothing of the cells that are tagged for the teacher."""
        stamp, key = self._stamp(slug), (slug, for_teacher)
        if key not in self._editions or self._editions[key][0] != stamp:
            self._editions[key] = stamp, self._read(slug, for_teacher=for_teacher)
            self._report(slug, self._editions[key][1].problem)
        return self._editions[key][1]

    def _stamp(self, slug: str) -> object:
        if isinstance(page := self.pages[slug], InventedPage):
            return page
        file = self._host.notebook(page.notebook)
        return file.is_file() and file.stat().st_mtime_ns

    def _notebook(self, slug: str, without: str) -> Notebook:
        if isinstance(page := self.pages[slug], InventedPage):
            return Notebook(self._host, slug, content=page.content)
        return Notebook(self._host, page.notebook, without=without)

    def _read(self, slug: str, *, for_teacher: bool) -> Edition:
        base, viewer = self._details["base"], "teacher" if for_teacher else "pupil"
        details = {**self._details, "home": base, "slug": slug, "viewer": viewer, "explains": for_teacher}
        try:
            notebook = self._notebook(slug, "" if for_teacher else TEACHER)
            page = notebook.page("class-notebook.html.j2", lambda other: base + other, **details)
        except JeuxError as error:
            return Edition(b"", [], str(error))
        setups = (Setup(table.screen.setup.slug, given=table.screen.setup.game()) for table in notebook.tables[::-1])
        return Edition(gzip.compress(page.encode()), notebook.sources, notebook.problem, next(setups, None))
