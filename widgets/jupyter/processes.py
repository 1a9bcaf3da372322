"""Ctrl-C ends the server and all that it has started, but for the teacher's browser."""

import asyncio
import logging
import signal
import subprocess
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from multiprocessing.process import BaseProcess
from typing import Any

import psutil

GLANCE = 0.1  # seconds

_browsers: list[subprocess.Popen[bytes]] = []


def open_browser(address: str) -> None:
    """From a process that our terminal cannot reach."""
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW}  # a console of its own, unseen
    silent: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    _browsers.append(subprocess.Popen([sys.executable, "-P", "-m", "webbrowser", address], **silent, **apart))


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


async def until_interrupted(on_ready: Callable[[], None]) -> None:
    """Wait for Ctrl-C, or for the order to stop. Whatever is cut short after that keeps quiet about it."""
    heard: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _frame: heard.append(number))
    on_ready()
    while not heard:
        await asyncio.sleep(GLANCE)  # on Windows, a signal does not wake the loop
    logging.disable()
    warnings.simplefilter("ignore")


if sys.platform == "win32":
    import _winapi

    def start_sheltered(process: BaseProcess) -> None:
        """Deaf to Ctrl-C from its first instruction, or it would print a traceback."""
        _start_new_groups()
        process.start()

    @cache
    def _start_new_groups() -> None:
        """`multiprocessing` has no way to ask for this flag."""
        create: Callable[..., Any] = _winapi.CreateProcess
        group = subprocess.CREATE_NEW_PROCESS_GROUP
        _winapi.CreateProcess = lambda *given: create(*given[:5], given[5] | group, *given[6:])

else:
    from multiprocessing import resource_tracker

    def start_sheltered(process: BaseProcess) -> None:
        """Deaf to Ctrl-C from its first instruction, or it would print a traceback. Not for the main thread."""
        resource_tracker.ensure_running()  # which lifts the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        process.start()
