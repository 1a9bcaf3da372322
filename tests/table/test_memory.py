"""What a table gives the browser to keep, and what it makes of it later."""

import asyncio
import json

import pytest

import jeux
from jeux.table import links
from tests.playing import ROOT
from tests.table.driver import Driver, settled

ANTS = "invasion-des-fourmis"


def reloaded(table, **options):
    return Driver(table.screen.setup.slug, memory=table.memory, resuming=True, **options)


def test_a_reload_resumes_and_a_later_visit_asks():
    table = Driver("huit-pions", size=4)
    table.tap("a2 b4 c1 d3")
    table.send("new")
    table.tap("a1 c2")
    table.send("undo")
    assert reloaded(table, size=4).memory == table.memory
    for choice, moves in (("continue", 1), ("new", 0)):
        later = Driver("huit-pions", memory=table.memory, size=4)
        assert later.controls["offered"]
        later.send(choice)
        assert (later.controls["offered"], later.board["moves"], later.screen.finds) == (False, moves, ("2413",))
    later.send("undo")
    assert later.match.save() == table.match.save()


@pytest.mark.parametrize("memory", ["x", [1], {"record": "{}"}, {"record": 3}, {"format": 1, "record": None}])
def test_a_damaged_memory_gives_a_new_match(memory):
    assert "illisible" in Driver("quinze", memory=memory, resuming=True).message


@pytest.mark.parametrize("resuming", [True, False])
def test_a_match_lost_to_a_slip_comes_back_after_a_reload(resuming):
    table = Driver(ANTS)
    table.play(3)
    record = table.match.save()
    table.send("new")
    later = Driver(ANTS, memory=table.memory, resuming=resuming)
    later.send("undo")
    assert later.match.save() == record


def test_it_comes_back_even_if_the_computer_has_opened_the_next(monkeypatch):
    async def scenario():
        table = Driver(ANTS, "premier=1", level=1)
        table.tap("A 5 fin")
        record = table.match.save()
        table.send("new")
        await settled()
        assert table.board["moves"] == 1
        table.send("undo")
        assert table.match.save() == record

    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)
    asyncio.run(scenario())


def test_a_drag_is_undone_whole_even_after_a_reload():
    table = Driver("huit-pions")
    table.tap("a1")
    table.send("pick", picks=["a1", "c3"], epoch=table.board["epoch"])
    later = reloaded(table)
    for event, pawn in (("undo", "a1"), ("redo", "c3")):
        later.send(event)
        assert f"Pions\u00a0: {pawn}." in later.controls["description"]


def test_a_tab_follows_another_and_leaves_the_computers_move_to_it():
    async def scenario():
        first, second = (Driver(ANTS, "premier=1", level=1) for _ in range(2))
        second.tap("A 5 fin")
        first.send("follow", kept=second.memory)
        assert (first.memory, first.controls["paused"]) == (second.memory, True)
        first.send("follow", kept=None)
        assert first.board["moves"] == 0

    asyncio.run(scenario())


def test_only_a_table_without_work_may_be_forgotten():
    table, spent = Driver("huit-pions", size=4), []
    for moves in ("", "a2", "b4 c1 d3"):
        table.tap(moves)
        spent.append(table.memory["spent"])
    assert spent == [True, False, False]  # a solution for her notebook
    duel = Driver("hex", size=2)
    duel.play(9)
    assert duel.memory["spent"]


def test_a_solution_joins_the_notebook_only_when_its_board_is_left():
    table = Driver("huit-pions", size=4)
    table.tap("a2 b4 c1 d3")
    table.send("seat", players=[0])
    assert (table.memory["finds"], reloaded(table, size=4).memory["finds"]) == ([], [])
    table.send("new")
    assert table.memory["finds"] == ["2413"]


def test_a_file_lays_the_table_as_it_was():
    record = jeux.Match(jeux.load("huit-pions"))
    record.play("a1")
    laid = {"players": [0], "marks": [["c2"]], "ahead": ["b3"]}
    table = Driver("huit-pions")
    table.send("open", data=json.dumps(json.loads(record.save()) | {"table": laid}).encode())
    assert table.memory.items() >= laid.items()
    table.send("open", data=json.dumps(json.loads(record.save()) | {"table": laid | {"ahead": ["a2"]}}).encode())
    assert "abîmée" in table.message


def test_the_longest_stored_match_fits_in_a_link():
    longest = max((ROOT / "tests" / "fixtures").glob("*.json"), key=lambda path: path.stat().st_size)
    record = longest.read_text(encoding="utf-8")
    assert links.unpacked(links.packed(record)) == record


RELEASED = json.loads((ROOT / "tests" / "fixtures" / "browser" / "format-1.json").read_bytes())


@pytest.mark.parametrize("key", [key for key in RELEASED if key.startswith("jeux:partie:") and "inventer" not in key])
def test_a_match_that_the_first_release_stored_opens_whole(key):
    (*_, slug, _, _, query), old = key.split(":"), json.loads(RELEASED[key])
    kept = Driver(slug, query, old, resuming=True).memory
    assert json.loads(kept["record"])["moves"] == json.loads(old["record"])["moves"]
    assert kept.items() >= (old | {"record": kept["record"]}).items()
