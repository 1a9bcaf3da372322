"""The saved form of a match."""

from dataclasses import replace
from typing import Any, NamedTuple

from jeux.catalogue import entry_of, load
from jeux.engine.envelope import MATCH
from jeux.engine.errors import OptionError, RecordError
from jeux.engine.french import number
from jeux.engine.game import Game, Move

MOST_MOVES = 20_000


class Record(NamedTuple):
    game: Game[Any]
    seed: int
    moves: list[Move]  # chance's moves included
    elapsed: int = 0  # seconds on the real clock


def write(record: Record) -> str:
    entry = entry_of(record.game)
    fields = {
        "game": entry.slug,
        "title": entry.title,
        "options": record.game.options,
        "first_side": record.game.first_side,
        "seed": record.seed,
        **({"elapsed": record.elapsed} if record.elapsed else {}),
        "moves": [" ".join(move) for move in record.moves],
    }
    return MATCH.write(fields)


def read(data: str | bytes) -> Record:
    """Check everything except that the moves are legal, which takes a Match."""
    fields = MATCH.read(data)
    moves = MATCH.field(fields, "moves", list)
    if len(moves) > MOST_MOVES:
        raise RecordError(f"Cette partie est trop longue : elle dépasse {number(MOST_MOVES)} coups.")
    for rank, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise RecordError(f"Cette partie est abîmée : le coup n° {rank} est illisible.")
    try:
        game = load(MATCH.field(fields, "game", str), **MATCH.field(fields, "options", dict))
    except OptionError as error:
        raise RecordError(f"Cette partie ne peut pas être ouverte. {error}") from error
    game = replace(game, first_side=MATCH.field(fields, "first_side", int) % game.seats)
    elapsed = max(MATCH.field({"elapsed": 0} | fields, "elapsed", int), 0)
    return Record(game, MATCH.field(fields, "seed", int), [tuple(move.split()) for move in moves], elapsed)
