"""Who is in the class, who is at which tablet, and to whom an answer is credited."""

from collections.abc import Mapping, Sequence

from jeux.classe.results.ledger import Answer, Ledger
from jeux.classe.results.papers import Keepsake, Ticket
from jeux.classe.room import Room
from jeux.classe.tablet import Tablet
from jeux.engine.errors import JeuxError
from jeux.engine.french import folded, listed
from jeux.table.facts import Answered
from jeux.table.screen.screen import Screen

MOST_AT_A_TABLET = 6


class Registrar:
    def __init__(self, room: Room, ledger: Ledger) -> None:
        self._room, self.ledger = room, ledger

    @property
    def is_on(self) -> bool:
        return self.ledger.is_on

    @property
    def names(self) -> dict[int, str]:
        return self.ledger.names

    @property
    def size(self) -> int:
        return len(self.names)

    # The teacher

    def turn(self, *, is_on: bool) -> None:
        if is_on and not self.size:
            raise JeuxError("Dites d'abord combien la classe compte d'élèves.")
        self.ledger.turn(is_on=is_on)
        if not is_on:
            self._sign_out()
        self._room.steer()

    def enrol(self, names: Sequence[str]) -> None:
        """Results follow a first name to its new number. An unnamed pupil's stay with her number."""
        self.ledger.look_again()
        formerly = _former_numbers(self.names, names)
        spare = {number: name for number, name in self.names.items() if number not in formerly.values()}
        is_renumbered = any(number != was for number, was in formerly.items())
        if is_renumbered and (tournament := self._room.lesson.tournament) and not tournament.in_pairs:
            raise JeuxError(
                "Cette liste change des numéros, et un tournoi est en cours. Ajoutez les nouveaux prénoms à la fin, "
                "ou terminez d'abord le tournoi."
            )
        if lost := sorted(spare.keys() & {each.pupil for each in self.ledger.evidence()}):
            who = listed(spare[number] or f"le n° {number}" for number in lost)
            raise JeuxError(
                f"Cette liste ferait perdre des résultats : il y manque {who}. Pour corriger un prénom ou effacer un "
                "élève, cliquez d'abord sur sa ligne, dans le tableau."
            )
        self.ledger.enrol([(name, formerly.get(number)) for number, name in enumerate(names, 1)])
        if is_renumbered or spare:
            self._sign_out()
            self._room.lesson.keepsakes = {}
        self._room.steer()

    def rename(self, pupil: int, name: str) -> None:
        self.ledger.look_again()
        self.ledger.enrol([(name if number == pupil else known, number) for number, known in self.names.items()])
        self._room.steer()

    def erase(self, pupil: int) -> None:
        """Her number stays, so that no other changes."""
        self.ledger.look_again()
        self.ledger.enrol([("", None) if number == pupil else (name, number) for number, name in self.names.items()])
        lesson = self._room.lesson
        lesson.keepsakes.pop(f"{pupil}", None)
        for ticket in lesson.tickets:
            ticket.answered.pop(f"{pupil}", None)
            ticket.nudged = [other for other in ticket.nudged if other != pupil]
        for tablet in lesson.tablets.values():
            tablet.pupils = [other for other in tablet.pupils if other != pupil]
        self._room.steer()

    def erase_all(self) -> None:
        self.ledger.erase_all()
        self._sign_out()
        self._room.lesson.keepsakes = {}
        self._room.steer()

    def _sign_out(self) -> None:
        self._room.lesson.tickets = []
        for tablet in self._room.lesson.tablets.values():
            tablet.pupils = []

    # The tablets

    def sign(self, tablet: Tablet, pupils: Sequence[int]) -> None:
        """Nobody is at two tablets."""
        here = sorted(self.names.keys() & pupils) if self.is_on else []
        if len(here) > MOST_AT_A_TABLET:
            raise JeuxError(f"Touche seulement les numéros de ceux qui jouent ici : {MOST_AT_A_TABLET} au plus.")
        for other in self._room.lesson.tablets.values():
            other.pupils = [pupil for pupil in other.pupils if pupil not in here]
        tablet.pupils = here
        self._room.keep()

    def credit(self, pupils: Sequence[int], fact: Answered) -> None:
        if not (self.is_on and pupils):
            return
        marks = fact.found, fact.tries, len(pupils) == 1
        try:
            self.ledger.write(
                pupils, Answer(fact.serial, self._room.clock(), fact.slug, fact.year, fact.objective, *marks)
            )
        except JeuxError as error:
            raise JeuxError("Ta réponse n'a pas pu être notée. Préviens ton enseignant, puis réessaie.") from error

    def remember(self, tablet: Tablet, slug: str, screen: Screen) -> None:
        """The board that her half-page will show."""
        if self.is_on and tablet.pupils and screen.timeline.played and self._room.setup_of(slug):
            keepsake = Keepsake(
                slug, screen.match.save(), screen.setup.school_year, self._room.clock(), screen.confidant
            )
            self._room.lesson.keepsakes |= {f"{pupil}": keepsake for pupil in tablet.pupils}

    def ticket_for(self, tablet: Tablet) -> Ticket | None:
        """A vote or a tournament's match comes first."""
        tickets = reversed(self._room.lesson.tickets if self.is_on and not self._room.duty(tablet) else [])
        return next((each for each in tickets if each.tablets is None or tablet.number in each.tablets), None)


def _former_numbers(known: Mapping[int, str], names: Sequence[str]) -> dict[int, int]:
    """By new number. Namesakes keep their order or, if there are now more or fewer of them, their numbers."""
    formerly: dict[int, int] = {}
    for name in {*map(folded, names)} - {""}:
        before = [number for number, other in known.items() if folded(other) == name]
        after = [number for number, other in enumerate(names, 1) if folded(other) == name]
        if len(before) != len(after):
            formerly |= {number: number for number in before if number in after}
            before, after = ([number for number in numbers if number not in formerly] for numbers in (before, after))
        formerly |= dict(zip(after, before, strict=False))
    unnamed = (number for number, name in known.items() if not name and number <= len(names))
    return {number: number for number in unnamed} | formerly
