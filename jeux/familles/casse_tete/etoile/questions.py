"""Counting along a line, complements, looking ahead, and adding round a ring."""

import math
from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.casse_tete.etoile.drawing import picture
from jeux.familles.casse_tete.etoile.hints import flaw
from jeux.familles.casse_tete.etoile.rules import Position, Rules, names
from jeux.familles.casse_tete.etoile.star import Star

FEWEST_FREE = 5  # nodes to choose from, or a guess would do as well as a count
RULE = (
    "On dit « 1 » sur un point libre, puis « 2, 3 » sur les points suivants, en ligne droite. "
    "On pose un pion sur le point où l'on dit « 3 », qui doit être libre. On peut passer par-dessus un pion."
)


@about_position(CE1, "alignement")
def landing(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or len(game.free(s)) < min(FEWEST_FREE, len(game.free(game.start()))):
        return None
    start = int(rng.choice(game.moves(s))[0])
    ends = game.landings(s, start)
    counts = (f"les points {listed(game.star.between(start, end))}" for end in ends)
    return PickQuestion(
        f"Tu pars du point {start}, dans le gros anneau. Compte 1, 2, 3 en ligne droite. "
        "Touche un point où tu peux poser le pion.",
        right=any_of(names(ends)),
        needs=1,
        nudge="Dis « 1 » sur le point de départ. Ne tourne pas. L'arrivée doit être libre.",
        explanation=f"Tu comptes {', ou bien '.join(counts)}. Le pion va sur le point {listed(ends, 'ou')}.",
        picture=picture(game.star, s.pawns, ringed=(start,), touchable=True),
    )


@about_position(CE1, "complements", slate=True)
def still_in_hand(game: Rules, s: Position, rng: Random) -> Question | None:
    laid = len(s.pawns)
    if not 2 <= laid < game.target:
        return None
    return NumberQuestion(
        f"Il faut poser {game.target} pions en tout. Regarde l'étoile : combien en reste-t-il à poser ?",
        value=game.target - laid,
        nudge=f"Compte les pions posés. Combien en manque-t-il pour faire {game.target} ?",
        explanation=f"Il y a déjà {laid} pions sur l'étoile. {game.target} − {laid} = {game.target - laid}.",
        picture=picture(game.star, s.pawns),
    )


@about_position(CE1, "problemes-etapes", slate=True)
def free_nodes(game: Rules, s: Position, rng: Random) -> Question | None:
    nodes, laid = len(game.star.nodes), len(s.pawns)
    if laid < 2:
        return None
    return NumberQuestion(
        f"Cette étoile a {game.branches} pointes et {game.branches} croisements. "
        "Combien de ces points n'ont pas de pion ?",
        value=nodes - laid,
        nudge="Calcule le nombre de points, puis enlève ceux qui ont un pion.",
        explanation=f"Il y a {worked_sum([game.branches] * 2)} points, et {laid} ont un pion. "
        f"{nodes} − {laid} = {nodes - laid}.",
        picture=picture(game.star, s.pawns),
    )


@about_position(CE2, "justifier", debate=RULE)
def out_of_reach(game: Rules, s: Position, rng: Random) -> Question | None:
    lost = [node for node in game.free(s) if not game.landings(s, node)]
    if not lost or game.is_over(s):
        return None
    reasons = (f"Pour arriver en {node}, il faut partir de {listed(game.star.thirds(node), 'ou')}." for node in lost)
    return PickQuestion(
        "Touche tous les points libres qui ne pourront plus jamais recevoir de pion.",
        right=[names(lost)],
        nudge="Depuis chaque point libre, compte 1, 2, 3 à l'envers. Reste-t-il un départ libre ?",
        explanation=f"{' '.join(reasons)} Ces départs sont tous pris.",
        picture=picture(game.star, s.pawns, touchable=True),
    )


@about_position(CM2, "justifier", debate=RULE)
def good_landing(game: Rules, s: Position, rng: Random) -> Question | None:
    after = {int(move[1]): game.play(s, move) for move in game.moves(s)}
    good = sorted(node for node in after if game.can_finish(after[node]))
    bad = sorted(after.keys() - good)
    if not good or len(bad) < 2:
        return None
    return PickQuestion(
        f"Tu veux poser les {game.target} pions. Touche un point où poser le prochain pour pouvoir encore réussir.",
        right=any_of(names(good)),
        needs=1,
        nudge="Cherche un point où l'on ne peut plus arriver que par un seul départ.",
        explanation=f"Tu peux choisir le point {listed(good, 'ou')}. Mais imagine un pion sur le point {bad[0]}. "
        + flaw(game, after[bad[0]]).text,
        picture=picture(game.star, s.pawns, touchable=True),
    )


@about_position(CE2, "denombrement")
def possible_counts(game: Rules, s: Position, rng: Random) -> Question | None:
    pairs = [f"{start} ↔ {end}" for start, end in game.moves(s) if int(start) < int(end)]
    if not s.pawns or not 2 <= len(pairs) <= 8:
        return None
    return NumberQuestion(
        "Combien de comptages différents peux-tu faire maintenant ? "
        "Deux comptages sont différents s'ils n'ont pas le même départ ou pas la même arrivée.",
        value=2 * len(pairs),
        nudge="Prends les points libres un par un. Chacun a 0, 1 ou 2 arrivées libres.",
        explanation=f"Il reste {count(len(pairs), 'trajet')} : {listed(pairs)}. "
        f"Chacun se fait dans les deux sens : {len(pairs)} × 2 = {2 * len(pairs)}.",
        picture=picture(game.star, s.pawns),
    )


@standalone(CM2, "multiples", slate=True)
def round_trip(rng: Random) -> Question:
    star, stride = Star(rng.randint(5, 7)), rng.choice((3, 4, 6, 8, 9))
    start, nodes = rng.choice(star.nodes), len(star.nodes)
    travelled = math.lcm(stride, nodes)
    bounds = travelled // stride
    visited = (str(star.after(start, stride * n)) for n in range(bounds + 1))
    return NumberQuestion(
        f"Une puce fait le tour de l'étoile en suivant les numéros : après {nodes - 1} vient 0. Elle part du point "
        f"{start} et avance de {stride} numéros à chaque bond. En combien de bonds, au minimum, "
        "retombe-t-elle sur son point de départ ?",
        value=bounds,
        slips={bounds + 1: "Compte les bonds, et non les points : le départ n'est pas un bond."},
        nudge=f"Un tour fait {nodes} numéros. Cherche un multiple de {stride} qui soit aussi un multiple de {nodes}.",
        explanation=f"{' → '.join(visited)}. Il faut {bounds} bonds : {bounds} × {stride} = {travelled} "
        f"est le premier multiple de {stride} qui soit aussi un multiple de {nodes}, après 0.",
        picture=picture(star, ringed=(start,)),
    )


KINDS = (landing, still_in_hand, free_nodes, out_of_reach, possible_counts, good_landing, round_trip)
