"""« Apprendre »: every step of every game, played by the taps that its hand shows."""

import re

import pytest

import jeux
from jeux.engine.game import CHANCE
from jeux.engine.initiation import moves_in
from jeux.search.exact import is_tabled, solver
from jeux.table.screen.picture import picture
from tests.playing import plain
from tests.table.driver import Driver

LONGEST_ORDER, LONGEST_SENTENCE, LONGEST_REMARK = 40, 100, 120  # characters


@pytest.fixture(autouse=True)
def prepared(request):
    """A table that had to be built would want an event loop."""
    if "entry" in request.fixturenames and is_tabled(game := jeux.load(request.getfixturevalue("entry").slug)):
        solver(game).prepare()


def follow_the_hand(table):
    """Each tap is on the board when its turn comes, and under the hand."""
    lesson = table.table.screen.lesson
    if lesson.is_race:
        table.press("Partez !")
        times = [None if pick == "-" else int(pick) for pick in lesson.step.taps.split()]
        assert table.board["signal"]
        table.send("race", times=times, epoch=table.board["epoch"])
        return
    table.press("Montre-moi")
    taps = lesson.step.taps.split()
    while taps:
        hand, target = table.board["hand"], picture(table.table.screen).target(taps[0])
        assert hand, f"nothing to touch for {taps[0]}"
        assert all(0 <= x <= 680 and 0 <= y <= 510 for x, y in hand[:1])
        assert target is None or hand[0] == target.box.centre
        table.send("pick", picks=taps[: len(hand)], epoch=table.board["epoch"])
        taps = taps[len(hand) :]


def test_every_step_can_be_done_and_the_match_in_hand_is_untouched(entry):
    table = Driver(entry.slug, "graine=1&level=0")
    before, steps = table.memory, table.match.game.initiation.steps
    table.send("learn")
    assert 3 <= len(steps) <= 8
    for rank in range(1, len(steps) + 1):
        assert table.controls["lesson"]["step"] == (rank, len(steps))
        assert "rideau" not in table.targets
        follow_the_hand(table)
        assert table.status == "Bravo !", f"step {rank}: {table.message}"
        assert 0 < len(table.message) <= LONGEST_REMARK, table.message
        table.press("Suite")
    assert table.controls["lesson"]["learnt"]
    table.press("Quitter")
    assert table.memory == before


def test_a_step_is_one_order_and_one_sentence(entry):
    for step in jeux.load(entry.slug).initiation.steps:
        assert len(step.order) <= LONGEST_ORDER, step.order
        assert len(step.sentence) <= LONGEST_SENTENCE, step.sentence
        assert len(step.again) <= LONGEST_REMARK, step.again
        for words in (step.order, step.sentence):
            assert re.fullmatch(r"[^.!?]+[.!?]( »)?", re.sub(r"« [^»]* »", "X", words)), words


def test_its_dice_show_real_faces_and_its_own_move_meets_its_own_test(entry):
    table = Driver(entry.slug, "level=0&apprendre")
    for step in table.match.game.initiation.steps:
        follow_the_hand(table)
        draws = [each for each in table.shown.steps if each.before.turn == CHANCE]
        assert len(moves_in(step.draws)) <= len(draws), step.order
        assert all(table.shown.game.allows(each.before, each.move) for each in draws), step.order
        before, move, _ = table.table.screen.timeline.past[-1]
        assert not step.also or step.also(before, move, table.shown.state), step.order
        table.press("Suite")


def test_any_touch_at_any_step_gets_an_answer(entry):
    """A position that is made up must bear whatever a child does in it."""
    table = Driver(entry.slug, "level=0&apprendre")
    for _ in table.match.game.initiation.steps:
        start = table.table.screen
        for name in sorted(table.targets)[:: max(len(table.targets) // 12, 1)]:
            table.tap([name])
            assert table.controls["tone"] != "fault", plain(table.message)
            table.table.show(start)
        follow_the_hand(table)
        table.press("Suite")


@pytest.mark.parametrize("slug", ["damier-foot", "foot-caps"])
def test_the_football_games_have_settings_for_beginners(slug):
    table = Driver(slug)
    assert table.send("settings")["beginners"]
    table.send("ease")
    assert table.match.game != jeux.load(slug)


def test_the_beginners_options_are_valid(entry):
    assert jeux.load(entry.slug, **jeux.load(entry.slug).initiation.beginners)
