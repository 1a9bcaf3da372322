"""A lesson under way: who may come in, where each tablet must be, and the teacher's orders."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count

from jeux.classe.animals import ANIMALS
from jeux.classe.lesson import Lesson, Miss, Stage, Timer
from jeux.classe.tablet import Tablet
from jeux.classe.tasks import USUAL_PAGES, Page, Task, is_reserved, table_in
from jeux.engine.errors import JeuxError
from jeux.engine.french import typeset
from jeux.engine.svg import svg
from jeux.search.keeper import digest
from jeux.table.facts import Answered, Fact
from jeux.table.protocol import Feed, log
from jeux.table.setup import Setup

HELD = 120  # seconds for which a silent tablet keeps its place
NIGHT = 8 * 3600  # seconds without a touch or an order, after which it is another lesson
MOST_TABLETS = 400  # that are remembered
MOST_MISSES = 500
LONGEST_ENTRY = 80


class Room:
    def __init__(self, lesson: Lesson, places: int, home: str, clock: Callable[[], float] = time.time) -> None:
        self.lesson, self.places, self.clock = lesson, places, clock
        self.home = home  # the tablets' address
        self.pages: Mapping[str, Page] = USUAL_PAGES  # by slug; the server adds the teacher's own
        self.orders = Feed[None]()  # after each of the teacher's
        self.renewals = Feed[None]()  # at each new lesson
        self.work = Feed[None]()  # whenever pupils have done what a restart must not lose
        self.duties: list[Callable[[Tablet | None], Task | None]] = []  # a vote, a tournament
        self.recalls = Feed[None]()  # every duty is to end
        self.warnings: dict[str, str] = {}  # for her, by subject
        self.pictures: dict[str, str] = {}  # of the missed questions; too heavy to be stored every second

    def tend(self) -> None:
        """A tablet that was left on overnight does not keep yesterday's lesson going."""
        if self.clock() - self.lesson.last_sign > NIGHT:
            self.begin_again()

    def keep(self) -> None:
        self.work.send(None)

    def warn(self, subject: str, warning: str) -> None:
        """In the live view, and once in the terminal. No warning withdraws the last."""
        if not warning:
            self.warnings.pop(subject, None)
        elif self.warnings.get(subject) != warning:
            self.warnings[subject] = warning
            log.warning(typeset(f"Attention ! {warning}"))

    # The tablets

    @property
    def connected(self) -> list[Tablet]:
        return [tablet for tablet in self.lesson.present if tablet.is_connected(self.clock())]

    @property
    def pupils(self) -> int:
        return len(self.connected)

    def has_room_for(self, device: str) -> bool:
        now = self.clock()
        seated = {key for key, tablet in self.lesson.tablets.items() if now - tablet.heard_at < HELD}
        return device in seated or len(seated) < self.places

    def admit(self, device: str) -> Tablet | None:
        if not self.has_room_for(device):
            return None
        if device not in self.lesson.tablets:
            self.lesson.tablets[device] = Tablet(self._free_number())
        tablet = self.lesson.tablets[device]
        if not tablet.is_present:
            tablet.is_present, tablet.touched_at = True, self.clock()
        tablet.heard_at, tablet.is_dismissed = self.clock(), False
        return tablet

    def _free_number(self) -> int:
        """Once the animals run out, the tablet that has been away longest gives up its own."""
        tablets = self.lesson.tablets
        if len(tablets) >= len(ANIMALS):
            oldest = min(tablets, key=lambda device: tablets[device].heard_at)
            if not tablets[oldest].is_present or len(tablets) >= MOST_TABLETS:
                del tablets[oldest]
        taken = {tablet.number for tablet in tablets.values()}
        return next(number for number in count() if number not in taken)

    def note(self, tablet: Tablet, fact: Fact) -> None:
        tablet.note(fact)
        if isinstance(fact, Answered) and not fact.found:
            slug, year, kind, question, entry, solution, scene, *_ = fact
            picture = svg(scene)
            self.pictures[name := digest(picture.encode())] = picture
            miss = Miss(tablet.number, slug, year, kind, question, entry[:LONGEST_ENTRY], solution, name)
            self.lesson.misses = misses = [*self.lesson.misses, miss][-MOST_MISSES:]
            self.pictures = {name: self.pictures[name] for name in self.pictures.keys() & {m.picture for m in misses}}

    # Where they may be

    def setup_of(self, slug: str) -> Setup | None:
        return self.pages[slug].setup if slug in self.pages else None

    def setup_on_wall(self, slug: str) -> Setup:
        """That game, with the wall's settings if it is there."""
        if not (setup := self.setup_of(slug)):
            raise JeuxError("Ce jeu n'existe pas, ou plus.")
        wall = self.lesson.wall
        setup, _ = setup.with_link(self.lesson.words.unveiled(wall.query) if wall.slug == slug else "")
        return replace(setup, position="")

    def group(self, numbers: Collection[int] | None) -> list[Tablet]:
        """With none, the whole class."""
        return [tablet for tablet in self.lesson.present if numbers is None or tablet.number in numbers]

    def title_of(self, slug: str, otherwise: str) -> str:
        return self.pages[slug].title if slug in self.pages else otherwise

    def task_of(self, tablet: Tablet | None) -> Task:
        return tablet.task if tablet and tablet.task else self.lesson.wall

    def duty(self, tablet: Tablet | None) -> Task | None:
        """What comes before its task, for a while."""
        return next(filter(None, (duty(tablet) for duty in self.duties)), None)

    def may_join(self, tablet: Tablet, slug: str) -> bool:
        """Whether it is free to sit at a pupils' table on that page."""
        return self.summons(tablet, slug, "") is None and self.terms(tablet, slug, "").lets_pupils_pair(slug)

    def terms(self, tablet: Tablet | None, slug: str, query: str) -> Task:
        """The task that governs that page. A pupil may follow the wall, but not to get round what she was sent."""
        own, wall = self.task_of(tablet), self.lesson.wall
        if duty := self.duty(tablet):
            return duty
        if own.stays or (tablet and tablet.is_summoned):
            return own
        if own.is_sent:
            return wall if slug == wall.slug != own.slug else own
        return own if slug == own.slug and own.query and not wall.is_at(slug, query) else wall

    def summons(self, tablet: Tablet | None, slug: str, query: str) -> str | None:
        """Where a tablet must go from that page, if anywhere."""
        if duty := self.duty(tablet):
            return None if duty.is_at(slug, query) else duty.link
        task = self.task_of(tablet)
        if (tablet and tablet.is_summoned and not task.is_at(slug, query)) or (task.stays and slug != task.slug):
            return task.link
        return (tablet.left if tablet else "") if is_reserved(table_in(query)) else None

    def detour(self, tablet: Tablet | None, slug: str, query: str) -> str | None:
        """Where a tablet that asks for that page is led. A browser keeps each match under its link's parameters."""
        task = self.terms(tablet, slug, query)
        if (summons := self.summons(tablet, slug, query)) is not None:
            return summons
        if table_in(query) and task.lets_pupils_pair(slug):
            return None
        return task.link if slug == task.slug and task.query and not task.is_at(slug, query) else None

    def arrive(self, tablet: Tablet, slug: str, query: str) -> None:
        """It keeps the game that it took from the wall, whatever is projected next."""
        task = self.terms(tablet, slug, query)
        if task.is_at(slug, query) and not self.duty(tablet):
            tablet.is_summoned = False
            if task.slug and not (tablet.task and tablet.task.is_sent):
                tablet.task = task

    # The teacher's orders

    def task_for(self, slug: str, setup: Setup | None) -> Task:
        if setup is None:
            return Task(slug)
        self.lesson.year = setup.year or self.lesson.year
        self.lesson.words.keep(query := replace(setup, in_class=True).query())
        return Task(slug, self.lesson.words.veiled(query))

    def project(self, task: Task) -> None:
        """Nobody moves; but those who were sent to the wall's game may now follow it to the next."""
        if not (last := self.lesson.wall).is_at(task.slug, task.query):
            self.lesson.wall = task
            for tablet in self.lesson.present:
                if tablet.task and tablet.task.is_at(last.slug, last.query):
                    tablet.task = replace(tablet.task, is_sent=False)
        self.steer()

    def send(self, task: Task, group: Iterable[Tablet] | None = None) -> None:
        self.assign(task, group)
        self.steer()

    def assign(self, task: Task, group: Iterable[Tablet] | None) -> None:
        """To the whole class, it also goes on the wall, for those who come late."""
        task = replace(task, is_sent=True, stays=task.stays and bool(task.slug))
        if group is None:
            self.lesson.wall = task
        for tablet in self.lesson.present if group is None else group:
            tablet.task, tablet.is_summoned = task, True

    def hold(self, stays: bool, group: Iterable[Tablet] | None = None) -> None:
        """A tablet that was given no game stays on the one that it has open."""
        if group is None and self.lesson.wall.slug:
            self.lesson.wall = replace(self.lesson.wall, stays=stays)
        for tablet in self.lesson.present if group is None else group:
            if (task := self.task_of(tablet)).slug:
                is_worth_keeping = stays or task.query or task.is_sent
                tablet.task = replace(task, stays=stays) if is_worth_keeping else None
            elif stays and tablet.slug:
                tablet.task = Task(tablet.slug, stays=True)
        self.steer()

    def tend_to(self, tablet: Tablet) -> None:
        """She has seen to it. If it is not connected, it leaves her view until it comes back."""
        tablet.asked_at, tablet.refusals, tablet.errors, tablet.touched_at = None, 0, 0, self.clock()
        tablet.is_dismissed = not tablet.is_connected(self.clock())
        self.steer()

    def recall(self) -> None:
        """The tablets are needed for something else."""
        self.recalls.send(None)

    def set_stage(self, stage: Stage) -> None:
        self.lesson.stage = stage
        self.steer()

    def pause(self, message: str) -> None:
        self.lesson.pause = message
        self._run_timer()

    def resume(self) -> None:
        if self.lesson.pause is not None:
            for tablet in self.lesson.present:
                tablet.touched_at = self.clock()
        self.lesson.pause = None
        self._run_timer()

    def time(self, seconds: float | None) -> None:
        self.lesson.timer = None if seconds is None else Timer(seconds, None)
        self._run_timer()

    def _run_timer(self) -> None:
        if timer := self.lesson.timer:
            now = self.clock()
            self.lesson.timer = Timer(timer.left(now), now if self.lesson.pause is None else None)
        self.steer()

    def begin_again(self) -> None:
        self.lesson.begin_again()
        self.renewals.send(None)
        self.steer()

    def steer(self) -> None:
        self.lesson.steered_at = self.clock()
        self.orders.send(None)
