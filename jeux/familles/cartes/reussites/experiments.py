"""What the deal decides, and the little that the player does. Every trial has a new deal, whatever the table's."""

from fractions import Fraction
from random import Random

from jeux.engine.experiment import Classes, Experiment
from jeux.familles.cartes.reussites.rules import PRAISED, Rules, piles_left, shared

BAR_WIDTH = 4  # piles; the first bar, from 2 to 5, is as wide as the others


def of(game: Rules) -> list[Experiment]:
    return [_piles_left(game), _first_jump(game), _left_or_right(game)]


def _shuffled(game: Rules, rng: Random) -> list[str]:
    return rng.sample(game.pack, game.deck_size)


def _piles_left(game: Rules) -> Experiment:
    classes = Classes(range(PRAISED + 1, 3 * game.deck_size // 4, BAR_WIDTH))
    return Experiment(
        "Les paquets restants",
        f"L'ordinateur joue avec {game.deck_size} cartes, bien mélangées à chaque partie. "
        "Combien de paquets lui restera-t-il le plus souvent ?",
        classes.labels,
        lambda rng: classes.of(piles_left(_shuffled(game, rng))),
        axis="Paquets",
        moral="Il joue toujours de la même façon, et ses résultats sont très différents : c'est la donne qui décide.",
    )


def _first_jump(game: Rules) -> Experiment:
    first, *others = game.pack
    matching = sum(bool(shared(first, card)) for card in others)
    chance = Fraction(matching, len(others))
    return Experiment(
        "Les 3 premières",
        "Tu poses les trois premières cartes. Que se passera-t-il le plus souvent ?",
        ("Un saut", "Pas de saut"),
        lambda rng: int(piles_left(rng.sample(game.pack, 3)) == 3),
        axis="Résultat",
        unit="donne",
        moral=f"Sur les {len(others)} autres cartes, {matching} ont la même valeur ou la même famille que la première.",
        exact=lambda: [chance, 1 - chance],
    )


def _left_or_right(game: Rules) -> Experiment:
    def trial(rng: Random) -> int:
        deal = _shuffled(game, rng)
        left, right = piles_left(deal), piles_left(deal, leftmost=False)
        return 0 if left < right else 1 if left == right else 2

    return Experiment(
        "Gauche ou droite ?",
        "Avec la même donne, Rouge choisit toujours le saut le plus à gauche, et Noir le plus à droite. "
        "Qui aura le moins de paquets, le plus souvent ?",
        ("Rouge", "Égalité", "Noir"),
        trial,
        axis="Gagnant",
        unit="donne",
        moral="Quand deux paquets voisins peuvent sauter, commence par celui de gauche : l'autre pourra encore sauter.",
    )
