"""Steps on a number track, a roll split in two, and chances out of six."""

from random import Random

from jeux.engine.chances import FACES
from jeux.engine.french import count, listed
from jeux.engine.game import other
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, FractionQuestion, NumberQuestion, PickQuestion, Question
from jeux.familles.des.bucherons.rules import Position, Rules, Walk
from jeux.familles.des.bucherons.scene import picture


def _walks(game: Rules, s: Position) -> list[Walk]:
    return [] if game.is_over(s) else [s.walk(face) for face in FACES]


def _faces(walks: list[Walk]) -> str:
    return listed((f"un {walk.roll}" for walk in walks), "ou")


def _worked(walk: Walk) -> str:
    """5 + 2 − 3 = 4"""
    signs = "+−" if walk.heading > 0 else "−+"
    terms = (f" {sign} {steps}" for sign, steps in zip(signs, (walk.forward, walk.back), strict=True) if steps)
    return f"{walk.start}{''.join(terms)} = {walk.end}"


def _where(game: Rules, s: Position, walk: Walk, nudge: str) -> Question:
    name = game.side(s.mover).name
    return PickQuestion(
        f"{name} est sur la case {walk.start} et fait {walk.roll}. Touche la case où il arrive.",
        right=[[str(walk.end)]],
        needs=1,
        nudge=nudge,
        explanation=f"{name} fait {walk.told} : {_worked(walk)}.",
        picture=picture(game, s, walk.roll, touchable=True),
    )


@about_position(CE1)
def landing(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (walks := [walk for walk in _walks(game, s)[1:] if not walk.back]):
        return None
    return _where(game, s, rng.choice(walks), "Avance vers l'autre bûcheron. Ne compte pas la case de départ.")


@about_position(CE1)
def free_squares(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or not 2 <= s.gap <= 12:
        return None
    low, high = s.pawns
    return NumberQuestion(
        f"Les bûcherons sont sur les cases {low} et {high}. Combien y a-t-il de cases libres entre eux ?",
        value=s.gap,
        nudge="Ne compte pas les deux cases où sont les bûcherons.",
        explanation=f"Les cases {listed(range(low + 1, high))} sont libres : cela fait {s.gap} cases.",
        picture=picture(game, s),
    )


def _bounces(game: Rules, s: Position) -> list[Walk]:
    return [walk for walk in _walks(game, s) if walk.forward and walk.back and game.is_square(walk.end)]


@about_position(CE2)
def bounce(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (walks := _bounces(game, s)):
        return None
    nudge = "Avance jusqu'à la dernière case libre, puis recule avec les pas qui restent."
    return _where(game, s, rng.choice(walks), nudge)


@about_position(CM1)
def hidden_roll(game: Rules, s: Position, rng: Random) -> Question | None:
    """A pawn that ends behind its start can only have got there one way."""
    if not (walks := [walk for walk in _bounces(game, s) if walk.back > walk.forward]):
        return None
    walk, name, rival = rng.choice(walks), game.side(s.mover).name, other(s.mover)
    return NumberQuestion(
        f"{game.side(rival).name} est sur la case {s.pawns[rival]}. En un seul lancer, {name} est passé de la case "
        f"{walk.start} à la case {walk.end}. Combien a-t-il fait avec le dé ?",
        value=walk.roll,
        nudge=f"{name} a d'abord avancé jusqu'à la dernière case libre. Compte l'aller, puis le retour.",
        explanation=f"{name} a fait {walk.told} : {walk.forward} + {walk.back} = {walk.roll}.",
        picture=picture(game, game.walked(s, walk.roll), left=walk.start),
    )


@about_position(CM2)
def losing_faces(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (losing := [walk for walk in _walks(game, s) if not game.is_square(walk.end)]):
        return None
    name = game.side(s.mover).name
    return NumberQuestion(
        f"{name} est sur la case {s.pawns[s.mover]} et va jouer. Combien de faces du dé le font perdre ?",
        value=len(losing),
        nudge="Essaie chaque face. Sur la case du bout, on n'a pas encore perdu.",
        explanation=f"Avec un {losing[0].roll}, {name} fait {losing[0].told} : c'est le plus petit lancer qui l'envoie "
        f"dans la forêt. Il perd avec {_faces(losing)}, soit {count(len(losing), 'face')}.",
        picture=picture(game, s),
    )


@about_position(SIXIEME)
def chance_of_gaining(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or not 1 <= s.gap <= 3:
        return None
    name, gaining = game.side(s.mover).name, [walk for walk in _walks(game, s) if walk.forward > walk.back]
    return FractionQuestion(
        f"{name} est sur la case {s.pawns[s.mover]} et va lancer le dé. Quelle est la probabilité qu'il finisse son "
        "tour plus près de l'autre bûcheron qu'il ne l'est maintenant ?",
        part=len(gaining),
        whole=len(FACES),
        nudge="Cherche la case d'arrivée pour chacune des six faces. Revenir sur sa case, ce n'est pas se rapprocher.",
        explanation=f"Il y a {count(s.gap, 'case libre')} : un {2 * s.gap} ramène {name} sur sa case. "
        f"Il ne se rapproche qu'avec {_faces(gaining)}, soit {count(len(gaining), 'chance')} sur 6.",
        picture=picture(game, s),
    )


KINDS = (landing, free_squares, bounce, hidden_roll, losing_faces, chance_of_gaining)
