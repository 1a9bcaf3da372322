"""The computer and the hints. Both reason from one player's answers alone."""

from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.devinettes.rencontre_spatiale.rules import Position, Rules
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, SAUCER, Call, Entry, Sky, written
from jeux.search.deduction import most_telling

FEW_ENOUGH = {1: 4, 2: 2, 3: 3}  # a level starts announcing when so few suspects are left


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    return game.move_for(_call(game, s, level, rng)) if s.is_searching else rng.choice(game.moves(s))


def _call(game: Rules, s: Position, level: int, rng: Random) -> Call:
    """Level 1 probes anywhere, level 2 wherever it learns something, and level 3 where it learns most.

    A random probe nearly halves the suspects, which would make level 1 as strong as the others.
    So it also makes a beginner's mistake: it ignores « Rien à signaler ».
    """
    heeded = [entry for entry in s.logs[s.turn] if level > 1 or entry.answer or entry.probe.tool == SAUCER]
    suspects = game.sky.suspects(heeded)
    probes = [call for call in game.calls(s) if call.tool == PROBE]
    if len(suspects) <= FEW_ENOUGH[level] or s.finders or not probes:  # on a last turn, a probe comes too late
        return Call(SAUCER, rng.choice(suspects))
    rng.shuffle(probes)
    if level == 1:
        return probes[0]
    if level == 2:
        return next(probe for probe in probes if len({game.sky.respond(point, probe) for point in suspects}) > 1)
    return most_telling(probes, suspects, game.sky.respond)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if not s.is_searching:
        advice = "Tous les points se valent à peu près. Évite celui auquel tout le monde pense en premier !"
        return [Hint(advice, proved=False, move=rng.choice(game.moves(s)))]
    log = s.logs[s.turn]
    suspects = game.sky.suspects(log)
    last = _advice(game, _call(game, s, 3, rng), suspects)
    if not log:
        return [Hint("Cherche une sonde qui surveille à peu près la moitié des points.", proved=False), last]
    ringed = "seul point possible : il est entouré" if len(suspects) == 1 else "points possibles : ils sont entourés"
    return [
        Hint(_reading(game.sky, log[-1]), (log[-1].probe.point,), proved=True),
        Hint(f"Il reste {len(suspects)} {ringed}.", tuple(suspects), proved=True),
        last,
    ]


def _reading(sky: Sky, entry: Entry) -> str:
    tool, point = entry.probe
    if tool == SAUCER:
        return f"La soucoupe n'est pas en {written(point)}. Cherche un autre point qui s'accorde avec tes sondes."
    watched = count(len(sky.watched(point)), "point")
    if entry.answer:
        return f"La soucoupe est sur l'un des {watched} que surveille ta sonde {written(point)}."
    return f"Ta sonde {written(point)} ne voit rien : tu peux barrer les {watched} qu'elle surveille."


def _advice(game: Rules, call: Call, suspects: list[str]) -> Hint:
    if call.tool == PROBE:
        seen = count(len(game.sky.watched(call.point) & set(suspects)), "point")
        text = f"Place une sonde en {written(call.point)} : elle surveille {seen} sur les {len(suspects)} possibles."
    else:
        odds = "c'est le seul point possible" if len(suspects) == 1 else f"tu as 1 chance sur {len(suspects)}"
        text = f"Choisis « Ta soucoupe est en… » et annonce {written(call.point)} : {odds}."
    return Hint(text, (call.point,), proved=len(suspects) == 1, move=game.move_for(call))


COMPUTER = Strategy(reply, hints)
