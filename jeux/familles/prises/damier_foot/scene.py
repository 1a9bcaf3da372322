"""The table: the pitch with what can be played and what has just happened, and beside it the two benches."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.football import ball
from jeux.drawing.icons import cup
from jeux.drawing.marks import arrow, cross, ring
from jeux.drawing.motion import steadily
from jeux.drawing.theme import BLUE, DARK_FELT, DARK_WOOD, GOLD, HEIGHT, INK, SAND, SOFT_INK, WHITE, WIDTH, WOOD
from jeux.engine.french import count
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.familles import teams
from jeux.familles.prises.damier_foot import commentary, drawing
from jeux.familles.prises.damier_foot.drawing import BALL_RADIUS, CELL, FIELD, GROUND, at_feet, box, centre
from jeux.familles.prises.damier_foot.pitch import GOAL, SQUARES
from jeux.familles.prises.damier_foot.position import KEEPING, SHOOTING, Phase, Position, victims
from jeux.familles.prises.damier_foot.rules import AIMED_AT, NET, STAY, Rules

LEFT = GROUND.width + 8
PANEL = WIDTH - LEFT
BENCHES = (Box(LEFT, HEIGHT - 140, PANEL, 140), Box(LEFT, 0, PANEL, 140))  # each beside the goal that it defends
RUNNING, FLYING = 14, 22  # scene units a frame
KICKING = (*SHOOTING, Phase.PASS, Phase.CLEARANCE)
LONGEST_NEWS = 125  # characters
CHALK = "#FFFFFFD0"

_STEPS = {
    Phase.LINE_UP: "Coup d'envoi",
    Phase.KICK_OFF: "Coup d'envoi",
    Phase.SAVE: "Dégagement",
    Phase.CLEARANCE: "Dégagement",
    Phase.EARLY_SHOT: "Passe ou tir",
    Phase.MAIN_MOVE: "Déplacement",
    Phase.KEEPER_STEP: "Gardien",
    Phase.SHOT: "Passe ou tir",
    Phase.PASS: "Passe ou tir",
    Phase.VOLLEY: "Passe ou tir",
}
_USUAL_STEPS = ("Déplacement", "Gardien", "Passe ou tir")

Last = tuple[Position, Move]  # a move, with the position in which it was made


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    over = view.left == 0
    moves = [] if over or not view.is_here(s.turn) else game.moves(s)
    lit = list(dict.fromkeys(m[len(view.picks)] for m in moves if m[: len(view.picks)] == view.picks != m))
    story, homes = _replay(game, view)
    last = story[-1] if story else None
    return replace(
        drawing.ground(),
        width=WIDTH,
        prompt=commentary.prompt(game, s, view.picks),
        remark="" if over else _news(game, s, story),
        description=commentary.describe(game.sides, s),
    ).plus(
        *(_trace(before, move) for before, move in story if before.score == s.score),
        _lights(s, view.picks, lit),
        _pieces(game, s, homes, last),
        _route(game, s, view.picks),
        _cheer(game, last[0]) if last and last[0].score != s.score and not view.picks else (),
        _ball(s, last),
        () if waits(view, s.turn) else _targets(game, s, view.picks, lit),
        *(_bench(game, s, seat, playing=seat == s.turn and not over) for seat in range(2)),
        () if over else _steps(s),
        _time_left(game, view.left),
        _stay(s) if STAY in lit else (),
    )


def _replay(game: Rules, view: View[Position]) -> tuple[list[Last], dict[str, str]]:
    """The moves of the latest turn, and the square on which each piece that has moved stood at the kick-off."""
    s = view.before if view.before and len(view.past) == 1 else game.start()  # a lesson's one move is made anywhere
    story, homes = list[Last](), dict[str, str]()
    for move in view.past:
        story = [*story, (s, move)] if s.underway else [(s, move)]
        if route := _run(s, move):
            homes[route[-1]] = homes.pop(route[0], route[0])
        before, s = s, game.play(s, move)
        if s.score != before.score:
            homes.clear()
    return story, homes


def _run(s: Position, move: Move) -> Move:
    """The squares on which a piece sets foot in this move, if one does."""
    if move == (STAY,):
        return ()
    return (s.keeper, *move) if s.phase in KEEPING else move if s.phase is Phase.MAIN_MOVE else ()


def _news(game: Rules, s: Position, story: list[Last]) -> str:
    """The last two things that happened in the turn, if they fit, leaving out the keeper's step."""
    notable = [(before, move) for before, move in story if before.phase not in KEEPING]
    sentences = [commentary.tell(game, before, move) for before, move in notable[-2:]]
    return " ".join(sentences if sum(map(len, sentences)) < LONGEST_NEWS else sentences[-1:])


