"""What the browser keeps: in several tabs, when it is full, and from an earlier release."""

import json

import pytest
from playwright.sync_api import expect

import jeux
from jeux.table.timeline import Timeline
from tests.browser.conftest import leave
from tests.browser.pupil import Pupil
from tests.browser.test_workshop import advice, downloaded, enter
from tests.playing import ROOT

RELEASED = json.loads((ROOT / "tests" / "fixtures" / "browser" / "format-1.json").read_bytes())
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`autre-site-${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
FORBID = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
FREEZE = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"


@pytest.fixture
def tab(pupil):
    """A second tab on the pupil's tablet."""
    other = Pupil(pupil.page.context, pupil.address)
    yield other
    problems = list(other.problems)
    leave(other)
    assert not problems


def note_a_throw(pupil):
    pupil.page.locator(".jeux-sheet").get_by_role("button", name="Rouge", exact=True).last.click()


def sees_throws(pupil, throws):
    pupil.page.wait_for_function(
        "n => JSON.parse(localStorage['jeux:feuille:rouge-et-blanc'] ?? '{}').entries?.length === n", arg=throws
    )


def miss_a_question(pupil):
    pupil.press("CE1")
    pupil.page.get_by_label("Ta réponse").fill("999")
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.locator(".jeux-feedback")).to_contain_text("Pas encore")


def test_an_old_tab_catches_up_with_the_match(pupil, tab):
    pupil.open("huit-pions")
    pupil.click("a1")
    pupil.sees_moves(1)
    tab.open("huit-pions")
    tab.press("Reprendre")
    tab.click("b3", "c5")
    pupil.sees_moves(3)
    pupil.click("d7")
    tab.sees_moves(4)


def test_a_tab_that_was_frozen_overwrites_nothing(pupil, tab):
    pupil.page.add_init_script(FREEZE)
    pupil.open("rouge-et-blanc?graine=1&mode=blind")
    tab.open("rouge-et-blanc?graine=1&mode=blind")
    tab.play(jeux.Match(jeux.load("rouge-et-blanc", mode="blind"), 1), 2)
    note_a_throw(tab)
    sees_throws(tab, 1)
    miss_a_question(tab)

    pupil.page.get_by_role("button", name="Nouvelle partie").dispatch_event("click")
    pupil.sees_moves(2)
    note_a_throw(pupil)
    sees_throws(pupil, 2)
    miss_a_question(pupil)
    for each in (pupil, tab):
        expect(each.page.locator(".jeux-tally summary")).to_have_text("0 réponse trouvée sur 2")
    tab.sees_moves(2)


def test_a_wipe_reaches_every_tab(pupil, tab):
    tab.open("rouge-et-blanc")
    name = tab.page.get_by_role("textbox", name="Élève 1")
    usual = name.input_value()
    name.fill("Les hiboux")
    note_a_throw(tab)
    sees_throws(tab, 1)
    pupil.page.goto(pupil.address)
    pupil.page.on("dialog", lambda dialog: dialog.accept())
    pupil.press("Effacer pour le groupe suivant")
    expect(name).to_have_value(usual)
    note_a_throw(tab)
    sees_throws(tab, 1)
    assert "hiboux" not in tab.page.evaluate("JSON.stringify(localStorage)")


def test_a_finished_match_makes_room_and_then_the_page_says_that_it_is_full(pupil):
    page, warning = pupil.page, pupil.page.locator(".jeux-table .jeux-unsaved")
    pupil.open("hex?size=2")
    pupil.play(pupil.stored_match())
    pupil.open("huit-pions")
    page.evaluate(FILL)
    pupil.click("a1", "b3")
    pupil.sees_moves(2)
    expect(warning).to_be_hidden()
    assert Timeline(pupil.stored_match()).played == 2
    page.evaluate(FILL)
    pupil.click("c5", "d7")
    expect(warning).to_be_in_viewport(ratio=1)
    pupil.sees_moves(4)
    assert len(jeux.Match.load(downloaded(pupil, "Enregistrer")).steps) == 4


def test_without_storage_the_game_goes_on_and_says_so(pupil):
    pupil.page.add_init_script(FORBID)
    pupil.open("huit-pions")
    expect(pupil.page.locator(".jeux-table .jeux-unsaved")).to_be_hidden()
    pupil.click("a1")
    expect(pupil.page.locator(".jeux-table .jeux-unsaved")).to_contain_text("n’arrive pas à garder ta partie")


def test_a_saved_match_keeps_its_opponent_and_its_pencil_marks(pupil):
    pupil.open("enneagramme?level=2&premier=1")
    pupil.click("deplier")
    pupil.page.wait_for_function("localStorage[window.lastKey].includes('deplier')")
    pupil.press("Plus")
    file = downloaded(pupil, "Enregistrer la partie")
    pupil.open("enneagramme")
    picker = pupil.page.locator(".jeux-table input[type=file]")
    picker.set_input_files({"name": "partie.json", "mimeType": "application/json", "buffer": file})
    expect(pupil.page.get_by_role("button", name="Niveau 2")).to_be_visible()
    pupil.page.wait_for_function("localStorage[window.lastKey].includes('deplier')")


def test_each_pupils_invention_stays_on_the_shelf(pupil):
    page, name = pupil.page, pupil.page.get_by_label("Le nom de ton jeu")
    aim, titles = page.get_by_role("textbox", name="But du jeu"), page.locator(".jeux-shelf h3")
    enter(pupil, "ma-fiche")
    name.press_sequentially("Les hiboux")
    aim.fill("Faire une ligne")
    name.fill("Les renards")
    advice(pupil).to_contain_text("Les hiboux")
    aim.fill("Faire un carré")
    pupil.press("Modèles")
    pupil.press("Un nouveau jeu")
    aim.fill("Faire un rond")
    page.get_by_role("button", name="Annuler").click(force=True)
    expect(aim).to_have_value("Faire un rond")

    page.reload()
    pupil.press("Mes jeux")
    expect(titles).to_have_text(["Mon jeu", "Les renards", "Les hiboux"])
    assert not pupil.serious_findings()
    for answer in ("dismiss", "accept"):
        expect(titles).to_have_count(3)
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        page.get_by_role("button", name="Supprimer").nth(1).click()
    expect(titles).to_have_text(["Mon jeu", "Les hiboux"])
    pupil.press("Reprendre")
    expect(aim).to_have_value("Faire une ligne")
    pupil.press("Mes jeux")
    expect(titles).to_have_text(["Les hiboux", "Mon jeu"])


def test_all_that_the_first_release_stored_still_opens(pupil):
    page = pupil.page
    page.evaluate("stored => Object.assign(localStorage, stored)", RELEASED)

    def resume(link, moves):
        page.evaluate("localStorage['jeux:resume'] = Date.now()")
        pupil.open(link)
        pupil.sees_moves(moves)
        expect(pupil.message).not_to_contain_text("illisible")

    resume("huit-pions?size=4", 1)
    expect(pupil.target("d4")).to_have_accessible_name("d4, case barrée")
    pupil.press("Refaire")
    pupil.sees_moves(2)
    pupil.choose("Décrire le plateau")
    expect(page.get_by_role("dialog")).to_contain_text("2413")
    pupil.open("etoile")
    pupil.press("Défis")
    expect(page.get_by_role("dialog")).to_contain_text("1 défi réussi")
    resume("quinze?graine=7", 3)
    expect(page.locator(".jeux-tally")).to_contain_text("À revoir (CE1) Quel est le total")
    resume("lettris?graine=5", 4)
    resume("hex?level=1&graine=1&authuser=0", 2)
    expect(page.get_by_role("button", name="Niveau 1")).to_be_visible()
    resume("bouchon", 0)
    expect(page.locator(".jeux-sheet").get_by_role("row", name="Les hiboux")).to_contain_text("21")
    resume("foot-caps", 0)
    expect(page.locator(".jeux-sheet [role=timer]")).to_have_text("0 min 02")
    resume("mot-de-5-lettres?enseignant", 0)
    pupil.choose("Mots de la semaine")
    expect(page.get_by_label("Vos mots")).to_have_value("école\nforêt")
    enter(pupil, "trouver-des-variantes")
    expect(page.get_by_label("Le jeu")).to_have_value("marelles")
    enter(pupil, "inventer-un-jeu")
    expect(page.get_by_label("Le nom de ton jeu")).to_have_value("Les trois cailloux")
    page.reload()
    pupil.sees_moves(1)
    expect(page.locator(".jeux-own-rule")).to_contain_text("Faire une ligne !")
