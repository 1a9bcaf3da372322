import pytest
from widgets.simulation import widget

import jeux
from tests.playing import plain
from tests.widgets.driver import Driver
from widgets import Simulation, Table


def ask(simulation, event, **details):
    return simulation._on_event({"event": event, **details})


def test_a_slice_gives_no_more_than_was_asked_and_at_least_one(monkeypatch):
    simulation = Simulation(Table("barricades"))
    monkeypatch.setattr(widget, "SLICE", 60)
    assert len(ask(simulation, "run", index=0, most=7)["results"]) == 7
    monkeypatch.setattr(widget, "SLICE", 0)
    assert len(ask(simulation, "run", index=0, most=7)["results"]) == 1


def test_it_follows_the_settings_of_its_table():
    driver = Driver("bouchon")
    simulation = Simulation(driver.table)
    assert [chance["fraction"] for chance in ask(simulation, "exact", index=0)["chances"]] == ["1/3", "2/3"]
    driver.send("configure", entries={"signal": "two_dice_above_7"})
    assert "une somme plus grande que 7" in plain(simulation.state["experiments"][0]["question"])
    assert ask(simulation, "run", version=0, index=0, most=1) == {}
    assert [chance["fraction"] for chance in ask(simulation, "exact", index=0)["chances"]] == ["5/12", "7/12"]


def test_a_chart_is_withdrawn_even_if_its_words_stay_the_same():
    driver = Driver("assiette-au-beurre")
    simulation = Simulation(driver.table)
    driver.send("new")
    assert simulation.state["version"] == 0
    driver.send("configure", entries={"counters": "10"})
    assert simulation.state["version"] == 1


def test_large_fractions_and_unknown_chances_are_left_out():
    simulation = Simulation(Table("quinze"))
    assert {chance["fraction"] for chance in ask(simulation, "exact", index=0)["chances"]} == {""}
    assert ask(simulation, "exact", index=2) == {"chances": None}


def test_a_run_leaves_the_match_alone():
    table = Table("quinze", seed=3)
    before = table.match.save()
    ask(Simulation(table), "run", index=2, most=2)
    assert table.match.save() == before


def test_a_game_without_chance_is_refused():
    with pytest.raises(jeux.JeuxError, match="expérience sur le hasard"):
        Simulation(Table("marelles"))
