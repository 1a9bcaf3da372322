"""Throws, refusals and results in French."""

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Move, Outcome, Refusal, other
from jeux.familles.adresse.conkers.flight import FASTEST, HARDEST, Throw
from jeux.familles.adresse.conkers.rules import (
    HANGING,
    THROWN,
    Position,
    Rules,
    launch_in,
    leader,
    struck,
    throw_in,
)
from jeux.geometry.vectors import length

GENTLE = 2 / 3 * FASTEST  # any slower, and a throw can do less than half of the harm


def refusal(game: Rules, s: Position, picks: Move) -> Refusal:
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


def cry(throw: Throw) -> str:
    if not throw.hits:
        return "Trop bas !" if throw.too_low else "Trop haut !"
    return "En plein dans le mille !" if throw.blow >= HARDEST - 1 else "Touché !"


def subtraction(before: int, loss: int) -> str:
    return f"{before} − {loss} = {before - loss}" if loss <= before else f"{loss}, c'est plus que {before}"


def told(game: Rules, s: Position, move: Move) -> str:
    throw, victim = throw_in(s, move), other(s.striker)
    striker, rival = game.side(s.striker).name, game.side(victim).name
    if not throw.hits:
        text = f"{cry(throw)} {striker} rate le marron de {rival}."
    elif struck(s, throw.blow)[victim]:
        text = f"{striker} touche le marron de {rival} : {subtraction(s.strengths[victim], throw.blow)}."
    else:
        text = f"Un choc de {throw.blow} : le marron de {rival} éclate !"
    after = game.play(s, move)
    if after.results == s.results:
        return text + " Un lancer plus fort ferait mieux." * (length(throw.launch) < GENTLE)
    winner, rank = leader(after.results[-1]), len(after.results)
    if all(after.results[-1]):
        text += " C'était le dernier lancer."
    if winner is None:
        return f"{text} Le duel {rank} est nul."
    return f"{text} {game.side(winner).name} gagne le duel {rank}, et garde {after.results[-1][winner]} de solidité."


def outcome(game: Rules, s: Position) -> Outcome:
    """By duels won, then by the strength left at the end of each."""
    names, wins = [game.side(seat).name for seat in (0, 1)], game.scores(s)
    if (winner := leader(wins)) is not None:
        loser = other(winner)
        if game.duels > 1:
            reason = f"{names[winner]} a gagné {count(wins[winner], 'duel')} sur {game.duels}."
        elif s.strengths[loser]:
            reason = f"Le marron de {names[winner]} reste le plus solide : {max(s.strengths)} > {min(s.strengths)}."
        else:
            reason = f"Le marron de {names[loser]} a éclaté."
        return Outcome((winner,), reason)
    left = [[result[seat] for result in s.results if result[seat]] for seat in (0, 1)]
    winner = leader([sum(terms) for terms in left])
    tie = f"{count(wins[0], 'duel')} partout" if wins[0] else "Aucun duel gagné"
    kept = listed(f"{worked_sum(terms)} pour {name}" for terms, name in zip(left, names, strict=True))
    return Outcome(() if winner is None else (winner,), f"{tie} : on compare la solidité gardée, {kept}.")


def description(game: Rules, s: Position) -> str:
    nuts = " ".join(f"Marron de {game.side(seat).name} : solidité {s.strengths[seat]}." for seat in (0, 1))
    if game.is_over(s):
        return nuts
    distance, height = s.target
    level = f"{abs(height):g} plus {'haut' if height > 0 else 'bas'}" if height else "à la même hauteur"
    return (
        f"Duel {len(s.results) + 1} sur {game.duels}. {nuts} {game.side(s.striker).name} lance vers la "
        f"{('droite', 'gauche')[s.striker]}. L'autre marron pend à une distance de {distance:g}, {level}."
    )
