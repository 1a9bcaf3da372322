"""Ctrl-C ends the server and all that it has started, but for the teacher's browser."""

import asyncio
import logging
import signal
import subprocess
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psutil

GLANCE = 0.1  # seconds
_ORDERS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # the last two when the terminal's window is closed

_browsers: list[subprocess.Popen[bytes]] = []


def apart(*, for_good: bool = False) -> dict[str, Any]:
    """What starts a process where our terminal's Ctrl-C cannot reach it, nor its closing if it is `for_good`.

    Linux shares the processor out between sessions first, so a low priority counts only inside ours.
    """
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NO_WINDOW}  # a console of its own, unseen
    return {"start_new_session": True} if for_good else {"process_group": 0}


def open_browser(address: str) -> None:
    silent: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    _browsers.append(
        subprocess.Popen([sys.executable, "-P", "-m", "webbrowser", address], **silent, **apart(for_good=True))
    )


def kill_children(pid: int | None = None) -> None:
    """Ours by default, and theirs, such as the builder of a solver's table."""
    spared = {each.pid for browser in _browsers for each in _family(browser.pid)}
    for child in _family(pid)[1:]:
        if child.pid not in spared:
            with suppress(psutil.Error):
                child.kill()


def _family(pid: int | None) -> list[psutil.Process]:
    try:
        head = psutil.Process(pid)
        return [head, *head.children(recursive=True)]
    except psutil.NoSuchProcess:
        return []


@contextmanager
def abruptly() -> Iterator[None]:
    """Inside, Ctrl-C ends the process at once: an import may swallow a KeyboardInterrupt, or report another error."""
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


async def until_interrupted(on_ready: Callable[[], None]) -> None:
    """Wait for Ctrl-C, or for the order to stop. Whatever is cut short after that keeps quiet about it."""
    heard: list[int] = []
    for number in (getattr(signal, name) for name in _ORDERS if hasattr(signal, name)):
        signal.signal(number, lambda number, _frame: heard.append(number))
    on_ready()
    while not heard:
        await asyncio.sleep(GLANCE)  # on Windows, a signal does not wake the loop
    logging.disable()
    warnings.simplefilter("ignore")
