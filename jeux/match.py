"""A match in progress: the referee, the dice and the memory."""

from __future__ import annotations

import copy
import math
import secrets
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from jeux import record
from jeux.engine.errors import MoveError, OptionError, RecordError
from jeux.engine.french import number, quoted
from jeux.engine.game import CHANCE, LEVELS, THINKING_TIME, Game, Move, Outcome, S

SEEDS = 1_000_000  # a drawn seed is short enough to copy from the board


class Step(NamedTuple, Generic[S]):
    """A move, and the position in which it was made."""

    before: S
    move: Move


class Match(Generic[S]):
    """One match of a game. It makes chance's moves itself, so `state` always awaits a seat or is final."""

    def __init__(self, game: Game[S], seed: int | None = None) -> None:
        if seed is not None and type(seed) is not int:
            raise OptionError(f"La graine doit être un nombre entier, pas {quoted(seed)}.")
        self._begin(game, secrets.randbelow(SEEDS) if seed is None else seed)
        self._let_chance_play()

    def _begin(self, game: Game[S], seed: int) -> None:
        self.game = game
        self.seed = seed
        self._state = game.start()
        self._steps: list[Step[S]] = []
        self._draws = 0

    def __copy__(self) -> Match[S]:
        twin = object.__new__(type(self))
        twin.__dict__ |= self.__dict__ | {"_steps": copy.copy(self._steps)}
        return twin

    @property
    def state(self) -> S:
        return self._state

    @property
    def steps(self) -> Sequence[Step[S]]:
        """Every move so far, chance's included."""
        return tuple(self._steps)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self._state) if self.game.is_over(self._state) else None

    def play(self, move: Move | str) -> None:
        """Play a move, given as its picks or as their text. A refused move changes nothing."""
        picks = _picks(move)
        self._require_unfinished()
        if not self.game.allows(self._state, picks):
            raise MoveError(self.game.why_not(self.game.seen_by(self._state, self._state.turn), picks).text)
        self._apply(picks)
        self._let_chance_play()
        if len(self._steps) > record.MOST_MOVES:
            self.undo()
            raise MoveError(f"Une partie ne peut pas dépasser {number(record.MOST_MOVES)} coups.")

    def undo(self) -> None:
        """Take back the last decision, with the draws that followed it."""
        if len(self._steps) == self._draws:
            raise MoveError("Il n'y a aucun coup à annuler.")
        while (before := self._steps.pop().before).turn == CHANCE:
            self._draws -= 1
        self._state = before

    def suggest(self, level: int = 3, seconds: float | None = None) -> Move:
        """The computer's move for the seat to play, from what that seat may see."""
        if level not in LEVELS:
            raise OptionError(f"Le niveau de l'ordinateur est 1, 2 ou 3, pas {quoted(level)}.")
        seconds = THINKING_TIME if seconds is None else seconds
        if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
            raise OptionError(f"Le temps de réflexion doit être un nombre positif, pas {quoted(seconds)}.")
        self._require_unfinished()
        rng = Random(f"{self.seed}/move/{len(self._steps)}")
        return self.game.opponent(self.game.seen_by(self._state, self._state.turn), level, rng, seconds)

    def save(self) -> str:
        return record.write(record.Record(self.game, self.seed, [step.move for step in self._steps]))

    @classmethod
    def load(cls, data: str | bytes) -> Match[Any]:
        """Replay a saved match. Its draws are read from the record, not made again."""
        game, seed, moves = record.read(data)
        match = object.__new__(cls)
        match._begin(game, seed)
        for rank, move in enumerate(moves, 1):
            if game.is_over(match._state) or not game.allows(match._state, move):
                raise RecordError(
                    f"Cette partie est abîmée : le coup n° {rank}, {quoted(' '.join(move))}, n'est pas permis."
                )
            match._apply(move)
        match._let_chance_play()
        return match

    def _require_unfinished(self) -> None:
        if self.game.is_over(self._state):
            raise MoveError("La partie est finie.")

    def _apply(self, move: Move) -> None:
        before, self._state = self._state, self.game.play(self._state, move)
        self._steps.append(Step(before, move))
        self._draws += before.turn == CHANCE

    def _let_chance_play(self) -> None:
        """The n-th draw depends on the seed and n alone, so undoing a move cannot re-roll it."""
        while self._state.turn == CHANCE and (cases := self.game.moves(self._state)):
            self._apply(Random(f"{self.seed}/draw/{self._draws}").choice(cases))


def _picks(move: object) -> Move:
    if isinstance(move, str):
        move = move.split()
    if not isinstance(move, tuple | list) or not move or not all(isinstance(pick, str) for pick in move):
        raise MoveError("Ce coup est illisible : un coup s'écrit avec les noms de ce que l'on touche.")
    return tuple(move)
