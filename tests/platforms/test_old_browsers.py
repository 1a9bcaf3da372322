"""The oldest browsers that play, imitated by taking from Chromium all that they lack; and those older still."""

import re

import pytest
from playwright.sync_api import expect

import jeux
from tests.browser.servers import JEUX, Server
from tests.browser.test_serving import run_notebook
from tests.platforms.compatibility import FLOOR, TOO_OLD, imitation, lacks
from tests.platforms.flagships import FLAGSHIPS, play_to_the_end
from widgets.jupyter.template import JUPYTER_DATA
from widgets.web.assets import BUILT, CLASS, WEB

NOT_SOURCES = (BUILT, CLASS, WEB / "node_modules")
CARD = "Ce navigateur est trop ancien"
HARMLESS = {"resize", "-webkit-tap-highlight-color", "user-select"}  # not missed, or given with a prefix too
# anywidget loads each script from a blob. This one takes longer than the two seconds that it allows.
SLOW_WIDGETS = """{
  const Real = Blob;
  window.Blob = class extends Real {
    constructor(parts, options) {
      const wait = "await new Promise((done) => setTimeout(done, 2500));";
      super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
    }
  };
}"""


def old_tablet(visit, address, name):
    brand, version = name.split()
    agent = (
        {"user_agent": f"Mozilla/5.0 (Windows NT 6.1) Gecko/20100101 Firefox/{version}.0"} if brand == "Firefox" else {}
    )
    pupil = visit(address, has_touch=True, viewport={"width": 768, "height": 1024}, **agent)
    pupil.page.add_init_script(imitation(name))
    return pupil


def found_in(pattern, files):
    folders = [folder for folder in (*WEB.iterdir(), JUPYTER_DATA / "labextensions") if folder not in NOT_SOURCES]
    sources = {path: path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob(files)}
    assert sources
    return {name: found for name, source in sources.items() if (found := re.findall(pattern, source))}


@pytest.mark.parametrize("name", FLOOR)
def test_our_styles_use_nothing_that_it_lacks(name):
    properties, selectors = set(lacks(name, "property")) - HARMLESS, lacks(name, "selector")
    assert not found_in(rf"[{{;\s]({'|'.join(properties)}):", "*.css")
    assert not found_in(rf":({'|'.join(selectors)})(?![\w-])", "*.css")


def test_our_scripts_use_no_syntax_that_came_with_safari_16():
    assert not found_in(r"\(\?<[=!]|\bstatic \{", "*.js")


def test_the_script_that_says_too_old_has_no_modern_syntax():
    assert not found_in(r"=>|`|\?\.|\?\?|\.\.\.|\b(?:const|let|class|async) |,\s*\)", "floor.js")


@pytest.mark.slow
@pytest.mark.parametrize("name", FLOOR)
def test_a_slow_tablet_at_the_floor_plays(visit, server, name):
    pupil = old_tablet(visit, server.address, name)
    pupil.page.add_init_script(f"window.hadAny = 'any' in AbortSignal; {SLOW_WIDGETS}")
    pupil.open("huit-pions")
    pupil.play(jeux.Match(jeux.load("huit-pions")), 1, pupil.tap)
    assert pupil.page.evaluate("hadAny") is False
    expect(pupil.page.get_by_text("Choisis ta classe")).to_be_visible()
    expect(pupil.page.get_by_text(CARD)).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("name", FLOOR)
def test_one_at_the_floor_plays_in_a_class(visit, school, name):
    pupil = old_tablet(visit, school.address, name)
    pupil.open("huit-pions")
    pupil.play(jeux.Match(jeux.load("huit-pions")), 1, pupil.tap)
    pupil.press("J’ai besoin d’aide")
    expect(pupil.page.get_by_role("button", name="Aide demandée")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("name", TOO_OLD)
def test_an_older_one_is_told_why_and_can_read_the_rule(visit, server, name):
    page = old_tablet(visit, server.address, name).page
    page.route("**/voila.js", lambda route: route.abort())  # as if it had failed to parse
    page.goto(server.address)
    expect(page.get_by_text(CARD)).to_be_in_viewport()
    page.get_by_role("link", name="Le quinze").click()
    expect(page.get_by_role("heading", name="But du jeu")).to_be_in_viewport()
    expect(page.get_by_text(CARD)).to_be_in_viewport()
    expect(page.get_by_text("Le jeu se prépare")).to_be_hidden()


@pytest.mark.exhaustive
def test_one_that_is_only_just_too_old_may_try_all_the_same(visit, server):
    pupil = old_tablet(visit, server.address, "Chrome 108")
    pupil.page.goto(f"{server.address}huit-pions")
    pupil.press("Essayer quand même")
    pupil.sees_board()
    pupil.play(jeux.Match(jeux.load("huit-pions")), 1, pupil.tap)


@pytest.mark.exhaustive
@pytest.mark.parametrize("slug", FLAGSHIPS)
def test_an_ipad_that_stopped_at_15_plays_to_the_end(visit, server, slug):
    pupil = old_tablet(visit, server.address, "iPadOS 15.4")
    play_to_the_end(pupil, slug, pupil.tap)


@pytest.mark.exhaustive
def test_jupyterlab_has_the_stand_ins_too(visit, tmp_path):
    def slow_computer(address, **traits):
        pupil = visit(address, **traits)
        pupil.page.add_init_script(f"{imitation('Chrome 109')}; {SLOW_WIDGETS}")
        pupil.page.route("**/standins.js", lambda route: (pupil.page.wait_for_timeout(4000), route.continue_()))
        return pupil

    with Server([JEUX, "lab", "--no-browser", "--port", "0", "--dossier", tmp_path / "copie"], tmp_path) as lab:
        pupil = run_notebook(slow_computer, lab, "casse_tete/44-huit-pions.ipynb")
        pupil.page.locator(".jeux-table").evaluate("table => table.scrollIntoView()")
        pupil.sees_board()
        pupil.play(jeux.Match(jeux.load("huit-pions")), 1)
        pupil.page.goto("about:blank")
