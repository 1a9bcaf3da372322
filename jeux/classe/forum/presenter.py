"""« Mise en commun », on the wall or on the teacher's own screen: both show the same, and either can steer it."""

from dataclasses import replace
from functools import partial
from typing import Literal, TypedDict

from jeux.classe.cohort import Cohort
from jeux.classe.forum import gallery, pictures, poll
from jeux.classe.forum.exhibits import Exhibit, Stroke
from jeux.classe.forum.moderator import is_votable
from jeux.classe.tables.match import SharedMatch
from jeux.classe.tables.sitting import Ballot
from jeux.classe.wall import WallState, overview
from jeux.engine.french import sentence, typeset
from jeux.engine.game import LEVELS, WHISTLE
from jeux.engine.svg import svg
from jeux.search.exact import is_tabled
from jeux.table.host import Host
from jeux.table.protocol import Presenter
from jeux.table.timeline import Timeline

MOST_STROKES = 200  # on one board
READING = 2.5  # seconds in which the class sees its own move, before the computer's


class Panel(TypedDict):
    number: int
    title: str
    picture: str
    words: str
    played: int
    length: int
    drawn: bool
    sendable: bool
    votable: bool
    opposable: bool  # there is a side for the computer


class Offered(TypedDict):
    number: int
    title: str
    is_new: bool


class Discussion(TypedDict):
    panels: list[Panel]
    offered: list[Offered]  # and not on the wall
    poll: poll.Poll | None
    shelves: list[gallery.Shelf] | None  # while they are shown
    grouped: bool


class ForumState(WallState, Discussion):
    voters: int
    solutions: int


