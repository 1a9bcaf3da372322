"""Questions on a whole battle: what can be saved, and which strike wins."""

from random import Random

from jeux.engine.french import count, listed
from jeux.engine.game import other
from jeux.engine.kinds import about_position
from jeux.engine.question import CM2, SIXIEME, PickQuestion, Question, any_of
from jeux.familles.crayon.invasion_des_fourmis import problems, slips
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.familles.crayon.invasion_des_fourmis.players import strike_values
from jeux.familles.crayon.invasion_des_fourmis.rules import Position, Rules
from jeux.familles.crayon.invasion_des_fourmis.sieges import (
    STILL_ATTACKS,
    is_plain_battle,
    letters,
    living,
    outnumbered,
    picture,
    siege,
)
from jeux.familles.crayon.invasion_des_fourmis.slips import amount_question, gathered

DISARMING = f"{problems.INVADING} Un territoire envahi est rayé : il n'attaque plus."
WINNING = (
    "Chacun à son tour envahit un territoire qui a moins de fourmis que ses attaquants voisins réunis. "
    "Ce territoire est rayé et n'attaque plus. Gagne celui qui garde le plus de territoires, puis de fourmis."
)


def _false_targets(game: Rules, s: Position) -> dict[str, str]:
    return gathered(((LETTERS[t], nudge) for t, nudge in slips.false_targets(game, s)), None)


def _strikes_disarm(game: Rules) -> bool:
    """If not, nothing can be saved, and the order of the strikes changes nothing."""
    return not game.struck_still_attack


@about_position(CM2, "justifier", when=_strikes_disarm, debate=DISARMING)
def rescue(game: Rules, s: Position, rng: Random) -> Question | None:
    def saviours(t: int) -> list[int]:
        return [
            u
            for u in game.targets(s, s.turn)
            if t not in game.targets(s._replace(struck=s.struck | {u}), other(s.turn))
        ]

    if not is_plain_battle(game, s) or len(game.targets(s, s.turn)) < 2:
        return None
    threatened = [t for t in game.targets(s, other(s.turn)) if len(saviours(t)) == 1 and len(siege(game, s, t)) > 1]
    if not threatened:
        return None
    t = rng.choice(threatened)
    (u,) = saviours(t)
    left = siege(game, s._replace(struck=s.struck | {u}), t)
    return PickQuestion(
        f"Le territoire {LETTERS[t]} est en danger. Quel territoire {game.side(s.turn).name} doit-il envahir "
        "tout de suite pour le sauver ?",
        right=any_of(LETTERS[u]),
        slips=_false_targets(game, s),
        needs=1,
        nudge=f"Un territoire rayé n'attaque plus. Parmi les ennemis de {LETTERS[t]}, lesquels peux-tu envahir ?",
        explanation=f"On peut envahir {LETTERS[u]}, car {outnumbered(game, s, u)}. Contre "
        f"{LETTERS[t]}, il ne reste alors que {game.worked_sum(left)} : cela ne dépasse pas {game.written(s.ants[t])}.",
        picture=picture(game, s, [t], range(game.territories)),
    )


@about_position(CM2, "problemes-etapes", when=lambda game: game.struck_still_attack)
def ants_kept(game: Rules, s: Position, rng: Random) -> Question | None:
    doomed = game.targets(s, other(s.turn))
    kept = [t for t in s.held_by(s.turn) if t not in doomed]
    if not is_plain_battle(game, s) or not doomed or len(kept) < 2:
        return None
    name, losses = game.side(s.turn).name, listed(f"{LETTERS[t]} ({outnumbered(game, s, t)})" for t in doomed)
    return amount_question(
        game,
        f"{STILL_ATTACKS} À la fin de la partie, combien de {game.unit} {name} aura-t-il "
        "sur ses territoires non rayés ?",
        sum(s.ants[t] for t in kept),
        [
            *(
                (s.surviving(s.turn) - sum(s.ants[t] for t in lost), nudge)
                for lost, nudge in slips.wrong_targets(game, s, other(s.turn))
            ),
            *slips.wrong_sums(game, [s.ants[t] for t in kept]),
        ],
        nudge=f"L'ordre des attaques ne change rien. Cherche les territoires de {name} qui résistent, et additionne.",
        explanation=f"{name} va perdre {losses}. Il garde {listed(letters(kept))} : "
        f"{game.worked_sum(s.ants[t] for t in kept)}.",
        picture=picture(game, s),
    )


@about_position(SIXIEME, "calcul-mental", when=lambda game: game.struck_still_attack)
def reinforcements(game: Rules, s: Position, rng: Random) -> Question | None:
    if not is_plain_battle(game, s) or not 2 <= len(doomed := game.targets(s, other(s.turn))) <= 3:
        return None
    name, gaps = game.side(s.turn).name, {t: sum(siege(game, s, t)) - s.ants[t] for t in doomed}
    needs = (f"{LETTERS[t]} : {outnumbered(game, s, t)}, il en manque {game.amount(gap)}." for t, gap in gaps.items())
    return amount_question(
        game,
        f"{STILL_ATTACKS} Combien de {game.unit} manque-t-il à {name}, en tout, "
        "pour que tous ses territoires non rayés résistent ?",
        sum(gaps.values()),
        [(sum(gaps.values()) + len(gaps), slips.TIE), *slips.wrong_sums(game, list(gaps.values()))],
        nudge="Cherche les territoires en danger. Pour chacun, calcule ce qui manque : l'égalité suffit pour résister.",
        explanation=f"{' '.join(needs)} En tout : {game.worked_sum(gaps.values())}.",
        picture=picture(game, s),
    )


@about_position(SIXIEME, "justifier", when=_strikes_disarm, debate=WINNING)
def winning_strike(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(living(s)) > max(9, game.territories - 5) or not is_plain_battle(game, s):
        return None
    if not 2 <= len(game.targets(s, s.turn)) <= 4:
        return None
    values = strike_values(game, s)
    winning = [t for t, value in values.items() if value > 0]
    if len(winning) != 1:
        return None
    line, end = [], s
    while not game.is_over(end):
        best = max((after := strike_values(game, end)), key=after.__getitem__)
        line.append(f"{game.side(end.turn).name} envahit {LETTERS[best]}")
        end = game.play(end, game.striking(end, best))
    kept, lost = (game.scores(end)[seat] for seat in (s.turn, other(s.turn)))
    result = f"par {count(kept, 'territoire')} à {lost}" if kept > lost else "grâce aux fourmis qui lui restent"
    return PickQuestion(
        f"C'est à {game.side(s.turn).name} d'attaquer. Une seule attaque gagne contre toutes les défenses. Laquelle ?",
        right=any_of(letters(winning)),
        slips=_false_targets(game, s),
        needs=1,
        nudge="Cherche l'attaque qui désarme l'adversaire. Pour chaque essai, joue la suite dans ta tête.",
        explanation=f"Contre la meilleure défense : {', puis '.join(line)}. {game.side(s.turn).name} gagne {result}.",
        picture=picture(game, s, touchable=range(game.territories)),
    )


KINDS = (rescue, ants_kept, reinforcements, winning_strike)
