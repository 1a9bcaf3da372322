"""Where things stand on the board, and what both the still picture and the film show of them."""

from collections.abc import Iterator

from jeux.drawing.marks import badge
from jeux.drawing.theme import DARK_WOOD, GOLD, HEIGHT, PAPER, SAND, WIDTH
from jeux.engine.game import other
from jeux.engine.scene import Box, Group, Point, Rect, Shape, Text
from jeux.familles.adresse.conkers import drawing, words
from jeux.familles.adresse.conkers.flight import FASTEST, RADIUS, REACH, Throw
from jeux.familles.adresse.conkers.rules import Position, Rules, mirrored, struck
from jeux.geometry.vectors import between, distance, moved

MARGIN = FASTEST + 30  # behind the thrown nut: the longest pull ends a finger's width inside the board
LEVEL, GROUND = 284, 440  # heights on the board: of the thrown nut, and of the grass
GRIP = (-33, 0)  # the thrower's fist, from her nut
PARK = tuple(drawing.park(WIDTH, HEIGHT, GROUND, canopy=70))
FINE = 0.02  # of a flight's time: the nut moves by 3 at most


def place(seat: int, point: Point) -> Point:
    """A point of this seat's throw, on the board."""
    x, y = mirrored(seat, point)
    return (WIDTH - MARGIN if seat else MARGIN) + x, LEVEL - y


def rest(s: Position, seat: int) -> Point:
    """Where a seat's nut is before the throw."""
    return place(s.striker, (0, 0) if seat == s.striker else s.target)


def hand(s: Position, seat: int) -> Point:
    return place(s.striker, GRIP if seat == s.striker else moved(s.target, (0, drawing.TWINE)))


def arm(game: Rules, s: Position, seat: int) -> Group:
    return drawing.arm(game.side(seat), hand(s, seat), -1 if seat else 1)


def thrown(s: Position, at: Point, share: float) -> Group:
    """The striker's nut, anywhere, on its string."""
    tied = between(at, hand(s, s.striker))
    return Group((drawing.string(tied, (0, 0)), drawing.nut((0, 0), share)), at)


def hanging(s: Position, share: float, angle: float = 0) -> Group:
    return drawing.pendulum(hand(s, other(s.striker)), share, angle)


def debris(s: Position) -> Iterator[Group]:
    return drawing.debris((place(s.striker, s.target)[0], GROUND + 6))


def course(seat: int, throw: Throw) -> list[Point]:
    """The nut's way, at even intervals, until it touches the other, lands, or has clearly gone by."""
    hits, points = throw.hits, [throw.place(0)]
    while True:
        x, y = point = throw.place(len(points) * FINE)
        points.append(point)
        if hits:
            ended = distance(point, throw.target) <= REACH or x >= throw.target[0]
        else:
            ended = x > throw.target[0] + 70 or not LEVEL - GROUND + RADIUS < y < LEVEL + RADIUS
        if ended:
            return [place(seat, point) for point in points]


def scoreboard(game: Rules, s: Position) -> Iterator[Shape]:
    over = game.is_over(s)
    for seat, strength in enumerate(s.strengths):
        card, side = Box(WIDTH - 238 if seat else 8, 8, 230, 60), game.side(seat)
        yield Rect(card, 14, fill=GOLD if seat == s.striker and not over else PAPER, stroke=DARK_WOOD, width=1.5)
        yield badge(side, (card.x + 24, 29))
        yield Text(side.name, (card.x + 42, 29), 22, bold=True, align="start")
        yield Text(game.written(strength), (card.x + 216, 29), 30, bold=True, align="end")
        gauge = Box(card.x + 14, 48, 202, 12)
        yield Rect(gauge, 3, fill=SAND, stroke=DARK_WOOD, width=1)
        if strength:
            yield Rect(gauge._replace(width=gauge.width * strength / game.full), 1, fill=side.colour)
    progress = "Terminé" if over else f"Lancer {s.throws // 2 + 1} sur {game.max_throws}"
    yield Rect(Box.around((WIDTH / 2, 38), 180, 60), 14, fill=PAPER, stroke=DARK_WOOD, width=1.5)
    yield Text(f"Duel {len(s.results) + (not over)} sur {game.duels}", (WIDTH / 2, 26), 20, bold=True)
    yield Text(progress, (WIDTH / 2, 51), 18)


def sums(game: Rules, s: Position, blow: int) -> Iterator[Shape]:
    """What a blow dealt in `s` takes from each nut, written out on its owner's side."""
    half = 160 if game.is_worked_out else 120
    for seat, (before, after) in enumerate(zip(s.strengths, struck(s, blow), strict=True)):
        if loss := before - after if seat == s.striker else blow:
            x, y = WIDTH / 2 + (half + 5) * (1 if seat else -1), HEIGHT - 26
            yield Rect(Box.around((x, y), 2 * half, 38), 19, fill=PAPER, stroke=DARK_WOOD, width=1.5)
            yield badge(game.side(seat), (x - half + 21, y))
            yield Text(words.subtraction(game, before, loss), (x + 14, y), 22 if loss <= before else 19, bold=True)
