"""17 · Ennéagramme."""

from jeux.drawing.cutouts import disc
from jeux.engine.french import count, listed
from jeux.engine.game import Example, Hint
from jeux.engine.kit import Kit, Plate
from jeux.familles.nombres.enneagramme import drawing, learning, questions, scene
from jeux.familles.nombres.enneagramme.drawing import RADIUS, bare, pawn
from jeux.familles.nombres.enneagramme.rules import Position, Rules
from jeux.search.duel import FORESIGHT, Duel

SCALE = 0.33  # which leaves room for two rows of pawns


def clue(game: Rules, s: Position) -> Hint | None:
    chains = game.star.chains(s.pawns)
    if len(s.pawns) in (1, game.points):
        return None
    if game.misere:
        aim = "À la fin, il faut laisser un nombre impair de pions isolés."
    else:
        aim = "Si tu laisses des chaînes égales deux par deux, tu pourras imiter l'adversaire."
    if len(chains) == len(s.pawns):
        return Hint(f"Il reste {count(len(chains), 'pion')}, tous isolés : est-ce pair ou impair ?", proved=False)
    return Hint(f"Suis les traits : {listed('-'.join(chain) for chain in chains)}. {aim}", proved=False)


class Enneagramme(Rules):
    computer = Duel(
        clue=clue,
        speed=60_000,
        foresight={**FORESIGHT, 2: (4,)},
    )
    scene = scene.table
    initiation = learning.INITIATION
    kinds = questions.KINDS

    def example(self) -> Example:
        star = self.star
        joined, apart = star.after("1"), "2" if star.step > 1 else "3"
        return Example(
            drawing.picture(star, star.tips, ("1", joined)),
            f"Un trait relie les pions 1 et {joined} : tu peux les enlever ensemble. "
            f"Aucun trait ne relie les pions 1 et {apart}.",
        )

    def kit(self) -> Kit:
        pawns = [disc(RADIUS, pawn(tip, (0, 0), 0.88), name=f"Pion {tip}") for tip in self.star.tips]
        return (
            Plate("L'étoile", [bare(self.star)], SCALE),
            Plate("Les pions", pawns, SCALE, "Découpe-les sur les pointillés, et poses-en un sur chaque pointe."),
        )


GAME = Enneagramme
