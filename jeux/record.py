"""The saved form of a match: JSON that survives a trip through a Windows editor."""

import json
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from jeux.catalogue import entry_of, load
from jeux.engine.errors import OptionError, RecordError
from jeux.engine.files import decoded
from jeux.engine.french import number
from jeux.engine.game import Game, Move

APPLICATION = "jeux-de-classe"
FORMAT = 1
MOST_BYTES = 1_000_000
MOST_MOVES = 20_000
FOREIGN = "Ce fichier n'est pas une partie enregistrée par Jeux de classe."

T = TypeVar("T")


class Record(NamedTuple):
    game: Game[Any]
    seed: int
    moves: list[Move]  # chance's moves included
    elapsed: int = 0  # seconds on the real clock


def write(record: Record) -> str:
    entry = entry_of(record.game)
    fields = {
        "application": APPLICATION,
        "format": FORMAT,
        "game": entry.slug,
        "title": entry.title,
        "options": record.game.options,
        "first_side": record.game.first_side,
        "seed": record.seed,
        **({"elapsed": record.elapsed} if record.elapsed else {}),
        "moves": [" ".join(move) for move in record.moves],
    }
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"


def read(data: str | bytes) -> Record:
    """Check everything except that the moves are legal, which takes a Match."""
    fields = _parsed(_decoded(data))
    version = _field(fields, "format", int)
    if version > FORMAT:
        raise RecordError(
            "Cette partie vient d'une version plus récente de Jeux de classe : il faut une mise à jour pour l'ouvrir."
        )
    if version < 1:
        raise _damaged("format")
    moves = _field(fields, "moves", list)
    if len(moves) > MOST_MOVES:
        raise RecordError(f"Cette partie est trop longue : elle dépasse {number(MOST_MOVES)} coups.")
    for rank, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise RecordError(f"Cette partie est abîmée : le coup n° {rank} est illisible.")
    try:
        game = load(_field(fields, "game", str), **_field(fields, "options", dict))
    except OptionError as error:
        raise RecordError(f"Cette partie ne peut pas être ouverte. {error}") from error
    game = replace(game, first_side=_field(fields, "first_side", int) % game.seats)
    elapsed = max(_field({"elapsed": 0} | fields, "elapsed", int), 0)
    return Record(game, _field(fields, "seed", int), [tuple(move.split()) for move in moves], elapsed)


def _decoded(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(FOREIGN)
    if len(data) > MOST_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MOST_BYTES):
        raise RecordError("Ce fichier est trop gros : une partie enregistrée ne dépasse pas 1 Mo.")
    return data if isinstance(data, str) else decoded(bytes(data))


def _parsed(text: str) -> dict[str, Any]:
    text = text.lstrip("\ufeff").strip()
    if not text:
        raise RecordError("Ce fichier est vide.")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        if APPLICATION in text:
            raise RecordError("Ce fichier est incomplet ou abîmé : la partie ne peut pas être lue.") from error
        raise RecordError(FOREIGN) from error
    if not isinstance(fields, dict) or fields.get("application") != APPLICATION:
        raise RecordError(FOREIGN)
    return fields


def _field(fields: dict[str, Any], name: str, kind: type[T]) -> T:
    value = fields.get(name)
    if type(value) is not kind:
        raise _damaged(name)
    return value


def _damaged(name: str) -> RecordError:
    return RecordError(f"Cette partie est abîmée : la rubrique « {name} » manque ou est illisible.")
