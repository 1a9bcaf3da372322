"""The workshop's pages, driven by the events that their scripts would send."""

import asyncio
import base64
import json
from dataclasses import replace

import pytest

import jeux
from jeux.atelier.blanks import Blank
from jeux.atelier.invention import Invention
from jeux.atelier.recipe import GRIDS, Recipe
from jeux.atelier.starters import STARTERS
from jeux.table.workshop.inventor import PLAY
from jeux.table.workshop.pages import bench
from tests.pdfs import texts
from tests.playing import plain
from tests.table.driver import Driver, awaited, local_host, send

MARKUP = """<b>#emph[x]</b> $a^2$ "oui" *1* _2_ \\ // `@c`"""
TIC_TAC_TOE = Invention("Croix", STARTERS["Tic-tac-toe"])


class Page:
    def __init__(self, slug, invention=TIC_TAC_TOE):
        self.bench, self.fields, self.tables = bench(local_host(), slug), json.loads(invention.save()), []
        self.bench.offspring.follow(self.tables.append)

    def send(self, event, **details):
        reply = send(self.bench, event, file=json.dumps(self.fields), **details)
        self.fields |= {"recipe": reply["recipe"]} if "recipe" in reply else reply.get("fields", {})
        return reply

    def print(self, event="print", **details):
        return awaited(self.bench, event, file=json.dumps(self.fields), **details)

    def printed(self, event="print", **details):
        return texts(base64.b64decode(self.print(event, **details)["pdf"]))

    def table(self, memory=None, query=""):
        self.send("show", step=PLAY, held="")
        (table,) = self.tables
        return Driver.at(table, query, memory)


def test_an_unknown_activity_is_refused():
    with pytest.raises(jeux.JeuxError, match="ma-fiche"):
        Page("mafiche")


def test_every_choice_of_a_recipe_can_be_made_on_the_page():
    offered = set()
    for recipe in (*STARTERS.values(), Recipe(grid="star", goal="capture"), Recipe(grid="track")):
        page = Page("inventer-un-jeu", Invention(recipe=recipe))
        for view in (page.send("show", step=step, held="") for step in range(PLAY)):
            offered |= {*(choice["name"] for choice in view["choices"]), *view["tools"]}
    assert offered == {*Recipe.declared(), "point", "link"} - {"points", "links"}


def test_a_game_that_makes_no_sense_gets_no_table_test_or_paper():
    unready = Invention(recipe=Recipe(row=9))
    page = Page("inventer-un-jeu", unready)
    assert "aligner 9 pions" in plain(page.send("show", step=PLAY, held="")["problem"]["text"])
    assert page.tables == []
    assert "aligner 9 pions" in plain(page.print()["error"])
    assert "aligner 9 pions" in plain(Page("tester-mon-jeu", unready).send("run", level="1")["error"])


def test_a_match_outlives_a_reload_but_not_a_change_of_rules():
    table = Page("inventer-un-jeu").table()
    table.tap("a1 b2 c3")
    table.send("undo")
    again = Page("inventer-un-jeu").table(table.controls["memory"])
    again.send("redo")
    assert again.shown.state.pawns == ({"a1", "c3"}, {"b2"})
    other = Page("inventer-un-jeu", Invention()).table(table.controls["memory"])
    assert (other.shown.steps, other.controls["tone"]) == ((), "news")


def test_new_rules_replace_the_match_and_the_same_rules_keep_it():
    page = Page("inventer-un-jeu")
    (table := page.table(query="size=3&indices=non")).tap("a1")
    page.send("show", step=PLAY, held="")
    assert len(table.shown.steps) == 1
    page.send("choose", name="columns", text="4")
    page.send("show", step=PLAY, held="")
    assert (table.shown.steps, table.controls["hint"]) == ((), None)
    assert "d3" in table.targets


def test_the_computer_takes_a_seat_at_an_invented_game():
    async def scenario():
        table = Page("inventer-un-jeu").table()
        table.send("seat", players=[3, 3])
        while not table.shown.steps:
            await asyncio.sleep(0.05)
        table.table.close()
        return table.shown.state.pawns

    red, black = asyncio.run(asyncio.wait_for(scenario(), 30))
    assert (len(red), len(black)) == (1, 0)


def test_a_file_that_cannot_be_read_can_still_be_replaced():
    page = Page("ma-fiche")
    page.fields["format"] = 2
    assert "plus récente" in page.send("show")["error"]
    page.send("open", data=Invention("Marelles", STARTERS["Marelles"]).save().encode())
    assert "nœuds" in page.send("show")["drafted"]["Matériel"]


def test_she_is_told_what_a_smaller_board_costs():
    page = Page("inventer-un-jeu", Invention("", STARTERS["La traversée"]))
    assert page.send("choose", name="rows", text="6")["news"] == ""
    assert "plus de place pour 5 pions et 3 arrivées" in page.send("choose", name="rows", text="4")["news"]
    assert page.send("tap", tool="red", place="a1")["news"] == ""


def test_her_words_are_printed_as_she_typed_them_with_her_board():
    invention = replace(TIC_TAC_TOE, name="<b>#x $y$</b>", rewritten={"Règles": MARKUP, "Départ": ""})
    card, *material = Page("ma-fiche", invention).printed()
    assert all(words in card for words in ("<b>#x $y$</b>", MARKUP, "Aligner 3 de ses pions", "carré de 12 cm"))
    assert "Rouge commence" not in card
    assert all(words in " ".join(material) for words in ("Le plateau", "Les pions"))


def test_a_blank_card_is_one_page_of_five_headings():
    (page,) = Page("ma-fiche").printed("print_blank")
    assert all(heading in page for heading in ("Matériel", "But du jeu", "Départ", "Déroulement", "Règles"))


@pytest.mark.slow
@pytest.mark.parametrize("grid", GRIDS)
def test_a_blank_grid_of_any_kind_and_size_takes_one_page(grid):
    page = Page("des-grilles-pour-creer")
    for end in (0, -1):
        sizes = {name: list(Blank.declared()[name].menu())[end] for name in ("columns", "rows", "branches", "length")}
        assert len(page.printed(entries={"grid": grid, **sizes})) == 1


def test_grids_too_fine_to_use_are_refused():
    reply = Page("des-grilles-pour-creer").send("show", entries={"columns": "50", "rows": "50", "copies": "2"})
    assert "2 500 places" in plain(reply["error"])
