"""The Python that the site carries: compiled for Pyodide, and shared out between the pages."""

import json
import shutil
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from jeux.engine.errors import JeuxError
from widgets.site import tools
from widgets.web.assets import WEB

LIBRARIES = ("charset_normalizer", "mistune", "segno")
WIDGETS = ("__init__", "site/__init__", "site/worker", "web/__init__", "web/figure", "web/light", "web/plan")

Contents = dict[str, bytes]


class Code(NamedTuple):
    standard_library: Contents
    core: Contents
    pages: dict[str, Contents]  # what each adds to the core


def compiled(modules: Path, pages: Mapping[str, Sequence[str]], work: Path) -> Code:
    """`pages` gives each one's cells, and `work` is an empty folder."""
    sources = work / "code"
    for package in ("jeux", *LIBRARIES):
        shutil.copytree(folder_of(package), sources / package, ignore=_unwanted)
    for name in (f"{module}.py" for module in WIDGETS):
        (sources / "widgets" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(WEB.parent / name, sources / "widgets" / name)
    shutil.copy(Path(__file__).with_name("shortcuts.py"), sources / "sitecustomize.py")
    (work / "pages.json").write_text(json.dumps(pages))
    tools.run_in_pyodide(modules, Path(shutil.copy(Path(__file__).with_name("compiler.py"), work)))

    def contents(names: Sequence[str]) -> Contents:
        return {name: (sources / name).read_bytes() for name in names}

    needs = json.loads((work / "needs.json").read_bytes())
    for slug, cause in needs["failures"].items():
        raise JeuxError(f"Le code du carnet « {slug} » ne peut pas marcher dans un navigateur : {cause}")
    own = {slug: contents(names) for slug, names in needs["pages"].items()}
    return Code(contents(needs["library"]), contents(needs["core"]), own)


def data_of(contents: Contents) -> Contents:
    """The text files of the packages among these modules: the word lists."""
    root = folder_of("jeux").parent
    packages = [root / Path(name).parent for name in contents if name.endswith("/__init__.pyc")]
    lists = (path for package in packages if any(package.glob("*.txt")) for path in package.rglob("*.txt"))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in lists}


def folder_of(package: str) -> Path:
    return Path(import_module(package).__file__ or "").parent


def _unwanted(folder: str, names: list[str]) -> list[str]:
    files = (name for name in names if Path(folder, name).is_file())
    return ["__pycache__", *(name for name in files if not name.endswith((".py", ".txt")))]
