import asyncio

import pytest

import jeux
from jeux.atelier.invention import Invention
from tests.playing import finished
from tests.table.driver import Driver, settled

ANTS = "invasion-des-fourmis"


def test_the_starter_is_drawn_then_rotates():
    assert len({Driver(ANTS, seed=seed, map="grid").status for seed in range(8)}) == 2
    table = Driver("quinze", players=3)
    starters = []
    for _ in range(3):
        starters.append(table.controls["speaker"]["name"])
        table.send("new")
    assert "".join(starters) in "RougeNoirBleu" * 2


def test_a_rematch_keeps_the_map_and_swaps_the_starter():
    table = Driver(ANTS)
    state, status = table.match.state, table.status
    table.send("rematch")
    assert table.match.state == state
    assert table.status != status


def test_typing_erasing_and_changing_ones_mind():
    table = Driver(ANTS)
    table.tap("5")
    assert table.message == "Touche d'abord un territoire vide."
    table.tap("A 7 B 1 9 effacer 2 fin")
    assert table.message.endswith("place 12 fourmis en B.")
    table.tap("C 1 0 0 fin")
    assert table.screen.picks == ("C",)


def test_a_late_tap_is_dropped_except_alone_at_the_board():
    table = Driver("quinze", open_hands=True)
    epoch = table.board["epoch"]
    table.play()
    table.send("pick", picks=list(table.match.suggest()), epoch=epoch)
    assert table.board["moves"] == 1
    table = Driver("huit-pions")
    for name in ("a1", "b3"):
        table.send("pick", picks=[name], epoch=0)
    assert table.board["moves"] == 2


def test_on_a_slow_line_a_pupil_who_keeps_the_turn_loses_no_tap():
    table = Driver("pendu", seed=1)
    table.tap(["rideau", *"maitres", "fin"])
    epoch = table.board["epoch"]
    for letter in "maiz":
        table.send("pick", picks=[letter], epoch=epoch)
    assert table.board["moves"] == 5


def test_a_slip_is_undone_even_after_a_move_in_the_new_match():
    table = Driver("hex")
    table.tap("a1 b1 c1 d1")
    table.send("new")
    table.tap("b2")
    for moves in (0, 4):
        table.send("undo")
        assert table.board["moves"] == moves
    table.send("new")
    table.tap("a1 b1 c1")
    assert table.memory["replaced"] is None


def test_a_refused_drag_leaves_the_pawn_where_it_was():
    table = Driver("huit-pions")
    table.tap("a1 b3")
    table.send("pick", picks=["b3", "b2"], epoch=table.board["epoch"])
    assert "même diagonale" in table.message
    assert "a1 et b3" in table.controls["description"]


def test_a_pawn_already_lifted_may_still_be_dragged():
    table = Driver("marelles")
    table.tap("a2 b2 c1 a1 c3 c2 a2")
    table.send("pick", picks=["a2", "a3"], epoch=table.board["epoch"])
    assert table.message == "Blanc va de a2 à a3."


def test_the_same_mistake_twice_gets_more_help():
    table = Driver("quinze", open_hands=True)
    table.tap("pioche")
    assert table.message == "Tu peux encore poser une carte."
    table.tap("pioche")
    assert table.message.startswith("Regarde")


def test_the_curtain_drops_between_pupils_but_not_after_a_capture():
    table, captures = Driver("quinze", seed=7), 0
    while not table.match.outcome:
        seat = table.screen.turn
        table.play()
        if not table.match.outcome:
            captures += table.screen.turn == seat
            assert (table.targets == {"rideau"}) == (table.screen.turn != seat)
    assert captures


def test_undo_stops_at_a_drawn_card_until_the_match_ends():
    table = Driver("quinze", seed=1, hand_size=4, players=4)
    while "pioche une carte" not in table.message:
        assert not table.match.outcome
        table.play()
    played = table.board["moves"]
    table.send("undo")
    table.send("go", played=0)
    assert (table.board["moves"], table.send("moves")["floor"]) == (played, played)
    assert "ne peut pas annuler" in table.message
    table.play(99)
    for step in (played, 0):
        table.send("go", played=step)
        assert table.board["moves"] == step


def test_undo_redo_and_playing_on_from_earlier():
    table = Driver("huit-pions")
    table.tap("a1 b3 c5")
    table.send("go", played=1)
    table.send("redo")
    assert (table.board["moves"], table.controls["redo"]) == (2, True)
    table.tap("h2")
    assert table.send("moves")["moves"][1:] == [f"Tu poses un pion en {name}." for name in ("a1", "b3", "h2")]


def test_undo_brings_back_a_match_lost_to_a_slip():
    table = Driver(ANTS)
    table.play(3)
    record = table.match.save()
    table.send("new")
    table.send("new")
    table.send("undo")
    assert table.match.save() == record


def test_hints_come_in_stages_and_can_be_switched_off():
    table = Driver("huit-pions")
    for stage in (1, 2, 3, 3):
        table.send("hint")
        assert table.message.startswith(f"Indice {stage} sur 3 (c'est sûr)")
    table = Driver("huit-pions", "indices=non")
    table.send("hint")
    assert (table.controls["hint"], table.message) == (None, "")


