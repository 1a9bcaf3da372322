"""Endings that several games share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from jeux.engine.french import count, listed
from jeux.engine.game import GameLike, Move, Outcome, S


def most_pawns(game: GameLike[Any], pawns: Sequence[int], quiet: str) -> Outcome:
    """After a `quiet` spell without a capture (« 30 tours »), the side with more pawns wins."""
    fewest, most = sorted(pawns)
    if fewest == most:
        return Outcome((), f"Après {quiet} sans prise, chacun a encore {count(most, 'pion')}.")
    winner = pawns.index(most)
    return Outcome((winner,), f"Après {quiet} sans prise, {game.side(winner).name} a {most} pions contre {fewest}.")


def story(game: GameLike[S], s: S, line: Iterable[Move]) -> str:
    """Moves that finish a match, each as a sentence, then why it ends."""
    told = []
    for move in line:
        told.append(game.tell(s, move))
        s = game.play(s, move)
    return " ".join([*told, game.outcome(s).reason])


def leaders(scores: Sequence[int], best: Callable[[Sequence[int]], int] = max) -> tuple[int, ...]:
    """The seats that share the best score."""
    return tuple(seat for seat, score in enumerate(scores) if score == best(scores))


def names(game: GameLike[Any], seats: Iterable[int]) -> str:
    """Rouge, Noir et Bleu"""
    return listed(game.side(seat).name for seat in seats)


def subject(game: GameLike[Any], seats: Sequence[int], singular: str = "a", plural: str = "ont") -> str:
    """The players, with a verb that agrees: Rouge et Noir ont."""
    return f"{names(game, seats)} {plural if len(seats) > 1 else singular}"


def ranking(game: GameLike[Any], scores: Sequence[int]) -> str:
    """12 pour Noir et 7 pour Rouge"""
    seats = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return listed(f"{scores[seat]} pour {game.side(seat).name}" for seat in seats)
