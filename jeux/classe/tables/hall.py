"""All the shared matches of a class: finding one by its name, inviting to it, and pairing the tablets."""

import random
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace

from jeux.classe.room import Room
from jeux.classe.tables.match import SharedMatch
from jeux.classe.tables.sitting import Chair, Sitting
from jeux.classe.tablet import Tablet
from jeux.classe.tasks import Task
from jeux.table.protocol import Feed
from jeux.table.setup import Setup

MOST_TABLES = 200
STAND_IN = 2  # the level of the computer that takes a pupil's place


def new_name(prefix: str) -> str:
    return f"{prefix}-{secrets.token_hex(3)}"


class Hall:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._matches = {(each.slug, each.name): SharedMatch(each, self._changed) for each in room.lesson.sittings}
        self.changes = Feed[SharedMatch]()
        room.renewals.follow(lambda _: self._sweep(keep=0))

    def __iter__(self) -> Iterator[SharedMatch]:
        return iter(list(self._matches.values()))

    def find(self, slug: str, name: str) -> SharedMatch | None:
        return self._matches.get((slug, name))

    def open(self, sitting: Sitting) -> SharedMatch:
        self._sweep(keep=MOST_TABLES - 1)
        self._matches[sitting.slug, sitting.name] = match = SharedMatch(sitting, self._changed)
        self._room.lesson.sittings.append(sitting)
        return match

    def wake(self, match: SharedMatch) -> bool:
        """After a restart, it is replayed only when it is needed. Gives whether it has a referee."""
        if match.sitting.record and (setup := self._room.setup_of(match.sitting.slug)):
            match.lay(setup)
        return match.is_laid

    def close(self, match: SharedMatch) -> None:
        match.close()
        del self._matches[match.sitting.slug, match.sitting.name]
        self._room.lesson.sittings = [each.sitting for each in self]

    def _sweep(self, keep: int) -> None:
        """Of the pupils' tables at which nobody is, those with no match under way go first."""
        idle = [match for match in self if match.sitting.kind == "friendly" and not match.is_attended]
        idle.sort(key=lambda match: (bool(match.followers), not match.is_laid or match.referee.is_under_way))
        for match in idle[: max(len(self._matches) - keep, 0)]:
            self.close(match)

    def _changed(self, match: SharedMatch) -> None:
        self.changes.send(match)
        self._room.keep()

    # Invitations

    def guests(self, slug: str) -> list[Tablet]:
        """The tablets that may go to a table on that page, and are not playing at another."""
        room, playing = self._room, {guest for match in self for guest in _playing(match)}
        return [tablet for tablet in room.connected if tablet.name not in playing and room.may_join(tablet, slug)]

    def invitation(self, tablet: Tablet) -> tuple[SharedMatch, Chair] | None:
        """A chair at which others are waiting for it: it has been invited, or has left in mid-match."""
        for match in self:
            chair = next((each for each in match.chairs if each.guest == tablet.name and not each.level), None)
            if chair and _is_waited_for(match, chair) and self._room.may_join(tablet, match.sitting.slug):
                return match, chair
        return None

    def decline(self, tablet: Tablet) -> None:
        if invitation := self.invitation(tablet):
            match, chair = invitation
            news = "ne peut pas jouer maintenant" if chair.invited_by else "a quitté la partie"
            chair.guest = chair.invited_by = ""
            match.declined.add(tablet.name)
            match.reseated(f"{tablet.name} {news}. Invite une autre tablette.")

    # The teacher

    def pair(self, slug: str, setup: Setup, group: Sequence[Tablet] | None, *, stays: bool) -> None:
        """By lot. The computer fills the last table. The seed stays here, since it would tell the hands."""
        room, seats = self._room, setup.game().seats
        task = replace(room.task_for(slug, replace(setup, seed=None, starter=None)), stays=stays)
        tablets = [tablet for tablet in room.connected if group is None or tablet in group]
        random.shuffle(tablets)
        room.assign(task, group)
        for first in range(0, len(tablets), seats):
            table, name = tablets[first : first + seats], new_name("paire")
            stand_ins = [Chair(level=STAND_IN) for _ in range(seats - len(table))]
            self.open(Sitting(slug, name, setup.query(), chairs=[*(Chair(each.name) for each in table), *stand_ins]))
            room.assign(task.at_table(name), table)
        room.steer()

    def lend(self, slug: str, name: str, player: int, *, to_computer: bool) -> None:
        """A place goes to the computer, or back to its guest."""
        if (match := self.find(slug, name)) and 0 <= player < len(match.chairs):
            chair = match.chairs[player]
            if chair.is_free:
                chair.guest = chair.invited_by = ""
            chair.level = STAND_IN if to_computer else 0
            who = chair.guest or "le joueur qui manque"
            match.reseated(f"L'ordinateur remplace {who}." if to_computer else f"{chair.guest} reprend sa place.")


def _is_waited_for(match: SharedMatch, chair: Chair) -> bool:
    if match.sitting.kind != "friendly" or match.is_attended_by(chair.guest):
        return False
    return any(map(match.is_attended_by, match.players)) and not match.referee.timeline.is_over


def _playing(match: SharedMatch) -> set[str]:
    """To wait for a first opponent, or to look at a finished match, is not to play."""
    is_on = match.is_laid and len(match.players) > 1 and not match.referee.timeline.is_over
    return set(filter(match.is_attended_by, match.players)) if is_on else set()


def link_to(match: SharedMatch) -> str:
    return Task(match.sitting.slug).at_table(match.sitting.name).link
