import pytest

import jeux
from jeux.table.simulation import Simulation
from tests.playing import plain
from tests.table.driver import Driver, send


def ask(simulation, event, **details):
    return send(simulation, event, **{"version": simulation.state.value["version"], **details})


def test_a_slice_gives_no_more_than_was_asked_and_at_least_one(monkeypatch):
    simulation = Simulation(Driver("barricades").table)
    monkeypatch.setattr("jeux.table.simulation.SLICE", 60)
    assert len(ask(simulation, "run", index=0, most=7)["results"]) == 7
    monkeypatch.setattr("jeux.table.simulation.SLICE", 0)
    assert len(ask(simulation, "run", index=0, most=7)["results"]) == 1


def test_it_follows_the_settings_of_its_table():
    driver = Driver("bouchon")
    simulation = Simulation(driver.table)
    assert [chance["fraction"] for chance in ask(simulation, "exact", index=0)["chances"]] == ["1/3", "2/3"]
    driver.send("configure", entries={"signal": "two_dice_above_7"})
    assert "une somme plus grande que 7" in plain(simulation.state.value["experiments"][0]["question"])
    assert ask(simulation, "run", version=0, index=0, most=1) is None
    assert [chance["fraction"] for chance in ask(simulation, "exact", index=0)["chances"]] == ["5/12", "7/12"]


def test_a_chart_is_withdrawn_even_if_its_words_stay_the_same():
    driver = Driver("assiette-au-beurre")
    simulation = Simulation(driver.table)
    driver.send("new")
    assert simulation.state.value["version"] == 0
    driver.send("configure", entries={"counters": "10"})
    assert simulation.state.value["version"] == 1


def test_large_fractions_and_unknown_chances_are_left_out():
    simulation = Simulation(Driver("quinze").table)
    assert {chance["fraction"] for chance in ask(simulation, "exact", index=0)["chances"]} == {""}
    assert ask(simulation, "exact", index=2) is None


def test_a_run_leaves_the_match_alone():
    table = Driver("quinze", seed=3)
    before = table.match.save()
    assert ask(Simulation(table.table), "run", index=2, most=2)["results"]
    assert table.match.save() == before


def test_a_game_without_chance_is_refused():
    with pytest.raises(jeux.JeuxError, match="expérience sur le hasard"):
        Simulation(Driver("marelles").table)
