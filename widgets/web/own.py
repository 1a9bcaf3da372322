"""The notebooks that a teacher has added to her copy. Each that lays a table is a page, named after its file."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from jeux.atelier.activities import ACTIVITIES
from jeux.catalogue import CATALOGUE
from jeux.engine.french import slugged
from jeux.programme.pages import TEACHING
from widgets.web import assets, guide

Cell = dict[str, Any]  # as a notebook stores it, but with its source as one text

NO_RULE = "Demande la règle à ton enseignant."
DEEPEST = ("*.ipynb", "*/*.ipynb", "*/*/*.ipynb")
# The addresses that a host uses for something else.
_TAKEN = {
    *(page.slug for pages in (CATALOGUE, ACTIVITIES, TEACHING) for page in pages),
    *(guide.SLUG, "accueil", "api", "classe", "fichiers", "jeu", "ligne", "sonde", "static", "suivi", "tous", "voila"),
    *("bilan", "commun", "tournoi"),
}
_HEADING = re.compile(r"\A\s*# +(.+)")
_TABLE, _FIGURE, _CHECK = (re.compile(rf"^[^#\n]*\b{name}\(", re.MULTILINE) for name in ("Table", "Figure", "check"))


class OwnPage(NamedTuple):
    slug: str
    title: str
    notebook: str  # its path in her folder


def own_pages(folder: Path) -> tuple[OwnPage, ...]:
    """As the folder is now."""
    pages: dict[str, OwnPage] = {}
    for path, title in sorted(_titled(folder)):
        name = slugged(Path(path).stem) or "carnet"
        slugs = (f"{name}-{rank}" if rank > 1 else name for rank in count(1))
        slug = next(slug for slug in slugs if slug not in pages and slug not in _TAKEN)
        pages[slug] = OwnPage(slug, title, path)
    return tuple(pages.values())


def _titled(folder: Path) -> Iterator[tuple[str, str]]:
    for file in (file for pattern in DEEPEST for file in folder.glob(pattern)):
        path = file.relative_to(folder)
        if any(part.startswith(".") for part in path.parts) or (assets.NOTEBOOKS / path).exists():
            continue
        try:
            title = _title_of(file, file.stat().st_mtime_ns)
        except (OSError, ValueError, LookupError, TypeError):  # it is being saved, or is no notebook
            continue
        if title:
            yield path.as_posix(), title


@lru_cache(maxsize=256)
def _title_of(file: Path, stamp: int) -> str:
    cells = [cell | {"source": "".join(cell["source"])} for cell in json.loads(file.read_bytes())["cells"]]
    return _title(cells, file) if any(_calls(_TABLE, cell) for cell in cells) else ""


def _title(cells: Sequence[Cell], file: Path) -> str:
    headings = (_HEADING.match(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return next((heading[1].strip() for heading in headings if heading), file.stem)


def _calls(widget: re.Pattern[str], cell: Cell) -> bool:
    return cell["cell_type"] == "code" and bool(widget.search(cell["source"]))


def arranged(cells: Sequence[Cell], file: Path) -> list[Cell]:
    """With the tags that lay out a game's page, if she has given none. The text above the last table is the rule."""
    tables = [rank for rank, cell in enumerate(cells) if _calls(_TABLE, cell)]
    if not tables or any(cell["metadata"].get("tags") == ["table"] for cell in cells):
        return list(cells)

    def tagged(cell: Cell, tag: str, source: str) -> Cell:
        return cell | {"source": source, "metadata": {"tags": cell["metadata"].get("tags") or [tag]}}

    title = tagged({"cell_type": "markdown", "metadata": {}}, "titre", f"# {_title(cells, file)}")
    rule = [
        _HEADING.sub("", cell["source"]).strip()
        for cell in cells[: tables[-1]]
        if cell["cell_type"] == "markdown" and not cell["metadata"].get("tags")
    ]
    others = [
        tagged(cell, _place(cell, rank - tables[-1]), cell["source"])
        for rank, cell in enumerate(cells)
        if cell["cell_type"] != "markdown" or rank > tables[-1] or cell["metadata"].get("tags")
    ]
    return [title, tagged(title | {"metadata": {}}, "regle", "\n\n".join(rule).strip() or NO_RULE), *others]


def _place(cell: Cell, after_table: int) -> str:
    """Her trials are run and not shown."""
    if after_table >= 0:
        return ("lab" if _calls(_CHECK, cell) else "rest") if after_table else "table"
    return "figure" if _calls(_FIGURE, cell) else "lab"
