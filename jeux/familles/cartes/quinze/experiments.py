"""What a deal brings, and whether starting helps."""

from fractions import Fraction
from random import Random

from jeux.engine.cards import PACK
from jeux.engine.chances import dealt
from jeux.engine.experiment import Experiment
from jeux.familles.cartes.quinze.rules import Rules, values
from jeux.search.trials import who_wins

_VALUES = values(PACK)


def of(game: Rules) -> list[Experiment]:
    luck = "Tous jouent de la même façon : seules les cartes et la place dans le tour font la différence."
    return [
        _held(game, 1, "Seize cartes valent 1 : voilà pourquoi il est si risqué de laisser 1 à compléter."),
        _held(game, 7, "Quatre cartes seulement valent 7, contre seize qui valent 1."),
        who_wins(game, 2, moral=luck),
    ]


def _held(game: Rules, value: int, moral: str) -> Experiment:
    size, such = game.hand_size, _VALUES.count(value)
    counts = range(min(size, such) + 1)

    def trial(rng: Random) -> int:
        return rng.sample(_VALUES, size).count(value)

    def exact() -> list[Fraction]:
        return [dealt(n, size, such, len(PACK)) for n in counts]

    return Experiment(
        f"Les cartes qui valent {value}",
        f"On te donne {size} cartes. Combien vaudront {value}, le plus souvent ?",
        tuple(map(str, counts)),
        trial,
        axis="Cartes",
        unit="donne",
        moral=moral,
        exact=exact,
    )
