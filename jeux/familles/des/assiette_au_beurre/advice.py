"""Refusals and hints. There is nothing to decide, so both are about adding."""

from random import Random

from jeux.engine.computer import Strategy, hinted
from jeux.engine.french import listed
from jeux.engine.game import Budget, Hint, Move, Refusal, Remark
from jeux.familles.des.assiette_au_beurre.rules import DICE, DISH, SUMS, Position, Rules

_SUMS = {(str(total),) for total in SUMS}


def why_not(game: Rules, s: Position, picks: Move) -> Refusal:
    if not s.dice:
        return Refusal("Lance d'abord les dés : touche-les.", (DICE,))
    addition = game.scale.addition(s.dice)
    if picks not in _SUMS:
        return Refusal(f"Les dés sont lancés. Calcule {addition}, puis touche ce nombre sur la table.")
    wrong = game.written(int(picks[0]))
    return Refusal(f"Compte encore : {addition} ne fait pas {wrong}.", again=Remark(_counting_on(game, s)))


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if not s.dice:
        return [Hint("Il n'y a rien à choisir : touche les dés.", (DICE,), proved=True, move=(DICE,))]
    total = sum(s.dice)
    move, where = (str(total),), "l'assiette au beurre" if total == DISH else f"la case {game.written(total)}"
    return [
        Hint(method(game, s.dice), (DICE,), proved=True),
        Hint(f"{game.scale.worked_sum(s.dice)} : touche {where}.", move, proved=True, move=move),
    ]


def method(game: Rules, dice: tuple[int, ...]) -> str:
    other = "compte les points de l'autre dé" if game.scale.has_pips else f"ajoute {game.written(min(dice))}"
    return f"Garde {game.written(max(dice))} dans ta tête, puis {other}."


def _counting_on(game: Rules, s: Position) -> str:
    larger, pip = max(s.dice), game.written(1)
    onwards = range(larger + 1, sum(s.dice) + 1)
    if game.scale.has_pips:
        return f"Pars de {larger}, et compte les points de l'autre dé : {listed(onwards)}."
    steps = " ; ".join(map(game.written, onwards))
    return f"Pars de {game.written(larger)}, et ajoute {game.written(min(s.dice))} par bonds de {pip} : {steps}."


COMPUTER = Strategy(hinted, hints, has_levels=False)
