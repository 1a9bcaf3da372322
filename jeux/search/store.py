"""The usual keeper: each costly table is worked out once a machine, and kept in a file."""

import json
import logging
import mmap
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.game import GameLike
from jeux.search.cache import folder, mark_used, readable, trim, writable
from jeux.search.graph import Key
from jeux.search.halting import halt_if_unwanted
from jeux.search.keeper import Job, digest, name_of
from jeux.search.packed import DamagedError, Packed
from jeux.search.retrograde import Win

__all__ = ["built", "folder", "note", "noted", "path_of", "stored"]

T = TypeVar("T")

NOTE = "-defis"
CORES = os.cpu_count() or 1
PAUSES = (0, 1, 2)  # seconds before each attempt at a build
LONGEST_BUILD = 300  # seconds, after which a builder counts as dead; the costliest needs 10 s of CPU
POLL = 0.1  # seconds between two tries at a lock
RECENT = 10  # seconds for which a table that has been marked as used need not be marked again

_PACKAGE = Path(__file__).parents[1]
_BUILDER = (sys.executable, "-P", "-m", "jeux.search.builder")
_log = logging.getLogger("jeux")


class _Mapped(Packed):
    """Reading it keeps its file among the most recently used."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            super().__init__(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))
        self._path, self._marked = path, time.monotonic()
        mark_used(path)

    def get(self, key: Key, /) -> Sequence[Win] | None:
        if (now := time.monotonic()) >= self._marked + RECENT:
            self._marked = now
            mark_used(self._path)
        return super().get(key)


def path_of(game: GameLike[Any], ending: str = "") -> Path:
    """Named after the options and the code, so that a corrected rule never meets an old table."""
    return folder() / f"{name_of(game)}-{_version(type(game).__module__)}{ending}.table"


def stored(game: GameLike[Any]) -> Packed | None:
    return _table_at(path_of(game))


def built(game: GameLike[Any], job: Job) -> Packed:
    table = _made(path_of(game), job, _table_at)
    return Packed(memoryview(table)) if isinstance(table, bytes) else table


def noted(game: GameLike[Any]) -> Any:
    return _note_at(path_of(game, NOTE))


def note(game: GameLike[Any], work: Callable[[], object]) -> None:
    _made(path_of(game, NOTE), partial(_written_out, work), _note_at)


def _table_at(path: Path) -> Packed | None:
    """Or under that name in the spare folder."""
    for place in readable():
        with suppress(OSError, ValueError, DamagedError):  # an empty file cannot be mapped
            return _Mapped(place / path.name)
    return None


def _note_at(path: Path) -> Any:
    for place in readable():
        with suppress(OSError, ValueError):
            found = json.loads((place / path.name).read_bytes())
            mark_used(place / path.name)
            return found
    return None


def _written_out(work: Callable[[], object]) -> bytes:
    return json.dumps(work()).encode()


def _made(path: Path, job: Job, read: Callable[[Path], T | None]) -> T | bytes:
    """Of the processes that want a missing file, one makes it and the others wait. Bytes, if no folder takes it."""
    if (found := read(path)) is not None:
        return found
    for pause in PAUSES:
        time.sleep(pause)
        try:
            return _made_in_turn(path, job, read)
        except (OSError, subprocess.SubprocessError) as error:
            failure = error
    _log.warning(typeset("Attention ! Le calcul d'un jeu a échoué plusieurs fois. La mémoire manque peut-être."))
    raise JeuxError("L'ordinateur n'a pas réussi à calculer ce jeu. Réessaie dans un moment.") from failure


def _made_in_turn(path: Path, job: Job, read: Callable[[Path], T | None]) -> T | bytes:
    """Lock files can never safely be deleted, so all the tables share 256 of them."""
    lot = f"table-{digest(path.name.encode())[:2]}"
    with _one_of([lot]):
        if (found := read(path)) is not None:
            return found
        with _one_of([f"core-{core}" for core in range(CORES)]):
            data = _built_apart(job)
        if (place := _written(path.name, data, draft=f"{lot}.draft")) != folder():
            _warn_of(place)
        return read(path) or data


@contextmanager
def _one_of(locks: Sequence[str]) -> Iterator[None]:
    """Hold whichever is free first, if there is a folder to hold it in. The system frees it if its holder dies."""
    with ExitStack() as held:
        if place := next(writable(), None):
            while not any(_takes(FileLock(place / f"{name}.lock"), held) for name in locks):
                halt_if_unwanted()
                time.sleep(POLL)
        yield


def _takes(lock: FileLock, held: ExitStack) -> bool:
    with suppress(Timeout):
        held.enter_context(lock.acquire(blocking=False))
        return True
    return False


def _built_apart(job: Job) -> bytes:
    """In a process of its own, which neither slows a pupil's kernel nor leaves it swollen."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(_PACKAGE.parent), *filter(None, sys.path)])}
    order = pickle.dumps(job)
    done = subprocess.run(_BUILDER, input=order, env=environment, capture_output=True, timeout=LONGEST_BUILD)
    done.check_returncode()
    return done.stdout


def _written(name: str, data: bytes, draft: str) -> Path | None:
    """The folder that took the table. Never in place, since a process may have mapped a file of that name."""
    for place in writable():
        with suppress(OSError):
            (place / draft).write_bytes(data)
            trim((place / draft).replace(place / name))
            return place
    return None


@cache
def _warn_of(spare: Path | None) -> None:
    outcome = f"sont gardés pour l'instant dans {spare}" if spare else "seront refaits pour chaque élève"
    _log.warning(f"Attention ! Impossible d'écrire dans le dossier {folder()} : les calculs des jeux {outcome}.")


@cache
def _version(module: str) -> str:
    """Of the game's family, and of what it is built on and solved with."""
    parts = ("/".join(module.split(".")[1:3]), "engine", "geometry", "search")
    sources = sorted(path for part in parts for path in (_PACKAGE / part).rglob("*.py"))
    return digest(sys.byteorder.encode() + b"".join(path.read_bytes() for path in sources))
