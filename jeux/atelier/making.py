"""An invented game as real things: what to print and cut out, and how to draw it by hand."""

from collections.abc import Iterator

from jeux.atelier import scene
from jeux.atelier.recipe import BLACK, RED, Recipe
from jeux.drawing.cutouts import stones
from jeux.engine.french import count, listed, typeset
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Box, Scene
from jeux.engine.sides import SIDES

LARGEST_PAWN = 14  # millimetres of radius
CELL = 4  # centimetres, in a board drawn by hand


def kit(recipe: Recipe) -> Kit:
    layout = scene.laid(recipe, Box(0, 0, 620, 620))
    heights = [layout.at(place)[1] for place in recipe.board.points]
    height = min(max(heights) - min(heights) + 2.4 * layout.spacing + 30, 620)
    layout = scene.laid(recipe, Box(0, 0, 620, height))
    board = Scene(620, height, description="Le plateau").plus(scene.board(recipe, layout))
    radius = min(1.15 * layout.radius, LARGEST_PAWN / fitting(board))
    pawns = [pawn for seat in (RED, BLACK) for pawn in stones(SIDES[seat], radius, recipe.army(seat))]
    return Plate("Le plateau", [board], fitting(board)), Plate("Les pions", pawns, fitting(board))


def steps(recipe: Recipe) -> list[str]:
    """For a pupil with a ruler, a pair of compasses and some cardboard."""
    red, black = recipe.army(RED), recipe.army(BLACK)
    pawns = (
        f"Pour les pions, prends {red + black} bouchons ou boutons : {red} d'une couleur pour Rouge, "
        f"{black} d'une autre pour Noir."
    )
    printed = "Pour aller plus vite, colle le plateau et les pions imprimés sur du carton, puis découpe-les."
    return [typeset(step) for step in (*_tracing(recipe), *_marking(recipe), pawns, printed)]


def _tracing(recipe: Recipe) -> Iterator[str]:
    columns, rows = recipe.columns, recipe.rows
    match recipe.grid:
        case "squares" | "nodes":
            width, height = (CELL * (cells - (recipe.grid == "nodes")) for cells in (columns, rows))
            shape = (
                f"un carré de {width} cm de côté" if width == height else f"un rectangle de {width} cm sur {height} cm"
            )
            yield f"Sur du carton, trace {shape}, avec ta règle et ton équerre."
            yield f"Fais une marque tous les {CELL} cm sur ses côtés, puis relie les marques qui se font face."
            if recipe.grid == "nodes":
                yield "Ajoute les diagonales du modèle. " * recipe.diagonals + "Dessine un rond sur chaque nœud."
        case "hexagons":
            yield "Trace un cercle de 2,5 cm de rayon, et reporte 6 fois ce rayon tout autour, avec ton compas."
            yield "Relie les 6 marques et découpe cet hexagone : c'est ton gabarit."
            yield f"Fais-en le tour sur du carton pour tracer {rows} lignes de {columns} hexagones, bien serrés."
        case "triangles":
            yield "Avec ton compas, construis un triangle dont les 3 côtés mesurent 6 cm, et découpe-le."
            yield f"Fais-en le tour sur du carton pour tracer {rows} lignes de {columns} triangles, tête-bêche."
        case "star":
            yield f"Sur du carton, trace un cercle de 12 cm de rayon, avec {recipe.branches} points bien espacés."
            yield "Relie chaque point à celui qui vient après son voisin."
            yield "Dessine un rond sur chaque pointe et sur chaque croisement."
        case "track":
            yield f"Sur du carton, trace {recipe.length} ronds à la file, en faisant le tour d'un bouchon."
            yield f"Relie chaque rond au suivant, et numérote-les de 1 à {recipe.length}."
        case "network":
            yield f"Sur du papier quadrillé, place tes {len(recipe.points)} points comme sur le modèle, bien espacés."
            yield f"Trace {count(len(recipe.board.lines), 'trait')} à la règle, puis colle ta feuille sur du carton."


def _marking(recipe: Recipe) -> Iterator[str]:
    if recipe.goal == "connect":
        yield "Colorie en rouge les bords du bas et du haut, et en noir ceux de gauche et de droite."
    if recipe.goal == "reach":
        yield f"Marque les arrivées : {listed(recipe.red_goal)} pour Rouge, {listed(recipe.black_goal)} pour Noir."
