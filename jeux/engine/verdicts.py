"""Endings that several games share."""

from collections.abc import Iterable, Sequence
from typing import Any

from jeux.engine.french import count
from jeux.engine.game import Game, Move, Outcome, S


def most_pawns(game: Game[Any], pawns: Sequence[int], quiet: str) -> Outcome:
    """After a `quiet` spell without a capture (« 30 tours »), the side with more pawns wins."""
    fewest, most = sorted(pawns)
    if fewest == most:
        return Outcome((), f"Après {quiet} sans prise, chacun a encore {count(most, 'pion')}.")
    winner = pawns.index(most)
    return Outcome((winner,), f"Après {quiet} sans prise, {game.side(winner).name} a {most} pions contre {fewest}.")


def story(game: Game[S], s: S, line: Iterable[Move]) -> str:
    """Moves that finish a match, each as a sentence, then why it ends."""
    told = []
    for move in line:
        told.append(game.tell(s, move))
        s = game.play(s, move)
    return " ".join([*told, game.outcome(s).reason])
