"""Refusals and hints. There is nothing to decide, so both are about counting."""

from random import Random

from jeux.engine.computer import Strategy, hinted
from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move, Refusal, Remark
from jeux.familles.des.bucherons.rules import DIE, FORESTS, Position, Rules

IDLE_DIE = "autre-de"


def why_not(game: Rules, s: Position, picks: Move) -> Refusal:
    if not s.roll:
        if picks == (IDLE_DIE,):
            return Refusal(f"C'est à {game.side(s.mover).name} de lancer son dé.", (DIE,))
        return Refusal("Lance d'abord le dé : touche-le.", (DIE,))
    if picks in ((DIE,), (IDLE_DIE,)):
        return Refusal(f"Le dé est lancé : tu as fait {s.roll}. Touche l'endroit où ton bûcheron arrive.")
    reminder = " Ne compte pas ta case de départ." * (s.roll <= s.gap)
    return Refusal(f"Tu as fait {s.roll} : {s.walk(s.roll).told}.{reminder}", again=_answer(game, s))


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    (move,) = game.moves(s)
    if not s.roll:
        return [Hint("Il n'y a rien à choisir : touche le dé.", move, proved=True, move=move)]
    if not s.gap:
        idea = "L'autre bûcheron est juste devant toi : tous tes pas se font en arrière."
    elif s.roll > s.gap:
        idea = f"Tu ne peux avancer que de {count(s.gap, 'case')}. Les pas qui restent se font en arrière."
    else:
        idea = "Avance vers l'autre bûcheron. Ne compte pas ta case de départ."
    return [Hint(idea, proved=True), Hint.of(_answer(game, s), proved=True, move=move)]


def _answer(game: Rules, s: Position) -> Remark:
    (move,) = game.moves(s)
    where = "dans la forêt" if move[0] in FORESTS else "sur la case encadrée"
    return Remark(f"Compte {s.walk(s.roll).told} : tu arrives {where}.", move)


COMPUTER = Strategy(hinted, hints, has_levels=False)
