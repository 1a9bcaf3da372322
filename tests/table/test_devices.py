"""Two screens, each on its own device, follow one referee."""

from random import Random

import pytest

import jeux
from jeux.engine.cards import spoken
from jeux.engine.french import typeset
from jeux.engine.svg import svg
from jeux.table.play import display
from jeux.table.quiz.round import own_positions
from jeux.table.referee import Device, Referee
from jeux.table.screen.picture import picture
from jeux.table.screen.screen import Screen
from jeux.table.screen.touch import Tap, touched
from jeux.table.setup import Setup
from jeux.table.timeline import Timeline
from tests.playing import plain
from tests.table.driver import hinted

DEVICES = Device("Ana"), Device("Bob")


def screens_on(slug, seed=7):
    referee = Referee(Timeline(jeux.Match(jeux.load(slug), seed)), DEVICES)
    return [Screen.joining(Setup(slug), referee, device) for device in DEVICES]


def tapped(screens, seat, names):
    """The others follow whenever the referee has moved on."""
    screen = screens[seat]
    for name in names:
        screen = touched(Tap([name], screen, picture(screen)))
    return [
        screen if n == seat else other if other.referee is screen.referee else other.following(screen.referee)
        for n, other in enumerate(screens)
    ]


def controls(screen):
    return display.controls(screen, picture(screen))


def all_that_shows(screen):
    screen = hinted(screen)
    return svg(picture(screen)), picture(screen).targets, controls(screen), display.move_list(screen)


def test_each_follows_the_others_moves_to_the_end():
    screens = screens_on("hex")
    for played, name in enumerate([f"{column}{row}" for row in range(1, 8) for column in "ag"][:-1]):
        seat = played % 2
        assert [screen.awaits_pupil for screen in screens] == [seat == 0, seat == 1]
        screens = tapped(screens, seat, [name])
        assert all(name in display.move_list(screen)["moves"][-1].lower() for screen in screens)
    winner = screens[0].game.side(0).name
    assert [plain(controls(screen)["status"]) for screen in screens] == [f"{winner} gagne !"] * 2


def test_the_one_who_waits_can_neither_move_nor_get_a_hint():
    screens = tapped(screens_on("hex"), 1, ["a1"])
    assert [(screen.timeline.played, controls(screen)["hint"]) for screen in screens] == [(0, True), (0, False)]


def test_a_tap_that_was_meant_for_the_position_before_is_out_of_date():
    before = screens_on("hex")
    _, bob = tapped(before, 0, ["a1"])
    assert (bob.takes_tap_from(before[1].epoch), bob.takes_tap_from(bob.epoch)) == (False, True)


def test_each_sees_her_own_hand_with_no_curtain_and_never_the_others():
    screens, rng = screens_on("quinze"), Random(0)
    for _ in range(6):
        s = screens[0].match.state
        for seat, screen in enumerate(screens):
            text = repr(all_that_shows(screen))
            seen = [{typeset(spoken(card)) in text for card in hand} for hand in s.hands]
            assert (seen[seat], seen[1 - seat], screen.curtained) == ({True}, {False}, False)
            assert {card for asked in own_positions(screen) for card in asked.hands[1 - seat]} <= {"?"}
        screens = tapped(screens, s.turn, rng.choice(screens[0].game.moves(s)))
    assert screens[0].timeline.played == 6


@pytest.mark.parametrize(
    ("slug", "secrets"),
    [("pendu", ("b o u l e", "p o u l e")), ("rencontre-spatiale", ("e2", "b7"))],
)
def test_a_secret_shows_only_on_the_device_that_hides_it_even_half_typed(slug, secrets):
    for ending in ([], ["fin"]):
        first, second = (tapped(screens_on(slug), 0, secret.split() + ending) for secret in secrets)
        assert first[0].timeline.played == len(ending)
        assert all_that_shows(first[1]) == all_that_shows(second[1])
        assert ending or all_that_shows(first[0]) != all_that_shows(second[0])


def test_a_device_that_holds_no_seat_sees_no_hand():
    ana, _ = screens_on("quinze")
    text = repr(all_that_shows(Screen.joining(ana.setup, ana.referee, Device("Zoé"))))
    assert [card for hand in ana.match.state.hands for card in hand if typeset(spoken(card)) in text] == []
