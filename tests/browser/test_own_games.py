"""A game that a teacher has written in a cell, in every host."""

import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.authoring.cells import COURSE, TUTORIAL, edited, her_folder, write_notebook
from tests.browser.servers import JEUX, Server, classroom, dashboards
from tests.browser.sites import FileServer
from tests.browser.test_serving import run_notebook


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return her_folder(tmp_path_factory.mktemp("own"))


@contextmanager
def site_of(place, folder):
    """With her pages alone. Playwright has this process's event loop."""
    code = "build(Path(sys.argv[1]), Path(sys.argv[2]), lambda *_: None, chosen=())"
    imports = "import sys; from pathlib import Path; from widgets.site.build import build"
    subprocess.run([sys.executable, "-c", f"{imports}; {code}", place / "site", folder], check=True)
    with FileServer(place / "site") as server:
        yield server


HOSTS = {
    "class": lambda place, folder: classroom(place, "--dossier", folder),
    "voila": lambda place, folder: dashboards(place, arguments=["--dossier", folder]),
    "site": site_of,
}


@pytest.mark.parametrize("name", ["class", "voila", pytest.param("site", marks=pytest.mark.exhaustive)])
def test_her_games_are_on_the_home_page_and_play(visit, tmp_path, folder, name):
    with HOSTS[name](tmp_path, folder) as host:
        pupil = visit(host.address, has_touch=True)
        page = pupil.page
        page.goto(host.address)
        page.get_by_role("link", name="La course à 21").click()
        pupil.sees_board()
        expect(page.get_by_role("region", name="Règle du jeu")).to_contain_text("Ajoute 1 ou 2.")
        expect(page.locator("#jeux-print")).to_have_count(0)
        expect(pupil.status).to_contain_text("À toi")
        played = int(pupil.board.get_attribute("data-moves"))
        pupil.tap("1")
        pupil.sees_moves(played + 2)
        pupil.reload()
        pupil.sees_moves(played + 2)
        pupil.press("Indice")
        expect(pupil.message).to_contain_text("gagner")

        page.goto(host.address)
        page.get_by_role("link", name="Pas de voisins").click()
        pupil.tap("b2", "c3")
        expect(pupil.message).to_have_text("Ton pion toucherait celui de la case b2.")
        pupil.press("CE2")
        expect(page.locator(".jeux-quiz")).to_contain_text("Sur combien de cases")
        assert "Erreur inattendue" not in host.log


def test_a_class_is_sent_to_a_game_that_she_has_just_saved(visit, tmp_path):
    folder = her_folder(tmp_path)
    with classroom(tmp_path, "--dossier", folder) as school:
        pupil, teacher = visit(school.address), visit(school.address)
        pupil.open("marelles")
        write_notebook(folder / "neuf.ipynb", "# Tout neuf", edited(", level=3", ""))
        teacher.page.goto(school.address.rsplit("/", 2)[0] + "/classe/suivi")
        teacher.page.get_by_label("Jeu à envoyer").select_option(label="Tout neuf")
        teacher.press("Envoyer ce jeu")
        teacher.page.get_by_label("Nombre à atteindre").select_option("9")
        teacher.page.get_by_label("Indices et aides permis").uncheck()
        teacher.page.get_by_role("dialog").get_by_role("button", name="Envoyer").click()
        expect(pupil.page.get_by_role("heading", level=1)).to_have_text("Tout neuf")
        pupil.sees_board()
        expect(pupil.page.get_by_role("button", name="Indice")).to_have_count(0)
        for played, step in enumerate("22221", 1):
            pupil.click(step)
            pupil.sees_moves(played)
        expect(pupil.message).to_have_text("9 est atteint.")
        expect(teacher.page.locator("[data-tablet]")).to_contain_text("Tout neuf")


@pytest.fixture(scope="module")
def lab(folder):
    write_notebook(folder / "essai.ipynb", edited(", level=3", ""))
    with Server([JEUX, "lab", "--no-browser", "--port", "0", "--dossier", folder], folder.parent) as server:
        yield server


def test_running_an_edited_cell_shows_the_new_game_or_the_mistake(visit, lab):
    pupil = run_notebook(visit, lab, "essai.ipynb")
    page = pupil.page

    def run(source):
        page.locator(".jp-CodeCell .cm-content").first.fill(source)
        page.keyboard.press("Control+Enter")

    pupil.sees_board()
    pupil.click("2", "2")
    pupil.sees_moves(2)
    run(edited("(1, 2)", "(1, 2, 3)", edited(", level=3", "")))
    expect(pupil.target("3")).to_be_attached()
    pupil.sees_moves(0)
    expect(pupil.status).to_contain_text("À toi")
    run(edited("s.total + int", "s.totl + int"))
    line = next(rank for rank, each in enumerate(COURSE.splitlines(), 1) if "+ int" in each)
    output = page.locator(".jp-OutputArea-output")
    expect(output).to_contain_text(f"Dans «\u00a0play\u00a0», à la ligne {line}")
    expect(output).not_to_contain_text("Traceback")


@pytest.mark.exhaustive
def test_the_tutorial_runs_in_jupyterlab(visit, lab):
    page = run_notebook(visit, lab, TUTORIAL).page
    expect(page.get_by_text("Aucune erreur dans")).to_be_attached()
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
