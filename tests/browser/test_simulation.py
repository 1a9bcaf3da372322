import re

from playwright.sync_api import expect


def test_a_pupil_predicts_runs_compares_and_stops(pupil):
    pupil.open("barricades?graine=7")
    panel = pupil.page.locator(".jeux-simulation")
    words, exact = panel.get_by_role("status"), panel.get_by_role("row", name="Probabilité")

    def press(pattern):
        panel.get_by_role("button", name=re.compile(pattern)).tap()

    def counted():
        return sum(map(int, panel.locator("tr").nth(2).locator("td").all_inner_texts()))

    press(r"^10\s")
    expect(words).to_contain_text("Il manque ta prévision")
    press("^6$")
    expect(exact).to_be_hidden()
    press(r"^1\s000")
    expect(words).to_contain_text("une chance sur six")
    expect(exact).to_contain_text("16,71/6")
    assert counted() == 1000
    assert pupil.serious_findings() == []

    press("Qui gagne")
    press("pareil")
    press(r"^1\s000")
    expect(panel.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    pupil.tap("de")
    expect(pupil.status).not_to_contain_text("lance")
    press("Arrêter")
    expect(words).to_contain_text(re.compile(r"Arrêté après \d+"))
    assert 0 < counted() < 1000
