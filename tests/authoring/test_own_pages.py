"""Which of her notebooks are pages, and how they are laid out."""

import asyncio
from functools import partial

from jeux.table.host import Host
from tests.authoring.cells import COURSE, edited, her_folder, write_notebook
from tests.table.driver import local_host
from widgets.classe.workers import Workers
from widgets.web import assets
from widgets.web.light import Cells
from widgets.web.notebook import Notebook
from widgets.web.own import own_pages


def test_the_notebooks_that_come_with_the_games_are_none_of_hers():
    assert own_pages(assets.NOTEBOOKS) == ()


def test_each_that_lays_a_table_has_a_free_address(tmp_path):
    folder = her_folder(tmp_path)
    for name in ("Hex", "jeu", "été/Ma course", "………", ".ipynb_checkpoints/x"):
        write_notebook(folder / f"{name}.ipynb", COURSE)
    write_notebook(folder / "notes.ipynb", "# Mes notes", "print(1)  # Table(Course())")
    (folder / "vide.ipynb").write_text("")
    assert {page.slug: page.title for page in own_pages(folder)} == {
        "hex-2": "Hex",
        "jeu-2": "jeu",
        "ma-course": "La course à 21",
        "ma-course-2": "Ma course",
        "carnet": "………",
        "voisins": "Pas de voisins",
    }


def test_the_text_above_the_last_table_is_the_rule(tmp_path):
    cells = "# Titre\n\nLa règle.", COURSE, "## Suite", "Table(Course(but=9))", "## Pour discuter"
    write_notebook(tmp_path / "a.ipynb", *cells)
    laid = Notebook(Host(tmp_path), "a.ipynb").cells
    assert [cell["metadata"]["tags"][0] for cell in laid] == ["titre", "regle", "lab", "table", "rest"]
    assert [cell["source"] for cell in laid[:2]] == ["# Titre", "La règle.\n\n## Suite"]


def test_a_check_that_she_has_left_in_is_not_run_for_each_pupil(tmp_path):
    write_notebook(tmp_path / "a.ipynb", COURSE, "import jeux; é = 1; jeux.check(\nCourse())")
    assert Notebook(Host(tmp_path), "a.ipynb").sources[1] == "import jeux; é = 1; "


def test_her_game_reaches_the_workers_of_a_class():
    async def reply(match):
        workers = Workers(1)
        try:
            return await workers.run(partial(match.suggest, 3))
        finally:
            workers.rest(0)

    helper = "from functools import cache\n@cache\ndef pas(n): return n and 1 + pas(n - 1)\n"
    source = helper + edited("int(move[0])", "pas(int(move[0]))", edited("but=21", "but=23"))
    assert asyncio.run(reply(Cells(local_host()).run(source).screen.match)) == ("2",)
