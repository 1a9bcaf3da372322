"""Counting along a path, splitting a distance into rolls, and chances out of six."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

from jeux.drawing.dice import die
from jeux.drawing.icons import star
from jeux.drawing.theme import DARK_WOOD, GOLD, INK, PAPER, SAND
from jeux.engine.chances import FACES
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import with_item
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import (
    CE2,
    CM1,
    CM2,
    NumberQuestion,
    PickQuestion,
    Question,
    any_of,
)
from jeux.engine.scene import Box, Circle, Line, Rect, Scene, Text
from jeux.engine.sides import SIDES
from jeux.familles.des.barricades import drawing
from jeux.familles.des.barricades.board import BOARD, ENTRANCES, GOAL, STEPS, shortest
from jeux.familles.des.barricades.rules import Position, Rules
from jeux.familles.des.barricades.scene import picture

_SHOWN = "montré par la flèche"
_NO_JUMP = "Un pion ne saute rien, et ne fait pas demi-tour."
_MOVE = "Un pion fait autant de pas que le dé, du côté qu'il veut, sans rien sauter ni faire demi-tour."
_HOME = "Pour sortir de sa maison, il compte 1 sur le point du coin."


def _out(s: Position) -> list[str]:
    """The mover's pawns on the paths, while the race is on."""
    return [pawn for pawn in s.pawns[s.mover] if pawn not in ENTRANCES] if s.roll else []


def _playable(s: Position) -> list[int]:
    return [face for face in FACES if s.walks(face)]


def _faces(faces: Sequence[int]) -> str:
    return listed((f"un {face}" for face in faces), "ou")


def _alone(s: Position, pawn: str) -> Position:
    return s._replace(pawns=with_item(s.pawns, s.mover, (pawn,)))


