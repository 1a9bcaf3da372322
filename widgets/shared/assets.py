"""The scripts, styles, fonts and notebooks that ship in the package."""

import base64
import os
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
JUPYTER_DATA = PACKAGE / "dashboards" / "share"
STATIC = JUPYTER_DATA / "voila" / "templates" / "jeux" / "static"
# A wheel carries the notebooks and the guide inside the package; a checkout keeps them beside it.
_KEEPER = PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent
NOTEBOOKS, DOCS = _KEEPER / "notebooks", _KEEPER / "docs"
FONTS_SERVED = "JEUX_FONTS_SERVED"  # set in the environment of a kernel whose pages have the fonts already

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)


def text(name: str) -> str:
    return (PACKAGE / name).read_text(encoding="utf-8")


def script(name: str) -> str:
    """A module and all that it imports, end to end: anywidget loads a single file, with no relative imports."""
    sources: dict[Path, str] = {}

    def gather(path: Path) -> None:
        source = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            gather((path.parent / imported).resolve())
        sources.setdefault(path, _IMPORT.sub("", source))

    gather(PACKAGE / name)
    return "\n".join(sources.values())


@cache
def theme(*, with_fonts: bool) -> str:
    """The template's theme, for hosts such as JupyterLab that do not serve it."""

    def inlined(found: re.Match[str]) -> str:
        return f'url("data:font/woff2;base64,{base64.b64encode((STATIC / found[1]).read_bytes()).decode()}")'

    fonts = (STATIC / "fonts.css").read_text(encoding="utf-8") if with_fonts and FONTS_SERVED not in os.environ else ""
    return re.sub(r'url\("(.+?)"\)', inlined, fonts) + (STATIC / "theme.css").read_text(encoding="utf-8")
