"""The licences of all that the site carries, as one text."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from widgets.site.code import LIBRARIES, folder_of
from widgets.web.assets import WEB

_TEXTS = Path(__file__).with_name("licences")  # the npm packages come without theirs


def licences() -> str:
    return "\n\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in _sections()) + "\n"


def _sections() -> Iterator[tuple[str, str]]:
    pinned, games = json.loads((WEB / "package.json").read_bytes())["dependencies"], folder_of("jeux")
    typesetter = pinned["@myriaddreamin/typst-ts-web-compiler"]
    yield "Jeux de classe", _of_distribution("jeux-de-classe")
    for title, path in {
        f"Pyodide {pinned['pyodide']} (sources : github.com/pyodide/pyodide)": _TEXTS / "MPL-2.0.txt",
        "Python, dans Pyodide (sources : python.org)": _TEXTS / "Python.txt",
        f"Typst, dans typst.ts {typesetter} (sources : github.com/Myriad-Dreamin/typst.ts)": _TEXTS / "Apache-2.0.txt",
        "La police Andika": games / "paper" / "fonts" / "OFL.txt",
        "La police Noto Emoji": games / "paper" / "fonts" / "OFL-NotoEmoji.txt",
        "Les listes de mots": next(games.rglob("LICENCE.md")),
    }.items():
        yield title, path.read_text(encoding="utf-8")
    for library in LIBRARIES:
        yield library, _of_distribution(library)


def _of_distribution(name: str) -> str:
    files = distribution(name).files or []
    return next(file for file in files if file.name.startswith("LICENSE")).read_text(encoding="utf-8")
