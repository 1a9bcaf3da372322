"""The stick, carried by a real mouse and a real finger, and steered by the keyboard."""

import pytest
from playwright.sync_api import expect

from jeux.engine.game import View
from tests.browser.hands import Finger, Mouse, drag


def laid(pupil, played):
    pupil.sees_moves(played)
    return pupil.caught_up(played).state.tower[-1].middle


@pytest.mark.parametrize("holder", [Mouse, Finger])
def test_the_stick_is_held_where_it_was_taken(pupil, holder):
    pupil.open("tour-de-buchettes?graine=3")
    match, hand = pupil.caught_up(0), holder(pupil)
    scene = match.game.scene(match.state, View())
    (x, y), sky = scene.target("buchette").grip.origin, scene.target("ciel").plane

    hand.take(pupil.on_screen((x + 50, y)))
    hand.carry(pupil.on_screen(sky.place(0, 100)))
    hand.carry(pupil.centre("buchette"))
    hand.let_go()  # back over the heap, which plays nothing
    drag(hand, pupil.on_screen((x + 50, y)), pupil.on_screen(sky.place(70, 100)))
    assert laid(pupil, 1) == pytest.approx(20, abs=1)


def test_the_keyboard_lifts_steers_and_drops(pupil):
    pupil.open("tour-de-buchettes?graine=3")
    start = -45 - pupil.caught_up(0).state.length // 2
    pupil.page.keyboard.press("ArrowUp")
    expect(pupil.target("lacher")).to_be_visible()
    for key in [*["ArrowRight"] * 6, "ArrowLeft", "ArrowDown"]:
        pupil.page.keyboard.press(key)
    assert laid(pupil, 1) == start + 6 * 20 - 8
