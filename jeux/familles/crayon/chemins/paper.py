"""A page of networks to colour."""

from jeux.engine.kit import PAGE, Kit, for_pencils
from jeux.familles.crayon.chemins import scene
from jeux.familles.crayon.chemins.rules import Rules


def kit(game: Rules) -> Kit:
    network = scene.figure(game.board)
    rows = int(PAGE[1] // (PAGE[0] / 2 * network.height / network.width))
    note = "Un réseau par partie. Chacun repasse ses segments avec un feutre de sa couleur."
    return [for_pencils("Les réseaux", [network] * 2 * max(rows, 1), note)]
