"""The path on a sheet laid on its side; on the next, the two lumberjacks and the results."""

from dataclasses import replace

from jeux.drawing.cutouts import disc, tile
from jeux.drawing.dice import written_face
from jeux.drawing.extent import extent_of
from jeux.engine.chances import FACES
from jeux.engine.kit import SIDEWAYS, Form, Kit, Plate, fitting
from jeux.engine.scene import Group, Scene, Shape, Text
from jeux.familles.des.bucherons import drawing
from jeux.familles.des.bucherons.rules import HEADINGS, Rules
from jeux.familles.des.bucherons.scene import path_in_words
from jeux.familles.des.bucherons.track import Track


def kit(game: Rules) -> Kit:
    track = Track(game.squares)
    board = _board(game, track)
    scale = fitting(board, SIDEWAYS)
    header = "", "Qui commence ?", "Un trait à chaque lancer", "Qui gagne ?"
    rows, question = [[f"Partie {n}"] for n in range(1, 11)], "Celui qui commence gagne-t-il plus souvent ?"
    faces = [tile(60, 60, *written_face(text), name=f"La face {text}") for text in map(game.written, FACES)]
    return (
        Plate("Le chemin", [board], scale, "Il te faut aussi un dé."),
        Plate("Les bûcherons", [_pawn(game, track, seat) for seat in (0, 1)], scale, "Découpe-les sur les pointillés."),
        *[Plate("Les faces du dé", faces, 0.25, "Découpe-les, et colle-les sur un dé.")] * game.is_scaled,
        Form("Les résultats", header, rows, question, height=13, widths=(2, 3, 7, 3)),
    )


def _board(game: Rules, track: Track) -> Scene:
    path = drawing.path(track, numbered=game.numbered and not game.is_scaled)
    shapes: list[Shape] = [path]
    if game.numbered and game.is_scaled:
        shapes += drawing.landmarks(track, game.scale)
    for seat, square in enumerate(game.start().pawns):
        x, y = track.at(square, track.radius + 44)
        shapes.append(Group((Text("Départ", (0, -11), 18), Text(game.side(seat).name, (0, 11), 18, bold=True)), (x, y)))
    left, top, right, bottom = extent_of(path.shapes[0]).grown(36)
    words = path_in_words(game)
    return Scene(right - left, bottom - top, (Group(tuple(shapes), (-left, -top)),), description=words)


def _pawn(game: Rules, track: Track, seat: int) -> Scene:
    side = game.side(seat)
    figure = drawing.lumberjack(side, track, 1, HEADINGS[seat])
    return disc(track.radius, replace(figure, at=(0, 0), scale=0.76 * figure.scale), name=f"Le bûcheron {side.name}")
