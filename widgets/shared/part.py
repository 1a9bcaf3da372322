"""A piece of interface whose script renders `state` and reports events."""

import logging
import sys
from collections.abc import Callable, Mapping
from typing import Any

import anywidget
import traitlets

from jeux.engine.french import typeset

Event = Mapping[str, Any]
Handler = Callable[[Event], Any]

FAULT = "Oups ! Le jeu a eu un problème, mais rien n'est perdu. Réessaie, ou préviens ton enseignant."

log = logging.getLogger("jeux")
log.addHandler(logging.StreamHandler(sys.__stderr__))  # a kernel's own stderr never reaches the server's log


class Part(anywidget.AnyWidget):
    """Every event gets a reply, which is how the browser knows that the kernel is alive."""

    state = traitlets.Dict().tag(sync=True)

    def __init__(self, handle: Handler) -> None:
        super().__init__()
        self._handle_event = handle
        self.on_msg(self._receive)

    def _receive(self, _widget: object, event: Event, buffers: list[memoryview]) -> None:
        reply = self._handle_event({**event, "bytes": b"".join(buffers)})
        self.send({"id": event.get("id"), "reply": reply})


def report_fault() -> str:
    """Log the exception being handled, and give the words for the pupil."""
    log.exception("Erreur inattendue dans Jeux de classe")
    return typeset(FAULT)
