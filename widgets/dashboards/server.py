"""Voilà, with a home page that starts no kernel and a short address for each game."""

import asyncio
import logging
import os
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.web import RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

import jeux
from jeux.catalogue import entry_for
from jeux.engine.french import nearest, quoted
from widgets.dashboards import home
from widgets.shared import assets

ABANDONED = 600  # seconds after which a kernel with no page is stopped


def offer_template() -> None:
    """Let Voilà find the template that ships in this package, ahead of any installed copy."""
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(assets.JUPYTER_DATA), os.getenv("JUPYTER_PATH")]))


def _transport() -> str:
    """Kernels that start together race for TCP ports. Windows has nothing else, and a socket's path must be short."""
    return "ipc" if os.name == "posix" and len(tempfile.gettempdir()) < 30 else "tcp"


def _page(title: str, lead: str, content: str = "", links: tuple[tuple[str, str], ...] = ()) -> str:
    page = home.templates.get_template("page.html.j2")
    return page.render(base_url="/", title=title, lead=lead, content=content, links=links)


@cache
def _home_page() -> str:
    lead = "Choisis un jeu, lis la règle, et à toi de jouer !"
    return _page("Jeux de classe", lead, home.cards(lambda entry: f"/{entry.slug}"))


class HomePage(RequestHandler):
    def get(self) -> None:
        self.finish(_home_page())


class MissingPage(RequestHandler):
    def get(self, path: str) -> None:
        closest = entry_for(nearest(path, (entry.slug for entry in jeux.CATALOGUE)))
        links = ((closest.title, f"/{closest.slug}"), ("Tous les jeux", "/"))
        self.set_status(404)
        self.finish(
            _page("Page introuvable", f"Aucun jeu ne s'appelle {quoted(path)}. Cherchais-tu celui-ci ?", "", links)
        )


class Dashboards(Voila):
    def __init__(self, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
        settings = {
            "VoilaConfiguration": {"template": "jeux", "allow_template_override": "NO", "allow_theme_override": "NO"},
            "MappingKernelManager": {"cull_idle_timeout": ABANDONED, "cull_interval": 60},
            "KernelManager": {"transport": _transport()},
        }
        super().__init__(config=Config(settings), root_dir=str(assets.NOTEBOOKS), log_level=logging.ERROR)
        self.config_file_paths: list[str] = []  # a voila.json lying in the current folder is not ours
        self._sockets, self._on_ready = sockets, on_ready

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        self.kernel_spec_manager.kernel_dirs = []  # leaves only this interpreter, which has the games
        return settings

    def init_handlers(self) -> list[tuple[Any, ...]]:
        rendering = {
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        games = [
            (f"/{entry.slug}/?", TornadoVoilaHandler, {**rendering, "notebook_path": entry.notebook})
            for entry in jeux.CATALOGUE
        ]
        return [("(?:/|/voila/tree.*)", HomePage), *games, *super().init_handlers(), ("/(.*)", MissingPage)]

    def listen(self) -> None:
        HTTPServer(self.app).add_sockets(self._sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(self._on_ready)
        try:
            with suppress(KeyboardInterrupt):
                self.ioloop.start()
        finally:
            self.stop()


def serve(sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C."""
    offer_template()
    logging.getLogger("tornado").setLevel(logging.ERROR)  # its warnings are no business of a teacher's
    server = Dashboards(sockets, on_ready)
    server.initialize([])  # on Windows, this chooses the kind of event loop
    asyncio.set_event_loop(asyncio.new_event_loop())
    server.start()
