"""Counting and complements, listing every case, symmetry, looking ahead, and what a jump never changes."""

from dataclasses import replace
from random import Random

from jeux.drawing.theme import DARK_RED
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Line
from jeux.familles.casse_tete.solitaire.board import CENTRE, HOLES, Pawns, after, family, jumps
from jeux.familles.casse_tete.solitaire.drawing import GLASS, LAYOUT, marble
from jeux.familles.casse_tete.solitaire.rules import Position, Rules
from jeux.familles.casse_tete.solitaire.scene import picture, targets
from jeux.familles.casse_tete.solitaire.search import way_to_one
from jeux.search.backtracking import Effort

MOST_JUMPS = 8  # that a pupil is asked to find
RULE = (
    "Une bille saute par-dessus une bille voisine et arrive dans le trou vide juste derrière, jamais en diagonale. "
    "On retire la bille sautée."
)


def _by_rows(pawns: Pawns) -> str:
    """3 + 3 + 7 = 13, from the top row down."""
    rows = [HOLES[hole][1] for hole in pawns]
    return worked_sum(rows.count(row) for row in sorted(set(rows), reverse=True))


def _ending(rng: Random, size: int) -> Pawns:
    """At most `size` pawns that can come down to one, found by jumping backwards from the centre."""
    pawns = frozenset({CENTRE})
    while len(pawns) < size and (backwards := jumps(frozenset(HOLES) - pawns)):
        pawns = after(pawns, rng.choice(backwards))
    return pawns


@about_position(CE1, "denombrer", slate=True)
def pawns_left(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.pawns) < min(5, len(game.start().pawns)):
        return None
    return NumberQuestion(
        "Combien de billes y a-t-il sur le plateau ?",
        value=len(s.pawns),
        nudge="Compte les billes ligne par ligne. Ne compte pas les trous vides.",
        explanation=f"On compte ligne par ligne, en partant du haut : {_by_rows(s.pawns)}.",
        picture=picture(s.pawns),
    )


@about_position(CE1, "complements", slate=True)
def pawns_removed(game: Rules, s: Position, rng: Random) -> Question | None:
    left, removed = len(s.pawns), game.removed(s)
    if removed < 2:
        return None
    at_first = left + removed
    return NumberQuestion(
        f"Au départ, il y avait {at_first} billes sur le plateau. Combien de billes ont été retirées ?",
        value=removed,
        nudge=f"Compte les billes qui restent. Combien en manque-t-il pour faire {at_first} ?",
        explanation=f"Il reste {count(left, 'bille')}. On en a retiré {at_first} − {left} = {removed}.",
        picture=picture(s.pawns),
    )


@about_position(CE2, "deplacements")
def who_can_jump(game: Rules, s: Position, rng: Random) -> Question | None:
    possible = jumps(s.pawns)
    jumpers = sorted({jump.start for jump in possible})
    if len(possible) > MOST_JUMPS or not 2 <= len(jumpers) < len(s.pawns):
        return None
    return PickQuestion(
        "Touche toutes les billes qui peuvent sauter maintenant.",
        right=[jumpers],
        nudge="Il faut une bille voisine, puis un trou vide juste derrière. Les diagonales ne comptent pas.",
        explanation=f"Voici tous les sauts possibles : {listed(f'de {a} à {c}' for a, _, c in possible)}.",
        picture=picture(s.pawns).plus(targets(s.pawns)),
    )


@about_position(CM1, "denombrement")
def possible_jumps(game: Rules, s: Position, rng: Random) -> Question | None:
    possible = jumps(s.pawns)
    if not 2 <= len(possible) <= MOST_JUMPS:
        return None
    return NumberQuestion(
        "Parmi combien de sauts peux-tu choisir ton prochain coup ?",
        value=len(possible),
        nudge="Cherche sur les lignes, puis sur les colonnes. Une même bille peut avoir plusieurs sauts.",
        explanation=f"Il y en a {len(possible)} : {listed(f'de {a} à {c}' for a, _, c in possible)}.",
        picture=picture(s.pawns),
    )


