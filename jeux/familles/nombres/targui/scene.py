"""The pits on the left; on the right, what each side has captured, and the count."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.marks import badge, lines
from jeux.drawing.theme import BLUE, DARK_RED, GOLD, HEIGHT, SAND, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Frame, Group, Item, Rect, Scene, Shape, Target, Text
from jeux.familles.nombres.targui.drawing import BOARD, INDIGO, Sand, hand, heap, spoils
from jeux.familles.nombres.targui.rules import OPPOSITE, PASS, Position, Rules, name, pit_of
from jeux.familles.nombres.targui.sowing import Pits, Sowing, relays, sowings

LIFT, CARRY, DROP, RELAY, CAPTURE = 0.25, 0.16, 0.12, 0.3, 0.55  # seconds

_LEFT = BOARD.width + 6
_TRAYS = (Box(_LEFT, 217, WIDTH - _LEFT, 211), Box(_LEFT, 0, WIDTH - _LEFT, 211))
_CORNER = Box(_LEFT, 434, WIDTH - _LEFT, HEIGHT - 434)


def picture(game: Rules, s: Position, ringed: Collection[int] = (), *, touchable: int | None = None) -> Scene:
    """The board alone, with some of the mover's pits `ringed`, and one seat's pits `touchable`."""
    return Scene(BOARD.width, BOARD.height, description=_described(game, s)).plus(
        Sand(game.columns).draw(),
        _rings(game, s.turn, ringed, BLUE),
        _heaps(game, s),
        () if touchable is None else _targets(game, s, touchable),
    )


def one_camp(columns: int, labels: Mapping[int, str]) -> Scene:
    """One side's empty pits, with a word in some."""
    sand, height = Sand(columns), BOARD.height / 2
    written = (Text(label, sand.at(0, pit), 36, INDIGO, bold=True) for pit, label in labels.items())
    return Scene(BOARD.width, height, description=f"Un circuit de {2 * columns} cases numérotées.").plus(
        Rect(Box(0, 0, BOARD.width, height), 16, fill=SAND), Group((*sand.camp(0), *written), (0, -height))
    )


