"""02 · Tangram."""

from jeux.drawing.theme import SAND
from jeux.engine.french import sentence
from jeux.engine.game import Example
from jeux.engine.ladder import Rung
from jeux.engine.scene import Box, Rect, Scene
from jeux.familles.casse_tete.tangram import hints, learning, paper, questions, scene
from jeux.familles.casse_tete.tangram.drawing import framing, shadow, tiles
from jeux.familles.casse_tete.tangram.figures import FIGURES, SAILBOAT, SAILBOAT_PIECES
from jeux.familles.casse_tete.tangram.making import silhouette
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES
from jeux.familles.casse_tete.tangram.rules import Rules, shared_out

_FEW, _SQUARED, _SLANTED = "Pour commencer", "Les sept pièces", "Avec des pièces penchées"


class Tangram(Rules):
    computer = hints.COACH
    kit = paper.kit
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS
    ladder = (
        Rung("barque", "La barque, en 3 pièces", {"silhouette": "barque"}, _FEW),
        Rung("cabane", "La cabane, en 4 pièces", {"silhouette": "cabane"}, _FEW),
        Rung("sapin-3", "Le sapin, 3 pièces posées", {"silhouette": "sapin", "given": 3}, _FEW),
        Rung("coeur", "Le cœur, en 5 pièces", {"silhouette": "coeur"}, _FEW),
        Rung("fusee-2", "La fusée, 2 pièces posées", {"silhouette": "fusee", "given": 2}, _SQUARED),
        Rung("fleche", "La flèche", {}, _SQUARED),
        Rung("pont", "Le pont", {"silhouette": "pont"}, _SQUARED),
        Rung("carre", "Le grand carré", {"silhouette": "carre"}, _SQUARED),
        Rung("danseuse", "La danseuse", {"silhouette": "danseuse"}, _SLANTED),
        Rung("chat-assis", "Le chat assis", {"silhouette": "chat-assis"}, _SLANTED),
        Rung("cygne", "Le cygne", {"silhouette": "cygne"}, _SLANTED),
        Rung("maison", "La maison", {"silhouette": "maison"}, _SLANTED),
    )

    def miniature(self) -> Scene:
        s = self.start()
        figure = self.figure(s)
        plane = framing(figure.outline, Box(6, 6, 148, 108), 36)
        return Scene(160, 120, description=f"{sentence(figure.title)}.").plus(
            shadow(figure, plane), tiles(s.laid, plane)
        )

    def example(self) -> Example:
        if self.in_play == ALL_SEVEN:
            figure, name, pieces = FIGURES["renard"], "renard", "Les sept pièces"
        else:
            three = tuple(PIECES[name] for name in SAILBOAT_PIECES)
            figure, name, pieces = silhouette(SAILBOAT, three), "bateau", "Ici, trois pièces"
        left, right = (framing(figure.outline, Box(x, 14, 196, 222), 60) for x in (12, 232))
        picture = Scene(440, 250, description=f"La silhouette d'un {name}, puis la même, recouverte par les pièces.")
        return Example(
            picture.plus(
                Rect(Box(0, 0, 440, 250), 12, fill=SAND),
                shadow(figure, left),
                tiles(shared_out(figure, figure.fillings[0], figure.pieces), right),
            ),
            f"{pieces} recouvrent exactement le {name} : aucune ne dépasse, aucune n'en chevauche une autre.",
        )


GAME = Tangram
