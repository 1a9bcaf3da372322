"""Calling off a long search from another thread. Every search of this package asks as it goes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

_is_wanted: ContextVar[Callable[[], bool]] = ContextVar("is_wanted", default=lambda: True)


class _HaltedError(Exception):
    pass


@contextmanager
def only_while(is_wanted: Callable[[], bool]) -> Iterator[None]:
    """The rest of the block is skipped as soon as a search finds that it is not wanted."""
    token = _is_wanted.set(is_wanted)
    try:
        with suppress(_HaltedError):
            yield
    finally:
        _is_wanted.reset(token)


def halt_if_unwanted() -> None:
    if not _is_wanted.get()():
        raise _HaltedError
