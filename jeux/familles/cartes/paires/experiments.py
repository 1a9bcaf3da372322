"""What luck gives, and what memory adds."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

from jeux.engine.experiment import Classes, Experiment
from jeux.familles.cartes.paires.players import SPANS
from jeux.familles.cartes.paires.rules import Rules, partner
from jeux.search.trials import played_out, who_wins

PERFECT, SHORT = 3, 2  # levels


def of(game: Rules) -> list[Experiment]:
    alone = replace(game, players=1)
    experiments = [_perfect_memory(alone), _short_memory(alone), _first_try(game)]
    if game.players > 1:
        moral = "Tous ont la même mémoire parfaite : seules les cartes et la place dans le tour font la différence."
        experiments.append(who_wins(game, PERFECT, moral=moral))
    return experiments


def _first_try(game: Rules) -> Experiment:
    others = len(game.pack) - 1

    def trial(rng: Random) -> int:
        first, second = rng.sample(game.pack, 2)
        return int(partner(first) != second)

    return Experiment(
        "Du premier coup",
        f"Tu retournes deux des {len(game.pack)} cartes, au hasard. Qu'obtiendras-tu le plus souvent ?",
        ("Une paire", "Pas de paire"),
        trial,
        axis="Résultat",
        unit="essai",
        moral=f"Une seule des {others} autres cartes va avec la première : tu as 1 chance sur {others}.",
        exact=lambda: [Fraction(1, others), Fraction(others - 1, others)],
    )


def _perfect_memory(alone: Rules) -> Experiment:
    usual = round(1.6 * alone.size - 0.5)
    classes = Classes(range(usual - 1, usual + 3))

    def exact() -> list[float]:
        chances = [0.0] * len(classes.labels)
        for tries, chance in tries_needed(alone.size).items():
            chances[classes.of(tries)] += chance
        return chances

    moral = (
        f"Même sans rien oublier, il faut presque toujours plus de {alone.size} essais : on doit découvrir les cartes."
    )
    return replace(_length(alone, PERFECT, classes, "Mémoire parfaite", "n'oublie aucune carte", moral), exact=exact)


def _short_memory(alone: Rules) -> Experiment:
    step = alone.size // 4
    classes = Classes(range(alone.size + step, alone.size + 7 * step, step))
    gift = f"ne retient que les {SPANS[SHORT]} dernières cartes"
    moral = "Compare avec la mémoire parfaite : plus il y a de cartes sur la table, plus les oublis coûtent cher."
    return _length(alone, SHORT, classes, "Mémoire courte", gift, moral)


def _length(alone: Rules, level: int, classes: Classes, title: str, gift: str, moral: str) -> Experiment:
    return Experiment(
        title,
        f"L'ordinateur joue seul et {gift}. "
        f"Combien d'essais lui faudra-t-il le plus souvent pour {alone.size} paires ?",
        classes.labels,
        lambda rng: classes.of(played_out(alone, rng, level).end.tries),
        axis="Essais",
        moral=moral,
    )


@cache
def tries_needed(unseen: int, halves: int = 0) -> dict[int, float]:
    """The chance of each number of tries for a perfect memory, with pairs wholly `unseen` and `halves` of others."""
    if not unseen:
        return {halves: 1.0}
    cards = 2 * unseen + halves
    new = 2 * unseen / cards / (cards - 1)  # a card of an unseen pair, then one given card
    cases = [
        (halves / cards, 1, (unseen, halves - 1)),  # the first card completes a half
        (new, 1, (unseen - 1, halves)),  # a lucky pair
        (new * halves, 2, (unseen - 1, halves)),  # the second card completes a half, taken at the next try
        (new * (2 * unseen - 2), 1, (unseen - 2, halves + 2)),
    ]
    chances: defaultdict[int, float] = defaultdict(float)
    for chance, cost, rest in cases:
        if chance:
            for tries, share in tries_needed(*rest).items():
                chances[cost + tries] += chance * share
    return dict(chances)
