"""One kernel, seen from the server: its process, and the two channels that a dashboard needs."""

import asyncio
import json
import multiprocessing
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.context import SpawnContext
from multiprocessing.process import BaseProcess
from typing import Any, Self, cast

import zmq
import zmq.asyncio
from jupyter_client.session import DELIM, Session

from widgets.jupyter.part import FONTS_SERVED
from widgets.jupyter.processes import kill_children, start_sheltered
from widgets.jupyter.server.kernels import inside
from widgets.jupyter.server.kernels.wire import Message

Output = dict[str, Any]  # as a notebook stores it

BACKLOG = 16  # messages that may wait for a busy kernel; after that, its page has to wait too
NUDGE, FIRST_CELL = 0.05, 10  # seconds

_OUTPUTS = ("display_data", "execute_result", "error")


def can_fork() -> bool:
    """Windows cannot, and on macOS system libraries may crash in a forked child."""
    return sys.platform == "linux" and os.getenv("JEUX_FORK") != "0"


def maker(*, forking: bool) -> SpawnContext:
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", FONTS_SERVED: "1"}  # a parent with threads cannot safely fork
    if not forking:
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload([f"{__package__}.parent"])
    return cast(SpawnContext, multiprocessing.get_context("forkserver"))  # alike, and Windows lacks its class


class Kernel:
    def __init__(self, process: BaseProcess, where: dict[str, Any]) -> None:
        self.uses = 0
        self._process = process
        self._session = Session(key=where["key"])
        context = zmq.asyncio.Context.instance()
        self._channels = {"shell": context.socket(zmq.DEALER), "iopub": context.socket(zmq.SUB)}
        self._channels["shell"].sndhwm = BACKLOG
        self._channels["iopub"].subscribe(b"")
        for name, socket in self._channels.items():
            socket.linger = 0
            socket.connect(f"tcp://{where['ip']}:{where[f'{name}_port']}")

    @classmethod
    async def started(cls, context: SpawnContext) -> Self:
        def launch() -> tuple[BaseProcess, dict[str, Any]]:
            ours, theirs = context.Pipe(duplex=False)
            with ours:
                with theirs:
                    process = context.Process(target=inside.run, args=[theirs], daemon=True)
                    start_sheltered(process)
                if ours not in wait([ours, process.sentinel]):  # on Windows, the pipe outlives a child that died young
                    raise EOFError
                return process, ours.recv()

        kernel = cls(*await asyncio.to_thread(launch))
        # What a kernel publishes is lost until our subscription has reached it.
        while kernel.is_alive and not await kernel._channels["iopub"].poll(1000 * NUDGE):
            await kernel._request("kernel_info_request")
        with suppress(TimeoutError):
            await asyncio.wait_for(kernel.execute(["0"]), FIRST_CELL)  # IPython leaves work for its first result
        return kernel

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def stop(self) -> None:
        """A kernel holds nothing that needs saving."""
        if self.is_alive and self._process.pid:
            kill_children(self._process.pid)
            self._process.kill()
        for socket in self._channels.values():
            socket.close()

    async def send(self, message: Message) -> None:
        parts = message.parts
        await self._channels["shell"].send_multipart([DELIM, self._session.sign(parts[:4]), *parts])

    async def messages(self, channel: str) -> AsyncIterator[Message]:
        while True:
            parts = await self._channels[channel].recv_multipart()
            yield Message.of(parts[parts.index(DELIM) + 2 :])

    async def execute(self, cells: Sequence[str]) -> list[list[Output]]:
        """Each cell's outputs. Whatever the kernel had said before is thrown away."""
        outputs: dict[str | None, list[Output]] = {}
        for code in cells:
            last = await self._request("execute_request", code=code, silent=False, store_history=False)
            outputs[last] = []
        async for message in self.messages("iopub"):
            if message.kind in _OUTPUTS and message.answers in outputs:
                outputs[message.answers].append({"output_type": message.kind, **json.loads(message.content)})
            elif message.kind == "status" and message.answers == last and b'"idle"' in message.content:
                break
        async for message in self.messages("shell"):
            if message.answers == last:
                break
        return list(outputs.values())

    async def _request(self, kind: str, **content: object) -> str:
        header = json.loads(self._session.pack(self._session.msg_header(kind)))
        await self.send(Message(header, b"{}", b"{}", json.dumps(content).encode()))
        return str(header["msg_id"])
