"""A notebook's words, as blocks."""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.rulecard import Figures, followed
from jeux.paper.blocks import Block

Token = dict[str, Any]

_SCREEN_ONLY = re.compile(r"(^- | )?À l['’]écran,.*", re.MULTILINE)


class Prose:
    """The Markdown cells, by tag."""

    def __init__(self, notebook: Path) -> None:
        try:
            cells = json.loads(notebook.read_bytes())["cells"]
            self._cells = [
                (cell["metadata"].get("tags", ()), "".join(cell["source"]))
                for cell in cells
                if cell["cell_type"] == "markdown"
            ]
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise JeuxError(f"Le carnet {notebook.name} est illisible : la règle ne peut pas être imprimée.") from error

    def under(self, figures: Figures) -> Prose:
        """As it reads with a game's settings."""
        settled = copy.copy(self)
        settled._cells = [(tags, followed(source, figures)) for tags, source in self._cells]
        return settled

    @property
    def hook(self) -> str:
        """The inviting sentence under the title."""
        return "".join(self.source("titre").split("\n\n")[1:2])

    def __getitem__(self, tag: str) -> list[Block]:
        return list(_blocks(self.source(tag)))

    def offline(self, tag: str) -> list[Block]:
        """For players who have only the paper: from « À l'écran, » on, a paragraph is of no use to them."""
        return list(_blocks(_SCREEN_ONLY.sub("", self.source(tag))))

    def source(self, tag: str) -> str:
        return "\n\n".join(source for tags, source in self._cells if tag in tags)


def _blocks(markdown: str) -> Iterator[Block]:
    import mistune  # noqa: PLC0415 (slow, and only paper needs it)

    tokens = mistune.markdown(markdown, renderer=None)
    assert isinstance(tokens, list)
    for token in tokens:
        match token:
            case {"type": "list", "children": items, "attrs": {"ordered": ordered}}:
                yield {"kind": "list", "ordered": ordered, "items": [list(_runs([item])) for item in items]}
            case {"type": "heading"}:
                yield {"kind": "heading", "runs": list(_runs([token]))}
            case _ if runs := list(_runs([token])):
                yield {"kind": "paragraph", "runs": runs}


def _runs(tokens: Iterable[Token], bold: bool = False) -> Iterator[tuple[str, bool]]:
    """Emphasis is bold too: slanted letters are hard on a weak reader."""
    for token in tokens:
        if token["type"] in ("softbreak", "linebreak"):
            yield " ", bold
        elif "raw" in token:
            yield typeset(token["raw"]), bold
        else:
            yield from _runs(token.get("children", ()), bold or token["type"] in ("strong", "emphasis"))
