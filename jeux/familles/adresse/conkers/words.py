"""Throws, refusals and results in French."""

from fractions import Fraction

from jeux.engine.french import count, listed
from jeux.engine.game import Move, Outcome, Refusal, Remark, other
from jeux.familles.adresse.conkers import slips
from jeux.familles.adresse.conkers.flight import FASTEST, HARDEST, Throw
from jeux.familles.adresse.conkers.rules import (
    HANGING,
    THROWN,
    Position,
    Rules,
    launch_in,
    leader,
    remainder,
    struck,
    throw_in,
)
from jeux.geometry.vectors import length

GENTLE = 2 / 3 * FASTEST  # any slower, and a throw can do less than half of the harm


def refusal(game: Rules, s: Position, picks: Move) -> Refusal:
    if s.blow:
        return _miscalculation(game, s, picks)
    if picks[:1] == (HANGING,):
        return Refusal("Ce marron doit rester immobile. Lance l'autre !", (THROWN,), firm=True, keep=0)
    away = ("gauche", "droite")[s.striker]
    launch = launch_in(s.striker, picks)
    if launch and launch[0] <= 0:
        text = f"Ton marron partirait du mauvais côté. Recule le doigt vers la {away}, comme pour tendre un élastique."
    elif launch:
        text = f"C'est trop peu pour lancer : recule le doigt plus loin vers la {away}."
    else:
        text = f"Pose le doigt sur ton marron, recule-le vers la {away}, puis lâche."
    return Refusal(text, (THROWN,), firm=True, keep=0)


def _miscalculation(game: Rules, s: Position, picks: Move) -> Refusal:
    if (typed := game.notation.confirmed(picks)) is None:
        return Refusal(game.notation.why_no_number(picks), firm=True)
    before = s.strengths[other(s.striker)]
    again = Remark(f"{subtraction(game, before, s.blow)}. Tape {game.written(remainder(s))}.")
    return Refusal(correction(game, before, s.blow, typed), again=again, firm=True, keep=0)


def correction(game: Rules, before: int, blow: int, typed: int | Fraction) -> str:
    """For a wrong remainder. It does not give the right one."""
    had, shock = game.written(before), game.written(blow)
    if blow >= before or not typed:
        return f"Compare d'abord : un choc de {shock} suffit-il contre une solidité de {had} ?"
    nudges = slips.of_subtraction(game.notation, before, blow)
    usual = f"Ce n'est pas ça : calcule {had} − {shock}."
    return next((nudge for slip, nudge in nudges.items() if slip == typed), usual)


def cry(throw: Throw) -> str:
    if not throw.hits:
        return "Trop bas !" if throw.too_low else "Trop haut !"
    return "En plein dans le mille !" if throw.blow >= HARDEST - 1 else "Touché !"


def subtraction(game: Rules, before: int, loss: int) -> str:
    had, lost = game.written(before), game.written(loss)
    return f"{had} − {lost} = {game.written(before - loss)}" if loss <= before else f"{lost}, c'est plus que {had}"


def _shock(game: Rules, s: Position, blow: int) -> str:
    victim = other(s.striker)
    striker, rival = game.side(s.striker).name, game.side(victim).name
    if game.is_worked_out and not s.blow:
        return f"{striker} touche le marron de {rival} : un choc de {game.written(blow)}."
    if not struck(s, blow)[victim]:
        return f"Un choc de {game.written(blow)} : le marron de {rival} éclate !"
    deed = "calcule la solidité du" if s.blow else "touche le"
    return f"{striker} {deed} marron de {rival} : {subtraction(game, s.strengths[victim], blow)}."


def told(game: Rules, s: Position, move: Move) -> str:
    if s.blow:
        text, is_gentle = _shock(game, s, s.blow), False
    else:
        throw = throw_in(s, move)
        missed = f"{cry(throw)} {game.side(s.striker).name} rate le marron de {game.side(other(s.striker)).name}."
        text, is_gentle = _shock(game, s, game.blow(throw)) if throw.hits else missed, length(throw.launch) < GENTLE
    after = game.play(s, move)
    if after.results == s.results:
        return text + " Un lancer plus fort ferait mieux." * is_gentle
    winner, rank = leader(after.results[-1]), len(after.results)
    if all(after.results[-1]):
        text += " C'était le dernier lancer."
    if winner is None:
        return f"{text} Le duel {rank} est nul."
    kept = game.written(after.results[-1][winner])
    return f"{text} {game.side(winner).name} gagne le duel {rank}, et garde {kept} de solidité."


def outcome(game: Rules, s: Position) -> Outcome:
    """By duels won, then by the strength left at the end of each."""
    names, wins = [game.side(seat).name for seat in (0, 1)], game.scores(s)
    if (winner := leader(wins)) is not None:
        loser = other(winner)
        if game.duels > 1:
            reason = f"{names[winner]} a gagné {count(wins[winner], 'duel')} sur {game.duels}."
        elif s.strengths[loser]:
            most, least = (game.written(s.strengths[seat]) for seat in (winner, loser))
            reason = f"Le marron de {names[winner]} reste le plus solide : {most} > {least}."
        else:
            reason = f"Le marron de {names[loser]} a éclaté."
        return Outcome((winner,), reason)
    left = [[result[seat] for result in s.results if result[seat]] for seat in (0, 1)]
    winner = leader([sum(terms) for terms in left])
    tie = f"{count(wins[0], 'duel')} partout" if wins[0] else "Aucun duel gagné"
    kept = listed(f"{game.notation.worked_sum(terms)} pour {name}" for terms, name in zip(left, names, strict=True))
    return Outcome(() if winner is None else (winner,), f"{tie} : on compare la solidité gardée, {kept}.")


def description(game: Rules, s: Position) -> str:
    nuts = " ".join(
        f"Marron de {game.side(seat).name} : solidité {game.written(s.strengths[seat])}." for seat in (0, 1)
    )
    if game.is_over(s):
        return nuts
    if s.blow:
        return f"{nuts} Celui de {game.side(other(s.striker)).name} reçoit un choc de {game.written(s.blow)}."
    distance, height = s.target
    level = f"{abs(height):g} plus {'haut' if height > 0 else 'bas'}" if height else "à la même hauteur"
    return (
        f"Duel {len(s.results) + 1} sur {game.duels}. {nuts} {game.side(s.striker).name} lance vers la "
        f"{('droite', 'gauche')[s.striker]}. L'autre marron pend à une distance de {distance:g}, {level}."
    )
