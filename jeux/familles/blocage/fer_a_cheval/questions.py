"""Moves on a small network, mirror images, and counting every case."""

from itertools import combinations
from random import Random

from jeux.drawing.stones import stone
from jeux.engine.french import count, listed
from jeux.engine.game import Move, other, reached
from jeux.engine.kinds import about_history, about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.blocage.fer_a_cheval.drawing import RADIUS
from jeux.familles.blocage.fer_a_cheval.rules import BLACK, BOARD, EMPTY, RED, Position, Rules
from jeux.familles.blocage.fer_a_cheval.scene import facing_a_mirror, picture

_MIRROR = {"A": "B", "B": "A", "C": "D", "D": "C", "O": "O"}


def _free_point(s: Position) -> str:
    (point,) = BOARD.points.keys() - s.taken
    return point


def _where(s: Position, seat: int) -> str:
    return listed(sorted(s.pawns[seat]))


@about_history(CE1)
def slides(game: Rules, past: tuple[Move, ...], rng: Random) -> Question | None:
    """Asked of a history, since only a match that is over gives the answer 0."""
    s = reached(game, past)
    if s.is_placing:
        return None
    free, pawns = _free_point(s), [pawn for pawn, _ in game.moves(s._replace(turn=BLACK))]
    who = ("Aucun pion noir ne peut", f"Seul le pion noir {listed(pawns)} peut", "Les deux pions noirs peuvent")
    return NumberQuestion(
        "Combien de déplacements différents Noir peut-il jouer ici ?",
        value=len(pawns),
        nudge="Trouve le point libre. Quels pions noirs peuvent y aller en un seul pas, le long d'un trait ?",
        explanation=f"Le point libre est {free}. {who[len(pawns)]} y aller : "
        f"cela fait {count(len(pawns), 'déplacement')}.",
        picture=picture(game, s),
    )


@about_position(CE2)
def blocking_pawn(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (moves := game.blocking(s)):
        return None
    name, rival, after = game.side(s.turn).name, game.side(other(s.turn)).name, game.play(s, moves[0])
    return PickQuestion(
        f"{name} peut bloquer {rival} en un coup. Touche le pion qu'il doit déplacer.",
        right=any_of(pawn for pawn, _ in moves),
        needs=1,
        nudge=f"Le pion qui part laisse un point libre. {rival} ne doit pas pouvoir y aller.",
        explanation=f"{name} {game.advise(s, moves[0])}. Le seul point libre est alors {_free_point(after)}, "
        f"qui n'est pas voisin des pions {_where(after, after.turn)} : {rival} est bloqué.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CM1)
def mirror_image(game: Rules, s: Position, rng: Random) -> Question | None:
    lopsided = [seat for seat in (BLACK, RED) if {_MIRROR[point] for point in s.pawns[seat]} != s.pawns[seat]]
    if len(s.taken) < 2 or not lopsided:
        return None
    seat = rng.choice(lopsided)
    images = {point: _MIRROR[point] for point in sorted(s.pawns[seat])}
    side = game.side(seat)
    pawns = f"des deux pions {side.name.lower()}s" if len(images) > 1 else f"du pion {side.name.lower()}"
    steps = (f"{a} reste en O" if a == b else f"{a} se reflète en {b}" for a, b in images.items())
    return PickQuestion(
        f"La ligne bleue est un miroir. Sur le plateau vide, place le reflet {pawns}.",
        on_paper=f"La ligne en pointillés est un miroir. Sur le plateau vide, dessine le reflet {pawns}.",
        right=[tuple(images.values())],
        needs=len(images),
        stamp=stone(side, (0, 0), RADIUS),
        nudge="Un pion et son reflet sont à la même hauteur, et à la même distance du miroir.",
        explanation=f"Le miroir garde la hauteur, mais il échange la gauche et la droite : le pion "
        f"{' et le pion '.join(steps)}.",
        picture=facing_a_mirror(game, s),
    )


@about_position(CM2)
def safe_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.is_placing or not (losing := game.losing(s)):
        return None
    (trap,), (safe,) = losing, set(game.moves(s)).difference(losing)
    name, rival, after = game.side(s.turn).name, game.side(other(s.turn)).name, game.play(s, trap)
    return PickQuestion(
        f"{name} a deux coups possibles, et l'un d'eux le fait perdre. Touche le pion qu'il peut déplacer sans danger.",
        right=[safe[:1]],
        needs=1,
        nudge=f"Imagine chacun des deux coups, puis cherche si {rival} peut bloquer {name} juste après.",
        explanation=f"Si {name} {game.advise(s, trap)}, ses pions {_where(after, s.turn)} sont sur la même branche : "
        f"{rival} {game.advise(after, game.blocking(after)[0])} et les enferme. "
        f"Il faut aller de {safe[0]} à {safe[1]}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(SIXIEME, own=False)
def arrangements_round_a_point(game: Rules, s: Position, rng: Random) -> Question:
    free = rng.choice(sorted(BOARD.points))
    pairs = ["".join(pair) for pair in combinations(sorted(BOARD.points.keys() - {free}), 2)]
    return NumberQuestion(
        f"Le point {free} reste libre. De combien de façons peut-on placer 2 pions noirs et 2 pions rouges sur les "
        "autres points ? Échanger deux pions de même couleur ne change rien.",
        value=len(pairs),
        nudge="Fais la liste des paires de points pour les pions noirs. Les rouges prennent les deux points restants.",
        explanation=f"Les pions noirs peuvent occuper {listed(pairs, 'ou')}, et les rouges prennent le reste. "
        f"Cela fait 3 + 2 + 1 = {len(pairs)} façons.",
        picture=picture(game, EMPTY, [free]),
    )


@about_position(SIXIEME, own=False, fixed=True)
def arrangements(game: Rules, s: Position, rng: Random) -> Question:
    return NumberQuestion(
        "De combien de façons peut-on placer 2 pions noirs et 2 pions rouges sur ces 5 points ? Échanger deux pions de "
        "même couleur ne change rien, mais une position et son reflet comptent pour deux.",
        value=30,
        nudge="Choisis d'abord le point qui reste libre, puis les deux points des pions noirs.",
        explanation="Il y a 5 choix pour le point libre. Sur les 4 autres points, il y a 3 + 2 + 1 = 6 paires pour les "
        "pions noirs, et les rouges prennent le reste : 5 × 6 = 30.",
        picture=picture(game, EMPTY),
    )


KINDS = (slides, blocking_pawn, mirror_image, safe_move, arrangements_round_a_point, arrangements)
