"""The table: a scoreboard, the pitch seen from above, and a strip for the bench and the buttons."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing import controls, football
from jeux.drawing.controls import waits
from jeux.drawing.marks import arrow
from jeux.drawing.theme import DARK_FELT, FINGER, GOLD, HEIGHT, INK, PAPER, WHITE, WIDTH
from jeux.engine.french import coordinates, count, listed, sentence
from jeux.engine.game import View
from jeux.engine.scene import Box, Circle, Item, Line, Plane, Point, Rect, Scene, Shape, Sling, Target, Text
from jeux.engine.typed import END
from jeux.familles import teams
from jeux.familles.adresse.foot_caps import drawing, pitch, words
from jeux.familles.adresse.foot_caps.pitch import (
    BALL,
    GOAL_LINE,
    RADIUS,
    TOUCHLINE,
    Phase,
    Position,
    forward,
    seat_of,
)
from jeux.familles.adresse.foot_caps.players import CORNERS
from jeux.familles.adresse.foot_caps.rules import Rules, flick_in, in_hand, may_skip, playable
from jeux.geometry.discs import Run
from jeux.geometry.vectors import distance

PLANE = Plane((WIDTH / 2, 264), 19)
FIELD = drawing.area(PLANE, -GOAL_LINE, -TOUCHLINE, GOAL_LINE, TOUCHLINE).grown(30)
SLING = Sling(gain=4, least=pitch.WEAKEST / 4, most=pitch.STRONGEST)
GRASP = 1.5  # a press this far from a cap takes it
CROWDED = 1.8  # any closer, and a cap that cannot be played would steal presses from one that can
FRAMES = 34  # of a flick's film
FIRST_MOVES = 8  # during which the gesture is spelled out
STRIP = 486  # the height of the strip's middle

_SET_PIECES = {
    Phase.LINE_UP: "Placement",
    Phase.THROWER: "Touche",
    Phase.BEFORE_THROW: "Touche",
    Phase.THROW: "Touche",
    Phase.BEFORE_FREE_KICK: "Coup franc",
    Phase.GUARD: "Penalty",
    Phase.PENALTY: "Penalty",
    Phase.WARM_UP: "Échauffement",
}


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    over = view.left == 0 and game.limit.may_stop(s)
    run, idle = _last_run(view), over or waits(view, s.turn)
    scene = Scene(WIDTH, HEIGHT).plus(
        _ground(game),
        _scoreboard(game, s, view.left, over=over),
        _tracks(run, view) if run else (),
        () if idle else _cues(s, view),
        _cheer() if view.before and view.before.score != s.score else (),
        _caps(game, s, run),
        () if over else _strip(s, view),
        () if idle else _targets(game, s, view),
    )
    return replace(
        scene,
        prompt="touche sa nouvelle place." if s.phase is Phase.LINE_UP and view.picks else words.PROMPTS[s.phase],
        description=_description(game, s),
    )


def _cheer() -> Iterator[Shape]:
    """Clear of every formation."""
    at = PLANE.place(0, 8.3)
    yield Rect(Box.around(at, 150, 50), 25, fill=GOLD, stroke=WHITE, width=3)
    yield Text("BUT !", at, 36, bold=True)


def _ground(game: Rules) -> Iterator[Shape]:
    yield from drawing.lawn(Box(0, 0, WIDTH, HEIGHT), 2 * PLANE.unit)
    if game.show_grid:
        yield drawing.grid(PLANE, -GOAL_LINE, -TOUCHLINE, GOAL_LINE, TOUCHLINE)
    yield from drawing.markings(PLANE)
    for seat in (0, 1):
        centre = PLANE.place(-GOAL_LINE * forward(seat), 0)
        yield drawing.goal(centre, PLANE.unit, 180 * (1 - seat), game.side(seat).colour)


def _scoreboard(game: Rules, s: Position, left: int | None, *, over: bool) -> Iterator[Shape]:
    for seat in (0, 1):
        way, plate = forward(seat), Box.around((WIDTH / 2 - 222 * forward(seat), 23), 220, 36)
        x, y = plate.centre
        yield Rect(plate, 18, fill=GOLD if seat == s.turn and not over else PAPER)
        yield drawing.cap(game.side(seat), "", (x - 91 * way, y), 26)
        yield Text(teams.country(game, seat), (x - 71 * way, y), 22, bold=True, align="end" if seat else "start")
        yield from arrow([(x + 66 * way, y), (x + 98 * way, y)], INK)
    yield Rect(Box.around((WIDTH / 2, 23), 214, 36), 18, fill=DARK_FELT)
    yield Text(f"{s.score[0]} – {s.score[1]}", (WIDTH / 2 - 54, 23), 26, WHITE, bold=True)
    turn = 1 if left is None else min(game.turns - left + 1, game.turns)
    yield Text("Terminé" if over else f"Tour {turn}/{game.turns}", (WIDTH / 2 + 48, 23), 18, WHITE)


def _last_run(view: View[Position]) -> Run | None:
    if view.before and (flick := flick_in(view.before, view.since[0])):
        return pitch.flick(view.before.spots, *flick)
    return None


def _tracks(run: Run, view: View[Position]) -> Iterator[Shape]:
    """Where the flicked cap and the ball went."""
    for cap in dict.fromkeys((view.since[0][0], BALL)):
        if len(path := tuple(PLANE.place(*point) for point in run.path(cap))) > 1:
            yield Line(path, stroke="#FFFFFFB0" if cap == BALL else "#143C2080", dashed=True)


def _film(run: Run | None, cap: str) -> tuple[Point, ...]:
    """Fast at first, then ever slower. The film ends early if everything has stopped at the edge."""
    if run is None or cap not in run.rest or len(run.path(cap)) == 1:
        return ()
    progress = [1 - (1 - frame / FRAMES) ** 2.5 for frame in range(FRAMES)]
    end = run.moments[-1].progress
    return tuple(PLANE.place(*run.place(cap, share)) for share in (*(p for p in progress if p < end), 1))


def _caps(game: Rules, s: Position, run: Run | None) -> Iterator[Shape]:
    """Players lifted off for a penalty wait on the bench."""
    spots = s.spots
    for seat in (0, 1):
        for number in range(1, game.team_size + 1):
            cap = pitch.player(seat, number)
            at = PLANE.place(*spots[cap]) if cap in spots else (WIDTH / 2 - (50 + 24 * number) * forward(seat), STRIP)
            yield replace(drawing.cap(game.side(seat), number, at, PLANE.unit), key=cap, trail=_film(run, cap))
    yield football.ball(PLANE.place(*spots[BALL]), RADIUS * PLANE.unit, _film(run, BALL))


def _cues(s: Position, view: View[Position]) -> Iterator[Shape]:
    """Gold marks whatever may be touched. In a line-up, shade marks the three caps round each player."""
    spots, unit, lit = s.spots, PLANE.unit, playable(s)
    if s.phase is Phase.CONTROL:
        yield from control_ring(PLANE, spots[s.holder])
    elif s.phase is Phase.GUARD:
        x, reach = pitch.home(s.turn)[0], pitch.KEEPER_RANGE + RADIUS
        yield Rect(drawing.area(PLANE, x - 0.7, -reach, x + 0.7, reach), 12, fill=GOLD + "B0", stroke=GOLD)
    elif chosen := in_hand(s, view.picks):
        lit = [chosen]
        others = (spot for cap, spot in s.caps if cap not in (chosen, BALL))
        yield from (Circle(PLANE.place(*at), (pitch.SPACING - RADIUS) * unit, fill="#0000001C") for at in others)
    for cap in lit:
        yield Circle(PLANE.place(*spots[cap]), 0.9 * unit, fill=GOLD + "90", stroke=GOLD)


def control_ring(plane: Plane, holder: Point) -> Iterator[Shape]:
    """The band in which the ball's centre may be set."""
    centre = plane.place(*holder)
    yield Circle(centre, (pitch.CONTROL - RADIUS) * plane.unit, stroke=GOLD + "A0", width=plane.unit)
    yield Circle(centre, pitch.CONTROL * plane.unit, stroke=GOLD)


