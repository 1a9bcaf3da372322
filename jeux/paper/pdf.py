"""Sheets as a PDF, and a PDF as a file."""

import json
import secrets
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from jeux.engine.errors import JeuxError
from jeux.paper.blocks import Sheet

_TYPESETTER = Path(__file__).with_name("typesetter.py")


def document(title: str, sheets: Iterable[Sheet], *, booklet: bool = False) -> str:
    """What `sheets.typ` lays out. A booklet begins with its contents."""
    if not (pages := [sheet._asdict() for sheet in sheets]):
        raise JeuxError("Il n'y a rien à imprimer : il faut choisir au moins une page.")
    return json.dumps({"title": title, "booklet": booklet, "sheets": pages})


def typeset(document: str) -> bytes:
    """The same document always gives the same bytes.

    Typst runs in a process of its own, or each kernel and worker would carry it, and swell by 45 MB at its first use.
    """
    run = subprocess.run([sys.executable, "-P", _TYPESETTER], input=document.encode(), capture_output=True)
    if run.returncode:
        raise RuntimeError(run.stderr.decode(errors="replace"))
    return run.stdout


@contextmanager
def written(path: Path) -> Iterator[IO[bytes]]:
    """A draft that takes the file's place once it is whole. A path that will not do is refused before any work."""
    draft = path.parent / f".{secrets.token_hex(6)}.pdf"
    try:
        if path.is_dir():
            raise IsADirectoryError
        if path.suffix.lower() != ".pdf":
            raise JeuxError(f"Le nom du fichier doit finir par .pdf : {path}")
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise JeuxError(f"Impossible d'écrire {path} : {_cause(error)}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _cause(error: OSError) -> str:
    match error:
        case IsADirectoryError():
            return "c'est un dossier, et il faut un nom de fichier"
        case FileNotFoundError() | NotADirectoryError():
            return "son dossier n'existe pas, ou ne peut pas recevoir de fichier"
        case PermissionError():
            return "le dossier est protégé, ou le fichier est ouvert dans un autre programme"
    return "le disque est plein ou protégé, ou ce nom n'est pas permis"
