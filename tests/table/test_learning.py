"""« Apprendre » and the speaker's words, at the table."""

from random import Random

import pytest

import jeux
from jeux.table.play.display import READ_IT_ALONE
from tests.contract.test_learning import follow_the_hand
from tests.playing import SLUGS, plain
from tests.table.driver import Driver, hinted

SECRETIVE = [slug for slug in SLUGS if jeux.load(slug).secretive]


def at_step(rank, slug="quinze", query=""):
    table = Driver(slug, f"level=0&{query}")
    return Driver(slug, f"level=0&{query}", memory=table.memory | {"step": rank}, resuming=True)


def test_a_forbidden_try_gets_the_games_refusal_and_the_second_brings_the_hand():
    table = at_step(1)
    table.tap("8-trefle")
    assert "18" in table.message  # 10 + 8
    assert not table.board["hand"]
    table.tap("2-coeur")
    assert (table.message, table.shown.state.total) == ("10 + 2 = 12. Quelle carte fait 15 ?", 10)
    assert table.board["hand"]


def test_a_skipped_step_is_not_learnt():
    table = at_step(5)
    table.press("Montre-moi")
    table.press("Passer")
    assert not table.controls["lesson"]["learnt"]


def test_it_ends_on_a_short_match_against_level_one_and_the_last_one_can_come_back():
    table = Driver("huit-pions")
    table.tap("a1 c2 e3 b4")
    table = Driver("huit-pions", memory=table.memory | {"step": 99}, resuming=True)
    table.press("Jouer")
    assert table.match.game.size < 8
    table.send("undo")
    assert len(table.match.steps) == 4
    table = Driver("tic-tac-toe", memory=Driver("tic-tac-toe").memory | {"step": 99}, resuming=True)
    table.press("Jouer")
    assert table.screen.referee.levels == (0, 1)


def test_what_the_teacher_has_fixed_is_not_made_easier():
    table = Driver("huit-pions", "size=6")
    assert not table.send("settings")["beginners"]
    table = Driver("huit-pions", "size=6", memory=table.memory | {"step": 99}, resuming=True)
    table.press("Jouer")
    assert table.match.game.size == 6


def test_a_lessons_puzzle_is_no_rung_and_no_find():
    table = Driver("huit-pions", memory=Driver("huit-pions").memory | {"step": 99}, resuming=True)
    steps = table.match.game.initiation.steps
    table = Driver("huit-pions", memory=table.memory | {"step": len(steps) - 1}, resuming=True)
    table.tap(steps[-1].taps)
    assert table.shown.outcome.winners
    table.press("Quitter")
    assert (table.memory["finds"], table.controls["ladder"]["solved"]) == ([], False)


def test_a_secret_hand_stays_veiled_after_a_lesson():
    table = Driver("quinze", "graine=1")
    table.tap("rideau")
    table.send("learn")
    table.press("Quitter")
    assert table.targets == {"rideau"}


@pytest.mark.parametrize("slug", SECRETIVE)
def test_nothing_that_is_spoken_depends_on_a_secret(slug):
    """While one is on the screen, a hint is not read, and the rest is what an onlooker hears."""
    table, rng, veiled = Driver(slug, "graine=3&level=0"), Random(0), 0
    for _ in range(8):
        if table.match.outcome:
            break
        if "rideau" in table.targets:
            table.tap("rideau")
            table.table.show(hinted(table.table.screen))
            assert plain(table.controls["spoken"]).endswith(READ_IT_ALONE)
            veiled += 1
        table.move(rng.choice(table.match.game.moves(table.match.state)))
    assert veiled


def learnt(table):
    table.send("learn")
    while "Jouer" not in [button["label"] for button in table.controls["lesson"]["buttons"]]:
        follow_the_hand(table)
        table.press("Suite")
    table.press("Jouer")
    return table


def test_the_rule_beside_a_lesson_is_the_lessons_and_the_match_warns_of_its_own():
    table = Driver("tic-tac-toe", "misere=oui&apprendre")
    assert "Aligner 3" in table.send("rule", source=None)["text"]
    assert "relis-la" in learnt(table).message
    assert "Obliger" in table.send("rule", source=None)["text"]


def test_the_closing_match_is_hers_to_start_even_over_one_that_was_on_offer():
    begun = Driver("tic-tac-toe", "graine=1&premier=2")
    begun.tap("a1")
    table = Driver("tic-tac-toe", "graine=1&premier=2", memory=begun.memory)
    assert table.controls["offered"]
    assert not learnt(table).controls["offered"]
    assert table.match.game.first_side == 0
    assert table.screen.awaits_pupil
