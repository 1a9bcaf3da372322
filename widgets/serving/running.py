"""A server's life, from its sockets to Ctrl-C."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from tornado.httpserver import HTTPServer
from tornado.web import Application

from widgets.serving import processes

OnReady = Callable[[], None]

SILENCE = 50  # seconds between two pings of a WebSocket, and allowed for an answer; nginx cuts a line after 60
KEEP_ALIVE = 10  # seconds
LONGEST_BODY = 4096  # bytes: nothing is ever uploaded by HTTP
LONGEST_MESSAGE = 2_500_000  # bytes: room for the largest saved match, quoted inside the browser's memory of it
WEBSOCKETS = {"websocket_max_message_size": LONGEST_MESSAGE, "websocket_ping_interval": SILENCE}


def serve(life: AbstractAsyncContextManager[Application], sockets: list[socket.socket], on_ready: OnReady) -> None:
    """No process outlives it."""
    logging.getLogger("tornado").setLevel(logging.ERROR)  # its warnings are no business of a teacher's
    _allow_many_files()
    try:
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:  # on Windows, ZeroMQ needs this kind
            runner.run(_run(life, sockets, on_ready))
    finally:
        processes.kill_children()


async def _run(life: AbstractAsyncContextManager[Application], sockets: list[socket.socket], on_ready: OnReady) -> None:
    async with life as application:
        server = HTTPServer(application, idle_connection_timeout=KEEP_ALIVE, max_body_size=LONGEST_BODY)
        server.add_sockets(sockets)
        await processes.until_interrupted(on_ready)
        server.stop()


def _allow_many_files() -> None:
    """A page that is loading takes up to seven descriptors, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 (there is none on Windows)

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 8192 if hard < 0 else min(8192, hard)), hard))
