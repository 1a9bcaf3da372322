"""Distances along a row, planning, and the way from a table of results to a formula."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.theme import BLUE, DARK_WOOD, PAPER, SAND
from jeux.engine.french import listed, sentence, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Rect, Scene, Shape, Text
from jeux.familles.casse_tete.passage_du_gue.drawing import picture
from jeux.familles.casse_tete.passage_du_gue.rules import (
    BLACK,
    FREE,
    HOP,
    RED,
    SPECIES,
    Position,
    Rules,
    company,
    name,
    stone_of,
)
from jeux.search.backtracking import Effort

MOST_STONES = 8  # in a question's picture, where more would be too small to touch
FILES = [(reds, blacks) for reds in range(2, 6) for blacks in range(2, 6) if 4 < reds + blacks < MOST_STONES]
FORMULAS = {"sauts": "r × n", "pas": "r + n", "coups": "r × n + r + n"}


def _proviso(game: Rules) -> str:
    return f"Ici, on {'peut sauter' if game.jump_own else 'ne saute pas'} par-dessus sa propre couleur."


def _leg(game: Rules, s: Position, stone: int) -> str:
    gait = "saut" if game.stride(s.row, stone) == HOP else "pas"
    return f"un {gait} de {name(stone)} à {name(game.landing(s.row, stone))}"


def _journeys(game: Rules, s: Position) -> list[tuple[int, int]]:
    """Each animal's stone, and the one that it ends on if it passes none of its own kind."""

    def stones(row: str) -> list[int]:
        return [stone for kind in (RED, BLACK) for stone, there in enumerate(row) if there == kind]

    return sorted(zip(stones(s.row), stones(game.goal), strict=True))


@about_position(CE1)
def who_can_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or len(s.row) > MOST_STONES:
        return None
    return PickQuestion(
        f"Touche tous les animaux qui peuvent avancer maintenant. {_proviso(game)}",
        right=[[stone for (stone,) in game.moves(s)]],
        nudge="Pars d'une pierre libre. Qui peut y arriver par un pas ? Et par un saut ?",
        explanation=f"On peut faire {listed((_leg(game, s, stone_of(move)) for move in game.moves(s)), 'ou')}.",
        picture=picture(game.goal, s.row, touchable=True),
    )


@about_position(CE2)
def distance_of_one(game: Rules, s: Position, rng: Random) -> Question | None:
    journeys = [(start, end) for start, end in _journeys(game, s) if abs(end - start) > 1]
    if not journeys or game.is_over(s):
        return None
    start, end = rng.choice(journeys)
    species, (low, high) = SPECIES[s.row[start]], sorted((start, end))
    return NumberQuestion(
        f"{sentence(species.one)} de la pierre {name(start)} veut aller jusqu'à la pierre {name(end)}. "
        f"De combien de pierres doit-{species.pronoun} encore avancer ?",
        value=high - low,
        nudge="Ne compte pas la pierre de départ. Compte celle d'arrivée.",
        explanation=f"C'est l'écart entre les deux numéros : {name(high)} − {name(low)} = {high - low}.",
        picture=picture(game.goal, s.row, arrows=((start, end),)),
    )


@about_position(CE2)
def distance_of_all(game: Rules, s: Position, rng: Random) -> Question | None:
    journeys = [(start, end) for start, end in _journeys(game, s) if start != end]
    if len(journeys) < 2 or game.is_over(s) or len(s.row) > MOST_STONES:
        return None
    distances = [abs(end - start) for start, end in journeys]
    return NumberQuestion(
        "À la fin, chaque animal doit être sur une pierre de sa couleur, un seul par pierre : "
        "les lapins à gauche, les grenouilles à droite. "
        "De combien de pierres les animaux doivent-ils encore avancer, à eux tous ?",
        value=sum(distances),
        nudge="Donne une pierre d'arrivée à chaque animal. Compte pour chacun, puis additionne.",
        explanation=f"Il faut aller {listed(f'de {name(start)} à {name(end)}' for start, end in journeys)}. "
        f"Cela fait {worked_sum(distances)} pierres.",
        picture=picture(game.goal, s.row),
    )


@about_position(CM1)
def safe_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.row) > MOST_STONES:
        return None
    good, way = game.safe_moves(s), game.finish(s, Effort())
    bad = [move[0] for move in game.moves(s) if move not in good]
    if not way or not bad:
        return None
    return PickQuestion(
        f"Touche un animal qui peut avancer maintenant sans que le gué finisse bloqué. {_proviso(game)}",
        right=any_of(stone for (stone,) in good),
        needs=1,
        nudge="Imagine la suite. Méfie-toi quand deux animaux de même couleur se retrouvent côte à côte.",
        explanation=f"Joue dans l'ordre les pierres {listed(stone for (stone,) in way)} : tout le monde traverse. "
        f"Si tu commences par la pierre {listed(bad, 'ou')}, toutes les suites se bloquent.",
        picture=picture(game.goal, s.row, touchable=True),
    )


