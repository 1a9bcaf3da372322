"""The table: an event gives the next screen, which is kept only once it has been drawn."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, cast

from jeux.engine.errors import JeuxError
from jeux.engine.french import sentence
from jeux.engine.game import LEVELS, Move
from jeux.engine.scene import Point, Scene
from jeux.game import Game
from jeux.search.exact import Solvable, Solver, solver
from jeux.table import links
from jeux.table.board.board import Board
from jeux.table.errand import Errand
from jeux.table.facts import Finished, Moved, Opened, Refused
from jeux.table.host import Host
from jeux.table.play import display, opponent
from jeux.table.play.controls import Controls, Identity, Keeping, Offer, TableState
from jeux.table.play.toolbar import Toolbar
from jeux.table.protocol import Failure, Feed
from jeux.table.referee import Referee
from jeux.table.screen import matches, memory, opening, playing, racing, studying
from jeux.table.screen.picture import picture
from jeux.table.screen.screen import Screen
from jeux.table.screen.touch import Tap, is_meant, touched
from jeux.table.setup import Setup
from jeux.table.study.guided import Guided


class Table(Toolbar):
    """Its board's overlay and its controls both send their events here."""

    script = "table"
    acts = frozenset(
        {"pick", "race", "hint", "undo", "redo", "go", "new", "rematch", "continue", "seat", "configure", "open"}
        | {"climb", "study", "challenges", "lesson", "learn", "ease"}
    )

    def __init__(self, host: Host, setup: Setup) -> None:
        self.screen, self.board = Screen.opened(replace(setup, in_class=host.in_class)), Board()
        self.changes = Feed[Screen]()  # for the presenters that work beside it; a lesson is none of their business
        self._identity = Identity(identity=f"{setup.slug}:{host.name}:{setup.query()}", offers=self.offers(setup))
        self._query: str | None = None  # of the page's link, once it has said hello
        self._elsewhere: object = None  # the last match that another tab has stored under other rules
        self._scene = Scene(0, 0)  # as last shown
        self._last_tap: Tap | None = None
        self._solver: Solver[Any] | None = None  # held, so that it lasts however many games share this process
        self._thinking, self._preparing = Errand(self._thought), Errand(self._prepared)
        super().__init__(host, self._identity)

    def offers(self, setup: Setup) -> list[Offer]:
        return display.offers(setup)

    def lay(self, game: Game[Any]) -> None:
        """New rules mean a new match, between the same players."""
        if game != self.screen.setup.given:
            fresh = Screen.opened(replace(self.screen.setup, given=game))
            fresh = matches.seated(fresh, self.screen.aside.referee.levels)
            self.screen = self.screen.succeeded_by(fresh.saying(sentence(fresh.line_up)))
            kept, self._elsewhere = memory.fitting(fresh.setup, self._elsewhere), None
            self.show(memory.followed(self.screen, kept) if kept else self.screen)

    def hold(self) -> None:
        """A race is called off, or it would be lost behind the cover."""
        if self.screen.is_racing and isinstance(lesson := self.screen.lesson, Guided):
            self.show(studying.learning(self.screen, lesson.rank))
        elif self.screen.is_racing:
            stopped = self.screen.paused().saying(
                "La course est arrêtée. Touche « Continuer » pour la relancer.", "hint"
            )
            self.show(replace(stopped, epoch=stopped.epoch + 1))

    def close(self) -> None:
        self._thinking.drop()
        self._preparing.drop()
        super().close()

    # The page

    def on_hello(self, query: str, dashboard: bool, memory: object, resuming: bool, parcel: str = "") -> None:
        """The first page to report in brings its link and what it remembers. Later ones join the match as it is."""
        if self._query is None:
            self._query, in_lab = self.host.vetted(self.screen.setup.slug, query), not (dashboard or self.host.in_class)
            self.show(self.opened(opening.Arrival(self._query, in_lab, memory, resuming, parcel)))
            self.host.report(Opened(self.screen.setup.slug))

    def opened(self, arrival: opening.Arrival) -> Screen:
        return opening.opened(self.screen, arrival)

    def on_follow(self, kept: object) -> None:
        """Another tab has stored this."""
        own = memory.fitting(self.screen.setup, kept)
        self._elsewhere = None if own else kept
        if self._query is not None:
            self.show(memory.followed(self.screen, own))

    def on_tick(self, seconds: int) -> None:
        self.show(playing.ticked(self.screen, seconds))

    # The board

    def on_ready(self, animated: bool) -> None:
        self.board.greet(animated=animated)
        self.show(self.screen)

    def on_pick(
        self, picks: list[str], epoch: int, second: bool = False, carried: tuple[str, float, float] | None = None
    ) -> None:
        """`second` is the second half of a double tap, and `carried` where a piece was let go."""
        screen, tap = self.screen, Tap(picks, self.screen, self._scene)
        if screen.takes_tap_from(epoch) and (not second or (self._last_tap and is_meant(self._last_tap, tap))):
            self._last_tap, screen = tap, touched(tap)
            if screen.notice is not tap.screen.notice and screen.notice and screen.notice.tone == "refusal":
                self.host.report(Refused(screen.setup.slug))
        self.show(screen, carried={carried[0]: (carried[1], carried[2])} if carried else None)

    def on_unpick(self) -> None:
        self.show(playing.unpicked(self.screen))

    def on_race(self, times: list[int | None], epoch: int) -> None:
        if epoch == self.screen.epoch and self.screen.is_racing:
            self.show(racing.raced(self.screen, times))

    def on_skip(self, replay: int) -> None:
        if self.board.skip(replay):
            self._thinking.drop()  # it starts again, without the wait for the replay
            self.show(self.screen)

    # « Chercher » and « Apprendre »

    def on_study(self) -> None:
        self._study(studying.studied)

    def on_challenges(self) -> None:
        self._study(studying.with_challenges)

    def on_learn(self) -> None:
        self._change(studying.learning)

    def on_lesson(self, label: str) -> None:
        self.show(studying.pressed(self.screen, label))

    def _study(self, change: Callable[[Screen], Screen]) -> None:
        if not self._preparing.is_running:
            self._preparing.drop()  # a table that could not be had is asked for again now, and not in a loop
        self._change(change)

    # Showing

    def show(self, screen: Screen, carried: Mapping[str, Point] | None = None) -> None:
        if self._query is None:
            self.screen = screen
            return
        game = screen.home.game
        self._solver = solver(game) if isinstance(game.computer, Solvable) else None
        scene = self.picture(screen)
        controls, kept = self.controls(screen, scene), self.keeping(screen)
        has_moved = screen.game is self.screen.game and screen.timeline.played > self.screen.timeline.played
        film = self.board.show(scene, display.moment(screen, scene), after_a_move=has_moved, carried=carried or {})
        before, self.screen, self._scene = self.screen, screen, scene
        if unprepared := studying.unprepared(screen):  # a table is asked for as soon as its game is on the board
            self._preparing.pursue(unprepared.options, lambda: self.host.prepare(unprepared))
        self._attend(film + opponent.pause_after(controls["message"]))
        is_preparing = self._preparing.is_running and bool(unprepared)
        self.state.send({**self._identity, **controls, **kept, "delay": film, "preparing": is_preparing})
        self.changes.send(screen.home)
        self.report_move(before.home, screen.home)

    def picture(self, screen: Screen) -> Scene:
        return picture(screen)

    def controls(self, screen: Screen, scene: Scene) -> Controls:
        return display.controls(screen, scene)

    def keeping(self, screen: Screen) -> Keeping:
        kept, notebook, query = memory.stored(screen), screen.setup.notebook, self._query or ""
        relaunch = links.relaunch(self.host, notebook, query, {**kept, "replaced": None}) if notebook else None
        return {"memory": kept, "relaunch": relaunch}

    def report_move(self, before: Screen, screen: Screen) -> None:
        if screen.game is not before.game or not screen.timeline.goes_beyond(before.timeline):
            return
        self.host.report(Moved(screen.setup.slug, screen.timeline.played))
        if outcome := screen.match.outcome:
            self.host.report(Finished(screen.setup.slug, outcome.winners))

    def failed(self, error: Exception) -> Failure:
        """Whatever has gone wrong, the position is kept and the pupil is told."""
        words = self.explained(error)
        try:
            self.show(self.screen.saying(words, "refusal" if isinstance(error, JeuxError) else "fault"))
        except Exception as worse:
            self.state.send(cast(TableState, {**self.state.value, "message": self.explained(worse), "tone": "fault"}))
        return {"error": words}

    # The computer

    def _attend(self, pause: float) -> None:
        """A reply that an undo has made useless is called off."""
        screen = self.screen
        if screen.awaits_computer:
            self._thinking.pursue(screen.referee.version, lambda: self._think(screen.referee, pause))
        else:
            self._thinking.drop()

    def _prepared(self, outcome: asyncio.Future[None]) -> None:
        try:
            self.show(studying.woken(self.screen))
            outcome.result()
        except Exception as error:
            self.failed(error)

    async def _think(self, referee: Referee, pause: float) -> Move:
        if referee.level_of(referee.turn) == max(LEVELS):
            await self._preparing.ended()  # or it would give a result away
        return await opponent.reply(self.host, referee, pause, lambda: self.host.is_paused)

    def _thought(self, outcome: asyncio.Future[Move]) -> None:
        """A computer that fails waits to be asked again."""
        try:
            self.show(studying.played(self.screen, outcome.result()))
        except Exception as error:
            self.screen = studying.left(self.screen).paused()
            self.failed(error)
