"""The triangle, the tiger and the elephants, on one page."""

from jeux.drawing.cutouts import disc
from jeux.engine.french import count
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.prises.tigre.rules import ELEPHANTS, TIGER, Rules
from jeux.familles.prises.tigre.scene import RADIUS, picture, piece


def kit(game: Rules) -> Kit:
    board = picture(game, game.start())
    tiger = disc(RADIUS + 6, piece(game, TIGER), name="Tigre")
    elephant = disc(RADIUS + 6, piece(game, ELEPHANTS), name="Éléphant")
    note = (
        f"Le tigre gagne s'il prend {count(game.captures, 'éléphant')}. Quand tout le troupeau est posé, fais un trait "
        f"sur ton ardoise à chaque coup, et efface tout à chaque prise : à {game.quiet_limit}, la partie est nulle."
    )
    return (
        Plate("Le plateau", [board], fitting(board), note),
        Plate("Les pions à découper", [tiger, *[elephant] * game.elephants], fitting(board)),
    )
