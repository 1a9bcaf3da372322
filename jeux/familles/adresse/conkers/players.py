"""The computer's unsteady hand, and the hints."""

from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.game import Budget, Hint, Move, other
from jeux.engine.scene import Point
from jeux.familles.adresse.conkers import words
from jeux.familles.adresse.conkers.flight import SLOWEST, capped, dead_centre, hardest
from jeux.familles.adresse.conkers.rules import HANGING, THROWN, Position, Rules, throwing

PACE = 135
TREMOR = {1: 16, 2: 8, 3: 4}  # by level: the standard deviation of each part of a launch
MARKER = "repere"  # where to pull to for the hardest blow


def launch(target: Point, level: int, rng: Random) -> Point:
    vx, vy = (rng.gauss(part, TREMOR[level]) for part in dead_centre(target, PACE))
    return capped((max(vx, SLOWEST), vy))


def _subtracting_hints(game: Rules, s: Position) -> list[Hint]:
    before, (move,) = s.strengths[other(s.striker)], game.moves(s)
    ending = " : le marron éclate, tape 0" * (s.blow >= before)
    return [
        Hint("Si le choc est plus petit que la solidité, soustrais-le, rang par rang. Sinon, tape 0.", proved=True),
        Hint(f"{words.subtraction(game, before, s.blow)}{ending}.", proved=True, move=move),
    ]


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if s.blow:
        return _subtracting_hints(game, s)
    return [
        Hint(
            "Ton marron descend pendant son vol : pointe la flèche vers le haut de l'autre, et lance fort.",
            (HANGING,),
            proved=False,
        ),
        Hint(
            "Pars du milieu de ton marron et lâche au bout du trait bleu : "
            f"c'est le choc le plus fort, {game.written(game.hardest)}.",
            (THROWN, MARKER),
            joined=True,
            proved=True,
            move=throwing(s.turn, hardest(s.target)),
        ),
    ]


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    return game.moves(s)[0] if s.blow else throwing(s.turn, launch(s.target, level, rng))


COMPUTER = Strategy(reply, hints)
