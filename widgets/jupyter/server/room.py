"""Who has a page open, and whether there is room for one more."""

import asyncio
import time
import uuid
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from widgets.jupyter.server.kernels.kernel import Kernel, Output
from widgets.jupyter.server.kernels.pool import Pool
from widgets.jupyter.server.kernels.wire import Message

Listener = Callable[[str, Message], Awaitable[None]]  # takes a channel's name

TEACHER = "enseignant"  # in place of a device
TEACHER_PAGES = 8
ARRIVAL = 180  # seconds for a page to load its scripts and connect, on a network that thirty share
PRESENCE = 40  # seconds for which a device that is choosing a game still counts


class Visit:
    """A page and its kernel. Both end with the page's connection: the browser has the match."""

    def __init__(self, pool: Pool, device: str, cells: Sequence[str]) -> None:
        self.id, self.device, self.last_heard = str(uuid.uuid4()), device, time.monotonic()
        self.kernel: Kernel | None = None
        self.outputs: asyncio.Future[list[list[Output]]] = asyncio.Future()  # cancelled if the visit ends first
        self.listener: asyncio.Future[Listener] = asyncio.Future()
        self.task = asyncio.create_task(self._attend(pool, cells))
        self.task.add_done_callback(lambda _: self.outputs.cancel())

    async def _attend(self, pool: Pool, cells: Sequence[str]) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(ARRIVAL) as deadline, pool.lend() as kernel:
                self.kernel = kernel
                self.outputs.set_result(await kernel.execute(cells))
                listener = await self.listener
                deadline.reschedule(None)
                await asyncio.gather(*(_relay(kernel, channel, listener) for channel in ("shell", "iopub")))

    @property
    def is_over(self) -> bool:
        return self.task.done() or bool(self.task.cancelling()) or bool(self.kernel and not self.kernel.is_alive)

    async def pass_on(self, message: Message) -> None:
        self.last_heard = time.monotonic()
        if self.kernel and not self.is_over:
            await self.kernel.send(message)

    def end(self) -> None:
        self.task.cancel()


async def _relay(kernel: Kernel, channel: str, listener: Listener) -> None:
    async for message in kernel.messages(channel):
        await listener(channel, message)


class Room:
    """`places` pages at most, the teacher's aside. A device has one, or more while nobody else needs them."""

    def __init__(self, pool: Pool, places: int) -> None:
        self.pool, self.places = pool, places
        self._visits: dict[str, Visit] = {}
        self._choosing: dict[str, float] = {}

    def admit(self, device: str, cells: Sequence[str]) -> Visit | None:
        """A reload asks for its new page before it leaves the old one, and each QR code opens another tab."""
        is_teacher = device == TEACHER
        peers = [each for each in self._visits.values() if (each.device == TEACHER) == is_teacher and not each.is_over]
        if len(peers) >= (TEACHER_PAGES if is_teacher else self.places):
            pages = Counter([device, *(peer.device for peer in peers)])
            extra = [peer for peer in peers if pages[peer.device] > 1]
            if not extra:
                return None
            min(extra, key=lambda peer: (peer.device != device, peer.last_heard)).end()
        self._choosing.pop(device, None)
        visit = Visit(self.pool, device, cells)
        self._visits[visit.id] = visit
        visit.task.add_done_callback(lambda _: self._visits.pop(visit.id))
        return visit

    def find(self, visit_id: str) -> Visit | None:
        visit = self._visits.get(visit_id)
        return None if visit is None or visit.is_over else visit

    def notice(self, device: str) -> None:
        """A device is on the home page, where it needs no place."""
        self._choosing[device] = time.monotonic()

    @property
    def pupils(self) -> int:
        return len({*self._choosing, *(visit.device for visit in self._visits.values())} - {TEACHER})

    def tend(self) -> None:
        self._choosing = {device: when for device, when in self._choosing.items() if time.monotonic() - when < PRESENCE}
        for visit in self._visits.values():
            if visit.kernel and not visit.kernel.is_alive:
                visit.end()
        self.pool.tend()
