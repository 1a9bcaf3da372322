"""A throw as a flip-book: the flight, the shock, the swing or the burst, then the change of roles."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from jeux.drawing.theme import GOLD, PAPER, WIDTH
from jeux.engine.game import other
from jeux.engine.scene import Frame, Group, Point, Shape
from jeux.familles.adresse.conkers import drawing, stage, words
from jeux.familles.adresse.conkers.flight import HARDEST, Throw
from jeux.familles.adresse.conkers.rules import Position, Rules, struck
from jeux.geometry.vectors import along, between, moved

TICK = 1 / 16
STRIDE = 14  # points of a course to a tick
LONGEST_FLIGHT, AFTERMATH, RETURN = 16, 16, 9  # in ticks
SWING = 11  # ticks there and back
VERDICT, CHANGE = 0.9, 0.25  # seconds: to take in the end of a duel, and to change roles
BURST = "Éclaté !"


def frames(game: Rules, s: Position, throw: Throw, after: Position) -> Iterator[Frame]:
    course = stage.course(s.striker, throw)
    ticks = min(math.ceil(len(course) / STRIDE), LONGEST_FLIGHT)
    share, scores = s.strengths[s.striker] / game.full, stage.scoreboard(game, s)
    waiting = Group((), course[0], key="flying")  # or it would glide in from the corner
    yield Frame(TICK, (_cel("park", stage.PARK), waiting, *_actors(game, s), _cel("scores", scores)))
    for tick in range(1, ticks + 1):
        flying = stage.thrown(s, course[(len(course) - 1) * tick // ticks], share)
        yield Frame(TICK, (replace(flying, key="flying"), _nut(s, s.striker, Group(()))))
    yield from _aftermath(game, s, throw, course[-1])
    yield _closing(game, s, after)


def after_subtracting(game: Rules, s: Position, after: Position) -> Iterator[Frame]:
    """The nut only cracks, or bursts, once the blow has been worked out."""
    hit = s._replace(strengths=struck(s, s.blow))
    scores = _cel("scores", (*stage.scoreboard(game, hit), *stage.sums(game, s, s.blow)))
    yield Frame(TICK if 0 in hit.strengths else VERDICT, (_cel("park", stage.PARK), *_actors(game, hit), scores))
    for tick in range(AFTERMATH * (0 in hit.strengths)):
        yield Frame(TICK, (*_shards(s, tick / (AFTERMATH - 1)), *(() if tick else [_cry(BURST, GOLD)])))
    yield _closing(game, s, after)


def _closing(game: Rules, s: Position, after: Position) -> Frame:
    return Frame(VERDICT) if after.results != s.results else Frame(CHANGE, (*_actors(game, after), _cel("cry", ())))


def _cry(text: str, fill: str) -> Group:
    return _cel("cry", [drawing.label(text, (WIDTH / 2, 132), 50 + 14 * len(text), 28, fill)])


def _cel(key: str, shapes: Iterable[Shape]) -> Group:
    return Group(tuple(shapes), key=key)


def _actors(game: Rules, s: Position) -> Iterator[Group]:
    for seat, strength in enumerate(s.strengths):
        share = strength / game.full
        nut = stage.thrown(s, stage.rest(s, seat), share) if seat == s.striker else stage.hanging(s, share)
        yield _nut(s, seat, nut)
    yield from (replace(stage.arm(game, s, seat), key=f"arm {seat}") for seat in (0, 1))


def _nut(s: Position, seat: int, drawn: Group) -> Group:
    """Its cel stays where the nut rests: a glide would pull the string off the hand, until the hand moves too."""
    rest = stage.rest(s, seat)
    return Group((replace(drawn, at=between(rest, drawn.at)),), rest, key=f"nut {seat}")


def _aftermath(game: Rules, s: Position, throw: Throw, end: Point) -> Iterator[Frame]:
    blow = 0 if game.is_worked_out else throw.blow
    after = s._replace(strengths=struck(s, blow))
    own, rival = (after.strengths[seat] / game.full for seat in (s.striker, other(s.striker)))
    widest = (14 + 40 * throw.blow / HARDEST) * (1 if s.striker else -1) if throw.hits else 0
    news = (
        _cel("flying", ()),
        _cel("scores", (*stage.scoreboard(game, after), *stage.sums(game, s, blow))),
        _cry(words.cry(throw) if rival else BURST, GOLD if throw.hits else PAPER),
    )
    for tick in range(AFTERMATH if throw.hits else RETURN + 3):
        angle = widest * math.sin(math.tau * tick / SWING) * (1 - tick / AFTERMATH)
        cels = [
            _nut(s, s.striker, stage.thrown(s, _reeled_in(s, end, tick / RETURN), own)),
            _nut(s, other(s.striker), stage.hanging(s, rival, angle)),
            *(_spark(s, throw, end, tick) if throw.hits else ()),
            *(() if rival else _shards(s, tick / (AFTERMATH - 1))),
        ]
        yield Frame(TICK, (*cels, *(() if tick else news)))


def _reeled_in(s: Position, end: Point, progress: float) -> Point:
    """The nut dips as its string brings it back."""
    done = (1 - math.cos(math.pi * min(progress, 1))) / 2
    x, y = along(end, stage.rest(s, s.striker), done)
    return x, min(y + 60 * math.sin(math.pi * done), stage.GROUND)


def _spark(s: Position, throw: Throw, end: Point, tick: int) -> Iterator[Group]:
    sizes = (0.8, 1, 0.6)
    if tick < len(sizes):
        contact = along(end, stage.place(s.striker, s.target), 0.5)
        yield replace(drawing.burst(contact, sizes[tick] * (14 + throw.blow)), key="spark")
    elif tick == len(sizes):
        yield _cel("spark", ())


def _shards(s: Position, progress: float) -> Iterator[Group]:
    """Each is tossed up, and falls spinning to its place on the grass."""
    start = stage.place(s.striker, s.target)
    for index, shard in enumerate(stage.debris(s)):
        dx, dy = between(start, shard.at)
        toss = 140 + index * 3 % 5 * 70
        way = dx * math.sqrt(progress), dy * progress**2 - toss * progress * (1 - progress)
        yield replace(shard, at=moved(start, way), angle=shard.angle + 400 * (1 - progress), key=f"shard {index}")
