import re
from random import Random

import pytest

import jeux
from jeux.engine.question import YEARS, DecimalQuestion
from jeux.programme.offers import offers
from jeux.programme.plans import CLASSES, plan
from jeux.table.quiz.presenter import Quiz
from tests.playing import plain
from tests.table.driver import Driver, send

OBJECTIVES = {objective.id: objective for objective in jeux.OBJECTIVES}


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("symetrie", "CE2"),
        ("perimetre", "CE2"),
        ("aires", "CM1"),
        ("decimaux", "CM1"),
        ("hasard", "CM1"),
        ("algorithmes", "6e"),
    ],
)
def test_an_objective_begins_when_the_programme_says_and_is_not_asked_before(name, first):
    assert OBJECTIVES[name].years[0] == first
    assert not [offer for year in YEARS[: YEARS.index(first)] for offer in offers(year) if offer.objective == name]


def test_a_kind_cannot_be_declared_before_its_objective_is_taught():
    with pytest.raises(jeux.JeuxError, match="CM1"):
        jeux.about_position("CE2", "aires")
    with pytest.raises(jeux.JeuxError, match="symetrie"):
        jeux.about_position("CE2", "symétries")


def test_35_objectives_are_served():
    assert len({offer.objective for year in YEARS for offer in offers(year)}) >= 35


def games_with(year, is_met):
    games = (jeux.load(entry.slug) for entry in jeux.CATALOGUE)
    return {
        game
        for game in games
        for kind in game.kinds
        if kind.level == year and kind.suits(game) and kind.objective != "justifier"
        if all(is_met(kind.ask(game, Random(seed))) for seed in range(2))
    }


@pytest.mark.slow
def test_the_usual_games_ask_thousands_at_ce2_and_decimals_at_cm1():
    assert len(games_with("CE2", lambda question: re.search(r"\d \d{3}\b", plain(question.explanation)))) >= 5
    assert (
        len(
            games_with(
                "CM1", lambda question: isinstance(question, DecimalQuestion) or re.search(r"\d,\d", question.text)
            )
        )
        >= 5
    )


@pytest.mark.parametrize("name", CLASSES)
def test_each_week_of_a_plan_opens_its_game_on_its_objective(name):
    weeks = plan(name)
    assert [[lesson.offer.year for lesson in week] for week in weeks] == [name.split("-")] * 6
    for offer, sentence in (lesson for week in weeks for lesson in week) if name in YEARS else ():
        table = Driver(offer.entry.slug, offer.query)
        assert table.match.game == offer.game
        quiz = Quiz(table.table)
        for _ in range(3):
            send(quiz, "ask", year=offer.year)
            assert quiz._round.question.objective == offer.objective
        assert sentence.endswith(".")


def test_a_double_class_learns_one_rule_a_week():
    for name in ("CE1-CE2", "CE2-CM1", "CM1-CM2"):
        assert all(len({lesson.offer.entry for lesson in week}) == 1 for week in plan(name)), name
