"""The programme, from the teacher's side: choosing by objective, the ritual and the plans."""

import re

from playwright.sync_api import expect

import jeux
from jeux.programme.offers import offers
from jeux.programme.ritual import ritual
from tests.browser.test_workshop import downloaded
from tests.pdfs import texts


def enter(pupil, path):
    pupil.as_teacher()
    pupil.page.goto(pupil.address + path)
    return pupil.page


def test_a_year_and_an_objective_lead_to_a_game_that_is_set_up_and_a_decimal_is_keyed_in(pupil):
    page = enter(pupil, "?enseignant")
    page.get_by_role("combobox", name="Classe").select_option("CE1")
    expect(page.locator('option[value="decimaux"]')).to_be_disabled()
    page.get_by_role("combobox", name="Classe").select_option("CM1")
    page.get_by_label("Objectif").select_option("decimaux")
    expect(page.locator(".jeux-games a:visible")).to_have_count(sum(o.objective == "decimaux" for o in offers("CM1")))
    page.get_by_role("link", name="Le quinze").click()
    pupil.sees_board()
    assert pupil.stored_match().game != jeux.load("quinze")
    while not page.get_by_label("Virgule").and_(page.locator(".jeux-keypad *")).count():
        text = page.locator(".jeux-quiz form").element_handle()
        pupil.press("Autre question")
        text.wait_for_element_state("hidden")
    for key in ("Chiffre 9", "Chiffre 9", "Virgule", "Chiffre 1", "Effacer un chiffre", "Chiffre 5"):
        page.locator(".jeux-keypad").get_by_label(key).tap()
    expect(page.get_by_label("Ta réponse")).to_have_value("99,5")
    page.locator(".jeux-quiz").get_by_role("button", name="Valider").tap()
    expect(page.locator(".jeux-feedback")).to_contain_text("Pas encore")
    page.locator(".jeux-keypad").get_by_label("Chiffre 7").tap()
    expect(page.get_by_label("Ta réponse")).to_have_value("7")
    assert pupil.serious_findings() == []


def test_the_ritual_is_projected_timed_corrected_and_printed(pupil):
    page = enter(pupil, "rituel?annee=ce2&graine=4&minuteur=1")
    questions, first = page.locator("[data-question]"), ritual("CE2", 4).questions[0].question
    expect(questions).to_have_count(5)
    expect(questions.first).to_contain_text(first.text[:30])
    expect(questions.first).not_to_contain_text(first.explanation)
    pupil.press("1")
    expect(page.locator(".jeux-countdown")).to_contain_text("Levez les ardoises")
    questions.first.get_by_role("button", name="Correction").tap()
    expect(questions.first).to_contain_text(first.explanation)
    page.keyboard.press("ArrowRight")
    expect(questions.nth(1)).to_be_in_viewport(ratio=0.99)
    assert pupil.serious_findings() == []
    page.get_by_label("Deuxième classe").select_option("CM1")
    expect(questions).to_have_count(10)
    page.reload()
    expect(page.locator("[data-debate]")).to_have_count(2)
    assert (
        sum("À débattre" in text and "Prénom" in text for text in texts(downloaded(pupil, "Imprimer le rituel"))) == 2
    )


def test_a_plan_leads_to_its_games(pupil):
    page = enter(pupil, "six-semaines?annee=ce1-ce2")
    expect(page.locator(".jeux-weeks article")).to_have_count(12)
    assert pupil.serious_findings() == []
    page.locator(".jeux-weeks a").nth(1).click()
    pupil.sees_board()
    expect(page).to_have_url(re.compile("annee=ce2&objectif="))
    expect(page.locator(".jeux-question")).to_be_visible()


def test_in_a_class_a_tablet_is_not_given_the_ritual(visit, school):
    pupil = visit(school.address)
    pupil.page.goto(school.address + "rituel?enseignant")
    expect(pupil.page.get_by_text("Prends ton ardoise")).to_be_visible()
    expect(pupil.page.locator("[data-question]")).to_have_count(0)
