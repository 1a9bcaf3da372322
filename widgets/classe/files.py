"""Every file that a page may fetch, read once. No path from a request ever reaches the disk."""

import gzip

from jeux.search.keeper import digest
from widgets.web import assets

# Not `mimetypes`: the Windows registry can call a script plain text, and browsers then refuse it.
TYPES = {
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
}


class Files:
    def __init__(self) -> None:
        paths = {path.name: path for path in assets.CLASS.iterdir()}
        paths |= {f"animaux/{path.name}": path for path in assets.WEB.glob("classe/animaux/*.svg")}
        paths |= {name: assets.WEB / "page" / name for name in ("floor.js", "icon.svg")}
        self.zipped = {name: gzip.compress(paths[name].read_bytes(), mtime=0) for name in sorted(paths)}
        self.version = digest(b"".join(self.zipped.values()))  # so that they may be kept
