"""Voilà's kernel manager, with spares that have imported the widgets before any page asks.

Voilà's own preheating is by notebook, and so would hold 55 kernels.
"""

import asyncio
import os
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from queue import Empty
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Int

BREATHER = 3  # seconds that a page may have to itself, before the next spare starts
GLANCE = 0.5  # seconds

_WARM_UP = "import widgets.jupyter.views, widgets.web.figure"
_QUIET = ["--IPKernelApp.log_level=ERROR", "--HistoryManager.enabled=False"]
# On Windows a kernel shares our console, and would answer Ctrl-C with a traceback while it starts.
_SHELTERED = {"creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)}


class SpareKernels(AsyncMappingKernelManager):
    most_pages = Int(20, help="Beyond it, the page that has been idle longest loses its kernel.").tag(config=True)
    spares = Int(2, help="With none, there is one all the same while no page is open.").tag(config=True)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._spares: list[asyncio.Task[str]] = []
        self._lent: set[str] = set()

    def warm_up(self) -> None:
        """One at a time, to leave a core to the browser."""
        if len(self._spares) < (self.spares or not self._lent) and all(spare.done() for spare in self._spares):
            self._spares.append(asyncio.create_task(self._warmed()))
            self._spares[-1].add_done_callback(lambda spare: None if spare.cancelled() else self.warm_up())

    async def start_kernel(self, *, path: str | None = None, **details: Any) -> str:
        spare = self._spares.pop(0) if self._spares else self._warmed()
        if not await self.get_kernel(kernel_id := await spare).is_alive():
            await self.free(kernel_id)
            kernel_id = await self._warmed()
        request: Mapping[str, str] = details.get("env", {})
        news = {name: value for name, value in request.items() if os.environ.get(name) != value}
        folder = self.cwd_for_path(path or "")
        await self._run(kernel_id, f"import os; os.chdir({folder!r}); os.environ.update({news!r}); del os")
        if len(self._lent) >= self.most_pages:
            await self.free(min(self._lent, key=lambda other: self.get_kernel(other).last_activity))
        self._lent.add(kernel_id)
        asyncio.get_running_loop().call_later(BREATHER if self._spares else 0, self.warm_up)
        return kernel_id

    async def shutdown_kernel(self, kernel_id: str, now: bool = True, restart: bool = False) -> None:
        """At once: the browser has the match."""
        self._lent.discard(kernel_id)
        await super().shutdown_kernel(kernel_id, now=True)
        asyncio.get_running_loop().call_later(BREATHER, self.warm_up)

    async def free(self, kernel_id: str) -> None:
        """Unless its page has done so."""
        if kernel_id in self:
            with suppress(KeyError):
                await self.shutdown_kernel(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._lent:
            await super().cull_kernel_if_idle(kernel_id)

    async def _warmed(self) -> str:
        kernel_id: str = await super().start_kernel(path="", extra_arguments=_QUIET, **_SHELTERED)
        await self._run(kernel_id, _WARM_UP)
        return kernel_id

    async def _run(self, kernel_id: str, code: str) -> None:
        """Until it answers, or dies."""
        kernel = self.get_kernel(kernel_id)
        client = kernel.client()
        client.execute(code, silent=True)
        try:
            while await kernel.is_alive():
                with suppress(Empty):
                    await client.get_shell_msg(timeout=GLANCE)
                    return
        finally:
            client.stop_channels()
