"""« Tester mon jeu » and « Trouver des variantes », driven by the events that their scripts would send."""

import pytest

from jeux.atelier.invention import Invention
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from tests.browser.servers import eventually
from tests.playing import SLUGS
from widgets import Workshop
from widgets.workshop import inquiry

TIC_TAC_TOE = Invention("Croix", STARTERS["Tic-tac-toe"])


class Page:
    def __init__(self, slug, invention=TIC_TAC_TOE):
        self.widget, self.file = Workshop(slug), invention.save()

    def send(self, event, **details):
        return self.widget.children[0]._guarded({"event": event, "file": self.file, **details})

    def report(self, **details):
        self.send("run", **details)
        return eventually(lambda: (report := self.send("poll"))["done"] and report)


def test_the_tester_plays_100_matches_and_adds_the_proof():
    (trial,) = Page("tester-mon-jeu").report(level="3")["trials"]
    assert trial["winners"][-1] == ("Match nul", 100)
    assert "nulle à coup sûr" in trial["findings"][-1][1]


def test_a_long_test_can_be_stopped():
    page = Page("tester-mon-jeu", Invention(recipe=Recipe(columns=9, rows=9, row=9)))
    assert not page.send("run", level="3")["done"]
    assert page.send("stop")["done"]


@pytest.mark.parametrize("slug", SLUGS)
def test_every_game_opens_with_a_variant_that_can_be_compared(slug, monkeypatch):
    monkeypatch.setattr(inquiry, "LONGEST", 0.15)
    monkeypatch.setattr(inquiry, "is_solvable", lambda game: False)
    page = Page("trouver-des-variantes")
    setting = page.send("offer", slug=slug)["settings"][0]
    chosen = {"slug": slug, "name": setting["name"], "text": setting["value"]}
    assert page.send("show", **chosen)["query"] == f"{setting['name']}={setting['value']}"
    assert len(page.report(**chosen, level="1")["trials"]) == 2


def test_a_larger_hex_makes_longer_matches():
    report = Page("trouver-des-variantes").report(slug="hex", name="size", text="11", level="0")
    assert report["changes"][1] == 1
    usual, variant = ([label for label, _ in trial["lengths"]] for trial in report["trials"])
    assert usual == variant


@pytest.mark.parametrize(("text", "cause"), [("7", "réglage habituel"), ("99", "Taille du plateau")])
def test_what_is_no_variant_is_explained(text, cause):
    assert cause in Page("trouver-des-variantes").send("show", slug="hex", name="size", text=text)["error"]
