import pytest
from playwright.sync_api import expect

import jeux
from jeux.catalogue import entry_for
from jeux.table.setup import Setup
from tests.playing import SLUGS, short_preset

FACES = ["quinze", "invasion-des-fourmis", "huit-pions"]


def short_match(pupil, slug, year=""):
    setup = Setup(slug, short_preset(slug), seed=7, level=0, year=year)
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
    assert pupil.stale_pixels() < 10


@pytest.mark.parametrize("slug", [pytest.param(s, marks=() if s in FACES else pytest.mark.exhaustive) for s in SLUGS])
def test_axe_finds_nothing_serious(pupil, slug):
    short_match(pupil, slug, year=entry_for(slug).since.lower())
    expect(pupil.page.locator(".jeux-question")).to_be_visible()
    assert pupil.serious_findings() == []


@pytest.mark.hosts("voila", "site", "class", usual="voila")
@pytest.mark.parametrize("slug", SLUGS)
def test_it_fits_a_tablet_either_way_and_is_played_by_finger(pupil, slug, pytestconfig):
    """To the end for the three faces, and for all with --all; otherwise, three moves."""
    pupil.page.emulate_media(reduced_motion="reduce")  # glides and films have their own tests, and cost the most
    page, match = pupil.page, short_match(pupil, slug, year=entry_for(slug).since.lower())
    for part in (pupil.status, pupil.board, page.locator(".jeux-toolbar:visible")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator(".jeux-question")).to_be_visible()
    expect(page.locator(".jeux-figure svg")).to_be_visible()
    expect(page.locator(".jeux-teacher")).to_be_hidden()
    assert "Table(" not in page.inner_text("body")
    assert page.locator(".jeux-button:visible").evaluate_all("all => all.every(one => one.offsetHeight >= 44)")

    page.set_viewport_size({"width": 768, "height": 1024})
    pupil.play(match, None if slug in FACES or pytestconfig.getoption("--all") else 3, touch=pupil.tap)
    expect(page.locator(".jeux-over" if match.outcome else ".jeux-banner")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="But du jeu")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 768
    assert pupil.stale_pixels() < 10
