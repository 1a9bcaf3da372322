"""A game under each of its options in turn."""

from contextlib import suppress

import jeux
from jeux.engine.options import Choice, Range, Switch


def notable_values(declared):
    match declared:
        case Switch():
            return [not declared.default]
        case Range(low=low, high=high):
            return [low, high]
        case Choice(labels=labels):
            return list(labels)
    return []


def one_change_each(slug):
    """The usual game, then each switch turned, each choice made and each range at its ends, where that is allowed."""
    games = [usual := jeux.load(slug)]
    for name, declared in usual.declared().items():
        for value in [] if declared.cosmetic else notable_values(declared):
            with suppress(jeux.JeuxError):
                games.append(jeux.load(slug, **{name: value}))
    return list(dict.fromkeys(games))
