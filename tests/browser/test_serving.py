"""The home page, kernels that come and go, and JupyterLab."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import jeux
from tests.browser.network import Network
from tests.browser.servers import JEUX, Server, dashboards, eventually

FLAGSHIPS = [
    pytest.param(entry, marks=() if entry.number == 15 else pytest.mark.exhaustive)
    for entry in jeux.CATALOGUE
    if entry.number in (15, 44, 46)
]


def test_the_home_page_filters_and_starts_no_kernel(pupil):
    page = pupil.page
    pupil.as_teacher()
    page.goto(pupil.address)
    cards = page.locator(".jeux-games a:visible")
    expect(cards.locator("svg")).to_have_count(len(jeux.CATALOGUE))
    page.get_by_label("Mode enseignant").check()
    assert pupil.serious_findings() == []
    for label, value, suits in (
        ("Classe", "CE1", lambda entry: entry.since == "CE1"),
        ("Joueurs", "1", lambda entry: entry.players[0] == 1),
        ("Durée", "15", lambda entry: entry.minutes <= 15),
    ):
        page.get_by_role("combobox", name=label).select_option(value)
        expect(cards).to_have_count(sum(map(suits, jeux.CATALOGUE)))
        page.get_by_role("combobox", name=label).select_option("")
    assert "kernelId" not in page.content()
    page.get_by_label("Objectif").select_option("complements")
    page.get_by_role("link", name="Le quinze").click()
    expect(page.locator(".jeux-teacher")).to_be_visible()
    page.get_by_role("link", name="Tous les jeux").click()
    expect(page.get_by_label("Mode enseignant")).to_be_checked()
    expect(page.get_by_label("Objectif")).to_have_value("complements")


def test_the_home_page_leads_to_the_guide_with_its_pictures(pupil):
    page = pupil.page
    pupil.as_teacher()
    page.goto(pupil.address + "?enseignant")
    page.get_by_role("link", name="Guide de l’enseignant").click()
    page.get_by_role("link", name="Résoudre un problème").click()
    expect(page.get_by_role("heading", name="Résoudre un problème")).to_be_in_viewport()
    assert page.evaluate("document.images.length > 4 && [...document.images].every(image => image.naturalWidth)")
    assert not pupil.serious_findings()
    page.get_by_role("link", name="Tous les jeux").click()
    expect(page.get_by_label("Mode enseignant")).to_be_checked()


@pytest.mark.hosts("voila", "class")
def test_a_wrong_address_suggests_a_game(pupil):
    assert pupil.page.goto(pupil.address + "quinse<b>").status == 404
    expect(pupil.page.locator("main")).to_contain_text("quinse<b>")
    expect(pupil.page.get_by_role("link", name="Le quinze")).to_have_attribute("href", re.compile("/quinze$"))


@pytest.mark.hosts("voila")
def test_a_message_shows_until_the_board_arrives(pupil, server):
    pupil.page.route("**/voila.js", lambda route: route.abort())
    pupil.page.goto(server.address + "quinze")
    expect(pupil.page.get_by_text("Le jeu se prépare")).to_be_in_viewport()
    expect(pupil.page.get_by_role("heading", name="But du jeu")).to_be_in_viewport()


@pytest.mark.hosts("voila")
def test_a_forced_dark_mode_leaves_our_colours(pupil, server):
    page = pupil.page
    page.emulate_media(color_scheme="dark")  # as on any device that forces it
    browser = page.context.new_cdp_session(page)
    for path, landmark in (("", ".jeux-games"), ("huit-pions", "[data-moves]"), ("absent", ".jeux-plain")):
        page.goto(server.address + path)
        page.locator(landmark).first.wait_for()
        backgrounds = []
        for is_forced in (False, True):
            browser.send("Emulation.setAutoDarkModeOverride", {"enabled": is_forced})
            backgrounds.append(page.screenshot(clip={"x": 0, "y": 0, "width": 8, "height": 700}))
        assert backgrounds[0] == backgrounds[1], path


@pytest.mark.hosts("voila")
def test_a_reload_or_a_closed_tab_frees_the_kernel(pupil, server, tablet):
    def kernel():
        return f"{server.address}api/kernels/" + re.search(r'"kernelId": "(.+?)"', pupil.page.content())[1]

    pupil.open("quinze")
    first = kernel()
    assert tablet.request.get(first).ok
    pupil.reload()
    second = kernel()
    assert eventually(lambda: tablet.request.get(first).status == 404)
    with pupil.page.expect_event("close"):
        pupil.page.close(run_before_unload=True)
    assert eventually(lambda: tablet.request.get(second).status == 404)


def test_a_dead_kernel_takes_one_tap(visit, tmp_path):
    with dashboards(tmp_path) as server:
        (pupil := visit(server.address)).open("huit-pions")
        pupil.click("a1")
        pupil.sees_moves(1)
        for kernel in server.kernels():
            kernel.kill()
        pupil.click("b3")
        expect(pupil.page.locator(".jeux-lost")).to_contain_text("Ta partie est gardée")
        with pupil.page.expect_navigation():
            pupil.press("Reprendre la partie")
        pupil.sees_moves(1)


@pytest.mark.exhaustive
def test_where_websockets_are_blocked_the_page_says_what_to_ask(visit, server):
    with Network(server.address) as network:
        network.lets_websockets_through = False
        (pupil := visit(network.address)).page.goto(f"{network.address}quinze")
        expect(pupil.page.get_by_text("autoriser les connexions WebSocket vers 127.0.0.1")).to_be_in_viewport()
        network.lets_websockets_through = True
        pupil.press("Réessayer")
        pupil.sees_board()


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with Server([JEUX, "lab", "--no-browser", "--port", "0", "--dossier", folder / "copie"], folder) as server:
        yield server


def run_notebook(visit, lab, path):
    pupil = visit("", viewport={"width": 1400, "height": 1000})
    pupil.page.goto(lab.address.replace("tree/accueil.ipynb", f"workspaces/{Path(path).stem}/tree/{path}"))
    pupil.page.get_by_text(
        "Python 3 (ipykernel) | Inactif"
    ).wait_for()  # the toolbar says idle before there is a kernel
    pupil.page.get_by_role("menuitem", name="Exécution").click()
    pupil.page.locator(".lm-Menu").get_by_text("Exécuter toutes les cellules", exact=True).click()
    return pupil


@pytest.mark.parametrize("entry", FLAGSHIPS, ids=lambda entry: entry.slug)
def test_jupyterlab_plays_and_survives_a_reload(visit, lab, entry):
    pupil = run_notebook(visit, lab, entry.notebook)
    page = pupil.page

    def show_table():
        page.locator(".jeux-table").wait_for(state="attached")
        page.locator(".jeux-table").evaluate("table => table.scrollIntoView()")
        pupil.sees_board()

    page.locator(".jeux-quiz").wait_for(state="attached")
    show_table()
    match = pupil.stored_match()
    assert f":{entry.slug}:table:" in page.evaluate("window.lastKey")  # stored under its cell's id
    pupil.play(match, 2)
    with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
        page.locator('.jp-NotebookPanel:visible [data-command="docmanager:save"]').click()
    page.reload()
    show_table()
    pupil.sees_moves(2)
    pupil.play(match, 2)


def test_the_home_notebook_opens_a_game_in_jupyterlab(visit, lab):
    page = run_notebook(visit, lab, "accueil.ipynb").page
    page.get_by_label("Objectif").select_option("symetrie")
    expect(page.get_by_role("link", name="Le quinze")).to_be_hidden()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Huit pions").click()
    expect(opened.value).to_have_url(re.compile(r"/voila/render/casse_tete/44-huit-pions.ipynb\?.*objectif=symetrie"))
    expect(opened.value.locator(".jeux-toolbar:visible")).to_be_visible()
    opened.value.close()
    page.get_by_label("Objectif").select_option("")
    page.get_by_role("link", name="Huit pions").click()
    expect(page.get_by_role("tab", name="44-huit-pions.ipynb")).to_be_visible()


@pytest.mark.exhaustive
def test_a_plan_in_jupyterlab_leads_to_a_game_that_is_set_up(visit, lab):
    pupil = run_notebook(visit, lab, "enseigner/six-semaines.ipynb")
    pupil.page.goto(pupil.page.locator(".jeux-weeks a").first.get_attribute("href"))
    expect(pupil.page.get_by_role("region", name="Règle du jeu")).to_contain_text("100")
    pupil.sees_board()


def test_a_game_is_invented_and_played_in_jupyterlab(visit, lab):
    pupil = run_notebook(visit, lab, "creer/inventer-un-jeu.ipynb")
    pupil.press("Des hexagones")
    pupil.press("5. Jouer")
    pupil.sees_board()
    pupil.click("c3")
    pupil.sees_moves(1)
    expect(pupil.page.locator(".jeux-own-rule")).to_contain_text("hexagones")
