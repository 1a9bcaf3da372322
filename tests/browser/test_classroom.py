"""`jeux classe` in real pages: from the wall to the tablets, and what pupils see when something fails."""

import re
from urllib.parse import urljoin

import pytest
import segno
from playwright.sync_api import expect

import jeux
from tests.browser.network import Network
from tests.browser.servers import classroom, free_port


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("lesson")) as server:
        yield server


def begun(pupil):
    pupil.open("hex?size=5&graine=7")
    pupil.play(match := jeux.Match(jeux.load("hex", size=5), 7), 2)
    return match


def test_the_teacher_starts_her_class_projects_her_game_and_a_pupil_types_the_code(visit, tmp_path):
    with classroom(tmp_path, "--eleves", "3") as server:
        root, code = urljoin(server.address, "/"), server.address.split("/")[-2]
        teacher, pupil = visit(root), visit(root)
        teacher.page.goto(f"{root}classe/accueil")
        assert teacher.serious_findings() == []
        with teacher.page.expect_popup() as opened:
            teacher.page.get_by_role("link", name="Démarrer la classe").click()
        wall = opened.value
        wall.get_by_label("Jeu à projeter").select_option("huit-pions")
        expect(wall.get_by_role("heading")).to_have_text("Huit pions")

        teacher.page.goto(f"{root}classe")
        teacher.page.get_by_role("link", name="Régler ce jeu").click()
        teacher.choose("Créer le lien de la classe")
        teacher.page.get_by_label("Indices et aides permis").uncheck()
        expect(teacher.page.get_by_label("Lien à partager")).to_have_value(re.compile("indices=non"))
        link = teacher.page.get_by_label("Lien à partager").input_value()
        teacher.page.get_by_role("link", name="Projeter").click()
        poster = wall.get_by_role("img", name=f"QR code de {link}")  # the other tab follows
        modules = re.findall(r' d="(.*?)"', segno.make(link, micro=False).svg_inline())[-1]
        expect(poster.locator("path").last).to_have_attribute("d", modules)
        expect(wall.locator(".jeux-address")).to_contain_text(f"{root[7:]}{code}/jeu")
        expect(wall.get_by_role("status")).to_contain_text("0 élève connecté sur 3")
        for part in (poster, wall.locator(".jeux-address")):
            expect(part).to_be_in_viewport(ratio=1)
        wall.emulate_media(media="print")  # for the whole year
        expect(wall.locator(".jeux-poster:visible")).to_have_accessible_name(f"QR code de {root}{code}/")
        assert wall.locator(".jeux-address b").inner_text() == f"{root[7:]}{code}"
        wall.emulate_media(media="screen")
        assert teacher.serious_findings() == []
        expect(teacher.page.get_by_role("link", name="Régler ce jeu")).to_have_attribute("href", re.compile("=non"))

        pupil.page.goto(root)
        assert pupil.serious_findings() == []
        pupil.page.get_by_label("Code de la classe").fill(code.lower())
        pupil.press("Entrer")
        expect(pupil.page.get_by_role("link", name="Le quinze")).to_be_visible()
        expect(pupil.page.get_by_label("Mode enseignant")).to_have_count(0)
        expect(wall.get_by_role("status")).to_contain_text("1 élève connecté sur 3")
        pupil.open(f"{code.lower()}/jeu")
        assert pupil.page.url == link
        expect(pupil.page.get_by_role("button", name="Indice")).to_be_hidden()


def test_after_a_restart_every_page_comes_back_by_itself(visit, tmp_path):
    with classroom(tmp_path, "hex", "size=5", "--graine", "7", "--eleves", "1", port=free_port()) as server:
        home = server.address.partition("hex")[0]
        match = begun(pupil := visit(home))
        wall, late = visit(home), visit(home)
        wall.page.goto(urljoin(home, "/classe"))
        late.page.goto(home)
        expect(late.page.get_by_role("heading")).to_have_text("La classe est pleine")
    expect(pupil.page.locator(".jeux-lost")).to_contain_text("Ta partie est gardée")
    expect(wall.page.locator(".jeux-lost")).to_contain_text("Le serveur ne répond plus")
    with classroom(tmp_path, "--eleves", "2", port=None):
        expect(late.page.locator("#jeux-tablet")).to_contain_text("Hibou")
        expect(wall.page.get_by_role("status")).to_have_text("2 élèves connectés sur 2")
        expect(wall.page.get_by_role("heading")).to_have_text("Hex")
        expect(pupil.page.locator(".jeux-lost")).to_have_count(0)
        expect(pupil.page.locator("#jeux-tablet")).to_contain_text("Renard")
        pupil.sees_moves(2)
        pupil.play(match, 1)


@pytest.mark.parametrize("fault", ["is_down", pytest.param("is_mute", marks=pytest.mark.exhaustive)])
def test_a_tablet_that_was_cut_off_goes_on_with_its_very_question(visit, lesson, fault):
    with Network(lesson.address) as network:
        match = begun(pupil := visit(network.address))
        pupil.press("CM1")
        question = pupil.page.locator(".jeux-question").element_handle()
        network.is_up, network.is_mute = fault != "is_down", fault == "is_mute"
        expect(pupil.page.locator(".jeux-lost")).to_be_visible(timeout=40_000)
        network.is_up, network.is_mute = True, False
        expect(pupil.page.locator(".jeux-lost")).to_have_count(0)
        pupil.play(match, 1)
        assert question.is_visible()


def test_where_websockets_are_blocked_the_rule_stays_and_the_page_says_what_to_ask(visit, lesson):
    with Network(lesson.address) as network:
        network.lets_websockets_through = False
        pupil = visit(network.address, viewport={"width": 768, "height": 1024})
        pupil.page.goto(f"{network.address}quinze")
        expect(pupil.page.get_by_text("connexions WebSocket vers 127.0.0.1")).to_be_in_viewport()
        expect(pupil.page.get_by_role("heading", name="But du jeu")).to_be_in_viewport()
        network.lets_websockets_through = True
        pupil.sees_board()


def test_on_plain_http_a_sheet_opens_in_a_tab(visit, lesson):
    pupil = visit(lesson.address)
    pupil.page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    pupil.open("quinze")
    pupil.press("Imprimer")
    with pupil.page.expect_popup():
        pupil.press("Créer le PDF")
    assert pupil.page.get_by_role("link", name="quinze.pdf").get_attribute("download") is None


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
