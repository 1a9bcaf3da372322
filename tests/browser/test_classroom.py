"""`jeux classe` in real pages: from the wall to the tablets, and what pupils see when something fails."""

import re
from urllib.parse import urljoin

import pytest
import segno
from playwright.sync_api import expect

import jeux
from tests.browser.network import Network
from tests.browser.servers import classroom, eventually, free_port


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("lesson"), "--eleves", "3") as server:
        yield server


def begun(pupil):
    pupil.open("hex?size=5&graine=7")
    pupil.play(match := jeux.Match(jeux.load("hex", size=5), 7), 2)
    return match


def resumes_with_one_tap(pupil, match):
    expect(pupil.page.locator(".jeux-lost")).to_contain_text("Ta partie est gardée")
    with pupil.page.expect_navigation():
        pupil.press("Reprendre la partie")
    pupil.sees_moves(2)
    pupil.play(match, 1)


def test_the_teacher_projects_her_game_and_a_pupil_types_the_code(visit, lesson):
    root, code = urljoin(lesson.address, "/"), lesson.address.split("/")[-2]
    teacher, pupil = visit(root), visit(root)
    teacher.page.goto(f"{root}classe")
    teacher.page.get_by_label("Jeu à projeter").select_option("huit-pions")
    teacher.page.get_by_role("link", name="Régler ce jeu").click()
    teacher.sees_board()
    teacher.choose("Créer le lien de la classe")
    teacher.page.get_by_label("Indices permis").uncheck()
    expect(teacher.page.get_by_label("Lien à partager")).to_have_value(re.compile("indices=non"))
    link = teacher.page.get_by_label("Lien à partager").input_value()
    teacher.page.get_by_role("link", name="Projeter").click()
    poster = teacher.page.get_by_role("img", name=f"QR code de {link}")
    modules = re.findall(r' d="(.*?)"', segno.make(link, micro=False).svg_inline())[-1]
    expect(poster.locator("path").last).to_have_attribute("d", modules)
    expect(teacher.page.locator(".jeux-address")).to_contain_text(f"{root[7:]}{code}/jeu")
    expect(teacher.page.get_by_role("status")).to_contain_text("0 élève connecté sur 3")
    for part in (poster, teacher.page.locator(".jeux-address")):
        expect(part).to_be_in_viewport(ratio=1)
    assert teacher.serious_findings() == []

    pupil.page.goto(root)
    assert pupil.serious_findings() == []
    pupil.page.get_by_label("Code de la classe").fill(code.lower())
    pupil.press("Entrer")
    expect(pupil.page.get_by_role("link", name="Le quinze")).to_be_visible()
    expect(teacher.page.get_by_role("status")).to_contain_text("1 élève connecté sur 3")
    pupil.open(f"{code.lower()}/jeu")
    assert pupil.page.url == link
    expect(pupil.page.get_by_role("button", name="Indice")).to_be_hidden()


def test_a_dead_kernel(visit, lesson):
    match = begun(pupil := visit(lesson.address))
    for kernel in lesson.kernels():
        kernel.kill()
    resumes_with_one_tap(pupil, match)


def test_a_restarted_server(visit, tmp_path):
    with classroom(tmp_path, "--eleves", "1", port=free_port()) as server:
        match = begun(pupil := visit(server.address))
    pupil.press("Reprendre la partie")
    expect(pupil.page.locator(".jeux-lost")).to_contain_text("ne répond toujours pas")
    pupil.page.locator(".jeux-lost").evaluate("card => card.remove()")
    with classroom(tmp_path, "--eleves", "1", port=None):
        pupil.click("a1")
        resumes_with_one_tap(pupil, match)


def test_a_tablet_that_was_offline_until_its_kernel_was_freed(visit, lesson):
    with Network(lesson.address) as network:
        match = begun(pupil := visit(network.address))
        kernel = re.search(r'"kernelId": "(.+?)"', pupil.page.content())[1]
        network.is_up = False
        expect(pupil.page.locator(".jeux-lost")).to_be_visible()
        eventually(lambda: pupil.page.request.get(f"{lesson.address}api/kernels/{kernel}").status == 404)
        network.is_up = True
        resumes_with_one_tap(pupil, match)


def test_where_websockets_are_blocked_the_rule_stays_and_the_page_says_what_to_ask(visit, lesson):
    with Network(lesson.address) as network:
        network.lets_websockets_through = False
        pupil = visit(network.address, viewport={"width": 768, "height": 1024})
        pupil.page.goto(f"{network.address}quinze")
        expect(pupil.page.get_by_text("autoriser les connexions WebSocket vers 127.0.0.1")).to_be_in_viewport()
        expect(pupil.page.get_by_role("heading", name="But du jeu")).to_be_in_viewport()
        network.lets_websockets_through = True
        pupil.press("Réessayer")
        pupil.sees_board()


def test_one_action_clears_the_tablet_for_the_next_pair(visit, lesson):
    begun(pupil := visit(lesson.address))
    others = ["jeux:partie:quinze::", "jeux:questions:quinze", "jeux:feuille:bouchon", "jeux:defis:etoile", "jeux:mots"]
    pupil.page.evaluate("keys => keys.forEach(key => localStorage.setItem(key, 'null'))", others)
    pupil.page.on("dialog", lambda dialog: dialog.accept())
    with pupil.page.expect_navigation():
        pupil.choose("Effacer pour le groupe suivant")
    pupil.sees_moves(0)
    assert [key for key in others if pupil.page.evaluate("key => key in localStorage", key)] == ["jeux:mots"]
    pupil.page.get_by_role("link", name="Tous les jeux").click()
    with pupil.page.expect_navigation():
        pupil.press("Effacer pour le groupe suivant")
    assert set(pupil.page.evaluate("Object.keys(localStorage)")) == {"jeux:mots", "jeux:efface"}  # the latter, a date
