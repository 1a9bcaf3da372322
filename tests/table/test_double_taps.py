"""What the table makes of a tap that the page reports as the second of two."""

import pytest

from tests.table.driver import Driver


def test_the_card_under_the_curtain_is_not_played():
    table = Driver("quinze", seed=7)
    table.tap_twice("rideau", then=table.match.suggest()[0])
    assert (table.board["moves"], "rideau" in table.targets) == (0, False)


def test_the_next_pupils_curtain_stays_down():
    table = Driver("quinze", seed=7)
    table.tap("rideau")
    table.tap_twice(table.match.suggest()[0], then="rideau")
    assert (table.board["moves"], table.targets) == (1, {"rideau"})


def test_a_slip_to_the_next_cell_does_not_play_the_opponents_move():
    table = Driver("hex")
    table.tap_twice("c3", then="c4")
    assert table.board["moves"] == 1


@pytest.mark.parametrize(("name", "moves", "marks"), [("a1", 1, []), ("crayon", 0, ["crayon"])])
def test_it_does_not_take_the_first_back(name, moves, marks):
    table = Driver("huit-pions")
    table.tap_twice(name)
    assert (table.board["moves"], table.memory["marks"]) == (moves, [marks])


def test_a_piece_stays_in_hand():
    table = Driver("halma")
    piece = table.match.suggest(1)[0]
    table.tap_twice(piece)
    assert table.screen.picks == (piece,)


def test_it_brings_no_refusal():
    table = Driver("passage-du-gue")
    table.tap_twice(table.match.suggest()[0])
    assert (table.board["moves"], table.controls["tone"]) == (1, "news")


def test_a_keypad_types_11_and_erases_it():
    table = Driver("invasion-des-fourmis")
    table.tap("A")
    table.tap_twice("1")
    assert table.screen.picks == ("A", "1", "1")
    table.tap_twice("effacer")
    assert table.screen.picks == ("A",)


def test_a_puzzle_is_played_quickly():
    patience, pawns = Driver("reussites", seed=1, forced_jumps=False), Driver("huit-pions", allow_clash=True)
    patience.tap_twice(patience.match.suggest()[0])
    pawns.tap_twice("a1", then="a2")
    assert patience.board["moves"] == pawns.board["moves"] == 2
