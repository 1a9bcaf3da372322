"""The teacher at her live view, and real tablets."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.servers import classroom


@pytest.fixture
def lesson(tmp_path):
    with classroom(tmp_path) as server:
        yield server


@pytest.fixture
def teacher(visit, lesson):
    teacher = visit(lesson.address, viewport={"width": 1366, "height": 768})
    teacher.page.goto(urljoin(lesson.address, "/classe/suivi"))
    return teacher


def card(teacher, name):
    return teacher.page.locator(f'[data-tablet="{name}"]')


def test_she_sees_her_class_sends_a_group_away_and_brings_it_back(visit, lesson, teacher):
    fox, owl = visit(lesson.address), visit(lesson.address, viewport={"width": 375, "height": 667})
    for pupil in (fox, owl):
        pupil.open("huit-pions")
    for part in (owl.status, owl.board, owl.page.locator(".jeux-toolbar:visible"), owl.page.locator("#jeux-tablet")):
        expect(part).to_be_in_viewport(ratio=1)
    miniature = card(teacher, "Renard").locator("svg")
    empty = miniature.inner_html()
    fox.click("a1")
    expect(card(teacher, "Renard")).to_contain_text("1 coup")
    teacher.page.wait_for_function("empty => document.querySelector('[data-tablet] svg').innerHTML != empty", arg=empty)
    owl.press("J’ai besoin d’aide")
    expect(card(teacher, "Hibou")).to_contain_text("Demande de l’aide")
    assert teacher.serious_findings() == owl.serious_findings() == []
    teacher.press("C’est vu")
    expect(owl.page.get_by_role("button", name="J’ai besoin d’aide")).to_be_visible()

    card(teacher, "Renard").get_by_role("checkbox").check()
    teacher.page.get_by_label("Jeu à envoyer").select_option("quinze")
    teacher.press("Envoyer ce jeu")
    teacher.page.get_by_label("Questions").select_option("ce1")
    teacher.page.get_by_label("Rester sur ce jeu").check()
    assert teacher.serious_findings() == []
    teacher.press("Envoyer")
    expect(fox.page.locator(".jeux-question")).to_be_visible()
    expect(fox.page.get_by_role("link", name="Tous les jeux")).to_be_hidden()
    expect(fox.page.get_by_role("button", name="CM1")).to_have_count(0)
    fox.page.locator(".jeux-quiz input").fill("99")
    fox.press("Valider")
    expect(teacher.page.locator("#jeux-missed")).to_contain_text("99 (Renard)")
    expect(teacher.page.locator("#jeux-missed svg")).to_be_visible()
    card(teacher, "Renard").get_by_role("checkbox").check()
    teacher.press("Envoyer ce jeu")
    expect(teacher.page.get_by_role("dialog").get_by_role("combobox", name="Questions")).to_have_value("ce1")
    teacher.press("Fermer")
    teacher.press("Tout décocher")
    fox.open("huit-pions")
    assert ("quinze" in fox.page.url, "huit-pions" in owl.page.url) == (True, True)

    teacher.press("Rester sur ce jeu")  # it is lit as long as one tablet is held
    expect(fox.page.get_by_role("link", name="Tous les jeux")).to_be_visible()
    teacher.page.get_by_label("Jeu à envoyer").select_option("huit-pions")
    teacher.press("Envoyer ce jeu")
    teacher.press("Envoyer")
    fox.press("Reprendre")
    fox.sees_moves(1)
    fox.page.close()
    expect(card(teacher, "Renard")).to_contain_text("Connexion perdue")


def test_a_match_left_under_her_settings_is_found_from_the_catalogue(visit, lesson):
    pupil = visit(lesson.address)
    pupil.open("hex?size=5&reglages=non")
    pupil.click("c3")
    pupil.sees_moves(1)
    pupil.open("hex")
    with pupil.page.expect_navigation():
        pupil.press("Reprendre")
    pupil.sees_moves(1)


def test_a_pause_covers_the_tablets_and_stops_the_clocks(visit, lesson, teacher):
    pupil, wall = visit(lesson.address), teacher.page.context.new_page()
    wall.goto(urljoin(lesson.address, "/classe"))
    pupil.open("foot-caps")
    pupil.press("Lancer le chrono")
    pupil.choose("Plein écran")
    teacher.press("Minuteur")
    teacher.press("5\u00a0min")
    teacher.page.get_by_label("Message pour les tablettes").fill("<b>Chut</b>")
    teacher.page.get_by_role("button", name="Pause").dblclick()
    cover = pupil.page.get_by_role("dialog", name="Pause")
    expect(cover).to_contain_text("<b>Chut</b>")
    expect(wall.locator("#jeux-message")).to_have_text("<b>Chut</b>")
    for _ in range(3):
        pupil.page.keyboard.press("Escape")
    clocks = [wall.get_by_role("timer"), pupil.page.locator("b[role=timer]")]
    times = [clock.text_content() for clock in clocks]
    pupil.page.wait_for_timeout(1500)
    assert [clock.text_content() for clock in clocks] == times
    assert re.fullmatch(r"5:00|4:5\d", times[0])
    expect(cover).to_be_in_viewport(ratio=1)
    assert pupil.serious_findings() == []
    pupil.page.reload()
    expect(cover).to_be_visible()
    teacher.press("Reprendre")
    expect(cover).to_have_count(0)
    for clock, time in zip(clocks, times, strict=True):
        expect(clock).not_to_have_text(time)
    expect(wall.locator("[data-tablet]")).to_have_count(0)


def test_the_weeks_words_go_from_her_page_to_the_tablets_unseen(visit, lesson, teacher):
    pupil = visit(lesson.address)
    pupil.page.goto(lesson.address)
    teacher.open("pendu?enseignant")
    teacher.choose("Mots de la semaine")
    teacher.page.get_by_label("Vos mots").fill("écureuil")
    teacher.press("Jouer avec ces mots")
    teacher.choose("Créer le lien de la classe")
    teacher.page.get_by_role("link", name="Envoyer aux tablettes").click()
    expect(teacher.page.get_by_role("dialog")).to_contain_text("Avec les mots de la semaine")
    teacher.press("Envoyer")
    pupil.sees_board()
    assert (pupil.stored_match().game.word_list, "cureuil" in pupil.page.url) == (("écureuil",), False)
