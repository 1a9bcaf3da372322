"""Work in the background, for as long as it has a purpose."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Errand(Generic[T]):
    def __init__(self, then: Callable[[asyncio.Future[T]], None]) -> None:
        """`then` gets the outcome of all work that was not called off."""
        self._then = then
        self._purpose: object = None
        self._task: asyncio.Task[T] | None = None

    def pursue(self, purpose: object, work: Callable[[], Coroutine[Any, Any, T]]) -> None:
        """Another purpose calls off the work in hand. The same one does not start it again, even if it has failed."""
        if purpose != self._purpose:
            self.drop()
            self._task, self._purpose = asyncio.get_running_loop().create_task(work()), purpose
            self._task.add_done_callback(self._finish)

    def drop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._purpose = None

    @property
    def is_running(self) -> bool:
        return self._task is not None and not self._task.done()

    async def ended(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    def _finish(self, task: asyncio.Task[T]) -> None:
        if task is self._task and not task.cancelled():
            self._then(task)
