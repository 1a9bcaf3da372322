"""How a page and its presenter talk. Events go up; replies and states come down; all of it is JSON.

A presenter's method `on_NAME` is the event NAME. Its signature is the one statement of what the event carries and of
what comes back: events are checked against it here, and the scripts by types that are generated from it.
"""

import asyncio
import inspect
import json
import logging
from collections.abc import Callable, Mapping
from functools import cache, partial
from types import UnionType
from typing import Any, ClassVar, Generic, Literal, TypedDict, TypeVar, Union, get_args, get_origin, get_type_hints

from jeux.authoring.faults import AuthorError
from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.table.host import Host

T = TypeVar("T")
State = TypeVar("State")

Event = Mapping[str, Any]  # its name is under "event", and a file's bytes under "data"
Answer = Callable[[object], None]
Tone = Literal["news", "refusal", "hint", "success", "fault"]

FAULT = "Oups ! Le jeu a eu un problème, mais rien n'est perdu. Réessaie, ou préviens ton enseignant."
MISTAKE = "Ce jeu contient une erreur. Préviens ton enseignant."

log = logging.getLogger("jeux")


class MalformedError(TypeError):
    """An event that no script of ours would send."""


class Failure(TypedDict):
    """What any event may get in place of its reply."""

    error: str


_PAUSED = Failure(error="La classe est en pause.")


class Feed(Generic[T]):
    """Hands each value on to its followers."""

    def __init__(self) -> None:
        self._followers: list[Callable[[T], None]] = []

    def follow(self, follower: Callable[[T], None]) -> None:
        self._followers.append(follower)

    def send(self, value: T) -> None:
        for follower in self._followers:
            follower(value)


class Live(Feed[T]):
    """A value whose followers hear of each change."""

    def __init__(self, value: T) -> None:
        super().__init__()
        self.value = value

    def send(self, value: T) -> None:
        if value != self.value:
            self.value = value
            super().send(value)


class Presenter(Generic[State]):
    """One piece of a page. Its `script` renders its `state`, and sends it events."""

    script: ClassVar[str]
    acts: ClassVar[frozenset[str]] = frozenset()  # the events that are turned down during the teacher's pause

    def __init__(self, host: Host, state: State) -> None:
        self.host, self.state = host, Live(state)
        self.offspring = Feed["Presenter[Any]"]()  # those that it adds to the page, after itself
        self._answering: set[asyncio.Future[object]] = set()

    def receive(self, event: Event, answer: Answer) -> None:
        """Every event is answered once, whatever goes wrong: that is how a page knows that its host is alive."""
        try:
            handler = self.handler_of(event)
            reply = _PAUSED if self.host.is_paused and event["event"] in self.acts else handler()
        except Exception as error:
            reply = self.failed(error)
        if inspect.isawaitable(reply):
            self._answering.add(task := asyncio.ensure_future(reply))
            task.add_done_callback(partial(self._answer_later, answer))
        else:
            answer(reply)

    @property
    def awaited(self) -> int:
        """How many of its replies are still to come."""
        return len(self._answering)

    def failed(self, error: Exception) -> Failure:
        return {"error": self.explained(error)}

    def explained(self, error: Exception) -> str:
        """An author's mistake is for the teacher, if the host can reach her."""
        if not isinstance(error, AuthorError):
            return explained(error)
        return typeset(MISTAKE) + f" {error}" * (not self.host.warn(str(error)))

    def refresh(self) -> None:
        """In a class, a few times a second, for one that shows what others do."""

    def hold(self) -> None:
        """The teacher has paused the class."""

    def close(self) -> None:
        """The page has gone, and so does the work in hand."""
        for task in self._answering:
            task.cancel()

    def handler_of(self, event: Event) -> Callable[[], object]:
        """Raises MalformedError unless this is one of its events, with all that the event carries."""
        if not (handler := getattr(type(self), f"on_{event.get('event')}", None)):
            raise MalformedError("an unknown event")
        details = {name: _whole(event[name]) for name in details_of(handler) if name in event}
        for name, kind in details_of(handler).items():
            if not (conforms(details[name], kind) if name in details else name in _optional(handler)):
                raise MalformedError(f"a malformed {name} in the event {event['event']}")
        return partial(handler, self, **details)

    def _answer_later(self, answer: Answer, task: asyncio.Future[object]) -> None:
        self._answering.discard(task)
        if not task.cancelled():
            error = task.exception()
            answer(self.failed(error) if isinstance(error, Exception) else task.result())


def _whole(value: Any) -> Any:
    """A field that cuts a text short may leave half of an emoji, which nothing can encode."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def as_text(content: object) -> str:
    return json.dumps(content, separators=(",", ":"))


def explained(error: Exception) -> str:
    """For the pupil. What is not a refusal is a fault of ours, and goes to the log."""
    if isinstance(error, JeuxError):
        return str(error)
    log.error("Erreur inattendue dans Jeux de classe", exc_info=error)
    return typeset(FAULT)


@cache
def details_of(handler: Callable[..., object]) -> dict[str, Any]:
    return {name: kind for name, kind in get_type_hints(handler).items() if name != "return"}


@cache
def _optional(handler: Callable[..., object]) -> set[str]:
    return {name for name, each in inspect.signature(handler).parameters.items() if each.default is not each.empty}


def conforms(value: object, kind: Any) -> bool:
    """Whether a value that came as JSON is of that type."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(conforms(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(conforms, value, parts))
    if origin is list:
        return isinstance(value, list) and all(conforms(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(conforms(item, parts[1]) for item in value.values())
    return kind in (object, type(value)) or (kind is float and type(value) is int)
