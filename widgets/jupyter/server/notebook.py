"""A notebook as a page, through the template that Voilà itself uses on Binder."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from functools import cache
from typing import Any

import jinja2
import mistune

from widgets.jupyter.server.kernels.kernel import Output
from widgets.jupyter.server.site import Site
from widgets.jupyter.template import TEMPLATE
from widgets.web import assets

Cell = dict[str, Any]

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATE), extensions=["jinja2.ext.do"], enable_async=True
)
_templates.filters |= {"markdown2html": cache(mistune.html), "trusted": lambda output: output | {"trusted": True}}


class Notebook:
    def __init__(self, path: str) -> None:
        cells = json.loads((assets.NOTEBOOKS / path).read_bytes())["cells"]
        self._cells: list[Cell] = [cell | {"source": "".join(cell["source"])} for cell in cells]
        self.code = [cell["source"] for cell in self._cells if cell["cell_type"] == "code"]

    def rendered(
        self, site: Site, kernel_id: str, run: Callable[[], Awaitable[Sequence[list[Output]]]], **extras: object
    ) -> AsyncIterator[str]:
        """The rule comes out first. Only then is `run` called, for the outputs of the code cells."""

        async def executed(*_: object) -> list[Cell]:
            outputs = iter(await run())
            return [cell | {"outputs": next(outputs)} if cell["cell_type"] == "code" else cell for cell in self._cells]

        return _templates.get_template("index.html.j2").generate_async(
            nb={"cells": self._cells},
            resources={"base_url": site.base, "static": f"{site.static}/jeux", **extras},
            page_config={
                "appUrl": "voila/",
                "fullStaticUrl": f"{site.static}/voila",
                "fullLabextensionsUrl": f"{site.static}/extensions",
                "federated_extensions": site.files.extensions,
                "disabledExtensions": [],
                "extensionConfig": {},
                "jupyterLabTheme": "light",
            },
            main_js="voila.js",
            kernel_start=lambda _: kernel_id,
            cell_generator=executed,
        )
