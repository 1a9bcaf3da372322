"""What `jeux classe` keeps from one run to the next: its address, for the printed QR codes, and the lesson."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock
from jupyter_core.paths import jupyter_config_dir

from jeux.classe import stored
from jeux.classe.lesson import Lesson
from widgets.classe.code import is_code


class Kept(NamedTuple):
    code: str
    host: str
    port: int


class Memory:
    """The first server to run holds the files. A second one reads its address there, and writes nothing."""

    def __init__(self) -> None:
        self.settings = Path(jupyter_config_dir()) / "jeux-de-classe.json"
        self._spare = self.settings.with_suffix(".copie.json")
        self._lesson = self.settings.with_suffix(".seance.json")
        self._lock, self._written = FileLock(self.settings.with_suffix(".lock")), ""
        self.is_taken = False
        self.warnings: list[str] = []
        try:
            self.settings.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except OSError as error:
            self.is_taken = isinstance(error, TimeoutError)

    def release(self) -> None:
        self._lock.release()

    def recall(self) -> Kept | None:
        """None the first time. A damaged file gives way to its copy."""
        if not self.settings.is_file():
            return None
        if not (kept := _kept_in(self.settings) or _kept_in(self._spare)):
            self.warnings.append(
                f"Le fichier {self.settings} était abîmé. Le code de la classe est donc nouveau : les anciens liens et "
                "QR codes ne fonctionnent plus."
            )
        return kept

    def keep(self, kept: Kept) -> None:
        try:
            for path in (self._spare, self.settings):
                self._write(path, json.dumps({"format": 1, **kept._asdict()}))
        except OSError:
            fate = "le code changera au prochain lancement, et la séance sera oubliée"
            self.warnings.append(f"Impossible d'écrire {self.settings} : {fate}.")

    def lesson(self) -> Lesson:
        if not self._lesson.is_file():
            return Lesson()
        with suppress(OSError):
            if lesson := stored.read(self._lesson.read_bytes()):
                return Lesson(keys=lesson.keys) if self.is_taken else lesson  # a cookie knows nothing of ports
        aside = self._lesson.with_suffix(".abime.json")
        with suppress(OSError):
            if not self.is_taken:
                self._lesson.replace(aside)
        self.warnings.append(
            f"Le fichier {self._lesson} était abîmé, et a été mis de côté : les tablettes changent de nom, et le "
            "tournoi est perdu."
        )
        return Lesson()

    def keep_lesson(self, lesson: Lesson) -> None:
        """If an antivirus holds the file, the next call will do."""
        if (text := stored.written(lesson)) != self._written:
            with suppress(OSError):
                self._write(self._lesson, text)
                self._written = text

    def _write(self, path: Path, text: str) -> None:
        if not self.is_taken:
            draft = self.settings.with_suffix(".draft")
            draft.touch(0o600)
            draft.write_text(text, encoding="utf-8")
            draft.replace(path)


def _kept_in(path: Path) -> Kept | None:
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(path.read_bytes()):
            case {"code": code, "host": str(host), "port": int(port)} if is_code(code) and 0 < port < 2**16:
                return Kept(code, host, port)
    return None
