"""A presenter's script, as a widget."""

import logging
import os
import sys
from typing import Any, ClassVar

import anywidget
import traitlets

from jeux.table.protocol import Event, Live, Presenter, as_text, log
from widgets.jupyter.template import FONTS_SERVED
from widgets.web import assets

log.addHandler(logging.StreamHandler(sys.__stderr__))  # a kernel's own stderr never reaches the server's log


class Part(anywidget.AnyWidget):
    """anywidget keeps one style sheet for each class, so each set of `styles` needs a subclass."""

    styles: ClassVar[tuple[str, ...]] = ()
    # As one text: ipywidgets walks through every value of a state, at both ends, and a board's has thousands.
    state = traitlets.Unicode().tag(sync=True)

    def __init__(self, presenter: Presenter[Any], script: str = "", state: Live[Any] | None = None) -> None:
        """By default, the presenter's own script and state."""
        styles = (name for name in self.styles if name != "fonts" or FONTS_SERVED not in os.environ)
        self._esm = assets.built(f"{script or presenter.script}.js")
        self._css = "".join(assets.built(f"{name}.css") for name in styles)
        self._presenter, state = presenter, state or presenter.state
        super().__init__(state=as_text(state.value))
        state.follow(self._publish)
        self.on_msg(self._receive)

    def close(self) -> None:
        """A reply that came later would be sent to a page that is gone."""
        if self.comm:
            self._presenter.close()
        super().close()

    def _publish(self, state: object) -> None:
        self.state = as_text(state)

    def _receive(self, _widget: object, event: Event, buffers: list[memoryview]) -> None:
        self._presenter.receive(
            {**event, "data": b"".join(buffers)}, lambda reply: self.send({"id": event.get("id"), "reply": reply})
        )
