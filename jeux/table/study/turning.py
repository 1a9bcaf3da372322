"""« Où la partie a-t-elle basculé ? »: the last move that changed the result under best play."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from jeux.engine.french import sentence
from jeux.engine.game import Move
from jeux.search.graph import winner_of
from jeux.table.study.challenge import way_to_challenges
from jeux.table.study.lesson import BACK, Button, Lesson, Mark, Words
from jeux.table.study.prediction import WhoWins
from jeux.table.study.refutation import Refutation
from jeux.table.timeline import Timeline


def turning_point(finished: Timeline, pupils: Collection[int]) -> Lesson:
    """Going back from the end, for as long as the positions can be solved."""
    table, outcome = Steady(finished).solver, finished.match.outcome
    for played in reversed(range(finished.played)):
        before, move, left = finished.past[played]
        if not table.knows(before):
            return Steady(finished.at(played + 1))
        if outcome and table.value(before, left).winner != winner_of(outcome):
            return TurningPoint(finished.at(played), move, by_computer=bool(pupils) and before.turn not in pupils)
    return Steady(finished.at(0))


@dataclass(frozen=True)
class TurningPoint(Lesson):
    """The position before the mistake."""

    mistake: Move
    by_computer: bool

    def words(self) -> Words:
        value = self.solver.value(self.s, self.left)
        chance = "éviter de perdre" if value.winner is None else "gagner"
        return Words(
            f"Au coup n° {self.timeline.played + 1}, {self.mover.does('pouvait', 'pouvaient')} encore {chance}.",
            self.judged(self.timeline.after(self.mistake)),
            "hint",
        )

    def marks(self) -> dict[Move, Mark]:
        return {self.mistake: Mark(self.solver.after(self.s, self.mistake, self.left).sign(self.s.turn), chosen=True)}

    def buttons(self) -> Iterator[Button]:
        yield Button("Rejouer d'ici", self._again, strong=True)
        yield Button("Pourquoi ?", lambda: Refutation.of(self.mistake, self.timeline, self))
        yield Button("Chercher mieux", lambda: WhoWins(self.timeline))
        yield BACK

    def _again(self) -> Timeline:
        """If the mistake was the computer's, what the pupil can try again is to punish it."""
        after = self.timeline.at(self.timeline.played + 1)
        return after if self.by_computer and not after.is_over else self.timeline


@dataclass(frozen=True)
class Steady(Lesson):
    """No move changed the result from this position on."""

    def words(self) -> Words:
        if self.timeline.is_over:
            return Words("Je ne peux pas le dire.", "Il restait trop de coups possibles pour tout calculer.")
        value = self.solver.value(self.s, self.left)
        if value.winner is None:
            course = "personne ne pouvait gagner à coup sûr, et personne n'a fait d'erreur"
        else:
            course = self.game.side(value.winner).does("pouvait gagner, et n'a", "pouvaient gagner, et n'ont")
            course += " jamais laissé passer cette chance"
        if not self.timeline.played:
            return Words("La partie n'a jamais basculé.", f"Dès le départ, {course}.")
        return Words(
            f"Tout était joué avant le coup n° {self.timeline.played + 1}.",
            f"{sentence(course)}. Plus tôt, il y a trop de coups possibles pour tout calculer.",
        )

    def buttons(self) -> Iterator[Button]:
        if not self.timeline.is_over:
            yield Button("Rejouer d'ici", lambda: self.timeline, strong=True)
            yield Button("Chercher", lambda: WhoWins(self.timeline))
        yield from way_to_challenges(self)
        yield BACK
