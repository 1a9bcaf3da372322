from itertools import count
from random import Random

import pytest

from jeux.engine.kinds import PATIENCE, about_position, about_rules, standalone
from jeux.engine.question import CE1, NumberQuestion, PickQuestion, any_of
from jeux.engine.scene import Scene

WORDS = {"nudge": "Cherche.", "explanation": "Voilà.", "picture": Scene(10, 10)}


class Counting:
    """A game whose positions are the whole numbers."""

    def __init__(self, first=0):
        self.first = first

    def positions(self, rng):
        return count(self.first)


@about_position(CE1)
def small(game, s, rng):
    return NumberQuestion("Combien ?", value=s, **WORDS) if s < 5 else None


def picks(right, choices, **more):
    return PickQuestion("Lequel ?", right=right, choices=tuple(choices), **more, **WORDS)


def test_options_that_give_no_question_do_not_borrow_the_default_game_s():
    assert small.ask(Counting(), Random(0)).answer == 0
    assert small.ask(Counting(first=5), Random(0)) is None


def test_the_pupil_s_match_comes_first():
    question = small.ask(Counting(), Random(0), [9, 3])
    assert (question.answer, question.own) == (3, True)


def test_the_search_is_bounded_by_a_count():
    draws = []
    assert about_rules(CE1, "justifier")(lambda game, rng: draws.append(game)).ask(Counting(), Random(0)) is None
    assert len(draws) == PATIENCE


def test_a_kind_is_not_asked_of_a_game_that_it_does_not_suit():
    kind = standalone(CE1, "justifier", when=lambda game: game.first == 0)(lambda rng: picks(["A"], "AB"))
    assert kind.ask(Counting(), Random(0))
    assert not kind.suits(Counting(1))
    assert kind.ask(Counting(1), Random(0)) is None


@pytest.mark.parametrize(
    ("question", "tries"),
    [
        (picks(any_of("A"), "AB", needs=1), 1),
        (picks(any_of("AB"), "ABC", needs=1), 1),
        (picks(any_of("A"), "ABC", needs=1), 2),
        (picks(["A"], "AB"), 2),
        (picks(["AB", "BA", "AC"], "ABC", needs=2), 1),
        (picks(["AB", "AC"], "ABC", needs=2, ordered=True), 2),
        (NumberQuestion("Combien ?", value=1, **WORDS), 2),
    ],
)
def test_a_second_try_is_given_only_if_it_could_fail(question, tries):
    assert question.tries == tries


def test_the_answer_is_the_first_solution_and_keeps_its_order():
    move, pair = (picks(["CB", "AB"], "ABC", needs=2, ordered=ordered) for ordered in (True, False))
    assert (move.answer, pair.answer) == (("C", "B"), ("B", "C"))
    assert [move.mark(entry) for entry in (["C", "B"], ["B", "C"])] == [True, False]
    assert [pair.mark(entry) for entry in (["C", "B"], ["B", "C"])] == [True, True]
