"""The presenters' protocol as TypeScript: each one's state, its events and their replies, and shared constants."""

import inspect
import json
from collections.abc import Iterator, Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from jeux.classe.badge import NameBadge
from jeux.classe.console import Console
from jeux.classe.forum.presenter import ForumPage
from jeux.classe.results import names
from jeux.classe.results.presenter import LONGEST_SENTENCE, ResultsPage
from jeux.classe.results.ticket import ExitTicket
from jeux.classe.tables.shared import SharedTable
from jeux.classe.tournament.presenter import TournamentPage
from jeux.classe.tournament.rounds import MOST_PLAYERS
from jeux.classe.wall import Wall
from jeux.engine import wordreader
from jeux.engine.envelope import MATCH
from jeux.engine.question import YEARS
from jeux.table import links, setup
from jeux.table.board import canvas
from jeux.table.board.board import Overlay
from jeux.table.play.presenter import Table
from jeux.table.protocol import Failure, details_of
from jeux.table.quiz.presenter import Quiz
from jeux.table.sheet.presenter import Sheet
from jeux.table.simulation import Simulation
from jeux.table.teaching.plans import Plans
from jeux.table.teaching.ritual import Ritual
from jeux.table.workshop.pages import BENCHES
from widgets.web.light import Opening, Topic
from widgets.web.plan import Chore, Manifest, Plan
from widgets.web.signals import Beat, Farewell

PRESENTERS: list[Any] = [Table, Quiz, Sheet, Simulation, *BENCHES.values(), Ritual, Plans]
PRESENTERS += [SharedTable, NameBadge, ExitTicket, Console, Wall, ForumPage, TournamentPage, ResultsPage]
ALIASES = {"Orders": canvas.Orders, "Topic": Topic, "Chore": Chore}
CONSTANTS = {
    "CANVAS_SIZE": canvas.SIZE,
    "LONGEST_NAME": names.LONGEST,
    "LONGEST_SENTENCE": LONGEST_SENTENCE,
    "MOST_PLAYERS": MOST_PLAYERS,
    "MOST_FILE_BYTES": MATCH.most_bytes,
    "MOST_WORD_BYTES": wordreader.MOST_BYTES,
    "PARCEL": links.PARCEL,
    "STYLES": get_args(canvas.Style),
    "TABLE_PARAMETERS": (*setup.PARAMETERS, setup.TEACHER),
    "YEARS": YEARS,
}

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_PLAIN |= {object: "unknown", Any: "unknown"}


def source() -> str:
    named: dict[str, Any] = {}
    lines = [f"export const {name} = {json.dumps(value)};" for name, value in CONSTANTS.items()]
    lines += [f"export type {name} = {_written(kind, named)};" for name, kind in ALIASES.items()]
    lines += [line for presenter in PRESENTERS for line in _presenter(presenter, named)]
    for kind in (Overlay, Opening, Failure, Plan, Manifest, Beat, Farewell):
        _written(kind, named)
    for name, kind in sorted(named.items()):
        fields = (f"  {field}: {_written(hint, named)};" for field, hint in get_type_hints(kind).items())
        lines += [f"export interface {name} {{", *fields, "}"]
    return "\n".join(["// Written by `make scripts`, from the presenters of jeux/table and jeux/classe.", *lines, ""])


def _presenter(presenter: Any, named: dict[str, Any]) -> Iterator[str]:
    yield f"export interface {presenter.__name__}Presenter {{"
    yield f"  state: {_written(_state_of(presenter), named)};"
    yield "  events: {"
    for name, handler in inspect.getmembers(presenter):
        if name.startswith("on_"):
            takes, reply = _arguments(handler, named), _written(get_type_hints(handler)["return"], named)
            yield f"    {name.removeprefix('on_')}: {{ takes: [{takes}]; reply: {reply} }};"
    yield from ("  };", "}")


def _arguments(handler: Any, named: dict[str, Any]) -> str:
    """What a script sends with the event's name: its details if it has any, and then a file's bytes."""
    parameters, kinds = inspect.signature(handler).parameters, details_of(handler)
    details = "; ".join(
        f"{name}{'?' * (parameters[name].default is not inspect.Parameter.empty)}: {_written(kind, named)}"
        for name, kind in kinds.items()
        if kind is not bytes
    )
    shape = f"{{ {details} }}" if details else "Record<string, never>"
    if bytes in kinds.values():
        return f"details: {shape}, bytes: ArrayBuffer"
    return f"details: {shape}" if details else ""


def _state_of(presenter: type) -> Any:
    """The type that it, or its nearest ancestor, gave to a generic presenter."""
    bases = (base for ancestor in presenter.__mro__ for base in vars(ancestor).get("__orig_bases__", ()))
    return next(get_args(base)[0] for base in bases if get_args(base))


def _written(kind: Any, named: dict[str, Any]) -> str:
    """A TypedDict is written by its name, and noted in `named` with all that it holds."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        if named.setdefault(kind.__name__, kind) is not kind:
            raise TypeError(f"two types are called {kind.__name__}")
        for hint in get_type_hints(kind).values():
            _written(hint, named)
        return str(kind.__name__)
    if origin in (Union, UnionType, Literal):
        return " | ".join(dict.fromkeys(json.dumps(p) if origin is Literal else _written(p, named) for p in parts))
    if origin in (list, Sequence) or parts[1:] == (...,):
        return f"Array<{_written(parts[0], named)}>"
    if origin in (dict, Mapping):
        return f"Record<string, {_written(parts[1], named)}>"
    if origin is tuple or hasattr(kind, "_fields"):
        return f"[{', '.join(_written(part, named) for part in parts or get_type_hints(kind).values())}]"
    return _PLAIN[kind]
