"""The computer's tuning, and the hint's clue."""

from jeux.engine.game import Hint, other
from jeux.familles.blocage.enclos.rules import Rules
from jeux.familles.blocage.walling import players as walling
from jeux.familles.blocage.walling.rules import exits_of
from jeux.familles.blocage.walling.terrain import Position
from jeux.search.duel import Duel

LARGEST_ENDING = 10_000  # see `Endings.extent`


def clue(game: Rules, s: Position) -> Hint:
    if not s.placing:
        return Hint("Cherche un enclos qui a encore beaucoup de passages ouverts, loin du bord.", proved=False)
    if game.is_over(s._replace(turn=other(s.turn), placing=False)):
        return Hint("L'adversaire est déjà bloqué : pose ta barrière où tu veux.", proved=True)
    exits = tuple(game.terrain.named(exits_of(game, s, other(s.turn))))
    return Hint("Voici les sorties de l'adversaire. Laquelle mène au plus grand espace ?", exits, proved=False)


def is_ending(game: Rules, s: Position) -> bool:
    return walling.extent(game, s) <= LARGEST_ENDING


def tabled(game: Rules) -> bool:
    return game.size == 2 and game.sheep != 2  # two a side have the most room to move, and take over 10 s


COMPUTER = Duel(
    clue=clue,
    search=walling.search,
    evaluate=walling.evaluate,
    candidates=walling.candidates,
    simplified=walling.simplified,
    is_provable=walling.is_provable,
    is_ending=is_ending,
    tabled=tabled,
    foresight={2: (1,)},
    speed=60_000,
)
