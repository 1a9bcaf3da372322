"""Predict who wins, then which moves do; only then are the moves marked."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from jeux.engine.errors import JeuxError
from jeux.engine.french import NO_BREAK, count, sentence
from jeux.engine.game import Move
from jeux.search.exact import Value
from jeux.table.study.challenge import way_to_challenges
from jeux.table.study.lesson import BACK, Button, Lesson, Mark, Words
from jeux.table.study.refutation import Refutation


@dataclass(frozen=True)
class WhoWins(Lesson):
    def words(self) -> Words:
        return Words(
            "Si personne ne se trompe, qui va gagner ?",
            f"C'est {self.mover.addressed} de jouer. Observe bien le plateau, puis fais ta prévision.",
        )

    def buttons(self) -> Iterator[Button]:
        for seat in sorted((0, 1), key=self.game.occupant):
            yield Button(sentence(self.game.side(seat).called), partial(self._predicted, seat), strong=True)
        yield Button("Match nul", partial(self._predicted, None), strong=True)
        yield from way_to_challenges(self)
        yield BACK

    def _predicted(self, winner: int | None) -> Lesson:
        """Whoever expects to lose has no good move to show."""
        return (Verdicts if Value(winner).sign(self.s.turn) < 0 else WhichMoves)(self.timeline, winner)


@dataclass(frozen=True)
class Predicted(Lesson):
    winner: int | None  # the pupil's prediction
    guesses: frozenset[Move] = frozenset()

    @property
    def takes_moves(self) -> bool:
        return True

    def listed(self, move: Move) -> Move:
        """A move's listed form, when its picks may be touched in another order."""
        moves, after = self.game.moves(self.s), self.game.play(self.s, move)
        return move if move in moves else next(twin for twin in moves if self.game.play(self.s, twin) == after)


@dataclass(frozen=True)
class WhichMoves(Predicted):
    def words(self) -> Words:
        aim = "évitent de perdre" if self.winner is None else "gagnent"
        noted = f"Tu as noté {count(len(self.guesses), 'coup')}. Pour en enlever un, refais-le."
        return Words(
            f"{sentence(self.mover.addressed)} de jouer : à ton avis, quels coups {aim} ?",
            noted if self.guesses else "Fais chacun de ces coups sur le plateau : il sera noté, sans être joué.",
        )

    def buttons(self) -> Iterator[Button]:
        yield Button("Vérifier", self._checked, strong=True)
        yield Button("Changer ma prévision", lambda: WhoWins(self.timeline))
        yield BACK

    def moved(self, move: Move) -> Self:
        return replace(self, guesses=self.guesses ^ {self.listed(move)})

    def marks(self) -> dict[Move, Mark]:
        return dict.fromkeys(sorted(self.guesses), Mark(None, chosen=True))

    def _checked(self) -> Lesson:
        if not self.guesses:
            raise JeuxError("Montre d'abord au moins un coup sur le plateau.")
        return Verdicts(self.timeline, self.winner, self.guesses)


@dataclass(frozen=True)
class Verdicts(Predicted):
    studied: Move | None = None

    has_legend = True

    @cached_property
    def signs(self) -> dict[Move, int]:
        return self.solver.signs(self.s, self.left)

    def words(self) -> Words:
        value = self.solver.value(self.s, self.left)
        status = f"Sans erreur, {self.forecast(value, self.s.turn)}.".replace(" coup", f"{NO_BREAK}coup")
        if self.studied:
            return Words(status, self.judged(self.timeline.after(self.studied)), "hint")
        right = value.winner == self.winner
        opening = "Bien prévu !" if right else "Ce n'est pas ce que tu avais prévu."
        return Words(status, f"{opening} {self.score} Fais un coup pour l'étudier.", "success" if right else "hint")

    @property
    def score(self) -> str:
        best = max(self.signs.values())
        good = {move for move, sign in self.signs.items() if sign == best}
        if best < 0:
            return "Ici, tous les coups perdent."
        one, many = ("gagne", "gagnent") if best else ("évite de perdre", "évitent de perdre")
        total = f"Un seul coup {one}" if len(good) == 1 else f"{len(good)} coups {many}"
        if not self.guesses:
            return f"{total}."
        found, wrong = len(self.guesses & good), len(self.guesses - good)
        if len(good) == 1:
            tally = "tu l'as trouvé" if found else "tu ne l'as pas trouvé"
        else:
            tallies = {0: "tu n'en as trouvé aucun", len(good): "tu les as tous trouvés"}
            tally = tallies.get(found, f"tu en as trouvé {found}")
        return f"{total} : {tally}" + f", avec {count(wrong, 'erreur')}" * bool(found and wrong) + "."

    def buttons(self) -> Iterator[Button]:
        yield Button("Pourquoi ?", lambda: Refutation.of(self.studied or self._worst(), self.timeline, self), True)
        if (studied := self.studied) is not None:
            yield Button("Jouer ce coup", lambda: self.timeline.after(studied))
        yield from way_to_challenges(self)
        yield BACK

    def _worst(self) -> Move:
        """The pupil's own mistake if she made one; and the mistake that is punished soonest."""
        lowest = min(self.signs.values())
        moves = [move for move, sign in self.signs.items() if sign == lowest]
        mistakes = [move for move in sorted(self.guesses) if self.signs[move] < max(self.signs.values())]
        return min(mistakes or moves, key=lambda move: self.solver.after(self.s, move, self.left).turns)

    def moved(self, move: Move) -> Self:
        return replace(self, studied=self.listed(move))

    def marks(self) -> dict[Move, Mark]:
        chosen = {self.studied} if self.studied else self.guesses
        return {move: Mark(sign, move in chosen) for move, sign in self.signs.items()}
