"""The saved form of a match."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from jeux.catalogue import CATALOGUE, is_catalogued, load, slug_of, title_of
from jeux.engine.envelope import MATCH
from jeux.engine.errors import OptionError, RecordError
from jeux.engine.french import number, quoted
from jeux.engine.game import Move
from jeux.engine.wordlist import EDITION, WordGame
from jeux.game import Game

MOST_MOVES = 20_000


class Record(NamedTuple):
    game: Game[Any]
    seed: int
    moves: list[Move]  # chance's moves included
    elapsed: int = 0  # seconds on the real clock


def write(record: Record) -> str:
    fields = {
        "game": slug_of(record.game),
        "title": title_of(record.game),
        **({} if is_catalogued(record.game) else {"rules": record.game.imprint}),
        "options": record.game.options,
        **_words_written(record.game),
        "first_side": record.game.first_side,
        "seed": record.seed,
        **({"elapsed": record.elapsed} if record.elapsed else {}),
        "moves": [" ".join(move) for move in record.moves],
    }
    return MATCH.write(fields)


def read(data: str | bytes, expected: Game[Any] | None = None) -> Record:
    """Check everything except that the moves are legal, which takes a Match. The record sets the options."""
    fields = MATCH.read(data)
    moves = MATCH.field(fields, "moves", list)
    if len(moves) > MOST_MOVES:
        raise RecordError(f"Cette partie est trop longue : elle dépasse {number(MOST_MOVES)} coups.")
    for rank, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise RecordError(f"Cette partie est abîmée : le coup n° {rank} est illisible.")
    try:
        game = _game(fields, expected)
    except OptionError as error:
        raise RecordError(f"Cette partie ne peut pas être ouverte. {error}") from error
    game = replace(game, first_side=MATCH.field(fields, "first_side", int) % game.seats)
    elapsed = max(MATCH.field({"elapsed": 0} | fields, "elapsed", int), 0)
    return Record(game, MATCH.field(fields, "seed", int), [tuple(move.split()) for move in moves], elapsed)


def _game(fields: Mapping[str, Any], game: Game[Any] | None) -> Game[Any]:
    """Its options are checked against the word lists of their day."""
    slug, options = MATCH.field(fields, "game", str), MATCH.field(fields, "options", dict)
    if game is None and "rules" in fields:
        raise RecordError("Le jeu de cette partie n'est pas au catalogue : donnez-le, avec Match.load(…, game=…).")
    if game is not None and slug != slug_of(game):
        titles = (entry.title for entry in CATALOGUE if entry.slug == slug)
        title = quoted(next(titles, fields.get("title", slug)))
        raise RecordError(f"Cette partie vient d'un autre jeu, {title} : ouvre-la sur sa page.")
    game = load(slug) if game is None or is_catalogued(game) else game
    return replace(game, **game.fields_for(options), **(_words_read(fields) if isinstance(game, WordGame) else {}))


def _words_written(game: Game[Any]) -> dict[str, Any]:
    return {"edition": game.edition, "served": game.served} if isinstance(game, WordGame) else {}


def _words_read(fields: Mapping[str, Any]) -> dict[str, Any]:
    if fields["format"] == 1:
        return {"edition": 1}
    edition, served = MATCH.field(fields, "edition", int), MATCH.field(fields, "served", list)
    if not 1 <= edition <= EDITION:
        raise MATCH.damaged("edition")
    if not all(isinstance(word, str) for word in served):
        raise MATCH.damaged("served")
    return {"edition": edition, "served": tuple(served)}
