"""What a deal brings, and whether starting helps."""

from fractions import Fraction
from random import Random

from jeux.engine.chances import dealt
from jeux.engine.experiment import Experiment
from jeux.familles.cartes.quinze.decks import values
from jeux.familles.cartes.quinze.rules import Rules
from jeux.search.trials import who_wins


def of(game: Rules) -> list[Experiment]:
    luck = "Tous jouent de la même façon : seules les cartes et la place dans le tour font la différence."
    common, rare = game.deck.step, 7 * game.deck.step
    many, few = map(values(game.deck.cards).count, (common, rare))
    small, large = map(game.notation.written, (common, rare))
    return [
        _held(
            game,
            common,
            f"{many} cartes valent {small} : voilà pourquoi il est si risqué de laisser {small} à compléter.",
        ),
        _held(game, rare, f"{few} cartes seulement valent {large}, contre {many} qui valent {small}."),
        who_wins(game, 2, moral=luck),
    ]


def _held(game: Rules, value: int, moral: str) -> Experiment:
    pack, written = values(game.deck.cards), game.notation.written(value)
    size, such = game.hand_size, pack.count(value)
    counts = range(min(size, such) + 1)

    def trial(rng: Random) -> int:
        return rng.sample(pack, size).count(value)

    def exact() -> list[Fraction]:
        return [dealt(n, size, such, len(pack)) for n in counts]

    return Experiment(
        f"Les cartes qui valent {written}",
        f"On te donne {size} cartes. Combien vaudront {written}, le plus souvent ?",
        tuple(map(str, counts)),
        trial,
        axis="Cartes",
        unit="donne",
        moral=moral,
        exact=exact,
    )