@standalone(CE2, "problemes-atypiques", slate=True)
def jumps_to_go(rng: Random) -> Question:
    pawns = _ending(rng, rng.randint(8, 20))
    left = len(pawns)
    return NumberQuestion(
        "À chaque saut, on retire une bille du plateau. Combien de sauts faut-il pour qu'il reste une seule bille ?",
        value=left - 1,
        slips={left: "La dernière bille reste sur le plateau."},
        nudge="Inutile de chercher les sauts. Compte les billes : combien faut-il en retirer ?",
        explanation=f"Il y a {left} billes, et chaque saut en retire une. Il faut {left} − 1 = {left - 1} sauts.",
        picture=picture(pawns),
    )


@standalone(CM1, "symetrie")
def mirrored_pawns(rng: Random) -> Question:
    is_upright, side = rng.random() < 0.5, rng.choice((-1, 1))
    middle = HOLES[CENTRE][0]
    offset = {hole: (x if is_upright else y) - middle for hole, (x, y) in HOLES.items()}
    named = {at: hole for hole, at in HOLES.items()}
    images = {hole: named[(2 * middle - x, y) if is_upright else (x, 2 * middle - y)] for hole, (x, y) in HOLES.items()}
    lone = sorted(rng.sample([hole for hole in HOLES if offset[hole] * side > 0], rng.randint(3, 5)))
    pawns = frozenset(lone + rng.sample([hole for hole in HOLES if not offset[hole]], rng.randint(0, 2)))
    ends = (LAYOUT.plane.place(*((middle, end) if is_upright else (end, middle))) for end in (-0.6, 6.6))
    drawn = picture(pawns, [Line(tuple(ends), stroke=DARK_RED, width=6, dashed=True)]).plus(targets(pawns))
    axis = "la colonne d" if is_upright else "la ligne 4"
    return PickQuestion(
        "Le trait en pointillés doit être un axe de symétrie de la figure. Touche les trous où il manque une bille.",
        right=[[images[hole] for hole in lone]],
        stamp=marble(GLASS, 15),
        nudge="Pour chaque bille, compte les trous jusqu'à l'axe. Avance d'autant de l'autre côté, tout droit.",
        explanation="Une bille et sa symétrique sont face à face, à la même distance de l'axe : "
        f"{listed(f'{hole} donne {images[hole]}' for hole in lone)}.",
        picture=replace(drawn, description=f"L'axe est {axis}. {drawn.description}"),
    )


@standalone(CM2, "justifier", debate=RULE)
def good_jump(rng: Random) -> Question:
    while True:
        pawns = _ending(rng, rng.randint(4, 7))
        sequels = {jump.move: way_to_one(after(pawns, jump), Effort()) for jump in jumps(pawns)}
        solutions = [[move, *sequel] for move, sequel in sequels.items() if sequel]
        if len(pawns) >= 4 and 2 * len(solutions) <= len(sequels):
            break
    return PickQuestion(
        "Trouve un premier saut qui permet de finir avec une seule bille. Touche la bille, puis son trou d'arrivée.",
        on_paper="Trouve un premier saut qui permet de finir avec une seule bille. Dessine-le avec une flèche.",
        right=[solution[0] for solution in solutions],
        needs=2,
        ordered=True,
        nudge="Imagine la suite. Ton saut ne doit laisser aucune bille trop loin des autres.",
        explanation=f"Par exemple, on saute {', puis '.join(f'de {a} à {c}' for a, c in solutions[0])}.",
        picture=picture(pawns).plus(targets(pawns)),
    )


@standalone(CM2, "toutes-solutions")
def reachable_holes(rng: Random) -> Question:
    home = rng.choice(list(HOLES))
    pawns, others = frozenset({home}), [hole for hole in family(home) if hole != home]
    return PickQuestion(
        f"On peut poser d'autres billes où l'on veut, pour aider la bille {home} à sauter autant de fois qu'il faut. "
        "Touche tous les autres trous où elle pourrait arriver.",
        right=[others, [home, *others]],
        stamp=marble(GLASS, 15),
        nudge="À chaque saut, elle avance de deux trous, sur sa ligne ou sur sa colonne. Puis elle peut recommencer.",
        explanation="Elle avance toujours de 2 : elle ne visite qu'une colonne sur deux et qu'une ligne sur deux. "
        f"Elle peut donc arriver en {listed(others)}.",
        picture=picture(pawns).plus(targets(pawns)),
    )


KINDS = (
    pawns_left,
    pawns_removed,
    who_can_jump,
    jumps_to_go,
    possible_jumps,
    mirrored_pawns,
    good_jump,
    reachable_holes,
)
