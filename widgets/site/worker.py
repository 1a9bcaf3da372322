"""What runs in the browser, under Pyodide. It has one thread and no processes: its page does the long chores."""

import asyncio
import gc
import io
import json
import pickle
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Protocol, TypeVar

from jeux.engine.errors import JeuxError
from jeux.engine.game import GameLike
from jeux.game import Game
from jeux.search import keeper
from jeux.search.exact import packed_table, solver
from jeux.search.packed import Packed
from jeux.table import links
from jeux.table.host import Host
from widgets.web.light import LightPage, Topic
from widgets.web.plan import Chore, Plan

T = TypeVar("T")

ROOT = Path(__file__).parents[2]  # where the packs are unpacked
NOTEBOOKS, TABLES = "notebooks", "tables"


class Buffer(Protocol):
    """Bytes that come from JavaScript."""

    def to_bytes(self) -> bytes: ...


class Page(Protocol):
    """The script in the same worker, which passes all this on to the page."""

    def post(self, topic: Topic, part: int, text: str) -> None: ...
    def ask(self, number: int, chore: Chore, order: bytes) -> None: ...
    def drop(self, number: int) -> None: ...


def table_file(game: GameLike[Any]) -> str:
    return f"{TABLES}/{keeper.name_of(game)}.table"


def note_file(game: GameLike[Any]) -> str:
    return f"{TABLES}/{keeper.name_of(game)}.json"


def shuffled(table: bytes, lanes: int = 1) -> bytes:
    """Their number, then each lane of its bytes. With a lane for each byte of a fingerprint, most tables zip better."""
    return b"".join([bytes([lanes]), *(table[lane::lanes] for lane in range(lanes))])


def _unshuffled(data: bytes) -> Packed:
    table, lanes, rest = bytearray(len(data) - 1), data[0], io.BytesIO(data[1:])
    for lane in range(lanes):
        table[lane::lanes] = rest.read(len(range(lane, len(table), lanes)))
    return Packed(memoryview(table))


class Shelf:
    """Keeps the tables that came with the page, and those that are built while it is open."""

    def stored(self, game: GameLike[Any]) -> Packed | None:
        return _unshuffled(path.read_bytes()) if (path := ROOT / table_file(game)).exists() else None

    def built(self, game: GameLike[Any], job: keeper.Job) -> Packed:
        if not (path := ROOT / table_file(game)).exists():
            path.write_bytes(shuffled(job()))
        return _unshuffled(path.read_bytes())

    def noted(self, game: GameLike[Any]) -> Any:
        return json.loads(path.read_bytes()) if (path := ROOT / note_file(game)).exists() else None

    def note(self, game: GameLike[Any], work: Callable[[], object]) -> None:
        (ROOT / note_file(game)).write_text(json.dumps(work()))


class BrowserHost(Host):
    def __init__(self, page: Page, root: str, pdfs: list[str]) -> None:
        super().__init__(ROOT / NOTEBOOKS)
        self.site = "" if links.is_local(root) else root
        self._page, self._pdfs = page, pdfs
        self._numbers = count()
        self._awaited: dict[int, asyncio.Future[bytes]] = {}

    async def think(self, work: Callable[[], T]) -> T:
        await asyncio.sleep(0)  # a tap that is waiting goes first
        return work()

    async def toil(self, work: Callable[[], T]) -> T:
        result: T = pickle.loads(await self._ask("toil", pickle.dumps(work)))
        return result

    async def prepare(self, game: Game[Any]) -> None:
        if not solver(game).is_ready:
            table = await self.toil(partial(packed_table, game))
            keeper.keeper().built(game, lambda: table)

    async def typeset(self, document: str) -> bytes:
        name = keeper.digest(order := document.encode())
        return await (self._ask("fetch", name.encode()) if name in self._pdfs else self._ask("typeset", order))

    def link(self, address: str, notebook: str, query: str) -> str:
        """A server needs no file name."""
        link = super().link(address, notebook, query)
        return link if link.startswith("file:") else link.replace("/index.html", "/", 1)

    async def _ask(self, chore: Chore, order: bytes) -> bytes:
        number = next(self._numbers)
        self._awaited[number] = asyncio.get_running_loop().create_future()
        self._page.ask(number, chore, order)
        try:
            return await self._awaited[number]
        finally:
            del self._awaited[number]
            self._page.drop(number)

    def answer(self, number: int, outcome: Buffer | str) -> None:
        """A text says in French why the chore failed."""
        if not (awaited := self._awaited.get(number)) or awaited.done():
            return
        if isinstance(outcome, str):
            awaited.set_exception(JeuxError(outcome))
        else:
            awaited.set_result(outcome.to_bytes())


class Visit:
    """The page's own worker."""

    def __init__(self, page: Page, root: str, plan: str) -> None:
        furnish()
        planned: Plan = json.loads(plan)
        host = BrowserHost(page, root, list(planned["pdfs"]))
        self.answer, self._page = host.answer, LightPage(host, page.post)
        self._page.run(planned["cells"])

    def receive(self, part: int, text: str, data: Buffer) -> None:
        self._page.receive(part, text, data.to_bytes())


def toil(order: Buffer) -> bytes:
    """A second worker, which lives for this alone."""
    furnish()
    return pickle.dumps(pickle.loads(order.to_bytes())())


def furnish() -> None:
    gc.freeze()
    gc.enable()
    (ROOT / TABLES).mkdir(exist_ok=True)
    keeper.lend(Shelf())
