"""Costly tables, each worked out once a machine and kept in a file."""

import mmap
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import IO, Any

from jeux.engine.game import Game, State
from jeux.search.graph import Playable
from jeux.search.packed import DamagedError, Packed

_PACKAGE = Path(__file__).parents[1]


def folder() -> Path:
    if chosen := os.getenv("JEUX_CACHE"):
        return Path(chosen)
    return Path(os.getenv("XDG_CACHE_HOME") or os.getenv("LOCALAPPDATA") or Path.home() / ".cache") / "jeux-de-classe"


def path_of(game: Game[Any]) -> Path:
    """Named after the options and the code, so that a corrected rule never meets an old table."""
    module = type(game).__module__
    options = _digest(repr(game.options).encode())
    return folder() / f"{module.rpartition('.')[2]}-{options}-{_version(module)}.table"


def stored(path: Path) -> Packed | None:
    try:
        with path.open("rb") as file:
            return Packed(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))
    except (OSError, ValueError, DamagedError):  # an empty file cannot be mapped
        return None


def built(path: Path, game: Playable[Any], start: State) -> Packed:
    """Of the processes that want a missing table, one builds it and the others wait. A read-only disk is no bar."""
    with ExitStack() as held:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(_locked(path.with_suffix(".lock")))
        if table := stored(path):
            return table
        data = _built_apart(game, start)
        with suppress(OSError):
            _replace(path, data)
        return stored(path) or Packed(memoryview(data))


def _built_apart(game: Playable[Any], start: State) -> bytes:
    """In a process of its own, which neither slows a pupil's kernel nor leaves it swollen."""
    command = [sys.executable, "-P", "-m", "jeux.search.builder"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(_PACKAGE.parent), *filter(None, sys.path)])}
    order = pickle.dumps((game, start))
    return subprocess.run(command, input=order, env=environment, capture_output=True, check=True).stdout


def _replace(path: Path, data: bytes) -> None:
    """Never in place: a process that has mapped the old file keeps it."""
    draft = path.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(path)
    for other in path.parent.glob(f"{path.stem.rpartition('-')[0]}-*"):
        if other.stem != path.stem:
            other.unlink()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system frees the lock if its holder dies."""
    with path.open("ab") as file:
        while not _takes_lock(file):
            time.sleep(0.05)
        yield


if sys.platform == "win32":
    import msvcrt

    def _takes_lock(file: IO[bytes]) -> bool:
        with suppress(PermissionError):
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            return True
        return False

else:
    import fcntl

    def _takes_lock(file: IO[bytes]) -> bool:
        fcntl.flock(file, fcntl.LOCK_EX)
        return True


@cache
def _version(module: str) -> str:
    """Of the game's family, and of what it is solved with."""
    family = _PACKAGE.parent.joinpath(*module.split(".")[:3])
    sources = (path for part in (family, _PACKAGE / "geometry", _PACKAGE / "search") for path in part.rglob("*.py"))
    return _digest(sys.byteorder.encode() + b"".join(path.read_bytes() for path in sorted(sources)))


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()
