"""The pitch on four pages, with squares that take a bottle cap, and the two teams."""

from dataclasses import replace

from jeux.drawing.cutouts import disc
from jeux.drawing.football import paper_ball, sticker
from jeux.drawing.theme import SOFT_INK
from jeux.engine.kit import POSTER, Form, Kit, Plate, Poster, fitting
from jeux.engine.scene import Group, Path, Scene
from jeux.familles import teams
from jeux.familles.prises.damier_foot import drawing
from jeux.familles.prises.damier_foot.pitch import LINE_UP, SEATS
from jeux.familles.prises.damier_foot.rules import Rules

TOKEN = 18  # millimetres across: the ball and the crowns lie on a player
CROWNS = 6


def kit(game: Rules) -> Kit:
    crown = disc(TOKEN / 2, Group((drawing.CROWN,), (0, 8), 0.55), name="Une couronne")
    pitch = _pitch(game)
    return (
        _team(game, 0, "Découpe les ronds, et colle chacun sur une capsule de 3 cm. Le gardien a des gants."),
        _team(game, 1, "Cette équipe a un bord noir."),
        Plate(
            "Le ballon et les couronnes",
            [paper_ball(TOKEN), *[crown] * CROWNS],
            1,
            "Pose le ballon sur le joueur qui le porte, et une couronne sur chaque Libéro.",
        ),
        _score(game),
        Poster("Le terrain", pitch, fitting(pitch, POSTER), "Les ronds et les carrés sont les places de départ."),
    )


def _team(game: Rules, seat: int, note: str) -> Plate:
    side, roles = game.side(seat), ["gardien", *["joueur"] * len(LINE_UP[seat])]
    shirts = ((role, Group(drawing.shirt(side, role), scale=0.37 if role == "gardien" else 0.5)) for role in roles)
    discs = [sticker(side, shirt, name=f"Un {role} {teams.shirt(game, seat)}") for role, shirt in shirts]
    return Plate(f"Équipe : {game.side(seat).name}", discs, 1, note)


def _pitch(game: Rules) -> Scene:
    """Centred, so that the pages meet between two squares."""
    starts = (
        Group((Path(game.side(seat).mark, stroke=SOFT_INK, width=1.5),), drawing.centre(square), 0.6)
        for seat in SEATS
        for square in sorted(LINE_UP[seat])
    )
    ground = drawing.ground(width=2 * drawing.FIELD.centre[0]).plus(starts)
    return replace(ground, description="Un damier de 100 cases, avec deux buts et les places de départ.")


def _score(game: Rules) -> Form:
    title, teams = "La feuille de match", [[game.side(seat).name] for seat in SEATS]
    if game.minutes:
        note = f"Le match dure {game.minutes} minutes. Fais un bâton à chaque but."
        return Form(title, ("Équipe", "Buts"), teams, note, height=14, widths=(1, 5))
    note = f"Fais un bâton à chaque tour et à chaque but. Chaque équipe joue {game.turns} tours."
    return Form(title, ("Équipe", "Tours joués", "Buts"), teams, note, height=18, widths=(1, 4, 1))
