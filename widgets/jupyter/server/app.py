"""The routes, and the server's life from start to Ctrl-C."""

import asyncio
import logging
import re
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerRequest
from tornado.web import Application, RedirectHandler, RequestHandler

import jeux
from jeux.atelier.activities import ACTIVITIES
from jeux.table import preparing
from widgets.jupyter import binder, processes
from widgets.jupyter.server import channels, pages
from widgets.jupyter.server.gates import Gate
from widgets.jupyter.server.room import Room
from widgets.jupyter.server.site import Site
from widgets.web import guide

Route = tuple[str, type[RequestHandler]] | tuple[str, type[RequestHandler], dict[str, Any]]

# Seconds between two pings, and allowed for an answer. A tablet that sleeps longer gives up its place, and nginx cuts
# a line after 60.
SILENCE = 50
KEEP_ALIVE = 10  # seconds
LONGEST_BODY = 4096  # bytes: nothing is ever uploaded by HTTP


class Dashboards(Application):
    def __init__(self, base: str, room: Room, gate: Gate, *extra: Route, **settings: Any) -> None:
        self.site, self._gate = Site(base, room), gate
        super().__init__(
            [*extra, *_routes(self.site)],
            site=self.site,
            cookie_secret=self.site.secret,
            compress_response=True,
            websocket_max_message_size=channels.LONGEST_MESSAGE,
            websocket_ping_interval=SILENCE,
            log_function=lambda handler: None,
            **settings,
        )

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        """The gate comes before any route, so that it is the same for all."""
        if diversion := self._gate(self.site, request):
            return self.get_handler_delegate(request, *diversion)
        return super().find_handler(request, **kwargs)


def _routes(site: Site) -> list[Route]:
    base, kernel = re.escape(site.base), r"([0-9a-f-]{36})"
    games: list[Route] = [
        (f"{base}(?:{entry.slug}|voila/render/{re.escape(entry.notebook)})", pages.GamePage, {"path": entry.notebook})
        for entry in jeux.CATALOGUE
    ]
    # They link to one another by the names of their files, as JupyterLab needs.
    workshop: list[Route] = [
        (rf"{base}(?:voila/render/creer/)?{activity.slug}(?:\.ipynb)?", pages.GamePage, {"path": activity.notebook})
        for activity in ACTIVITIES
    ]
    return [
        (f"{re.escape(site.static)}/(.*)", pages.StaticFile),
        (f"{base}api/kernels/{kernel}", channels.KernelModel),
        (f"{base}api/kernels/{kernel}/channels", channels.Channels),
        (f"{base}voila/api/shutdown/{kernel}", channels.Shutdown),
        (f"{base}api/presence", pages.Presence),
        (f"{base}(?:|voila/tree.*|voila/render/{re.escape(binder.HOME)})", pages.HomePage),
        (f"{base}{guide.SLUG}", pages.GuidePage),
        *games,
        *workshop,
        (f"{base}voila/files/(.*)", pages.Picture),
        (f"{base}(.*)", pages.MissingPage),
        (".*", RedirectHandler, {"url": site.base, "permanent": False}),
    ]


def serve(dashboards: Dashboards, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    """Until Ctrl-C, or until told to stop. No process outlives it."""
    logging.getLogger("tornado").setLevel(logging.ERROR)  # its warnings are no business of a teacher's
    _allow_many_files()
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:  # on Windows, ZeroMQ needs this kind
        runner.run(_run(dashboards, sockets, on_ready))
    processes.kill_children()


async def _run(dashboards: Dashboards, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    room = dashboards.site.room
    server = HTTPServer(dashboards, idle_connection_timeout=KEEP_ALIVE, max_body_size=LONGEST_BODY)
    server.add_sockets(sockets)
    housekeeping = asyncio.create_task(_keep_house(room))
    await processes.until_interrupted(on_ready)
    housekeeping.cancel()
    server.stop()
    room.pool.close()
    launches = asyncio.create_task(asyncio.get_running_loop().shutdown_default_executor())
    while not launches.done():  # each waits for its kernel, which may be born only now
        processes.kill_children()
        await asyncio.wait([launches], timeout=processes.GLANCE)


async def _keep_house(room: Room) -> None:
    """The solver's tables are only begun once the kernels are warm: pupils need those first."""
    are_tables_begun = False
    while True:
        room.tend()
        if not are_tables_begun and room.pool.warm >= room.pool.size:
            are_tables_begun = True
            preparing.keep_all_meanwhile()
        await asyncio.sleep(1)


def _allow_many_files() -> None:
    """A pupil takes about fifteen descriptors, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 (there is none on Windows)

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 8192 if hard < 0 else min(8192, hard)), hard))
