"""The notebook that a pupil's invention would have. Her words stay text in it."""

import json
import re
from typing import NamedTuple

from jeux.classe.inventions import Entry

_CODE = """from jeux.atelier.game import Invented
from jeux.atelier.invention import Invention
from widgets import Figure, Table

game = Invented(Invention.load({file!r}).recipe)
Figure(game)"""


class InventedPage(NamedTuple):
    slug: str
    title: str
    content: bytes
    is_accepted: bool  # or else it is for the teacher alone


def page_of(entry: Entry) -> InventedPage:
    invention = entry.invention
    rule = "\n\n".join(f"## {section}\n\n{_literal(text)}" for section, text in invention.card.items() if text.strip())
    cells = (
        ("markdown", "titre", f"# {invention.title}\n\nUn jeu inventé dans la classe."),
        ("markdown", "regle", rule),
        ("code", "figure", _CODE.format(file=invention.save())),
        ("code", "table", "Table(game)"),
    )
    notebook = {
        "cells": [{"cell_type": kind, "metadata": {"tags": [tag]}, "source": text} for kind, tag, text in cells]
    }
    return InventedPage(entry.slug, invention.title, json.dumps(notebook).encode(), entry.is_accepted)


def _literal(text: str) -> str:
    """As Markdown, with a paragraph for each line."""
    return "\n\n".join(re.sub(r"([!-/:-@[-`{-~])", r"\\\1", line.strip()) for line in text.splitlines())
