"""Every file that a page may fetch, listed once at start-up. No path from a request ever reaches the disk."""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from jupyter_core.paths import jupyter_path

from jeux import JeuxError
from widgets.jupyter.template import STATIC
from widgets.web import assets

# Not `mimetypes`: the Windows registry can call a script plain text, and browsers then refuse it.
_TEXTS = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}
_PICTURES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif"}
_TYPES = _TEXTS | _PICTURES | {".woff": "font/woff", ".woff2": "font/woff2"}
_EXTENSIONS = ("ipycanvas", "anywidget", "@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8")


class Body(NamedTuple):
    type: str
    data: bytes
    is_zipped: bool

    @classmethod
    def zipped(cls, content_type: str, data: bytes) -> "Body":
        return cls(content_type, gzip.compress(data), True)


class Files:
    def __init__(self) -> None:
        extensions = {name: _installed("labextensions", name) for name in _EXTENSIONS}
        folders = {"jeux": STATIC, "voila": _installed("templates", "base", "static")}
        folders |= {f"extensions/{name}": folder for name, folder in extensions.items()}
        self.static = {
            f"{mount}/{name}": path for mount, folder in folders.items() for name, path in _within(folder).items()
        }
        self.pictures = {
            name: path for name, path in _within(assets.NOTEBOOKS).items() if _TYPES[path.suffix].startswith("image/")
        }
        self.extensions = [{"name": name, **_build(folder)} for name, folder in extensions.items()]
        stamps = sorted((name, (stat := path.stat()).st_size, stat.st_mtime) for name, path in self.static.items())
        self.version = blake2b(repr(stamps).encode(), digest_size=4).hexdigest()  # so that browsers may keep them


@cache
def body_of(path: Path) -> Body:
    content_type, data = _TYPES[path.suffix], path.read_bytes()
    return Body.zipped(content_type, data) if path.suffix in _TEXTS else Body(content_type, data, False)


def _installed(*parts: str) -> Path:
    for folder in map(Path, [*jupyter_path("voila", *parts), *jupyter_path(*parts)]):
        if folder.is_dir():
            return folder
    raise JeuxError(f"L'installation est incomplète : il manque {'/'.join(parts)}. Réinstallez les jeux.")


def _within(folder: Path) -> Mapping[str, Path]:
    named = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _TYPES}
    return {name: path for name, path in named.items() if "/." not in f"/{name}" and path.is_file()}


def _build(extension: Path) -> dict[str, str]:
    """Where a JupyterLab extension's entry point is, as its builder noted it."""
    build: dict[str, str] = json.loads((extension / "package.json").read_bytes())["jupyterlab"]["_build"]
    return build
