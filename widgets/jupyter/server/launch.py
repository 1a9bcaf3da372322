"""The servers for one machine, and for one pupil behind a hub."""

import socket
import sys
from collections.abc import Callable

from jeux.table.links import is_loopback
from widgets.jupyter.server import gates
from widgets.jupyter.server.app import Dashboards, serve
from widgets.jupyter.server.kernels.kernel import can_fork
from widgets.jupyter.server.kernels.pool import Pool
from widgets.jupyter.server.room import Room

# Windows can watch 512 sockets at once, and a page that is loading holds up to nine.
MOST_PUPILS = 50 if sys.platform == "win32" else 200
PAGES_BEHIND_A_HUB = 2

OnReady = Callable[[], None]


def for_this_machine(host: str, sockets: list[socket.socket], on_ready: OnReady) -> None:
    room = Room(Pool(1, spare=1, forking=can_fork()), MOST_PUPILS)
    serve(Dashboards("/", room, gates.this_machine if is_loopback(host) else gates.anyone), sockets, on_ready)


def behind_a_proxy(base: str, sockets: list[socket.socket], on_ready: OnReady) -> None:
    """Each pupil has a server of her own, so a parent to fork from would only double its memory."""
    room = Room(Pool(1, spare=0, forking=False), PAGES_BEHIND_A_HUB)
    serve(Dashboards(base, room, gates.anyone), sockets, on_ready)
