"""On the left the score, the tray and the word being traced; on the right the list of words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing import keyboard
from jeux.drawing.controls import button, waits
from jeux.drawing.icons import star
from jeux.drawing.marks import badge, cross, lines
from jeux.drawing.theme import BLUE, DARK_RED, FELT, GOLD, HEIGHT, PAPER, SAND, SOFT_INK, WHITE, WIDTH, WOOD, mixed
from jeux.engine.french import count, listed
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Circle, Group, Item, Rect, Scene, Shape, Target, Text
from jeux.engine.typed import END
from jeux.familles.devinettes.lettris import notepad
from jeux.familles.devinettes.lettris.paths import Trail, read
from jeux.familles.devinettes.lettris.rules import PASS, TRIES, WRITE, Grid, Position, Rules
from jeux.familles.devinettes.lettris.tray import Tray, in_words, tile

HEADER = Box(0, 0, 372, 66)
TRAY = Box(0, 73, 372, 300)
STRIP = Box(1, 381, 370, 64)
PAD = Box(382, 1, 297, 444)
LIST = Box(PAD.x + 9, 56, PAD.width - 18, 383)
ERASER = Box(STRIP.x + STRIP.width - 98, STRIP.y + 8, 90, 46)
LEFT_KEY, CONFIRM, WIDE_CONFIRM = Box(1, 454, 150, 52), Box(159, 454, 212, 52), Box(1, 454, 370, 52)
PAGE_KEY, PASS_KEY = Box(382, 454, 152, 52), Box(542, 454, 137, 52)
RECALLED = 5  # missed words that are named when the next grid comes


class Attempt(NamedTuple):
    """The last word that was offered on the grid in play."""

    trail: Trail = ()
    seat: int = 0
    scored: str = ""  # the word, unless it was refused


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    if game.is_over(s):
        return _ending(game, s, view)
    return _writing(game, "".join(view.picks[1:])) if view.picks[:1] == (WRITE,) else _seeking(game, s, view)


# Looking for words


def _seeking(game: Rules, s: Position, view: View[Position]) -> Scene:
    tray, last, alone = Tray(s.grid.letters, TRAY), _last_attempt(game, s, view), game.players == 1
    may_write = game.may_write(s) and not view.picks
    book = notepad.pages(notepad.entries(game, s.grid, revealed=False), LIST)
    first = next((rank for rank, page in enumerate(book) if page.holds(last.scored)), 0)
    rank, turner = _leafing(view, first, len(book))
    traced = f"\nTu as tracé {read(tray.letters, view.picks).upper()}." if view.picks else ""
    confirm = CONFIRM if may_write else WIDE_CONFIRM
    waiting = waits(view, s.turn)
    idle = "Touche les lettres, ou glisse dessus."
    if waiting:
        idle = "" if alone else f"{game.side(s.turn).name} cherche un mot…"
    return Scene(
        WIDTH,
        HEIGHT,
        prompt="trace un mot, puis touche « Valider »." if alone else "trace un mot, ou passe.",
        remark=_remark(game, s, view),
        description=_description(game, s.grid) + traced,
    ).plus(
        _gauge(game, s.grid) if alone else _round(game, s),
        _tracing(tray, view.picks) if view.picks else _recalling(game, tray, last, idle),
        () if waiting else _squares(tray, view.picks),
        button(Target(WRITE, "Mes lettres", LEFT_KEY)) if may_write and not waiting else (),
        () if waiting else keyboard.confirm_key(confirm, ready=len(view.picks) >= game.min_length),
        _pad("Mots à trouver" if alone else "Mots trouvés"),
        book[rank].draw(last.scored, STRIP.centre)
        if book[rank].places
        else lines(("Les mots de chacun", "s’écriront ici."), LIST.centre, 22, SOFT_INK),
        () if waiting else turner,
        () if waiting else button(Target(PASS, "J’ai fini" if alone else "Je passe", PASS_KEY)),
    )


def _squares(tray: Tray, picks: Move) -> Iterator[Target]:
    """A tap on the last letter takes it back, but a slide goes on from it."""
    for square in tray.squares:
        yield replace(tray.target(square), slide="resumes" if picks[-1:] == (square,) else "picks")


def _last_attempt(game: Rules, s: Position, view: View[Position]) -> Attempt:
    if not view.before or len(view.since) != 1 or (move := view.since[0])[-1] != END or move[0] == WRITE:
        return Attempt()
    word = read(s.grid.letters, move[:-1])
    return Attempt(move[:-1], view.before.turn, "" if game.objection(view.before, word) else word)


def _tracing(tray: Tray, picks: Move) -> Iterator[Item]:
    yield from tray.draw(picks)
    yield from tray.arrows(picks)
    yield Rect(STRIP, 12, fill=WHITE, stroke=BLUE, width=2.5)
    step = min(52, (ERASER.x - STRIP.x - 10) / len(picks))
    scale = min(0.62, step / 78)
    for rank, square in enumerate(picks):
        at = (STRIP.x + 6 + (rank + 0.5) * step, STRIP.centre[1] - 1)
        yield Group(tile(read(tray.letters, (square,)), GOLD), at, scale)  # gliding would lag behind the finger
    yield from keyboard.erase_key(ERASER)


def _recalling(game: Rules, tray: Tray, last: Attempt, idle: str) -> Iterator[Shape]:
    """Until a new word is begun, the last one stays on the tray."""
    side, (x, y) = game.side(last.seat), STRIP.centre
    colour = SOFT_INK if not last.scored else FELT if game.players == 1 else side.colour
    yield from tray.draw(last.trail, mixed(colour, WHITE, 0.8))
    yield from tray.arrows(last.trail, colour)
    yield Rect(STRIP, 12, fill=WHITE, stroke=WOOD, width=1.5)
    if not last.trail:
        yield Text(idle, (x, y), 20, SOFT_INK)
        return
    word = read(tray.letters, last.trail)
    yield Text(game.named(word) if game.knows(word) else "Mot inconnu", (x, y), 30, colour, bold=True)
    if game.players > 1:
        yield badge(side, (STRIP.x + 28, y), 1.2)
    if last.scored:
        yield Text(f"+{game.points(last.scored)}", (STRIP.x + STRIP.width - 36, y), 26, colour, bold=True)
    else:
        yield from cross((STRIP.x + STRIP.width - 32, y), 11, DARK_RED, 5)


def _gauge(game: Rules, grid: Grid) -> Iterator[Shape]:
    goal = len(game.goal(grid.letters))
    found, bar = goal - len(game.missing(grid)), Box(14, 41, HEADER.width - 28, 15)
    yield Rect(HEADER, 12, fill=SAND)
    yield Text(f"{count(found, 'mot')} sur {goal}", (bar.x, 21), 24, bold=True, align="start")
    yield Rect(bar, 7, fill=WHITE)
    if found:
        yield Rect(bar._replace(width=max(bar.height, bar.width * found / goal)), 7, fill=FELT)
    if bonus := len(grid.finds) - found:
        yield Text(f"{bonus} en bonus", (bar.x + bar.width - 28, 21), 20, align="end")
        yield star((bar.x + bar.width - 11, 21), 11)


def _round(game: Rules, s: Position) -> Iterator[Shape]:
    left = len(game.missing(s.grid))
    yield from _heading(f"Grille {len(s.grids)} sur {game.players}", _still(left, "Encore"))
    yield Text("Essais", (310, 18), 18)
    for rank in range(TRIES):
        at = (310 + 30 * (rank - 1), 45)
        if rank < TRIES - s.misses:
            yield Circle(at, 10, fill=GOLD, stroke=SOFT_INK, width=1.5)
        else:
            yield from cross(at, 8, DARK_RED, 4)


def _still(left: int, opening: str) -> str:
    return f"{opening} {count(left, 'mot courant')}" if left else "Plus aucun mot courant"


def _heading(title: str, detail: str) -> Iterator[Shape]:
    yield Rect(HEADER, 12, fill=SAND)
    yield Text(title, (14, 21), 24, bold=True, align="start")
    yield Text(detail, (14, 48), 18, align="start")


def _pad(title: str) -> Iterator[Shape]:
    yield Rect(PAD, 12, fill=PAPER, stroke=WOOD, width=1.5)
    yield Rect(PAD._replace(height=46), 12, fill=GOLD)
    yield Text(title, (PAD.centre[0], PAD.y + 23), 24, bold=True)


def _leafing(view: View[Position], first: int, pages: int) -> tuple[int, Sequence[Item]]:
    """The page to show, and the button that turns it. Each turn is one more pencil mark, until the next move."""
    stem = f"page-{len(view.past)}-"
    turns = sum(mark.startswith(stem) for mark in view.marks)
    rank = (first + turns) % pages
    target = Target(f"{stem}{turns}", f"Page {rank + 1} sur {pages}, voir la suivante", PAGE_KEY, role="note")
    return rank, [*button(target, text=f"Page {rank + 1}/{pages} ›")] if pages > 1 else []


# Typing a grid


def _writing(game: Rules, typed: str) -> Scene:
    tray, description = Tray(typed.ljust(game.size), TRAY), f"Tes lettres : {listed(typed.upper()) or 'aucune'}."
    return Scene(WIDTH, HEIGHT, prompt=f"choisis {game.size} lettres.", description=description).plus(
        _heading("Ta grille", "Mélange voyelles et consonnes."),
        tray.draw(tray.squares[len(typed) : len(typed) + 1]),
        Rect(STRIP, 12, fill=WHITE, stroke=WOOD, width=1.5),
        Text(f"{count(len(typed), 'lettre')} sur {game.size}", (18, STRIP.centre[1]), 22, align="start"),
        keyboard.erase_key(ERASER) if typed else (),
        button(Target(WRITE, "Retour", LEFT_KEY)),
        keyboard.confirm_key(CONFIRM, ready=len(typed) == game.size),
        Rect(keys := PAD._replace(height=HEIGHT - 2), 12, fill=SAND),
        keyboard.alphabet(keys.grown(-10), columns=4),
    )


# The end


def _ending(game: Rules, s: Position, view: View[Position]) -> Scene:
    """Every grid can be leafed through, with the words that nobody found."""
    book = [
        (number, grid, page)
        for number, grid in enumerate(s.grids, 1)
        for page in notepad.pages(notepad.entries(game, grid, revealed=True), LIST)
    ]
    rank, turner = _leafing(view, [number for number, *_ in book].index(len(s.grids)), len(book))
    number, grid, page = book[rank]
    tray, trails, missing = Tray(grid.letters, TRAY), game.goal(grid.letters), game.missing(grid)
    word, (x, y) = grid.hidden or max(trails, key=len), STRIP.centre
    missed = f"\nIl restait {listed(map(game.named, missing))}." if missing else ""
    heading = _heading(f"Grille {number} sur {game.players}", _still(len(missing), "Il restait"))
    return Scene(WIDTH, HEIGHT, description=_description(game, grid) + missed).plus(
        _gauge(game, grid) if game.players == 1 else heading,
        tray.draw(trails[word]),
        tray.arrows(trails[word]),
        Rect(STRIP._replace(height=HEIGHT - STRIP.y - 2), 12, fill=WHITE, stroke=WOOD, width=1.5),
        Text("La grille cachait le mot" if grid.hidden else "Le plus long mot courant", (x, y), 22, SOFT_INK),
        Text(game.named(word), (x, y + 48), 42, BLUE, bold=True),
        _pad("Les mots de la grille"),
        page.draw(_last_attempt(game, s, view).scored, STRIP.centre),
        turner,
        lines(("En pointillé :", "pas trouvés"), (PASS_KEY.centre[0], PASS_KEY.y + 14), 18, BLUE) if missing else (),
    )


# In words


def _remark(game: Rules, s: Position, view: View[Position]) -> str:
    if view.picks:
        return "Pour effacer la dernière lettre, touche encore sa case."
    if not view.before or len(view.before.grids) == len(s.grids):
        return ""
    missed = [game.named(word) for word in reversed(game.missing(view.before.grid))]
    recalled = f" Il restait {'par exemple ' * (len(missed) > RECALLED)}{listed(missed[:RECALLED])}." if missed else ""
    return f"Tout le monde a passé.{recalled} Voici une nouvelle grille !"


def _description(game: Rules, grid: Grid) -> str:
    found = (
        f"{entry.text} ({entry.side.name})" if entry.side else entry.text
        for entry in notepad.entries(game, grid, revealed=False)
        if entry.found
    )
    left = _still(len(game.missing(grid)), "Encore")
    return f"{in_words(grid.letters)}\nMots trouvés : {listed(found) or 'aucun'}. {left}."
