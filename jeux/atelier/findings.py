"""What a trial's matches say, in bars and in French."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, pvariance
from typing import Any, NamedTuple

from jeux.atelier.trial import Result, Trial
from jeux.engine.french import count, number, sentence
from jeux.engine.game import Game

BARS = 5  # of lengths
FEWEST = 10  # matches, to conclude anything
SLIGHT = 0.05  # a difference under this share is not worth a word
LESS, SAME, MORE = -1, 0, 1


class Finding(NamedTuple):
    question: str
    answer: str


def winners(trial: Trial) -> list[tuple[str, int]]:
    game = trial.game
    tally = Counter(result.winners[0] if len(result.winners) == 1 else None for result in trial.results)
    if game.seats == 1:
        return [("Réussi", tally[0]), ("Raté", tally[None])]
    sides = [(game.side(seat).name + " (en premier)" * (seat == 0), tally[seat]) for seat in range(game.seats)]
    return [*sides, ("Match nul", tally[None])]


def lengths(trial: Trial, beside: Sequence[Trial] = ()) -> list[tuple[str, int]]:
    """Trials shown side by side get the same bars."""
    seen = [result.moves for each in (trial, *beside) for result in each.results]
    if not seen:
        return []
    width = next(w for w in (1, 2, 5, 10, 20, 50, 100, 250) if max(seen) // w - min(seen) // w < BARS)
    tally = Counter(result.moves // width for result in trial.results)
    return [
        (f"{max(rank * width, 1)} à {number((rank + 1) * width - 1)}" if width > 1 else str(rank), tally[rank])
        for rank in range(min(seen) // width, max(seen) // width + 1)
    ]


def findings(trial: Trial) -> list[Finding]:
    if not trial.results:
        return []
    return [
        Finding("Les parties se terminent-elles d'elles-mêmes ?", _ending(trial.results)),
        Finding("Combien de temps durent-elles ?", _duration(trial.results)),
        Finding(
            "Réussit-on souvent ?" if trial.game.seats == 1 else "Celui qui commence gagne-t-il toujours ?",
            _fairness(trial),
        ),
    ]


def _ending(results: Sequence[Result]) -> str:
    cut, played = sum(result.is_cut_short for result in results), len(results)
    if not cut:
        return "Oui : aucune n'est allée jusqu'à la limite de coups."
    if cut == played:
        return "Non : toutes vont jusqu'à la limite de coups."
    verdict = "Presque toujours" if 10 * cut <= played else "Pas toujours" if 2 * cut < played else "Rarement"
    return f"{verdict} : {cut} sur {played} {'sont allées' if cut > 1 else 'est allée'} jusqu'à la limite de coups."


def _duration(results: Sequence[Result]) -> str:
    moves = [result.moves for result in results]
    if min(moves) == max(moves):
        return f"Toujours {count(moves[0], 'coup')}."
    return f"Environ {count(round(fmean(moves)), 'coup')} : de {min(moves)} à {number(max(moves))}."


def _fairness(trial: Trial) -> str:
    game, played = trial.game, len(trial.results)
    first, *others = (wins for _, wins in winners(trial)[: game.seats])
    if game.seats == 1:
        return f"{count(first, 'fois')} sur {played}."
    tally = f"{game.side(0).does('a', 'ont')} gagné {first} fois sur {played}"
    if first == played:
        return f"Jusqu'ici, oui : {tally}."
    lead = _significant(first - max(others), math.sqrt(first + max(others)), played)
    edges = {MORE: " Commencer semble être un avantage.", LESS: " Commencer semble être un handicap.", SAME: ""}
    return f"Non : {tally}.{edges[lead] * (played >= FEWEST)}"


def best_play(game: Game[Any], proof: tuple[int, ...] | None) -> Finding:
    if game.seats == 1:
        question, answer = "Peut-on réussir ?", "Oui, c'est prouvé." if proof else "Non, c'est impossible."
    else:
        winner = game.side(proof[0]).does("gagne", "gagnent") if proof else "la partie est nulle"
        question, answer = "Et si personne ne se trompe ?", f"{sentence(winner)} à coup sûr : c'est prouvé."
    return Finding(question, "On ne sait pas : il y a trop de parties possibles." if proof is None else answer)


def changes(usual: Trial, variant: Trial) -> tuple[int, int] | None:
    """Whether the starter wins LESS or MORE in the variant, and likewise for its length. Chance gets the benefit of
    the doubt."""
    if min(len(usual.results), len(variant.results)) < FEWEST:
        return None
    wins = ([float(result.winners == (0,)) for result in trial.results] for trial in (usual, variant))
    moves = [[float(result.moves) for result in trial.results] for trial in (usual, variant)]
    return _shift(*wins, whole=1), _shift(*moves, whole=fmean(moves[0]))


def _shift(before: Sequence[float], after: Sequence[float], *, whole: float) -> int:
    error = math.sqrt(pvariance(before) / len(before) + pvariance(after) / len(after))
    return _significant(fmean(after) - fmean(before), error, whole)


def _significant(difference: float, error: float, whole: float) -> int:
    """Beyond two standard errors."""
    return SAME if abs(difference) <= max(2 * error, SLIGHT * whole) else MORE if difference > 0 else LESS
