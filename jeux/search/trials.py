"""Whole matches as the trials of an experiment."""

from collections.abc import Callable
from random import Random
from typing import Generic, NamedTuple

from jeux.engine.experiment import Chances, Classes, Experiment
from jeux.engine.french import ordinal
from jeux.engine.game import CHANCE, Budget, GameLike, Move, Outcome, S

AT_RANDOM = 0  # in place of a level, and the quickest for a game without decisions


class Playout(NamedTuple, Generic[S]):
    steps: list[tuple[S, Move]]  # each move, chance's included, after the position in which it was made
    end: S
    outcome: Outcome


def played_out(game: GameLike[S], rng: Random, level: int = AT_RANDOM) -> Playout[S]:
    """A match with the computer in every seat, each seeing only what that seat may."""
    s, steps, limit = game.start(), list[tuple[S, Move]](), game.limit
    left, pasts = limit.turns if limit else None, [list[Move]() for _ in range(game.seats if level else 0)]
    while not game.is_over(s):
        if limit and left == 0 and limit.may_stop(s):
            return Playout(steps, s, limit.verdict(s))
        if s.turn == CHANCE or level == AT_RANDOM:
            move = rng.choice(game.moves(s))
        else:
            move = game.opponent(game.seen_by(s, s.turn), level, rng, Budget(left=left, past=tuple(pasts[s.turn])))
        for seat, past in enumerate(pasts):
            past.append(game.shown_to(s, move, seat))
        steps.append((s, move))
        after = game.play(s, move)
        s, left = after, game.left_after(left, s, move, after)
    return Playout(steps, s, game.outcome(s))


def who_wins(
    game: GameLike[S], level: int = AT_RANDOM, *, moral: str, ties: bool = True, exact: Chances | None = None
) -> Experiment:
    """A bar for each seat, in order of play, and a last one for ties unless the rules allow none."""

    def trial(rng: Random) -> int:
        winners = played_out(game, rng, level).outcome.winners
        return winners[0] if len(winners) == 1 else game.seats

    seats = [f"Le {ordinal(seat)} joueur" for seat in range(game.seats)]
    return Experiment(
        "Qui gagne ?",
        f"{_company(game, level)} Qui gagnera le plus souvent ?",
        (*seats, *["Égalité"] * ties),
        trial,
        axis="Gagnant",
        moral=moral,
        exact=exact,
    )


def how_long(
    game: GameLike[S],
    level: int = AT_RANDOM,
    *,
    turns: str,
    is_turn: Callable[[S, Move], bool],
    classes: Classes,
    moral: str,
    exact: Chances | None = None,
) -> Experiment:
    """How many `turns` a match lasts: « lancers », say."""

    def trial(rng: Random) -> int:
        return classes.of(sum(is_turn(*step) for step in played_out(game, rng, level).steps))

    how_many = f"Combien d'{turns}" if turns[0] in "aeéiou" else f"Combien de {turns}"
    return Experiment(
        "Combien de temps ?",
        f"{_company(game, level)} {how_many} une partie durera-t-elle le plus souvent ?",
        classes.labels,
        trial,
        axis=turns.capitalize(),
        moral=moral,
        exact=exact,
    )


def _company(game: GameLike[S], level: int) -> str:
    skill = f", au niveau {level}" if level else ""
    return f"L'ordinateur joue {'tout seul' if game.seats == 1 else f'pour les {game.seats} joueurs'}{skill}."
