"""Working out the solved games' tables before any pupil needs them."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from jeux.catalogue import CATALOGUE, Entry, load
from jeux.engine.errors import JeuxError
from jeux.search.challenges import stock
from jeux.search.exact import Solver, is_studied, is_tabled


def keep_all() -> Iterator[Entry]:
    """With default options: the tables, then the challenges of games too large for one. What is there is left alone."""
    games = {entry: load(entry.slug) for entry in CATALOGUE}
    for entry, game in games.items():
        if is_tabled(game):
            Solver(game).keep()
            yield entry
    for entry, game in games.items():
        if is_studied(game) and not is_tabled(game):
            stock(game)
            yield entry


def keep_all_quietly() -> None:
    with suppress(JeuxError):  # the teacher has been warned, and each game tries again when it is opened
        deque(keep_all(), 0)


def keep_all_meanwhile() -> None:
    threading.Thread(target=keep_all_quietly, daemon=True).start()
