"""Questions about turning and mirroring a solution."""

from dataclasses import replace
from random import Random

from jeux.drawing.grids import Chequer, pawn
from jeux.drawing.theme import BLUE, INK
from jeux.engine.french import addition, listed
from jeux.engine.kinds import standalone
from jeux.engine.question import CM2, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Line, Scene
from jeux.familles.casse_tete.huit_pions.pictures import NO_PAWNS, names, picture
from jeux.familles.casse_tete.huit_pions.rules import (
    Pawns,
    solutions,
)
from jeux.familles.casse_tete.huit_pions.scene import described, pawns_on, square_targets
from jeux.geometry.grid import Square, reflections, turns


def _build_image(solution: Pawns, image: dict[Square, Square], text: str, nudge: str) -> Question:
    """The model stands on the left, and the pupil fills the grid on the right."""
    size = len(solution)
    model, copy = Chequer(size, 0, 0, 315), Chequer(size, 365, 0, 315)
    drawn = Scene(680, 315, description=f"Modèle. {described(solution, size)} À sa droite, une grille vide.")
    return PickQuestion(
        text,
        on_paper=text.replace("Construis", "Dessine"),
        right=[names(list(image.values()))],
        needs=size,
        stamp=pawn(BLUE, (0, 0), copy.cell),
        nudge=nudge,
        explanation=f"Pion par pion : {listed(f'{a.name} va en {b.name}' for a, b in sorted(image.items()))}.",
        picture=drawn.plus(model.draw(), pawns_on(model, solution), copy.draw(), square_targets(copy, NO_PAWNS)),
    )


@standalone(CM2)
def mirror_image(rng: Random) -> Question:
    solution = rng.choice(solutions(5) + solutions(6))
    question = _build_image(
        solution,
        {square: square.mirrored(len(solution)) for square in solution},
        "Le trait en pointillés est un miroir. Construis à droite le reflet de cette solution.",
        "Chaque pion reste sur sa ligne, et à la même distance du miroir.",
    )
    mirror = Line(((350, 2), (350, 313)), stroke=INK, width=3, dashed=True)
    return replace(question, picture=question.picture.plus(mirror))


@standalone(CM2)
def quarter_turn(rng: Random) -> Question:
    lopsided = [s for s in solutions(5) + solutions(6) if turns(s, len(s))[1] != s]
    solution = rng.choice(lopsided)
    return _build_image(
        solution,
        {square: square.turned(len(solution)) for square in solution},
        "Fais tourner cette solution d'un quart de tour, dans le sens des aiguilles d'une montre. "
        "Construis le résultat à droite.",
        "La ligne du haut devient la colonne de droite. La colonne de gauche devient la ligne du haut.",
    )


@standalone(CM2)
def family_size(rng: Random) -> Question:
    size = rng.choice((4, 5, 5, 6))
    solution = rng.choice(solutions(size))
    turned = len(set(turns(solution, size)))
    family = len({*turns(solution, size), *reflections(solution, size)})
    why = {1: "Un quart de tour redonne la même solution.", 2: "Un demi-tour redonne la même solution."}
    return NumberQuestion(
        "Tu peux tourner cette solution et la regarder dans un miroir. "
        "Combien de solutions différentes obtiens-tu, en comptant celle-ci ?",
        value=family,
        nudge="Fais un quart de tour, puis un demi-tour : retrouves-tu la même ? Recommence avec son reflet.",
        explanation=f"{why.get(turned, 'Chaque quart de tour donne une autre solution.')} En tournant, on en a donc "
        f"{turned}. Le miroir en donne autant : {addition((turned, family - turned))} = {family}.",
        picture=picture(size, solution),
    )
