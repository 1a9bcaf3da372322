"""The results, in one SQLite file. Every change is on the disk before it returns."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from jeux.engine.errors import JeuxError

FORMAT = 1
APPLICATION = int.from_bytes(b"Jeux")
SUBJECT = "bilan"  # of its warnings

_PASSING = tuple(f"SQLITE_{cause}" for cause in ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY", "NOMEM"))
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE settings (is_on INTEGER NOT NULL);
INSERT INTO settings VALUES (0);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL CHECK (number BETWEEN 1 AND 999),
    name TEXT CHECK (typeof(name) = 'text')
);
CREATE TABLE answers (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    serial TEXT NOT NULL,
    at REAL NOT NULL CHECK (at BETWEEN 0 AND 1e10),
    game TEXT NOT NULL,
    year TEXT NOT NULL,
    objective TEXT NOT NULL,
    found INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    alone INTEGER NOT NULL,
    PRIMARY KEY (pupil, serial)
) WITHOUT ROWID;
"""


class Answer(NamedTuple):
    serial: str  # a second try takes the place of the first
    at: float
    game: str
    year: str
    objective: str
    found: bool
    tries: int
    alone: bool


class Evidence(NamedTuple):
    pupil: int
    objective: str
    at: float
    found: bool
    tries: int
    alone: bool


class Ledger:
    """The file is made at the first change. It is open only while it is used, so that she can copy it at any time."""

    def __init__(self, path: Path, warn: Callable[[str, str], None]) -> None:
        self.path, self._warn = path, warn
        self.is_on, self.edition = False, 0  # which rises with each change
        self.names: dict[int, str] = {}  # by number, from 1; empty where she has given none
        with suppress(JeuxError):
            self.look_again()

    def look_again(self) -> None:
        """It may have been locked until now, or she may have put a copy in its place."""
        with self._opened() as database:
            if database.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
            self._recall(database)

    def turn(self, *, is_on: bool) -> None:
        with self._changed() as database:
            database.execute("UPDATE settings SET is_on = ?", (is_on,))

    def enrol(self, pupils: Sequence[tuple[str, int | None]]) -> None:
        """Each name, in the order of its new number, with the number under which its results were kept."""
        with self._changed() as database:
            ids: Mapping[int | None, int] = dict(database.execute("SELECT number, id FROM pupils"))
            leaving = ids.keys() - {number for _, number in pupils}
            database.executemany("DELETE FROM pupils WHERE id = ?", [(ids[number],) for number in leaving])
            rows = [(ids.get(was), number, name) for number, (name, was) in enumerate(pupils, 1)]
            database.executemany(
                "INSERT INTO pupils VALUES (?, ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET number = excluded.number, name = excluded.name",
                sorted(rows, key=lambda row: row[0] is None),
            )

    def write(self, pupils: Sequence[int], answer: Answer) -> None:
        with self._changed() as database:
            database.executemany(
                "INSERT OR REPLACE INTO answers SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM pupils WHERE number = ?",
                [(*answer, number) for number in pupils],
            )

    def evidence(self, since: float = 0) -> list[Evidence]:
        """The oldest first."""
        with self._opened() as database:
            rows = database.execute(
                "SELECT number, objective, at, found, tries, alone FROM answers JOIN pupils ON pupil = id "
                "WHERE at >= ? ORDER BY at",
                (since,),
            )
            return [*map(Evidence._make, rows)]

    def erase_all(self) -> None:
        """Damaged files that were set aside go too, since they may hold names."""
        try:
            for path in self.path.parent.glob(f"{self.path.stem}*"):
                path.unlink()
        except OSError as error:
            raise JeuxError(
                f"Impossible d'effacer {error.filename} : un autre programme l'utilise peut-être."
            ) from error
        self._forget()
        self._warn(SUBJECT, "")

    def _forget(self) -> None:
        self.is_on, self.names, self.edition = False, {}, self.edition + 1

    def _recall(self, database: sqlite3.Connection) -> None:
        self.is_on = database.execute("SELECT is_on FROM settings").fetchone() == (1,)
        self.names = dict(database.execute("SELECT number, name FROM pupils ORDER BY number"))
        self.edition += 1

    @contextmanager
    def _changed(self) -> Iterator[sqlite3.Connection]:
        with self._opened(is_needed=True) as database:
            with database:
                yield database
            self._recall(database)
        self._warn(SUBJECT, "")

    @contextmanager
    def _opened(self, *, is_needed: bool = False) -> Iterator[sqlite3.Connection]:
        """Until it is needed, an empty one stands in. Whatever goes wrong, the teacher is told."""
        try:
            if is_needed and not self.path.exists():
                self._create()
            is_there = self.path.exists()
            with closing(sqlite3.connect(self.path if is_there else ":memory:", timeout=1)) as database:
                if not is_there:
                    database.executescript(_SCHEMA)
                self._require_ours(database)
                database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
                yield database
        except (OSError, sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise JeuxError(self._reported(error)) from error

    def _create(self) -> None:
        """It appears whole, so an empty file is a damaged one."""
        draft = self.path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with closing(sqlite3.connect(draft)) as database:
            database.executescript(_SCHEMA)
        draft.replace(self.path)

    def _require_ours(self, database: sqlite3.Connection) -> None:
        application, version = database.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
        if application != APPLICATION:
            raise sqlite3.DatabaseError
        if version > FORMAT:
            words = f"Le bilan {self.path} vient d'une version plus récente des jeux : il faut une mise à jour."
            self._warn(SUBJECT, words)
            raise JeuxError(words)

    def _reported(self, error: Exception) -> str:
        words = f"Le bilan {self.path} ne peut être ni lu ni écrit : le disque est plein, ou un programme l'utilise."
        if not isinstance(error, OSError) and not getattr(error, "sqlite_errorname", "").startswith(_PASSING):
            names = (f"{self.path.stem}.abime-{time.strftime('%Y-%m-%d')}-{rank}.sqlite" for rank in count(1))
            aside = next(path for name in names if not (path := self.path.with_name(name)).exists())
            with suppress(OSError):
                self.path.rename(aside)
                self._forget()
                words = (
                    f"Le fichier du bilan était abîmé. Il est mis de côté, sous le nom {aside}, et le bilan est arrêté."
                )
        self._warn(SUBJECT, words)
        return words
