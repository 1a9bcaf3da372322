"""The three servers: for one machine, for a class, and for one pupil behind a hub."""

import socket
import sys
from collections.abc import Callable

from widgets.dashboards import network
from widgets.server import gates
from widgets.server.app import Dashboards, serve
from widgets.server.classroom import projection
from widgets.server.classroom.classroom import Classroom
from widgets.server.classroom.code import CodeGate
from widgets.server.kernels.kernel import can_fork
from widgets.server.kernels.pool import Pool
from widgets.server.room import Room

# Windows can watch 512 sockets at once, and a page that is loading holds up to nine.
MOST_PUPILS = 50 if sys.platform == "win32" else 200
PAGES_BEHIND_A_HUB = 2

OnReady = Callable[[], None]


def for_this_machine(host: str, sockets: list[socket.socket], on_ready: OnReady) -> None:
    room = Room(Pool(1, spare=1, forking=can_fork()), MOST_PUPILS)
    serve(Dashboards("/", room, gates.this_machine if network.is_loopback(host) else gates.anyone), sockets, on_ready)


def for_a_class(classroom: Classroom, pupils: int, on_ready: OnReady) -> None:
    room, code = Room(Pool(pupils, spare=0, forking=can_fork()), pupils), classroom.code
    dashboards = Dashboards(f"/{code}/", room, CodeGate(code), *projection.routes(classroom), classroom=classroom)
    serve(dashboards, classroom.sockets, on_ready)


def behind_a_proxy(base: str, sockets: list[socket.socket], on_ready: OnReady) -> None:
    """Each pupil has a server of her own, so a parent to fork from would only double its memory."""
    room = Room(Pool(1, spare=0, forking=False), PAGES_BEHIND_A_HUB)
    serve(Dashboards(base, room, gates.anyone), sockets, on_ready)
