"""A teacher's copy of the notebooks."""

import nbformat

from jeux.catalogue import entry_for
from widgets.jupyter import lab


def edit(folder, slug, tag, change):
    notebook = nbformat.read(path := folder / entry_for(slug).notebook, as_version=4)
    cell = next(cell for cell in notebook.cells if tag in cell.metadata.get("tags", ()))
    cell.source = change(cell.source)
    nbformat.write(notebook, path)


def edited_copy(parent):
    """She has reworded Le quinze, and broken the second code cell of Hex."""
    lab.prepare(folder := parent / "Mes carnets")
    edit(folder, "quinze", "regle", lambda rule: f"{rule}\n\nDans notre classe, on chuchote.")
    edit(folder, "hex", "table", lambda code: f"taille\n{code}")
    return folder
