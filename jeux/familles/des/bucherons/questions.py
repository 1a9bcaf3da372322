"""Steps on a number track, a roll split in two, and chances out of six."""

from random import Random
from typing import Any

from jeux.engine.chances import FACES
from jeux.engine.french import count, listed
from jeux.engine.game import other
from jeux.engine.kinds import Condition, about_position
from jeux.engine.question import (
    CE1,
    CE2,
    CM1,
    SIXIEME,
    YEARS,
    FractionQuestion,
    NumberQuestion,
    PickQuestion,
    Question,
)
from jeux.familles.des.bucherons import lines
from jeux.familles.des.bucherons.lines import reaches
from jeux.familles.des.bucherons.rules import Position, Rules, Walk
from jeux.familles.des.bucherons.scene import picture


def _walks(game: Rules, s: Position) -> list[Walk]:
    return [] if game.is_over(s) else [s.walk(face) for face in FACES]


def _faces(game: Rules, walks: list[Walk]) -> str:
    return listed((f"un {game.written(walk.roll)}" for walk in walks), "ou")


def _plain(game: Rules) -> bool:
    return not game.is_scaled


def _scaled_for(year: str) -> Condition:
    return lambda game: game.is_scaled and game.year == year


def _number(game: Rules, text: str, steps: int, **details: Any) -> Question:
    """Its answer is so many steps, as this path writes them."""
    form = " Réponds par une fraction." * (game.scale.notation.style == "parts")
    return game.scale.notation.question(text + form, steps * game.scale.step, **details)


def _worth_asking(game: Rules, walks: list[Walk]) -> list[Walk]:
    """Where a fraction is asked for, the answer is not a whole number."""
    notation = game.scale.notation
    return [walk for walk in walks if notation.style != "parts" or walk.end * game.scale.step % notation.per_unit]


def _where(game: Rules, s: Position, walk: Walk, nudge: str) -> Question:
    name = game.side(s.mover).name
    facts = f"{name} est sur la case {game.written(walk.start)} et fait {game.written(walk.roll)} avec le dé."
    explanation = f"{name} fait {game.told(walk)} : {game.calculation(walk)} = {game.written(walk.end)}."
    shown = picture(game, s, walk.roll, touchable=not game.is_scaled)
    if game.is_scaled:
        text = f"{facts} Sur quelle case arrive-t-il ?"
        return _number(game, text, walk.end, nudge=nudge, explanation=explanation, picture=shown)
    text = f"{facts} Touche la case où il arrive."
    return PickQuestion(text, right=[[str(walk.end)]], needs=1, nudge=nudge, explanation=explanation, picture=shown)


@about_position(CE1, "droite-graduee", when=_plain)
def landing(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (walks := _worth_asking(game, [walk for walk in _walks(game, s)[1:] if not walk.back])):
        return None
    return _where(game, s, rng.choice(walks), "Avance vers l'autre bûcheron. Ne compte pas la case de départ.")


@about_position(CE1, "denombrer", when=_plain)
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


@about_position(CE2, "problemes-etapes", when=_plain)
def bounce(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (walks := _worth_asking(game, _bounces(game, s))):
        return None
    nudge = "Avance jusqu'à la dernière case libre, puis recule avec les pas qui restent."
    return _where(game, s, rng.choice(walks), nudge)


@about_position(CM1, "nombre-inconnu", when=reaches(CM1))
def hidden_roll(game: Rules, s: Position, rng: Random) -> Question | None:
    """A pawn that ends behind its start can only have got there one way."""
    if not (walks := [walk for walk in _bounces(game, s) if walk.back > walk.forward]):
        return None
    walk, name, rival = rng.choice(walks), game.side(s.mover).name, other(s.mover)
    written = game.written
    return _number(
        game,
        f"{game.side(rival).name} est sur la case {written(s.pawns[rival])}. En un seul lancer, {name} est passé de "
        f"la case {written(walk.start)} à la case {written(walk.end)}. Combien a-t-il fait avec le dé ?",
        walk.roll,
        nudge=f"{name} a d'abord avancé jusqu'à la dernière case libre. Compte l'aller, puis le retour.",
        explanation=f"{name} a fait {game.told(walk)} : "
        f"{written(walk.forward)} + {written(walk.back)} = {written(walk.roll)}.",
        picture=picture(game, game.walked(s, walk.roll), left=walk.start),
    )


@about_position(CM1, "hasard", when=reaches(CM1))
def losing_faces(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (losing := [walk for walk in _walks(game, s) if not game.is_square(walk.end)]):
        return None
    name = game.side(s.mover).name
    return NumberQuestion(
        f"{name} est sur la case {game.written(s.pawns[s.mover])} et va jouer. Combien de faces du dé le font perdre ?",
        value=len(losing),
        nudge="Essaie chaque face. Sur la case du bout, on n'a pas encore perdu.",
        explanation=f"Avec un {game.written(losing[0].roll)}, {name} fait {game.told(losing[0])} : c'est le plus "
        f"petit lancer qui l'envoie dans la forêt. Il perd avec {_faces(game, losing)}, "
        f"soit {count(len(losing), 'face')}.",
        picture=picture(game, s),
    )


@about_position(SIXIEME, "probabilites")
def chance_of_gaining(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or not 1 <= s.gap <= 3:
        return None
    name, gaining = game.side(s.mover).name, [walk for walk in _walks(game, s) if walk.forward > walk.back]
    return FractionQuestion(
        f"{name} est sur la case {game.written(s.pawns[s.mover])} et va lancer le dé. Quelle est la probabilité "
        "qu'il finisse son tour plus près de l'autre bûcheron qu'il ne l'est maintenant ?",
        part=len(gaining),
        whole=len(FACES),
        nudge="Cherche la case d'arrivée pour chacune des six faces. Revenir sur sa case, ce n'est pas se rapprocher.",
        explanation=f"Il y a {count(s.gap, 'case libre')} : un {game.written(2 * s.gap)} ramène {name} sur sa case. "
        f"Il ne se rapproche qu'avec {_faces(game, gaining)}, soit {count(len(gaining), 'chance')} sur 6.",
        picture=picture(game, s),
    )


_SCALED = (
    kind.again(f"{kind.name}_{year.lower()}", year, objective, _scaled_for(year))
    for year in YEARS
    for kind, objective in ((landing, "droite-graduee"), (bounce, "calcul-mental"))
)
_ALL = (landing, free_squares, bounce, *_SCALED, hidden_roll, losing_faces, chance_of_gaining, *lines.KINDS)
KINDS = tuple(sorted(_ALL, key=lambda kind: YEARS.index(kind.level)))
