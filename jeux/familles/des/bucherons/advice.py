"""Refusals and hints. There is nothing to decide, so both are about counting."""

from random import Random

from jeux.engine.computer import Strategy, hinted
from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move, Refusal, Remark
from jeux.engine.typed import DIGITS, END, SIGNS
from jeux.familles.des.bucherons.rules import DIE, FORESTS, Position, Rules

IDLE_DIE = "autre-de"


def why_not(game: Rules, s: Position, picks: Move) -> Refusal:
    if not s.roll:
        if picks == (IDLE_DIE,):
            return Refusal(f"C'est à {game.side(s.mover).name} de lancer son dé.", (DIE,))
        return Refusal("Lance d'abord le dé : touche-le.", (DIE,))
    if game.is_scaled:
        return _why_not_typed(game, s, picks)
    if picks in ((DIE,), (IDLE_DIE,)):
        return Refusal(f"Le dé est lancé : tu as fait {s.roll}. Touche l'endroit où ton bûcheron arrive.")
    reminder = " Ne compte pas ta case de départ." * (s.roll <= s.gap)
    return Refusal(f"Tu as fait {s.roll} : {game.told(s.walk(s.roll))}.{reminder}", again=_answer(game, s))


def _why_not_typed(game: Rules, s: Position, picks: Move) -> Refusal:
    notation, walk = game.scale.notation, s.walk(s.roll)
    if picks and (picks[-1] in FORESTS or notation.confirmed(picks) is not None):
        words = f"Tu pars de {game.written(walk.start)} et tu as fait {game.written(s.roll)} : {game.told(walk)}."
        return Refusal(words, again=_answer(game, s), firm=True, keep=0)
    if all(pick in (*DIGITS, *SIGNS, END) for pick in picks):
        return Refusal(notation.why_no_number(picks), firm=True)
    return Refusal(f"Tu as fait {game.written(s.roll)}. Calcule ton arrivée, puis tape ce nombre.", firm=True)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    (move,) = game.moves(s)
    if not s.roll:
        return [Hint("Il n'y a rien à choisir : touche le dé.", move, proved=True, move=move)]
    if not s.gap:
        idea = "L'autre bûcheron est juste devant toi : tous tes pas se font en arrière."
    elif game.is_scaled and s.roll > s.gap:
        idea = f"Tu ne peux avancer que de {game.written(s.gap)}. Ce qui reste se fait en arrière."
    elif game.is_scaled:
        idea = f"Tu vas vers les {'petits nombres : retire' if s.mover else 'grands nombres : ajoute'} le nombre du dé."
    elif s.roll > s.gap:
        idea = f"Tu ne peux avancer que de {count(s.gap, 'case')}. Les pas qui restent se font en arrière."
    else:
        idea = "Avance vers l'autre bûcheron. Ne compte pas ta case de départ."
    return [Hint(idea, proved=True), Hint.of(_answer(game, s), proved=True, move=move)]


def _answer(game: Rules, s: Position) -> Remark:
    (move,) = game.moves(s)
    walk = s.walk(s.roll)
    if game.is_scaled and game.is_square(walk.end):
        return Remark(f"{game.calculation(walk)} = {game.written(walk.end)} : tape ce nombre.")
    if game.is_scaled:
        return Remark(f"Fais {game.told(walk)} : tu sors du chemin. Touche ta forêt.", move)
    where = "dans la forêt" if move[0] in FORESTS else "sur la case encadrée"
    return Remark(f"Compte {game.told(walk)} : tu arrives {where}.", move)


COMPUTER = Strategy(hinted, hints, has_levels=False)
