"""One device's side of a shared match. It is sent what its own seats may see, and never the record."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from jeux.classe.cohort import Cohort
from jeux.classe.tables import words
from jeux.classe.tables.hall import STAND_IN
from jeux.classe.tables.match import SharedMatch
from jeux.classe.tables.ordinary import ClassTable, Visitor
from jeux.classe.tables.sitting import Chair
from jeux.classe.tablet import Tablet
from jeux.engine.errors import JeuxError
from jeux.engine.french import sentence
from jeux.engine.game import LEVELS
from jeux.engine.race import PRACTICE, USUAL_REFLEX, Race
from jeux.engine.scene import Point, Scene
from jeux.table.host import Host
from jeux.table.play.controls import Controls, Keeping, Offer
from jeux.table.protocol import Event
from jeux.table.referee import Device
from jeux.table.screen import history, matches, racing
from jeux.table.screen.opening import Arrival
from jeux.table.screen.screen import Screen
from jeux.table.setup import Setup


class SharedTable(ClassTable):
    acts = ClassTable.acts | {"consent", "fill"}
    # Any other event is turned down, so that one that is added to `Table` cannot tell a secret here.
    welcomes = frozenset(
        {"hello", "ready", "pick", "unpick", "race", "skip", "tick", "continue", "hint", "undo", "present"}
        | {"rule", "moves", "printing", "print"}
        | {"go", "new", "rematch", "settings", "configure", "ease", "guests", "invite", "fill", "consent"}
    )

    def __init__(self, host: Host, setup: Setup, cohort: Cohort, visitor: Visitor, match: SharedMatch) -> None:
        self._match, self._cell = match, setup
        self._pause = 0.0  # seconds that this page needs before the computer moves
        self._heard: object = None  # who was at the table, when it was last shown
        super().__init__(host, setup, cohort, visitor)

    def offers(self, setup: Setup) -> list[Offer]:
        return [offer for offer in super().offers(setup) if offer in ("settings", "print", "class")]

    def keeping(self, screen: Screen) -> Keeping:
        return {"memory": None, "relaunch": None}

    def handler_of(self, event: Event) -> Callable[[], object]:
        handler = super().handler_of(event)
        welcomes = self.welcomes if self in self._match.followers else {"hello", "ready"}
        return handler if event["event"] in welcomes else _turn_down

    # Joining and following

    @property
    def guest(self) -> str:
        return self._visitor.name

    @property
    def visitor(self) -> str:
        return self._visitor.name

    @property
    def is_attended(self) -> bool:
        page, tablet = self._visitor
        return tablet is None or (tablet.slug == page and tablet.is_connected(self._cohort.room.clock()))

    def on_hello(self, query: str, dashboard: bool, memory: object, resuming: bool, parcel: str = "") -> None:
        super().on_hello(query, dashboard, memory, resuming, parcel)
        self._match.tell("")

    def opened(self, arrival: Arrival) -> Screen:
        """The table's settings, with her own questions."""
        match, own = self._match, self._cell.with_link(arrival.query)[0]
        match.lay(self._cell)
        match.welcome(self.guest)
        match.followers.append(self)
        hints = own.hints and match.setup.hints
        setup = replace(match.setup, year=own.year, objective=own.objective, hints=hints, in_class=True, teacher=False)
        screen = Screen.joining(setup, match.referee, Device(self.guest))
        screen = replace(screen, marks=self._marks(), reflexes=(USUAL_REFLEX,) * PRACTICE).at_rest()
        return screen if screen.timeline.played and screen.pupils else screen.saying(words.greeting(match, screen))

    def _marks(self) -> dict[int, frozenset[str]]:
        return dict(enumerate(map(frozenset, self._match.sitting.marks.get(self.guest, ()))))

    def follow(self, news: str) -> None:
        """Somebody's coming or going leaves a half-made move alone."""
        screen, referee = self.screen, self._match.referee
        if referee is screen.referee and not news and self._heard == self._presence():
            return
        if referee.timeline is screen.timeline or referee.version == screen.referee.version:
            screen = replace(screen, referee=referee)
            screen = screen if screen.awaits_pupil else replace(screen, picks=())
        else:
            screen = replace(screen.following(referee), marks=self._marks())
            news = f"{news} {sentence(screen.line_up)}" if news and not referee.timeline.played else news
        if screen.lone_pupil is not None:
            screen = replace(screen, looking=screen.lone_pupil)
        try:
            self.show(screen.saying(news) if news else screen)
        except Exception as error:
            self.screen = screen
            self.failed(error)

    def refresh(self) -> None:
        if self in self._match.followers:
            self.follow("")
            if not self._match.laggards:  # the last one's place has gone to the computer
                self.on_race([], self.screen.epoch)

    def report_move(self, before: Screen, screen: Screen) -> None:
        """Once for a tablet, however many tabs it has at this table."""
        tabs = (follower for follower in self._match.followers if follower.visitor == self.visitor)
        if next(tabs, self) is self:
            super().report_move(before, screen)

    def _presence(self) -> object:
        match = self._match
        return match.request, len(match.laggards), [match.is_attended_by(chair.guest) for chair in match.chairs]

    def close(self) -> None:
        if self in self._match.followers:
            self._match.followers.remove(self)
        super().close()

    # Showing

    def show(self, screen: Screen, carried: Mapping[str, Point] | None = None) -> None:
        """A move is drawn here before the others get it."""
        match, self._heard = self._match, self._presence()
        super().show(replace(screen, replaced=None), carried)
        if self in match.followers:
            if screen.marks:
                match.sitting.marks[self.guest] = [sorted(screen.marks.get(n, ())) for n in range(screen.game.seats)]
            if screen.referee is not match.referee:
                match.advance(screen.referee)
            match.attend(partial(self._cohort.reply, self.host, pause=self._pause))

    def picture(self, screen: Screen) -> Scene:
        """Nothing can be lifted while another has the move."""
        scene = super().picture(screen)
        still = (replace(target, draggable=False) for target in scene.targets)
        return scene if screen.awaits_pupil else replace(scene, targets=tuple(still))

    def controls(self, screen: Screen, scene: Scene) -> Controls:
        return words.at_table(super().controls(screen, scene), self._match, screen, scene)

    def _attend(self, pause: float) -> None:
        self._pause = pause

    # Playing

    def on_pick(
        self, picks: list[str], epoch: int, second: bool = False, carried: tuple[str, float, float] | None = None
    ) -> None:
        screen = self.screen
        if screen.awaits_pupil or screen.timeline.is_over:
            super().on_pick(picks, epoch, second, carried)
        elif not (second or isinstance(screen.game.computer, Race)):  # where fingers drum on after the signal
            self.show(screen.saying(words.not_yours(screen), "hint"))

    def on_race(self, times: list[int | None], epoch: int) -> None:
        if epoch == self.screen.epoch and self.screen.is_racing:
            everybody = self._match.react(self.guest, times)
            self.show(racing.raced(self.screen, everybody) if everybody else self.screen)

    def on_tick(self, seconds: int) -> None:
        if self.screen.pupils:
            super().on_tick(seconds)

    # What needs the others' consent

    def on_undo(self) -> None:
        self._ask("annuler son dernier coup", history.undone)

    def on_go(self, played: int) -> None:
        self._ask(
            f"revenir au coup n° {played}" if played else "revenir au début", partial(history.gone_to, played=played)
        )

    def on_new(self) -> None:
        self._ask("commencer une nouvelle partie", matches.next_match)

    def on_rematch(self) -> None:
        self._ask("une revanche, avec le même départ", partial(matches.next_match, same_deal=True))

    def on_configure(self, entries: dict[str, str]) -> None:
        self._ask("", partial(matches.configured, entries=entries))

    def on_ease(self) -> None:
        self._ask("", lambda screen: matches.restarted(screen, matches.beginners_options(screen), ""))

    def on_consent(self, agrees: bool) -> None:
        self._match.answer(self.guest, agrees=agrees)

    def _ask(self, wish: str, change: Callable[[Screen], Screen]) -> None:
        """With no `wish`, it is other settings. What changes no position, such as an aid, is done at once."""
        self._require_a_seat()
        wanted = change(self.screen)
        if wanted.referee.version == self.screen.referee.version:
            self.show(wanted)
        elif wanted.game.seats < len(self._match.chairs):
            raise JeuxError("À cette table, on ne peut pas enlever de joueur.")
        else:
            self._match.ask(self.guest, wish or words.other_settings(self.screen.game, wanted.game), wanted.timeline)

    def _require_a_seat(self) -> None:
        if not self.screen.pupils:
            raise JeuxError("Tu regardes cette partie : seuls ses joueurs peuvent la changer.")

    # Places

    def on_invite(self, name: str) -> str | None:
        self._require_invitable(name)
        chair = self._free_chair()
        chair.guest, chair.level, chair.invited_by = name, 0, self.guest
        self._match.reseated(f"L'invitation est partie chez {name}.")
        if self._match.is_attended_by(name):  # it was watching
            self._match.welcome(name)
        return None

    def on_fill(self, level: int) -> None:
        """The computer takes the places that nobody has."""
        self._free_chair()
        for chair in self._match.chairs:
            if chair.is_free:
                chair.guest, chair.level, chair.invited_by = "", level if level in LEVELS else STAND_IN, ""
        self._match.reseated("L'ordinateur prend les places libres.")

    def _invitable(self) -> list[Tablet]:
        taken = self._match.declined | {chair.guest for chair in self._match.chairs}
        return [tablet for tablet in self._cohort.hall.guests(self._visitor.page) if tablet.name not in taken]

    def _free_chair(self) -> Chair:
        """An empty one first, then the computer's, then one that waits for its guest."""
        self._require_a_seat()
        if not (free := [chair for chair in self._match.chairs if chair.is_free]):
            raise JeuxError("Toutes les places sont prises.")
        return min(free, key=lambda chair: (bool(chair.guest), chair.level))


class BoutTable(SharedTable):
    """Two pupils of a tournament, on one tablet. Their match is played once."""

    welcomes = SharedTable.welcomes - {"go", "new", "rematch", "configure", "ease", "invite", "fill"}

    def offers(self, setup: Setup) -> list[Offer]:
        return ["class"]

    def controls(self, screen: Screen, scene: Scene) -> Controls:
        shown = super().controls(screen, scene)
        return {**shown, "undo": shown["undo"] and not shown["over"]}

    def on_undo(self) -> None:
        if self.screen.timeline.is_over:
            raise JeuxError("La partie est finie, et son résultat est envoyé.")
        super().on_undo()


def _turn_down() -> None:
    raise JeuxError("Ce n'est pas possible dans une partie à plusieurs tablettes.")