def _strip(s: Position, view: View[Position]) -> Iterator[Item]:
    """The set piece in progress. Its button keeps to the side away from the ball, where no thrower stands."""
    if may_skip(s) and not waits(view, s.turn):
        label = "Prêt" if s.phase is Phase.LINE_UP else "Ne pas bouger"
        box = Box.around((110 if s.spots[BALL][0] > 0 else WIDTH - 110, STRIP - 3), 180, 44)
        yield from controls.button(Target(END, label, box), strong=True)
    if s.phase in _SET_PIECES:
        yield Text(_SET_PIECES[s.phase], (WIDTH / 2, STRIP + 9), 20, WHITE, bold=True)
    elif len(view.past) < FIRST_MOVES and playable(s) and view.is_here(s.turn):
        yield Text("Pose le doigt sur un rond jaune, recule-le, puis lâche !", (WIDTH / 2, STRIP), 20, WHITE)


def _targets(game: Rules, s: Position, view: View[Position]) -> Iterator[Target]:
    """Caps that cannot be played answer too, so that the refusal may teach the rule. Zones are for hints."""
    spots, active = s.spots, playable(s)
    setting_down = in_hand(s, view.picks)
    for cap in (*active, *(cap for cap in spots if cap not in active)):
        label = sentence(words.named(game, cap))
        target = Target(cap, label, Box.around(PLANE.place(*spots[cap]), FINGER, FINGER))
        in_the_way = setting_down or any(distance(spots[cap], spots[name]) < CROWDED for name in active)
        if cap not in active and in_the_way:
            yield replace(target, role="zone")
        elif s.phase in (Phase.LINE_UP, Phase.THROWER):
            yield target
        else:
            box = Box.around(target.box.centre, 2 * GRASP * PLANE.unit, 2 * GRASP * PLANE.unit)
            yield replace(target, box=box, role="aim", plane=PLANE, sling=SLING)
    for name, y in CORNERS.items():
        yield Target(
            name, "Coin du but", Box.around(PLANE.place(GOAL_LINE * forward(s.turn), y), FINGER, FINGER), role="zone"
        )
    if setting_down:
        yield Target("terrain", f"Où poser {words.named(game, setting_down)}", FIELD, role="field", plane=PLANE)


def _description(game: Rules, s: Position) -> str:
    def placed(cap: str) -> str:
        x, y = map(round, s.spots[cap])
        return f"{words.named(game, cap)} en {coordinates((x, y))}"

    teams = (
        f"{game.side(seat).name}, {count(s.score[seat], 'but')}, attaque vers la {('droite', 'gauche')[seat]} : "
        f"{listed(placed(cap) for cap in s.spots if seat_of(cap) == seat)}."
        for seat in (0, 1)
    )
    holder = f" {sentence(words.named(game, s.holder))} a le ballon." if s.holder else ""
    return "\n".join([f"Terrain de 32 capsules sur 20, repéré depuis son centre : {placed(BALL)}.{holder}", *teams])
