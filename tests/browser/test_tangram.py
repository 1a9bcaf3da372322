"""Pieces with a grip, carried by a real mouse and a real finger."""

import re

import pytest
from playwright.sync_api import expect

import jeux
from jeux.engine.game import View
from jeux.engine.scene import picked_point
from tests.browser.hands import Finger, Mouse, drag

ARROW = jeux.load("tangram")


@pytest.fixture(params=[Mouse, Finger])
def hand(request, pupil):
    return request.param(pupil)


def on_figure(pupil, x, y, game=ARROW):
    return pupil.on_screen(game.scene(game.start(), View()).target("figure").plane.place(x, y))


def last_move(pupil, played):
    pupil.sees_moves(played)
    expect(pupil.page.locator(".jeux-shadow")).to_have_count(0)
    return " ".join(pupil.caught_up(played).steps[-1].move)


def test_a_piece_is_taken_by_its_outline_and_held_where_it_was_taken(pupil, hand):
    pupil.open("tangram")
    drag(hand, pupil.centre("grand-1"), on_figure(pupil, 3.1, 2.9))
    assert last_move(pupil, 1) == "grand-1 2.67,2.67"

    drag(hand, on_figure(pupil, 3.3, 3.2), on_figure(pupil, 1.3, 2.2))  # in its bounding box, but off the wood
    hand.take(on_figure(pupil, 2.1, 3.7))  # by its tip, far from its button
    hand.carry(on_figure(pupil, 2.1, 2.7))
    ghost = pupil.page.locator(".jeux-shadow > g:last-child").get_attribute("transform")
    plane = ARROW.scene(ARROW.start(), View()).target("figure").plane
    assert [float(n) for n in re.findall(r"[\d.]+", ghost)] == pytest.approx(plane.place(8 / 3, 5 / 3), abs=2)
    assert pupil.page.evaluate("scrollY") == 0
    hand.carry(on_figure(pupil, 0.2, 2.8))
    hand.let_go()
    assert last_move(pupil, 2) == "grand-1 0.67,1.67"

    hand.take(on_figure(pupil, 0.1, 2.7))
    hand.carry(on_figure(pupil, 0.1, 4))  # upwards, as if to scroll the page
    hand.carry(pupil.centre("carre"))
    hand.let_go()
    assert last_move(pupil, 3) == "grand-1 ranger"


def test_a_piece_that_sticks_out_is_turned_by_a_tap_or_flipped_until_it_fits(pupil, hand):
    pupil.open("tangram")
    drag(hand, pupil.centre("grand-1"), on_figure(pupil, 2.9, 1.4))
    expect(pupil.message).to_contain_text("dépasse de la figure")
    hand.take(on_figure(pupil, 2.5, 1.2))
    hand.let_go()
    assert last_move(pupil, 1) == "grand-1 tourner 2.67,1.33"

    drag(hand, pupil.centre("parallelogramme"), on_figure(pupil, 1, 2.5))
    assert last_move(pupil, 2) == "parallelogramme 1,2.5"
    pupil.tap("retourner")
    assert last_move(pupil, 3) == "parallelogramme retourner 1,2.5"


def test_a_slanted_figure_is_finished_by_dragging_roughly(pupil, hand):
    game = jeux.load("tangram", silhouette="cygne")
    match = jeux.Match(game)
    pupil.open("tangram?silhouette=cygne")
    for played in range(1, 8):
        piece, *turns, point = move = match.suggest()
        pupil.tap(piece)
        expect(pupil.target(piece)).to_have_attribute("aria-pressed", "true")
        pupil.tap(*turns)
        x, y = picked_point(point)
        drag(hand, pupil.centre(piece), on_figure(pupil, x + 0.1, y - 0.1, game))
        assert last_move(pupil, played) == " ".join(move)
        match.play(move)
    expect(pupil.status).to_contain_text("Bravo")
