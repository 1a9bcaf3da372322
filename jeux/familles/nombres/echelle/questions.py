"""Subtraction on a number line, even and odd, and numbers as packets of 8, 4, 2 and 1."""

from collections.abc import Iterable, Sequence
from random import Random

from jeux.engine.french import addition, count, listed, worked_sum
from jeux.engine.game import Move
from jeux.engine.kinds import about_position, about_rules, standalone
from jeux.engine.question import CE1, CE2, CM2, FURTHER, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.nombres.echelle.rules import RUNG, Position, Rules, packets, unpaired
from jeux.familles.nombres.echelle.scene import pawn_pick, picture

_HOW = "Touche le pion, puis le numéro de sa case d'arrivée."
_GOAL = "Celui qui pose le dernier pion en A gagne."
_MOVE = (
    "Chacun à son tour descend un seul pion, celui qu'il veut, d'une ou de plusieurs cases. "
    "Une case peut porter plusieurs pions."
)
_COPY = "copier chaque coup de l'adversaire avec l'autre pion"
_FIRST, _SECOND = "Celui qui commence", "L’autre joueur"


def _picks(moves: Iterable[Move]) -> list[Move]:
    return [(pawn_pick(RUNG[high]), low) for high, low in moves]


def _height(game: Rules, rungs: Sequence[int]) -> int:
    """Of the ladder, as a picture cuts it short."""
    return max(*rungs, min(game.length, 6))


@about_rules(CE1, "droite-graduee", slate=True)
def distance_travelled(game: Rules, rng: Random) -> Question:
    top = min(game.length, 10)
    low = rng.randint(1, top - 2)
    high = rng.randint(low + 2, top)
    return NumberQuestion(
        f"Un pion descend de la case {high} à la case {low}. De combien de cases est-il descendu ?",
        value=high - low,
        nudge=f"Ne compte pas la case de départ : le premier pas mène à la case {high - 1}.",
        slips={high - low + 1: f"Tu as compté la case {high}, mais le pion y était déjà."},
        explanation=f"On compte les cases {listed(range(high - 1, low - 1, -1))}. "
        f"Cela fait {high - low} cases : {high} − {low} = {high - low}.",
        picture=picture([low], top, came_from=high),
    )


@about_position(CE1, "droite-graduee", when=lambda game: len(game.starts) > 1)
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


@about_rules(
    CE1,
    "parite",
    debate="Deux joueurs jouent chacun à leur tour. On descend le pion que l'on veut, jusqu'à ce que tous soient en A.",
)
def one_rung_at_a_time(game: Rules, rng: Random) -> Question:
    top = min(game.length, 6)
    rungs = sorted(rng.sample(range(1, top + 1), rng.randint(2, 3)))
    moves = sum(rungs)
    winner, parity, turns = (_FIRST, "impair", "1, 3, 5") if moves % 2 else (_SECOND, "pair", "2, 4, 6")
    return PickQuestion(
        f"Les pions sont en {listed(rungs)}. Ici, à chaque coup, on descend un seul pion d'une seule case. "
        f"{_GOAL} Qui va gagner ?",
        right=any_of([winner]),
        needs=1,
        choices=(_FIRST, _SECOND),
        nudge="Combien de coups faut-il pour amener chaque pion en A ? Et en tout ?",
        explanation=f"Quel que soit l'ordre, il faut {worked_sum(rungs)} coups : c'est un nombre {parity}. "
        f"{winner} a les coups {turns}… : il joue donc le dernier.",
        picture=picture(rungs, top),
    )


@about_position(CE2, "denombrement", when=lambda game: len(game.starts) > 1, slate=True)
def possible_moves(game: Rules, s: Position, rng: Random) -> Question | None:
    rungs = s.in_play
    if not 2 <= len(set(rungs)) == len(rungs) or rungs[-1] > 10:
        return None
    return NumberQuestion(
        f"Les pions sont en {listed(rungs)}. Un coup, c'est descendre un seul pion sur n'importe quelle case plus "
        "basse, même occupée, jusqu'à A. Combien de coups différents peut-on jouer ?",
        value=sum(rungs),
        nudge="Pour chaque pion, compte les cases où il peut aller, sans oublier A ni les cases occupées.",
        explanation=f"Sous le pion de la case {rungs[-1]}, il y a {rungs[-1]} cases, en comptant A. "
        f"Chaque pion a ainsi autant de coups que le numéro de sa case : {worked_sum(rungs)}.",
        picture=picture(rungs, _height(game, rungs)),
    )


