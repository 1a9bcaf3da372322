"""A referee takes (seat, move, version), and refuses whatever is late, out of turn or against the rules."""

from dataclasses import replace

import pytest

import jeux
from jeux.table.referee import Computer, Device, Referee
from jeux.table.timeline import Timeline
from tests.playing import plain

ANA, BOB = Device("Ana"), Device("Bob")


def refereeing(slug="tic-tac-toe", seating=(ANA, BOB), **options):
    return Referee(Timeline(jeux.Match(jeux.load(slug, **options), 0)), seating)


def moves(referee):
    return [" ".join(step.move) for step in referee.timeline.past]


def test_a_move_gives_a_later_referee_and_leaves_the_earlier_one_alone():
    before = refereeing()
    after = before.after(0, ("b2",), before.version)
    assert (moves(before), before.turn, moves(after), after.turn) == ([], 0, ["b2"], 1)
    assert after.version > before.version


@pytest.mark.parametrize(
    ("seat", "move", "lag", "words"),
    [
        (1, "a1", 1, "Trop tard"),
        (1, "a1", -1, "Trop tard"),
        (0, "a1", 0, "pas à toi"),
        (2, "a1", 0, "pas à toi"),
        (1, "b2", 0, "déjà"),
    ],
    ids=["stale", "from the future", "out of turn", "no such seat", "forbidden"],
)
def test_a_refusal_says_why(seat, move, lag, words):
    referee = refereeing().after(0, ("b2",), 0)
    with pytest.raises(jeux.JeuxError) as refusal:
        referee.after(seat, (move,), referee.version - lag)
    assert words in plain(str(refusal.value))
    assert moves(referee) == ["b2"]


@pytest.mark.parametrize(
    "change",
    [
        lambda referee: referee.at(referee.timeline.after(("b2",)).at(0)),
        lambda referee: referee.at(refereeing().timeline),
        lambda referee: referee.seated((BOB, ANA)),
    ],
    ids=["undone", "another match", "other players"],
)
def test_a_version_does_not_come_back_with_its_position(change):
    referee = change(before := refereeing())
    assert referee.match.state == before.match.state
    with pytest.raises(jeux.JeuxError, match="Trop tard"):
        referee.after(0, ("a1",), before.version)
    assert moves(referee.after(0, ("a1",), referee.version)) == ["a1"]


def test_a_finished_match_takes_no_move():
    referee = refereeing("hex", size=2)
    for move in ("a1", "b1", "a2"):
        referee = referee.after(referee.turn, (move,), referee.version)
    with pytest.raises(jeux.JeuxError, match="finie"):
        referee.after(referee.turn, ("b2",), referee.version)


def test_the_seats_go_round_with_the_starter():
    first = refereeing("quinze", (ANA, Computer(2), ANA), players=3)
    second = first.at(Timeline(jeux.Match(replace(first.game, first_side=1), 0)))
    assert (first.seats_of(ANA), first.level_of(1)) == ([0, 2], 2)
    assert (second.seats_of(ANA), second.level_of(0)) == ([1, 2], 2)


def test_a_new_seat_goes_to_whoever_holds_the_last():
    referee = refereeing("quinze", (ANA, Computer(2))).at(refereeing("quinze", players=4).timeline)
    assert referee.levels == (0, 2, 2, 2)
