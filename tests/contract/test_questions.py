from itertools import islice
from random import Random
from xml.etree import ElementTree

import jeux
from jeux.drawing.svg import svg
from jeux.engine.question import FractionQuestion, PickQuestion, PointQuestion
from tests.playing import random_moves


def wrong_answer(question):
    if isinstance(question, FractionQuestion):
        return question.part + 1, question.whole
    if isinstance(question, PointQuestion):
        return "99,99"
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


def test_each_kind_accepts_its_answer_and_refuses_another(game):
    for seed in range(3):
        questions = game.questions(Random(seed))
        assert [question.kind for question in questions] == [kind.name for kind in game.kinds]
        for question in questions:
            check(question)


def test_each_kind_varies_unless_it_is_declared_fixed(entry):
    game = jeux.load(entry.slug)
    batches = [game.questions(Random(seed)) for seed in range(10)]
    for kind, questions in zip(game.kinds, zip(*batches, strict=True), strict=True):
        assert (len({(question.text, question.answer) for question in questions}) == 1) == kind.fixed, kind.name
    assert batches[0] == game.questions(Random(0))
    assert tuple(dict.fromkeys(kind.level for kind in game.kinds)) == entry.years


def test_questions_are_asked_of_the_match_in_hand(entry):
    game, own = jeux.load(entry.slug), set()
    match = jeux.Match(game, 0)
    for n, _ in enumerate(islice(random_moves(match, 0), 0, 24, 2)):
        for question in game.questions(Random(n), match.state):
            check(question)
            own |= {question.kind} if question.own else set()
    assert bool(own) == any(kind.about == "positions" for kind in game.kinds)
