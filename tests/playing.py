"""Ways of playing that several suites share."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import jeux
from jeux.engine.scene import Group, Text

ROOT = Path(__file__).parents[1]
SLUGS = [entry.slug for entry in jeux.CATALOGUE]


def variants(slug):
    """Beside its defaults, the options under which a game must keep the contract. Its own test file lists them."""
    return import_module(f"tests.familles.test_{slug.replace('-', '_')}").VARIANTS


def short_preset(slug):
    return variants(slug)[0]


def random_moves(match, seed):
    """Play to the end, yielding each move before it is made. A puzzle wanders a little, then follows its hints."""
    rng = Random(seed)
    for made in range(3000):
        if match.outcome:
            return
        wandering = match.game.seats > 1 or made < 6
        move = rng.choice(match.game.moves(match.state)) if wandering else match.suggest()
        yield move
        match.play(move)
    raise AssertionError("the match does not end")


def played(game, *moves, seed=0):
    """A match after these moves, each given as its text."""
    match = jeux.Match(game, seed)
    for move in moves:
        match.play(move)
    return match


def playing_at(slug, separator=None):
    """A game's own `played`: its moves in one text, then its options."""
    return lambda moves, **options: played(jeux.load(slug, **options), *moves.split(separator))


@cache
def reachable(game):
    """Every position that play can lead to, the start included."""
    seen, waiting = {game.start()}, [game.start()]
    while waiting:
        s = waiting.pop()
        fresh = {game.play(s, move) for move in game.moves(s)} - seen
        seen |= fresh
        waiting += fresh
    return seen


def finished(game, seed):
    match = jeux.Match(game, seed)
    for _ in random_moves(match, seed):
        pass
    return match


def asked(game, name, times=25):
    """Questions of one kind, each with the seed's own dice."""
    (kind,) = (kind for kind in game.kinds if kind.name == name)
    questions = [kind.ask(game, Random(seed)) for seed in range(times)]
    assert all(questions), f"{name} has no question under these options"
    return questions


def lifted_first(move, pieces):
    """The ends of a move, in the order of touching."""
    return sorted(move, key=lambda end: end not in pieces)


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


def experiment(game, title):
    (found,) = (each for each in game.experiments() if each.title == title)
    return found


def frequencies(experiment, times):
    rng = Random(2026)
    results = [experiment.trial(rng) for _ in range(times)]
    return [results.count(index) / times for index in range(len(experiment.bars))]


def hints(match):
    s = match.state
    return match.game.hints(match.game.seen_by(s, s.turn), Random(0), match.budget())


def numbers(text):
    return [int(n) for n in re.findall(r"\d+", text)]


def written(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from written(shape.shapes)
        elif isinstance(shape, Text):
            yield shape.text
