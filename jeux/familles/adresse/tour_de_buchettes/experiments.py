"""What small errors add up to, with and without an eye on the balance."""

from collections.abc import Callable
from random import Random

from jeux.engine.experiment import Classes, Experiment
from jeux.familles.adresse.tour_de_buchettes import players
from jeux.familles.adresse.tour_de_buchettes.rules import LENGTHS, Position, Rules
from jeux.search.trials import who_wins

LEVEL = 2
HEIGHTS = Classes(range(3, 20, 2))


def _heights(game: Rules, aim: Callable[[Position], int]) -> Callable[[Random], int]:
    """One builder, with sticks to spare, goes on until the first fall or the last bar."""

    def trial(rng: Random) -> int:
        s = Position(0, 0, (), length=LENGTHS[0])
        while len(s.tower) < HEIGHTS.starts[-1]:
            tower, collapse = game.landing(s, players.attempt(game, s, aim(s), players.ERRORS[LEVEL], rng))
            if collapse:
                break
            s = s._replace(tower=tower)
        return HEIGHTS.of(len(s.tower))

    return trial


def of(game: Rules) -> list[Experiment]:
    how_high = "Le plus souvent, quelle hauteur sa tour atteindra-t-elle avant de tomber ?"
    straight = Experiment(
        "Viser le milieu",
        f"L'ordinateur vise toujours le milieu de la bouteille, mais sa main tremble un peu. {how_high}",
        HEIGHTS.labels,
        _heights(game, lambda s: 0),
        axis="Bûchettes",
        unit="tour",
        moral="Chaque erreur est petite, mais les erreurs s'ajoutent : la tour finit par tomber.",
    )
    balanced = Experiment(
        "Compenser",
        f"Sa main tremble autant, mais il corrige : si la tour penche d'un côté, il vise de l'autre. {how_high}",
        HEIGHTS.labels,
        _heights(game, lambda s: players.aim(game, s)),
        axis="Bûchettes",
        unit="tour",
        moral="Compare avec « Viser le milieu » : en compensant ses erreurs, on monte en moyenne un peu plus haut.",
    )
    moral = "Tous ont la même adresse. Comme on finit toujours la manche, plusieurs joueurs peuvent gagner ensemble."
    return [straight, balanced, who_wins(game, LEVEL, moral=moral)]
