"""A teacher's cell, and her folder."""

import json
import shutil

from tests.playing import ROOT
from widgets.web import assets

TUTORIAL = "creer/programmer-un-jeu.ipynb"
# The first example of the developers' guide, as it is written there.
COURSE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8").split("```python\n")[1].split("```")[0]


def code_of(notebook):
    cells = json.loads((assets.NOTEBOOKS / notebook).read_bytes())["cells"]
    return {cell["id"]: "".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"}


def edited(old, new, source=COURSE):
    assert source.count(old) == 1
    return source.replace(old, new)


def write_notebook(path, *sources):
    """With no tags, as JupyterLab makes it. A source that begins with # is text."""
    code = {"cell_type": "code", "execution_count": None, "outputs": []}
    cells = [
        {"id": f"c{rank}", "metadata": {}, "source": source} | ({"cell_type": "markdown"} if source[0] == "#" else code)
        for rank, source in enumerate(sources)
    ]
    metadata = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}))


def her_folder(place):
    """Her copy, with La course à 20 and the tutorial's game on a grid."""
    folder, tutorial = shutil.copytree(assets.NOTEBOOKS, place / "copie"), code_of(TUTORIAL)
    write_notebook(folder / "Ma course.ipynb", "# La course à 21\n\nAjoute **1 ou 2**.", COURSE)
    grid = (tutorial[cell] for cell in ("grille", "question", "quiz"))
    write_notebook(folder / "mes jeux" / "voisins.ipynb", "# Pas de voisins", *grid)
    return folder
