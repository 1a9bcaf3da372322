"""Counting along a line, complements, looking ahead, and adding round a ring."""

from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.casse_tete.etoile.drawing import picture
from jeux.familles.casse_tete.etoile.hints import flaw
from jeux.familles.casse_tete.etoile.rules import Position, Rules, names
from jeux.familles.casse_tete.etoile.star import STRIDE, Star

FEWEST_FREE = 5  # nodes to choose from, or a guess would do as well as a count


@about_position(CE1)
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


@about_position(CE2)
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


@about_position(CE2)
def free_nodes(game: Rules, s: Position, rng: Random) -> Question | None:
    nodes, laid = len(game.star.nodes), len(s.pawns)
    if laid < 2:
        return None
    return NumberQuestion(
        f"Cette étoile a {game.branches} pointes et {game.branches} croisements. Combien de ces points sont libres ?",
        value=nodes - laid,
        nudge="Calcule le nombre de points, puis enlève ceux qui ont un pion.",
        explanation=f"Il y a {worked_sum([game.branches] * 2)} points, et {laid} ont un pion. "
        f"{nodes} − {laid} = {nodes - laid}.",
        picture=picture(game.star, s.pawns),
    )


@about_position(CM1)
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


@about_position(CM2)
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


@about_position(CM2)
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


@standalone(SIXIEME)
def round_five_branches(rng: Random) -> Question:
    return _round_trip(Star(5), "en ne gardant que le chiffre des unités", rng)


@standalone(SIXIEME)
def round_six_branches(rng: Random) -> Question:
    return _round_trip(Star(6), "en retirant 12 dès que tu arrives à 12 ou plus", rng)


def _round_trip(star: Star, wrapping: str, rng: Random) -> Question:
    start, additions, nodes = rng.choice(star.nodes), len(star.rings[0]), len(star.nodes)
    visited = (str(star.after(start, STRIDE * n)) for n in range(additions + 1))
    return NumberQuestion(
        f"Sur l'étoile à {star.branches} branches, pars du point {start}. Ajoute 3, encore et encore, {wrapping}. "
        f"Après combien d'additions reviens-tu pour la première fois au point {start} ?",
        value=additions,
        nudge="Écris la suite des points, puis compte les additions, pas les points.",
        explanation=f"{' → '.join(visited)}. Il faut {additions} additions : {additions} × 3 = {additions * STRIDE} "
        f"est le premier multiple de 3 qui soit aussi un multiple de {nodes}, après 0.",
        picture=picture(star, ringed=(start,)),
    )


KINDS = (
    landing,
    still_in_hand,
    free_nodes,
    out_of_reach,
    good_landing,
    possible_counts,
    round_five_branches,
    round_six_branches,
)
