"""Subtraction on a number line, even and odd, and numbers as packets of 8, 4, 2 and 1."""

from collections.abc import Iterable, Sequence
from random import Random

from jeux.engine.french import addition, listed, worked_sum
from jeux.engine.game import Move
from jeux.engine.kinds import about_position, about_rules, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.familles.nombres.echelle.rules import PACKETS, RUNG, Position, Rules, packets, unpaired
from jeux.familles.nombres.echelle.scene import pawn_pick, picture

_HOW = "Touche le pion, puis le numéro de sa case d'arrivée."
_GOAL = "Celui qui pose le dernier pion en A gagne."


def _picks(moves: Iterable[Move]) -> list[Move]:
    return [(pawn_pick(RUNG[high]), low) for high, low in moves]


def _in_packets(rungs: Iterable[int]) -> str:
    """Those that are not a single packet."""
    return listed(f"{rung} = {addition(packets(rung))}" for rung in rungs if rung not in PACKETS)


def _height(game: Rules, rungs: Sequence[int]) -> int:
    """Of the ladder, as a picture cuts it short."""
    return max(*rungs, min(game.length, 6))


@about_rules(CE1)
def distance_travelled(game: Rules, rng: Random) -> Question:
    top = min(game.length, 10)
    low = rng.randint(1, top - 2)
    high = rng.randint(low + 2, top)
    return NumberQuestion(
        f"Un pion descend de la case {high} à la case {low}. De combien de cases est-il descendu ?",
        value=high - low,
        nudge=f"Ne compte pas la case de départ : le premier pas mène à la case {high - 1}.",
        explanation=f"On compte les cases {listed(range(high - 1, low - 1, -1))}. "
        f"Cela fait {high - low} cases : {high} − {low} = {high - low}.",
        picture=picture([low], top, came_from=high),
    )


@about_position(CE2, when=lambda game: len(game.starts) > 1)
def level_two_pawns(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.in_play) != 2 or not s.in_play[0] < s.in_play[1] <= 10:
        return None
    low, high = s.in_play
    return PickQuestion(
        f"Il ne reste que deux pions. Joue le coup qui les met sur la même case. {_HOW}",
        right=_picks(game.winning_moves(s)),
        needs=2,
        ordered=True,
        nudge="Un pion ne remonte jamais. Lequel des deux peut rejoindre l'autre ?",
        explanation=f"Le pion le plus haut descend de {high} à {low}, car {high} − {high - low} = {low}. "
        "Ensuite, copie chaque coup de l'adversaire avec l'autre pion : tu poseras le dernier en A.",
        picture=picture(s.in_play, _height(game, s.in_play), touchable=True),
    )


@about_position(CM1, when=lambda game: len(game.starts) > 1)
def possible_moves(game: Rules, s: Position, rng: Random) -> Question | None:
    rungs = s.in_play
    if not 2 <= len(set(rungs)) == len(rungs) or rungs[-1] > 10:
        return None
    return NumberQuestion(
        "Combien de coups différents peut-on jouer ici ? Un coup, c'est un pion et sa case d'arrivée.",
        value=sum(rungs),
        nudge="Pour chaque pion, compte les cases où il peut aller, sans oublier A ni les cases occupées.",
        explanation=f"Sous le pion de la case {rungs[-1]}, il y a {rungs[-1]} cases, en comptant A. "
        f"Chaque pion a ainsi autant de coups que le numéro de sa case : {worked_sum(rungs)}.",
        picture=picture(rungs, _height(game, rungs)),
    )


@about_position(CM2, when=lambda game: len(game.starts) > 1)
def winning_move(game: Rules, s: Position, rng: Random) -> Question | None:
    rungs = s.in_play
    if not len(rungs) == len(set(rungs)) == min(len(game.starts), 3):
        return None
    if rungs[-1] > 5 or not (moves := game.winning_moves(s)):
        return None
    high, low = moves[0]
    left = game.play(s, moves[0]).in_play
    why = (
        f"Il reste deux pions en {left[0]} : tu n'as plus qu'à copier chaque coup de l'adversaire avec l'autre pion."
        if len(left) == 2
        else f"Il reste {listed(left)}. Comme {_in_packets(left)}, les paquets de même taille vont tous par deux. "
        "L'adversaire devra casser une paire, et tu pourras toujours rétablir l'équilibre."
    )
    return PickQuestion(
        f"{_GOAL} Trouve un coup qui gagne, quoi que fasse l'adversaire. {_HOW}",
        right=_picks(moves),
        needs=2,
        ordered=True,
        nudge="Ne permets pas à l'adversaire de laisser seulement deux pions sur une même case. "
        "Tu peux aussi faire des paquets de 4, 2 et 1.",
        explanation=f"Descends un pion de {high} à {low}. {why}",
        picture=picture(rungs, _height(game, rungs), touchable=True),
    )


@standalone(SIXIEME)
def third_pawn(rng: Random) -> Question:
    rungs = sorted(rng.sample(range(1, 8), 2))
    third = unpaired(rungs)
    alone, sizes = packets(third), " pour un pion, et ".join(addition(packets(rung)) for rung in rungs)
    lacking = (
        f"Les paquets de {' et de '.join(map(str, alone))} sont seuls"
        if alone[1:]
        else f"Le paquet de {third} est seul"
    )
    return NumberQuestion(
        f"{_GOAL} Deux pions sont en {listed(rungs)}. Sur quelle case faut-il placer un troisième pion "
        "pour que celui qui commence perde, si son adversaire joue bien ?",
        value=third,
        nudge="Écris chaque numéro avec des paquets de 4, 2 et 1, tous différents. Chaque paquet doit avoir un jumeau.",
        explanation=f"Les paquets de même taille doivent aller par deux. Ici, on a {sizes} pour l'autre. {lacking} : "
        f"le troisième pion va en {worked_sum(alone)}.",
        picture=picture(rungs, 7),
    )


KINDS = (distance_travelled, level_two_pawns, possible_moves, winning_move, third_pawn)
