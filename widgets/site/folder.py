"""The site's folder. It gets a whole site or is left as it was, and a file that no build wrote is never touched."""

import json
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from jeux.engine.errors import JeuxError

INVENTORY = ".jeux-de-classe.json"  # the files that the last build wrote
DRAFT = ".jeux-de-classe-en-cours"


@contextmanager
def replaced(folder: Path) -> Iterator[Path]:
    """Gives a draft to build in. It is inside the folder, which may be the root of a USB stick."""
    created = [place for place in (folder, *folder.parents) if not place.exists()]
    draft = folder / DRAFT
    try:
        ours = _inventory(folder)
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        yield draft
        _move_in(draft, folder, ours)
    except OSError as error:
        raise JeuxError(
            f"Impossible d'écrire dans {folder} : le dossier est protégé, ou le disque est plein."
        ) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        _remove_if_empty(created)


def _inventory(folder: Path) -> set[str]:
    if folder.is_file():
        raise JeuxError(f"{folder} est un fichier, et il faut un dossier.")
    with suppress(FileNotFoundError, ValueError, TypeError):
        return set(json.loads((folder / INVENTORY).read_bytes())) & _files_in(folder)
    if folder.is_dir() and any(path.name != DRAFT for path in folder.iterdir()):
        raise JeuxError(f"Le dossier {folder} contient déjà d'autres fichiers. Choisissez-en un vide, ou un nouveau.")
    return set()


def _move_in(draft: Path, folder: Path, ours: set[str]) -> None:
    """A page comes after the files that it names, in case a server is reading the folder."""
    names = _files_in(draft)
    for name in sorted(names - ours):
        if (folder / name).exists():
            raise JeuxError(f"Le site remplacerait votre fichier {folder / name}. Déplacez-le, puis recommencez.")
    interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        (folder / INVENTORY).write_text(json.dumps(sorted(names | ours)))
        for name in sorted(names, key=lambda name: name.endswith(".html")):
            (folder / name).parent.mkdir(exist_ok=True)
            (draft / name).replace(folder / name)
        for name in ours - names:
            (folder / name).unlink()
        _remove_if_empty([(folder / name).parent for name in ours - names])
        (folder / INVENTORY).write_text(json.dumps(sorted(names)))
    finally:
        signal.signal(signal.SIGINT, interrupt)


def _files_in(folder: Path) -> set[str]:
    """The site goes no deeper."""
    return {path.relative_to(folder).as_posix() for path in (*folder.glob("*"), *folder.glob("*/*")) if path.is_file()}


def _remove_if_empty(folders: list[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
