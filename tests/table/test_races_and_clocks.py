import asyncio
import json

import jeux
from tests.table.driver import Driver


def race(table, *times):
    table.send("race", times=list(times), epoch=table.board["signal"]["id"])


def test_pupils_race_at_once_and_a_repeated_report_is_dropped():
    table = Driver("bouchon", seed=1)
    assert table.controls["hint"] is None
    table.tap("lancer")
    signal = table.board["signal"]
    assert all(signal["pads"])
    for _ in range(2):
        table.send("race", times=[300, None], epoch=signal["id"])
    assert (table.board["moves"], table.board["signal"]) == (2, None)
    table.send("undo")
    assert table.board["moves"] == 2


def test_a_reload_or_a_file_does_not_spring_a_race_on_the_pupils():
    table = Driver("bouchon", seed=1)
    table.tap("lancer")
    again = Driver("bouchon", memory=json.loads(json.dumps(table.controls["memory"])), resuming=True)
    assert again.board["signal"] is None
    again.send("continue")
    assert again.board["signal"]
    again.send("open", data=table.match.save().encode())
    assert again.board["signal"] is None


def test_five_practice_signals_set_the_computers_speed():
    async def scenario():
        table = Driver("bouchon", seed=1)
        first = table.screen.game.first_side
        table.send("seat", players=[2 * (player != first) for player in range(2)])
        table.tap("lancer")
        table.send("continue")
        assert table.status.startswith("Échauffement 1 sur 5")
        assert table.board["signal"]["pads"][1] is None
        while not table.controls["paused"]:
            race(table, 1000, None)
        assert (table.screen.reflexes, table.board["moves"]) == ((1000,) * 5, 1)
        table.send("continue")
        while len(times := [s.move[1] for s in table.match.steps if s.before.dice in ((1,), (6,))]) < 1:
            table.tap("lancer")
            race(table, None, None)
        assert 650 < int(times[0]) < 1350

    asyncio.run(scenario())


def test_a_real_clock_lets_the_turn_finish_and_is_saved():
    table = Driver("damier-foot", minutes=5, quick_start=True)
    assert table.controls["clock"] == {"left": 300, "running": True}
    table.send("tick", seconds=120)
    assert jeux.Match.load(table.match.save()).elapsed == 120
    table.send("tick", seconds=180)
    assert not table.controls["over"]
    while table.screen.turn == 0:
        assert not table.controls["over"]
        table.play()
    assert table.controls["over"]
    assert table.send("moves")["moves"][-1] == "Le temps est écoulé."
    assert jeux.Match.load(table.match.save()).outcome == table.match.outcome


def test_the_clock_stands_during_a_kick_off():
    assert Driver("damier-foot", minutes=5).controls["clock"]["running"] is False


def test_changing_shirts_keeps_the_match():
    table = Driver("foot-caps")
    table.send("pick", picks=list(table.match.suggest()), epoch=table.board["epoch"])
    moves = table.board["moves"]
    assert "même maillot" in table.send("configure", entries={"home_shirt": "rouge"})["error"]
    table.send("configure", entries={"home_shirt": "bleu", "home_team": "italie"})
    assert table.board["moves"] == moves > 0
    assert "Italie" in [player["name"] for player in table.controls["players"]]


def test_a_mere_tap_on_a_cap_is_told_how_to_flick():
    table = Driver("foot-caps")
    table.tap(table.match.suggest()[:1])
    assert (table.controls["tone"], table.screen.picks) == ("refusal", ())


def test_a_report_without_every_seat_does_no_harm():
    table = Driver("bouchon", seed=1)
    table.tap("lancer")
    race(table, 300)
    assert table.match.steps[-1].move[0] == "300"
