"""The site without its server, and from one version to the next. Loopback is as trusted as HTTPS."""

import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from playwright.sync_api import expect

from jeux.catalogue import entry_for
from tests.browser.servers import eventually
from tests.browser.sites import FileServer
from tests.browser.test_workshop import downloaded
from tests.pdfs import texts
from widgets.site.build import build
from widgets.web.assets import NOTEBOOKS

HELD = "async (root) => (await (await caches.open(`jeux:${root}`)).keys()).map(({ url }) => url)"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const [worker, ends] = [registration.installing, ['activated', 'redundant']];
  while (worker && !ends.includes(worker.state)) await new Promise((wake) => setTimeout(wake, 50));
}"""


@pytest.fixture
def school(site_folder):
    with FileServer(site_folder) as server:
        yield server


def held(pupil):
    return pupil.page.evaluate(HELD, pupil.address)


def is_held(pupil, words):
    return any(words in address for address in held(pupil))


def cut_off(pupil, server):
    server.is_up = False
    pupil.page.context.new_cdp_session(pupil.page).send("Network.clearBrowserCache")


def test_a_visited_game_works_offline_and_one_button_fetches_the_rest(visit, school):
    pupil = visit(school.address)
    page, note = pupil.page, pupil.page.locator("#jeux-offline")
    pupil.open("huit-pions/")
    eventually(lambda: is_held(pupil, "huit-pions/index.html"))
    cut_off(pupil, school)
    pupil.open("huit-pions?size=5")
    page.goto(school.address + "tigre/")
    expect(page.locator("main")).to_contain_text("pas encore sur cet appareil")
    page.get_by_role("link", name="Tous les jeux").click()
    expect(page.get_by_role("link", name="Tigre")).to_contain_text("Il faut Internet")
    expect(page.get_by_role("link", name="Huit pions")).not_to_contain_text("Il faut Internet")
    pupil.press("Tout télécharger")
    expect(note).to_contain_text("s’est interrompu")
    assert pupil.serious_findings() == []

    school.is_up = True
    pupil.press("Tout télécharger")
    expect(note).to_contain_text("Tous les jeux sont sur cet appareil")
    cut_off(pupil, school)
    pupil.open("tigre/?level=3")
    page.locator("#jeux-print").click()
    page.get_by_label("Numéro de la fiche").fill("2")
    assert "Tigre" in texts(downloaded(pupil, "Créer le PDF"))[0]


@pytest.mark.exhaustive
def test_an_update_is_taken_whole_or_not_at_all_and_keeps_her_match(visit, school, tmp_path):
    entry = entry_for("huit-pions")
    hers = shutil.copytree(NOTEBOOKS, tmp_path / "carnets")
    text = (hers / entry.notebook).read_text(encoding="utf-8")
    (hers / entry.notebook).write_text(text.replace("## But du jeu", "## But du jeu revu"), encoding="utf-8")
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:  # from Playwright's event loop
        apart.submit(build, tmp_path / "next", hers, print, [entry]).result()

    pupil = visit(school.address)
    heading = pupil.page.get_by_role("heading", name="But du jeu")
    pupil.open("huit-pions/")
    pupil.click("a1")
    pupil.sees_moves(1)
    eventually(lambda: is_held(pupil, "huit-pions/index.html"))
    (old,) = (address for address in held(pupil) if "/fichiers/huit-pions-" in address)

    school.folder, school.spoil = (
        tmp_path / "next",
        lambda path: "/fichiers/huit-pions-" in path and (200, b"cut short"),
    )
    pupil.page.evaluate(UPDATE)
    pupil.reload()
    expect(heading).to_have_text("But du jeu")

    school.spoil = lambda path: None
    pupil.page.evaluate(UPDATE)
    pupil.click("b3")
    pupil.sees_moves(2)
    cut_off(pupil, school)
    pupil.reload()
    expect(heading).to_have_text("But du jeu revu")
    pupil.sees_moves(2)
    eventually(lambda: not is_held(pupil, old))
