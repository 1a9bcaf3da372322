from dataclasses import replace
from itertools import islice
from random import Random
from xml.etree import ElementTree

import jeux
from jeux.drawing.theme import HEIGHT, WIDTH
from jeux.engine.game import Budget
from jeux.engine.race import Race
from jeux.engine.scene import picked_point
from jeux.engine.svg import svg
from jeux.table.screen.picture import view
from tests.playing import random_moves
from tests.table.driver import seated

FINGER = 43.5


def scene_for(match, seat, picks=()):
    screen = replace(seated(match), picks=picks, looking=seat)
    return match.game.scene(match.game.seen_by(match.state, screen.viewer), view(screen))


def target_for(scene, picks):
    """The target that sends the last of these picks."""
    if scene.signal:
        return scene.target(scene.signal.pads[0])
    if len(picks) > 1 and (pulled := scene.target(picks[-2])) and pulled.role == "aim":
        return pulled
    fields = (target for target in scene.targets if target.role == "field" and picked_point(picks[-1]))
    return scene.target(picks[-1]) or next(fields)


def test_every_pick_has_a_labelled_target(game):
    match = jeux.Match(game, 5)
    for move in islice(random_moves(match, 5), 60):
        for n in range(len(move)):
            scene = scene_for(match, match.state.turn, move[:n])
            assert target_for(scene, move[: n + 1]).label
            assert scene.prompt
            assert scene.description
            assert (scene.width, scene.height) == (WIDTH, HEIGHT)
            assert len({target.name for target in scene.targets}) == len(scene.targets)
            assert all(scene.target(name) or picked_point(name) for target in scene.targets for name in target.sends)
            for x, y, width, height in (target.box for target in scene.targets):
                assert 0 <= x <= x + width <= WIDTH
                assert 0 <= y <= y + height <= HEIGHT
                assert min(width, height) >= FINGER


def test_every_move_is_told_and_every_hint_ends_in_a_legal_move(game):
    match = jeux.Match(game, 6)
    for n, move in enumerate(random_moves(match, 6)):
        s = match.state
        assert game.tell(game.seen_by(s, None), game.shown_to(s, move, None)).endswith((".", "!"))
        if n % 6 == 0 and n < 40 and not isinstance(game.computer, Race):
            assert game.allows(s, game.hints(game.seen_by(s, s.turn), Random(0), Budget(left=match.left))[-1].move)
    for seat in (None, *range(game.seats)):
        assert ElementTree.fromstring(svg(scene_for(match, seat))).get("aria-label")


def test_the_example_is_a_described_picture(game):
    scene, caption = game.example()
    assert caption
    assert ElementTree.fromstring(svg(scene)).get("aria-label")
