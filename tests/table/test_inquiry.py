"""« Tester mon jeu » and « Trouver des variantes », driven by the events that their scripts would send."""

import asyncio
from urllib.parse import unquote

import pytest

from jeux.atelier.comparison import LESS, MORE
from jeux.atelier.invention import Invention
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from jeux.table.workshop import inquiry, variants
from jeux.table.workshop.pages import bench
from tests.playing import SLUGS
from tests.table.driver import local_host, send

TIC_TAC_TOE = Invention("Croix", STARTERS["Tic-tac-toe"])


class Page:
    def __init__(self, slug, invention=TIC_TAC_TOE):
        self.bench, self.file = bench(local_host(), slug), invention.save()

    def send(self, event, **details):
        return send(self.bench, event, file=self.file, **details)

    def report(self, **details):
        async def polled():
            report = self.send("run", **details)
            while not report["done"]:
                await asyncio.sleep(0.02)
                report = self.send("poll")
            return report

        return asyncio.run(polled())


def test_the_tester_plays_100_matches_and_adds_the_proof():
    (trial,) = Page("tester-mon-jeu").report(level="3")["trials"]
    assert trial["winners"][-1] == ("Match nul", 100)
    assert "nulle à coup sûr" in trial["findings"][-1][1]


@pytest.mark.parametrize("end", ["stop", "run again", "close", "silence"])
def test_a_test_ends_with_the_page_s_interest_in_it(end, monkeypatch):
    async def scenario():
        monkeypatch.setattr(inquiry, "SILENCE", 3600)
        page = Page("tester-mon-jeu", Invention(recipe=Recipe(columns=9, rows=9, row=9)))
        assert not page.send("run", level="3")["done"]
        running = asyncio.all_tasks() - {asyncio.current_task()}
        await asyncio.sleep(0)
        match end:
            case "stop":
                page.send("stop")
            case "run again":
                page.send("run", level="3")
            case "close":
                page.bench.close()
            case "silence":
                monkeypatch.setattr(inquiry, "SILENCE", 0)
                page.send("poll")
        await asyncio.wait(running, timeout=30)
        assert [task.cancelled() for task in running] == [True]
        report = page.send("poll")
        assert (report["done"], report["ending"][1].startswith("Arrêté")) == (end != "run again",) * 2

    asyncio.run(scenario())


@pytest.mark.slow
@pytest.mark.parametrize("deals", [1, 2])
def test_the_default_comparison_has_one_verdict_whatever_the_deals(deals, monkeypatch):
    """Without its diagonals, tic-tac-toe has six alignments in place of eight."""
    monkeypatch.setattr(variants, "DEALS", deals)
    report = Page("trouver-des-variantes").report(slug="tic-tac-toe", name="diagonals", text="non", level="1")
    assert [trend for trend, _ in report["verdicts"]] == [LESS, MORE]


def test_a_longer_ladder_is_neither_proposed_nor_compared():
    page = Page("trouver-des-variantes")
    assert [(each["name"], each["value"]) for each in page.send("offer", slug="echelle")["settings"]] == [
        ("starts", "3,5,8")
    ]
    assert "restent les mêmes" in page.send("run", slug="echelle", name="length", text="11", level="1")["error"]


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_every_game_opens_with_a_variant_that_can_be_compared(slug, monkeypatch):
    monkeypatch.setattr(inquiry, "LONGEST", 0.15)
    monkeypatch.setattr(inquiry, "is_solvable", lambda game: False)
    page = Page("trouver-des-variantes")
    setting = page.send("offer", slug=slug)["settings"][0]
    chosen = {"slug": slug, "name": setting["name"], "text": setting["value"]}
    assert unquote(page.send("show", **chosen)["query"]) == f"{setting['name']}={setting['value']}"
    assert len(page.report(**chosen, level="1")["trials"]) == 2


def test_a_larger_hex_makes_longer_matches(monkeypatch):
    monkeypatch.setattr(inquiry, "ROUNDS", (20,))
    report = Page("trouver-des-variantes").report(slug="hex", name="size", text="11", level="0")
    assert report["verdicts"][1][0] == MORE
    usual, variant = ([label for label, _ in trial["lengths"]] for trial in report["trials"])
    assert usual == variant


@pytest.mark.parametrize(("text", "cause"), [("7", "réglage habituel"), ("99", "Taille du plateau")])
def test_what_is_no_variant_is_explained(text, cause):
    assert cause in Page("trouver-des-variantes").send("show", slug="hex", name="size", text=text)["error"]
