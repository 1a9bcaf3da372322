"""Batches of blind throws, the scores that luck alone makes, and what aiming adds."""

from fractions import Fraction
from random import Random

from jeux.engine.chances import binomial
from jeux.engine.experiment import MOST_BARS, Experiment
from jeux.engine.french import count
from jeux.engine.game import Budget
from jeux.familles.adresse.rouge_et_blanc import players, tray
from jeux.familles.adresse.rouge_et_blanc.rules import GAIN, STARTS, Position, Rules, landing_of
from jeux.familles.adresse.rouge_et_blanc.tray import HOLLOWS, RESULTS

LEVEL = 3  # of the hand that aims


def of(game: Rules) -> list[Experiment]:
    return [_blind_throw(game), _blind_match(game), _aimed_throw(game)]


def _is_red(game: Rules, rng: Random) -> bool:
    return rng.randrange(len(HOLLOWS)) < game.reds


def _share(game: Rules) -> str:
    return f"{count(game.reds, 'creux rouge')} sur {len(HOLLOWS)}"


def _blind_throw(game: Rules) -> Experiment:
    return Experiment(
        "Les yeux fermés",
        f"Il y a {_share(game)}. La bille tombe dans un creux au hasard. Quelle couleur sortira le plus souvent ?",
        ("Rouge", "Blanc"),
        lambda rng: 0 if _is_red(game, rng) else 1,
        axis="Couleur du creux",
        unit="lancer",
        moral=f"Sur beaucoup de lancers, la part des rouges s'approche de leur part du plateau : {_share(game)}.",
        exact=lambda: [game.luck, 1 - game.luck],
    )


def _blind_match(game: Rules) -> Experiment:
    """The bars are the scores nearest the mean. The two outer ones also take all that lies beyond."""
    throws, luck = game.throws, game.luck
    low = max(min(round(throws * luck) - MOST_BARS // 2, throws + 1 - MOST_BARS), 0)
    high = min(low + MOST_BARS - 1, throws)

    def bar(score: int) -> int:
        return min(max(score, low), high) - low

    def exact() -> list[Fraction]:
        chances = [Fraction()] * (high - low + 1)
        for score in range(throws + 1):
            chances[bar(score)] += binomial(score, throws, luck)
        return chances

    return Experiment(
        "Un score de chance",
        f"Tu fais {throws} lancers les yeux fermés, avec {_share(game)}. Quel score auras-tu le plus souvent ?",
        (f"{low} ou moins" if low else "0", *map(str, range(low + 1, high)), f"{high}{' ou plus' * (high < throws)}"),
        lambda rng: bar(sum(_is_red(game, rng) for _ in range(throws))),
        axis="Points",
        moral="Sans viser, le score change d'une partie à l'autre. Un seul bon score ne prouve donc pas l'adresse.",
        exact=exact,
    )


def _aimed_throw(game: Rules) -> Experiment:
    def trial(rng: Random) -> int:
        s = Position(0, frozenset(game.painted or rng.sample(list(HOLLOWS), game.reds)), (), rng.choice(STARTS))
        landing = landing_of(s, players.aimed(game, s, LEVEL, rng, Budget()))
        return RESULTS.index(tray.result(tray.resting(landing), s.red))

    def redness(name: str, aim: str) -> float:
        """The chance that a hollow is red, given that `aim` is."""
        return name in game.painted if game.painted else 1 if name == aim else (game.reds - 1) / (len(HOLLOWS) - 1)

    def exact() -> list[float]:
        aims, red, inside = game.painted or HOLLOWS, 0.0, 0.0
        for aim in aims:
            for name, chance in tray.chances(aim, GAIN * players.TREMOR[LEVEL]).items():
                inside += chance / len(aims)
                red += chance / len(aims) * redness(name, aim)
        return [red, inside - red, 1 - inside]

    return Experiment(
        "En visant",
        f"Il y a {_share(game)}. L'ordinateur en vise un, au niveau {LEVEL}. "
        "Où la bille finira-t-elle le plus souvent ?",
        tuple(result.capitalize() for result in RESULTS),
        trial,
        axis="Résultat",
        unit="lancer",
        moral="Compare avec les yeux fermés : l'adresse, c'est faire nettement mieux que le hasard, et longtemps.",
        exact=exact,
    )
