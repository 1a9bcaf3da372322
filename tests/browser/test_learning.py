"""« Apprendre », by finger, and the rule under a table's settings."""

import pytest
from playwright.sync_api import expect

import jeux
from jeux.engine.scene import picked_point
from jeux.table.study.guided import Guided
from tests.playing import SLUGS

USUAL = ("quinze", "tangram", "conkers", "bouchon", "invasion-des-fourmis")
COUNT_REPLIES = """
  window.replies = 0;
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data }) => data.startsWith('reply') && setTimeout(() => replies++));
    }
  };"""
HAND = """layer => {
  const place = layer.firstElementChild, way = place.querySelector('line');
  const { e: x, f: y } = place.transform.baseVal[0].matrix;
  return [[x, y], [x + way.x2.baseVal.value, y + way.y2.baseVal.value]];
}"""


def do_as_shown(pupil, lesson):
    """With no knowledge of the game: each touch goes where the hand points."""
    taps, hand = lesson.step.taps.split(), pupil.page.locator(".jeux-hand")
    if lesson.is_race:
        pupil.press("Partez\u202f!")
        pupil.page.wait_for_selector(".jeux-signal")
        if taps[lesson.learner] != "-":
            pupil.page.wait_for_timeout(200)
            pupil.board.locator("[data-pick]").nth(lesson.learner).tap()
        return
    pupil.press("Montre-moi")
    while taps:
        (start, end), replies = hand.evaluate(HAND), pupil.page.evaluate("replies")
        if start != end:
            pupil.pull(start, end)
        elif picked_point(taps[0]):
            pupil.page.mouse.click(*pupil.on_screen(start))
        else:
            pupil.page.touchscreen.tap(*pupil.on_screen(start))
        taps = taps[1 + (start != end) :]
        pupil.page.wait_for_function(f"replies > {replies}")


@pytest.mark.hosts("class")
@pytest.mark.parametrize("slug", [pytest.param(s, marks=() if s in USUAL else pytest.mark.exhaustive) for s in SLUGS])
def test_following_the_hand_does_every_step(pupil, slug):
    game = jeux.load(slug)
    pupil.page.add_init_script(COUNT_REPLIES)
    pupil.page.emulate_media(reduced_motion="reduce")
    pupil.open(f"{slug}?apprendre", painted=False)
    for rank in range(steps := len(game.initiation.steps)):
        expect(pupil.page.locator("[data-step]")).to_have_attribute("data-step", f"{rank + 1}/{steps}")
        do_as_shown(pupil, Guided.at_step(game, rank))
        expect(pupil.status).to_have_text("Bravo\u202f!")
        pupil.press("Suite")
    expect(pupil.status).to_have_text("Tu sais jouer\u202f!")
    pupil.press("Jouer")
    expect(pupil.page.get_by_role("button", name="Plus", exact=True)).to_be_visible()


def test_it_is_offered_once_spares_the_match_and_is_remembered(pupil):
    page, offer = pupil.page, pupil.page.locator(".jeux-toolbar").get_by_role("button", name="Apprendre")
    pupil.open("tic-tac-toe")
    expect(offer).to_be_visible()
    pupil.tap("c3")
    expect(offer).to_have_count(0)
    page.get_by_role("region", name="Règle du jeu").get_by_role("button", name="Apprendre").click()
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "1/4")
    pupil.tap("a1")
    pupil.press("Suite")
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "2/4")
    pupil.reload()
    pupil.tap("a1")
    expect(pupil.message).to_have_text("La case a1 est déjà prise par une croix.")
    expect(page.locator(".jeux-hand")).to_have_count(0)
    pupil.tap("a3")
    expect(page.locator(".jeux-hand")).to_have_count(1)
    assert pupil.serious_findings() == []
    for cell in ("c1", "b1", "c3"):
        pupil.tap(cell)
        pupil.press("Suite")
    expect(page.locator(".jeux-confetti i").first).to_be_attached()
    pupil.press("Quitter")
    expect(pupil.target("c3")).to_have_accessible_name("c3, une croix")

    page.locator("#jeux-home").click()
    expect(page.locator("[data-slug=tic-tac-toe]")).to_contain_text("Appris")
    page.locator(".jeux-resumed").get_by_role("link", name="Tic-tac-toe").click()
    pupil.sees_moves(1)
    expect(page.locator(".jeux-offer")).to_be_hidden()


def test_the_rule_and_its_example_follow_the_link_then_the_settings(pupil):
    rule = pupil.page.get_by_role("region", name="Règle du jeu")
    pupil.open("tic-tac-toe?misere=oui")
    expect(rule.get_by_text("Le premier qui fait une ligne a perdu.")).to_be_attached()
    expect(rule.locator("figcaption")).to_contain_text("les croix perdent")
    pupil.choose("Réglages")
    pupil.page.get_by_label("Les diagonales comptent").uncheck()
    pupil.press("Jouer avec ces réglages")
    expect(rule).to_contain_text("Les diagonales ne comptent pas.")
    pupil.choose("Plein écran")
    pupil.press("Règle")
    expect(pupil.page.get_by_role("dialog")).to_contain_text("Les diagonales ne comptent pas.")
    assert pupil.serious_findings() == []
