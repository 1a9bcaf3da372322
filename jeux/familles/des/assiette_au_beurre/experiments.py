"""The sum of two dice, the square that it fills first, whether starting helps, and how long a match lasts."""

from collections import Counter
from fractions import Fraction
from random import Random

from jeux.engine.experiment import Classes, Experiment
from jeux.engine.game import CHANCE
from jeux.familles.des.assiette_au_beurre.rules import DISH, PLACES, SQUARES, SUMS, THROWS, WAYS, Rules
from jeux.search.trials import how_long, who_wins


def _sum(game: Rules) -> Experiment:
    lowest, middle, highest = map(game.written, (SUMS[0], 7, DISH))
    return Experiment(
        "La somme de deux dés",
        "On lance deux dés et on les additionne. Quelle somme sortira le plus souvent ?",
        tuple(map(game.written, SUMS)),
        lambda rng: SUMS.index(sum(rng.choice(THROWS))),
        axis="Somme",
        unit="lancer",
        moral=f"Sur les 36 lancers possibles, six font {middle}. Un seul fait {lowest}, et un seul fait {highest}.",
        exact=lambda: [Fraction(WAYS[total], len(THROWS)) for total in SUMS],
    )


def of(game: Rules) -> list[Experiment]:
    return [
        _sum(game),
        _first_full(game),
        who_wins(game, moral="Personne ne choisit rien : seuls les dés et l'ordre du jeu décident."),
        how_long(
            game,
            turns="lancers",
            is_turn=lambda s, move: s.turn == CHANCE,
            classes=_lengths(game),
            moral="Chaque jeton ramassé devra être reposé : c'est ce qui allonge la partie.",
        ),
    ]


def _first_full(game: Rules) -> Experiment:
    squares = [square for square in SQUARES if not game.is_closed(square)]

    def trial(rng: Random) -> int:
        piles = Counter[int]()
        while True:
            total = sum(rng.choice(THROWS))
            piles[total] += 1
            if total == DISH:
                piles.clear()
            elif total in squares and piles[total] == PLACES:
                return squares.index(total)

    return Experiment(
        "La première case pleine",
        "On joue jusqu'à ce qu'une case ait 5 jetons. Laquelle sera le plus souvent pleine la première ?",
        tuple(map(game.written, squares)),
        trial,
        axis="Case",
        moral="Les cases des sommes du milieu se remplissent plus vite, car plus de lancers y mènent.",
    )


def _lengths(game: Rules) -> Classes:
    """From the shortest match there can be, and not beyond the limit on rounds."""
    shortest, longest = game.players * (min(game.counters, game.max_rounds) - 1), game.players * game.max_rounds
    step = 5 * max(round(game.players * game.counters**2 / 500), 1)
    first = step * (shortest // step + 1)
    return Classes(range(first, min(first + 9 * step, longest + 1), step) or [longest])
