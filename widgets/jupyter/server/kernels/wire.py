"""Jupyter's messages as WebSocket frames: a count, that many offsets, then the channel's name and the parts."""

import json
import struct
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

SUBPROTOCOL = "v1.kernel.websocket.jupyter.org"
MOST_PARTS = 16

_WIDGET_TALK = ("kernel_info_request", "comm_info_request", "comm_msg", "comm_close")


class Message(NamedTuple):
    """Only the header is ever parsed on the way through."""

    header: dict[str, Any]
    parent: bytes
    metadata: bytes
    content: bytes
    buffers: Sequence[bytes] = ()

    @classmethod
    def of(cls, parts: Sequence[bytes]) -> "Message":
        header, parent, metadata, content, *buffers = parts
        return cls(json.loads(header), parent, metadata, content, buffers)

    @property
    def parts(self) -> list[bytes]:
        return [json.dumps(self.header).encode(), self.parent, self.metadata, self.content, *self.buffers]

    @property
    def kind(self) -> str:
        return str(self.header["msg_type"])

    @property
    def answers(self) -> str | None:
        """The id of the request that caused it."""
        request: str | None = json.loads(self.parent).get("msg_id")
        return request


def framed(channel: str, message: Message) -> bytes:
    parts = [channel.encode(), *message.parts]
    offsets = list(accumulate(map(len, parts), initial=8 * (len(parts) + 2)))
    return struct.pack(f"<{len(offsets) + 1}Q", len(offsets), *offsets) + b"".join(parts)


def unframed(frame: bytes) -> tuple[str, Message]:
    """Raises ValueError for anything but a well-made frame."""
    count = int.from_bytes(frame[:8], "little")
    if count > MOST_PARTS or len(frame) < 8 * (count + 1):
        raise ValueError("not a frame")
    channel, *parts = (frame[start:end] for start, end in pairwise(struct.unpack_from(f"<{count}Q", frame, 8)))
    message = Message.of(parts)
    if not isinstance(message.header, dict) or "msg_type" not in message.header:
        raise ValueError("no header")
    return channel.decode(), message


def is_for_widgets(channel: str, message: Message) -> bool:
    """All that a page may do is talk to the widgets that its notebook made. It runs no code and makes no widget."""
    if channel != "shell":
        return False
    if message.kind == "comm_open":
        content = json.loads(message.content)
        return isinstance(content, dict) and content.get("target_name") == "jupyter.widget.control"
    return message.kind in _WIDGET_TALK
