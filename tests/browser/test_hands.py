"""Double taps and resting palms, with real touches at a child's pace."""

import time

import pytest
from playwright.sync_api import expect

import jeux
from tests.browser.hands import Glass

GAPS = [130, 570]  # milliseconds


@pytest.fixture
def glass(pupil):
    pupil.page.add_init_script("window.isHasty = true")
    return Glass(pupil)


def button(pupil, label):
    return pupil.page.get_by_role("button", name=label, exact=True).last


@pytest.mark.parametrize("gap", GAPS)
def test_the_curtain_is_lifted_once_and_plays_no_card(pupil, glass, gap):
    pupil.open("quinze?graine=7")
    glass.tap(pupil.target("rideau"), again_after=gap)
    expect(pupil.target("rideau")).to_have_count(0)
    pupil.sees_moves(0)
    glass.tap(pupil.target(jeux.Match(jeux.load("quinze"), 7).suggest()[0]), again_after=gap)
    pupil.sees_moves(1)
    expect(pupil.target("rideau")).to_have_count(1)
    glass.tap(pupil.target("rideau"))
    expect(pupil.target("rideau")).to_have_count(0)


def test_on_a_slow_line_a_tap_that_is_repeated_as_its_reply_comes_does_not_count(pupil, glass):
    pupil.page.add_init_script(
        """for (const [line, name] of [[WebSocket.prototype, "send"], [Worker.prototype, "postMessage"]]) {
          const send = line[name];
          line[name] = function (...message) { setTimeout(() => send.apply(this, message), window.lag ?? 0); };
        }"""
    )
    pupil.open("huit-pions")
    pupil.page.evaluate("window.lag = 1000")
    glass.tap(pupil.target("a1"), again_after=1100)
    glass.tap(pupil.target("b3"))
    expect(pupil.target("b3")).to_have_accessible_name("b3, pion")
    pupil.sees_moves(2)


def test_a_menu_stays_open_and_what_lay_under_it_is_not_played(pupil, glass):
    pupil.open("huit-pions")
    glass.tap(button(pupil, "Plus"), again_after=300)
    expect(pupil.page.get_by_role("dialog", name="Plus")).to_be_visible()
    glass.tap(button(pupil, "Fermer"), again_after=300)
    expect(pupil.page.get_by_role("dialog")).to_have_count(0)
    pupil.sees_moves(0)


def test_the_next_challenge_is_opened_and_nothing_else(pupil, glass):
    pupil.open("huit-pions")
    glass.tap(button(pupil, "Défis"))
    glass.tap(pupil.page.locator(".jeux-rungs button").first)
    expect(pupil.message).to_contain_text("Défi 1 sur")
    pupil.play(pupil.stored_match())
    glass.tap(button(pupil, "Défi suivant"), again_after=400)
    expect(pupil.message).to_contain_text("Défi 2 sur")


def test_a_wrong_answer_costs_one_try_and_is_in_the_tally_though_she_moves_on(pupil, glass):
    page = pupil.page
    pupil.open("quinze?annee=ce1")
    page.get_by_label("Ta réponse").fill("99")
    glass.tap(page.locator(".jeux-quiz").get_by_role("button", name="Valider"), again_after=200)
    expect(page.locator(".jeux-feedback")).to_contain_text("Pas encore")
    glass.tap(button(pupil, "Autre question"))
    expect(page.locator(".jeux-tally summary")).to_have_text("0 réponse trouvée sur 1")


def test_a_sheet_notes_one_throw_and_takes_a_tap_straight_after_typing(pupil, glass):
    pupil.open("rouge-et-blanc")
    sheet = pupil.page.locator(".jeux-sheet")
    sheet.get_by_role("textbox", name="Élève 1").fill("Les hiboux")
    glass.tap(sheet.get_by_role("button", name="Rouge", exact=True).last, again_after=300)
    expect(sheet.get_by_role("table").first).to_contain_text("Les hiboux")
    assert len(pupil.page.evaluate("JSON.parse(localStorage['jeux:feuille:rouge-et-blanc']).entries")) == 1


def test_a_key_of_a_sheet_stays_down_while_a_name_is_taken(pupil, glass):
    pupil.open("bouchon")
    sheet = pupil.page.locator(".jeux-sheet")
    sheet.get_by_role("textbox", name="Joueur 1").fill("Les hiboux")
    glass.tap(six := sheet.get_by_role("button", name="6", exact=True))
    expect(sheet).to_contain_text("Les hiboux tient le pot")
    expect(six).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_on_a_game_does_not_lead_straight_back(pupil, glass):
    page = pupil.page
    page.goto(pupil.address)
    card = page.get_by_role("link", name="Le solitaire")
    card.evaluate("card => scrollBy(0, card.getBoundingClientRect().top)")
    start = time.time()
    glass.tap_at(95, 30, start)
    page.wait_for_selector("#jeux-home")
    glass.tap_at(95, 30, start + 0.5)
    pupil.sees_board()


def test_a_prediction_is_taken_straight_after_typing_a_variant(pupil, glass):
    page = pupil.page
    page.goto(pupil.address + "trouver-des-variantes")
    page.wait_for_selector(".jeux-frame svg")
    page.get_by_label("Le jeu").select_option("echelle")
    page.get_by_label("Le réglage").select_option("starts")
    page.locator(".jeux-version input").fill("2,4")
    glass.tap(guess := page.locator(".jeux-one-of button").first)
    expect(guess).to_have_attribute("aria-pressed", "true")


def test_what_is_meant_twice_still_works(pupil, glass):
    pupil.open("invasion-des-fourmis?map=grid")
    for names in ("A 1 fin", "B 2 fin"):
        for name in names.split():
            glass.tap(pupil.target(name), again_after=130 if name.isdigit() else None)
    expect(pupil.message).to_contain_text("22 fourmis en B")
    glass.tap(button(pupil, "Annuler"), again_after=200)
    pupil.sees_moves(0)


def test_a_resting_palm_plays_nothing_and_blocks_nothing(pupil, glass):
    pupil.open("hex")
    with glass.resting_on(pupil.target("b6")):
        glass.tap(pupil.target("d4"))
        pupil.sees_moves(1)
        glass.tap(button(pupil, "Indice"))
        expect(pupil.message).to_contain_text("Indice 1 sur")
    with glass.resting_on(pupil.target("f2")):
        pupil.page.wait_for_timeout(1700)
    with glass.resting_on(pupil.target("f5"), breadth=160):
        pass
    glass.tap(pupil.target("a1"))
    pupil.sees_moves(2)
    assert [step.move for step in pupil.caught_up(2).steps] == [("d4",), ("a1",)]


def test_a_pawn_dropped_on_another_stays_where_it_was(pupil):
    pupil.open("huit-pions")
    pupil.click("a1", "b3")
    pupil.sees_moves(2)
    pupil.drag("a1", *pupil.centre("b3"))
    pupil.click("c5")
    expect(pupil.target("c5")).to_have_accessible_name("c5, pion")
    pupil.sees_moves(3)


def test_the_top_row_of_a_french_keyboard_types_digits_without_shift(pupil):
    pupil.open("invasion-des-fourmis?map=grid")
    pupil.click("A")
    expect(pupil.status).to_contain_text("en A")
    keyboard = pupil.page.context.new_cdp_session(pupil.page)
    for key, code in (("é", "Digit2"), ("à", "Digit0")):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    pupil.page.keyboard.press("Enter")
    expect(pupil.message).to_contain_text("20 fourmis en A")
