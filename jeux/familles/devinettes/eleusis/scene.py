"""The four screens: hiding a law, laying counters, claiming a law, and both rounds at the end."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button, waits
from jeux.drawing.icons import padlock
from jeux.drawing.marks import badge, cross, lines
from jeux.drawing.theme import BLUE, DARK_RED, GOLD, HEIGHT, PAPER, SAND, SEA, SOFT_INK, WIDTH, WOOD, mixed
from jeux.engine.french import count, ordinal
from jeux.engine.game import View, other
from jeux.engine.scene import Box, Circle, Item, Line, Rect, Scene, Shape, Target, Text
from jeux.familles.devinettes.eleusis import drawing, recap
from jeux.familles.devinettes.eleusis.drawing import PITCH, Track, counter, panel, refused_counter, socket
from jeux.familles.devinettes.eleusis.editor import ABOVE, DESK, DISPLAY, PREVIEW, advice, editor, label
from jeux.familles.devinettes.eleusis.laws import BLACK, NAMES, OPPOSITE, RED, TELLING, UNKNOWN, Law
from jeux.familles.devinettes.eleusis.rules import (
    BACK,
    CLAIM,
    GIVE_UP,
    LONGEST_ROW,
    MISS,
    NOT_FOUND,
    SECRET_PICK,
    WAVER,
    Position,
    Round,
    Rules,
    place_name,
)

PER_LINE = LONGEST_ROW // 2
LINES = Track(32, 112), Track(32, 242)
MAT = Box(0, 0, WIDTH, 340)
HEAPS = {RED: Box(12, 352, 160, 146), BLACK: Box(184, 352, 160, 146)}
SECRET = Box(362, 352, 306, 76)
CLAIM_KEY, WAVER_KEY = Box(362, 438, 188, 60), Box(558, 438, 110, 60)
_BLANK = Scene(WIDTH, HEIGHT)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    draft = s.draft(view.picks)
    if game.is_over(s):
        drawn = _BLANK.plus(*(recap.summary(game, s, coder) for coder in range(game.seats)))
    elif not draft:
        drawn = _laying(game, s, view)
    else:
        drawn = _claiming(game, s, view, draft) if s.is_decoding else _hiding(game, s, view, draft)
    told = [recap.in_words(game, s, coder) for coder in range(len(s.rounds))]
    return replace(drawn, description="\n".join([*told, drawn.description]).strip())


# Building a law


def _hiding(game: Rules, s: Position, view: View[Position], draft: Law) -> Scene:
    side = game.side(s.turn)
    drawn = replace(_BLANK, prompt="invente ta loi secrète.", description=f"{side.name} invente une loi.")
    drawn = drawn.plus(panel(DISPLAY))
    if s.rounds:
        drawn = replace(drawn, private=Box(0, 88, WIDTH, HEIGHT - 88), remark=recap.result(game, s, 0)).plus(
            Rect(Box(1, 1, WIDTH - 2, 86), 12, fill=SAND),
            Text(f"Manche 1 : {recap.result(game, s, 0)}", (12, 18), 20, bold=True, align="start"),
            label("C'était", ABOVE),
            ABOVE.law(s.current.law, TELLING, sizes=False),
        )
    else:
        drawn = drawn.plus(
            Rect(Box(1, 1, WIDTH - 2, 72), 12, fill=GOLD),
            badge(side, (40, 37), 1.6),
            Text(f"La loi secrète de {side.name}", (WIDTH / 2, 37), 30, bold=True),
        )
    if not view.is_here(s.turn):
        inventor = "L'ordinateur" if s.turn in view.computers else side.name
        return drawn.plus(
            label("Sa loi", PREVIEW),
            PREVIEW.counters(UNKNOWN.counters * TELLING),
            panel(DESK, SAND),
            padlock((WIDTH / 2, 317), 114),
            Text(f"{inventor} invente sa loi…", (WIDTH / 2, 430), 26),
        )
    remark = advice(game, draft) if view.picks or not s.rounds else f"{drawn.remark} On échange les rôles."
    return replace(drawn, remark=remark).plus(editor(game, s, draft))


def _claiming(game: Rules, s: Position, view: View[Position], draft: Law) -> Scene:
    """The start of the row is enough: a law that is wrong is wrong there."""
    row, remark = s.current.row, advice(game, draft)
    drawn = replace(_BLANK, prompt="fabrique la loi que tu as trouvée.", remark=remark, description=remark).plus(
        panel(DISPLAY), label("Rangée", ABOVE), ABOVE.numbers(TELLING), editor(game, s, draft)
    )
    for place in range(TELLING):
        if place < len(row):
            box = Box(ABOVE.at(place)[0] - PITCH / 2, ABOVE.y - 26, PITCH, 110)
            drawn = drawn.plus(counter(row[place], ABOVE.at(place), key=_key(s, place)), _cut(row, place, box, view))
        else:
            drawn = drawn.plus(socket(ABOVE.at(place)))
    return drawn.plus(ABOVE.dots(TELLING) if len(row) > TELLING else ())


def _key(s: Position, place: int) -> str:
    return f"jeton-{len(s.rounds)}-{place}"


def _cut(row: str, place: int, box: Box, view: View[Position]) -> Iterator[Item]:
    """Touching a counter draws a pencil line after it, to cut the row into motifs."""
    name, x = place_name(place), box.x + box.width
    if name in view.marks:
        yield Line(((x, box.y), (x, box.y + box.height)), stroke=BLUE, width=4)
    action = "effacer" if name in view.marks else "tracer"
    yield Target(name, f"{ordinal(place)} jeton, {NAMES[row[place]]} : {action} un trait après lui", box, role="note")


# Laying counters


def _laying(game: Rules, s: Position, view: View[Position]) -> Scene:
    is_full = len(s.current.row) == LONGEST_ROW
    prompt = f"pose un jeton {NAMES[s.owed]}." if s.owed else "propose un jeton, ou annonce la loi."
    drawn = replace(_BLANK, prompt="annonce la loi, ou abandonne." if is_full else prompt, remark=_news(game, s, view))
    drawn = drawn.plus(
        panel(MAT, SAND),
        drawing.banner(game.side(s.turn), f"cherche la loi de {game.side(other(s.turn)).name}", 0, GOLD),
        _misses(game, s.current),
        *(track.numbers(PER_LINE, 1 + rank * PER_LINE) for rank, track in enumerate(LINES)),
        *map(_shelves, LINES),
        _row(s, view),
        Text(_footnote(game, s, view), (WIDTH / 2, 322), 19, SOFT_INK),
    )
    if waits(view, s.turn):
        thinking = f"{game.side(s.turn).name} réfléchit…"
        return drawn.plus(Text(thinking, (178, SECRET.centre[1]), 24), _secret(s.current.law))
    return drawn.plus(
        _keys(is_full=is_full, is_wavering=view.picks == (WAVER,)),
        _secret(s.current.law),
        button(Target(CLAIM, "J'ai trouvé la loi !", CLAIM_KEY, key="l"), strong=not s.owed, size=20),
    )


def _keys(*, is_full: bool, is_wavering: bool) -> Iterator[Item]:
    """Giving up takes a second tap, where the heaps were."""
    if is_wavering:
        yield from lines([f"Abandonner coûte {NOT_FOUND} points."], (178, SECRET.centre[1]), 24)
        yield from button(Target(GIVE_UP, "J'abandonne", Box(12, CLAIM_KEY.y, 332, 60)), size=24)
        yield from button(Target(BACK, "Continuer", WAVER_KEY), size=19)
        return
    if is_full:
        yield from lines(["La rangée est pleine."], (178, SECRET.centre[1]), 24)
    else:
        yield from (item for colour, box in HEAPS.items() for item in drawing.heap(colour, box))
    yield from button(Target(WAVER, "Abandon", WAVER_KEY), size=19)


def _shelves(track: Track) -> Iterator[Shape]:
    """One for the counters that are accepted, and one under it for the others."""
    yield Rect(Box(6, track.y - PITCH / 2 - 2, WIDTH - 12, 2 * PITCH), 14, fill=mixed(SAND, WOOD, 0.45))
    yield Rect(Box(6, track.y - PITCH / 2 - 2, WIDTH - 12, PITCH + 4), 14, fill=SEA)


def _misses(game: Rules, now: Round) -> Iterator[Shape]:
    left = WIDTH - 12 - 34 * game.max_misses
    yield Text("Erreurs", (left - 6, 26), 20, align="end")
    for rank in range(game.max_misses):
        at = left + 17 + 34 * rank, 26
        yield Circle(at, 14, fill=PAPER, stroke=WOOD)
        if rank < now.misses:
            yield from cross(at, 7, DARK_RED, 4)


def _row(s: Position, view: View[Position]) -> Iterator[Item]:
    now, laid = s.current, len(s.current.row)
    earlier = view.before.current if view.before and view.before.is_decoding else now
    for place in range(LONGEST_ROW):
        track, column = LINES[place // PER_LINE], place % PER_LINE
        at, box = track.at(column), Box.around(track.at(column), PITCH, PITCH + 12)
        if place < laid:
            colour, is_new = now.row[place], place >= len(earlier.row)
            if is_new:
                yield Circle(at, PITCH / 2 + 1, fill=GOLD)
            yield counter(colour, at, key=_key(s, place), source=HEAPS[colour].centre if is_new else None)
            if view.is_here(s.turn):
                yield from _cut(now.row, place, box, view)
        else:
            yield from socket(at, is_next=place == laid)
            yield Target(place_name(place), f"{ordinal(place, '1re')} place, vide", box)
        if place in now.refused:
            colour = OPPOSITE[(now.row + s.owed)[place]]
            source = None if place in earlier.refused else HEAPS[colour].centre
            yield refused_counter(colour, track.at(column, PITCH), key=f"{_key(s, place)}-refuse", source=source)


def _secret(law: Law) -> Iterator[Item]:
    """Face up for a coder who is alone at the screen."""
    track = Track(SECRET.x + 68, SECRET.y + 50, 0.55)
    yield panel(SECRET)
    yield Target(SECRET_PICK, "La loi secrète", SECRET)
    yield padlock((SECRET.x + 29, SECRET.y + 42), 34)
    yield Text("La loi secrète" if law == UNKNOWN else "Ta loi secrète", (SECRET.x + 56, SECRET.y + 20), align="start")
    if law == UNKNOWN:
        yield from track._replace(x=track.x + 4, scale=0.7).counters(law.counters * 7)
    else:
        yield from track.law(law, 9, sizes=False)


def _footnote(game: Rules, s: Position, view: View[Position]) -> str:
    if game.show_candidates:
        left = len(game.candidates(s))
        return f"Il reste {count(left, 'loi possible')} sur {len(game.laws)}."
    if len(s.current.row) > 2 and view.is_here(s.turn):
        return "Touche un jeton de la rangée pour tracer un trait après lui."
    return f"La loi répète un motif de 2 à {game.max_motif} jetons{', ou bien elle grandit' * game.growing}."


def _news(game: Rules, s: Position, view: View[Position]) -> str:
    """The coder's answer to the last move."""
    now = s.current
    if s.owed:
        return f"Le {NAMES[OPPOSITE[s.owed]]} est refusé : il va sous la rangée."
    if not now.row:
        return f"{recap.result(game, s, 0)} La deuxième manche commence." if len(s.rounds) > 1 else ""
    last, colour = len(now.row) - 1, NAMES[now.row[-1]]
    if view.before and view.since and view.since[0][0] == CLAIM:
        added = len(now.row) - len(view.before.current.row)
        return (
            f"Ce n'est pas la bonne loi : le {ordinal(last)} jeton est {colour}. Cela coûte {MISS + added} points : "
            f"{MISS} pour l'erreur, et {added} pour {'les jetons ajoutés' if added > 1 else 'le jeton ajouté'}."
        )
    return f"Le {colour} est accepté."
