"""A notebook as a light page's HTML. Its cells are run once, to learn what each one shows."""

import ast
import base64
import json
import mimetypes
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

import jinja2
import mistune

from jeux.authoring.faults import cause_of
from jeux.engine.errors import JeuxError
from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.protocol import Presenter
from widgets.web.light import Cells
from widgets.web.own import Cell, arranged
from widgets.web.pages import templates

# A notebook's cells need not have every field.
_lenient = templates.overlay(undefined=jinja2.Undefined, extensions=["jinja2.ext.do"])
_lenient.filters["markdown2html"] = mistune.html


class Notebook:
    """Raises JeuxError if it cannot be read. A cell that fails is its `problem`, and no later one runs."""

    def __init__(self, host: Host, path: str, *, without: str = "", content: bytes = b"") -> None:
        """The cells that are tagged `without` are left out. One that is in no file has its `content` given."""
        self._path, self._file = path, host.notebook(path)
        try:
            self.notebook = content or self._file.read_bytes()
            cells = [
                cell | {"source": "".join(cell["source"]), "outputs": []} for cell in json.loads(self.notebook)["cells"]
            ]
            self.cells = [
                cell for cell in arranged(cells, self._file) if without not in cell["metadata"].get("tags", ())
            ]
            code = [cell for cell in self.cells if cell["cell_type"] == "code"]
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise JeuxError(f"Le carnet {self._file} manque, ou il est illisible.") from error
        self.presenters: list[Presenter[Any]] = []
        self.sources: list[str] = []  # of the cells that run, for each visitor to run again
        self.problem = ""
        self._run(Cells(host), code)

    def _run(self, runner: Cells, code: list[Cell]) -> None:
        for rank, cell in enumerate(code):
            try:
                shown = self._shown(rank, value := runner.run(cell["source"]))
            except (Exception, SystemExit) as error:
                cell["outputs"] = [{"output_type": "error", "evalue": (cause := cause_of(error))}]
                self.problem = f"Dans le carnet {self._path}, la cellule de code n° {rank + 1} échoue : {cause}"
                return
            cell["outputs"] = [{"output_type": "display_data", "data": shown}]
            self.sources.append(_without_its_value(cell["source"]) if hasattr(value, "_repr_html_") else cell["source"])

    def _shown(self, rank: int, value: Any) -> dict[str, str]:
        if isinstance(value, Presenter):
            self.presenters.append(value)
            return {"text/html": f'<div data-cell="{rank}"></div>'}
        return {"text/html": value._repr_html_()} if hasattr(value, "_repr_html_") else {}

    @property
    def tables(self) -> list[Table]:
        return [presenter for presenter in self.presenters if isinstance(presenter, Table)]

    def page(self, template: str, address: Callable[[str], str], **details: object) -> str:
        """`address` leads to another page, by its slug: notebooks link to one another by the names of their files."""
        page = _lenient.get_template(template).render(
            details,
            nb={"cells": self.cells},
            start=lambda notebook: None,
            executed=lambda notebook, kernel: notebook["cells"],
        )
        page = re.sub(r'(?<=<img src=")(?!/)[^":]+(?=")', lambda source: self._inlined(unquote(source[0])), page)
        return re.sub(r'href="([\w-]+)\.ipynb"', lambda link: f'href="{address(link[1])}"', page)

    def _inlined(self, name: str) -> str:
        """A picture that a teacher has put in her copy."""
        picture, kind = self._file.parent / name, mimetypes.guess_type(name)[0] or ""
        if not kind.startswith("image/") or not picture.is_file():
            raise JeuxError(f"Un carnet montre l'image {picture}, qui est introuvable.")
        return f"data:{kind};base64,{base64.b64encode(picture.read_bytes()).decode()}"


def _without_its_value(source: str) -> str:
    """A figure, or what `check` has found, is in the page already."""
    last, lines = ast.parse(source).body[-1], source.encode().splitlines(keepends=True)
    return b"".join([*lines[: last.lineno - 1], lines[last.lineno - 1][: last.col_offset]]).decode()
