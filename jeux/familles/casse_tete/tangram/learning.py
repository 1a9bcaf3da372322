"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step
from jeux.familles.casse_tete.tangram.figures import SAILBOAT, SAILBOAT_PIECES
from jeux.familles.casse_tete.tangram.hand import PUT_AWAY
from jeux.familles.casse_tete.tangram.rules import Position

# Naming the pieces keeps « Autres figures » off the scene.
_HUT = {"silhouette": "cabane", "pieces": ("moyen", "carre", "petit-1", "petit-2")}
_BOAT = {"silhouette": "barque", "pieces": ("carre", "petit-1", "petit-2")}
_SAILBOAT = {"silhouette": SAILBOAT, "pieces": SAILBOAT_PIECES}
_KEEL = "moyen tourner tourner 2,0.67"


def _lays_a_piece(s: Position, move: Move, after: Position) -> bool:
    return len(after.laid) > len(s.laid)


INITIATION = Initiation[Position](
    (
        Step(
            "Pose le carré jaune sur la cabane.",
            "Fais glisser la pièce, ou touche-la puis touche sa place.",
            "carre 0.5,0.5",
            also=lambda s, move, after: move[0] == "carre",
            options=_HUT,
            praise="Ta pièce est posée, et elle ne dépasse pas.",
            again="Prends le carré jaune, et pose-le en bas de la cabane.",
        ),
        Step(
            "Tourne un triangle, et pose-le.",
            "Rien ne doit dépasser : touche la pièce, puis « Tourner » autant de fois qu'il faut.",
            "petit-1 tourner 2.33,0.67",
            after="carre 1.5,0.5",
            also=_lays_a_piece,
            options=_BOAT,
            praise="Bien tourné, le triangle entre juste à côté du carré.",
            again="Laisse le carré à sa place. Prends un triangle dans la boîte.",
        ),
        Step(
            "Range le triangle rose dans la boîte.",
            "Deux pièces ne vont pas l'une sur l'autre : touche celle qui gêne, puis « Ranger ».",
            f"petit-1 {PUT_AWAY}",
            after="petit-1 1.33,0.33",
            options=_BOAT,
            praise="Maintenant, il y a de la place pour le carré.",
            again="Le triangle rose prend la place du carré. Remets-le dans la boîte.",
        ),
        Step(
            "Retourne la pièce violette, et pose-la.",
            "Le bouton « Retourner » retourne ta pièce comme une crêpe.",
            "parallelogramme retourner 1,0.5",
            after=_KEEL,
            options=_SAILBOAT,
            praise="Retournée, elle penche du bon côté.",
            again="Touche la pièce violette, puis « Retourner ». Pose-la à gauche du triangle vert.",
        ),
        Step(
            "Pose la dernière pièce.",
            "Quand toute la figure sombre est recouverte, tu as gagné.",
            "petit-1 1.33,1.33",
            after=f"{_KEEL}, parallelogramme retourner 1,0.5",
            options=_SAILBOAT,
            praise="Toutes les pièces ont servi, et voilà un bateau !",
            again="Ces deux pièces sont bien placées. Pose le triangle rose sur la voile.",
        ),
    ),
    beginners={"silhouette": "barque"},
)
