"""« The page », at its four sizes, and the home page."""

import pytest
from playwright.sync_api import expect

from tests.playing import SLUGS

SIZES = [(1024, 768), (768, 1024), (1366, 650), (375, 667)]
USUAL = ("quinze", "hex", "huit-pions", "damier-foot")
FAULTS = """() => {
  const seen = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(seen);
  const buttons = all('.jeux-toolbar button'), faults = [];
  if (!buttons.length || buttons.length > 5) faults.push(`${buttons.length} buttons`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push('it scrolls sideways');
  for (const part of [...all('.jeux-banner, .jeux-board'), ...buttons]) {
    if (part.getBoundingClientRect().bottom > innerHeight + 1) faults.push(`${part.textContent} is out of sight`);
  }
  for (const button of buttons) {
    if (!button.querySelector('svg') || !button.textContent) faults.push(`${button.textContent} lacks a half`);
  }
  for (const button of all('.jeux-controls button')) {
    const { width, height } = button.getBoundingClientRect(), size = parseFloat(getComputedStyle(button).fontSize);
    if (Math.min(width, height) < 43.5 || size < 18) faults.push(`${button.textContent} is small`);
    if (button.scrollWidth > button.clientWidth + 1) faults.push(`${button.textContent} overflows`);
  }
  return faults;
}"""


@pytest.mark.hosts("class")
@pytest.mark.parametrize("slug", [pytest.param(s, marks=() if s in USUAL else pytest.mark.exhaustive) for s in SLUGS])
def test_the_status_the_board_and_five_buttons_fit_every_screen(pupil, slug):
    for link in (f"{slug}?graine=1", f"{slug}?apprendre"):
        pupil.open(link, painted=False)
        for width, height in SIZES:
            pupil.page.set_viewport_size({"width": width, "height": height})
            pupil.page.wait_for_timeout(80)
            assert pupil.page.evaluate(FAULTS) == [], (link, width)


def test_tiny_squares_are_reached_through_the_magnifier(pupil):
    pupil.page.set_viewport_size({"width": 375, "height": 667})
    pupil.open("huit-pions?size=10")
    assert pupil.target("j10").bounding_box()["width"] < 30
    pupil.press("Loupe")
    assert pupil.target("j10").bounding_box()["width"] >= 43.5
    pupil.tap("j10", "a2")
    pupil.sees_moves(2)
    expect(pupil.target("a2")).to_have_accessible_name("a2, pion")
    pupil.page.set_viewport_size({"width": 1024, "height": 768})
    expect(pupil.page.get_by_role("button", name="Loupe")).to_be_hidden()
    expect(pupil.page.locator("[data-zoomed]")).to_have_count(0)


@pytest.mark.hosts("class")
@pytest.mark.parametrize(("motion", "pieces"), [("no-preference", 40), ("reduce", 0)])
def test_a_win_is_celebrated_briefly_and_not_under_reduced_motion(pupil, motion, pieces):
    confetti = pupil.page.locator(".jeux-confetti i")
    pupil.page.emulate_media(reduced_motion=motion)
    pupil.open("tic-tac-toe")
    pupil.tap("a1", "b1", "a2", "b2", "a3")
    expect(pupil.status).to_contain_text("gagnent")
    assert confetti.count() == pieces
    expect(confetti).to_have_count(0, timeout=4000)


def test_the_home_page_is_searched_and_keeps_the_search_through_a_game(pupil):
    page, cards = pupil.page, pupil.page.locator(".jeux-games a:visible")
    page.goto(pupil.address)
    expect(page.get_by_role("heading", name="Casse-tête")).to_be_visible()
    expect(page.get_by_label("Notion")).to_be_hidden()
    page.get_by_label("Chercher un jeu").fill("ECHEL")
    expect(cards).to_contain_text(["L’échelle"])
    cards.click()
    pupil.sees_board()
    page.locator("#jeux-home").click()
    expect(page.get_by_label("Chercher un jeu")).to_have_value("ECHEL")
    expect(cards).to_have_count(1)
    assert pupil.serious_findings() == []
