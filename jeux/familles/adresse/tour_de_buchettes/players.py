"""The computer knows where to aim, and its level is the steadiness of its hand."""

from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.adresse.tour_de_buchettes.hand import release
from jeux.familles.adresse.tour_de_buchettes.rules import Position, Rules, sticks

ERRORS = {1: 14, 2: 6, 3: 3}  # the standard deviation, by level
BEST = "cadre"  # never touched: it only lends its outline to a hint
NOTICEABLE = 5


def aim(game: Rules, s: Position) -> int:
    places = game.best_places(s)
    return places[len(places) // 2]


def attempt(game: Rules, s: Position, x: int, error: float, rng: Random) -> Move:
    reach = game.reach(s)
    return release(min(max(round(rng.gauss(x, error)), reach[0]), reach[-1]))


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    x = aim(game, s)
    move = release(x)
    if fallen := game.fallen(s, move):
        gentle = "Aucune place n'est sûre : essaie de faire tomber le moins de bûchettes possible."
        precise = f"Avec le milieu de ta bûchette dans le cadre, tu ne ramasses que {sticks(fallen)}."
    else:
        where = f"à {'droite' if x > 0 else 'gauche'} du" if abs(x) >= NOTICEABLE else "juste au-dessus du"
        gentle = f"Cherche le milieu de ta bûchette. Place-le {where} milieu de la bouteille."
        precise = "La tour tient si le milieu de ta bûchette est dans le cadre."
    return [Hint(gentle, proved=bool(fallen)), Hint(precise, (BEST,), proved=True, move=move)]


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    return attempt(game, s, aim(game, s), ERRORS[level], rng)


COMPUTER = Strategy(reply, hints)
