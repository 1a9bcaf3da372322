"""The files that the pages fetch. Each is named after its content, so that no page can meet another version's."""

import base64
import gzip
import io
import tarfile
from collections.abc import Mapping
from pathlib import Path

from jeux.search.keeper import digest
from widgets.web.plan import Pack

FOLDER = "fichiers"


class Files:
    def __init__(self, site: Path) -> None:
        self._site = site
        self.sizes: dict[str, int] = {}  # of those that a server would send
        (site / FOLDER).mkdir()

    def add(self, name: str, data: bytes) -> str:
        stem, _, suffix = name.rpartition(".")
        path = f"{FOLDER}/{stem}-{digest(data)}.{suffix}"
        (self._site / path).write_bytes(data)
        self.sizes[path] = len(data)
        return path

    def pack(self, name: str, contents: Mapping[str, bytes]) -> Pack:
        """It is gzipped here, since a plain file server compresses nothing."""
        data = gzip.compress(_tarred(contents), mtime=0)
        path = self.add(f"{name}.bin", data).removesuffix(".bin")
        script = f'document.currentScript.pack = "{base64.b64encode(data).decode()}";\n'
        (self._site / f"{path}.js").write_bytes(script.encode())
        return {"path": path, "size": len(data)}


def _tarred(contents: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(contents.items()):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()
