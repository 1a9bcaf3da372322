"""Node.js, and what the build takes from npm: esbuild, Pyodide and a typesetter, as `package.json` pins them."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from jeux.engine.errors import JeuxError
from jeux.search import cache
from jeux.search.keeper import digest
from widgets.web.assets import WEB

OLDEST_NODE = 18

_RUNNER = WEB / "site" / "node" / "run.js"
_INSTALL = ("install", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock")


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise JeuxError(f"Il manque le programme « {name} ». Pour construire le site, installez Node.js (nodejs.org).")
    return path


def require_node() -> None:
    version = subprocess.run([program("node"), "--version"], capture_output=True, text=True).stdout.strip()
    major = version.lstrip("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise JeuxError(f"Pour construire le site, il faut Node.js {OLDEST_NODE} ou plus récent (nodejs.org).")


def run_in_pyodide(modules: Path, script: Path) -> None:
    """The script sees its own folder as /work."""
    pyodide = (modules / "pyodide" / "pyodide.mjs").as_uri()
    run = subprocess.run([program("node"), _RUNNER, pyodide, script], input=b"", capture_output=True)
    if run.returncode:
        raise RuntimeError(run.stderr.decode(errors="replace"))


def modules() -> Path:
    """npm's folder. It is downloaded once, and kept with the solver's tables."""
    manifest = WEB / "package.json"
    if not (place := next(cache.writable(), None)):
        raise JeuxError(f"Impossible d'écrire dans le dossier {cache.folder()}.")
    if not (folder := place / f"outils-{digest(manifest.read_bytes())}").is_dir():
        with tempfile.TemporaryDirectory(dir=place) as spare:
            (draft := Path(spare, "outils")).mkdir()
            shutil.copy(manifest, draft)
            if subprocess.run([program("npm"), *_INSTALL], cwd=draft, capture_output=True).returncode:
                raise JeuxError("npm n'a pas pu télécharger Pyodide. Vérifiez la connexion à Internet, puis réessayez.")
            if not folder.is_dir():
                draft.rename(folder)
    return folder / "node_modules"
