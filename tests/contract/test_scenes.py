from itertools import islice
from random import Random
from xml.etree import ElementTree

import jeux
from jeux.drawing.svg import svg
from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.game import View
from tests.playing import random_moves

FINGER = 43.5


def scene_for(game, s, seat, picks=()):
    return game.scene(game.seen_by(s, seat), View(seat, picks))


def test_every_pick_has_a_labelled_target(game):
    match = jeux.Match(game, 5)
    for move in islice(random_moves(match, 5), 60):
        for n, pick in enumerate(move):
            scene = scene_for(game, match.state, match.state.turn, move[:n])
            assert scene.target(pick).label
            assert scene.prompt
            assert scene.description
            assert (scene.width, scene.height) == (WIDTH, HEIGHT)
            assert len({target.name for target in scene.targets}) == len(scene.targets)
            for x, y, width, height in (target.box for target in scene.targets):
                assert 0 <= x <= x + width <= WIDTH
                assert 0 <= y <= y + height <= HEIGHT
                assert min(width, height) >= FINGER


def test_every_move_is_told_and_every_hint_ends_in_a_legal_move(game):
    match = jeux.Match(game, 6)
    for n, move in enumerate(random_moves(match, 6)):
        s = match.state
        assert game.tell(game.seen_by(s, None), game.shown_to(s, move, None)).endswith((".", "!"))
        if n % 6 == 0 and n < 40:
            assert game.allows(s, game.hints(game.seen_by(s, s.turn), Random(0))[-1].move)
    for seat in (None, *range(game.seats)):
        assert ElementTree.fromstring(svg(scene_for(game, match.state, seat))).get("aria-label")


def test_the_example_is_a_described_picture(game):
    scene, caption = game.example()
    assert caption
    assert ElementTree.fromstring(svg(scene)).get("aria-label")