def foretold(game: Rules, s: Position, move: Move) -> Scene:
    """The board before a move, with the pit where it will end and those that it will empty."""
    ends = relays(s.mine)[pit_of(move)].ends
    return Scene(BOARD.width, BOARD.height, description=_described(game, s)).plus(
        Sand(game.columns).draw(),
        _rings(game, s.turn, [pit_of(move)], BLUE),
        _rings(game, s.turn, ends, GOLD),
        _rings(game, other(s.turn), _emptied(s.theirs, game.raided(s.theirs, ends)), DARK_RED),
        _heaps(game, s),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    playing, stuck = not game.is_over(s) and view.left != 0, game.moves(s) == [PASS]
    before, move = view.before, view.since[0] if view.since else PASS
    scene = Scene(WIDTH, HEIGHT, description=_described(game, s)).plus(
        _furniture(game, s.turn if playing else None),
        _traces(game, before, move) if before and move != PASS else (),
        _heaps(game, s),
        (_captures(game, seat, s.pits[other(seat)]) for seat in (0, 1)),
        _targets(game, s, s.turn),
        _targets(game, s, other(s.turn), OPPOSITE),
        _corner(game, s, view),
    )
    return replace(
        scene,
        prompt="tu ne peux pas semer, passe ton tour." if stuck else "choisis une case à semer.",
        replay=tuple(_replay(game, before, move)) if before and move != PASS else (),
    )


def _described(game: Rules, s: Position) -> str:
    camps = (f"{game.side(seat).name} : {listed(pits)}." for seat, pits in enumerate(s.pits))
    return (
        f"Chaque joueur a {game.circuit} cases. Les cases {game.columns + 1} à {game.circuit} sont grises ; "
        f"les numéros de deux cases grises face à face ont pour somme {3 * game.columns + 1}.\n"
        f"Pions dans chaque case, à partir de la case 1. {' '.join(camps)}"
    )


def _targets(game: Rules, s: Position, seat: int, prefix: str = "") -> Iterator[Target]:
    for pit, pawns in enumerate(s.pits[seat]):
        label = f"case {'grise ' * game.is_grey(pit)}{name(pit)} de {game.side(seat).name}, {count(pawns, 'pion')}"
        yield Target(prefix + name(pit), label, Sand(game.columns).box(seat, pit))


def _furniture(game: Rules, active: int | None) -> Iterator[Shape]:
    """All that a sowing leaves as it is."""
    yield from Sand(game.columns).draw()
    yield Rect(_CORNER, 12, fill=SAND)
    for seat, box in enumerate(_TRAYS):
        side, x = game.side(seat), box.centre[0]
        yield Rect(box.grown(-2), 12, fill=SAND, stroke=INDIGO if seat == active else SAND, width=4)
        yield badge(side, (box.x + 22, box.y + 27), 0.9)
        yield Text(side.name, (x + 12, box.y + 27), 21, bold=True)
        yield Text("a pris", (x, box.y + 56), 18)


def _heap(game: Rules, seat: int, pit: int, pawns: int) -> Group:
    return Group(heap(game.side(seat), pawns), Sand(game.columns).at(seat, pit), key=f"case-{seat}-{pit}")


def _heaps(game: Rules, s: Position) -> Iterator[Group]:
    return (_heap(game, seat, pit, pawns) for seat in (0, 1) for pit, pawns in enumerate(s.pits[seat]))


def _captures(game: Rules, seat: int, enemy: Pits) -> Group:
    taken, box = game.pawns - sum(enemy), _TRAYS[seat]
    shapes = Text(count(taken, "pion"), (0, -29), 21, bold=True), *spoils(game.side(other(seat)), taken)
    return Group(shapes, (box.centre[0], box.y + 110), key=f"prises-{seat}")


def _corner(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    x, _ = _CORNER.centre
    if game.is_over(s) or view.left == 0:
        winners = (game.outcome(s) if game.is_over(s) else game.limit.verdict(s)).winners
        yield Rect(_CORNER, 12, fill=GOLD)
        yield from lines((game.side(winners[0]).name, "gagne !") if winners else ("Match", "nul"), (x, 458), 22)
    elif game.moves(s) == [PASS] and not waits(view, s.turn):
        yield from button(Target(PASS[0], "Je passe", _CORNER.grown(-5)), strong=True)
    elif view.left:
        yield from lines(("On compte", "dans", count(view.left, "tour")), (x, 449))


def _traces(game: Rules, before: Position, move: Move) -> Iterator[Shape]:
    """Where the last turn began and ended, and the pits that it emptied."""
    sand, seat, start = Sand(game.columns), before.turn, pit_of(move)
    ends = relays(before.mine)[start].ends
    yield Group((sand.rim(INDIGO, dashed=True),), sand.at(seat, start))
    yield Group((sand.rim(GOLD),), sand.at(seat, ends[-1]))
    for pit in _emptied(before.theirs, game.raided(before.theirs, ends)):
        loss = Text(f"−{before.theirs[pit]}", (0, 0), 28, DARK_RED, bold=True)
        yield Group((sand.rim(DARK_RED, dashed=True), loss), sand.at(other(seat), pit))


def _emptied(before: Pits, after: Pits) -> list[int]:
    return [pit for pit, pawns in enumerate(before) if pawns != after[pit]]


def _replay(game: Rules, s: Position, move: Move) -> Iterator[Frame]:
    """The turn, pawn by pawn, on a board of its own that hides the real one."""
    seat, mine, theirs = s.turn, s.mine, s.theirs
    trays = (_captures(game, owner, s.pits[other(owner)]) for owner in (0, 1))
    rings = Group((), key="prise"), Group((), key="relais")
    backdrop = Group(tuple(_furniture(game, seat)), key="fond")
    yield Frame(LIFT, (backdrop, *rings, *_heaps(game, s), *trays, _hand(game, seat, pit_of(move), 0)))
    for sowing in sowings(mine, pit_of(move)):
        yield from _handful(game, seat, mine, sowing)
        if (left := game.raided(theirs, [sowing.end])) != theirs:
            yield from _capture(game, seat, _emptied(theirs, left), left)
        mine, theirs = sowing.pits, left


def _hand(game: Rules, seat: int, pit: int, pawns: int) -> Group:
    return Group(hand(game.side(seat), pawns), Sand(game.columns).at(seat, pit), key="main")


def _rings(game: Rules, seat: int, pits: Iterable[int], colour: str, key: str = "") -> Group:
    sand = Sand(game.columns)
    return Group(tuple(Group((sand.rim(colour),), sand.at(seat, pit)) for pit in pits), key=key)


def _handful(game: Rules, seat: int, before: Pits, sowing: Sowing) -> Iterator[Frame]:
    pits, pit = list(before), sowing.start
    pits[pit] = 0
    yield Frame(LIFT, (_heap(game, seat, pit, 0), _hand(game, seat, pit, sowing.handful), Group((), key="relais")))
    for held in range(sowing.handful, 0, -1):
        pit = (pit + 1) % game.circuit
        pits[pit] += 1
        yield Frame(CARRY, (_hand(game, seat, pit, held),))
        yield Frame(DROP, (_hand(game, seat, pit, held - 1), _heap(game, seat, pit, pits[pit])))
    yield Frame(RELAY, (_rings(game, seat, [pit], GOLD, "relais"),))


def _capture(game: Rules, seat: int, pits: list[int], left: Pits) -> Iterator[Frame]:
    yield Frame(CAPTURE, (_rings(game, other(seat), pits, DARK_RED, "prise"),))
    emptied = (_heap(game, other(seat), pit, 0) for pit in pits)
    yield Frame(RELAY, (*emptied, _captures(game, seat, left), Group((), key="prise")))
