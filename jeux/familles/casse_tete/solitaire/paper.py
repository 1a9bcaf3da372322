"""The board, its 32 marbles, and the small figures to practise on."""

from dataclasses import replace

from jeux.drawing.cutouts import disc
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Circle, Scene, Text
from jeux.familles.casse_tete.solitaire.board import FIGURES, FULL, HOLES, Figure
from jeux.familles.casse_tete.solitaire.drawing import GLASS, LAYOUT, marble
from jeux.familles.casse_tete.solitaire.rules import Rules
from jeux.familles.casse_tete.solitaire.scene import miniature, picture


def kit(game: Rules) -> Kit:
    dots = (Circle(LAYOUT.at(hole), 6, fill=GLASS) for hole in sorted(game.start().pawns))
    board = replace(picture(frozenset(), dots), description="Un plateau de 33 trous en forme de croix.")
    scale, marbles = fitting(board), [disc(28, marble(), name="Bille")] * (len(HOLES) - 1)
    challenges = [_challenge(figure) for name, figure in FIGURES.items() if name != FULL]
    return (
        Plate("Le plateau", [board], scale, "Au départ, pose une bille sur chaque trou marqué d'un point."),
        Plate("Les billes", marbles, scale, "Découpe-les sur les pointillés, ou prends des jetons."),
        Plate("Les petits défis", challenges, 0.28, "Pose tes billes comme sur un dessin. N'en laisse qu'une !"),
    )


def _challenge(figure: Figure) -> Scene:
    drawn = miniature(frozenset(figure.holes.split()))
    return replace(drawn, height=146).plus(Text(figure.title, (drawn.width / 2, 131), 14))
