"""How often the signal comes."""

from fractions import Fraction
from random import Random

from jeux.engine.chances import binomial
from jeux.engine.experiment import Experiment
from jeux.engine.french import count
from jeux.familles.adresse.bouchon.rules import THROWS_A_TURN, Rules


def of(game: Rules) -> list[Experiment]:
    signals = [game.is_signal(dice) for dice in game.rolls]
    chance, counts = Fraction(sum(signals), len(signals)), range(THROWS_A_TURN + 1)
    cases = f"{count(sum(signals), 'résultat')} sur {len(signals)}"

    def turn(rng: Random) -> int:
        return sum(rng.choices(signals, k=THROWS_A_TURN))

    one_throw = Experiment(
        "Signal ou piège ?",
        f"Le signal est {game.signal_in_words}. Qu'est-ce qui sortira le plus souvent, le signal ou un piège ?",
        ("Signal", "Piège"),
        lambda rng: 0 if rng.choice(signals) else 1,
        axis="Résultat",
        unit="lancer",
        moral=f"{cases} donnent le signal. Sur beaucoup de lancers, la fréquence s'approche de cette probabilité.",
        exact=lambda: [chance, 1 - chance],
    )
    one_turn = Experiment(
        "Pendant ton tour",
        f"Tu gardes le pot pour {THROWS_A_TURN} lancers. Le plus souvent, combien de signaux auras-tu ?",
        tuple(map(str, counts)),
        turn,
        axis="Signaux",
        unit="tour",
        moral="Un tour peut passer sans aucun signal : le hasard ne se souvient pas des lancers précédents.",
        exact=lambda: [binomial(n, THROWS_A_TURN, chance) for n in counts],
    )
    return [one_throw, one_turn]
