"""The shared search and its hints, on a puzzle small enough to check by hand: reach 10 by steps of 3 and 4."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import pytest

from jeux import Match
from jeux.engine.game import Outcome, Remark
from jeux.game import Game
from jeux.search.backtracking import Effort, ways
from jeux.search.graph import OutOfReachError
from jeux.search.puzzle import Puzzle


class Total(NamedTuple):
    turn: int
    total: int


class Ten(Game):
    seats = 1
    computer = Puzzle(
        aim=lambda game: "faire 10",
        clue=lambda game, s, move: Remark("Compte ce qui manque."),
        advise=lambda game, s, move: Remark(f"Ajoute {move[0]}."),
    )
    scene = example = None

    def start(self):
        return Total(0, 0)

    def moves(self, s):
        return [(str(step),) for step in (3, 4) if s.total + step <= 10]

    def play(self, s, move):
        return Total(0, s.total + int(move[0]))

    def outcome(self, s):
        return Outcome((0,) * (s.total == 10), "Fini.")

    def tell(self, s, move):
        return f"Tu ajoutes {move[0]}."


class SlowTen(Ten):
    computer = replace(Ten.computer, speed=15)  # a hint may open one node


def hints(game, moves):
    match = Match(game, 0)
    for move in moves:
        match.play(move)
    return game.hints(match.state, Random(0), match.budget())


def steps(total):
    return [(step, total + step) for step in (3, 4) if total + step <= 10]


def test_every_way_is_found_in_order():
    assert list(ways(0, steps, lambda total: total == 10)) == [(3, 3, 4), (3, 4, 3), (4, 3, 3)]


def test_a_dead_end_is_opened_once_and_effort_runs_out():
    totals = len({0, 3, 4, 6, 7, 8, 9, 10})
    assert not list(ways(0, steps, lambda total: False, Effort(totals), essence=int))
    with pytest.raises(OutOfReachError):
        list(ways(0, steps, lambda total: False, Effort(totals)))


def test_a_position_that_can_be_finished_gets_a_good_move_last():
    stages = hints(Ten(), "33")
    assert [(hint.proved, hint.move) for hint in stages] == [(True, None), (True, None), (True, ("4",))]
    assert stages[0].text == "On peut encore faire 10."


@pytest.mark.parametrize(("moves", "rank", "better"), [("44", 2, 3), ("333", 3, 4)])
def test_a_spoiled_position_names_the_move_that_spoiled_it(moves, rank, better):
    verdict, blame, mending = hints(Ten(), moves)
    assert verdict.text.startswith("On ne peut plus faire 10")
    assert f"coup n° {rank} " in blame.text
    assert (mending.back, mending.text.endswith(f"ajoute {better}.")) == (rank - 1, True)


def test_a_search_that_runs_out_does_not_guess():
    stages = hints(SlowTen(), "")
    assert "je ne sais pas" in stages[0].text
    assert not any(hint.proved for hint in stages)
    assert "Avant, je ne sais pas" in hints(SlowTen(), "44")[-1].text
