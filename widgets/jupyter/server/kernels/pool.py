"""Kernels that are started before anyone needs them, and can serve any game."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from jeux.table.protocol import log
from widgets.jupyter.server.kernels.inside import WIPE
from widgets.jupyter.server.kernels.kernel import Kernel, maker

REUSES = 20  # pages that a kernel serves, where a new one costs a second of CPU; a forked one serves a single page
WIPING = 10  # seconds
LULL = 30  # seconds without any page, after which used kernels are replaced and their memory given back


class Pool:
    """It holds `size` kernels, lent or not, or as many as are asked for if that is more; and `spare` on top."""

    def __init__(self, size: int, *, spare: int, forking: bool) -> None:
        self.size = size
        self._spare = spare
        self._maker, self._lifetime = maker(forking=forking), 1 if forking else REUSES
        self._kernels: set[Kernel] = set()
        self._idle: list[Kernel] = []
        self._starting = self._borrowers = 0
        self._last_return = time.monotonic()
        self._is_closed = False
        self._arrival = asyncio.Event()
        self._chores: set[asyncio.Task[None]] = set()

    @property
    def warm(self) -> int:
        return len(self._kernels)

    @property
    def _surplus(self) -> int:
        return self.warm + self._starting - max(self.size, self._borrowers) - self._spare

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[Kernel]:
        self._borrowers += 1
        kernel = None
        try:
            self._top_up()
            while not (kernel := self._take()):
                self._arrival.clear()
                await self._arrival.wait()
            yield kernel
        finally:
            self._borrowers -= 1
            self._last_return = time.monotonic()
            if kernel:
                self._begin(self._take_back(kernel))

    def tend(self) -> None:
        """To be called every second or so. It lets go of one kernel at a time, so the pool stays all but full."""
        multiprocessing.active_children()  # buries those that have ended
        is_lull = not self._borrowers and not self._starting and time.monotonic() - self._last_return > LULL
        for kernel in self._idle:
            if not kernel.is_alive or self._surplus > self._starting or (is_lull and kernel.uses):
                self._idle.remove(kernel)
                self._retire(kernel)
                break
        self._top_up()

    def close(self) -> None:
        """The processes are the caller's to end."""
        self._is_closed = True
        for chore in self._chores:
            chore.cancel()

    def _take(self) -> Kernel | None:
        while self._idle:
            if (kernel := self._idle.pop()).is_alive:
                kernel.uses += 1
                return kernel
            self._retire(kernel)
        return None

    def _offer(self, kernel: Kernel) -> None:
        self._idle.append(kernel)
        self._arrival.set()

    def _retire(self, kernel: Kernel) -> None:
        kernel.stop()
        self._kernels.remove(kernel)
        self._top_up()

    def _top_up(self) -> None:
        while not self._is_closed and self._surplus < 0 and self._starting < (os.cpu_count() or 1):
            self._starting += 1
            self._begin(self._start())

    async def _start(self) -> None:
        try:
            kernel = await Kernel.started(self._maker)
        except (OSError, EOFError) as error:
            log.error("Un jeu n’a pas pu démarrer (%r). Nouvel essai dans un instant.", error)
            return
        finally:
            self._starting -= 1
        self._kernels.add(kernel)
        self._offer(kernel)
        self._top_up()

    async def _take_back(self, kernel: Kernel) -> None:
        if kernel.uses < self._lifetime and kernel.is_alive and await _is_wiped(kernel):
            self._offer(kernel)
        else:
            self._retire(kernel)

    def _begin(self, chore: Coroutine[Any, Any, None]) -> None:
        self._chores.add(task := asyncio.create_task(chore))
        task.add_done_callback(self._chores.remove)


async def _is_wiped(kernel: Kernel) -> bool:
    try:
        return await asyncio.wait_for(kernel.execute([WIPE]), WIPING) == [[]]
    except TimeoutError:
        return False
