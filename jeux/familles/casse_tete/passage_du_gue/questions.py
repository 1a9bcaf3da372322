"""Distances along a row, planning, and the way from a table of results to a formula."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from jeux.drawing.theme import BLUE, DARK_WOOD, PAPER, SAND
from jeux.engine.french import listed, sentence, worked_sum
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CM2, FURTHER, NumberQuestion, PickQuestion, Question, any_of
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
from jeux.search.puzzle import by_trial

FILES = [(reds, blacks) for reds in range(2, 6) for blacks in range(2, 6) if 4 < reds + blacks < 9]
RULE = (
    "Les grenouilles doivent passer à droite et les lapins à gauche, sans jamais reculer. "
    "Un animal va sur une pierre libre : d'un pas, ou en sautant par-dessus un seul animal."
)


def _proviso(game: Rules) -> str:
    return f"Ici, on {'peut sauter' if game.jump_own else 'ne saute pas'} par-dessus sa propre couleur."


def _premise(game: Rules) -> str:
    """With two free stones, a jump over one's own colour need not block the ford, and the counts would vary."""
    if game.gaps == 1:
        return "Une seule pierre est libre."
    return f"Il y a {game.gaps} pierres libres, et personne ne saute par-dessus sa propre couleur."


def _leg(game: Rules, s: Position, stone: int) -> str:
    gait = "saut" if game.stride(s.row, stone) == HOP else "pas"
    return f"un {gait} de {name(stone)} à {name(game.landing(s.row, stone))}"


def _journeys(game: Rules, s: Position) -> list[tuple[int, int]]:
    """Each animal's stone, and the one that it ends on if it passes none of its own kind."""

    def stones(row: str) -> list[int]:
        return [stone for kind in (RED, BLACK) for stone, there in enumerate(row) if there == kind]

    return sorted(zip(stones(s.row), stones(game.goal), strict=True))


@about_position(CE1, "deplacements")
def who_can_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s):
        return None
    return PickQuestion(
        f"Touche tous les animaux qui peuvent avancer maintenant. {_proviso(game)}",
        right=[[stone for (stone,) in game.moves(s)]],
        nudge="Pars d'une pierre libre. Qui peut y arriver par un pas ? Et par un saut ?",
        explanation=f"On peut faire {listed((_leg(game, s, stone_of(move)) for move in game.moves(s)), 'ou')}.",
        picture=picture(game.goal, s.row, touchable=True),
    )


@about_position(CE1, "deplacements", slate=True)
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


@about_position(CE1, "problemes-etapes")
def distance_of_all(game: Rules, s: Position, rng: Random) -> Question | None:
    journeys = [(start, end) for start, end in _journeys(game, s) if start != end]
    if len(journeys) < 2 or game.is_over(s):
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


@about_position(CE1, "justifier", when=lambda game: game.reds + game.blacks > 2, debate=RULE)
def safe_move(game: Rules, s: Position, rng: Random) -> Question | None:
    good, way = game.safe_moves(s), by_trial(game, s, Effort())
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


@about_rules(CM2, "suites", slate=True)
def next_in_table(game: Rules, rng: Random) -> Question:
    shown = rng.randint(4, 5)
    asked = shown + rng.randint(1, 4)
    moves = [each * (each + 2 * game.gaps) for each in range(1, asked + 1)]
    known, rises = moves[:shown], [after - before for before, after in pairwise(moves)]
    seen, coming = rises[: shown - 1], rises[shown - 1 :]
    words = f"Avec {listed(range(1, shown + 1))} animaux de chaque côté, on traverse le gué en {listed(known)} coups."
    premise = f"{_premise(game)} " * (game.gaps > 1)
    rows = [*((str(each), str(needed)) for each, needed in enumerate(known, 1)), (str(asked), "?")]
    return NumberQuestion(
        f"{premise}{words} Combien de coups faut-il avec {asked} animaux de chaque côté ?",
        value=moves[-1],
        nudge="Calcule l'écart entre un nombre de coups et le suivant. Comment grandit-il ?",
        explanation=f"Les écarts sont {listed(seen)} : ils augmentent de 2. "
        f"{'Les suivants sont' if coming[1:] else 'Le suivant est'} {listed(coming)}. "
        f"Il faut {worked_sum((known[-1], *coming))} coups.",
        picture=Scene(440, 60 * len(rows) + 64, description=words).plus(_results(rows)),
    )


