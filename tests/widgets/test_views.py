"""The widgets that a notebook shows."""

import json

import pytest

import jeux
from jeux.atelier.invention import Invention
from jeux.atelier.starters import STARTERS
from jeux.table.workshop.inventor import PLAY
from widgets import Quiz, Sheet, Simulation, Table, Workshop


def test_a_cell_with_a_wrong_option_says_so():
    for arguments in ({"sise": 6}, {"level": 4}, {"seed": "x"}):
        with pytest.raises(jeux.JeuxError):
            Table("huit-pions", **arguments)


def send(part, event, *buffers, **details):
    """As the browser does. Gives the messages that come back."""
    part.send = (messages := []).append
    part._handle_custom_msg({"event": event, "id": 7, **details}, buffers)
    return messages


def greeted(table):
    """Its overlay and its controls."""
    board, controls = table.children
    send(board.children[-1], "ready", animated=True)
    send(controls, "hello", query="", dashboard=True, memory=None, resuming=False)
    return board.children[-1], controls


def state(part):
    return json.loads(part.state)


def test_an_event_is_answered_under_its_number_and_the_parts_follow():
    table = Table("hex")
    overlay, controls = greeted(table)
    assert send(overlay, "pick", picks=["c3"], epoch=state(overlay)["epoch"]) == [{"id": 7, "reply": None}]
    assert (state(overlay)["moves"], state(controls)["undo"], len(table.match.steps)) == (1, True, 1)


def test_a_file_comes_as_a_buffer_and_the_notebook_gets_only_a_copy_of_the_match():
    table = Table("hex")
    (match := table.match).play("a1")
    assert table.match.steps == ()
    send(greeted(table)[1], "open", memoryview(match.save().encode()))
    assert table.match.state == match.state


def test_the_widgets_beside_a_table_follow_its_settings():
    table = Table("bouchon")
    sheet, quiz, simulation = Sheet(table), Quiz(table), Simulation(table)
    _, controls = greeted(table)
    send(quiz, "ask", year="CE1")
    send(controls, "configure", entries={"tokens": "30"})
    assert (state(sheet)["options"]["tokens"], state(quiz)["number"], state(simulation)["version"]) == (30, 2, 1)


def test_the_workshop_shows_a_table_once_there_is_a_game():
    workshop = Workshop("inventer-un-jeu")
    (bench,) = workshop.children
    send(bench, "show", file=Invention("Croix", STARTERS["Tic-tac-toe"]).save(), step=PLAY, held="")
    overlay, _ = greeted(workshop.children[1])
    assert len(state(overlay)["targets"]) == 9
