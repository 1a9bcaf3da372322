"""What a host is told of a pupil's work: each thing that she does, and once."""

import asyncio

import pytest

from jeux.table.facts import Answered, Finished, Moved, Opened, Refused
from jeux.table.quiz.presenter import Quiz
from tests.table.driver import Driver, local_host, send, settled

SLUG = "marelles"
WON = "a1 b2 a2 c3 a3"


@pytest.fixture
def facts():
    return []


@pytest.fixture
def host(facts):
    host = local_host()
    host.report = facts.append
    return host


def test_a_match_is_opened_played_and_finished(host, facts):
    table = Driver(SLUG, host=host)
    table.greet("", None, resuming=True)
    table.tap(WON)
    assert facts == [Opened(SLUG), *(Moved(SLUG, played) for played in range(1, 6)), Finished(SLUG, (0,))]


def test_a_refusal_is_reported_and_a_hint_and_an_undo_are_no_moves(host, facts):
    table = Driver(SLUG, host=host)
    table.tap("a1 a1")
    for event in ("hint", "undo"):
        table.send(event)
    assert facts == [Opened(SLUG), Moved(SLUG, 1), Refused(SLUG)]


def test_the_computers_move_counts(host, facts, monkeypatch):
    async def scenario():
        Driver("hex", "premier=1&level=1", host=host).tap("a1")
        await settled()

    monkeypatch.setattr("jeux.table.play.opponent.PAUSE", 0)
    asyncio.run(scenario())
    assert facts == [Opened("hex"), Moved("hex", 1), Moved("hex", 2)]


def test_a_match_that_is_only_looked_at_again_does_not_finish_again(host, facts):
    table = Driver(SLUG, host=host)
    table.tap(WON)
    facts.clear()
    for event in ("undo", "redo", "study"):
        table.send(event)
    table.press("Retour au jeu")
    table.send("follow", kept=table.memory)
    table.send("open", data=table.match.save().encode())
    Driver(SLUG, memory=table.memory, resuming=True, host=host)
    assert (table.controls["over"], facts) == (True, [Opened(SLUG)])


def test_a_match_played_on_from_earlier_may_finish_otherwise(host, facts):
    table = Driver(SLUG, host=host)
    table.tap(WON)
    table.send("go", played=2)
    table.tap("b1 a2 c3 c2")
    assert [fact.winners for fact in facts if isinstance(fact, Finished)] == [(0,), (1,)]


def test_of_a_lessons_moves_only_the_one_played_in_the_match_counts(host, facts):
    table = Driver(SLUG, host=host)
    table.send("study")
    table.press("Blanc")
    table.tap("b1")
    for label in ("Vérifier", "Pourquoi ?", "Suite", "J'ai compris"):
        table.press(label)
    assert facts == [Opened(SLUG)]
    table.tap("b2")
    table.press("Jouer ce coup")
    assert facts == [Opened(SLUG), Moved(SLUG, 1)]


def test_each_try_at_a_question_is_reported_but_not_what_is_unreadable_or_late(host, facts):
    quiz = Quiz(Driver("quinze", host=host).table)
    send(quiz, "ask", year="CE1")
    picture = quiz._round.question.picture
    text, right = quiz._round.question.text, str(quiz._round.question.answer)
    for entry in ("dix-set", "99", right, right):
        send(quiz, "answer", entry=entry, number=1)
    about = "tables-addition", facts[1].serial
    assert facts[1:] == [
        Answered("quinze", "CE1", "total", text, "99", right, picture, False, 1, *about),
        Answered("quinze", "CE1", "total", text, right, right, picture, True, 2, *about),
    ]
