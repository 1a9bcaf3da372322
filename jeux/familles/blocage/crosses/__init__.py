"""43 · Les crosses."""

from random import Random

from jeux.engine.french import count, listed
from jeux.engine.game import Budget, Example, Hint, Move, other
from jeux.familles.blocage.crosses import learning, paper, pictures, questions, scene
from jeux.familles.blocage.crosses.rules import STICKS, Position, Rules
from jeux.search.duel import Duel, look_ahead

ATTENTION = 1 / 3  # the share of its turns in which level 1 looks for a block


def search(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Beginners leave many blocks open, so level 1 looks for one only with its pawn, and not at every turn."""
    if level == 1 and (not s.stick_moved or rng.random() > ATTENTION):
        return rng.choice(game.moves(s))
    return look_ahead(game, s, level, rng, budget)


def clue(game: Rules, s: Position) -> Hint:
    if not s.stick_moved:
        choice = count(len(game.moves(s)), "place possible")
        return Hint(f"Ta crosse a {choice}. Regarde les cases que tu laisses à l'autre.", proved=True)
    rival = STICKS[other(s.turn)]
    if not (places := game.places(s, other(s.turn))):
        return Hint(f"La {rival} est déjà bloquée. Ne la libère pas !", proved=True)
    needed = tuple(cell for cell in s.empty if any(cell in place for place in places))
    return Hint(f"La {rival} a encore {count(len(places), 'place')}, grâce à {listed(needed)}.", needed, proved=True)


class Crosses(Rules):
    computer = Duel(
        clue=clue,
        search=search,
        foresight={1: (1,), 2: (2,)},
    )
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        red, black = frozenset({"b2", "c2", "d2", "b3"}), frozenset({"a1", "b1", "c1", "a2"})
        return Example(
            pictures.blocked(Position(1, (red, black), frozenset({"a3", "c4"}))),
            "La crosse noire n'a plus aucune nouvelle place : Rouge gagne.",
        )


GAME = Crosses
