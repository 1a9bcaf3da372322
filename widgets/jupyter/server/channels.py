"""The part of Jupyter's kernel API that Voilà's front end uses. A kernel's address is its page's secret."""

from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from widgets.jupyter.server.kernels import wire
from widgets.jupyter.server.room import Visit
from widgets.jupyter.server.site import Handler

LONGEST_MESSAGE = 2_500_000  # bytes: room for the largest saved match, quoted inside the browser's memory of it
NOT_UNDERSTOOD = 1003  # a WebSocket's closing code


class _AboutKernel(Handler):
    visit: Visit

    def prepare(self) -> None:
        if not (visit := self.site.room.find(self.path_args[0])):
            raise HTTPError(404)
        self.visit = visit

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish({"message": "Kernel does not exist" if status_code == 404 else "Refused"})


class KernelModel(_AboutKernel):
    def get(self, kernel_id: str) -> None:
        connections = int(self.visit.listener.done())
        self.finish({"id": kernel_id, "name": "python3", "execution_state": "idle", "connections": connections})


class Shutdown(_AboutKernel):
    def post(self, _kernel_id: str) -> None:
        self.visit.end()
        self.set_status(204)


class Channels(_AboutKernel, WebSocketHandler):
    def prepare(self) -> None:
        super().prepare()
        if wire.SUBPROTOCOL not in self.request.headers.get("Sec-WebSocket-Protocol", "").replace(" ", "").split(","):
            raise HTTPError(400)
        if self.visit.listener.done():
            self.visit.end()  # a page that connects again has missed messages: it must start afresh
            raise HTTPError(404)

    def select_subprotocol(self, subprotocols: list[str]) -> str:
        return wire.SUBPROTOCOL

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.visit.task.add_done_callback(lambda _: self.close())
        if not self.visit.listener.done():
            self.visit.listener.set_result(self._forward)

    async def _forward(self, channel: str, message: wire.Message) -> None:
        with suppress(WebSocketClosedError):
            await self.write_message(wire.framed(channel, message), binary=True)

    async def on_message(self, frame: str | bytes) -> None:
        try:
            channel, message = wire.unframed(frame if isinstance(frame, bytes) else b"")
            is_allowed = wire.is_for_widgets(channel, message)
        except (ValueError, RecursionError):
            self.close(NOT_UNDERSTOOD)
            self.visit.end()
            return
        if is_allowed:
            await self.visit.pass_on(message)

    def on_close(self) -> None:
        self.visit.end()
