"""Why a recipe cannot be played yet, and what to change."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.atelier.game import Invented
from jeux.atelier.players import FAR, pawns_to_join
from jeux.atelier.recipe import BLACK, RED, Recipe
from jeux.atelier.rules import EDGES
from jeux.engine.french import only, typeset
from jeux.engine.sides import SIDES

BOARD, PAWNS, MOVES, GOAL = range(4)  # the steps of making a game
FEWEST_POINTS = 3


class Problem(NamedTuple):
    step: int  # where it can be mended
    text: str


def problem(recipe: Recipe) -> Problem | None:
    """The first, since each check takes for granted that those before it have passed."""
    found = next((each for check in (_board, _pawns, _moves, _goal, _start) for each in check(recipe)), None)
    return found and found._replace(text=typeset(found.text))


def _board(recipe: Recipe) -> Iterator[Problem]:
    if len(recipe.board.points) < FEWEST_POINTS:
        yield Problem(BOARD, f"Dessine ton réseau : il lui faut au moins {FEWEST_POINTS} points.")
    for point, near in recipe.board.network.neighbours.items():
        if not near:
            yield Problem(BOARD, f"Le point {point} n'est relié à rien. Trace un trait, ou enlève ce point.")


def _pawns(recipe: Recipe) -> Iterator[Problem]:
    for seat in (RED, BLACK):
        if not recipe.army(seat):
            yield Problem(PAWNS, f"{SIDES[seat].name} n'a aucun pion. Mets-en sur le plateau, ou donne-lui-en à poser.")
    if recipe.placing == "falling" and recipe.hand != 0 and recipe.grid not in ("squares", "nodes"):
        yield Problem(PAWNS, "Ta grille n'a pas de colonnes bien droites : choisis une autre façon de poser.")


def _moves(recipe: Recipe) -> Iterator[Problem]:
    moves, places, pawns = recipe.movement != "none", len(recipe.board.points), recipe.army(RED) + recipe.army(BLACK)
    if not moves and recipe.hand == 0:
        yield Problem(MOVES, "Il n'y a aucun pion à poser, et les pions ne bougent pas : personne ne peut jouer.")
    if moves and recipe.hand is None:
        yield Problem(PAWNS, "Les pions ne bougent qu'une fois tous posés. Choisis combien chacun en a à poser.")
    if moves and (pawns > places or (pawns == places and recipe.capture != "landing")):
        yield Problem(PAWNS, f"Avec {pawns} pions pour {places} places, il ne reste pas de place pour bouger.")
    if not moves and recipe.capture in ("landing", "leap"):
        yield Problem(MOVES, "Pour prendre de cette façon, il faut que les pions bougent.")
    if recipe.movement == "fly" and recipe.capture == "landing":
        yield Problem(MOVES, "Un pion qui va n'importe où prendrait n'importe quoi. Change l'un de ces deux choix.")
    needs_three = recipe.movement == "jump" or recipe.capture in ("leap", "sandwich")
    if needs_three and not any(recipe.board.network.jumps.values()):
        yield Problem(MOVES, "Pour sauter ou coincer un pion, il faut 3 places en ligne, et ta grille n'en a pas.")


def _goal(recipe: Recipe) -> Iterator[Problem]:
    longest = max(map(len, recipe.board.lines))
    if recipe.goal == "align" and recipe.row > longest:
        yield Problem(GOAL, f"On ne peut pas aligner {recipe.row} pions : ta plus longue ligne a {longest} places.")
    if recipe.goal == "connect" and (recipe.grid == "track" or any(a & b for a, b in recipe.board.edges)):
        yield Problem(GOAL, "Ta grille n'a pas quatre bords à relier. Choisis un autre but, ou une autre grille.")
    if recipe.goal == "block" and recipe.movement == "none":
        yield Problem(MOVES, "Pour bloquer des pions, il faut qu'ils puissent bouger. Choisis un déplacement.")
    if recipe.goal == "capture" and recipe.capture == "none":
        yield Problem(MOVES, "Pour gagner, il faut prendre des pions. Choisis comment on les prend.")
    for seat in (RED, BLACK):
        yield from (Problem(GOAL, text) for text in _out_of_reach(recipe, seat))


def _out_of_reach(recipe: Recipe, seat: int) -> Iterator[str]:
    name, army = SIDES[seat].name, recipe.army(seat)
    has_only = f"{name} n'a {only(army, 'pion')}"
    if recipe.goal == "align" and army < recipe.row:
        yield f"{has_only} : il ne pourra jamais en aligner {recipe.row}."
    if recipe.goal == "capture" and army < recipe.prizes and recipe.hand is not None:
        yield f"{has_only} : on ne pourra jamais lui en prendre {recipe.prizes}."
    if recipe.goal == "reach" and not recipe.goals[seat]:
        yield f"{name} n'a pas d'arrivée. Touche le plateau pour lui en donner une."
    if recipe.goal == "connect":
        needed = pawns_to_join(Invented(recipe), *recipe.board.edges[seat], (), ())
        if needed == FAR:
            yield f"Aucun chemin ne relie {EDGES[seat]} : {name} ne peut pas gagner."
        if army < needed:
            yield f"{has_only}, et il en faut {needed} pour relier {EDGES[seat]}."


def _start(recipe: Recipe) -> Iterator[Problem]:
    game = Invented(recipe)
    start = game.start()
    for seat in (RED, BLACK):
        if game.has_won(start, seat):
            yield Problem(PAWNS, f"{SIDES[seat].name} a gagné avant même de jouer ! Change ses pions de départ.")
    if not game.moves(start):
        yield Problem(PAWNS, "Rouge commence, mais il ne peut jouer aucun coup. Change les pions de départ.")
    for move in game.moves(start):
        if game.is_over(after := game.play(start, move)):
            ending = f"{game.tell(start, move)} {game.outcome(after).reason}"
            yield Problem(GOAL, f"La partie peut finir avant que Noir ait joué ! {ending}")