# On the pitch


def _trace(before: Position, move: Move) -> Iterator[Shape]:
    """What a move leaves on the grass: a full line for a piece, a dashed one for the ball."""
    if route := _run(before, move):
        yield Circle(centre(route[0]), 6, fill=CHALK)
        yield from arrow([centre(square) for square in route], CHALK, short=20)
        for square in victims(before, route):
            yield from cross(centre(square), 11, INK, 4)
    elif before.phase in KICKING:
        end = before.keepers[other(before.turn)] if move[0] in AIMED_AT else move[0]
        yield from arrow([centre(before.ball), centre(end)], INK, dashed=True, short=20)


def _lights(s: Position, picks: Move, lit: list[str]) -> Iterator[Shape]:
    """A gold square under each piece that may be touched, a gold spot on each square that may be reached."""
    if picks:
        yield Rect(box(picks[0]).grown(-2), 8, fill=BLUE, stroke=WHITE, width=3)
    for pick in lit:
        if pick in AIMED_AT:
            yield from _shooting_line(s, AIMED_AT[pick])
        elif pick in s.team and not picks:
            yield Rect(box(pick).grown(-2), 8, fill=GOLD + "B0", stroke=GOLD)
        elif pick in SQUARES:
            yield Circle(centre(pick), 11, fill=GOLD, stroke=INK, width=1.5)


def _shooting_line(s: Position, square: str) -> Iterator[Shape]:
    net = drawing.net(square)
    yield Rect(box(square).grown(-2), 8, fill=GOLD + "B0", stroke=GOLD)
    yield Rect(net.grown(-2), 6, fill=GOLD)
    yield Circle(net.centre, 9, stroke=INK, width=2)
    yield Circle(net.centre, 3.5, fill=INK)
    if square != s.ball:
        yield from arrow([centre(s.ball), centre(square)], WHITE, dashed=True)


def _pieces(game: Rules, s: Position, homes: dict[str, str], last: Last | None) -> Iterator[Shape]:
    route = _run(*last) if last else ()
    for square, piece in drawing.pieces(game.sides, s).items():
        trail = steadily([centre(step) for step in route], RUNNING) if len(route) > 2 and square == route[-1] else ()
        yield replace(piece, key=homes.get(square, square), trail=trail)


def _route(game: Rules, s: Position, picks: Move) -> Iterator[Shape]:
    """The jumps chosen so far, in a chain that is not finished."""
    if len(picks) > 1:
        yield from arrow([centre(square) for square in picks], BLUE, short=18)
        for square in victims(s, picks):
            yield from cross(centre(square), 13, WHITE, 8)
            yield from cross(centre(square), 13, BLUE, 4)
        yield from ring(box(picks[-1]).grown(-3))
        yield Group(drawing.shirt(game.side(s.turn), commentary.role(s, picks[0])), centre(picks[-1]), 0.7)


def _ball(s: Position, last: Last | None) -> Iterator[Shape]:
    """With its carrier; before a kick-off, on the centre spot or still in the net."""
    flight: list[Point] = []
    if last and last[0].phase in KICKING:
        before, (pick,) = last
        aim = AIMED_AT[pick] if before.score != s.score else ""
        flight = [at_feet(before.ball), *((centre(aim), drawing.net(aim).centre) if aim else (at_feet(s.ball),))]
    place = at_feet(s.ball) if s.ball else flight[-1] if flight else FIELD.centre
    yield ball(place, BALL_RADIUS, steadily(flight, FLYING) if flight else ())


def _cheer(game: Rules, before: Position) -> Iterator[Shape]:
    """The pieces have gone back to their places, which leaves the two middle rows free."""
    banner = Box.around(FIELD.centre, 230, 64)
    x, y = banner.centre
    yield Rect(banner, 16, fill=GOLD, stroke=INK, width=3)
    yield Group(drawing.shirt(game.side(before.turn)), (x - 76, y), 1.15)
    yield Text("BUT !", (x + 28, y), 44, bold=True)


