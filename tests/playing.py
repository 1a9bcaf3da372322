"""Ways of playing that several suites share."""

from pathlib import Path
from random import Random

import jeux
from jeux.engine.game import Puzzle

ROOT = Path(__file__).parents[1]
SLUGS = [entry.slug for entry in jeux.CATALOGUE]

# Beside its defaults, the options under which each game must keep the contract. The first is its short preset.
VARIANTS = {
    "quinze": [
        {"hand_size": 4},
        {"players": 6, "target": 10, "announce_sum": True},
        {"players": 3, "target": 20, "open_hands": True, "show_sum": True},
        {"open_hands": True},
    ],
    "huit-pions": [
        {"size": 5},
        {"size": 2},
        {"size": 10, "allow_clash": True, "show_barred": True},
        {"size": 4, "given": ["a1"]},
    ],
    "invasion-des-fourmis": [
        {"territories": 6, "ants": 20},
        {"territories": 16, "ants": 1000, "justify": True, "show_reserve": False},
        {"territories": 7, "map": "grid", "struck_still_attack": True},
    ],
}


def short_preset(slug):
    return VARIANTS.get(slug, [{}])[0]


def random_moves(match, seed):
    """Play to the end, yielding each move before it is made. A puzzle wanders a little, then follows its hints."""
    rng = Random(seed)
    for played in range(3000):
        if match.outcome:
            return
        wandering = not isinstance(match.game, Puzzle) or played < 6
        move = rng.choice(match.game.moves(match.state)) if wandering else match.suggest()
        yield move
        match.play(move)
    raise AssertionError("the match does not end")


def finished(game, seed):
    match = jeux.Match(game, seed)
    for _ in random_moves(match, seed):
        pass
    return match


def asked(game, name, times=25):
    """Questions of one kind, each with the seed's own dice."""
    (kind,) = (kind for kind in game.kinds if kind.name == name)
    return [kind.ask(game, Random(seed)) for seed in range(times)]


def plain(text):
    """Without French typography, so that a test can quote a message with ordinary keys."""
    return text.replace("\u00a0", " ").replace("\u202f", " ").replace("’", "'")


def refusal(game, s, text):
    move = tuple(text.split())
    assert not game.allows(s, move)
    return game.why_not(s, move).text


def share_of_points(game, strong, weak, matches, seconds=None):
    """What level `strong` takes from level `weak`, each deal being played from both seats."""
    points = 0
    for index in range(matches):
        match, seat = jeux.Match(game, index // 2), index % 2
        while not match.outcome:
            match.play(match.suggest(strong if match.state.turn == seat else weak, seconds))
        winners = match.outcome.winners
        points += 0.5 if len(winners) != 1 else winners == (seat,)
    return points / matches
