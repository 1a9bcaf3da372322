"""What runs in a kernel's own process."""

import atexit
import logging
import multiprocessing
import os
import signal
import sys
import threading
from importlib import import_module
from multiprocessing.connection import Connection

import ipywidgets
from ipykernel.kernelapp import IPKernelApp
from IPython.core.getipython import get_ipython
from traitlets.config import Config

import widgets
from jeux.table.protocol import explained
from widgets.jupyter import canvases, frame

WIPE = f"from {__name__} import wipe; wipe()"

_IMPORTED_LATE = (
    *("ipykernel.debugger", "IPython.core.completerlib", "IPython.core.debugger", "IPython.core.logger"),
    *("IPython.core.oinspect", "IPython.extensions.storemagic", "importlib.readers", "tornado.platform.asyncio"),
)


class _App(IPKernelApp):
    """It picks its own ports, so that kernels cannot race for them, and leaves no file behind."""

    def parse_command_line(self, argv: object = None) -> None: ...
    def init_heartbeat(self) -> None: ...
    def init_connection_file(self) -> None: ...
    def write_connection_file(self, **_: object) -> None: ...
    def log_connection_info(self) -> None: ...


def run(report: Connection) -> None:
    """Say where this kernel listens, then serve until the server stops it or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    sys.setswitchinterval(0.001)  # a picture leaves, and a tap gets in, while the computer thinks
    threading.Thread(target=_follow_server, daemon=True).start()
    with report:
        try:
            app = _initialised()
        except Exception as error:
            explained(error)  # by now, a traceback would go to a page that will never come
            return
        report.send(app.get_connection_info())
    app.start()  # type: ignore[no-untyped-call]


def import_ahead() -> None:
    """What a kernel imports as it starts, less the debugger, which is large and of no use to a page."""
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    for module in _IMPORTED_LATE:
        import_module(module)
    for name in widgets.__all__:
        getattr(widgets, name)


def _initialised() -> _App:
    import_ahead()
    settings = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"cache_size": 0}})
    app = _App.instance(config=settings, log_level=logging.ERROR, capture_fd_output=False)
    app.initialize([])  # type: ignore[no-untyped-call]
    # These two were imported before there was a kernel to tell.
    ipywidgets.register_comm_target()
    frame.reopen()
    return app


def _follow_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def wipe() -> None:
    """Forget the last page, so that this kernel can serve another."""
    ipywidgets.Widget.close_all()
    canvases.forget_paths()
    frame.reopen()
    if shell := get_ipython():
        shell.reset(new_session=False)  # type: ignore[no-untyped-call]


@atexit.register
def _close_widgets() -> None:
    """ipycanvas makes one on import. Left to the interpreter's last moments, it may end in a traceback."""
    frame.reopen()
    ipywidgets.Widget.close_all()
