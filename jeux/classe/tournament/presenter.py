"""The tournament's page. The wall shows the same, without its buttons."""

from dataclasses import replace
from typing import TypedDict

from jeux.classe import sending
from jeux.classe.animals import name_of, picture_of
from jeux.classe.cohort import Cohort
from jeux.classe.tournament.director import label
from jeux.classe.tournament.rounds import MOST_PLAYERS, Bout, Result, Tournament
from jeux.classe.wall import WallState, overview
from jeux.engine.errors import JeuxError
from jeux.engine.french import sentence
from jeux.engine.options import Range
from jeux.table import forms
from jeux.table.host import Host
from jeux.table.protocol import Presenter
from jeux.table.setup import Setup

PLAYERS = Range("Nombre de joueurs", 0, 2, MOST_PLAYERS)
BOARDS = Range("Plateaux en papier", 0, 0, MOST_PLAYERS // 2)


class Pairing(TypedDict):
    players: tuple[int, int]
    names: tuple[str, str]  # the first starts
    result: Result
    place: str
    picture: str  # of its tablet's animal
    lost: bool  # that tablet no longer answers


class RoundView(TypedDict):
    pairings: list[Pairing]
    bye: str


class Placing(TypedDict):
    player: int
    rank: int
    name: str
    points: int
    absent: bool


class Progress(TypedDict):
    title: str
    rounds: list[RoundView]
    standings: list[Placing]
    running: bool
    shows_ranking: bool
    tablets: list[tuple[int, str]]  # those that are free


class TournamentState(WallState):
    progress: Progress | None
    class_size: int


class TournamentPage(Presenter[TournamentState]):
    """First names show on her own machine alone. A bout is named by its round's rank and its two players."""

    script = "tournament"

    def __init__(self, host: Host, cohort: Cohort, *, is_her_machine: bool) -> None:
        self._cohort, self._room, self._director = cohort, cohort.room, cohort.director
        self._shows_names = is_her_machine
        super().__init__(host, self._described())

    def refresh(self) -> None:
        self.state.send(self._described())

    def on_games(self) -> list[tuple[str, str]]:
        pages = self._room.pages.items()
        return [(slug, page.title) for slug, page in pages if page.setup and _for_two(page.setup).game().seats == 2]

    def on_settings(self, slug: str) -> list[forms.Field]:
        return [field for field in sending.form_for(self._setup(slug))["options"] if field["name"] != "players"]

    def on_begin(self, slug: str, options: dict[str, str], players: str, in_pairs: bool, boards: str) -> None:
        size, paper = PLAYERS.read("players", players), BOARDS.read("boards", boards or "0")
        setup = sending.filled(self._setup(slug), options, {})
        self._director.begin(slug, setup, size, paper, in_pairs=in_pairs)

    def on_next(self, after: int) -> None:
        self._director.next_round(after)

    def on_enter(self, rank: int, players: tuple[int, int], result: Result) -> None:
        self._director.enter(self._bout(rank, players), result)

    def on_move(self, players: tuple[int, int], tablet: int | None) -> None:
        """To paper, if there is no `tablet`."""
        free = {each.number: each for each in self._director.free_tablets()}
        if tablet is not None and tablet not in free:
            raise JeuxError("Cette tablette n'est plus libre.")
        self._director.place(self._bout(-1, players), None if tablet is None else free[tablet])
        self._room.steer()

    def on_add(self) -> None:
        self._director.add_player()

    def on_mark(self, player: int, is_absent: bool) -> None:
        self._director.mark(player, is_absent=is_absent)

    def on_rank(self, is_shown: bool) -> None:
        self._director.tournament.shows_ranking = is_shown
        self._room.set_stage("tournoi")

    def on_run(self, is_running: bool) -> None:
        if is_running:
            self._director.resume()
        else:
            self._director.suspend()

    def on_end(self) -> None:
        self._director.end()

    def _setup(self, slug: str) -> Setup:
        return _for_two(self._room.setup_on_wall(slug))

    def _bout(self, rank: int, players: tuple[int, int]) -> Bout:
        for each in self._director.tournament.rounds[rank:][:1]:
            for bout in each.bouts:
                if [*bout.players] == [*players]:
                    return bout
        raise JeuxError("Cette partie n'est plus au programme.")

    def _described(self) -> TournamentState:
        lesson = self._room.lesson
        progress = self._progress(lesson.tournament) if lesson.tournament else None
        size = self._cohort.results.size
        return {**overview(self._room), "progress": progress, "class_size": size}

    def _progress(self, tournament: Tournament) -> Progress:
        points, players = tournament.points, range(1, tournament.size + 1)
        return {
            "title": self._room.title_of(tournament.slug, tournament.slug),
            "rounds": [
                {"pairings": [*map(self._pairing, each.bouts)], "bye": self._name(each.bye) if each.bye else ""}
                for each in tournament.rounds
            ],
            "standings": [
                {
                    "player": player,
                    "rank": 1 + sum(points[other] > points[player] for other in players),
                    "name": self._name(player),
                    "points": points[player],
                    "absent": player in tournament.absent,
                }
                for player in sorted(players, key=lambda player: -points[player])
            ],
            "running": tournament.is_running,
            "shows_ranking": tournament.shows_ranking,
            "tablets": [(tablet.number, tablet.name) for tablet in self._director.free_tablets()],
        }

    def _pairing(self, bout: Bout) -> Pairing:
        if bout.tablet is not None:
            place, picture = name_of(bout.tablet), picture_of(bout.tablet)
        else:
            place, picture = (
                f"Plateau\u00a0{bout.board}" if bout.board else "Terminé" if bout.result else "En attente",
                "",
            )
        is_heard = any(tablet.number == bout.tablet for tablet in self._room.connected)
        return {
            "players": bout.players,
            "names": (self._name(bout.first), self._name(bout.second)),
            "result": bout.result,
            "place": place,
            "picture": picture,
            "lost": bool(picture) and not (is_heard or bout.result),
        }

    def _name(self, player: int) -> str:
        tournament = self._director.tournament
        name = self._cohort.results.names.get(player, "") if self._shows_names and not tournament.in_pairs else ""
        return f"{name} ({player})" if name else sentence(label(tournament, player))


def _for_two(setup: Setup) -> Setup:
    """Where the number of players is a setting that allows it."""
    declared = setup.usual.declared().get("players")
    return replace(setup, options={**setup.options, "players": 2}) if declared and declared.accepts(2) else setup
