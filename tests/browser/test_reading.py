"""The speaker, easy reading and the fruits. Chromium has no voice of its own here, so it is lent some."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.servers import eventually
from widgets.web import assets

VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => %s;
  speechSynthesis.cancel = () => {};
  speechSynthesis.speak = (utterance) => { said.push([utterance.voice.name, utterance.text]); utterance.onend?.(); };
"""
REMOTE = {"name": "lointaine", "lang": "fr-FR", "localService": False}
ENGLISH = {"name": "anglaise", "lang": "en-GB", "localService": True}
LOCAL = {"name": "locale", "lang": "fr_CA", "localService": True}


def heard(pupil, button):
    pupil.page.evaluate("said.length = 0")
    pupil.press(button)
    voices, sentences = zip(*eventually(lambda: pupil.page.evaluate("said")), strict=True)
    assert set(voices) == {"locale"}
    return " ".join(sentences)


def test_the_rule_a_hint_and_a_question_are_read_by_the_devices_own_voice(pupil):
    pupil.page.add_init_script(VOICES % json.dumps([REMOTE, ENGLISH, LOCAL]))
    pupil.open("marelles")
    assert heard(pupil, "Écouter la règle").startswith("But du jeu. Aligner ses 3 pions")
    pupil.tap("b2")
    expect(pupil.message).to_contain_text("b2")
    assert heard(pupil, "Écouter").endswith("pose un pion en bé 2.")
    pupil.press("Indice")
    expect(pupil.message).to_contain_text("Indice")
    assert "Indice 1 sur" in heard(pupil, "Écouter")
    pupil.press("CE2")
    expect(pupil.page.locator(".jeux-question")).to_contain_text("Combien")
    assert "Combien" in heard(pupil, "Écouter la question ou son explication")


@pytest.mark.hosts("class")
def test_without_such_a_voice_it_says_so_and_sends_nothing_away(pupil):
    pupil.page.add_init_script(VOICES % json.dumps([REMOTE, ENGLISH]))
    pupil.open("marelles")
    pupil.press("Écouter")
    expect(pupil.page.get_by_text("Cet appareil n’a pas de voix française")).to_be_visible()
    assert pupil.page.evaluate("said") == []


SAYINGS = {
    "12 + 5 = 17": "12 plus 5 égale 17",
    "25 < 20 + 18": "25 est plus petit que 20 plus 18",
    "9 − 4 × 2": "9 moins 4 fois 2",
    "11 + ? = 15": "11 plus combien égale 15",
    "Va de a1 à H10.": "Va de a 1 à hache 10.",
    "La ligne a1-b2-c3": "La ligne a 1, bé 2, cé 3",
    "2,05\u00a0€ + 0,50\u00a0€ − 1\u00a0€": "2 euros 5 plus 50 centimes moins 1 euro",
    "1\u202f000 parties, 3/4, 3² et 45°": "1000 parties, 3 sur 4, 3 au carré et 45 degrés",
    "Ton coup n° 2\u00a0: «\u00a0CHAT\u00a0»": "Ton coup numéro 2 : chat",
    "Peut-il gagner, y a-t-il 21 cases, en CE1\u202f?": "Peut-il gagner, y a-t-il 21 cases, en CE1 ?",
}


def test_sums_and_squares_are_said_as_a_teacher_would(browser):
    source = (assets.WEB / "shared" / "saying.js").read_text("utf-8").replace("export ", "")
    page = browser.new_page()
    assert page.evaluate(f"texts => {{ {source}; return texts.map(said) }}", list(SAYINGS)) == list(SAYINGS.values())
    page.close()


def test_a_link_sets_easy_reading_and_the_fruits_and_the_device_keeps_them(pupil):
    page, rule = pupil.page, pupil.page.get_by_role("region", name="Règle du jeu")
    pupil.open("tic-tac-toe?lecture=oui&fruits=oui")
    expect(rule.locator("p:visible")).to_have_text("Aligner 3 de ses pièces.")
    pupil.press("Phrase suivante")
    expect(rule.locator("p:visible")).to_have_text("La grille est vide.")
    assert pupil.message.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") > 20
    pupil.open("marelles")
    pupil.press("Pomme")
    expect(page.locator(".jeux-question")).to_be_visible()
    expect(page.locator(".jeux-quiz")).not_to_contain_text("CE1")
    assert pupil.serious_findings() == []
    pupil.choose("Lecture")
    page.get_by_label("Des fruits à la place des classes").uncheck()
    expect(page.locator(".jeux-quiz")).to_contain_text("CE1")
