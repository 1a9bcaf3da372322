"""A page's messages, counted in both directions, so that it can lose its connection and come back to where it was."""

import secrets
import time
from collections import deque
from typing import Protocol

from jeux.table.protocol import MalformedError, as_text
from widgets.web.light import Topic
from widgets.web.signals import Beat, Farewell, Reason

LONGEST_BACKLOG = 16_000_000  # characters that a page has not acknowledged; a PDF takes under 1,000,000


class Socket(Protocol):
    def say(self, text: str) -> None: ...
    def close(self) -> None: ...


class Line:
    def __init__(self) -> None:
        self.id = secrets.token_urlsafe(16)
        self.received = 0
        self.heard_at = time.monotonic()
        self.socket: Socket | None = None
        self._backlog = deque[str]()
        self._weight = self._acknowledged = 0

    @property
    def is_clogged(self) -> bool:
        return self._weight > LONGEST_BACKLOG

    def post(self, topic: Topic, part: int, text: str) -> None:
        self._backlog.append(message := f"{topic} {part} {text}")
        self._weight += len(message)
        self._say(message)

    def plug(self, socket: Socket, heard: int) -> None:
        """In place of the last, which may not know yet that it is dead."""
        self._acknowledge(heard)
        last, self.socket = self.socket, socket
        if last:
            last.close()
        self.beat(heard)
        for message in self._backlog:
            self._say(message)

    def beat(self, heard: int) -> None:
        self._acknowledge(heard)
        self._say(as_text(Beat(line=self.id, received=self.received)))

    def _acknowledge(self, heard: int) -> None:
        """The page has had that many messages."""
        if not 0 <= heard - self._acknowledged <= len(self._backlog):
            raise MalformedError("an impossible count")
        self._weight -= sum(len(self._backlog.popleft()) for _ in range(heard - self._acknowledged))
        self._acknowledged, self.heard_at = heard, time.monotonic()

    def hang_up(self, reason: Reason) -> None:
        socket, self.socket = self.socket, None
        self._backlog.clear()
        if socket:
            turn_away(socket, reason)

    def _say(self, text: str) -> None:
        if self.socket:
            self.socket.say(text)


def turn_away(socket: Socket, reason: Reason) -> None:
    socket.say(as_text(Farewell(reason=reason)))
    socket.close()
