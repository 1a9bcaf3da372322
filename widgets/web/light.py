"""The light page: a notebook's own cells, run with no Jupyter. Its widgets are the presenters themselves."""

import ast
import builtins
import json
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from importlib import import_module
from itertools import count
from types import SimpleNamespace
from typing import Any, Literal, TypedDict

from jeux.table.host import Host
from jeux.table.play.presenter import Table
from jeux.table.protocol import Feed, Live, MalformedError, Presenter, as_text, explained
from jeux.table.quiz.presenter import Quiz
from jeux.table.setup import Setup
from jeux.table.sheet.presenter import Sheet
from jeux.table.simulation import Simulation

CELL = "<cellule>"

Topic = Literal["open", "state", "orders", "reply", "fault"]
Post = Callable[[Topic, int, str], None]  # takes the number of a part of the page, and JSON text
Laying = Callable[[Host, Setup], Table]


class Opening(TypedDict):
    """A part of the page that is to be shown, once its first state has been sent."""

    script: str
    cell: int
    overlay: int | None  # the part that lies over a table's canvases


class Cells:
    """Runs code as a kernel would, except that `widgets` gives presenters."""

    def __init__(self, host: Host, table: Laying = Table) -> None:
        self._names = {
            "Table": lambda game, /, **settings: table(host, Setup.of_cell(game, **settings)),
            "Quiz": Quiz,
            "Sheet": partial(Sheet, host),
            "Simulation": Simulation,
            "Workshop": lambda slug, /: import_module("jeux.table.workshop.pages").bench(host, slug),
            "Ritual": lambda: import_module("jeux.table.teaching.ritual").Ritual(host),
            "Plans": lambda: import_module("jeux.table.teaching.plans").Plans(host),
        }
        self._sources: tuple[str, ...] = ()  # of the cells that have run
        self._scope: dict[str, Any] = {
            "__name__": "__main__",
            "__builtins__": vars(builtins) | {"__import__": self._import},
        }

    def run(self, source: str) -> object:
        """Gives the value of its last line, which is what the cell shows."""
        tree = ast.parse(source)
        last = tree.body[-1] if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        self._sources += (source,)
        self._scope |= (classes := _classes_of(self._sources))
        fresh = [node for node in tree.body if node is not last and _class_name(node) not in classes]
        exec(compile(ast.Module(fresh, []), CELL, "exec", optimize=0), self._scope)
        classes |= {name: self._scope[name] for name in map(_class_name, fresh) if name}
        return eval(compile(ast.Expression(last.value), CELL, "eval"), self._scope) if last else None

    def _import(self, name: str, *details: Any) -> object:
        return _Widgets(**self._names) if name == "widgets" else __import__(name, *details)


@lru_cache(maxsize=512)
def _classes_of(sources: tuple[str, ...]) -> dict[str, type]:
    """Those that the last of these cells defines. Pages share them, so that a class's pupils share one solver."""
    return {}


def _class_name(node: ast.stmt) -> str:
    return node.name if isinstance(node, ast.ClassDef) else ""


class _Widgets(SimpleNamespace):
    def __getattr__(self, name: str) -> object:
        """These are plain HTML, and the same in every host."""
        if name not in ("Figure", "Guide", "Home"):
            raise AttributeError(name)
        return getattr(import_module(f"widgets.web.{name.lower()}"), name)


class LightPage:
    """One visitor's page. Any number may live in one process."""

    def __init__(self, host: Host, post: Post, table: Laying = Table) -> None:
        self._cells, self._post = Cells(host, table), post
        self._presenters: dict[int, Presenter[Any]] = {}
        self._numbers = count()
        self.opened = Feed[Presenter[Any]]()

    def attach(self, presenter: Presenter[Any]) -> None:
        """One that stands in no cell. The page's own script knows it by its number."""
        self._add(presenter, presenter.state)

    def run(self, cells: Sequence[str]) -> None:
        for cell, source in enumerate(cells):
            try:
                if isinstance(shown := self._cells.run(source), Presenter):
                    self._open(cell, shown)
            except Exception as error:
                self._send("fault", cell, explained(error))

    def receive(self, part: int, text: str, data: bytes) -> None:
        """Raises MalformedError, or an error of JSON, for anything but an event of one of this page's parts."""
        event, presenter = json.loads(text), self._presenters.get(part)
        if not (presenter and isinstance(event, dict) and isinstance(number := event.get("id"), int | float)):
            raise MalformedError("not an event")
        presenter.handler_of(event := event | {"data": data})
        presenter.receive(event, lambda reply: self._send("reply", part, {"id": number, "reply": reply}))

    @property
    def presenters(self) -> list[Presenter[Any]]:
        return list(dict.fromkeys(self._presenters.values()))

    def close(self) -> None:
        for presenter in self.presenters:
            presenter.close()
        self._presenters.clear()

    def _open(self, cell: int, presenter: Presenter[Any]) -> None:
        part, overlay = self._add(presenter, presenter.state), None
        if isinstance(presenter, Table):
            overlay = self._add(presenter, presenter.board.overlay)
            presenter.board.orders.follow(partial(self._send, "orders", overlay))
        self.opened.send(presenter)
        presenter.offspring.follow(partial(self._open, cell))
        self._send("open", part, Opening(script=presenter.script, cell=cell, overlay=overlay))

    def _add(self, presenter: Presenter[Any], state: Live[Any]) -> int:
        self._presenters[part := next(self._numbers)] = presenter
        self._send("state", part, state.value)
        state.follow(partial(self._send, "state", part))
        return part

    def _send(self, topic: Topic, part: int, content: object) -> None:
        self._post(topic, part, as_text(content))
