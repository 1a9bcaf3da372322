"""27 · Tigre."""

from jeux.drawing.cutouts import disc
from jeux.engine.french import count, listed, sentence
from jeux.engine.game import Example, Hint
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.prises.tigre import learning, questions, scene
from jeux.familles.prises.tigre.board import cage
from jeux.familles.prises.tigre.rules import ELEPHANTS, TIGER, Position, Rules
from jeux.familles.prises.tigre.scene import RADIUS, picture, piece
from jeux.search.duel import Duel


def evaluate(game: Rules, s: Position) -> float:
    """Captures first, then room to move."""
    return 10 * game.captured(s) + len(s.escapes)


def clue(game: Rules, s: Position) -> Hint | None:
    if not s.tiger:
        return Hint("Il faut 6 éléphants pour bloquer le tigre au sommet, et seulement 4 en bas.", proved=True)
    if prey := tuple(sorted(s.prey.values())):
        threat = f"le tigre menace {'les éléphants' if len(prey) > 1 else 'un éléphant'} en {listed(prey)}."
        return Hint(sentence(threat) if s.turn == TIGER else f"Attention : {threat}", prey, proved=True)
    if s.turn == TIGER:
        return Hint("Garde le plus de sorties possible, et guette un point libre derrière un éléphant.", proved=False)
    gaps = tuple(point for point in cage(s.tiger) if point not in s.herd)
    if not gaps:
        return None
    return Hint(f"Pour bloquer le tigre en {s.tiger}, il faudrait encore occuper {listed(gaps)}.", gaps, proved=True)


class Tigre(Rules):
    computer = Duel(
        clue=clue,
        evaluate=evaluate,
        # Elephants that always foresee the next jump are hard to beat, so level 2 overlooks one now and then.
        foresight={1: (1,), 2: (1, 2, 2, 3)},
    )
    scene = scene.table
    kinds = questions.KINDS
    initiation = learning.INITIATION

    def example(self) -> Example:
        s = Position(TIGER, "a2", frozenset({"S", "a1", "b2"}), 3)
        return Example(
            scene.picture(self, s, jump="c2"),
            "Le tigre peut sauter en c2 et prendre l'éléphant b2. L'éléphant a1 ne risque rien : "
            "derrière lui, S est occupé.",
        )

    def kit(self) -> Kit:
        board = picture(self, self.start())
        tiger = disc(RADIUS + 6, piece(self, TIGER), name="Tigre")
        elephant = disc(RADIUS + 6, piece(self, ELEPHANTS), name="Éléphant")
        note = (
            f"Le tigre gagne s'il prend {count(self.captures, 'éléphant')}. Quand tout le troupeau est posé, "
            f"fais un trait sur ton ardoise à chaque coup, et efface tout à chaque prise : "
            f"à {self.quiet_limit}, la partie est nulle."
        )
        return (
            Plate("Le plateau", [board], fitting(board), note),
            Plate("Les pions à découper", [tiger, *[elephant] * self.elephants], fitting(board)),
        )


GAME = Tigre
