"""One sky to hide in, then a window on each player's search, then both saucers uncovered."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import waits
from jeux.drawing.marks import badge, lines
from jeux.drawing.theme import FINGER, GOLD, HEIGHT, WHITE, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import HIDDEN, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Rect, Scene, Shape, Target, Text
from jeux.familles.devinettes.rencontre_spatiale import cockpit, drawing
from jeux.familles.devinettes.rencontre_spatiale.chart import MARGIN, Chart
from jeux.familles.devinettes.rencontre_spatiale.cockpit import CLOSE_UP, HEADING, LARGEST_TWIN, TWINS, Layout
from jeux.familles.devinettes.rencontre_spatiale.drawing import CYAN, DUSK
from jeux.familles.devinettes.rencontre_spatiale.rules import NEIGHBOUR, PARKED, PENCIL, Draft, Position, Rules
from jeux.familles.devinettes.rencontre_spatiale.sky import PROBE, SAUCER, Entry, Log, answered, written

KEY_MARGIN = 38  # for coordinates that are also keys
_PUPIL_HIDES = "Choisis ta cachette", "sur un croisement.", "Elle reste secrète", "jusqu'à la fin."
_OTHER_HIDES = "cherche une", "bonne cachette…"


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    blank = Scene(WIDTH, HEIGHT, description=_description(game, s))
    if game.is_over(s):
        return blank.plus(_ending(game, s))
    draft = Draft.of(s, view.picks)
    blank = replace(blank, prompt=_prompt(game, s, draft), remark=_remark(game, s, view))
    return blank.plus((_searching if s.is_searching else _hiding)(game, s, view, draft))


def _hiding(game: Rules, s: Position, view: View[Position], draft: Draft) -> Iterator[Item]:
    window, side = CLOSE_UP.windows[0], game.side(s.turn)
    chart, panel = _chart(game, window), CLOSE_UP.desk._replace(y=0, height=HEIGHT)
    (x, _), waiting = panel.centre, waits(view, s.turn)
    yield from _frame(game, s.turn, window, f"{side.name} cache sa soucoupe", lit=True)
    yield from chart.grid()
    yield from chart.coordinates() if waiting else _aiming(game, chart, draft, ())
    yield from drawing.night(panel)
    yield Group(drawing.PLANET, (x + 30, 62), 2.2, -15)
    hider = "L'ordinateur" if s.turn in view.computers else side.name
    yield from lines(_PUPIL_HIDES if view.is_here(s.turn) else (hider, *_OTHER_HIDES), (x, 330), 19, WHITE)
    yield from () if waiting else cockpit.confirmation(CLOSE_UP, draft.point, ready=draft.point in game.sky.crossings)
    if draft.point in game.sky.crossings:
        yield chart.put(drawing.saucer(side), draft.point, f"saucer-{s.turn}")
    else:
        yield Group(drawing.saucer(side), (x, 210), 3.6, -8, key=f"saucer-{s.turn}")
        if not waiting:
            yield Target(PARKED, "Ta soucoupe, à cacher", Box.around((x, 210), 160, 130))


def _searching(game: Rules, s: Position, view: View[Position], draft: Draft) -> Iterator[Item]:
    """The controls belong to the lone pupil or, on a shared screen, to whoever is to play."""
    owner = s.turn if view.seat is None else view.seat
    layout = TWINS if game.size <= LARGEST_TWIN and not game.type_coordinates else CLOSE_UP
    own, others = _windows(game, layout, owner)
    chart = _chart(game, own)
    yield Rect(layout.desk, 14, fill=DUSK)
    yield from cockpit.legend(layout)
    yield from _search(game, s, other(owner), others)
    yield from _search(game, s, owner, own, view.marks)
    if waits(view, s.turn):
        at = layout.desk.centre[0], layout.tools[1].centre[1]
        yield Text(f"{game.side(s.turn).name} réfléchit…", at, 20, WHITE, bold=True)
        return
    yield from _aiming(game, chart, draft, s.logs[owner], view.marks)
    yield from cockpit.tools(layout, draft)
    yield from cockpit.confirmation(layout, draft.point, ready=draft.point in game.sky.crossings)
    yield Target(NEIGHBOUR, f"Grille de {game.side(other(owner)).name}", others)
    if draft.point in game.sky.crossings:
        is_probe = draft.tool == (PROBE,)
        yield from chart.beams(draft.point, CYAN, 2.5) if is_probe and game.show_lines else ()
        aimed = chart.put(drawing.WAITING if is_probe else drawing.saucer(game.side(other(owner))), draft.point)
        yield replace(aimed, key=f"aim-{owner}", source=layout.tools[not is_probe].centre)


def _ending(game: Rules, s: Position) -> Iterator[Shape]:
    yield from drawing.night(TWINS.desk)
    for seat, window in enumerate(_windows(game, TWINS, 0)):
        chart, point, hider = _chart(game, window), s.sought_by(seat), game.side(other(seat))
        found, y = seat in s.finders, TWINS.desk.centre[1]
        yield from _search(game, s, seat, window)
        yield Circle(chart.at(point), 27 * chart.scale, fill=DUSK, stroke=GOLD if found else WHITE, width=3)
        yield chart.put(drawing.saucer(hider), point)
        yield Group(drawing.saucer(hider), (window.x + 58, y), 1.9, -8)
        yield Text(
            "Trouvée !" if found else "Pas trouvée", (window.x + 218, y - 22), 26, GOLD if found else WHITE, bold=True
        )
        yield from lines(
            (f"La soucoupe de {hider.name}", f"était en {written(point)}."), (window.x + 218, y + 7), 18, WHITE
        )


def _windows(game: Rules, layout: Layout, seat: int) -> tuple[Box, Box]:
    """This seat's, then the other's. Side by side, each colour keeps its half of the screen whoever starts."""
    first, second = layout.windows
    return (second, first) if layout is TWINS and game.occupant(seat) else (first, second)


def _chart(game: Rules, window: Box) -> Chart:
    """The small window has no room for coordinates."""
    if window == CLOSE_UP.windows[1]:
        return Chart(game.sky, Box(window.x + 20, HEADING, 156, 156), margin=0)
    has_keys = game.type_coordinates and window == CLOSE_UP.windows[0]
    side = window.width - 2
    return Chart(game.sky, Box(window.x, HEADING, side, side), KEY_MARGIN if has_keys else MARGIN)


def _frame(game: Rules, seat: int, window: Box, title: str, *, lit: bool) -> Iterator[Shape]:
    yield from drawing.night(window)
    if lit:
        yield Rect(window.grown(-1.5), 13, stroke=GOLD, width=3)
    yield Circle((window.x + 20, 19), 13, fill=WHITE)
    yield badge(game.side(seat), (window.x + 20, 19), 0.85)
    yield Text(title, (window.x + 39, 19), 20, GOLD if lit else WHITE, bold=True, align="start")


def _search(game: Rules, s: Position, seat: int, window: Box, marks: frozenset[str] = frozenset()) -> Iterator[Shape]:
    chart, log, name = _chart(game, window), s.logs[seat], game.side(seat).name
    lit = seat in s.finders if game.is_over(s) else seat == s.turn
    yield from _frame(
        game, seat, window, f"{name} cherche" if chart.margin and not game.show_candidates else name, lit=lit
    )
    if game.show_candidates:
        left = len(game.sky.suspects(log))
        text = count(left, "point possible") if chart.margin else f"reste {left}"
        yield Text(text, (window.x + window.width - 10, 19), 18, CYAN, align="end")
    yield from chart.grid()
    yield from chart.searchlights(log) if game.show_lines else ()
    yield from chart.coordinates() if chart.margin else ()
    if log:
        yield Circle(chart.at(log[-1].probe.point), 23 * chart.scale, fill=drawing.NIGHT, stroke=WHITE)
    yield from chart.tokens(log)
    yield from (chart.put(drawing.CROSSED, point) for point in game.sky.points if point in marks)
    if log and window.height < HEIGHT:
        news = f"{written(log[-1].probe.point)} {answered(log[-1])}"
        at = window.centre[0], window.height - 18
        yield Text(news, at, 21 if chart.margin else 18, GOLD if log[-1].answer else WHITE, bold=bool(chart.margin))


def _aiming(game: Rules, chart: Chart, draft: Draft, log: Log, marks: frozenset[str] = frozenset()) -> Iterator[Item]:
    """The crossings to touch, the coordinates aimed at and, under them, the cells in between."""
    notes = dict.fromkeys(marks, "barré") | {entry.probe.point: answered(entry) for entry in log}
    for point in game.sky.points:
        target = chart.target(point, notes.get(point, ""))
        yield replace(target, role="note") if draft.tool == (PENCIL,) else target
    if game.asteroid:
        yield chart.target(game.sky.asteroid, "astéroïde")
    for name, at in chart.headings().items() if game.type_coordinates else ():
        key = Box.around(at, FINGER, FINGER)
        yield Rect(key.grown(-4), 9, fill=DUSK, stroke=CYAN, width=1.5)
        yield Target(name, name.upper(), key, key=name[-1])
    yield from chart.coordinates((draft.point[:1], draft.point[1:]))
    yield Target("ciel", "Entre les croisements", chart.field, role="field", plane=chart.plane)


# In words


def _prompt(game: Rules, s: Position, draft: Draft) -> str:
    if draft.point in game.sky.crossings:
        return f"tu vises {written(draft.point)}. Touche « Valider »."
    if draft.tool == (PENCIL,):
        return "barre les points que tu élimines."
    if game.type_coordinates and draft.place:
        return "touche maintenant un nombre."
    if s.finders:
        return "dernier tour, annonce un point !"
    if draft.tool == (SAUCER,):
        return "où est la soucoupe ?"
    if game.type_coordinates:
        return "touche une lettre, puis un nombre."
    return "place une sonde ou annonce un point." if s.is_searching else "cache ta soucoupe sur un croisement."


def _remark(game: Rules, s: Position, view: View[Position]) -> str:
    """The computer plays before a pupil has read her own answer, so that one stays."""
    last = other(s.turn)
    seats = (s.turn, last) if last in view.computers else (last,)
    return " ".join(_report(game, seat, s.logs[seat][-1]) for seat in seats if s.logs[seat])


def _report(game: Rules, seat: int, entry: Entry) -> str:
    return f"{game.deed(seat, entry.probe)} : {answered(entry)}{' !' if entry.answer else '.'}"


def _description(game: Rules, s: Position) -> str:
    parts = [f"Un ciel de {game.size} croisements sur {game.size}."]
    if game.asteroid:
        parts.append(f"L'astéroïde est en {written(game.sky.asteroid)}.")
    if not s.is_searching:
        return "\n".join([*parts, f"{game.side(s.turn).name} cache sa soucoupe."])
    for seat, log in enumerate(s.logs):
        parts += (_report(game, seat, entry) for entry in log)
        if game.show_candidates:
            parts.append(f"Points possibles pour {game.side(seat).name} : {len(game.sky.suspects(log))}.")
    if HIDDEN not in s.saucers:
        parts.append(f"Les soucoupes étaient en {listed(map(written, s.saucers))}.")
    return "\n".join(parts)
