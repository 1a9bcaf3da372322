"""The computer and the hints. Placing is a matter of judgement; the battle is solved."""

from math import ceil, copysign, log2
from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.french import count
from jeux.engine.game import THINKING_TIME, Budget, Hint, Move, other
from jeux.familles.crayon.invasion_des_fourmis import battle
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.familles.crayon.invasion_des_fourmis.rules import NOBODY, Position, Rules

Writing = tuple[int, int]  # a territory and an amount

COMPLETIONS = 1500  # tried by level 3 in its default thinking time
SPENDING = 5  # what it costs level 2, in territories, to stray a whole army from an even share
WINNING = 2  # what level 3 thinks that a win is worth, in territories of lead
HURRY = (0.25, 0.7)  # how often each seat finishes a completion early, to buy the first strike


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if not game.is_placing(s):
        return game.striking(s, rng.choice(game.targets(s, s.turn)) if level == 1 else _best_strike(game, s))
    if level == 1:
        return game.writing(rng.choice(s.held_by(NOBODY)), _casual_amount(game, s, rng))
    if level == 2:
        return game.writing(*_greedy(game, s, rng))
    return game.writing(*_by_trial(game, s, rng, COMPLETIONS * budget.seconds / THINKING_TIME))


def strike_values(game: Rules, s: Position) -> dict[int, int]:
    """The final lead of the seat to play after each strike, with best play on both sides."""
    return battle.Battle(game.borders(s), s.owners, s.ants, game.struck_still_attack).values(s.turn, s.struck)


def _best_strike(game: Rules, s: Position) -> int:
    values = strike_values(game, s)
    return max(values, key=values.__getitem__)


def _turns_left(empty: int, rival_reserve: int) -> int:
    return max(empty // 2, 1) if rival_reserve else empty


def _share(game: Rules, s: Position) -> tuple[int, int]:
    """An even share of the reserve, and the most that leaves an ant for each later turn."""
    reserve = game.reserve(s, s.turn)
    turns = _turns_left(s.owners.count(NOBODY), game.reserve(s, other(s.turn)))
    return max(reserve // turns, 1), max(reserve - turns + 1, 1)


def _clamped(amount: int, amounts: range) -> int:
    return min(max(amount, amounts[0]), amounts[-1])


def _casual_amount(game: Rules, s: Position, rng: Random) -> int:
    share, spare = _share(game, s)
    return _clamped(rng.randint(1, min(2 * share, spare)), game.playable(s))


def _candidates(game: Rules, s: Position, *, all_in: bool) -> list[Writing]:
    (share, spare), amounts = _share(game, s), game.playable(s)
    writings = set()
    for t in s.held_by(NOBODY):
        enemies = game.forces(s, t, other(s.turn))
        ideas = [min(n, spare) for n in (1, share, 2 * share, sum(enemies), max(enemies, default=0) + 1, spare)]
        writings |= {(t, _clamped(n, amounts)) for n in ideas + [game.total] * all_in}
    return sorted(writings)


def _written(s: Position, writing: Writing) -> tuple[list[int], list[int]]:
    owners, ants = list(s.owners), list(s.ants)
    owners[writing[0]], ants[writing[0]] = s.turn, writing[1]
    return owners, ants


def _greedy(game: Rules, s: Position, rng: Random) -> Writing:
    """The writing that would do best, for its price, if the battle began at once."""
    share, _ = _share(game, s)
    worth = battle.territory_worth(game.total)

    def merit(writing: Writing) -> tuple[float, float]:
        lead = battle.quick(game.borders(s), *_written(s, writing), other(s.turn), game.struck_still_attack, worth)
        price = SPENDING * worth * abs(writing[1] - share) / game.total
        return (-lead if s.turn else lead) - price, rng.random()

    return max(_candidates(game, s, all_in=False), key=merit)


def _by_trial(game: Rules, s: Position, rng: Random, completions: float) -> Writing:
    """Successive halving: try every candidate a little, and the better half more, all against the same luck."""
    merit = dict.fromkeys(_candidates(game, s, all_in=True), 0.0)
    stages = max(ceil(log2(len(merit))), 1)
    hopefuls = list(merit)
    while len(hopefuls) > 1:
        futures = [rng.getrandbits(53) for _ in range(ceil(completions / stages / len(hopefuls)))]
        for writing in hopefuls:
            merit[writing] += sum(_completed(game, s, writing, Random(future)) for future in futures)
        hopefuls = sorted(hopefuls, key=merit.__getitem__)[len(hopefuls) // 2 :]
    return hopefuls[0]


def _completed(game: Rules, s: Position, writing: Writing, rng: Random) -> float:
    """How the mover fares after this writing, random ones to follow, and a quick battle."""
    owners, ants = _written(s, writing)
    reserves = [game.reserve(s, 0), game.reserve(s, 1)]
    reserves[s.turn] -= writing[1]
    empty = s.held_by(NOBODY)
    rng.shuffle(empty)
    empty.remove(writing[0])
    hurries = [rng.random() < often for often in HURRY]
    seat, borders = s.turn, game.borders(s)
    while any(reserves):
        seat = other(seat) if reserves[other(seat)] else seat
        reserve, rival_reserve = reserves[seat], reserves[other(seat)]
        turns = _turns_left(len(empty), rival_reserve) - (hurries[seat] and rival_reserve > 0)
        t = empty.pop()
        if turns <= 1:
            amount = reserve
        elif rng.random() < 0.5:  # just outnumber the neighbours
            amount = max(1, min(reserve - 1, 1 + sum(ants[u] for u in borders[t] if owners[u] == other(seat))))
        else:
            amount = 1 + int(rng.random() * (min(2 * reserve / turns, reserve) - 1))
        owners[t], ants[t] = seat, amount
        reserves[seat] -= amount
    worth = battle.territory_worth(game.total)
    lead = battle.quick(borders, owners, ants, other(seat), game.struck_still_attack, worth)
    lead = -lead if s.turn else lead
    return copysign(WINNING, lead) + lead / worth


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    return _placing_hints(game, s, rng) if game.is_placing(s) else _battle_hints(game, s)


def _placing_hints(game: Rules, s: Position, rng: Random) -> list[Hint]:
    t, amount = _by_trial(game, s, rng, COMPLETIONS)
    enemies = game.forces(s, t, other(s.turn))
    around = f"Autour, l'adversaire a {game.quantity(sum(enemies))}." if enemies else "Aucun adversaire ne le touche."
    spot = (LETTERS[t],)
    return [
        Hint(f"Regarde le territoire {LETTERS[t]}. {around}", spot, proved=False),
        Hint(
            f"Place {game.quantity(amount)} en {LETTERS[t]}.",
            spot,
            proved=False,
            move=game.writing(t, amount),
        ),
    ]


def _battle_hints(game: Rules, s: Position) -> list[Hint]:
    values = strike_values(game, s)
    t = max(values, key=values.__getitem__)
    if values[t] > 0:
        verdict = "Tu peux gagner, quoi que fasse l'adversaire."
    else:
        verdict = f"Si l'adversaire joue bien, {'tu perdras' if values[t] else 'tu feras au mieux match nul'}."
    comparison = f"{game.written(s.ants[t])} < {game.addition(game.forces(s, t, s.turn))}"
    return [
        Hint(f"Tu as {count(len(values), 'attaque possible')}. {verdict}", proved=True),
        Hint(
            f"Le meilleur coup est d'envahir {LETTERS[t]} : {comparison}.",
            (LETTERS[t],),
            proved=True,
            move=game.striking(s, t),
        ),
    ]


COMPUTER = Strategy(reply, hints)
