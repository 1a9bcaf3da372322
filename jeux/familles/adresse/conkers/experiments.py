"""How a rate of success wavers, and what striking first is worth."""

from dataclasses import replace
from random import Random

from jeux.engine.experiment import Classes, Experiment
from jeux.engine.game import CHANCE, Budget
from jeux.familles.adresse.conkers.rules import HANGS, Rules, throw_in
from jeux.search.trials import how_long, who_wins

SERIES = 10
BEGINNER, EXPERT = 1, 3


def of(game: Rules) -> list[Experiment]:
    duel, step = replace(game, duels=1), round(game.strength / 50)

    def hits_once(rng: Random) -> bool:
        s = game.play(game.start(), rng.choice(HANGS))
        return throw_in(s, game.opponent(s, BEGINNER, rng, Budget())).hits

    series = Experiment(
        "Dix lancers",
        f"L'ordinateur lance {SERIES} fois, au niveau {BEGINNER}. Le plus souvent, combien de fois touchera-t-il ?",
        tuple(map(str, range(SERIES + 1))),
        lambda rng: sum(hits_once(rng) for _ in range(SERIES)),
        axis="Touches",
        unit="série",
        moral="Le joueur est le même, mais son score change : dix lancers ne suffisent pas pour le juger.",
    )
    opening = who_wins(
        duel,
        EXPERT,
        moral="Celui qui commence a un lancer d'avance. Cela ne lui sert que si un marron éclate avant la fin du duel.",
    )
    length = how_long(
        duel,
        BEGINNER,
        turns="lancers",
        is_turn=lambda s, move: s.turn != CHANCE and not s.blow,
        classes=Classes(range(4 * step + 1, 10 * step + 2, step)),
        moral=f"Les lancers ratés allongent le duel, qui s'arrête au plus tard après {2 * game.max_throws} lancers.",
    )
    match = who_wins(game, EXPERT, moral="Chacun commence autant de duels que l'autre : la partie est équitable.")
    return [
        series,
        _of_one_duel(opening, "Qui gagne un duel ?"),
        *[replace(match, title=f"Et en {game.duels} duels ?")] * (game.duels > 1),
        _of_one_duel(length, "Durée d'un duel"),
    ]


def _of_one_duel(experiment: Experiment, title: str) -> Experiment:
    return replace(experiment, title=title, question=f"La partie se joue en un seul duel. {experiment.question}")
