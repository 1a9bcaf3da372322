import asyncio
import json

import pytest

import jeux
from jeux.engine.game import View
from jeux.engine.scene import Circle, Frame, Group
from jeux.familles.nombres.targui.rules import Position
from jeux.table.board import flipbook
from tests.table.driver import Driver, settled


def dot(key, x):
    return Group((Circle((0, 0), 5),), (x, 0), key=key)


def test_a_short_replay_keeps_its_timing_and_sends_a_drawing_once():
    frames = [Frame(0.5, (dot("a", 0), dot("b", 9))), Frame(0.25, (dot("a", 3),))]
    packed = flipbook.packed(list(flipbook.paced(frames)), 0)
    assert packed["frames"] == [(500, [(0, 0, 0, 0), (1, 0, 9, 0)]), (250, [(0, 0, 3, 0)])]
    assert len(packed["drawings"]) == 1


def test_a_long_replay_starts_calmly_then_hurries_and_loses_no_change():
    frames = [Frame(0.25, (dot(str(n % 7), n),)) for n in range(5000)]
    paced = list(flipbook.paced(frames))
    assert paced[:20] == frames[:20]
    assert sum(frame.seconds for frame in paced) == pytest.approx(12)
    assert len(paced) < 120
    endings = [{cel.key: cel for frame in book for cel in frame.cels} for book in (frames, paced)]
    assert endings[0] == endings[1]


def test_the_longest_relay_of_targui_makes_a_small_message():
    game = jeux.load("targui")
    s = Position(0, ((1, 1, 4, 1, 0, 1, 2, 1, 2, 1, 3, 4), game.start().theirs))
    scene = game.scene(game.play(s, ("1",)), View(before=s, since=(("1",),)))
    assert len(scene.replay) > 1000
    assert len(json.dumps(flipbook.packed(list(flipbook.paced(scene.replay)), 0))) < 60_000


def test_only_a_move_is_replayed():
    table = Driver("targui")
    table.tap("1")
    assert table.board["replay"]
    assert table.controls["delay"] > 2
    for events in (["new", "undo"], ["redo", "undo"]):
        for event in events:
            table.send(event)
        assert (table.board["replay"], table.controls["delay"]) == (None, 0)
    table.tap("1")
    table.send("ready", animated=False)
    assert not table.board["replay"]
    table.tap("1")
    assert (table.board["moves"], table.board["replay"], table.controls["delay"]) == (2, None, 0)


def test_a_skip_releases_the_words_and_the_computer_unless_it_is_late(monkeypatch):
    async def scenario():
        table = Driver("targui")
        table.send("seat", players=[0, 1] if table.screen.game.first_side == 0 else [1, 0])
        table.tap("1")
        replay = table.board["replay"]["id"]
        table.send("skip", replay=replay - 1)
        assert table.controls["delay"] > 2
        table.send("skip", replay=replay)
        assert (table.board["replay"], table.controls["delay"]) == (None, 0)
        async with asyncio.timeout(30):
            await settled()
        assert table.board["moves"] == 2

    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)
    monkeypatch.setattr(flipbook, "CALM", 3600)
    monkeypatch.setattr("jeux.familles.nombres.targui.scene.RELAY", 60)
    asyncio.run(scenario())
