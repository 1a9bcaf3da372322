"""The one place that touches ipycanvas's private API."""

from collections.abc import Iterator
from contextlib import contextmanager

from ipycanvas import Canvas, hold_canvas
from ipycanvas.canvas import COMMANDS


@contextmanager
def frame(canvas: Canvas) -> Iterator[None]:
    """Send all that is drawn inside as one message, or nothing if drawing fails.

    ipycanvas names the current canvas only when it changes, so a reloaded page would never learn it and would
    stay blank. Forgetting it here makes every frame name it again.
    """
    manager = canvas._canvas_manager
    manager._current_canvas = None
    try:
        with hold_canvas():
            yield
    finally:
        manager._caching = False
        manager._commands_cache, manager._buffers_cache = [], []


def set_style(canvas: Canvas, name: str, value: object) -> None:
    """As `canvas.name = value` does, less its checks and observers, which cost a third of a frame."""
    canvas._canvas_manager.send_command(canvas, [COMMANDS["set"], [canvas.ATTRS[name], value]])
