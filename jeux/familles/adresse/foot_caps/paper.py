"""A small pitch on four pages, the discs to glue on the caps, and the referee's sheet.

The full pitch would take 96 × 60 cm. This one is half as long and wide, but keeps its goals, which a real cap could not
otherwise enter beside the keeper. The penalty spot then falls on the centre spot.
"""

from collections.abc import Iterator

from jeux.drawing.football import CAP, GRASS, STICKER, ink_on, paper_ball, sticker
from jeux.drawing.theme import INK, SOFT_INK
from jeux.engine.kit import Form, Kit, Plate, Poster
from jeux.engine.scene import Box, Circle, Group, Path, Plane, Point, Rect, Scene, Shape, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.foot_caps import drawing
from jeux.familles.adresse.foot_caps.pitch import GOAL_LINE, RADIUS, TOUCHLINE, forward
from jeux.familles.adresse.foot_caps.rules import Rules
from jeux.familles.adresse.foot_caps.sheet import events_in
from jeux.geometry.vectors import scaled

END, SIDE, MARGIN = GOAL_LINE // 2, TOUCHLINE // 2, 0.85  # in caps
PLANE = Plane((60 * (END + MARGIN), 60 * (SIDE + MARGIN)), 60)
KEEPER = RADIUS - END, 0
LINE_UPS: dict[int, tuple[Point, ...]] = {  # three caps apart; there is no room for eleven
    3: (KEEPER, (-2, 2), (-2, -2)),
    4: (KEEPER, (-2, 0), (-5, 3.5), (-5, -3.5)),
    5: (KEEPER, (-2, 2), (-2, -2), (-6, 4), (-6, -4)),
}


def kit(game: Rules) -> Kit:
    ball = f"Colle-le aussi sur une capsule. Ton terrain à assembler mesure {2 * END} capsules sur {2 * SIDE}."
    if game.team_size not in LINE_UPS:
        ball += f" On y joue à {max(LINE_UPS)} : à {game.team_size}, trace le grand terrain sur une table."
    return (
        _team(game, 0, "Découpe les ronds, et colle chacun sur une capsule de 3 cm. Le gardien porte le 1."),
        _team(game, 1, "Cette équipe a un bord noir."),
        Plate("Le ballon", [paper_ball(STICKER)], 1, ball),
        _score(game),
        Poster(
            "Le petit terrain",
            _pitch(game),
            CAP / PLANE.unit,
            "Pose un gros bouchon sur chaque poteau." + " Le penalty se tire du centre." * game.fouls,
        ),
    )


def _team(game: Rules, seat: int, note: str) -> Plate:
    return Plate(
        f"Équipe : {game.side(seat).name}", [_player(game.side(seat), n + 1) for n in range(game.team_size)], 1, note
    )


def _player(side: Side, number: int) -> Scene:
    shirt = Group((Path(side.mark, fill=side.colour, stroke=INK, width=0.5),), scale=0.82)
    label = Text(str(number), (0, 0), 11, ink_on(side.colour), bold=True)
    return sticker(side, shirt, label, name=f"{side.name} : le {number}")


def _pitch(game: Rules) -> Scene:
    width, height = scaled(PLANE.origin, 2)
    return Scene(width, height, description=f"Un terrain de {2 * END} capsules sur {2 * SIDE}.").plus(
        Rect(Box(0, 0, width, height).grown(4), fill=GRASS),
        [drawing.grid(PLANE, -END, -SIDE, END, SIDE)] * game.show_grid,
        drawing.outline(PLANE._replace(unit=PLANE.unit / 2)),
        *(_half(game, seat) for seat in (0, 1)),
    )


def _half(game: Rules, seat: int) -> Iterator[Shape]:
    way = forward(seat)
    yield drawing.goal(PLANE.place(-END * way, 0), PLANE.unit, 180 * (1 - seat), net_depth=MARGIN - 0.1)
    yield Text(game.side(seat).name, PLANE.place(-END * way / 2, SIDE + MARGIN / 2), 26, bold=True)
    for number, spot in enumerate(() if game.free_placement else LINE_UPS.get(game.team_size, LINE_UPS[5]), 1):
        at = PLANE.place(*scaled(spot, way))
        yield Circle(at, RADIUS * PLANE.unit, stroke=SOFT_INK, width=1, dashed=True)
        yield Text(str(number), at, 22, SOFT_INK)


def _score(game: Rules) -> Form:
    events = [plural for _, plural in events_in(game).values()]
    return Form(
        "La feuille de match",
        ("Action", game.side(0).name, game.side(1).name),
        [[event] for event in ("Tours joués", *events)],
        f"L'arbitre fait un bâton à chaque action. Le match dure {game.turns} tours en tout.",
        widths=(1, 2, 2),
    )