def _results(results: list[tuple[str, str]]) -> Iterator[Shape]:
    rows = [("Animaux par côté", "Coups"), *results]
    for line, row in enumerate(rows):
        for column, text in enumerate(row):
            cell = Box(2 + 218 * column, 2 + 60 * line, 218, 60)
            yield Rect(cell, fill=PAPER if line else SAND, stroke=DARK_WOOD)
            yield Text(text, cell.centre, 30 if line else 23, BLUE if line else DARK_WOOD, bold=True)


def _crossing(game: Rules, reds: int, blacks: int) -> Scene:
    middle = FREE * game.gaps
    return picture(BLACK * blacks + middle + RED * reds, RED * reds + middle + BLACK * blacks)


@about_rules(CM2, "denombrement", debate=RULE)
def hops_needed(game: Rules, rng: Random) -> Question:
    reds, blacks = rng.choice(FILES)
    return NumberQuestion(
        f"{_premise(game)} {company(reds, blacks)} réussissent la traversée. Combien y a-t-il de sauts en tout ?",
        value=reds * blacks,
        nudge="Combien de lapins chaque grenouille doit-elle croiser ? Il faut un saut pour se croiser.",
        explanation=f"Chaque grenouille croise chaque lapin une seule fois, en un saut : "
        f"{reds} × {blacks} = {reds * blacks} sauts.",
        picture=_crossing(game, reds, blacks),
    )


@about_rules(CM2, "problemes-etapes")
def steps_needed(game: Rules, rng: Random) -> Question:
    reds, blacks = rng.choice(FILES)
    hops, frog, rabbit = reds * blacks, blacks + game.gaps, reds + game.gaps
    distance = reds * frog + blacks * rabbit
    return NumberQuestion(
        f"{_premise(game)} {company(reds, blacks)} réussissent la traversée, avec {hops} sauts. "
        "Combien y a-t-il de simples pas ?",
        value=distance - 2 * hops,
        nudge="Calcule de combien de pierres les animaux avancent à eux tous. Un saut en fait gagner 2.",
        explanation=f"Une grenouille avance de {frog} pierres et un lapin de {rabbit} : "
        f"{reds} × {frog} + {blacks} × {rabbit} = {distance} en tout. Les sauts en font "
        f"{hops} × 2 = {2 * hops}. Il reste {distance} − {2 * hops} = {distance - 2 * hops} pas.",
        picture=_crossing(game, reds, blacks),
    )


@about_rules(FURTHER, "suites")
def formula(game: Rules, rng: Random) -> Question:
    steps, decoy = ("r + n", "2 × (r + n)") if game.gaps == 1 else ("2 × (r + n)", "r + n")
    formulas = {"sauts": "r × n", "pas": steps, "coups": f"r × n + {steps}"}
    counted, choices = rng.choice(list(formulas)), [*formulas.values(), decoy]
    return PickQuestion(
        f"On appelle r le nombre de grenouilles rouges, et n celui des lapins noirs. {_premise(game)} "
        f"Quelle formule donne le nombre de {counted} d'une traversée réussie ? Un coup est un pas ou un saut.",
        right=[[formulas[counted]]],
        needs=1,
        choices=tuple(rng.sample(choices, len(choices))),
        nudge="Essaie chaque formule avec 1 grenouille et 1 lapin, puis avec 2 grenouilles et 3 lapins.",
        explanation=f"Chaque grenouille croise chaque lapin : r × n sauts. Il reste {game.gaps} pas par animal : "
        f"{steps} pas. Cela fait {formulas['coups']} coups. "
        f"Sur l'image : 6 sauts, {5 * game.gaps} pas et {6 + 5 * game.gaps} coups.",
        picture=_crossing(game, 2, 3),
    )


KINDS = (who_can_move, distance_of_one, distance_of_all, safe_move, next_in_table, hops_needed, steps_needed, formula)
