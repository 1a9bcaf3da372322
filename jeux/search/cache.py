"""The folders that hold the tables: the usual one, and a spare for when it cannot be written."""

import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

if sys.platform == "win32":
    from platformdirs.windows import Windows as Folders
else:
    from platformdirs.unix import Unix as Folders  # on macOS too

NAME = "jeux-de-classe"
CAPACITY = 200_000_000  # bytes of tables in a folder; the default options of all the games take 4 MB


def folder() -> Path:
    return Path(os.getenv("JEUX_CACHE") or Folders(NAME, appauthor=False, opinion=False).user_cache_dir)


def readable() -> Iterator[Path]:
    yield folder()
    with suppress(OSError):
        if _is_private(spare := _spare()):
            yield spare


def writable() -> Iterator[Path]:
    """The spare is only made if it is asked for."""
    if _accepts_files(folder()):
        yield folder()
    with suppress(OSError):
        _spare().mkdir(mode=0o700, exist_ok=True)
        if _is_private(spare := _spare()) and _accepts_files(spare):
            yield spare


def mark_used(table: Path) -> None:
    with suppress(OSError):
        os.utime(table)


def trim(newest: Path) -> None:
    """Make room beside a new table, from the least recently used on. A process that has mapped a table keeps its
    contents; Windows goes further, and refuses to delete it."""
    tables = {}
    for table in newest.parent.glob("*.table"):
        with suppress(OSError):
            tables[table] = table.stat()
    excess = sum(status.st_size for status in tables.values()) - CAPACITY
    for table in sorted(tables.keys() - {newest}, key=lambda table: tables[table].st_mtime):
        if excess > 0:
            with suppress(OSError):
                table.unlink(missing_ok=True)
                excess -= tables[table].st_size


def _accepts_files(place: Path) -> bool:
    """By trying, since `os.access` ignores Windows' permissions."""
    probe = place / uuid4().hex
    with suppress(OSError):
        place.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
        return True
    return False


def _spare() -> Path:
    """Windows gives each user a temporary folder; other systems have one for all."""
    if sys.platform == "win32":
        return Path(tempfile.gettempdir(), NAME)
    return Path(tempfile.gettempdir(), f"{NAME}-{os.getuid()}")


def _is_private(place: Path) -> bool:
    status = place.lstat()
    is_ours = sys.platform == "win32" or (status.st_uid == os.getuid() and not status.st_mode & 0o077)
    return stat.S_ISDIR(status.st_mode) and is_ours