def _targets(game: Rules, s: Position, picks: Move, lit: list[str]) -> Iterator[Target]:
    implied = s.keeper if s.phase in KEEPING else s.ball
    handles = {*s.team, *picks[-1:]} if s.phase is Phase.MAIN_MOVE else {implied}
    for square in sorted(SQUARES, key=lambda name: (-SQUARES[name].row, name)):
        ghost = _ghost(game, s, square if square in s.team else picks[0]) if square in handles else None
        yield Target(square, _label(game, s, square, lit), box(square), draggable=bool(ghost), ghost=ghost)
    for square in GOAL[other(s.turn)] if s.phase in SHOOTING else ():
        area = box(square)._replace(y=HEIGHT - CELL if s.turn else 0)
        yield Target(NET[square], f"Tirer vers {square}{', possible' * (NET[square] in lit)}", area)


def _ghost(game: Rules, s: Position, square: str) -> Shape:
    if s.phase is Phase.MAIN_MOVE or s.phase in KEEPING:
        return Group(drawing.shirt(game.side(s.turn), commentary.role(s, square)))
    return replace(ball((0, 0), 14), key="")


def _label(game: Rules, s: Position, square: str, lit: list[str]) -> str:
    owners = (teams.shirt(game, seat) for seat, team in enumerate(s.teams) if square in team)
    label = ", ".join([square, *(f"{commentary.role(s, square)} {owner}" for owner in owners)])
    return label + ", avec le ballon" * (square == s.ball) + ", possible" * (square in lit)


# Beside the pitch


def _bench(game: Rules, s: Position, seat: int, *, playing: bool) -> Iterator[Shape]:
    card, kit, benched = BENCHES[seat], drawing.shirt(game.side(seat)), s.benched(seat)
    x, y = card.x, card.y
    yield Rect(card.grown(-2), 12, fill=DARK_FELT, stroke=GOLD if playing else DARK_FELT, width=4)
    yield Group(kit, (x + 28, y + 30), 0.8)
    yield Text(teams.country(game, seat), (x + 50, y + 30), 18, WHITE, bold=True, align="start")
    yield Text(
        str(s.score[seat]), (x + PANEL - 12, y + 30), 34 if s.score[seat] < 10 else 22, GOLD, bold=True, align="end"
    )
    yield Text("Sur le banc", (x + 14, y + 68), 18, WHITE, align="start")
    yield Rect(Box(x + 12, y + 106, PANEL - 24, 12), 3, fill=WOOD)
    for leg in (x + 24, x + PANEL - 32):
        yield Rect(Box(leg, y + 118, 8, 11), 1, fill=DARK_WOOD)
    gap = min(28, (PANEL - 56) / max(benched - 1, 1))
    yield from (Group(kit, (x + 28 + n * gap, y + 98), 0.68) for n in range(benched))


def _steps(s: Position) -> Iterator[Shape]:
    """The steps of a turn, with the present one picked out."""
    now = _STEPS[s.phase]
    steps = _USUAL_STEPS if now in _USUAL_STEPS else (now,)
    for n, step in enumerate(steps):
        row = Box(LEFT + 2, 182 + 38 * n, PANEL - 4, 33)
        yield Rect(row, 16, fill=GOLD if step == now else SAND)
        yield Text(step, row.centre, 19, INK if step == now else SOFT_INK, bold=step == now)


def _time_left(game: Rules, left: int | None) -> Iterator[Shape]:
    """The table shows a real clock itself."""
    if left == 0:
        yield cup((LEFT + PANEL / 2, HEIGHT / 2 - 20), 100)
        yield Text("Fin du match", (LEFT + PANEL / 2, HEIGHT / 2 + 56), 26, bold=True)
    elif left and not game.minutes:
        yield Text(f"Encore {count((left + 1) // 2, 'tour')}", (LEFT + PANEL / 2, 161), 20, bold=True)


def _stay(s: Position) -> Iterator[Item]:
    label = "Le gardien reste" if s.phase in KEEPING else "Ne pas bouger"
    return button(Target(STAY, label, Box(LEFT + 2, 302, PANEL - 4, 56)), strong=True)
