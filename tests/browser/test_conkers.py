"""The throw, by finger and by keyboard."""

import pytest
from playwright.sync_api import expect

from jeux.engine.scene import picked_point
from tests.browser.test_gestures import fingers


def thrown(pupil, played):
    pupil.sees_moves(played)
    expect(pupil.page.locator(".jeux-replay")).to_have_count(0)
    return picked_point(pupil.caught_up(played).steps[-2].move[1])


def test_both_players_pull_at_full_strength_within_the_board(pupil):
    pupil.open("conkers?graine=7")
    board = pupil.board.bounding_box()
    for played, (edge, vx) in enumerate(((board["x"] + 20, 150), (board["x"] + board["width"] - 20, -150)), 1):
        x, y = pupil.centre("marron")
        fingers(pupil, ("touchStart", [(x, y)]), ("touchMove", [(edge, y)]), ("touchEnd", []))
        assert thrown(pupil, played) == pytest.approx((vx, 0), abs=1)

    pupil.target("marron").focus()
    for key in ("Enter", "ArrowLeft", "ArrowUp", "Enter"):
        pupil.page.keyboard.press(key)
    assert thrown(pupil, 3) == pytest.approx((82.2, 7.2), abs=0.1)  # 55 % of 150, at 5°


def test_a_pull_begun_during_the_film_of_the_last_throw_is_kept(pupil):
    pupil.open("conkers?graine=7")
    for played, dx in enumerate((-100, 100), 1):
        x, y = pupil.centre("marron")
        fingers(pupil, ("touchStart", [(x, y)]), ("touchMove", [(x + dx, y)]), ("touchEnd", []))
        pupil.sees_moves(played)
        expect(pupil.page.locator(".jeux-replay")).to_be_visible()
