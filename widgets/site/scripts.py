"""The site's scripts. They hold libraries from npm, so they are bundled at each build and never committed."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from widgets.site.code import Contents, folder_of
from widgets.web import esbuild
from widgets.web.assets import WEB

WORKER = "worker.js"

_PAGE = {"jeu": "site/game.js", "page": "site/plain.js", "style": "site/site.css"}
_WORKERS = {name: f"site/workers/{name}.js" for name in ("python", "typesetter", "offline")}
# Both libraries also know how to run in Node.js, and as modules; in a worker that code is never reached.
_FOR_LIBRARIES = ("--external:node:*", "--external:ws", "--define:import.meta.url=location.href")


class Bundles(NamedTuple):
    assets: Contents  # what a page names
    python: Contents
    typesetter: Contents
    service_worker: bytes


def bundled(modules: Path, work: Path) -> Bundles:
    """As classic scripts, with the fonts inside the style sheet: a page on a USB stick may load nothing else."""
    bundle = partial(esbuild.bundle, modules)
    bundle(_PAGE, work, "--format=iife", "--loader:.woff2=dataurl")
    bundle(_WORKERS, work, "--format=iife", *_FOR_LIBRARIES)
    paper, typst = folder_of("jeux") / "paper", modules / "@myriaddreamin" / "typst-ts-web-compiler" / "pkg"
    assets = [
        work / "jeu.js",
        work / "page.js",
        work / "style.css",
        WEB / "page" / "floor.js",
        WEB / "page" / "icon.svg",
    ]
    python = {WORKER: work / "python.js", "python.wasm": modules / "pyodide" / "pyodide.asm.wasm"}
    typesetter = {WORKER: work / "typesetter.js", "typst.wasm": typst / "typst_ts_web_compiler_bg.wasm"}
    typesetter |= {path.name: path for path in (paper / "sheets.typ", *paper.glob("fonts/*.ttf"))}
    return Bundles(
        _read({path.name: path for path in assets}),
        _read(python),
        _read(typesetter),
        (work / "offline.js").read_bytes(),
    )


def _read(paths: dict[str, Path]) -> Contents:
    return {name: path.read_bytes() for name, path in paths.items()}
