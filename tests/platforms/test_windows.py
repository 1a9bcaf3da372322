"""The wheel on Windows, under Wine, in a folder with a space and accents. The pupil's browser is this machine's."""

import sys
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import jeux
from tests.browser.servers import eventually
from tests.browser.test_installed import run
from tests.pdfs import texts
from tests.platforms.flagships import FLAGSHIPS, play_to_the_end
from tests.platforms.wine import Windows
from tests.playing import ROOT, SLUGS

pytestmark = pytest.mark.exhaustive

HERE = ("--host", "127.0.0.1", "--port", "0")


@pytest.fixture(scope="module")
def windows(pytestconfig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    computer = Windows(pytestconfig.cache.mkdir("wine"))
    try:
        computer.install(next(folder.glob("*.whl")))
        yield computer
    finally:
        computer.shut_down()


def stops_quietly(windows, console):
    assert console.press_ctrl_c() == 0
    eventually(lambda: not windows.pythons())
    assert console.text.partition("Pour arrêter : Ctrl+C.")[2].strip() in ("", "^C")


def test_it_lists(windows):
    listing = windows.jeux("liste")
    assert all(slug in listing for slug in SLUGS)
    assert "Éleusis" in listing


def test_it_prints(windows):
    windows.jeux("imprimer", "quinze", "-o", "Fiche d'été.pdf")
    sheet = windows.folder / "Fiche d'été.pdf"
    assert "But du jeu" in texts(sheet.read_bytes())[0]
    sheet.unlink()


def test_it_gives_a_binder_link(windows):
    assert "v2/gh/owner/repo/HEAD" in windows.jeux("binder", "https://github.com/owner/repo", "hex")


def test_it_serves_the_flagships_and_stops_at_ctrl_c(windows, visit):
    with windows.console("--no-browser", *HERE) as console:
        pupil = visit(console.address, has_touch=True)
        pupil.page.set_default_timeout(180_000)  # a new Windows compiles every module at its first kernel
        for slug in FLAGSHIPS:
            play_to_the_end(pupil, slug, pupil.tap)
        stops_quietly(windows, console)


def test_it_serves_a_class_while_another_process_builds_the_tables(windows, visit, tmp_path):
    with windows.console(
        "classe", "--eleves", "1", "--no-browser", *HERE, env={"JEUX_CACHE": f"Z:{tmp_path}"}
    ) as console:
        pupil = visit(console.address)
        pupil.page.set_default_timeout(180_000)
        pupil.open("triangle?graine=7")
        pupil.play(jeux.Match(jeux.load("triangle"), 7), 1)
        pupil.press("Indice")
        expect(pupil.message).to_contain_text("Indice", timeout=180_000)
        pupil.press("Imprimer")
        with pupil.page.expect_download():
            pupil.press("Créer le PDF")
        eventually(lambda: list(tmp_path.glob("triangle-*.table")), 180)
        stops_quietly(windows, console)


def test_it_keeps_a_bilan_through_a_restart_and_pairs_a_tournament(windows, visit, tmp_path):
    command, env = ("classe", "--no-browser", *HERE), {"JUPYTER_CONFIG_DIR": f"Z:{tmp_path}"}
    with windows.console(*command, env=env) as console:
        teacher = visit(console.address)
        teacher.page.goto(urljoin(console.address, "/classe/bilan"))
        teacher.page.get_by_label("Prénoms, si vous voulez").fill("Léa\nTom\nZoé")
        teacher.press("Activer le bilan")
        expect(teacher.page.get_by_role("row", name="Zoé")).to_be_visible()
        stops_quietly(windows, console)
    with windows.console(*command, env=env) as console:
        teacher.page.goto(urljoin(console.address, "/classe/tournoi"))
        teacher.press("Lancer la première ronde")
        expect(teacher.page.locator(".jeux-standings")).to_contain_text("Zoé", timeout=60_000)
        stops_quietly(windows, console)


@pytest.mark.parametrize(("command", "child"), [([], "ipykernel_launcher"), (["classe"], "widgets.classe.worker")])
def test_ctrl_c_while_a_kernel_or_a_worker_starts(windows, command, child):
    with windows.console(*command, "--no-browser", *HERE) as console:
        assert console.address
        eventually(lambda: [each for each in windows.pythons() if child in str(each.cmdline())])
        stops_quietly(windows, console)


def test_jupyterlab_serves_and_stops(windows, visit):
    with windows.console("lab", "--dossier", "Mes carnets", "--no-browser", *HERE) as console:
        assert visit("").page.request.get(console.address).ok
        stops_quietly(windows, console)