@standalone(CM2)
def next_in_table(rng: Random) -> Question:
    asked = rng.choice((4, 4, 5))
    *known, answer = (each * (each + 2) for each in range(1, asked + 1))
    rises = [2 * each + 1 for each in range(2, asked + 1)]
    words = f"Avec {listed(range(1, asked))} animaux de chaque côté, il faut {listed(known)} coups."
    return NumberQuestion(
        f"{words} Combien en faut-il avec {asked} animaux de chaque côté ?",
        value=answer,
        nudge="Calcule l'écart entre un nombre de coups et le suivant. Comment grandit-il ?",
        explanation=f"Les écarts sont {listed(rises[:-1])} : ils augmentent de 2. Le suivant est {rises[-1]}, "
        f"et {worked_sum((known[-1], rises[-1]))}.",
        picture=Scene(440, 60 * asked + 64, description=words).plus(_results([*map(str, known), "?"])),
    )


def _results(moves: list[str]) -> Iterator[Shape]:
    rows = [("Animaux par côté", "Coups"), *((str(each), text) for each, text in enumerate(moves, 1))]
    for line, row in enumerate(rows):
        for column, text in enumerate(row):
            cell = Box(2 + 218 * column, 2 + 60 * line, 218, 60)
            yield Rect(cell, fill=PAPER if line else SAND, stroke=DARK_WOOD)
            yield Text(text, cell.centre, 30 if line else 23, BLUE if line else DARK_WOOD, bold=True)


def _crossing(reds: int, blacks: int) -> Scene:
    return picture(BLACK * blacks + FREE + RED * reds, RED * reds + FREE + BLACK * blacks)


@standalone(SIXIEME)
def hops_needed(rng: Random) -> Question:
    reds, blacks = rng.choice(FILES)
    return NumberQuestion(
        f"{company(reds, blacks)} réussissent la traversée. Combien y a-t-il de sauts en tout ?",
        value=reds * blacks,
        nudge="Combien de lapins chaque grenouille doit-elle croiser ? Il faut un saut pour se croiser.",
        explanation=f"Chaque grenouille croise chaque lapin une seule fois, en un saut : "
        f"{reds} × {blacks} = {reds * blacks} sauts.",
        picture=_crossing(reds, blacks),
    )


@standalone(SIXIEME)
def steps_needed(rng: Random) -> Question:
    reds, blacks = rng.choice(FILES)
    hops, distance = reds * blacks, reds * (blacks + 1) + blacks * (reds + 1)
    return NumberQuestion(
        f"{company(reds, blacks)} réussissent la traversée, avec {hops} sauts. Combien y a-t-il de simples pas ?",
        value=distance - 2 * hops,
        nudge="Calcule de combien de pierres les animaux avancent à eux tous. Un saut en fait gagner 2.",
        explanation=f"Une grenouille avance de {blacks + 1} pierres et un lapin de {reds + 1} : "
        f"{reds} × {blacks + 1} + {blacks} × {reds + 1} = {distance} en tout. Les sauts en font "
        f"{hops} × 2 = {2 * hops}. Il reste {distance} − {2 * hops} = {distance - 2 * hops} pas.",
        picture=_crossing(reds, blacks),
    )


@standalone(SIXIEME)
def formula(rng: Random) -> Question:
    counted = rng.choice(list(FORMULAS))
    choices = [*FORMULAS.values(), "2 × (r + n)"]
    return PickQuestion(
        "On appelle r le nombre de grenouilles rouges, et n celui des lapins noirs. Une seule pierre est libre. "
        f"Quelle formule donne le nombre de {counted} d'une traversée réussie ? Un coup est un pas ou un saut.",
        right=[[FORMULAS[counted]]],
        needs=1,
        choices=tuple(rng.sample(choices, len(choices))),
        nudge="Essaie chaque formule avec 1 grenouille et 1 lapin, puis avec 2 grenouilles et 3 lapins.",
        explanation="Chaque grenouille croise chaque lapin : r × n sauts. Il reste un pas par animal : r + n pas. "
        "Cela fait r × n + r + n coups. Sur l'image : 6 sauts, 5 pas et 11 coups.",
        picture=_crossing(2, 3),
    )


KINDS = (who_can_move, distance_of_one, distance_of_all, safe_move, next_in_table, hops_needed, steps_needed, formula)
