import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import jeux
from tests.browser.servers import JEUX, Server, eventually


def test_refusal_hint_undo_and_the_move_list(pupil):
    pupil.open("huit-pions")
    pupil.click("a1", "b3", "c5", "h1")
    expect(pupil.message).to_contain_text("même ligne (1)")
    pupil.press("Indice")
    expect(pupil.message).to_contain_text("Indice 1 sur 3")
    pupil.press("Annuler")
    pupil.sees_moves(2)
    pupil.press("Refaire")
    pupil.sees_moves(3)
    pupil.choose("Liste des coups")
    pupil.press("1. Tu poses un pion en a1.")
    pupil.sees_moves(1)
    pupil.choose("Décrire le plateau")
    expect(pupil.page.get_by_role("dialog")).to_contain_text("Pions : a1.")


def test_dragging_a_pawn_and_a_card(pupil):
    pupil.open("huit-pions")
    pupil.click("a1")
    pupil.sees_moves(1)
    pupil.drag("a1", *pupil.centre("c3"))
    expect(pupil.target("c3")).to_have_accessible_name("c3, pion")
    expect(pupil.target("a1")).to_have_accessible_name("a1, case vide")
    pupil.open("quinze?graine=7&open_hands=oui")
    box = pupil.board.bounding_box()
    (card,) = jeux.Match(jeux.load("quinze"), 7).suggest()
    pupil.drag(card, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    pupil.sees_moves(1)


def test_a_territory_takes_a_tap_far_from_its_label(pupil):
    pupil.open("invasion-des-fourmis?map=grid")
    x, y = pupil.centre("F")
    pupil.page.mouse.click(x + 50, y + 50)
    expect(pupil.status).to_contain_text("en F")


@pytest.mark.hosts("voila")
def test_moving_the_mouse_sends_nothing(pupil):
    sent = []
    pupil.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    pupil.open("huit-pions")
    pupil.target("a1").hover()
    sent.clear()
    pupil.page.mouse.move(*pupil.centre("h8"), steps=100)
    pupil.click("h8")
    pupil.sees_moves(1)
    assert len(sent) == 1


def test_the_computer_takes_a_seat(pupil):
    pupil.open("invasion-des-fourmis?territories=6")
    pupil.press("À deux")
    for side in ("Rouge", "Noir"):
        pupil.page.get_by_role("dialog").get_by_label(side).select_option("3")
    assert pupil.serious_findings() == []
    pupil.press("C’est parti")
    expect(pupil.page.locator(".jeux-over")).to_be_visible()


def test_a_bad_setting_keeps_the_panel_open_and_stays_text(pupil):
    pupil.open("huit-pions")
    pupil.choose("Réglages")
    dialog = pupil.page.get_by_role("dialog")
    dialog.get_by_label("Pions imposés").fill("<img/src=x>")
    pupil.press("Jouer avec ces réglages")
    expect(dialog.get_by_role("alert")).to_contain_text("<img/src=x>")
    assert pupil.serious_findings() == []
    dialog.get_by_label("Pions imposés").fill("B1")
    pupil.press("Jouer avec ces réglages")
    expect(pupil.target("b1")).to_have_accessible_name("b1, pion imposé")


def test_saving_and_opening(pupil):
    def open_file(data):
        with pupil.page.expect_file_chooser() as chooser:
            pupil.choose("Ouvrir une partie")
        chooser.value.set_files({"name": "partie.json", "mimeType": "application/json", "buffer": data})

    pupil.open("huit-pions")
    pupil.click("a1", "b3")
    pupil.sees_moves(2)
    with pupil.page.expect_download() as download:
        pupil.choose("Enregistrer la partie")
    text = Path(download.value.path()).read_text(encoding="utf-8")
    pupil.click("c5")
    open_file(b" " * 20_000_000)
    expect(pupil.message).to_contain_text("trop gros")
    pupil.sees_moves(3)
    open_file(text.replace("\n", "\r\n").encode("utf-16"))
    pupil.sees_moves(2)


def test_the_teachers_link(pupil, visit):
    pupil.open("invasion-des-fourmis?enseignant&ants=50")
    expect(pupil.page.locator(".jeux-teacher")).to_be_visible()
    pupil.choose("Créer le lien de la classe")
    pupil.page.get_by_label("Indices et aides permis").uncheck()
    link = pupil.page.get_by_label("Lien à partager")
    expect(link).to_have_value(re.compile("indices=non"))
    assert pupil.serious_findings() == []
    pupil.page.get_by_role("button", name="Agrandir").click()
    assert pupil.page.get_by_alt_text("QR code").bounding_box()["height"] > 700
    other = visit("")
    other.open(link.input_value())
    expect(other.page.get_by_role("button", name="Indice")).to_be_hidden()
    other.choose("Réglages")
    expect(other.page.get_by_label("Fourmis par joueur")).to_be_disabled()
    assert [other.target(t).get_attribute("style") for t in "AFL"] == [
        pupil.target(t).get_attribute("style") for t in "AFL"
    ]


def test_full_screen(visit, host):
    pupil = visit(host.address, viewport={"width": 1920, "height": 1080})
    pupil.open("quinze")
    pupil.choose("Plein écran")
    pupil.page.wait_for_function("document.fullscreenElement?.matches('.jeux-table')")
    expect(pupil.page.locator(".jeux-toolbar:visible")).to_be_in_viewport(ratio=1)
    assert pupil.board.bounding_box()["height"] > 750
    pupil.choose("Quitter le plein écran")
    pupil.page.wait_for_function("!document.fullscreenElement")


def test_a_later_visit_asks_and_another_link_starts_afresh(pupil):
    pupil.open("huit-pions")
    pupil.click("a1")
    pupil.sees_moves(1)
    pupil.open("huit-pions?size=6")
    pupil.sees_moves(0)
    pupil.open("huit-pions")
    pupil.press("Reprendre")
    pupil.click("b3")
    pupil.sees_moves(2)


def test_a_question_from_nudge_to_tally(pupil):
    page, feedback = pupil.page, pupil.page.locator(".jeux-feedback")
    pupil.open("quinze")
    pupil.press("CE1")
    for entry, words in (("7+8", "calcul"), ("99", "Pas encore"), ("98", "Regardons ensemble")):
        page.get_by_label("Ta réponse").fill(entry)
        page.keyboard.press("Enter")
        expect(feedback).to_contain_text(words)
    pupil.open("huit-pions?annee=CE1")
    square = re.search(r"[a-h]\d", page.locator(".jeux-question").inner_text())[0]
    page.click(f"[data-answer={square}]")
    expect(feedback).to_contain_text("Bravo")
    pupil.reload()
    expect(page.locator(".jeux-tally summary")).to_have_text("1 réponse trouvée sur 1")


def test_a_question_with_several_choices(pupil):
    pupil.open("huit-pions")
    pupil.press("Pour aller plus loin")
    x, y, column = map(int, re.findall(r"\d", pupil.page.locator(".jeux-question").inner_text()))
    for row in {y - abs(x - column), y, y + abs(x - column)} & set(range(1, 9)):
        pupil.press(str(row))
    pupil.press("Valider")
    expect(pupil.page.locator(".jeux-feedback")).to_contain_text("Bravo")


def test_an_exception_in_a_real_kernel_reaches_the_page_and_the_log(visit, tmp_path):
    sabotage = "import jeux\ntype(jeux.load('huit-pions')).hints = lambda *_: 1 / 0\n"
    (tmp_path / "startup.py").write_text(sabotage)
    server = Server([JEUX, "--no-browser", "--port", "0"], tmp_path, {"PYTHONSTARTUP": str(tmp_path / "startup.py")})
    try:
        pupil = visit(server.address)
        pupil.open("huit-pions")
        pupil.click("a1")
        pupil.press("Indice")
        expect(pupil.message).to_contain_text("rien n’est perdu")
        pupil.sees_moves(1)
        assert eventually(lambda: "Erreur inattendue" in server.log and "ZeroDivisionError" in server.log)
    finally:
        server.stop()


def test_undo_while_level_3_thinks_on_the_largest_board(pupil):
    pupil.open("hex?size=11&level=3&graine=1")
    pupil.click("f6")
    expect(pupil.status).to_contain_text("réfléchit")
    pupil.page.get_by_role("button", name="Annuler").dispatch_event("click")
    pupil.sees_moves(0)
    pupil.click("a1")
    pupil.sees_moves(2)
    assert pupil.stored_match().steps[0].move == ("a1",)
