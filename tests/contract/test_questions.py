import re
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from xml.etree import ElementTree

import pytest

import jeux
from jeux.engine.question import NUDGE, DecimalQuestion, FractionQuestion, PickQuestion, PointQuestion
from jeux.engine.svg import svg
from tests.contract.settings import one_change_each
from tests.playing import random_moves

IN_ORDER = re.compile(r"[Tt]ouche [^.]*, puis ")
SQUARE = re.compile(r"[a-m]\d{1,2}")


def wrong_answer(question):
    if isinstance(question, FractionQuestion):
        return question.part + 1, question.whole
    if isinstance(question, PointQuestion):
        return "99,99"
    if isinstance(question, DecimalQuestion):
        return question.value + 1
    if not isinstance(question, PickQuestion):
        return question.answer + 1
    right, rng = [set(selection) for selection in question.right], Random(0)
    sizes = [question.needs] if question.needs else range(1, len(question.offered) + 1)
    tries = (rng.sample(question.offered, rng.choice(sizes)) for _ in range(500))
    return next(picked for picked in tries if set(picked) not in right)


def check(question):
    assert question.accepts(question.answer)
    assert question.mark(wrong_answer(question)) is False
    assert not any(question.accepts(junk) for junk in ("", None, "???", [], [[]]))
    assert all((question.text, question.nudge, question.explanation))
    assert ElementTree.fromstring(svg(question.picture)).get("aria-label")
    if isinstance(question, PickQuestion):
        check_picks(question)


def check_picks(question):
    """Where picks are squares, the explanation is about those that are shown. A move is not right backwards."""
    answer = (question.answer,) if question.needs == 1 else question.answer
    if len(answer) == 2:
        assert question.nudge != NUDGE, question.kind
        assert question.ordered == bool(IN_ORDER.search(question.text)), question.kind
        assert question.accepts(answer[::-1]) == (not question.ordered or answer[::-1] in question.right)
    named = SQUARE.findall(question.explanation)
    explained = [picks for picks in question.solutions if set(picks) <= set(named)]
    if explained and all(map(SQUARE.fullmatch, answer)):
        assert answer in explained, question.explanation
        if question.ordered:
            steps = (step for step in pairwise(named) if step in explained)
            assert next(steps, answer) == answer, question.explanation


def suited(game):
    return [kind for kind in game.kinds if kind.suits(game)]


def test_each_kind_accepts_its_answer_and_refuses_another(game):
    for seed in range(3):
        questions = game.questions(Random(seed))
        assert questions
        assert {question.kind for question in questions} <= {kind.name for kind in suited(game)}
        for question in questions:
            check(question)


def test_each_kind_varies_unless_it_is_declared_fixed(entry):
    game = jeux.load(entry.slug)
    for kind in suited(game):
        first, others = kind.ask(game, Random(0)), (kind.ask(game, Random(seed)) for seed in range(1, 10))
        is_fixed = all((other.text, other.answer) == (first.text, first.answer) for other in others)
        assert is_fixed == kind.fixed, kind.name
        assert kind.ask(game, Random(0)) == first


def test_questions_are_asked_of_the_match_in_hand(entry):
    game = jeux.load(entry.slug)
    match, fitting = jeux.Match(game, 0), []
    kinds = [kind for kind in suited(game) if kind.about == "positions" and kind.personal]
    for n, _ in enumerate(islice(random_moves(match, 0), 0, 24, 2)):
        seen = game.seen_by(match.state, match.state.turn)
        for question in filter(None, (kind.make(game, seen, Random(n)) for kind in kinds)):
            check(question)
            fitting.append(match.state)
    assert any(question.own for s in fitting for question in game.questions(Random(0), s)) == bool(kinds)


@pytest.mark.exhaustive
def test_every_kind_is_asked_under_some_setting_and_only_of_that_game(entry):
    usual, asked = jeux.load(entry.slug), set()
    for game in one_change_each(entry.slug):
        for kind in suited(game):
            if question := watched(kind, game).ask(game, Random(0)):
                check(question)
                asked.add(kind.name)
    assert asked == {kind.name for kind in usual.kinds}


def watched(kind, table):
    def make(*arguments):
        assert kind.about == "nothing" or arguments[0] is table
        return kind.make(*arguments)

    return replace(kind, make=make)


@pytest.mark.exhaustive
def test_turning_a_switch_leaves_questions_in_every_year(entry):
    for name, value in (usual := jeux.load(entry.slug)).options.items():
        if isinstance(value, bool):
            game = jeux.load(entry.slug, **{name: not value})
            assert {question.level for question in game.questions(Random(0))} >= set(usual.years), name
