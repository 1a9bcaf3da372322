"""A match in progress: the referee, the dice and the memory."""

from __future__ import annotations

import copy
import math
import secrets
from collections.abc import Sequence
from html import escape
from random import Random
from typing import Any, Generic, NamedTuple

from jeux import record
from jeux.catalogue import is_catalogued
from jeux.engine.errors import MoveError, OptionError, RecordError
from jeux.engine.french import listed, number, quoted, sentence, typeset
from jeux.engine.game import CHANCE, LEVELS, THINKING_TIME, WHISTLE, Budget, Move, Outcome, S, View
from jeux.game import Game, require_game

SEEDS = 1_000_000  # a drawn seed is short enough to copy from the board
RECALLED = 12  # moves, of all seats, from which the computer is reminded of its own


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


class Step(NamedTuple, Generic[S]):
    """A move, and the position in which it was made."""

    before: S
    move: Move
    left: int | None  # turns before the game's limit, at that time


class Match(Generic[S]):
    """One match of a game. It makes chance's moves itself, so `state` always awaits a seat or is final."""

    def __init__(self, game: Game[S], seed: int | None = None) -> None:
        require_game(game)
        if seed is not None and type(seed) is not int:
            raise OptionError(f"La graine doit être un nombre entier, pas {quoted(seed)}.")
        self._begin(game, new_seed() if seed is None else seed)
        self._let_chance_play()

    @classmethod
    def staged(cls, game: Game[S], s: S | None, draws: Sequence[Move]) -> Match[S]:
        """For a lesson: from any position, with loaded dice. It cannot be saved."""
        match = object.__new__(cls)
        match._begin(game, 0)
        match._state, match._loaded = s or match._state, draws
        match._let_chance_play()
        return match

    def _begin(self, game: Game[S], seed: int) -> None:
        self.game = game
        self.seed = seed
        self._state = game.start()
        self._steps: list[Step[S]] = []
        self._draws = 0
        self._loaded: Sequence[Move] = ()  # the first draws
        self._limit = game.limit
        self._left = self._limit.turns if self._limit else None
        self.elapsed = 0  # seconds on the real clock, if the game has one

    def __copy__(self) -> Match[S]:
        twin = object.__new__(type(self))
        twin.__dict__ |= self.__dict__ | {"_steps": copy.copy(self._steps)}
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A limit is made of closures, which cannot be sent to another process."""
        return self.__dict__ | {"_limit": None}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        self.__dict__ |= kept | {"_limit": kept["game"].limit}

    def _repr_html_(self) -> str:
        """As an onlooker sees it."""
        game, outcome = self.game, self.outcome
        scene = game.scene(game.seen_by(self._state, None), self.view(None))
        if outcome:
            winners = listed(game.side(seat).called for seat in outcome.winners) if game.seats > 1 else ""
            status = f"{outcome.reason} {f'Victoire pour {winners}.' if winners else 'La partie est finie.'}"
        else:
            status = f"{sentence(game.side(self._state.turn).addressed)} de jouer." * (game.seats > 1)
        return f'{scene._repr_html_()}<p lang="fr">{escape(typeset(status))}</p>'

    def view(self, seat: int | None) -> View[S]:
        """What that seat has been shown so far."""
        game, steps = self.game, self._steps
        past = tuple(game.shown_to(step.before, step.move, seat) for step in steps if step.move != WHISTLE)
        last = next((n for n in reversed(range(len(past))) if steps[n].before.turn != CHANCE), None)
        before, since = (None, ()) if last is None else (game.seen_by(steps[last].before, seat), past[last:])
        return View(seat, before=before, since=since, past=past, left=self._left, seed=self.seed)

    @property
    def state(self) -> S:
        return self._state

    @property
    def steps(self) -> Sequence[Step[S]]:
        """Every move so far, chance's included."""
        return tuple(self._steps)

    @property
    def outcome(self) -> Outcome | None:
        if self.game.is_over(self._state):
            return self.game.outcome(self._state)
        return self._limit.verdict(self._state) if self._limit and self.is_over else None

    @property
    def is_over(self) -> bool:
        limit, s = self._limit, self._state
        return self.game.is_over(s) or (limit is not None and self._left == 0 and limit.may_stop(s))

    @property
    def left(self) -> int | None:
        """Turns before the game's limit, if it has one."""
        return self._left

    def play(self, move: Move | str) -> None:
        """Play a move, given as its picks or as their text. A refused move changes nothing."""
        picks = _picks(move)
        self._require_unfinished()
        if not self._allows(picks):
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
        while (step := self._steps.pop()).before.turn == CHANCE:
            self._draws -= 1
        self._state, self._left = step.before, step.left

    def suggest(self, level: int = 3, seconds: float | None = None) -> Move:
        """The computer's move for the seat to play, from what that seat may see."""
        if level not in LEVELS:
            raise OptionError(f"Le niveau de l'ordinateur est 1, 2 ou 3, pas {quoted(level)}.")
        seconds = THINKING_TIME if seconds is None else seconds
        if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
            raise OptionError(f"Le temps de réflexion doit être un nombre positif, pas {quoted(seconds)}.")
        self._require_unfinished()
        rng = Random(f"{self.seed}/move/{len(self._steps)}")
        seen = self.game.seen_by(self._state, self._state.turn)
        return self.game.opponent(seen, level, rng, self.budget(seconds))

    def budget(self, seconds: float = THINKING_TIME) -> Budget:
        """What the computer, or a hint, may use for the seat to play."""
        seat = self._state.turn
        recent = tuple(step.move for step in self._steps[-RECALLED:] if step.before.turn == seat)
        past = tuple(self.game.shown_to(step.before, step.move, seat) for step in self._steps)
        return Budget(seconds, self._left, recent, past)

    def save(self) -> str:
        return record.write(record.Record(self.game, self.seed, [step.move for step in self._steps], self.elapsed))

    @classmethod
    def load(cls, data: str | bytes, game: Game[Any] | None = None) -> Match[Any]:
        """Replay a saved match. Its draws are read from the record, not made again.

        A `game` outside the catalogue must be given. A record of any other is then refused.
        """
        if game is not None:
            require_game(game)
        return cls.replayed(record.read(data, game))

    @classmethod
    def replayed(cls, kept: record.Record) -> Match[Any]:
        game, seed, moves, elapsed = kept
        match = object.__new__(cls)
        match._begin(game, seed)
        match.elapsed = elapsed
        for rank, move in enumerate(moves, 1):
            if match.is_over or not match._allows(move):
                cause = "est abîmée" if is_catalogued(game) else "a été jouée avec d'autres règles"
                raise RecordError(
                    f"Cette partie {cause} : le coup n° {rank}, {quoted(' '.join(move))}, n'est pas permis."
                )
            match._apply(move)
        match._let_chance_play()
        return match

    def _require_unfinished(self) -> None:
        if self.is_over:
            raise MoveError("La partie est finie.")

    def _allows(self, move: Move) -> bool:
        if move == WHISTLE and self._limit and self._limit.seconds:
            return self._state.turn != CHANCE and self._limit.may_stop(self._state)
        return bool(move) and self.game.allows(self._state, move)

    def _apply(self, move: Move) -> None:
        step = Step(self._state, move, self._left)
        if move == WHISTLE:
            self._left = 0
        else:
            self._state = self.game.play(step.before, move)
            if self._limit and self._left:
                self._left = self._limit.left_after(self._left, step.before, move, self._state)
        self._steps.append(step)
        self._draws += step.before.turn == CHANCE
        if self._limit and self._limit.at_most and self._left:
            self._left = min(self._left, self._limit.at_most - (len(self._steps) - self._draws))

    def _let_chance_play(self) -> None:
        """The n-th draw depends on the seed and n alone, so undoing a move cannot re-roll it."""
        while self._state.turn == CHANCE and not self.is_over:
            cases = self._loaded[self._draws : self._draws + 1] or self.game.moves(self._state)
            self._apply(Random(f"{self.seed}/draw/{self._draws}").choice(cases))


def _picks(move: object) -> Move:
    if isinstance(move, str):
        move = move.split()
    if not isinstance(move, tuple | list) or not move or not all(isinstance(pick, str) for pick in move):
        raise MoveError("Ce coup est illisible : un coup s'écrit avec les noms de ce que l'on touche.")
    return tuple(move)