def test_a_finished_board_takes_notes_but_no_move():
    table = Driver("enneagramme", "level=0", points=5)
    table.tap("1 3 2 4 5 fin")
    assert table.match.outcome
    table.tap("1 fin deplier")
    assert (table.board["moves"], table.controls["memory"]["marks"]) == (3, [["deplier"], []])


def test_pencil_marks_are_not_moves():
    table = Driver("huit-pions")
    table.tap("crayon a1 a2 a1 crayon")
    assert (table.board["moves"], table.controls["memory"]["marks"]) == (0, [["a2"]])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"{", "n'est pas une partie"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "n'est pas une partie"),
        (b'{"game": "huit-pions", "moves": []}', "n'est pas une partie"),
        (Invention().save().encode(), "« Inventer un jeu »"),
        (finished(jeux.load("quinze"), 0).save().encode(), "« Le quinze »"),
    ],
    ids=["foreign", "picture", "look-alike", "invention", "other game"],
)
def test_a_refused_file_leaves_the_match_untouched(data, words):
    table = Driver("huit-pions")
    table.tap("a1")
    table.send("open", data=data)
    assert words in table.message
    assert table.board["moves"] == 1


def test_another_games_file_is_refused_without_that_games_code(monkeypatch):
    data, table = finished(jeux.load("quinze"), 0).save().encode(), Driver("huit-pions")
    monkeypatch.setattr(type(jeux.load("quinze")), "start", lambda _: 1 / 0)
    assert "ouvre-la sur sa page" in table.send("open", data=data)["error"]


def test_a_link_locks_its_options_for_pupils_only():
    pupil, teacher = (Driver("huit-pions", query) for query in ("size=5", "size=5&enseignant"))
    assert [setting["name"] for setting in pupil.send("settings")["settings"] if setting["locked"]] == ["size"]
    assert "fixe le réglage" in pupil.send("configure", entries={"size": "6"})["error"]
    assert "fixe le réglage" in pupil.send("open", data=jeux.Match(jeux.load("huit-pions")).save().encode())["error"]
    teacher.send("configure", entries={"size": "6", "given": "B1; d2"})
    assert teacher.match.game == jeux.load("huit-pions", size=6, given=["b1", "d2"])


@pytest.mark.parametrize(
    ("query", "words"),
    [("sise=5", "« size »"), ("size=99", "de 2 à 10"), ("grain=1", "« graine »"), ("size=4&given=h8", "de a1 à d4")],
)
def test_a_wrong_link_still_opens_the_game(query, words):
    table = Driver("huit-pions", query)
    assert words in table.message
    assert "h8" in table.targets


def test_the_class_link_gives_the_same_options_and_deal():
    teacher = Driver(ANTS, "enseignant")
    teacher.send("configure", entries={"territories": "8"})
    shared = teacher.send("share", address="http://localhost:8866/x?enseignant", choices={"indices": "non"})
    pupil = Driver(ANTS, shared["link"].partition("?")[2])
    assert pupil.match.save() == teacher.match.save()
    assert (pupil.controls["hint"], pupil.controls["teacher"], shared["local"]) == (None, False, True)
    assert "indices=non" in pupil.send("share", address="http://x/", choices={"indices": "oui"})["link"]


@pytest.mark.parametrize("method", ["play", "scene", "tell"])
def test_an_exception_is_logged_and_keeps_the_position(monkeypatch, caplog, method):
    table = Driver("huit-pions")
    table.tap("a1")
    with monkeypatch.context() as patch:
        patch.setattr(type(table.screen.game), method, lambda *_: 1 / 0)
        table.tap("b3")
    assert table.message.startswith("Oups !")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    table.tap("b3")
    assert table.board["moves"] == 2


def against_the_computer(monkeypatch, scenario):
    async def run():
        table = Driver(ANTS, seed=0, map="grid")
        table.send("seat", players=[0, 1] if table.screen.game.first_side == 0 else [1, 0])
        await scenario(table)

    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)
    asyncio.run(run())


def test_the_computer_replies_and_undo_takes_back_both_moves(monkeypatch):
    async def scenario(table):
        table.tap("A 5 fin")
        assert "réfléchit" in table.status
        table.tap("L 5 fin")
        await settled()
        assert table.board["moves"] == 2
        table.send("undo")
        assert table.board["moves"] == 0
        table.send("go", played=1)
        await settled()
        assert (table.board["moves"], table.controls["paused"]) == (1, True)
        table.send("continue")
        await settled()
        assert table.board["moves"] == 2

    against_the_computer(monkeypatch, scenario)


def test_undo_while_the_computer_thinks_cancels_its_move(monkeypatch):
    async def scenario(table):
        table.tap("A 5 fin")
        await asyncio.sleep(0)
        table.send("undo")
        await settled()
        assert table.board["moves"] == 0

    against_the_computer(monkeypatch, scenario)


def test_a_computer_that_fails_waits_to_be_asked_again(monkeypatch, caplog):
    async def scenario(table):
        monkeypatch.setattr(type(table.screen.game), "opponent", lambda *_: 1 / 0)
        table.tap("A 5 fin")
        await settled()
        assert (table.board["moves"], table.controls["paused"], table.controls["tone"]) == (1, True, "fault")

    against_the_computer(monkeypatch, scenario)
    assert caplog.text.count("ZeroDivisionError") == 1
    caplog.clear()
