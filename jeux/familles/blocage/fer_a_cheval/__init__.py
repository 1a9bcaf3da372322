"""08 · Fer à cheval: all that is built on its rules."""

from jeux.drawing.cutouts import both_sides
from jeux.drawing.marks import badge
from jeux.engine.game import Example, Hint, other
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.blocage.fer_a_cheval.questions import KINDS
from jeux.familles.blocage.fer_a_cheval.rules import BLACK, EMPTY, PAWNS, Position, Rules
from jeux.familles.blocage.fer_a_cheval.scene import RADIUS, Horseshoe, picture, showing, table
from jeux.search.duel import Duel

# The computer


def clue(game: Rules, s: Position) -> Hint | None:
    if game.blocking(s):
        text = "Les deux pions adverses sont sur la même branche du fer. Ferme toutes leurs sorties."
        return Hint(text, tuple(sorted(s.pawns[other(s.turn)])), proved=True)
    if losing := game.losing(s):
        branch = tuple(sorted(game.play(s, losing[0]).pawns[s.turn]))
        return Hint("Attention : deux pions sur la même branche du fer se font enfermer.", branch, proved=True)
    return None


# « Apprendre »


INITIATION = Initiation[Position](
    (
        Step("Touche un point libre.", "Au début, chacun son tour pose un de ses deux pions.", "O", also=any_move),
        Step(
            "Fais glisser un pion noir.",
            "Quand tout est posé, un pion suit un trait jusqu'au point libre.",
            "D O",
            after="A, B, D, C",
            also=any_move,
        ),
        Step(
            "Amène un pion noir sur le point libre.",
            "En haut, le fer est ouvert : sans trait, on ne passe pas.",
            "D B",
            after="A, O, D, C",
            praise="Ce pion a suivi le fer. L'autre était bloqué : on ne saute pas.",
        ),
        Step(
            "Bouge un pion, mais garde le centre.",
            "Si tes deux pions sont du même côté, Rouge peut les enfermer.",
            "C A",
            after="C, B, O, D",
            praise="Tu tiens le centre : Rouge ne peut pas t'enfermer.",
            again="Rouge prendrait le centre, et tu ne pourrais plus bouger. Déplace ton autre pion.",
        ),
        Step(
            "Enferme les deux pions rouges.",
            "Si Rouge ne peut plus bouger, tu as gagné.",
            "B D",
            after="O, A, B, C",
            again="Si tu quittes le centre, Rouge peut y aller. Déplace ton autre pion.",
        ),
    )
)


class FerACheval(Rules):
    computer = Duel(
        clue=clue,
        # Two turns of foresight already make a perfect player, so level 2 has to be caught napping.
        foresight={1: (1,), 2: (1, 2, 2, 2, 2, 2)},
    )
    scene = table
    initiation = INITIATION
    kinds = KINDS

    def example(self) -> Example:
        s = Position(BLACK, (frozenset("AB"), frozenset("CO")))
        return Example(
            showing(self, s, ("B", "D")),
            "Le pion noir A est bloqué. Noir n'a qu'un coup : glisser de B à D, le long du fer.",
        )

    def kit(self) -> Kit:
        at, start = Horseshoe.from_left(0).at, self.start()
        board = picture(self, EMPTY).plus(
            badge(self.side(seat), at(point), 0.85) for seat in (0, 1) for point in sorted(start.pawns[seat])
        )
        scale, pawns = fitting(board), both_sides(self, RADIUS, PAWNS)
        note = f"Fais un trait sur ton ardoise à chaque déplacement : à {self.quiet_limit}, la partie est nulle."
        if start.taken:
            note += " Au départ, pose les pions noirs sur les carrés et les pions rouges sur les ronds pleins."
        return Plate("Le plateau", [board], scale, note), Plate("Les pions à découper", pawns, scale)


GAME = FerACheval