class ForumPage(Presenter[ForumState]):
    script = "forum"

    def __init__(self, host: Host, cohort: Cohort) -> None:
        self._cohort, self._room, self._moderator = cohort, cohort.room, cohort.forum
        self._drawn: tuple[object, Discussion] | None = None  # with what it was drawn from
        super().__init__(host, self._described())

    def refresh(self) -> None:
        if match := self._moderator.poll:
            match.attend(partial(self._cohort.reply, self.host, pause=READING))
        self.state.send(self._described())

    def on_stage(self, is_up: bool) -> None:
        self._room.set_stage("commun" if is_up else "")

    # Boards

    def on_put_up(self, number: int) -> None:
        self._moderator.put_up(number)

    def on_take_down(self, number: int) -> None:
        forum = self._moderator.forum
        forum.up = [each for each in forum.up if each != number]
        self._room.steer()

    def on_step(self, number: int, moves: int) -> None:
        exhibit = self._moderator.exhibit(number)
        if end := self._moderator.end_of(exhibit):
            exhibit.played = min(max(exhibit.played + moves, 0), end.played)
        self._room.steer()

    def on_draw(self, number: int, start: tuple[float, float], end: tuple[float, float]) -> None:
        exhibit, ends = self._moderator.exhibit(number), [*start, *end]
        if all(abs(length) < 10_000 for length in ends):
            exhibit.strokes = [*exhibit.strokes, Stroke(exhibit.played, ends)][-MOST_STROKES:]
        self._room.steer()

    def on_rub_out(self, number: int) -> None:
        """The last stroke."""
        exhibit = self._moderator.exhibit(number)
        exhibit.strokes = [each for each in exhibit.strokes if each is not next(reversed(_strokes(exhibit)), None)]
        self._room.steer()

    def on_send(self, number: int) -> None:
        self._moderator.send(number)

    # Solutions

    def on_gallery(self, is_shown: bool, is_grouped: bool) -> None:
        forum = self._moderator.forum
        forum.shows_finds, forum.groups_finds = is_shown, is_grouped
        self._room.set_stage("commun")

    def on_solution(self, slug: str, code: str) -> str | None:
        finds = (find for find in self._moderator.forum.finds if (find.slug, find.code) == (slug, code))
        return next((svg(found.picture) for find in finds if (found := gallery.specimen(self._room, find))), None)

    # Votes

    def on_games(self) -> list[tuple[str, str]]:
        """Those that the class can play against the computer."""
        games = {slug: page.setup.game() for slug, page in self._room.pages.items() if page.setup}
        playable = (slug for slug, game in games.items() if game.seats > 1 and is_votable(game))
        return [(slug, self._room.title_of(slug, slug)) for slug in playable]

    def on_challenge(self, slug: str, level: int) -> None:
        """From the start, with the settings that the wall has for that game."""
        self._moderator.begin_vote(slug, replace(self._room.setup_on_wall(slug), starter=None), _level(level))

    def on_vote(self, number: int, level: int) -> None:
        self._moderator.vote_from(number, _level(level))

    def on_end_vote(self) -> None:
        self._moderator.end_vote()

    def on_count(self, version: int, stage: Literal["open", "counted"]) -> None:
        if match := self._poll_at(version):
            match.sitting.ballot = Ballot(match.sitting.ballot.votes, stage)
            self._room.steer()

    async def on_judge(self, version: int) -> None:
        """Never before the votes have been shown."""
        if (match := self._poll_at(version)) and is_tabled(match.referee.game):
            await self.host.prepare(match.referee.game)
        match = self._poll_at(version)
        if match and match.sitting.ballot.stage != "open" and poll.is_known(match.referee.timeline):
            match.sitting.ballot = Ballot(match.sitting.ballot.votes, "judged")
            self._room.steer()

    def on_study(self, version: int, move: str, step: int) -> None:
        """With no `move`, of the one that is being studied."""
        if (match := self._poll_at(version)) and (ballot := match.sitting.ballot).stage == "judged":
            match.referee.timeline.after(tuple((move or ballot.studied).split()))
            ballot.studied, ballot.step = move or ballot.studied, step
            self._room.steer()

    def on_play(self, version: int, move: str) -> None:
        if match := self._poll_at(version):
            match.play(tuple(move.split()))
            self._room.resume()

    def on_undo(self, version: int) -> None:
        match = self._moderator.poll
        if match and match.referee.version == version and (played := poll.earlier_vote(match)) is not None:
            match.go_to(match.referee.timeline.at(played), "")
            self._room.steer()

    def _poll_at(self, version: int) -> SharedMatch | None:
        """If the class has the move, and it is still the one that her page was showing."""
        match = self._moderator.poll
        is_due = match and match.referee.version == version and not match.referee.timeline.is_over
        return match if match and is_due and not match.referee.level_of(match.referee.turn) else None

    # The page

    def _described(self) -> ForumState:
        forum, match = self._moderator.forum, self._moderator.poll
        ballot = match.sitting.ballot if match else Ballot()
        sources = (
            [(each.number, each.played, each.was_up, each.strokes) for each in forum.shelf],
            [len(find.finders) for find in forum.finds],
            (forum.up, forum.shows_finds, forum.groups_finds),
            match and (match, match.referee.version, ballot.stage, ballot.studied, ballot.step),
            ballot.stage != "open" and {**ballot.votes},
        )
        if not self._drawn or self._drawn[0] != sources:
            self._drawn = sources, self._discussion()
        return {**overview(self._room), **self._drawn[1], "voters": len(ballot.votes), "solutions": len(forum.finds)}

    def _discussion(self) -> Discussion:
        moderator, forum, match = self._moderator, self._moderator.forum, self._moderator.poll
        up = (
            []
            if match or forum.shows_finds
            else [each for number in forum.up for each in forum.shelf if each.number == number]
        )
        waiting = [each for each in reversed(forum.shelf) if each.number not in forum.up]
        return {
            "panels": [self._panel(each, end) for each in up if (end := moderator.end_of(each))],
            "offered": [
                {"number": each.number, "title": self._title(each), "is_new": not each.was_up} for each in waiting
            ],
            "poll": poll.described(match) if match else None,
            "shelves": gallery.shelves(self._room) if forum.shows_finds else None,
            "grouped": forum.groups_finds,
        }

    def _title(self, exhibit: Exhibit) -> str:
        return f"{exhibit.who} · {self._room.title_of(exhibit.slug, exhibit.slug)}"

    def _panel(self, exhibit: Exhibit, end: Timeline) -> Panel:
        timeline, game = end.at(exhibit.played), end.match.game
        is_sendable = not game.secretive and self._room.setup_of(exhibit.slug) is not None
        return {
            "number": exhibit.number,
            "title": self._title(exhibit),
            "picture": svg(pictures.drawn_on(pictures.for_display(timeline), _strokes(exhibit))),
            "words": typeset(_last_move(timeline)),
            "played": timeline.played,
            "length": end.played,
            "drawn": bool(_strokes(exhibit)),
            "sendable": is_sendable,
            "votable": is_sendable and is_votable(game),
            "opposable": game.seats > 1,
        }


def _level(level: int) -> int:
    return level if level in LEVELS else 0


def _strokes(exhibit: Exhibit) -> list[Stroke]:
    return [stroke for stroke in exhibit.strokes if stroke.played == exhibit.played]


def _last_move(timeline: Timeline) -> str:
    if outcome := timeline.match.outcome:
        return outcome.reason
    if not timeline.played:
        return "Début de la partie."
    game, (before, move, _) = timeline.match.game, timeline.past[-1]
    return "" if move == WHISTLE else sentence(game.tell(game.seen_by(before, None), game.shown_to(before, move, None)))
