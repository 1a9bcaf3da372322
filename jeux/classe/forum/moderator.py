"""What is on the wall, and what goes from it to the tablets."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Any

from jeux.classe.forum.exhibits import MOST_UP, Exhibit, Find, Forum
from jeux.classe.room import Room
from jeux.classe.tables.hall import Hall, new_name
from jeux.classe.tables.match import SharedMatch
from jeux.classe.tables.sitting import Chair, Sitting
from jeux.classe.tablet import Tablet
from jeux.classe.tasks import RESERVED, Task
from jeux.engine.errors import JeuxError
from jeux.engine.game import Move
from jeux.engine.race import Race
from jeux.game import Game
from jeux.match import new_seed
from jeux.table import position
from jeux.table.play import sharing
from jeux.table.screen.screen import HERE, Screen
from jeux.table.setup import Setup
from jeux.table.timeline import Timeline

THE_CLASS = "La classe"  # as the holder of a seat
MOST_EXHIBITS, MOST_FINDS = 40, 500


def is_votable(game: Game[Any]) -> bool:
    return not (game.secretive or isinstance(game.computer, Race))


def advice(game: Game[Any], s: Any, move: Move) -> str:
    """Nothing if its game has no words for that, and would spell the taps."""
    return "" if type(game).advise is Game.advise else game.advise(s, move)


class Moderator:
    def __init__(self, room: Room, hall: Hall) -> None:
        self._room, self._hall = room, hall
        room.duties.append(self._duty)
        room.recalls.follow(lambda _: self.end_vote())
        room.renewals.follow(lambda _: self._close_vote())

    @property
    def forum(self) -> Forum:
        return self._room.lesson.forum

    # Boards

    def offer(self, who: str, slug: str, screen: Screen) -> Exhibit:
        """It takes the place of one that the same tablet has offered, and that has not been shown."""
        forum, number = self.forum, max((each.number for each in self.forum.shelf), default=0) + 1
        seed = screen.match.seed if screen.device == HERE else new_seed()  # a shared match's own stays here
        query = replace(sharing.settings_of(screen), seed=seed, starter=screen.game.first_side + 1).query()
        exhibit = Exhibit(number, who, slug, query, screen.match.save(), screen.timeline.played)
        exhibit.end = Timeline(screen.match)
        kept = [each for each in forum.shelf if each.was_up or each.who != who]
        spare = [each.number for each in kept if each.number not in forum.up][: max(len(kept) + 1 - MOST_EXHIBITS, 0)]
        forum.shelf = [*(each for each in kept if each.number not in spare), exhibit]
        self._room.keep()
        return exhibit

    def exhibit(self, number: int) -> Exhibit:
        if not (found := next((each for each in self.forum.shelf if each.number == number), None)):
            raise JeuxError("Ce plateau n'est plus là.")
        return found

    def end_of(self, exhibit: Exhibit) -> Timeline | None:
        """After a restart, none if its game is no longer there."""
        if not exhibit.end and (setup := self._room.setup_of(exhibit.slug)):
            with suppress(JeuxError):
                exhibit.end = Timeline(setup.replayed(exhibit.record))
        return exhibit.end

    def put_up(self, number: int) -> None:
        """A fifth takes the place of the first."""
        self.exhibit(number).was_up = True
        forum = self.forum
        if number not in forum.up:
            forum.up = [*forum.up, number][-MOST_UP:]
        forum.shows_finds = False
        self.end_vote()
        self._room.set_stage("commun")

    def gather(self, who: str, slug: str, screen: Screen) -> None:
        """What a finished match has found, if its game pools such things."""
        finds = self.forum.finds
        if not (code := screen.find) or not screen.game.specimen(code):
            return
        if known := next((each for each in finds if (each.slug, each.code) == (slug, code)), None):
            known.finders = list(dict.fromkeys([*known.finders, who]))
        elif len(finds) < MOST_FINDS:
            finds.append(Find(slug, sharing.settings_of(screen).query(), code, [who]))

    # To the tablets

    def _shown(self, number: int) -> Setup:
        exhibit = self.exhibit(number)
        if not ((end := self.end_of(exhibit)) and (setup := self._room.setup_of(exhibit.slug))):
            raise JeuxError("Ce jeu n'a pas de page à lui : il faut d'abord que l'élève le rende.")
        if (timeline := end.at(exhibit.played)).is_over:
            raise JeuxError("Cette partie est finie : revenez d'abord d'un coup ou deux.")
        return replace(setup.with_link(exhibit.query)[0], position=position.written(timeline.match))

    def send(self, number: int) -> None:
        """Every tablet plays on from the position that is shown, under the terms of the wall's game."""
        room, slug, setup = self._room, self.exhibit(number).slug, self._shown(number)
        terms = replace(room.lesson.wall, slug="").obeyed(slug, room.task_for(slug, setup).query, setup)
        room.recall()
        room.assign(Task(slug, terms, stays=room.lesson.wall.stays), None)
        room.resume()

    def vote_from(self, number: int, level: int) -> None:
        self.begin_vote(self.exhibit(number).slug, self._shown(number), level)

    def begin_vote(self, slug: str, setup: Setup, level: int) -> None:
        """The class has the move. At level 0 it plays every side."""
        match = replace(setup, starter=setup.starter or (None if setup.position else 1)).first_match()
        if not is_votable(game := match.game):
            raise JeuxError("On ne peut voter ni dans un jeu à secrets, ni dans un jeu de réflexes.")
        self._room.recall()
        ours = game.occupant(match.state.turn)
        chairs = [Chair(level=level) if level and player != ours else Chair(THE_CLASS) for player in range(game.seats)]
        query = replace(setup, hints=False).query()
        self._hall.open(Sitting(slug, new_name(f"{RESERVED}-vote"), query, "vote", chairs, match.save()))
        self.forum.shows_finds = False
        self._room.set_stage("commun")
        self._room.resume()

    # The vote

    @property
    def _voted(self) -> SharedMatch | None:
        return next((match for match in self._hall if match.sitting.kind == "vote"), None)

    @property
    def poll(self) -> SharedMatch | None:
        return match if (match := self._voted) and self._hall.wake(match) else None

    def _duty(self, _: Tablet | None) -> Task | None:
        return Task(match.sitting.slug).at_table(match.sitting.name) if (match := self._voted) else None

    def vote(self, who: str, move: Move) -> None:
        """Picks in another order are the same move. It closes at the last tablet's first vote, and only then."""
        if not (poll := self.poll) or (ballot := poll.sitting.ballot).stage != "open":
            return
        game, s = poll.referee.game, poll.referee.match.state
        rivals = (tuple(text.split()) for text in dict.fromkeys(ballot.votes.values()))
        twins = (
            other for other in rivals if sorted(other) == sorted(move) and game.play(s, other) == game.play(s, move)
        )
        is_first = who not in ballot.votes
        ballot.votes[who] = " ".join(next(twins, move))
        if is_first and all(tablet.name in ballot.votes for tablet in self._room.connected):
            ballot.stage = "counted"

    def end_vote(self) -> None:
        """A match that the class has played is kept, to be gone through."""
        if (poll := self.poll) and poll.referee.timeline.played:
            screen = Screen(poll.setup, poll.referee)
            self.offer(THE_CLASS, poll.sitting.slug, screen).was_up = True
        self._close_vote()

    def _close_vote(self) -> None:
        if match := self._voted:
            self._hall.close(match)
            self._room.steer()


def tally(poll: SharedMatch) -> list[tuple[Move, int]]:
    """The most chosen first."""
    return [(tuple(text.split()), votes) for text, votes in Counter(poll.sitting.ballot.votes.values()).most_common()]
