"""Who keeps the costly results of the searches: files on this machine, unless the host lends something else."""

from collections.abc import Callable
from hashlib import blake2b
from importlib import import_module
from typing import Any, Protocol, cast

from jeux.engine.game import GameLike
from jeux.search.packed import Packed

Job = Callable[[], bytes]  # it must bear pickling


class Keeper(Protocol):
    def stored(self, game: GameLike[Any]) -> Packed | None:
        """The game's table, if it is at hand."""

    def built(self, game: GameLike[Any], job: Job) -> Packed:
        """The game's table, from the `job` if need be."""

    def noted(self, game: GameLike[Any]) -> Any:
        """What `note` has kept, or None."""

    def note(self, game: GameLike[Any], work: Callable[[], object]) -> None:
        """Keep a result that is no table, as JSON."""


_lent: list[Keeper] = []


def keeper() -> Keeper:
    """The store is imported late, since a browser has neither its locks nor its processes."""
    return _lent[-1] if _lent else cast(Keeper, import_module("jeux.search.store"))


def lend(keeper: Keeper) -> None:
    """To the whole process: a game reaches its solver from anywhere."""
    _lent.append(keeper)


def name_of(game: GameLike[Any]) -> str:
    return f"{type(game).__module__.rpartition('.')[2]}-{digest(repr(game.options).encode())}"


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()
