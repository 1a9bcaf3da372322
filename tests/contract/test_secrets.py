"""Two matches that look the same from a seat must give that seat the same table."""

import copy
from random import Random

import jeux
from jeux.table.play import display
from jeux.table.quiz.round import own_positions
from jeux.table.screen.picture import picture
from tests.playing import random_moves
from tests.table.driver import hinted, seated


def double(match, seat, rng):
    """The same match with one hidden move changed, if the rest of it can still be played."""
    game, steps = match.game, list(match.steps)
    hidden = [n for n, (s, move, _) in enumerate(steps) if game.shown_to(s, move, seat) != move]
    if not hidden:
        return None
    n = rng.choice(hidden)
    moves = [step.move for step in steps]
    moves[n] = rng.choice(game.moves(steps[n].before))
    try:
        twin = jeux.Match.load(jeux.record.write(jeux.record.Record(game, match.seed, moves)))
    except jeux.JeuxError:
        return None
    looks = [[game.seen_by(s, seat) for s in (*(step.before for step in m.steps), m.state)] for m in (match, twin)]
    return twin if twin.state != match.state and looks[0] == looks[1] else None


def all_that_is_shown(match):
    players = tuple(0 if seat == match.state.turn else 1 for seat in range(match.game.seats))
    screen = seated(copy.copy(match), players)
    for _ in range(3):
        screen = hinted(screen)
    scene = picture(screen)
    words = display.controls(screen, scene), display.move_list(screen)
    return scene, words, match.suggest(), list(own_positions(screen)), match.game.questions(Random(0), match.state)


def test_what_is_hidden_changes_nothing_on_screen(entry):
    game, rng, compared = jeux.load(entry.slug), Random(0), 0
    for seed in range(3 if game.secretive else 1):
        match = jeux.Match(game, seed)
        for _ in random_moves(match, seed):
            if compared < 12 and (twin := double(match, match.state.turn, rng)):
                assert all_that_is_shown(twin) == all_that_is_shown(match)
                compared += 1
    assert bool(compared) == game.secretive
