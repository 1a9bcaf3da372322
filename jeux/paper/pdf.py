"""Sheets as a PDF, and a PDF as a file."""

import json
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import typst

from jeux.engine.errors import JeuxError
from jeux.paper.blocks import Sheet

_HERE = Path(__file__).parent


def compiled(title: str, sheets: Iterable[Sheet], *, booklet: bool = False) -> bytes:
    """The same sheets always give the same bytes. A booklet has a cover, contents and page numbers."""
    document = {"title": title, "booklet": booklet, "sheets": [sheet._asdict() for sheet in sheets]}
    pdf: bytes = typst.compile(
        _HERE / "sheets.typ",
        font_paths=[_HERE / "fonts"],
        ignore_system_fonts=True,
        sys_inputs={"document": json.dumps(document)},
        timestamp=0,
    )
    return pdf


@contextmanager
def written(path: Path) -> Iterator[IO[bytes]]:
    """A draft that takes the file's place once it is whole. A path that will not do is refused before any work."""
    draft = path.parent / f".{secrets.token_hex(6)}.pdf"
    try:
        if path.is_dir():
            raise IsADirectoryError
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
