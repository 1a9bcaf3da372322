"""Costly work, in a few processes that give way to the server.

In a `ProcessPoolExecutor`, one worker's death breaks the whole pool, and work that has begun cannot be called off.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import TypeVar

import psutil

import jeux
from jeux.engine.errors import JeuxError
from widgets.classe.pickling import pickled
from widgets.serving import processes

T = TypeVar("T")

IDLE = 60  # seconds after which a worker gives its memory back
GRACE = 1  # seconds that unwanted work may still take, to spare its worker
LONGEST = 600  # seconds, after which a worker counts as stuck

_COMMAND = (sys.executable, "-P", "-m", f"{__package__}.worker")
_LOW = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)


class _Worker:
    def __init__(self) -> None:
        paths = os.pathsep.join([str(Path(jeux.__file__).parents[1]), *filter(None, sys.path)])
        self._process: subprocess.Popen[bytes] = subprocess.Popen(
            _COMMAND,
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            env=os.environ | {"PYTHONPATH": paths},
            **processes.apart(),
        )
        with suppress(psutil.Error):
            for process in (head := psutil.Process(self._process.pid), *head.children()):  # a venv's, on Windows
                process.nice(_LOW)
        self.idle_since = time.monotonic()

    def do(self, order: bytes) -> bytes | None:
        """It blocks, and gives None if the process dies."""
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            pickle.dump(order, self._process.stdin)
            self._process.stdin.flush()
            return bytes(pickle.load(self._process.stdout))
        return None

    def kill(self) -> None:
        if self._process.poll() is None:
            processes.kill_children(self._process.pid)
        with suppress(OSError), self._process:
            self._process.kill()


class Workers:
    """They start when they are needed. Work waits for one in the order of its coming."""

    def __init__(self, size: int) -> None:
        self._places = asyncio.Semaphore(size)
        self._idle: list[_Worker] = []

    async def run(self, work: Callable[[], T]) -> T:
        """If its worker dies, it is given to a new one, once."""
        order = pickled(work)
        async with self._places:
            outcome = await self._attempt(self._idle.pop() if self._idle else _Worker(), order)
            outcome = outcome or await self._attempt(_Worker(), order)
        if outcome is None:
            raise JeuxError("L'ordinateur n'a pas réussi ce calcul. Réessaie dans un moment.")
        result: T
        result, error = pickle.loads(outcome)
        if error:
            raise error
        return result

    async def _attempt(self, worker: _Worker, order: bytes) -> bytes | None:
        doing = asyncio.get_running_loop().run_in_executor(None, worker.do, order)
        try:
            await asyncio.wait([doing], timeout=LONGEST)
        except asyncio.CancelledError:
            await asyncio.wait([doing], timeout=GRACE)
            raise
        finally:
            if outcome := doing.result() if doing.done() else None:
                worker.idle_since = time.monotonic()
                self._idle.append(worker)
            else:
                worker.kill()
        return outcome

    def rest(self, idle: float = IDLE) -> None:
        while self._idle and time.monotonic() - self._idle[0].idle_since >= idle:
            self._idle.pop(0).kill()


class Pool:
    """Each kind of work has its own queue, so that a reply never waits behind a table, nor a sheet either."""

    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        self.thinking, self.toiling, self.printing = Workers(min(cores, 3)), Workers(1 + (cores > 3)), Workers(1)

    def rest(self, idle: float = IDLE) -> None:
        for workers in (self.thinking, self.toiling, self.printing):
            workers.rest(idle)
