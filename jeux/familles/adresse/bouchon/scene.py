"""A pad for each player round the table, their strings, and the corks bunched in the middle."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.dice import dice, tokens
from jeux.drawing.marks import badge
from jeux.drawing.networks import plank
from jeux.drawing.theme import DARK_RED, DARK_WOOD, HEIGHT, INK, PAPER, SHADOW, WHITE, WIDTH, mixed
from jeux.engine.french import count, listed, ordinal
from jeux.engine.game import View
from jeux.engine.race import FASTEST, reaction_times
from jeux.engine.scene import Box, Circle, Group, Item, Line, Path, Point, Rect, Scene, Shape, Signal, Target, Text
from jeux.engine.sides import Side
from jeux.familles.adresse.bouchon.rules import PAD, THROW, THROWS_A_TURN, Position, Rules

MIDDLE = WIDTH / 2
DICE_AT, BUNCH = (MIDDLE, 150), (MIDDLE, 310)
KEYS = ("a", "p", "n", "w")  # the corners of an AZERTY keyboard, clockwise
PAD_WIDTH = 190
CORK = "#C99A5B"


def cork(side: Side, at: Point, scale: float = 1, key: str = "") -> Group:
    shapes = (
        Path("M-15-18L-12 19Q0 25 12 19L15-18z", fill=CORK, stroke=DARK_WOOD, width=1.5),
        Path("M-15-18a15 5 0 1 0 30 0a15 5 0 1 0-30 0z", fill=mixed(CORK, WHITE, 0.35), stroke=DARK_WOOD, width=1.5),
        Path("M-9 14h2M6 15h2M8-8h2M-10-7h2", stroke=DARK_WOOD, width=1.5),
        badge(side, (0, 3), 0.8),
    )
    return Group(shapes, at, scale, key=key)


def pot(side: Side, at: Point, scale: float = 1, *, upturned: bool = False, key: str = "") -> Group:
    """Upturned, it is clear enough to show what it has caught."""
    veil = "55" if upturned else ""
    body = (
        Path("M-31-30L-24 30Q0 37 24 30L31-30z", fill=WHITE + veil, stroke=INK, width=1.5),
        Path("M-29-12L-26 14Q0 20 26 14L29-12Q0-6-29-12z", fill=side.colour + ("22" if upturned else "")),
        Rect(Box(-37, -36, 74, 8), 4, fill=WHITE, stroke=INK, width=1.5),
    )
    return Group(
        (Group(body, angle=180 * upturned), *([] if upturned else [badge(side, (0, 4), 0.8)])), at, scale, key=key
    )


def card(text: str, at: Point, width: float, height: float) -> Group:
    size = min(0.5 * height, 1.75 * width / len(text))
    face = Rect(Box.around((0, 0), width, height), 10, fill=WHITE, stroke=INK, width=1.5)
    return Group((face, Text(text, (0, 0), size, bold=True)), at)


def _thrown(game: Rules, s: Position, at: Point, side: float) -> Group:
    return card(game.deck.written(s.dice), at, 244, side) if game.deck else dice(s.dice, at, side)


def _pad(game: Rules, seat: int) -> Box:
    corner = game.occupant(seat)
    x = 16 if corner in (0, 3) else WIDTH - 16 - PAD_WIDTH
    height = HEIGHT - 32 if game.players == 2 else HEIGHT / 2 - 22
    return Box(x, 16 if corner < 2 else HEIGHT - 16 - height, PAD_WIDTH, height)


def _pad_name(seat: int) -> str:
    return f"{PAD}{seat}"


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    """Between throws, the table shows how the last one went."""
    last = view.before if view.before and view.before.dice and not s.dice else None
    over = view.left == 0
    scene = Scene(WIDTH, HEIGHT).plus(
        plank(Box(0, 0, WIDTH, HEIGHT)),
        Rect(Box(MIDDLE - 120, 16, 240, 56), 12, fill=PAPER),
        Text("Le signal :", (MIDDLE, 32), 17),
        Text(game.signal_in_words.replace("une somme", "somme"), (MIDDLE, 56), 19, DARK_RED, bold=True),
        Circle(BUNCH, 70, fill=SHADOW[:7] + "18"),
        _aftermath(game, last, view) if last else _corks(game, s, pulled=()),
        *(
            _player(game, s, seat, _standing(game, last, view, seat) if last else "", over=over, away=waits(view, seat))
            for seat in range(game.players)
        ),
        Text("" if over else f"Lancer n° {s.thrown + 1} sur {THROWS_A_TURN}", (MIDDLE, 482), 18),
    )
    description = f"Le signal est {game.signal_in_words}. {game.side(s.thrower).name} tient le pot.\n" + listed(
        f"{game.side(seat).name} a {count(purse, 'jeton')}" for seat, purse in enumerate(s.purses)
    )
    scene = replace(scene, description=f"{description}.")
    if s.dice:
        pads = tuple(map(_pad_name, range(game.players)))
        shown = _thrown(game, s, (0, 0), 112 if len(s.dice) == 1 else 100)
        signal = Signal(pot(game.side(s.thrower), (0, 0), 1.6), shown, DICE_AT, s.shake, game.window, pads)
        return replace(scene, signal=signal, prompt="au signal, touche vite ton bouton !")
    throw = button(Target(THROW, "Lancer", Box(MIDDLE - 90, 404, 180, 58), key="enter"), strong=True, size=26)
    if waits(view, s.turn) and not over:
        scene = scene.plus(Text(f"{game.side(s.thrower).name} va lancer…", (MIDDLE, 433), 22, bold=True))
        return replace(scene, prompt="attends le lancer.")
    return replace(scene.plus(() if over else throw), prompt="touche « Lancer ».")


def _corks(game: Rules, s: Position, pulled: tuple[int, ...]) -> Iterator[Shape]:
    holders = sorted((seat for seat in range(game.players) if seat != s.thrower), key=lambda seat: _pad(game, seat))
    for index, seat in enumerate(holders):
        (x, y), at = _pad(game, seat).centre, (MIDDLE + 34 * (index - (len(holders) - 1) / 2), BUNCH[1] + 12.0)
        edge = (x + (PAD_WIDTH / 2 if x < MIDDLE else -PAD_WIDTH / 2), (y + BUNCH[1]) / 2)
        if seat in pulled:
            at = (edge[0] + (24 if x < MIDDLE else -24), edge[1])
        yield Line((edge, at), stroke=game.side(seat).colour, width=3)
        yield cork(game.side(seat), at, 1.1, key=f"bouchon-{seat}")


def _aftermath(game: Rules, last: Position, view: View[Position]) -> Iterator[Shape]:
    times, caught = reaction_times(view.since[0]) or [], game.judge(last, view.since[0]).caught
    yield _thrown(game, last, DICE_AT, 84)
    yield from _corks(
        game, last, tuple(seat for seat, time in enumerate(times) if time is not None and seat not in caught)
    )
    if times[last.thrower] is not None:
        yield replace(pot(game.side(last.thrower), BUNCH, 1.75, upturned=True, key="pot"), source=DICE_AT)


def _standing(game: Rules, last: Position, view: View[Position], seat: int) -> str:
    """Where this seat came in the last race."""
    times = reaction_times(view.since[0]) or []
    if (time := times[seat]) is None:
        return "n'a pas bougé"
    if time < FASTEST:
        return "faux départ"
    ahead = sum(other is not None and other < time for other in times)
    return f"{ordinal(ahead)} : {time / 1000:.3f} s".replace(".", ",")


def _player(game: Rules, s: Position, seat: int, standing: str, *, over: bool, away: bool) -> Iterator[Item]:
    box, side, throwing = _pad(game, seat), game.side(seat), seat == s.thrower
    (x, y), key, roomy = box.centre, KEYS[game.occupant(seat)], game.players == 2
    yield Rect(box._replace(y=box.y + 4), 20, fill=SHADOW)
    yield Rect(box, 20, fill=mixed(side.colour, WHITE, 0.82), stroke=side.colour, width=4)
    yield Text(side.name, (x if away else x - 18, box.y + 26), 24, bold=True)
    if not away:
        yield Rect(keycap := Box(box.x + box.width - 46, box.y + 12, 32, 30), 6, fill=WHITE, stroke=INK, width=1.5)
        yield Text(key.upper(), keycap.centre, 19, bold=True)
    yield (pot if throwing else cork)(
        side, (x, y - (70 if roomy else 24)), (1 if throwing else 1.6) * (1.7 if roomy else 1)
    )
    yield Text(standing, (x, y + (30 if roomy else 36)), 22, bold=True)
    if not over and not away:
        yield Text(f"Au signal, {'couvre' if throwing else 'tire'}.", (x, y + 66), 19)
    yield Text(count(s.purses[seat], "jeton"), (x, box.y + box.height - 22), 22, bold=True)
    if roomy:
        yield from tokens(min(s.purses[seat], 50), (x - 70, y + 110), 6.8)
    yield Target(_pad_name(seat), f"{side.name} : {'couvrir' if throwing else 'tirer le bouchon'}", box, key=key)
