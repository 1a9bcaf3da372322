"""A page's WebSocket to its kernel. All that it may do is talk to the widgets that its notebook made."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado.ioloop import IOLoop
from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

SUBPROTOCOL = "v1.kernel.websocket.jupyter.org"  # without it, Voilà's server hangs at the first canvas
MOST_PARTS = 16
NOT_UNDERSTOOD = 1003  # a WebSocket's closing code

_WIDGET_TALK = ("kernel_info_request", "comm_info_request", "comm_msg", "comm_close")


class Channels(VoilaKernelWebsocketHandler):
    async def prepare(self, **details: Any) -> None:
        if SUBPROTOCOL not in self.request.headers.get("Sec-WebSocket-Protocol", "").replace(" ", "").split(","):
            raise HTTPError(400)
        await super().prepare(**details)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    def on_message(self, frame: str | bytes) -> None:
        try:
            is_allowed = _is_for_widgets(frame)
        except (ValueError, LookupError, TypeError, RecursionError):
            self.close(NOT_UNDERSTOOD)
        else:
            if is_allowed:
                super().on_message(frame)

    def on_close(self) -> None:
        """A page that came back would have missed messages, so it starts afresh from its stored match."""
        super().on_close()
        IOLoop.current().add_callback(self.kernel_manager.free, self.kernel_id)


def _is_for_widgets(frame: str | bytes) -> bool:
    if isinstance(frame, str) or int.from_bytes(frame[:8], "little") > MOST_PARTS:
        raise ValueError("not a frame")
    channel, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(frame)
    kind = json.loads(header)["msg_type"]
    opens_control = kind == "comm_open" and json.loads(content)["target_name"] == "jupyter.widget.control"
    return channel == "shell" and (kind in _WIDGET_TALK or opens_control)
