"""The plates, with the dice and the chart below them, and every player's stock down the right."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import waits
from jeux.drawing.dice import dice, die, rolling, tokens, unrolled, written_die
from jeux.drawing.seats import PLATE_WIDTH, name_plate
from jeux.drawing.theme import BLUE, HEIGHT, INK, RED, SOFT_INK, WIDTH
from jeux.engine.chances import FACES
from jeux.engine.french import count, listed
from jeux.engine.game import RESERVE, View, other
from jeux.engine.scene import Box, Frame, Group, Item, Point, Scene, Shape, Target, Text
from jeux.engine.sides import Side
from jeux.familles.des.assiette_au_beurre import counters, drawing, tally
from jeux.familles.des.assiette_au_beurre.rules import DICE, DISH, SQUARES, SUMS, Position, Rules

WARNING = 10  # rounds before the limit, from which they are counted down
_TRAY, _CHART = Box(10, 336, 132, 164), Box(148, 336, 296, 164)
_WIDE_TRAY = Box(10, 336, 434, 164)
_DIE_SIDE, _WRITTEN_DIE_SIDE = 52, 56
_PLATES_ONLY = (452, 338)
_NO_NEED = "Touche le résultat sur la table : les jetons bougent tout seuls."


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    over = game.is_over(s) or view.left == 0
    throws = tally.throws(view)
    added = [sum(throw) for throw in (throws[:-1] if s.dice else throws)]  # the chart must not give the sum away
    latest = added[-1] if added and not s.dice else 0
    tray = _TRAY if game.tally else _WIDE_TRAY
    sums = tally.earlier(view) + added
    title = f"Les sommes : {count(len(sums), 'lancer')}"
    scene = Scene(WIDTH, HEIGHT, prompt=_prompt(game, s), description=_described(game, s) + _stocks(game, s)).plus(
        drawing.cloth(),
        _plates(game, s, latest),
        _seats(game, s, None if over else s.mover),
        drawing.card(tray, lit=not over),
        _dice(game, s, tray, throws[-1] if throws else (), over=over, waiting=waits(view, s.mover)),
        drawing.chart(_CHART, Counter(sums), title, latest, game.scale) if game.tally else (),
        counters.laid_out(game, s, view.before, len(throws)),
        _targets(game, s),
    )
    if s.dice:
        remark = _NO_NEED if view.picks else f"{game.side(s.mover).name} fait {_faces(game, s.dice)}."
        return replace(scene, remark=remark, replay=tuple(_tumble(game, s.dice, tray)))
    return scene if over else replace(scene, remark=_countdown(game, view))


def plates(game: Rules, s: Position, throw: tuple[int, ...] = (), *, touchable: bool = False) -> Scene:
    """The grid alone, or with two dice beside it."""
    width, height = _PLATES_ONLY
    width += 100 * bool(throw)
    rolled = f" Les dés donnent {_faces(game, throw)}." * bool(throw)
    return Scene(width, height, description=_described(game, s._replace(dice=())) + rolled).plus(
        drawing.cloth(width, height),
        _plates(game, s),
        counters.on_plates(s),
        (drawing.scaled_die(game.scale, face, (495, 124 + 90 * index), 76) for index, face in enumerate(throw)),
        _targets(game, s) if touchable else (),
    )


def one_stock(game: Rules, s: Position) -> Scene:
    """The grid and the mover's stock, without the others'."""
    grid, mine = plates(game, s), s.stocks[s.mover]
    shown, hidden = Box(450, 14, 220, 236), Box(450, 258, 220, 66)
    words = f"{grid.description} {game.side(s.mover).name} a {count(mine, 'jeton')}."
    return Scene(WIDTH, grid.height, description=words).plus(
        drawing.cloth(WIDTH, grid.height),
        _plates(game, s),
        counters.on_plates(s),
        _seat(game.side(s.mover), shown, str(mine)),
        counters.in_fives(shown, mine, mine),
        _seat(game.side(other(s.mover)), hidden, "?") if game.players == 2 else _other_seats(hidden),
    )


def _other_seats(area: Box) -> Iterator[Shape]:
    yield drawing.card(area)
    yield Text("Les autres\u00a0: ?", area.centre, 24, bold=True)


def two_colours(game: Rules, words: str) -> Scene:
    """With the six faces that each of them has."""
    faces = " ; ".join(map(game.written, FACES))
    return Scene(452, 230, description=f"Un dé rouge et un dé bleu, pas encore lancés. Leurs faces : {faces}.").plus(
        drawing.card(Box(2, 2, 448, 226)),
        (drawing.scaled_die(game.scale, face, (70 * face - 19, 184), 60) for face in FACES),
        unrolled((75, 62), 76, RED),
        Text("rouge", (75, 125), 20),
        Text("+", (145, 62), 44, bold=True),
        unrolled((215, 62), 76, BLUE, 8),
        Text("bleu", (215, 125), 20),
        Text(words, (272, 62), 40, bold=True, align="start"),
    )


def _faces(game: Rules, throw: tuple[int, ...]) -> str:
    return listed(map(game.written, throw))


def _prompt(game: Rules, s: Position) -> str:
    if not s.dice:
        return "lance les dés."
    if game.show_sum:
        return f"{game.scale.worked_sum(s.dice)}. Touche ce nombre."
    return f"touche le résultat de {game.scale.addition(s.dice)}."


def _countdown(game: Rules, view: View[Position]) -> str:
    """Said with the last move, as each of the final rounds begins."""
    rounds, begun = divmod(view.left or 0, game.players)
    if begun or not 0 < rounds <= WARNING or not view.before:
        return ""
    return f"{game.tell(view.before, view.since[0])} Encore {count(rounds, 'tour')} de table."


def _described(game: Rules, s: Position) -> str:
    held = listed(f"{s.on(square)} sur la case {game.written(square)}" for square in SQUARES if s.on(square)) or "aucun"
    closed = f" La case {game.written(7)} est fermée." * (not game.seven)
    rolled = f" Les dés donnent {_faces(game, s.dice)}." * bool(s.dice)
    return f"{grid_in_words(game)}{closed} Jetons posés : {held}.{rolled}"


def grid_in_words(game: Rules) -> str:
    first, last, dish = map(game.written, (SQUARES[0], SQUARES[-1], DISH))
    return f"Dix cases, de {first} à {last}, autour de l'assiette marquée {dish}."


def _stocks(game: Rules, s: Position) -> str:
    return f"\nRéserves : {listed(f'{game.side(seat).name} {stock}' for seat, stock in enumerate(s.stocks))}."


def _plates(game: Rules, s: Position, latest: int = 0) -> Iterator[Shape]:
    for square in SQUARES:
        yield from drawing.plate(
            square, game.scale, full=square in s.full, closed=game.is_closed(square), latest=square == latest
        )
    yield from drawing.dish(game.scale, latest=latest == DISH)


def _targets(game: Rules, s: Position) -> Iterator[Target]:
    for total in SUMS:
        if total == DISH:
            label = f"L'assiette au beurre, {game.written(DISH)}"
        else:
            label = f"Case {game.written(total)}, {'fermée' if game.is_closed(total) else count(s.on(total), 'jeton')}"
        yield Target(str(total), label, drawing.box(total))


def _seats(game: Rules, s: Position, mover: int | None) -> Iterator[Item]:
    for seat, stock in enumerate(s.stocks):
        side, area = game.side(seat), counters.seat_box(game, seat)
        yield from _seat(side, area, str(stock), playing=seat == mover)
        if seat == mover:
            label, (ghost,) = f"La réserve de {side.name}, {count(stock, 'jeton')}", tokens(1, (0, 0), drawing.COUNTER)
            yield Target(RESERVE, label, area, draggable=True, ghost=ghost)


def _seat(side: Side, area: Box, stock: str, *, playing: bool = False) -> Iterator[Shape]:
    yield drawing.card(area, lit=playing)
    yield from name_plate(side, Box(area.x + 5, area.y + 4, PLATE_WIDTH, 27), playing=playing)
    yield Text(stock, (area.x + area.width - 12, area.y + 18), 24, bold=True, align="end")


def _in_tray(tray: Box, depth: float, across: float = 0) -> Point:
    return tray.centre[0] + across, tray.y + depth


def _thrown(game: Rules, throw: tuple[int, ...], tray: Box) -> Group:
    if game.scale.has_pips:
        return dice(throw, _in_tray(tray, 72), _DIE_SIDE)
    laid = dice(throw, _in_tray(tray, 72), _WRITTEN_DIE_SIDE)
    places = (shape.at for shape in laid.shapes if isinstance(shape, Group))
    faces = zip(map(game.written, throw), places, strict=True)
    return replace(laid, shapes=tuple(written_die(text, at, _WRITTEN_DIE_SIDE) for text, at in faces))


def _tumble(game: Rules, throw: tuple[int, ...], tray: Box) -> Iterator[Frame]:
    """Written dice tumble blank."""
    side = _DIE_SIDE if game.scale.has_pips else _WRITTEN_DIE_SIDE
    frames = list(rolling(throw, _in_tray(tray, 72), side, [drawing.card(tray, lit=True)]))
    for frame in frames:
        mat, cubes = frame.cels[: -len(throw)], frame.cels[-len(throw) :]
        if not game.scale.has_pips:
            is_still = frame is frames[-1]
            faces = (
                drawing.scaled_die(game.scale, n, (0, 0), side) if is_still else die(0, (0, 0), side) for n in throw
            )
            cubes = tuple(replace(cube, shapes=face.shapes) for cube, face in zip(cubes, faces, strict=True))
        yield frame._replace(cels=(*mat, *cubes))


def _caption(game: Rules, throw: tuple[int, ...], tray: Box, *, waiting: bool) -> Iterator[Shape]:
    """Long numbers take two lines."""
    addition = game.scale.addition(throw)
    total = "?" if waiting and not game.show_sum else game.written(sum(throw))
    size, colour = (24, INK) if waiting else (20, SOFT_INK)
    if game.scale.has_pips:
        yield Text(f"{addition} = {total}", _in_tray(tray, 138), size, colour, bold=waiting)
    else:
        yield Text(addition, _in_tray(tray, 121), 17, colour)
        yield Text(f"= {total}", _in_tray(tray, 145), size, colour, bold=waiting)


def _dice(game: Rules, s: Position, tray: Box, last: tuple[int, ...], *, over: bool, waiting: bool) -> Iterator[Item]:
    """The dice to add, or else those to throw, with the last sum below them."""
    if s.dice or over:
        yield _thrown(game, s.dice or last, tray)
    else:
        yield Text(f"À {game.side(s.mover).name}" if waiting else "Lance !", _in_tray(tray, 22), 20, bold=True)
        for way in (-1, 1):
            yield unrolled(_in_tray(tray, 76, 30 * way), _DIE_SIDE - 4, game.side(s.mover).colour, 8 * way)
    if s.dice or last:
        yield from _caption(game, s.dice or last, tray, waiting=bool(s.dice))
    yield Target(
        DICE, f"Les dés : {_faces(game, s.dice)}" if s.dice else "Les dés" if waiting else "Lancer les dés", tray
    )
