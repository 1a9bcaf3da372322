"""Refusals and hints. There is nothing to decide, so both are about adding."""

from random import Random

from jeux.engine.computer import Strategy, hinted
from jeux.engine.french import addition, listed, worked_sum
from jeux.engine.game import Budget, Hint, Move, Refusal, Remark
from jeux.familles.des.assiette_au_beurre.rules import DICE, DISH, SUMS, Position, Rules

_SUMS = {(str(total),) for total in SUMS}


def why_not(game: Rules, s: Position, picks: Move) -> Refusal:
    if not s.dice:
        return Refusal("Lance d'abord les dés : touche-les.", (DICE,))
    if picks not in _SUMS:
        return Refusal(f"Les dés sont lancés. Calcule {addition(s.dice)}, puis touche ce nombre sur la table.")
    return Refusal(f"Compte encore : {addition(s.dice)} ne fait pas {picks[0]}.", again=Remark(_counting_on(s)))


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if not s.dice:
        return [Hint("Il n'y a rien à choisir : touche les dés.", (DICE,), proved=True, move=(DICE,))]
    total = sum(s.dice)
    move, where = (str(total),), "l'assiette au beurre" if total == DISH else f"la case {total}"
    return [
        Hint(f"Garde {max(s.dice)} dans ta tête, puis compte les points de l'autre dé.", (DICE,), proved=True),
        Hint(f"{worked_sum(s.dice)} : touche {where}.", move, proved=True, move=move),
    ]


def _counting_on(s: Position) -> str:
    larger = max(s.dice)
    onwards = listed(range(larger + 1, sum(s.dice) + 1))
    return f"Pars de {larger}, et compte les points de l'autre dé : {onwards}."


COMPUTER = Strategy(hinted, hints, has_levels=False)
