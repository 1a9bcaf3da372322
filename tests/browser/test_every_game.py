import pytest
from playwright.sync_api import expect

import jeux
from tests.playing import SLUGS, short_preset
from widgets.table.setup import Setup

FACES = ["quinze", "invasion-des-fourmis", "huit-pions"]


def short_match(pupil, slug):
    setup = Setup(slug, short_preset(slug), seed=7)
    pupil.open(f"{slug}?{setup.query()}")
    return jeux.Match(setup.game(), 7)


@pytest.mark.parametrize("slug", FACES)
def test_a_whole_match_by_mouse_with_a_reload(pupil, slug):
    match = short_match(pupil, slug)
    pupil.play(match, 2)
    pupil.reload()
    pupil.sees_moves(2)
    pupil.play(match)
    expect(pupil.page.locator(".jeux-over")).to_be_visible()
    assert pupil.serious_findings() == []


@pytest.mark.parametrize("slug", SLUGS)
def test_a_whole_match_by_finger_in_portrait(visit, server, slug):
    pupil = visit(server.address, viewport={"width": 768, "height": 1024}, has_touch=True, is_mobile=True)
    pupil.play(short_match(pupil, slug), touch=pupil.tap)
    expect(pupil.page.locator(".jeux-over")).to_be_in_viewport(ratio=1)
    expect(pupil.page.get_by_role("heading", name="But du jeu")).to_be_hidden()
    assert pupil.page.evaluate("document.documentElement.scrollWidth") == 768


@pytest.mark.parametrize("slug", SLUGS)
def test_the_page_fits_is_french_and_accessible(pupil, slug):
    page = pupil.page
    pupil.open(f"{slug}?level=3&annee=CE1")
    for part in (pupil.status, pupil.board, page.locator(".jeux-toolbar:visible")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator(".jeux-question")).to_be_visible()
    expect(page.locator(".jeux-figure svg")).to_be_visible()
    expect(page.locator(".jeux-teacher")).to_be_hidden()
    assert "Table(" not in page.inner_text("body")
    assert all(button.bounding_box()["height"] >= 44 for button in page.locator(".jeux-button:visible").all())
    assert pupil.serious_findings() == []
