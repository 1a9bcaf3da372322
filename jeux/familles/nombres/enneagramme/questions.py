"""Following a star's lines, counting in steps round a circle, and cutting a chain in half."""

from collections.abc import Container, Sequence
from dataclasses import replace
from random import Random

from jeux.engine.french import count, listed
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.familles.nombres.enneagramme.drawing import first_line, picture, spokes
from jeux.familles.nombres.enneagramme.rules import Position, Rules, taken
from jeux.familles.nombres.enneagramme.star import Star
from jeux.search.foresight import best_play, sure_wins

RULE = "Chacun à son tour enlève un seul pion, ou bien deux pions reliés par un trait."


@about_position(CE1, "figures")
def joined_pawns(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (pairs := game.pairs(s)):
        return None
    tip = rng.choice(rng.choice(pairs))
    ends = game.star.joined_to(tip)
    empty = "".join(f" La pointe {end} est vide." for end in ends if end not in s.pawns)
    return PickQuestion(
        f"Touche tous les pions qu'un trait relie au pion {tip}.",
        right=[[end for end in ends if end in s.pawns]],
        nudge=f"Pars du pion {tip} et suis chacun de ses deux traits, tout droit, jusqu'au bout.",
        explanation=f"Les deux traits du pion {tip} vont aux pointes {listed(ends)}.{empty}",
        picture=picture(game.star, s.pawns, (tip,), touchable=True),
    )


@about_position(CE1, "complements", slate=True)
def removed_pawns(game: Rules, s: Position, rng: Random) -> Question | None:
    left = len(s.pawns)
    if left in (0, game.points):
        return None
    return NumberQuestion(
        f"Au départ, il y avait {game.points} pions. Combien en a-t-on enlevé ?",
        value=game.points - left,
        nudge="Compte les pions qui restent, puis cherche combien il en manque.",
        explanation=f"Il reste {count(left, 'pion')} : {game.points} − {left} = {game.points - left}.",
        picture=picture(game.star, s.pawns),
    )


def _winning_take(game: Rules, s: Position, turns: Container[int]) -> Question | None:
    if not (moves := sure_wins(game, s, turns)):
        return None
    return PickQuestion(
        f"Celui qui enlève le dernier pion {'perd' if game.misere else 'gagne'}. À {game.side(s.turn).name} de jouer. "
        "Touche le pion ou la paire à enlever pour gagner à coup sûr.",
        right=[taken(move) for move in moves],
        nudge="Essaie chaque pion, puis chaque paire, et joue la suite dans ta tête.",
        explanation=best_play(game, s),
        picture=picture(game.star, s.pawns, touchable=True),
    )


@about_position(CE1, "justifier", debate=RULE)
def last_pawns(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.pawns) not in (3, 4) or not (question := _winning_take(game, s, (2, 3))):
        return None
    move = sure_wins(game, s, (2, 3))[0]
    left = sorted(game.play(s, move).pawns, key=int)
    if game.misere or len(left) != 2:
        return question
    return replace(
        question,
        explanation=f"{game.side(s.turn).name} {game.advise(s, move)}. Il reste les pions {listed(left)}, et aucun "
        f"trait ne les relie. L'autre ne peut en enlever qu'un : {game.side(s.turn).name} enlèvera le dernier.",
    )


@about_position(CE2, "denombrement", slate=True)
def pairs_left(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (pairs := sorted(game.pairs(s), key=lambda pair: int(pair[0]))) or s == game.start():
        return None
    return NumberQuestion(
        "Une paire, ce sont deux pions reliés par un trait. Un pion peut être dans deux paires. Combien y a-t-il de "
        "paires ?",
        value=len(pairs),
        nudge="Compte les traits qui ont un pion à chaque bout.",
        explanation=f"Il reste {count(len(pairs), 'paire')} : {listed(map('-'.join, pairs))}.",
        picture=picture(game.star, s.pawns),
    )


@about_position(CE2, "deplacements", own=False)
def follow_the_star(game: Rules, s: Position, rng: Random) -> Question:
    star = game.star
    start, lines = rng.choice(star.tips), rng.randint(2, 4)
    route = [star.after(start, n) for n in range(lines + 1)]
    return PickQuestion(
        f"Pars du pion {start} et suis {lines} traits. À chaque trait, tu avances de {count(star.step, 'pointe')} "
        "dans le sens des aiguilles d'une montre. Touche le pion d'arrivée.",
        right=[route[-1:]],
        needs=1,
        nudge=f"Le premier trait mène au pion {route[1]}. Quand tu comptes, après {star.points} vient 1.",
        explanation=f"On compte de {star.step} en {star.step}, et après {star.points} vient 1. "
        f"Du pion {start}, on va en {', puis en '.join(route[1:])}.",
        picture=picture(star, star.tips, (start,), touchable=True),
    )


def _halving_wins(game: Rules) -> bool:
    """Whether the pawns form one ring, and copying the rival's moves takes the winning pawn."""
    return len(game.star.strokes) == 1 and not game.misere


@about_position(CM2, "justifier", when=_halving_wins)
def equal_chains(game: Rules, s: Position, rng: Random) -> Question | None:
    chains = game.star.chains(s.pawns)
    if s.turn != 1 or len(chains) != 1 or len(s.pawns) < game.points - 2:
        return None
    (chain,) = chains
    half = (len(chain) - 1) // 2
    middle, gone = chain[half:-half], [tip for tip in game.star.tips if tip not in s.pawns]
    return PickQuestion(
        f"L'adversaire a commencé par enlever {'le pion' if len(gone) == 1 else 'les pions'} {listed(gone)}. "
        "Touche le pion ou la paire à enlever pour laisser deux chaînes de même longueur.",
        right=[middle],
        nudge="En suivant les traits, les pions forment une seule chaîne. Écris-la dans l'ordre et cherche son milieu.",
        explanation=f"La chaîne est {'-'.join(chain)}. En enlevant {listed(middle)}, au milieu, on laisse "
        f"{count(half, 'pion')} de chaque côté : {'-'.join(chain[:half])} et {'-'.join(chain[-half:])}.",
        picture=picture(game.star, s.pawns, touchable=True),
    )


@about_position(CM2, "justifier", when=lambda game: not _halving_wins(game))
def winning_take(game: Rules, s: Position, rng: Random) -> Question | None:
    return _winning_take(game, s, range(3, 6)) if len(s.pawns) <= 5 else None


def _any_star(rng: Random, sizes: Sequence[int]) -> Star:
    return rng.choice([Star(points, step) for points in sizes for step in range(2, (points + 1) // 2)])


@standalone(CM2, "multiples", slate=True)
def lines_to_close(rng: Random) -> Question:
    star = _any_star(rng, (6, 8, 9, 10, 12, 14))
    lines = len(star.strokes[0])
    way = lines * star.step
    return NumberQuestion(
        f"On relie ces {star.points} points de {star.step} en {star.step}, en partant du point 1. Combien de traits "
        "aura-t-on tracés en tout quand on reviendra au point 1 pour la première fois ?",
        value=lines,
        nudge=f"On revient au point 1 après un nombre entier de tours. Cherche un multiple de {star.step} qui soit "
        f"aussi un multiple de {star.points}.",
        explanation=f"Le plus petit multiple commun à {star.step} et à {star.points}, après 0, est {way}. Comme "
        f"{way} = {lines} × {star.step}, il faut {lines} traits : {'-'.join(star.strokes[0])}-1.",
        picture=first_line(star),
    )


@standalone(SIXIEME, "multiples", slate=True)
def separate_strokes(rng: Random) -> Question:
    star = _any_star(rng, (6, 8, 9, 10, 12, 14, 15))
    points, first, strokes = star.points, star.strokes[0], len(star.strokes)
    if strokes == 1:
        rest = f"Il passe par les {points} points : un seul tracé suffit."
    else:
        rest = f"Chaque tracé passe par {len(first)} points : il en faut {points} ÷ {len(first)} = {strokes}."
    return NumberQuestion(
        f"On relie ces {points} points de {star.step} en {star.step}, jusqu'à revenir au départ : cela fait un tracé. "
        "S'il reste un point non relié, on y commence un autre tracé. Combien de tracés faut-il en tout ?",
        value=strokes,
        nudge="Écris les numéros des points du premier tracé. Combien y en a-t-il ?",
        explanation=f"Le premier tracé est {'-'.join(first)}-1. {rest}",
        picture=first_line(star),
    )


@standalone(SIXIEME, "angles", slate=True)
def centre_angle(rng: Random) -> Question:
    star = _any_star(rng, (5, 6, 8, 9, 10, 12, 15))
    share = 360 // star.points
    return NumberQuestion(
        f"Ces {star.points} points partagent le cercle en parts égales. Du centre, on trace les rayons vers les points "
        f"{listed(star.lines[0])}. Combien de degrés mesure l'angle marqué ?",
        value=share * star.step,
        nudge="Un tour complet mesure 360°. Cherche d'abord l'angle entre deux points voisins.",
        slips={share * (star.step + 1): "Compte les intervalles entre les points, et non les points."},
        explanation=f"Entre deux points voisins, l'angle mesure 360° ÷ {star.points} = {share}°. L'angle marqué "
        f"contient {star.step} de ces parts : {star.step} × {share}° = {share * star.step}°.",
        picture=spokes(star),
    )


KINDS = (
    *(joined_pawns, removed_pawns, last_pawns),
    *(pairs_left, follow_the_star),
    *(equal_chains, winning_take, lines_to_close),
    *(separate_strokes, centre_angle),
)