@about_position(CE2, "deplacements")
def reachable(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _out(s):
        return None
    pawn, roll = rng.choice(_out(s)), rng.randint(3, 5)
    if len(ends := [way[-1] for start, way in s.walks(roll) if start == pawn]) < 2:
        return None
    takes = " Il a le droit de tomber pile sur une barricade ou sur un adversaire." * bool(s.taken & set(ends))
    return PickQuestion(
        f"{game.side(s.mover).name} fait {roll}. Touche tous les points où peut arriver le pion {_SHOWN}.",
        right=[ends],
        nudge=f"Compte {roll} pas dans chaque direction, et essaie tous les chemins à un carrefour. {_NO_JUMP}",
        explanation=f"Il y a {len(ends)} chemins ouverts de {roll} pas, donc {len(ends)} points d'arrivée.{takes}",
        picture=picture(game, s, [pawn], touchable=True),
    )


@about_position(CE2, "deplacements")
def taking_roll(game: Rules, s: Position, rng: Random) -> Question | None:
    shots = [
        (pawn, way) for face in FACES[2:] for pawn, way in s.walks(face) if way[-1] in s.barricades and pawn in _out(s)
    ]
    if not shots:
        return None
    pawn, way = rng.choice(shots)
    return NumberQuestion(
        "Les flèches montrent un pion et une barricade. Combien faut-il faire avec le dé pour que ce pion la prenne ?",
        value=len(way),
        nudge="Ne compte pas le point de départ du pion, mais compte celui de la barricade.",
        explanation=f"Le pion passe sur {len(way) - 1} points libres, puis fait un dernier pas sur la barricade : "
        f"{worked_sum((len(way) - 1, 1))}.",
        picture=picture(game, s, [pawn, way[-1]]),
    )


@about_position(CE2, "longueurs")
def steps_to_goal(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (pawns := [pawn for pawn in _out(s) if STEPS[pawn] > len(FACES)]):
        return None
    pawn = rng.choice(pawns)
    places = (BOARD.points[point] for point in (pawn, *shortest(pawn, GOAL)))
    legs = [len(list(leg)) for _, leg in groupby(a[0] == b[0] for a, b in pairwise(places))]
    return NumberQuestion(
        "Oublie les barricades et les autres pions. Par le chemin le plus court, à combien de pas de l'étoile est le "
        f"pion {_SHOWN} ?",
        value=STEPS[pawn],
        nudge="Compare les chemins. Compte les pas de chaque ligne droite, puis additionne.",
        explanation=f"D'un virage à l'autre, le chemin le plus court fait {worked_sum(legs)} pas.",
        picture=picture(game, s, [pawn]),
    )


@about_position(CE2, "division", own=False, slate=True)
def fewest_rolls(game: Rules, s: Position, rng: Random) -> Question:
    pawn = rng.choice([point for point in BOARD.points if STEPS[point] > len(FACES)])
    sixes, rest = divmod(steps := STEPS[pawn], len(FACES))
    clear = s._replace(pawns=((),) * game.seats, barricades=frozenset())
    last = f" + {rest} : on peut faire {sixes} fois un 6, puis un {rest}" if rest else " : il ne faut que des 6"
    return NumberQuestion(
        f"Ce pion est à {steps} pas de l'étoile. À chaque lancer de dé, il avance de 1 à 6 pas. Avec beaucoup de "
        "chance, combien de lancers lui faut-il, au minimum, pour y arriver ?",
        value=sixes + bool(rest),
        nudge="Un lancer fait avancer de 6 pas au plus. S'il reste des pas, il faut encore un lancer.",
        explanation=f"{steps} = {sixes} × 6{last}. Cela fait {sixes + bool(rest)} lancers.",
        picture=picture(game, _alone(clear, pawn), [pawn]),
    )


def _road(steps: int, faces: Sequence[int]) -> Scene:
    """From a pawn to the star, with some dice below."""
    words = f"Un pion à {steps} pas de l'étoile, et {count(len(faces), 'face')} de dé : {listed(faces)}."
    return Scene(480, 190, description=words).plus(
        Rect(Box(0, 0, 480, 190), 16, fill=PAPER),
        Line(((50, 76), (430, 76)), stroke=DARK_WOOD, width=4, dashed=True),
        Circle((50, 76), 24, fill=SAND, stroke=DARK_WOOD),
        replace(drawing.pawn(SIDES[0]), at=(50, 70), scale=1.5),
        Circle((430, 76), 26, fill=GOLD, stroke=DARK_WOOD),
        star((430, 76), 20, PAPER),
        Text(f"{steps} pas", (240, 46), 30, INK, bold=True),
        (die(face, (240 + 62 * (n - (len(faces) - 1) / 2), 142), 50) for n, face in enumerate(faces)),
    )


@standalone(CM1, "division", slate=True)
def long_road(rng: Random) -> Question:
    face, times = rng.randint(3, 6), rng.randint(21, 120)
    steps = face * times + (rest := rng.randint(1, face - 1))
    text, value = rng.choice(
        (
            (f"Combien de fois, au maximum, peut-il avancer de {face} pas sans dépasser l'étoile ?", times),
            (
                f"Il avance de {face} pas autant de fois qu'il le peut sans dépasser l'étoile. "
                "Combien de pas reste-t-il ?",
                rest,
            ),
        )
    )
    return NumberQuestion(
        f"Sur un plateau géant, un pion est à {steps} pas de l'étoile, et le dé donne toujours {face}. {text}",
        value=value,
        nudge=f"Divise {steps} par {face}. Que veut dire le quotient ? Et le reste ?",
        explanation=f"{steps} = ({times} × {face}) + {rest}. Le pion avance {times} fois, et il reste {rest} pas.",
        picture=_road(steps, [face]),
    )


@about_position(CM1, "hasard", debate=f"{_MOVE} S'il tombe pile sur un adversaire, il le renvoie à la maison. {_HOME}")
def capturing_faces(game: Rules, s: Position, rng: Random) -> Question | None:
    hits: dict[str, list[int]] = {}
    for face in FACES if s.roll else ():
        for end in sorted({way[-1] for _, way in s.walks(face) if s.owner(way[-1]) is not None}):
            hits.setdefault(end, []).append(face)
    if not hits:
        return None
    victim, faces = max(hits.items(), key=lambda hit: len(hit[1]))
    if len(faces) == 1 and rng.random() > 0.05:  # by far the commonest case
        return None
    name = game.side(s.mover).name
    return NumberQuestion(
        f"{name} va lancer le dé. Combien de faces, sur les six, lui permettent de renvoyer à la maison le pion "
        f"{_SHOWN} ?",
        value=len(faces),
        nudge=f"Compte les pas depuis chaque pion de {name}, sans oublier sa maison. {_NO_JUMP}",
        explanation=f"{name} tombe pile sur ce pion avec {_faces(faces)}, soit {count(len(faces), 'face')} sur 6.",
        picture=picture(game, s, [victim]),
    )


@about_position(CM2, "probabilites", own=False)
def chance_to_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _out(s):
        return None
    s = _alone(s, pawn := rng.choice(_out(s)))
    if not 0 < len(faces := _playable(s)) < len(FACES):
        return None
    return NumberQuestion(
        f"{game.side(s.mover).name} joue avec un seul pion, {_SHOWN}. Combien a-t-il de chances sur 6 de "
        "pouvoir le déplacer, en avant ou en arrière ?",
        value=len(faces),
        nudge="Essaie chaque face. Le pion ne saute rien, mais il peut tomber pile sur une barricade ou un adversaire.",
        explanation=f"Le pion peut bouger avec {_faces(faces)}. Les six faces ont autant de chances de sortir : "
        f"il a {count(len(faces), 'chance')} sur 6.",
        picture=picture(game, s, [pawn]),
    )


@standalone(CM2, "probabilites", slate=True)
def two_rolls(rng: Random) -> Question:
    steps = rng.randint(3, 11)
    pairs = [(first, steps - first) for first in FACES if steps - first in FACES]
    return NumberQuestion(
        f"Un pion est à {steps} pas de l'étoile, et ne fait qu'avancer. On lance le dé deux fois. Combien de chances "
        "sur 36 a-t-il d'arriver pile sur l'étoile au deuxième lancer ?",
        value=len(pairs),
        nudge="Fais un arbre : pour chaque face du premier lancer, que faut-il au deuxième ?",
        explanation=f"Il faut faire {listed((f'{a} puis {b}' for a, b in pairs), 'ou')} : {len(pairs)} chances sur 36.",
        picture=_road(steps, FACES),
    )


@about_position(
    CM2,
    "optimisation",
    own=False,
    debate=f"{_MOVE} Il peut finir pile sur une barricade ou sur un adversaire. "
    "Une barricade se pose sur un point libre, sans bord rouge.",
)
def best_barricade(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _out(s):
        return None
    pawn = rng.choice(_out(s))
    s = _alone(s, pawn)._replace(barricades=s.barricades - {rng.choice(sorted(s.barricades))})
    near = {way[-1] for face in FACES for _, way in s.walks(face)}.intersection(s.free_sites)
    left = {site: _playable(s._replace(barricades=s.barricades | {site})) for site in sorted(near)}
    fewest = min(left.values(), key=len, default=_playable(s))
    if len(fewest) >= len(_playable(s)):
        return None
    name = game.side(s.mover).name
    return PickQuestion(
        f"{name} joue avec un seul pion, {_SHOWN}. Tu as une barricade à poser. Touche un point permis qui lui "
        "laisse le moins de faces du dé pour bouger.",
        right=any_of(site for site, faces in left.items() if len(faces) == len(fewest)),
        needs=1,
        nudge="Compte jusqu'où le pion peut aller de chaque côté. Ferme le côté où il va le plus loin.",
        explanation=f"{name} avait {len(_playable(s))} faces pour bouger. Si tu fermes son plus long chemin, il lui "
        f"faut {_faces(fewest)} : il lui reste {count(len(fewest), 'face')}.",
        picture=picture(game, s, [pawn], touchable=True),
    )


KINDS = (
    reachable,
    taking_roll,
    steps_to_goal,
    fewest_rolls,
    long_road,
    capturing_faces,
    chance_to_move,
    two_rolls,
    best_barricade,
)
