"""The pages and the files."""

import asyncio
import gzip
from collections.abc import Callable
from functools import cache

from markupsafe import Markup
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError

import jeux
from jeux.atelier.activities import ACTIVITIES, Activity
from jeux.catalogue import Entry
from jeux.engine.french import nearest, quoted
from jeux.table.protocol import log
from widgets.jupyter import binder
from widgets.jupyter.server.addresses import tidied, with_query
from widgets.jupyter.server.files import Body, body_of
from widgets.jupyter.server.kernels.kernel import Output
from widgets.jupyter.server.notebook import Notebook
from widgets.jupyter.server.room import Visit
from widgets.jupyter.server.site import Handler
from widgets.web import guide, home

RETRY = 10  # seconds
FAILURE = [{"output_type": "error"}]

_PAGES: list[Entry | Activity] = [*jeux.CATALOGUE, *ACTIVITIES]
# Each page's paths, and the one to show.
PATHS = {"": "", f"voila/render/{binder.HOME}": "", guide.SLUG: guide.SLUG} | {
    path: page.slug for page in _PAGES for path in (page.slug, f"voila/render/{page.notebook}")
}

_notebook = cache(Notebook)


class GamePage(Handler):
    _visit: Visit | None = None

    def initialize(self, path: str) -> None:
        self._notebook = _notebook(path)

    async def get(self) -> None:
        self._visit = visit = self.site.room.admit(self.device, self._notebook.code)
        if visit is None:
            self._turn_away()
            return
        classroom = self.settings.get("classroom")
        origin = classroom.origin if classroom else ""
        try:
            async for text in self._notebook.rendered(self.site, visit.id, lambda: self._outputs(visit), origin=origin):
                self.write(text)
        except StreamClosedError:
            visit.end()

    async def _outputs(self, visit: Visit) -> list[list[Output]]:
        await self.flush()
        await asyncio.wait([visit.outputs])
        if visit.outputs.cancelled():
            return [FAILURE] * len(self._notebook.code)
        for output in (output for cell in visit.outputs.result() for output in cell if "traceback" in output):
            log.error("Erreur inattendue dans Jeux de classe\n%s", "\n".join(output["traceback"]))
        return visit.outputs.result()

    def on_connection_close(self) -> None:
        if self._visit:
            self._visit.end()

    def _turn_away(self) -> None:
        self.set_status(503)
        self.set_header("Refresh", RETRY)
        lead = "Toutes les places sont prises. Joue avec un camarade, ou attends : cette page réessaie toute seule."
        advice = Markup("<p>Pour l’enseignant\u00a0: <code>jeux classe --eleves N</code> ouvre plus de places.</p>")
        self.finish(self.site.page("La classe est pleine", lead, advice, (("Réessayer", self.request.uri or ""),)))


class _Stored(Handler):
    def send(self, body: Body) -> None:
        takes_gzip = "gzip" in self.request.headers.get("Accept-Encoding", "")
        self.set_header("Content-Type", body.type)
        if body.is_zipped and takes_gzip:
            self.set_header("Content-Encoding", "gzip")
        self.finish(gzip.decompress(body.data) if body.is_zipped and not takes_gzip else body.data)

    def send_page(self, name: str, render: Callable[[], str]) -> None:
        """It is rendered and compressed once in the server's life."""
        if name not in self.settings:
            self.settings[name] = Body.zipped("text/html; charset=utf-8", render().encode())
        self.send(self.settings[name])


class HomePage(_Stored):
    def get(self) -> None:
        self.site.room.notice(self.device)
        self.set_header("Cache-Control", "no-cache")
        self.send_page("home", self._rendered)

    def _rendered(self) -> str:
        cards = home.cards(lambda slug, notebook: f"{self.site.base}{slug}", presence=self._presence)
        return self.site.page(home.TITLE, home.LEAD, cards)

    @property
    def _presence(self) -> str:
        return f"{self.site.base}api/presence" if "classroom" in self.settings else ""


class GuidePage(_Stored):
    def get(self) -> None:
        links = (("Tous les jeux", self.site.base),)
        self.send_page("guide", lambda: self.site.page(*guide.heading(), guide.body(), links))


class Presence(Handler):
    def post(self) -> None:
        self.site.room.notice(self.device)
        self.set_status(204)


class StaticFile(_Stored):
    def get(self, name: str) -> None:
        if name not in self.site.files.static:
            raise HTTPError(404)
        self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        self.send(body_of(self.site.files.static[name]))

    def compute_etag(self) -> None:
        """Its address changes with its content."""


class Picture(_Stored):
    def get(self, name: str) -> None:
        if name not in self.site.files.pictures:
            raise HTTPError(404)
        self.send(body_of(self.site.files.pictures[name]))


class MissingPage(Handler):
    def get(self, path: str) -> None:
        if (meant := PATHS.get(tidied(path))) is not None:
            self.redirect(with_query(self.site.base + meant, self.request.query))
            return
        titles = {page.slug: page.title for page in _PAGES}
        closest, base = nearest(path[:60], titles), self.site.base
        links = ((titles[closest], f"{base}{closest}"), ("Tous les jeux", base))
        lead = f"Aucun jeu ne s'appelle {quoted(path)}. Cherchais-tu celui-ci ?"
        self.set_status(404)
        self.finish(self.site.page("Page introuvable", lead, links=links))
