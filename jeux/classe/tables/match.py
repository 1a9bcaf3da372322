"""One referee for several devices: who sits where, what needs their consent, their races, and the computer's moves."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from jeux.classe.tables.sitting import Ballot, Chair, Sitting
from jeux.engine.errors import JeuxError
from jeux.engine.game import Move
from jeux.engine.race import Race
from jeux.table.errand import Errand
from jeux.table.protocol import explained
from jeux.table.referee import Referee
from jeux.table.setup import Setup
from jeux.table.timeline import Timeline

SEEDS = 10**15  # too many to be tried one by one against a hand


class Follower(Protocol):
    """A page at the table."""

    @property
    def guest(self) -> str: ...  # whose seat it plays: in a vote, the class's
    @property
    def visitor(self) -> str: ...  # its own device
    @property
    def is_attended(self) -> bool: ...
    def follow(self, news: str) -> None: ...


class Request(NamedTuple):
    asker: str
    wish: str  # as it reads after « veut »
    timeline: Timeline
    agreed: frozenset[str]


def is_racing(referee: Referee) -> bool:
    """Whether devices have a signal to react to."""
    game = referee.game
    return (
        isinstance(game.computer, Race)
        and game.computer.is_racing(game, referee.match.state)
        and not all(referee.levels)
    )


class SharedMatch:
    """It has no `setup` or `referee` until it is laid."""

    setup: Setup
    referee: Referee

    def __init__(self, sitting: Sitting, changed: Callable[["SharedMatch"], None]) -> None:
        self.sitting, self._changed = sitting, changed
        self.is_laid = False
        self.followers: list[Follower] = []
        self.request: Request | None = None
        self.declined: set[str] = set()  # the tablets that have turned its invitation down
        self._reactions: dict[str, Sequence[int | None]] = {}  # to the present race, by device
        self._thinking = Errand(self._thought)

    def lay(self, cell: Setup) -> None:
        """A record that no longer fits its notebook gives way to a new match."""
        if self.is_laid:
            return
        setup, sitting = cell.with_link(self.sitting.query)[0], self.sitting
        seed = secrets.randbelow(SEEDS) if setup.seed is None else setup.seed
        setup = replace(setup, seed=seed, starter=setup.starter or (None if setup.position else 1))
        match = setup.first_match()
        with suppress(JeuxError):
            match = setup.replayed(sitting.record)
        level = max(setup.levels(match.game))
        sitting.chairs = sitting.chairs or [Chair(level=level * (player > 1)) for player in range(match.game.seats)]
        self.setup, self.is_laid = replace(setup, position="", table="", study=False), True
        self.referee, sitting.record = self._seated(Referee(Timeline(match), ())), match.save()

    # Who is there

    @property
    def chairs(self) -> list[Chair]:
        return self.sitting.chairs

    def chair_at(self, seat: int) -> Chair:
        return self.chairs[self.referee.game.occupant(seat)]

    @property
    def players(self) -> set[str]:
        """The devices that have come, and still play."""
        return {chair.guest for chair in self.chairs if not (chair.is_free or chair.level)}

    @property
    def is_attended(self) -> bool:
        return any(follower.is_attended for follower in self.followers)

    def is_attended_by(self, guest: str) -> bool:
        return any(follower.guest == guest and follower.is_attended for follower in self.followers)

    def welcome(self, guest: str) -> None:
        """To her own chair, or else the first that is vacant. With neither, she watches."""
        if not self._thinking.is_running:
            self._thinking.drop()  # a computer that has failed is asked again
        chairs = [self.chair_at(seat) for seat in range(len(self.chairs))]
        own = [chair for chair in chairs if chair.guest == guest] or [chair for chair in chairs if chair.is_vacant]
        if own and own[0].is_free:
            own[0].guest, own[0].invited_by = guest, ""
            self.reseated(f"{guest} est à la table.")

    def reseated(self, news: str) -> None:
        """Once its chairs have been changed."""
        if self.is_laid:
            self.referee = self._seated(self.referee)
            if self.request and self.request.asker not in self.players:
                self.request = None
            self.tell(news)
            self._settle()
        self._changed(self)

    def _seated(self, referee: Referee) -> Referee:
        """Other settings may call for more chairs, or fewer."""
        seats = referee.game.seats
        self.sitting.chairs = [*self.chairs, *(Chair() for _ in range(seats))][:seats]
        return referee.seated(tuple(chair.holder for chair in self.chairs))

    # The match

    def advance(self, referee: Referee, news: str = "") -> None:
        """To a referee that follows from the present one."""
        if referee.version != self.referee.version:
            self.request, self._reactions, self.sitting.ballot = None, {}, Ballot()
        self.referee, self.sitting.record = referee, referee.match.save()
        self.tell(news)
        self._changed(self)

    def play(self, move: Move) -> None:
        self.advance(self.referee.after(self.referee.turn, move, self.referee.version))

    def go_to(self, timeline: Timeline, news: str) -> None:
        """An earlier position, or another match. Nothing is kept to redo."""
        if not timeline.played:
            self.sitting.marks = {}
        self.advance(self._seated(self.referee.at(Timeline(timeline.match))), news)

    def tell(self, news: str) -> None:
        for follower in list(self.followers):
            follower.follow(news)

    # Consent

    def ask(self, asker: str, wish: str, timeline: Timeline) -> None:
        """To ask for what another has just asked for is to agree."""
        if self.request and self.request.wish == wish and self.request.asker != asker:
            self.answer(asker, agrees=True)
        else:
            self.request = Request(asker, wish, timeline, frozenset({asker}))
            self.tell("")
            self._settle()

    @property
    def undecided(self) -> set[str]:
        return self.players - self.request.agreed if self.request else set()

    def answer(self, guest: str, *, agrees: bool) -> None:
        if not self.request or guest not in self.undecided:
            return
        self.request = self.request._replace(agreed=self.request.agreed | {guest}) if agrees else None
        self.tell("" if agrees else f"{guest} n'est pas d'accord.")
        self._settle()

    def _settle(self) -> None:
        if self.request and not self.undecided:
            is_new = not self.request.timeline.played
            self.go_to(self.request.timeline, "La partie commence." if is_new else "On est revenu en arrière.")

    # Races

    @property
    def laggards(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.level and chair.guest not in self._reactions]

    def react(self, guest: str, times: Sequence[int | None]) -> list[int | None] | None:
        """Gives every seat's time, once all are in. Each device has timed its own from its own signal."""
        seats = range(len(self.chairs))
        self._reactions.setdefault(guest, [*times, *(None for _ in seats)])
        if self.laggards:
            return None
        chairs = map(self.chair_at, seats)
        return [None if chair.level else self._reactions[chair.guest][seat] for seat, chair in enumerate(chairs)]

    # The computer

    def attend(self, think: Callable[[Referee], Coroutine[Any, Any, Move]]) -> None:
        """Every page offers to have the computer's move worked out, and the first is taken up."""
        referee = self.referee
        if referee.timeline.is_over or is_racing(referee) or not referee.level_of(referee.turn):
            self._thinking.drop()
        else:
            self._thinking.pursue(referee.version, lambda: think(referee))

    def _thought(self, outcome: asyncio.Future[Move]) -> None:
        try:
            self.play(outcome.result())
        except Exception as error:
            self.tell(f"{explained(error)} Recharge la page.")

    def close(self) -> None:
        self._thinking.drop()
