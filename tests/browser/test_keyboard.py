import pytest
from playwright.sync_api import expect

import jeux
from jeux.table.setup import Setup
from tests.playing import short_preset


def focused(pupil):
    return pupil.page.evaluate("document.activeElement.dataset.pick")


def tab_to_board(pupil):
    for _ in range(30):
        if focused(pupil):
            return
        pupil.page.keyboard.press("Tab")
    raise AssertionError("Tab never reaches the board")


def steer(pupil, name):
    """Use the arrow that points most nearly at the target, and Page Down once that goes round in circles."""
    goal, visited, lost = pupil.centre(name), set(), False
    while (here := focused(pupil)) != name:
        dx, dy = (end - start for end, start in zip(goal, pupil.centre(here), strict=True))
        arrows = {"ArrowRight": dx, "ArrowLeft": -dx, "ArrowDown": dy, "ArrowUp": -dy}
        lost |= here in visited
        visited.add(here)
        pupil.page.keyboard.press("PageDown" if lost else max(arrows, key=arrows.get))


@pytest.mark.parametrize("slug", ["quinze", "huit-pions", "invasion-des-fourmis"])
def test_a_whole_match_by_keyboard_alone(pupil, slug):
    def by_keys(*names):
        for name in names:
            pupil.target(name).wait_for()
            if name.isdigit():
                pupil.page.keyboard.press(name)
            else:
                steer(pupil, name)
                pupil.page.keyboard.press("Enter")

    setup = Setup(slug, short_preset(slug), seed=7)
    pupil.open(f"{slug}?{setup.query()}")
    tab_to_board(pupil)
    pupil.play(jeux.Match(setup.game(), 7), touch=by_keys)
    for _ in ("the speaker", "the toolbar"):
        pupil.page.keyboard.press("Tab")
    expect(pupil.page.get_by_role("button", name="Annuler")).to_be_focused()
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.locator(".jeux-over")).to_have_count(0)
