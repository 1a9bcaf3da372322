"""A host that starts again elsewhere: its link carries the match, as a parcel."""

from urllib.parse import parse_qs, urlsplit

import pytest

from jeux.table import links
from tests.table.driver import Driver, local_host


def table_after(moves, query="size=5&graine=3"):
    host = local_host()
    host.relaunch_link = lambda notebook, query: f"/again/{notebook}?{query}"
    table = Driver("hex", query, host=host)
    table.tap(moves)
    return table


def carried_by(table):
    return {name: text for name, (text,) in parse_qs(urlsplit(table.controls["relaunch"]["link"]).query).items()}


def moves(table):
    return " ".join(step.move[0] for step in table.match.steps)


def test_a_host_that_only_needs_a_reload_has_no_such_link():
    assert Driver("hex").controls["relaunch"] is None


def test_the_parcel_brings_the_match_and_its_undone_moves_without_asking():
    table = table_after("a1 b2 c3")
    table.send("undo")
    carried = carried_by(table)
    again = Driver("hex", "size=5&graine=3", parcel=carried.pop(links.PARCEL))
    assert (carried, table.controls["relaunch"]["carried"]) == ({"size": "5", "graine": "3"}, True)
    assert (moves(again), again.controls["offered"]) == ("a1 b2", False)
    again.send("redo")
    assert moves(again) == "a1 b2 c3"


@pytest.mark.parametrize(("waiting", "undone"), [("a1", "a1 b2"), ("e5 d4", "e5 d4")], ids=["its beginning", "another"])
def test_a_match_that_waits_there_is_not_lost_even_if_it_has_the_same_deal(waiting, undone):
    parcel = carried_by(table_after("a1 b2 c3"))[links.PARCEL]
    again = Driver("hex", "size=5&graine=3", table_after(waiting).memory, parcel=parcel)
    assert moves(again) == "a1 b2 c3"
    again.send("undo")
    assert moves(again) == undone


def test_a_match_too_long_for_a_link_stays_behind_and_the_page_is_told(monkeypatch):
    monkeypatch.setattr(links, "LONGEST_PARCEL", 50)
    table = table_after("a1")
    assert (carried_by(table), table.controls["relaunch"]["carried"]) == ({"size": "5", "graine": "3"}, False)


@pytest.mark.parametrize(("slug", "query"), [("marelles", ""), ("hex", "size=6")], ids=["another game", "locked"])
def test_a_parcel_that_does_not_fit_the_link_gives_a_new_match(slug, query):
    again = Driver(slug, query, parcel=carried_by(table_after("a1"))[links.PARCEL])
    assert (again.board["moves"], "illisible" in again.message) == (0, True)
