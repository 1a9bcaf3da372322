"""What a trial's matches say, in bars and in French."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from jeux.atelier.trial import Result, Trial
from jeux.engine.french import count, number, sentence
from jeux.game import Game

BARS = 5  # of lengths
FEWEST = 10  # matches, to conclude anything
SLIGHT = 0.05  # a difference under this share is not worth a word
BEYOND_CHANCE = 2.5  # standard errors, which luck exceeds once in 80 times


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
    seen = [result.turns for each in (trial, *beside) for result in each.results]
    if not seen:
        return []
    width = next(w for w in (1, 2, 5, 10, 20, 50, 100, 250) if max(seen) // w - min(seen) // w < BARS)
    tally = Counter(result.turns // width for result in trial.results)
    return [
        (f"{max(rank * width, 1)} à {number((rank + 1) * width - 1)}" if width > 1 else str(rank), tally[rank])
        for rank in range(min(seen) // width, max(seen) // width + 1)
    ]


def findings(trial: Trial) -> list[Finding]:
    if len(trial.results) < FEWEST:
        return [Finding("Que peut-on en conclure ?", f"Rien encore : il faut au moins {FEWEST} parties.")]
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
    gone = "sont allées" if cut > 1 else "est allée"
    return f"{verdict} : {number(cut)} sur {number(played)} {gone} jusqu'à la limite de coups."


def mean_length(results: Sequence[Result]) -> float:
    """As it is shown: to the tenth, until that is too slight to matter."""
    mean = fmean(result.turns for result in results)
    return round(mean, 1 if SLIGHT * mean < 2 else 0)


def turns_told(mean: float) -> str:
    return f"{mean:g} coup{'s' * (mean >= 2)}".replace(".", ",")


def _duration(results: Sequence[Result]) -> str:
    turns = [result.turns for result in results]
    if min(turns) == max(turns):
        return f"Jusqu'ici, toujours {count(turns[0], 'coup')}."
    return f"De {min(turns)} à {count(max(turns), 'coup')} : {turns_told(mean_length(results))} en moyenne."


def _fairness(trial: Trial) -> str:
    game, played = trial.game, len(trial.results)
    first, *others = (wins for _, wins in winners(trial)[: game.seats])
    times = f"{count(first, 'fois')} sur {number(played)}"
    if game.seats == 1:
        return f"{times}."
    tally = f"{game.side(0).does('a', 'ont')} gagné {times}"
    return f"Jusqu'ici, oui : {tally}." if first == played else f"Non : {tally}. {_edge(first, fmean(others), played)}"


def _edge(first: int, other: float, played: int) -> str:
    """From the starter's wins and another player's."""
    lead = abs(first - other)
    if lead <= SLIGHT * played:
        return "Dans ces parties, commencer n'a presque rien changé."
    if lead <= BEYOND_CHANCE * math.sqrt(first + other):
        return "Le hasard peut expliquer l'écart entre les joueurs."
    return f"Commencer semble être un {'avantage' if first > other else 'handicap'}."


def best_play(game: Game[Any], proof: tuple[int, ...] | None) -> Finding:
    if game.seats == 1:
        question, answer = "Peut-on réussir ?", "Oui, c'est prouvé." if proof else "Non, c'est impossible."
    else:
        winner = game.side(proof[0]).does("gagne", "gagnent") if proof else "la partie est nulle"
        question, answer = "Et si personne ne se trompe ?", f"{sentence(winner)} à coup sûr : c'est prouvé."
    return Finding(question, "On ne sait pas : il y a trop de parties possibles." if proof is None else answer)
