"""Every event is answered once, and a presenter shares nothing with its neighbours."""

import asyncio
import subprocess
import sys

import pytest

from jeux.table.quiz.presenter import Quiz
from tests.playing import ROOT, plain
from tests.table.driver import Driver, send, settled

PRINT = {"event": "print", "parts": ["regle"], "year": "", "number": "1", "looks": {}}
MALFORMED = {
    "no name": {},
    "unknown name": {"event": "dance"},
    "a name that is no text": {"event": ["undo"]},
    "a method that is no event": {"event": "close"},
    "a missing detail": {"event": "pick", "picks": ["b3"]},
    "text for a list": {"event": "pick", "picks": "b3", "epoch": 0},
    "a number in a list of names": {"event": "pick", "picks": [3], "epoch": 0},
    "no pick": {"event": "pick", "picks": [], "epoch": 0},
    "half a point": {"event": "pick", "picks": ["b3"], "epoch": 0, "carried": ["b3", 1]},
    "a switch for a number": {"event": "go", "played": False},
    "a number for a form's text": {"event": "configure", "entries": {"size": 5}},
    "in an event that takes a while": PRINT | {"parts": "regle"},
}


def replies_to(table, event):
    async def scenario():
        table.table.receive(event, replies.append)
        await settled()

    replies = []
    asyncio.run(scenario())
    return replies


@pytest.mark.parametrize("event", MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_event_gets_one_failure_and_the_match_goes_on(event, caplog):
    table = Driver("huit-pions")
    table.tap("a1")
    (reply,) = replies_to(table, event)
    assert (list(reply), plain(reply["error"])[:6], len(caplog.records)) == (["error"], "Oups !", 1)
    caplog.clear()
    table.tap("b3")
    assert [step.move for step in table.match.steps] == [("a1",), ("b3",)]


def test_work_that_fails_later_gets_one_failure(caplog):
    async def typeset(document):
        await asyncio.sleep(0)
        raise OSError

    table = Driver("hex")
    table.table.host.typeset = typeset
    assert [plain(reply["error"])[:6] for reply in replies_to(table, PRINT)] == ["Oups !"]
    assert "OSError" in caplog.text
    caplog.clear()


def test_a_page_that_has_gone_gets_no_reply_and_no_move():
    async def scenario():
        table, replies = Driver("hex", "premier=2&level=1"), []
        table.table.receive(PRINT, replies.append)
        table.table.close()
        await settled()
        assert (replies, table.board["moves"], table.screen.awaits_computer) == ([], 0, True)

    asyncio.run(scenario())


def test_tables_of_one_game_and_one_deal_share_nothing():
    busy, idle = tables = [Driver("quinze", seed=7) for _ in range(2)]
    quizzes = [Quiz(table.table) for table in tables]
    heard, before = [], idle.memory
    for feed in (idle.table.state, idle.table.board.overlay, idle.table.board.orders, quizzes[1].state):
        feed.follow(heard.append)
    send(quizzes[0], "ask", year="CE1")
    busy.play(3)
    busy.send("hint")
    busy.send("configure", entries={"target": "20"})
    assert (heard, idle.memory, idle.targets) == ([], before, {"rideau"})
    assert Driver("quinze", seed=7).memory == before


def test_each_table_has_a_computer_of_its_own(monkeypatch):
    async def scenario():
        tables = [Driver("hex", "premier=1&level=1") for _ in range(4)]
        for table, name in zip(tables, ("a1", "b2", "c3", "d4"), strict=True):
            table.tap(name)
        tables[1].send("undo")
        tables[2].table.close()
        await settled()
        assert [table.board["moves"] for table in tables] == [2, 0, 1, 2]

    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)
    asyncio.run(scenario())


def test_the_presenters_load_no_jupyter_server_template_or_typesetter():
    script = """
import importlib, pkgutil, sys
import jeux.table
for module in pkgutil.walk_packages(jeux.table.__path__, "jeux.table."):
    importlib.import_module(module.name)
print(*sys.modules)"""
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    heavy = {"IPython", "anywidget", "ipycanvas", "ipykernel", "ipywidgets", "numpy", "traitlets", "voila", "widgets"}
    assert "jeux.table.workshop.pages" in modules
    assert {name.partition(".")[0] for name in modules} & {*heavy, "jinja2", "tornado", "typst"} == set()
