"""What is particular to the site: how it starts, how it fails, where it runs, and its long chores."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.servers import eventually
from tests.browser.sites import FileServer
from tests.browser.test_workshop import downloaded
from tests.pdfs import codes_in, texts
from tests.platforms.flagships import FLAGSHIPS, play_to_the_end

SCHOOL = "https://ecole.example/jeux/"  # the test itself answers for it
IN_WORKERS = """
  window.Worker = class extends Worker {
    constructor(address) {
      super(URL.createObjectURL(new Blob([%r + `;importScripts("${address}")`])));
    }
  };"""


@pytest.fixture
def own_site(site_folder):
    with FileServer(site_folder) as server:
        yield server


def test_the_rule_and_the_board_show_before_python_and_a_failed_download_is_tried_again(visit, own_site):
    pupil = visit(own_site.address, service_workers="block")
    page, loading, waiting = pupil.page, pupil.page.locator("#jeux-loading"), []
    page.route("**/moteur-*", lambda route: waiting.append(route), times=1)
    page.goto(own_site.address + "huit-pions/")
    for part in (page.get_by_role("heading", name="But du jeu"), loading.locator("svg")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(loading.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.4"))
    assert pupil.serious_findings() == []

    waiting[0].abort()
    expect(loading).to_contain_text("téléchargement n’a pas abouti")
    for status, words in ((200, "téléchargement n’a pas abouti"), (404, "n’est plus sur le site")):
        own_site.spoil = lambda path, status=status: "/moteur-" in path and (status, b"<h1>Site bloqu\xc3\xa9</h1>")
        with page.expect_navigation():
            pupil.press("Réessayer")
        expect(loading).to_contain_text(words)
    own_site.spoil = lambda path: None
    pupil.press("Réessayer")
    pupil.sees_board()


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "Il faut iPadOS"),
        ("delete window.DecompressionStream", "Il faut iPadOS"),
        (
            IN_WORKERS % "WebAssembly.instantiate = async () => { throw new WebAssembly.CompileError() }",
            "Il faut iPadOS",
        ),
        (
            IN_WORKERS % "WebAssembly.instantiate = async () => { throw new RangeError() }",
            "manque peut-être de mémoire",
        ),
    ],
    ids=["lockdown", "ipados-15", "old-wasm", "memory"],
)
def test_a_browser_that_cannot_run_python_says_so(visit, site, lack, words):
    page = visit(site.address).page
    page.add_init_script(lack)
    page.goto(site.address + "quinze/")
    expect(page.locator("#jeux-loading")).to_contain_text(words)
    expect(page.get_by_role("heading", name="But du jeu")).to_be_visible()


def test_when_python_stops_one_tap_brings_the_match_back(visit, site):
    pupil = visit(site.address)
    pupil.open("huit-pions/")
    pupil.click("a1")
    pupil.sees_moves(1)
    pupil.page.workers[0].evaluate("setTimeout(() => { throw new RangeError() })")
    with pupil.page.expect_navigation():
        pupil.press("Reprendre la partie")
    pupil.sees_board()
    pupil.sees_moves(1)


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_it_plays_inside_a_portal(visit, site, own_site, sandbox):
    frame = f'<iframe {sandbox} src="{site.address}huit-pions/index.html" width="1000" height="740"></iframe>'
    own_site.spoil = lambda path: (200, frame.encode())
    page = visit(own_site.address).page
    page.goto(own_site.address)
    game = page.frame_locator("iframe")
    game.locator("[data-pick=a1]").click()
    expect(game.locator("[data-moves]")).to_have_attribute("data-moves", "1")


@pytest.mark.parametrize(
    "slug", [FLAGSHIPS[0], *(pytest.param(s, marks=pytest.mark.exhaustive) for s in FLAGSHIPS[1:])]
)
def test_a_flagship_from_a_usb_stick(visit, site_folder, slug):
    pupil = visit(f"{site_folder.as_uri()}/")
    play_to_the_end(pupil, slug, page=f"{slug}/index.html")
    pupil.reload()
    expect(pupil.page.locator(".jeux-over")).to_be_visible()
    pupil.page.locator("#jeux-print").click()
    expect(pupil.page.get_by_role("dialog")).to_contain_text("n’auront pas de QR code")
    assert "But du jeu" in texts(downloaded(pupil, "Créer le PDF"))[0]
    pupil.press("Fermer")
    pupil.choose("Partager le lien")
    expect(pupil.page.get_by_role("dialog")).to_contain_text("ne s’ouvre que sur cet ordinateur")
    expect(pupil.page.get_by_alt_text("QR code")).to_be_hidden()
    pupil.press("Fermer")
    pupil.page.get_by_role("link", name="Tous les jeux").click()
    expect(pupil.page.locator("#jeux-offline")).to_contain_text("depuis un dossier")


def test_a_page_that_was_opened_inside_the_zip_says_what_to_do(visit, site_folder, tmp_path):
    """Windows then extracts that one file."""
    (tmp_path / "index.html").write_bytes((site_folder / "index.html").read_bytes())
    page = visit("").page
    page.goto((tmp_path / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("Extraire tout")


def test_another_table_is_built_in_the_background_while_she_plays(visit, site):
    pupil = visit(site.address)
    pupil.open("tigre/?elephants=5&level=3&premier=1")
    bar = pupil.page.get_by_role("progressbar", name="L’ordinateur calcule")
    expect(bar).to_be_visible()
    pupil.click(*(move := (match := pupil.stored_match()).game.moves(match.state)[0]))
    match.play(move)
    assert pupil.caught_up(2).steps[1].move == match.suggest(3)
    expect(bar).to_be_hidden()
    eventually(lambda: pupil.page.evaluate("0") or len(pupil.page.workers) == 1)


def test_the_usual_sheets_are_ready_others_are_typeset_and_both_lead_home(visit, site_folder):
    def serve(route):
        asked.append(path := route.request.url.removeprefix(SCHOOL).partition("?")[0])
        route.fulfill(path=Path(site_folder, path, "index.html" * path.endswith("/")))

    pupil, asked = visit(SCHOOL, service_workers="block"), []
    pupil.page.route(f"{SCHOOL}**", serve)
    pupil.open("hex/")
    pupil.page.locator("#jeux-print").click()
    assert codes_in(downloaded(pupil, "Créer le PDF")) == {f"{SCHOOL}hex/"}
    assert not [path for path in asked if "typst" in path]

    pupil.open("hex/?size=5")
    pupil.page.locator("#jeux-print").click()
    pupil.page.get_by_label("Niveau des exercices").select_option("CM1")
    sheets = downloaded(pupil, "Créer le PDF")
    assert codes_in(sheets) == {f"{SCHOOL}hex/?size=5"}
    assert any("CM1" in text for text in texts(sheets))
