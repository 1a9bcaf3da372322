"""The table as a widget: events in, one guarded change to the session, a fresh picture out."""

import asyncio
import copy
from collections.abc import Callable
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

from jeux import JeuxError, Match
from jeux.engine.scene import Scene
from jeux.search.exact import Solver
from widgets.board.widget import Board
from widgets.dashboards import binder
from widgets.printing import page as printing
from widgets.shared import assets
from widgets.shared.part import Event, Part, report_fault
from widgets.study import mode
from widgets.study.challenge import lengths
from widgets.table import display, ladder, links, memory, racing, sharing, words
from widgets.table.opening import opened
from widgets.table.picture import picture
from widgets.table.session import Session
from widgets.table.setup import PARAMETERS, Setup
from widgets.table.timeline import Timeline
from widgets.table.touch import Tap, is_meant, touch

PAUSE = 0.9  # seconds before the computer's move, so that a pupil can follow
GLANCE = 35  # characters of the last message that are read in that time


class Controls(Part):
    _esm = assets.script("table/controls.js")
    _css = assets.theme(with_fonts=True) + assets.text("board/board.css") + assets.text("table/table.css")


class Table(ipywidgets.Box):
    """A game ready to play.

    `seed` fixes the deal, `level` (1 to 3) gives the other seats to the computer and 0 to pupils, and
    `hints=False` removes the hint button. `study` says whether « Chercher » is offered; by default it goes with the
    hints. The other keywords are the game's options.
    """

    def __init__(
        self,
        slug: str,
        /,
        *,
        seed: int | None = None,
        level: int | None = None,
        hints: bool = True,
        study: bool | None = None,
        **options: object,
    ) -> None:
        if level is not None:
            PARAMETERS["level"][1].check("level", level)
        self._set(Setup(slug, options, seed, level, hints, study))

    def _set(self, setup: Setup) -> None:
        self._session = Session.opened(setup)
        self._greeted = False
        self._scene = Scene(0, 0)  # as last shown
        self._shown: Timeline | None = None
        self._last_tap: Tap | None = None
        self._watchers: list[Callable[[Session], None]] = []
        self._query = ""
        self._thinking: tuple[int, asyncio.Task[None]] | None = None
        self._preparing: dict[Solver[Any], asyncio.Task[None]] = {}
        self._board = Board(self._on_event)
        self._controls = Controls(self._on_event)
        self._identity = {"identity": f"{setup.slug}:{_cell_id()}:{setup.query()}", "catalogued": setup.is_catalogued}
        self._controls.state = self._identity
        super().__init__([self._board, self._controls])
        self.add_class("jeux").add_class("jeux-table")

    def __repr__(self) -> str:
        return f"Table({self._session.setup.slug!r})"

    def close(self) -> None:
        """A reply that came later would draw on a board that is gone."""
        if self.comm:
            self._stop_thinking()
            for task in self._preparing.values():
                task.cancel()
        super().close()

    @property
    def match(self) -> Match[Any]:
        """A copy of the match as it stands."""
        return copy.copy(session_of(self).match)

    def _on_event(self, event: Event) -> Any:
        return self._guarded(lambda: self._act(event))

    def _act(self, event: Event) -> Any:
        session = self._session
        match event:
            case {"event": "ready"}:
                self._board.greet(event)
            case {"event": "hello"} if not self._greeted:
                self._open(event)
            case {"event": "pick", "picks": names, "epoch": int(epoch)} if session.takes_tap_from(epoch):
                self._touch(names, is_second=bool(event.get("second")))
            case {"event": "follow", "memory": kept} if self._greeted:
                self._session = memory.followed(session, kept)
            case {"event": "race", "times": times, "epoch": session.epoch} if session.is_racing:
                racing.finish(session, times)
            case {"event": "skip", "replay": replay}:
                if self._board.skip(replay):
                    self._stop_thinking()  # it is woken again, without the wait for the replay
            case {"event": "tick", "seconds": int(seconds)}:
                session.timeline = session.timeline.amended(elapsed=session.match.elapsed + seconds)
            case {"event": "lesson", "label": label}:
                mode.press(session, label)
            case {"event": "share", "address": address, "choices": choices}:
                return sharing.share(sharing.class_setup(session, choices), address)
            case {"event": "settings"}:
                return display.settings(session)
            case {"event": "printing"}:
                return printing.offer(session)
            case {"event": "print", "parts": parts, "year": year, "number": number, "looks": looks}:
                return printing.printed(session, parts, year, number, looks)
            case {"event": "unpick"}:
                session.picks, session.notice = (), None
            case _ if not session.lesson:
                return self._command(event)
        return None

    def _command(self, event: Event) -> Any:
        """The toolbar and its menus, which a lesson hides."""
        session = self._session
        match event:
            case {"event": "study" | "challenges"} if self._failed_builds:
                for solver in self._failed_builds:
                    del self._preparing[solver]
                return self._command(event)
            case {"event": "study"}:
                mode.study(session)
            case {"event": "challenges"}:
                mode.offer_challenges(session)
            case {"event": "lengths"}:
                return lengths(session.game)
            case {"event": "undo"}:
                session.undo()
            case {"event": "redo"}:
                session.redo()
            case {"event": "go", "played": played}:
                session.go_to(played)
            case {"event": "hint"}:
                session.hint()
            case {"event": "new"} if session.offered:
                self._session = memory.afresh(session)
            case {"event": "new" | "rematch" as which}:
                session.new_game(same_deal=which == "rematch")
            case {"event": "continue"}:
                session.offered = session.paused = False
            case {"event": "seat", "players": players}:
                session.seat(players)
            case {"event": "configure", "entries": entries}:
                session.configure(entries)
            case {"event": "open", "bytes": data}:
                memory.open_file(session, data)
            case {"event": "forget"}:
                session.finds = ()
            case {"event": "climb", "name": name}:
                ladder.climb(session, name)
            case {"event": "ladder"}:
                return ladder.rungs(session)
            case {"event": "words", "bytes": data} if words.offer(session):
                return words.report(session, data)
            case {"event": "moves"}:
                return display.move_list(session)
        return None

    def _open(self, hello: Event) -> None:
        """The first page to report in brings its link and what it remembers. Later ones join the match as it is."""
        self._session, self._greeted = opened(self._session, hello), True
        self._query = hello["query"]

    def _relaunch(self, kept: dict[str, Any]) -> dict[str, Any]:
        """Binder may start the next server on another of its sites, where the browser has kept nothing."""
        notebook = self._session.setup.notebook
        if not (self._session.setup.is_catalogued and binder.link_from_here(notebook)):
            return {}
        parcel = links.packed(kept | {"replaced": None})
        query = "&".join(filter(None, [self._query, parcel and f"{links.PARCEL}={parcel}"]))
        return {"relaunch": binder.link_from_here(notebook, query), "carried": bool(parcel)}

    def _touch(self, names: list[str], *, is_second: bool) -> None:
        tap = Tap(names, copy.copy(self._session), self._scene)
        if not is_second or (self._last_tap and is_meant(self._last_tap, tap)):
            self._last_tap = tap
            touch(self._session, self._scene, names)

    def _guarded(self, change: Callable[[], Any]) -> Any:
        """Whatever goes wrong, the position is kept and the pupil is told."""
        before = copy.copy(self._session)
        try:
            reply = change()
            self._show()
        except JeuxError as error:
            before.say(str(error), "refusal")
        except Exception:
            before.say(report_fault(), "fault")
        else:
            return reply
        before.paused = before.paused or (before.awaits_computer and self._thinking is None)
        self._session = before
        return self._show_trouble()

    def _show_trouble(self) -> dict[str, str]:
        try:
            self._show()
        except Exception:
            self._controls.state = {**self._controls.state, "message": report_fault(), "tone": "fault"}
        return {"error": self._controls.state.get("message", "")}

    def _show(self) -> None:
        if not self._greeted:
            return
        session, scene = self._session, picture(self._session)
        self._scene = scene
        timeline, shown = session.timeline, self._shown
        film = self._board.show(
            scene,
            after_a_move=shown is not None and shown.match.game is session.game and timeline.played > shown.played,
            moves=timeline.played,
            epoch=session.epoch,
            picks=session.picks[:1],
            signal=display.signal(session, scene),
        )
        controls, kept = display.controls(session, scene), memory.stored(session)
        self._controls.state = controls | self._identity | self._relaunch(kept) | {"memory": kept, "delay": film}
        self._shown = timeline
        for watcher in self._watchers:
            watcher(session_of(self))
        if (solver := mode.unprepared(session)) and solver not in self._preparing:
            self._preparing[solver] = asyncio.get_running_loop().create_task(self._prepare(solver))
        self._wake_computer(film + PAUSE * min(max(len(controls["message"]) / GLANCE, 1), 3))

    async def _prepare(self, solver: Solver[Any]) -> None:
        """A missing table is started as soon as its game is on the board, before any click needs it."""
        building = asyncio.ensure_future(asyncio.to_thread(solver.prepare))
        await asyncio.gather(building, return_exceptions=True)
        if building.exception():
            self._guarded(lambda: mode.stop_waiting(self._session))
        self._guarded(building.result)
        self._guarded(lambda: mode.wake(self._session))

    @property
    def _failed_builds(self) -> list[Solver[Any]]:
        """They are begun again when a pupil next asks for « Chercher », and not in a loop."""
        return [solver for solver, task in self._preparing.items() if task.done() and not solver.is_ready]

    def _wake_computer(self, pause: float) -> None:
        """A reply that is no longer wanted, after an undo say, is cancelled."""
        session = self._session
        if self._thinking and (self._thinking[0] != session.epoch or not session.awaits_computer):
            self._stop_thinking()
        if session.awaits_computer and not self._thinking:
            reply = self._reply(session.match, session.level_of(session.turn), pause)
            self._thinking = session.epoch, asyncio.get_running_loop().create_task(reply)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking[1].cancel()
            self._thinking = None

    async def _reply(self, match: Match[Any], level: int, pause: float) -> None:
        """Think in a thread, but play and draw on the loop: ipycanvas's buffer has no lock."""
        thought = asyncio.ensure_future(asyncio.to_thread(match.suggest, level))
        await asyncio.gather(thought, asyncio.sleep(pause), return_exceptions=True)
        self._thinking = None
        self._guarded(lambda: mode.play(self._session, thought.result()))


def session_of(table: Table) -> Session:
    """For the widgets that work beside a table."""
    return table._session.home or table._session


def watch(table: Table, watcher: Callable[[Session], None]) -> None:
    """Have `watcher` called after each change at the table."""
    table._watchers.append(watcher)


def _cell_id() -> str:
    """JupyterLab's name for the running cell, so that two cells never share a stored match."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return str(request.get("metadata", {}).get("cellId", ""))
