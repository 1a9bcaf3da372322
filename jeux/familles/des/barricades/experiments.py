"""Whether the die has a favourite face, whether starting helps, and how long a race lasts."""

from fractions import Fraction

from jeux.engine.chances import FACES
from jeux.engine.experiment import Classes, Experiment
from jeux.engine.game import CHANCE
from jeux.familles.des.barricades.rules import Rules
from jeux.search.trials import how_long, who_wins

GREEDY = 2

_DIE = Experiment(
    "Le dé",
    "On lance le dé. Quelle face sortira le plus souvent ?",
    tuple(map(str, FACES)),
    lambda rng: rng.randrange(len(FACES)),
    axis="Face",
    unit="lancer",
    moral="Chaque face a une chance sur six. Le 6 n'est pas plus rare que les autres, même quand on l'attend !",
    exact=lambda: [Fraction(1, len(FACES))] * len(FACES),
)


def of(game: Rules) -> list[Experiment]:
    step = 10 * game.players
    return [
        _DIE,
        who_wins(game, GREEDY, moral="Dans une course aussi longue, un lancer d'avance compte bien peu."),
        how_long(
            game,
            GREEDY,
            turns="lancers",
            is_turn=lambda s, move: s.turn == CHANCE,
            classes=Classes(range(2 * step, 11 * step, step)),
            moral="L'étoile n'est qu'à 20 pas, mais les barricades et les retours à la maison allongent la course.",
        ),
    ]
