"""What a year's questions owe to a class that will ask for them week after week."""

from collections import Counter, defaultdict
from random import Random

import pytest

import jeux
from jeux.engine.question import YEARS, DecimalQuestion, FractionQuestion, NumberQuestion, PickQuestion
from jeux.engine.svg import svg
from tests.contract.test_questions import check

DRAWS = 60


def tables(entry):
    """Each year with each setting under which it is offered to a teacher."""
    usual = jeux.load(entry.slug)
    presets = [(year, usual.with_options(options)) for year, options in usual.presets]
    return list(dict.fromkeys([*((year, usual) for year in usual.years), *presets]))


def kinds_of(game, year):
    return [kind for kind in game.kinds if kind.level == year and kind.suits(game)]


def test_a_year_has_two_kinds_and_comes_once_the_game_suits(entry):
    assert entry.since in jeux.load(entry.slug).years
    for year, game in tables(entry):
        assert YEARS.index(year) >= YEARS.index(entry.since), year
        assert len(kinds_of(game, year)) >= 2, (year, game)


def right_answers(question):
    return question.solutions if isinstance(question, PickQuestion) else [question.read(question.answer)]


@pytest.mark.exhaustive
def test_a_year_has_twenty_questions_and_no_answer_that_wins_half(entry):
    for year, game in tables(entry):
        kinds = kinds_of(game, year)
        asked = [kinds[n % len(kinds)].ask(game, Random(n)) for n in range(DRAWS)]
        assert len({(question.text, question.answer) for question in asked}) >= 20, (year, game)
        ((answer, wins),) = Counter(answer for question in asked for answer in right_answers(question)).most_common(1)
        assert wins < 0.45 * DRAWS, (year, answer, game)


def test_a_preset_asks_sound_questions(entry):
    usual = jeux.load(entry.slug)
    for year, options in usual.presets:
        for kind in kinds_of(game := usual.with_options(options), year):
            check(kind.ask(game, Random(0)))


def test_a_frequent_error_gets_its_own_nudge(entry):
    for question in jeux.load(entry.slug).questions(Random(0)):
        nudges = defaultdict(set)
        for slip in question.slips:
            if not question.accepts(slip):
                nudges[question.kind].add(question.nudge_for(slip))
        assert question.nudge not in nudges[question.kind]


def test_a_slate_can_hold_the_answer_to_a_question_for_the_wall(entry):
    for year, game in tables(entry):
        for kind in (kind for kind in kinds_of(game, year) if kind.slate):
            question = kind.ask(game, Random(0))
            is_written = isinstance(question, NumberQuestion | DecimalQuestion | FractionQuestion)
            assert is_written or (question.choices and question.needs == 1), kind.name
            assert len(question.text) <= 220, kind.name
            assert svg(question.picture)
