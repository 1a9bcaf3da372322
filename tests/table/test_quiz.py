import asyncio
from random import Random
from types import SimpleNamespace

import jeux
from jeux.table.play.presenter import Table
from jeux.table.quiz.presenter import Quiz
from jeux.table.quiz.round import Examiner, Round, own_positions
from jeux.table.setup import Setup
from tests.contract.test_questions import wrong_answer
from tests.playing import asked
from tests.table.driver import Driver, ask, local_host, send

(QUESTION,) = asked(jeux.load("quinze"), "total", 1)


def test_a_nudge_then_the_explanation():
    nudged = Round(QUESTION).answered("99")
    assert QUESTION.nudge in nudged.feedback
    assert QUESTION.explanation not in nudged.feedback
    assert nudged.answered(f"{QUESTION.answer} points").stage == "found"
    assert nudged.answered("99").is_closed
    assert QUESTION.explanation in nudged.answered("99").feedback


def test_an_unreadable_entry_costs_no_try():
    current = Round(QUESTION)
    for entry in ("", "7+8", "3,5", "&("):
        current = current.answered(entry)
        assert current.stage == "asked"
    assert "15" in current.feedback


def test_a_year_takes_its_kinds_in_turn_and_uses_the_pupils_match():
    table, examiner = Driver("quinze", seed=7), Examiner(Random(0))
    table.play(4)
    questions = [examiner.ask(table.screen, "CE1").question for _ in range(3)]
    assert [(q.kind, q.own) for q in questions] == [("total", True), ("completing_card", False), ("complement", True)]


def test_no_hand_reaches_a_question_while_two_pupils_share_the_screen():
    table = Driver("quinze", seed=7)
    table.play(4)
    table.tap("rideau")
    assert {card for s in own_positions(table.screen) for hand in s.hands for card in hand} == {"?"}
    table.play(99)
    assert all("?" not in s.hand for s in own_positions(table.screen))


def test_a_position_close_to_the_draw_is_not_asked_about():
    table = Driver("marelles", quiet_limit=10)
    table.tap("a2 b2 c1 a1 c3 c2 a2 a3")
    assert (table.match.left, len(list(own_positions(table.screen)))) == (9, 7)


def test_the_page_gets_no_answer_in_advance_and_a_question_counts_once():
    quiz = Quiz(Driver("quinze").table)
    send(quiz, "ask", year="CE1")
    assert (quiz.state.value["solution"], quiz.state.value["feedback"]) == (None, "")
    replies = [send(quiz, "answer", entry="99", number=1) for _ in range(3)]
    assert [reply and (reply["found"], reply["tries"]) for reply in replies] == [(False, 1), (False, 2), None]
    assert quiz.state.value["solution"]


def test_a_second_try_is_told_from_a_first_and_an_unreadable_entry_is_neither():
    quiz = Quiz(Driver("quinze").table)
    send(quiz, "ask", year="CE1")
    entries = ("dix-set", "99", str(quiz._round.question.answer))
    replies = [send(quiz, "answer", entry=entry, number=1) for entry in entries]
    assert [reply and (reply["found"], reply["tries"]) for reply in replies] == [None, (False, 1), (True, 2)]


def test_between_two_answers_there_is_one_try():
    (question,) = asked(jeux.load("eleusis"), "next_colour", 1)
    (wrong,) = set(question.offered) - {question.answer}
    assert Round(question).answered(wrong).stage == "explained"


def test_a_question_gives_way_when_the_rules_change_or_another_pupil_sits_down():
    table = Driver("quinze", seed=7, open_hands=True)
    quiz = Quiz(table.table)
    table.play(2)
    send(quiz, "ask", year="CE1")
    table.play(1)
    assert quiz.state.value["number"] == 1
    table.send("configure", entries={"target": "20"})
    assert (quiz.state.value["number"], quiz.state.value["question"]["year"]) == (2, "CE1")

    async def alone_then_with_a_friend():
        table = Driver("quinze", "annee=ce1&premier=1", level=1)
        quiz = Quiz(table.table)
        await ask(table.table, "hint")
        assert quiz.state.value["number"] == 1
        table.send("seat", players=[0, 0])
        assert quiz.state.value["number"] == 2

    asyncio.run(alone_then_with_a_friend())


def answered(quiz, *, rightly):
    """Gives the kind of the question that it has asked and closed."""
    send(quiz, "ask", year="CE2")
    question = quiz._round.question
    entry = question.answer if rightly else wrong_answer(question)
    while not quiz.state.value["closed"]:
        parts = [*map(str, entry)] if isinstance(entry, tuple | list) else str(entry)
        send(quiz, "answer", entry=parts, number=quiz.state.value["number"])
    return question.kind


def test_five_questions_make_a_series_and_a_missed_kind_comes_back_until_it_is_found():
    quiz = Quiz(Driver("quinze").table)
    kinds = [answered(quiz, rightly=rightly) for rightly in (False, True, False, True)]
    assert kinds[0] == kinds[2] != kinds[1]
    assert not quiz.state.value["ending"]
    assert answered(quiz, rightly=True) == kinds[0]
    assert quiz.state.value["series"] == ["missed", "found", "missed", "found", "found"]
    assert "3 réponses trouvées sur 5" in quiz.state.value["ending"]
    send(quiz, "ask", year="CE2")
    assert (quiz.state.value["series"], quiz.state.value["ending"]) == ([None] * 5, "")


def test_a_question_that_is_passed_over_counts_only_once_it_was_tried():
    quiz = Quiz(Driver("quinze").table)
    send(quiz, "ask", year="CE1")
    send(quiz, "answer", entry="99", number=1)
    for _ in range(3):
        send(quiz, "ask", year="CE1")
    assert quiz.state.value["series"] == ["missed", None, None, None, None]


def test_an_old_link_to_a_year_that_is_not_offered_gets_an_earlier_one_and_never_a_later():
    game = jeux.load("quinze")
    early = SimpleNamespace(years=("CE2", "CM1"))
    assert [Setup("quinze", year=year).opening_year(early) for year in ("ce1", "cm1", "6e")] == ["CE1", "CM1", "CM1"]
    assert Setup("quinze", year="6e").opening_year(game) == "6e"
    quiz = Quiz(table := Table(local_host(), Setup("agon")))
    Driver.at(table, "annee=ce1")
    assert "pas de question de ce niveau" in quiz.state.value["feedback"]
