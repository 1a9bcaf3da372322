"""Running a tournament: rounds, places, results, and those who come and go."""

from dataclasses import replace
from random import Random

from jeux.classe.room import Room
from jeux.classe.tables.hall import Hall, new_name
from jeux.classe.tables.match import SharedMatch
from jeux.classe.tables.sitting import Chair, Sitting
from jeux.classe.tablet import Tablet
from jeux.classe.tasks import RESERVED, Task
from jeux.classe.tournament import swiss
from jeux.classe.tournament.rounds import MOST_PLAYERS, Bout, Result, Round, Tournament
from jeux.engine.errors import JeuxError
from jeux.engine.french import count
from jeux.table.setup import Setup

LINGERING = 15  # seconds for which a finished match keeps its tablet, though others are waiting

_RESULTS: dict[tuple[int, ...], Result] = {(0,): "first", (1,): "second"}


def label(tournament: Tournament, player: int) -> str:
    return f"{'équipe' if tournament.in_pairs else 'n°'}\u00a0{player}"


class Director:
    def __init__(self, room: Room, hall: Hall) -> None:
        self._room, self._hall, self._rng = room, hall, Random()
        room.duties.append(self._duty)
        room.recalls.follow(lambda _: self.suspend())
        room.renewals.follow(lambda _: self._adjourn())
        hall.changes.follow(self._hear)

    @property
    def tournament(self) -> Tournament:
        if not (tournament := self._room.lesson.tournament):
            raise JeuxError("Il n'y a pas de tournoi en cours.")
        return tournament

    @property
    def _bouts(self) -> list[Bout]:
        """Those of the present round."""
        tournament = self._room.lesson.tournament
        return tournament.rounds[-1].bouts if tournament else []

    def begin(self, slug: str, setup: Setup, size: int, boards: int, *, in_pairs: bool) -> None:
        """Nobody gets a hint, and each match has its own deal."""
        if setup.game().seats != 2:
            raise JeuxError("Un tournoi demande un jeu à deux joueurs.")
        if not self._room.lesson.tournament:
            query = Setup(setup.slug, setup.options, hints=False, given=setup.given).query()
            self._room.lesson.tournament = Tournament(slug, query, size, in_pairs, boards)
            self.next_round(0)

    def next_round(self, after: int) -> None:
        """`after` is the number of rounds that her page was showing."""
        tournament = self.tournament
        if after != len(tournament.rounds):
            return
        if missing := sum(not bout.result for bout in tournament.bouts):
            raise JeuxError(f"Il manque {count(missing, 'résultat')} pour passer à la ronde suivante.")
        if len(tournament.present) < 2:
            raise JeuxError("Il faut au moins deux joueurs présents.")
        self._clear_tables()
        tournament.rounds.append(swiss.paired(tournament, tournament.present, self._rng))
        tournament.shows_ranking = False
        self.resume()

    def resume(self) -> None:
        """Pupils change tablets, so each will say again where she is."""
        self._room.recall()
        for tablet in self._room.lesson.present:
            tablet.pupils = []
        self.tournament.is_running = True
        self.tend()
        self._room.set_stage("tournoi")
        self._room.resume()

    def suspend(self) -> None:
        """The tablets are let go. Each match waits where it is."""
        lesson = self._room.lesson
        if lesson.tournament:
            lesson.tournament.is_running = False
            self._room.set_stage("" if lesson.stage == "tournoi" else lesson.stage)

    def _adjourn(self) -> None:
        """Another day, other tablets may be in use."""
        self.suspend()
        for bout in self._bouts:
            bout.tablet = None

    def end(self) -> None:
        self.suspend()
        self._clear_tables()
        self._room.lesson.tournament = None
        self._room.steer()

    def _clear_tables(self) -> None:
        for match in self._hall:
            if match.sitting.kind == "bout":
                self._hall.close(match)

    # Results

    def enter(self, bout: Bout, result: Result) -> None:
        """Hers overrules the tablet's. With none, a match that was finished is played again."""
        bout.result, bout.ended_at = result, self._room.clock()
        match = self._match_of(bout)
        if not result and match and self._hall.wake(match) and match.referee.timeline.is_over:
            self._hall.close(match)
            bout.table = ""
        if not result and bout in self._bouts:
            is_taken = any(bout.board == other.board and not other.result for other in self._bouts if other is not bout)
            if is_taken:
                bout.board = 0
            if not bout.table:
                bout.tablet = None
        self.tend()
        self._room.steer()

    def _hear(self, match: SharedMatch) -> None:
        if match.sitting.kind == "bout" and match.is_laid and (outcome := match.referee.match.outcome):
            for bout in self._bouts:
                if bout.table == match.sitting.name and not bout.result:
                    bout.result, bout.ended_at = _RESULTS.get(outcome.winners, "draw"), self._room.clock()

    # Players

    def add_player(self) -> None:
        if self.tournament.size >= MOST_PLAYERS:
            raise JeuxError(f"Un tournoi compte {MOST_PLAYERS} joueurs au plus.")
        self.tournament.size += 1
        self._pair_the_idle(self._is_under_way)

    def mark(self, player: int, *, is_absent: bool) -> None:
        """An absent player keeps her points. A match that she has not finished is called off."""
        tournament, is_under_way = self.tournament, self._is_under_way
        tournament.absent = sorted({*tournament.absent, player} if is_absent else {*tournament.absent} - {player})
        for bout in [bout for bout in self._bouts if is_absent and player in bout.players and not bout.result]:
            self._bouts.remove(bout)
            if match := self._match_of(bout):
                self._hall.close(match)
        self._pair_the_idle(is_under_way)

    @property
    def _is_under_way(self) -> bool:
        return not self._bouts or not all(bout.result for bout in self._bouts)

    def _pair_the_idle(self, is_under_way: bool) -> None:
        """Those who have no match in this round meet one another. After its end, they wait for the next."""
        tournament = self.tournament
        *earlier, present = tournament.rounds
        if is_under_way:
            busy = {player for bout in present.bouts for player in bout.players}
            idle = [player for player in tournament.present if player not in busy]
            added = swiss.paired(replace(tournament, rounds=earlier), idle, self._rng) if idle else Round()
            present.bouts, present.bye = [*present.bouts, *added.bouts], added.bye
        self.tend()
        self._room.steer()

    # Places

    def tend(self) -> None:
        """Those who wait get the first tablet that is free, or else a board of paper."""
        tournament = self._room.lesson.tournament
        if not (tournament and tournament.is_running):
            return
        for bout in self._bouts:
            if not (bout.result or bout.board) and bout.tablet is None:
                if tablets := self.free_tablets():
                    self.place(bout, tablets[0])
                elif self._free_board() <= tournament.boards:
                    self.place(bout, None)

    def free_tablets(self) -> list[Tablet]:
        now = self._room.clock()
        held = {bout.tablet for bout in self._bouts if not bout.result or now - bout.ended_at < LINGERING}
        return [tablet for tablet in self._room.connected if tablet.number not in held]

    def _free_board(self) -> int:
        held = {bout.board for bout in self._bouts if not bout.result}
        return next(board for board in range(1, MOST_PLAYERS + 1) if board not in held)

    def place(self, bout: Bout, tablet: Tablet | None) -> None:
        """On that tablet, where its match goes on from where it was; or on paper."""
        if not tablet:
            bout.tablet, bout.board = None, bout.board or self._free_board()
            return
        for other in self._bouts:
            other.tablet = None if other.tablet == tablet.number else other.tablet
        tablet.pupils = []
        tournament, earlier = self.tournament, self._match_of(bout)
        bout.tablet, bout.board, bout.table = tablet.number, 0, new_name(f"{RESERVED}-tournoi")
        chairs = [Chair(tablet.name, label=label(tournament, player)) for player in bout.players]
        sitting = Sitting(tournament.slug, bout.table, tournament.query, "bout", chairs)
        if earlier:
            sitting.record = earlier.sitting.record
            sitting.marks = {tablet.name: next(iter(earlier.sitting.marks.values()), [])}
            self._hall.close(earlier)
        self._hall.open(sitting)

    def _match_of(self, bout: Bout) -> SharedMatch | None:
        return self._hall.find(self.tournament.slug, bout.table)

    def _duty(self, tablet: Tablet | None) -> Task | None:
        tournament = self._room.lesson.tournament
        if not (tablet and tournament and tournament.is_running):
            return None
        tables = (bout.table for bout in self._bouts if bout.tablet == tablet.number)
        return next((Task(tournament.slug).at_table(table) for table in tables), None)
