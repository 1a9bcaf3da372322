"""02 · Tangram."""

from jeux.drawing.theme import SAND
from jeux.engine.french import sentence
from jeux.engine.game import Example, Move, Remark, View
from jeux.engine.kit import Kit
from jeux.engine.ladder import Rung
from jeux.engine.scene import Box, Rect, Scene
from jeux.familles.casse_tete.tangram import paper, questions, scene
from jeux.familles.casse_tete.tangram.drawing import framing, shadow, tiles
from jeux.familles.casse_tete.tangram.figures import FIGURES
from jeux.familles.casse_tete.tangram.hand import FLIP, PUT_AWAY
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES, forms
from jeux.familles.casse_tete.tangram.rules import Position, Rules, shared_out
from jeux.search.backtracking import Effort

_FEW, _SQUARED, _SLANTED = "Pour commencer", "Les sept pièces", "Avec des pièces penchées"


class Tangram(Rules):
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

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return scene.table(self, s, view)

    def miniature(self) -> Scene:
        s = self.start()
        figure = self.figure(s)
        plane = framing(figure.outline, Box(6, 6, 148, 108), 36)
        return Scene(160, 120, description=f"{sentence(figure.title)}.").plus(
            shadow(figure, plane), tiles(s.laid, plane)
        )

    @property
    def aim(self) -> str:
        return "recouvrir toute la figure"

    def solved(self) -> tuple[int, ...]:
        """A figure that cannot be filled is refused as an option."""
        return (0,)

    def finish(self, s: Position, effort: Effort) -> list[Move] | None:
        way = [self.taking(s, piece).over(place).picks for piece, place in self.way_on(s).items()]
        return way if way or self.is_over(s) else None

    def salvage(self, s: Position) -> Move:
        """Take off a piece that strays from the nearest filling."""
        fillings = self.figure(s).completions([s.laid[piece] for piece in self.fixed(s)])
        nearest = max(fillings, key=lambda filling: len(filling.intersection(s.places)))
        return next(piece.name for piece, place in s.laid.items() if place not in nearest), PUT_AWAY

    def clue(self, s: Position, move: Move) -> Remark:
        return Remark(f"Les grandes pièces d'abord : cherche où va {PIECES[move[0]].called}.", move[:1])

    def advise(self, s: Position, move: Move) -> Remark:
        piece = PIECES[move[0]]
        if move[-1] == PUT_AWAY:
            return Remark(f"Range {piece.called}.", move[:1])
        order = f"Retourne {piece.called} et pose-le" if FLIP in move else f"Pose {piece.called}"
        return Remark(f"{order} {self.figure(s).whereabouts(self.way_on(s)[piece])}.", (piece.name, scene.HINTED))

    def flaw(self, s: Position) -> Remark:
        figure = self.figure(s)
        for piece in self.waiting(s):
            if not any(figure.places(form, s.laid.values()) for form in forms(figure.at_rest(piece), figure.step)):
                return Remark(f"Il n'y a plus de place pour {piece.called}.", (piece.name,))
        return Remark("")

    def example(self) -> Example:
        fox = FIGURES["renard"]
        left, right = (framing(fox.outline, Box(x, 14, 196, 222), 60) for x in (12, 232))
        picture = Scene(440, 250, description="La silhouette d'un renard, puis la même, recouverte par les pièces.")
        return Example(
            picture.plus(
                Rect(Box(0, 0, 440, 250), 12, fill=SAND),
                shadow(fox, left),
                tiles(shared_out(fox, fox.fillings[0], ALL_SEVEN), right),
            ),
            "Les sept pièces recouvrent exactement le renard : aucune ne dépasse, aucune n'en chevauche une autre.",
        )

    def kit(self) -> Kit:
        return paper.kit(self)


GAME = Tangram