@about_rules(CE2, "problemes-atypiques", debate=_MOVE)
def win_with_two(game: Rules, rng: Random) -> Question:
    top = min(game.length, 7)
    low = rng.randint(1, min(top - 1, 4))
    high = rng.randint(low + 1, top)
    return PickQuestion(
        f"{_GOAL} Il reste deux pions, en {low} et en {high}. Quel coup t'assure de gagner à la fin ? {_HOW}",
        right=_picks(game.winning_moves(Position(0, (low, high)))),
        needs=2,
        ordered=True,
        nudge="Imagine deux pions sur la case 1 : celui qui doit jouer gagne-t-il ? Et sur la case 2 ?",
        explanation=f"Descends le pion de {high} à {low} : les deux pions sont sur la même case. "
        f"Tu n'as plus qu'à {_COPY}, et tu poseras le dernier en A.",
        picture=picture((low, high), top, touchable=True),
    )


def _why_it_wins(left: Sequence[int]) -> str:
    """Up to the fifth rung, only a pair, 1-2-3 and 1-4-5 are safe to leave."""
    if len(left) == 2:
        return f"Il reste deux pions en {left[0]} : tu n'as plus qu'à {_COPY}."
    detour = "" if left[-1] == 3 else " Parfois, il faudra d'abord laisser 1, 2 et 3."
    return (
        f"Les pions sont alors en {listed(left)}. Essaie chaque réponse : tu arriveras toujours à laisser seulement "
        f"deux pions, sur la même case.{detour} Ensuite, il suffit de {_COPY}."
    )


@about_position(CM2, "justifier", when=lambda game: len(game.starts) > 1, debate=_MOVE)
def winning_move(game: Rules, s: Position, rng: Random) -> Question | None:
    rungs = s.in_play
    if not len(rungs) == len(set(rungs)) == min(len(game.starts), 3):
        return None
    if rungs[-1] > 5 or not (moves := game.winning_moves(s)):
        return None
    high, low = moves[0]
    left = game.play(s, moves[0]).in_play
    return PickQuestion(
        f"{_GOAL} Les pions sont en {listed(rungs)}. Trouve un coup qui gagne, quoi que fasse l'adversaire. {_HOW}",
        right=_picks(moves),
        needs=2,
        ordered=True,
        nudge="Ne permets pas à l'adversaire de laisser seulement deux pions sur une même case.",
        explanation=f"Descends un pion de {high} à {low}. {_why_it_wins(left)}",
        picture=picture(rungs, _height(game, rungs), touchable=True),
    )


@about_rules(CM2, "toutes-solutions", slate=True, when=lambda game: game.length > 3)
def ways_down(game: Rules, rng: Random) -> Question:
    top = min(game.length, 10)
    drop = rng.randint(3, min(top - 1, 5))
    low = rng.randint(1, top - drop)
    high, ways = low + drop, 2 ** (drop - 1)
    return NumberQuestion(
        f"Un pion descend de la case {high} à la case {low}, en un ou plusieurs coups. Il peut s'arrêter en chemin "
        "sur les cases qu'il veut. Combien de trajets différents y a-t-il ?",
        value=ways,
        nudge="Range les trajets : sans arrêt, avec un arrêt, avec deux arrêts…",
        slips={ways - 1: "Il en manque un. As-tu pensé à descendre d'un seul coup ? Et à t'arrêter partout ?"},
        explanation=f"Il y a {count(drop - 1, 'case')} en chemin : {listed(range(high - 1, low, -1))}. Sur chacune, "
        f"le pion s'arrête ou non, ce qui double le nombre de trajets : {' × '.join('2' * (drop - 1))} = {ways}.",
        picture=picture([low], top, came_from=high),
    )


@standalone(FURTHER, "justifier")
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


KINDS = (
    *(distance_travelled, level_two_pawns, one_rung_at_a_time),
    *(possible_moves, win_with_two),
    *(winning_move, ways_down),
    third_pawn,
)
