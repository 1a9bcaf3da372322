import re

import nbformat
import pytest
from nbclient import NotebookClient

import jeux
from jeux.atelier.activities import ACTIVITIES
from jeux.engine.french import typeset
from tests.playing import ROOT

NOTEBOOKS = ROOT / "notebooks"
PARTS = ["titre", "regle", "figure", "table", "chercher", "quiz", "discuter", "enseignant"]


def read(entry):
    return nbformat.read(NOTEBOOKS / entry.notebook, as_version=4)


def test_it_has_its_parts_in_order(entry):
    notebook = read(entry)
    parts = {cell.metadata.tags[0]: cell.source for cell in notebook.cells}
    heading, _hook, facts = parts["titre"].split("\n\n")
    assert [tag for tag in parts if tag in PARTS] == PARTS
    assert (heading, facts) == (f"# {entry.number} · {entry.title}", entry.facts)
    assert re.findall("## (.*)", parts["regle"]) == ["Matériel", "But du jeu", "Départ", "Déroulement", "Règles"]
    assert f'Figure("{entry.slug}")' in parts["figure"]
    assert f'Table("{entry.slug}")' in parts["table"]
    assert len(re.findall(r"^\d\. ", parts["discuter"], re.MULTILINE)) in (2, 3)
    assert len(re.findall("### ", parts["enseignant"])) >= 5
    assert notebook.metadata.voila.template == "jeux"


def test_it_is_typeset_and_committed_without_outputs(entry):
    for cell in read(entry).cells:
        assert not cell.get("outputs")
        assert cell.cell_type == "code" or typeset(cell.source) == cell.source


@pytest.fixture(scope="module")
def executed():
    """One kernel runs them all, and forgets its names between two."""
    notebooks = {entry: read(entry) for entry in jeux.CATALOGUE}
    forget = nbformat.v4.new_code_cell("%reset -f")
    cells = [cell for notebook in notebooks.values() for cell in (*notebook.cells, forget)]
    whole = nbformat.v4.new_notebook()
    whole.cells = cells
    NotebookClient(whole, timeout=120, allow_errors=True, store_widget_state=False).execute()
    return notebooks


@pytest.mark.slow
def test_it_runs(entry, executed):
    notebook = executed[entry]
    assert not [output for cell in notebook.cells for output in cell.get("outputs", ()) if "traceback" in output]
    shown = {cell.metadata.tags[0]: cell.outputs[-1].data for cell in notebook.cells if cell.cell_type == "code"}
    assert "<svg" in shown["figure"]["text/html"]
    assert all("application/vnd.jupyter.widget-view+json" in shown[part] for part in ("table", "quiz"))


def test_every_game_notebook_is_in_the_catalogue():
    found = {path.relative_to(NOTEBOOKS).as_posix() for path in NOTEBOOKS.glob("[!.]*/[0-9]*.ipynb")}
    assert found == {entry.notebook for entry in jeux.CATALOGUE}


@pytest.mark.parametrize("activity", ACTIVITIES, ids=lambda activity: activity.slug)
def test_a_workshop_notebook_shows_its_activity_and_leads_to_the_others(activity):
    parts = {cell.metadata.tags[0]: cell.source for cell in read(activity).cells}
    assert list(parts) == ["titre", "atelier", "suite", "discuter", "enseignant"]
    assert parts["titre"] == typeset(f"# {activity.title}\n\n{activity.summary}")
    assert f'Workshop("{activity.slug}")' in parts.pop("atelier")
    assert re.findall(r"\((.*)\.ipynb\)", parts["suite"]) == [other.slug for other in ACTIVITIES if other != activity]
    assert all(typeset(text) == text for text in parts.values())
