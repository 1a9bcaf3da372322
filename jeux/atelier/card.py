"""The rule card that a recipe amounts to, for the pupil to rewrite."""

from collections.abc import Iterator

from jeux.atelier.recipe import BLACK, RED, Recipe
from jeux.atelier.rules import EDGES
from jeux.engine.french import count, listed, typeset
from jeux.engine.sides import SIDES

SECTIONS = ("Matériel", "But du jeu", "Départ", "Déroulement", "Règles")
MOST_LISTED = 8  # places; more are better seen than read

_PLACINGS = {
    "near": "Si tu as déjà un pion sur le plateau, tu dois poser à côté d'un de tes pions.",
    "apart": "Tu ne peux pas poser à côté d'un pion adverse.",
    "falling": "Ton pion va toujours sur la place libre la plus basse de sa colonne.",
}
_MOVEMENTS = {
    "none": "Un pion posé ne bouge plus.",
    "step": "Un pion avance d'un seul pas, vers une place voisine et libre.",
    "jump": "Un pion avance d'un pas, ou saute par-dessus un pion voisin si la place juste derrière est libre.",
    "slide": "Un pion avance en ligne droite, d'autant de places que tu veux, tant que la voie est libre.",
    "fly": "Un pion peut aller sur n'importe quelle place libre.",
}
_CAPTURES = {
    "landing": "Tu peux prendre un pion adverse qui te barre la route : enlève-le, et mets le tien à sa place.",
    "leap": "Tu peux prendre un pion adverse voisin en sautant par-dessus, si la place juste derrière est libre.",
    "sandwich": "Si ton coup coince un pion adverse entre deux des tiens, en ligne, tu le prends.",
}


def drafted(recipe: Recipe) -> dict[str, str]:
    """By section, a sentence a line."""
    parts = (_material, _aim, _start, _course, _rules)
    return {section: typeset("\n".join(part(recipe))) for section, part in zip(SECTIONS, parts, strict=True)}


def _material(recipe: Recipe) -> Iterator[str]:
    places, size = len(recipe.board.points), f"{recipe.rows} lignes de {recipe.columns}"
    yield {
        "squares": f"Une grille de {places} cases : {size}.",
        "nodes": f"Un quadrillage de {places} nœuds : {size}.",
        "hexagons": f"Une grille de {places} hexagones : {size}.",
        "triangles": f"Une grille de {places} triangles : {size}.",
        "star": f"Une étoile à {recipe.branches} branches, avec ses {places} points.",
        "track": f"Une piste de {places} places.",
        "network": f"Un réseau de {count(places, 'point')}.",
    }[recipe.grid]
    red, black = recipe.army(RED), recipe.army(BLACK)
    yield f"{count(red, 'pion rouge')} et {count(black, 'pion noir')}."


def _aim(recipe: Recipe) -> Iterator[str]:
    yield {
        "align": f"Aligner {recipe.row} de ses pions, côte à côte.",
        "connect": f"Faire une chaîne de pions : Rouge relie {EDGES[RED]}, Noir relie {EDGES[BLACK]}.",
        "block": "Bloquer tous les pions de son adversaire.",
        "reach": "Amener un de ses pions sur une arrivée de sa couleur.",
        "capture": f"Prendre {count(recipe.prizes, 'pion')} à son adversaire.",
        "last": "Jouer le dernier coup de la partie.",
        "not_last": "Obliger son adversaire à jouer le dernier coup de la partie.",
    }[recipe.goal]


def _start(recipe: Recipe) -> Iterator[str]:
    if not any(recipe.pawns):
        yield "Le plateau est vide."
    for side, pawns in zip(SIDES, recipe.pawns, strict=False):
        if pawns:
            where = f"en {listed(pawns)}" if len(pawns) <= MOST_LISTED else "comme sur l'image"
            yield f"{side.name} met {count(len(pawns), 'pion')} {where}."
    if recipe.hand:
        yield f"Chacun a {count(recipe.hand, 'pion')} en main."
    yield "Rouge commence."


def _course(recipe: Recipe) -> Iterator[str]:
    yield f"À tour de rôle, {'déplace un de tes pions' if recipe.hand == 0 else 'pose un pion sur une place libre'}."
    if recipe.hand and recipe.movement != "none":
        yield "Quand tu n'as plus de pion en main, déplace un de tes pions à chaque tour."


def _rules(recipe: Recipe) -> Iterator[str]:
    yield _neighbourhood(recipe)
    if recipe.hand != 0 and recipe.placing in _PLACINGS:
        yield _PLACINGS[recipe.placing]
    yield _MOVEMENTS[recipe.movement]
    if recipe.capture in _CAPTURES:
        yield _CAPTURES[recipe.capture]
    if recipe.goal == "not_last":
        yield "On ne passe pas son tour. Si tu ne peux plus jouer, tu as gagné."
    else:
        is_draw = recipe.stuck == "draw" and recipe.goal not in ("block", "last")
        result = "la partie est nulle" if is_draw else "tu as perdu"
        yield f"On ne passe pas son tour. Si tu ne peux plus jouer, {result}."
    if recipe.may_go_round:
        moves = "déplacements" if recipe.capture == "none" else "déplacements de suite sans prise"
        yield f"Après {recipe.patience} {'prises' if recipe.hand is None else moves}, la partie est nulle."


def _neighbourhood(recipe: Recipe) -> str:
    if recipe.grid == "squares":
        return "Les diagonales comptent." if recipe.diagonals else "Les diagonales ne comptent pas."
    if recipe.board.outlines:
        return "Deux places sont voisines quand elles ont un côté en commun."
    return "Deux places sont voisines quand un trait va de l'une à l'autre."
