"""The computer's tuning, and the hint's clue."""

from jeux.engine.french import count
from jeux.engine.game import Hint, other
from jeux.familles.blocage.roi_prisonnier.rules import Rules
from jeux.familles.blocage.walling import players as walling
from jeux.familles.blocage.walling.terrain import Position
from jeux.search.duel import Duel

LARGEST_TABLE = 12  # cells
LARGEST_ENDING = 4_000  # see `Endings.extent`


def clue(game: Rules, s: Position) -> Hint:
    if not s.placing:
        return Hint("Pour chaque case voisine, compte les sorties que ton roi y aurait.", proved=False)
    exits, rival = tuple(game.ways_out(s, other(s.turn))), game.called(other(s.turn))
    if not exits:
        return Hint(f"Le {rival} n'a plus de sortie : pose ton caillou où tu veux.", proved=True)
    return Hint(f"Le {rival} a {count(len(exits), 'sortie')}. Où irait-il, à ton avis ?", exits, proved=False)


def is_ending(game: Rules, s: Position) -> bool:
    return walling.extent(game, s) <= LARGEST_ENDING


def tabled(game: Rules) -> bool:
    return game.rows * game.columns <= LARGEST_TABLE


COMPUTER = Duel(
    clue=clue,
    search=walling.search,
    evaluate=walling.evaluate,
    candidates=walling.candidates,
    simplified=walling.simplified,
    is_provable=walling.is_provable,
    is_ending=is_ending,
    tabled=tabled,
    foresight={2: (1, 2)},
    speed=80_000,
)
