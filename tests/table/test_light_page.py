"""The light page runs a notebook's own cells, and speaks JSON text with the browser."""

import json

import pytest

import jeux
from jeux.atelier.activities import ACTIVITIES
from jeux.atelier.invention import Invention
from jeux.atelier.starters import STARTERS
from jeux.catalogue import entry_for
from jeux.programme.pages import TEACHING
from jeux.table.workshop.inventor import PLAY
from tests.playing import ROOT, plain
from tests.table.driver import local_host
from widgets.web import assets
from widgets.web.light import LightPage


def cells_of(notebook):
    cells = json.loads((ROOT / "notebooks" / notebook).read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


class Browser:
    def __init__(self, cells):
        self.posts = []
        self.page = LightPage(local_host(), self.post)
        self.page.run(cells)

    def post(self, topic, part, text):
        self.posts.append((topic, part, json.loads(text)))

    def posted(self, wanted):
        """The last word of each part on that topic."""
        return {part: content for topic, part, content in self.posts if topic == wanted}

    @property
    def parts(self):
        return {opening["script"]: part for part, opening in self.posted("open").items()}

    @property
    def overlay(self):
        return self.posted("open")[self.parts["table"]]["overlay"]

    def send(self, part, event, data=b"", **details):
        self.page.receive(part, json.dumps({"event": event, "id": (number := len(self.posts)), **details}), data)
        ((sender, answer),) = (post[1:] for post in self.posts[number:] if post[0] == "reply")
        assert (sender, answer["id"]) == (part, number)
        return answer["reply"]

    def sit_down(self, query=""):
        self.send(self.overlay, "ready", animated=False)
        self.send(self.parts["table"], "hello", query=query, dashboard=True, memory=None, resuming=False)
        return self

    @property
    def board(self):
        return self.posted("state")[self.overlay]

    def tap(self, name):
        self.send(self.overlay, "pick", picks=[name], epoch=self.board["epoch"])


def test_each_cell_of_a_game_opens_its_part_and_they_follow_its_table():
    browser = Browser(cells_of(entry_for("bouchon").notebook)).sit_down()
    shown = [(opening["cell"], opening["script"]) for opening in browser.posted("open").values()]
    assert shown == [(1, "table"), (2, "sheet"), (3, "quiz"), (4, "simulation")]
    browser.send(browser.parts["table"], "configure", entries={"tokens": "30"})
    assert browser.posted("state")[browser.parts["sheet"]]["options"]["tokens"] == 30


@pytest.mark.parametrize("entry", [*jeux.CATALOGUE, *ACTIVITIES, *TEACHING], ids=lambda entry: entry.slug)
def test_every_notebook_runs_and_each_part_has_its_state_before_it_opens(entry):
    browser = Browser(cells_of(entry.notebook))
    topics = [(topic, part) for topic, part, _ in browser.posts]
    assert (browser.posted("fault"), bool(browser.parts)) == ({}, True)
    for script, part in browser.parts.items():
        assert assets.built(f"{script}.js")
        assert topics.index(("state", part)) < topics.index(("open", part))


def test_a_tap_is_played_and_painted_on_its_own_page_only():
    busy, idle = (Browser(cells_of(entry_for("hex").notebook)).sit_down() for _ in range(2))
    painted, heard = busy.posted("orders")[busy.overlay], len(idle.posts)
    busy.tap("c3")
    assert (busy.board["moves"], idle.board["moves"], len(idle.posts)) == (1, 0, heard)
    assert 0 < len(busy.posted("orders")[busy.overlay]) < len(painted)


def test_a_file_comes_beside_its_event():
    browser, match = Browser(cells_of(entry_for("hex").notebook)).sit_down(), jeux.Match(jeux.load("hex"))
    match.play("a1")
    browser.send(browser.parts["table"], "open", match.save().encode())
    assert browser.board["moves"] == 1


def test_a_teachers_copy_has_her_settings():
    cells = [cell.replace('Table("hex")', 'Table("hex", size=side)') for cell in cells_of(entry_for("hex").notebook)]
    names = {target["name"] for target in Browser(["side = 2 + 2", *cells]).sit_down().board["targets"]}
    assert ("d4" in names, "e5" in names) == (True, False)


def test_a_cell_that_is_refused_says_why_and_the_next_still_runs():
    browser = Browser(["from widgets import Table", 'Table("hex", size=99)', 'Table("hex")'])
    assert [(cell, "Taille du plateau" in words) for cell, words in browser.posted("fault").items()] == [(1, True)]
    assert list(browser.parts) == ["table"]


def test_a_page_knows_none_of_anothers_names(caplog):
    Browser(["secret = 1"])
    assert plain(Browser(["secret"]).posted("fault")[0]).startswith("Oups !")
    assert "NameError" in caplog.text
    caplog.clear()


def test_the_workshop_adds_its_table_once_there_is_a_game():
    browser = Browser(cells_of("creer/inventer-un-jeu.ipynb"))
    assert list(browser.parts) == ["inventor"]
    file = Invention("Croix", STARTERS["Tic-tac-toe"]).save()
    browser.send(browser.parts["inventor"], "show", file=file, step=PLAY, held="")
    browser.sit_down().tap("b2")
    assert browser.board["moves"] == 1
