"""What the hints say."""

import re

from jeux.engine.french import listed
from jeux.engine.game import Move, Remark
from jeux.familles.casse_tete.passage_du_gue.rules import HOP, SPECIES, Position, Rules, name, names, stone_of
from jeux.search.puzzle import Puzzle

# An unbroken file that two frogs close at one end and two rabbits at the other can never move. A bank closes it too.
_JAM = re.compile(r"(RR[RN]*?NN)|^N*(R[RN]*?NN)|(RR[RN]*?N)R*$")


def aim(game: Rules) -> str:
    return "faire traverser tout le monde"


def flaw(game: Rules, s: Position) -> Remark:
    if not (jam := _JAM.search(s.row)):
        return Remark("")
    stones = names(range(*jam.span(jam.lastindex or 0)))
    return Remark(f"Sur les pierres {listed(stones)}, les animaux se barrent la route.", stones)


def clue(game: Rules, s: Position, move: Move) -> Remark:
    if len(game.moves(s)) == 1:
        return Remark("Un seul animal peut avancer. Lequel ?")
    if game.stride(s.row, stone_of(move)) == HOP:
        return Remark("Cherche un saut.")
    return Remark("Cherche un simple pas. Imagine la suite : qui pourra sauter après ?")


def advise(game: Rules, s: Position, move: Move) -> Remark:
    stone = stone_of(move)
    verb = "sauter" if game.stride(s.row, stone) == HOP else "avancer"
    return Remark(f"Fais {verb} {SPECIES[s.row[stone]].one} de la pierre {name(stone)}.", move)


COACH = Puzzle(aim=aim, flaw=flaw, clue=clue, advise=advise)
