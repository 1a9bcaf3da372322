"""The sheets of guesses above, the list of words if there is one, and the keyboard below."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from jeux.drawing import keyboard
from jeux.drawing.controls import button, waits
from jeux.drawing.icons import padlock
from jeux.drawing.marks import badge, lines
from jeux.drawing.theme import BLUE, FRESH, GOLD, HEIGHT, PAPER, SAND, WHITE, WIDTH, WOOD
from jeux.engine.french import count, listed, number, sentence
from jeux.engine.game import HIDDEN, Move, View
from jeux.engine.scene import Box, Item, Rect, Scene, Shape, Target, Text
from jeux.familles.devinettes.mot_de_5_lettres import tiles
from jeux.familles.devinettes.mot_de_5_lettres.codes import LENGTH, SHAPES, named
from jeux.familles.devinettes.mot_de_5_lettres.columns import LINE_WIDTH, Sheet
from jeux.familles.devinettes.mot_de_5_lettres.notes import Note, Notes, strike
from jeux.familles.devinettes.mot_de_5_lettres.players import possible_secrets
from jeux.familles.devinettes.mot_de_5_lettres.rules import Position, Rules
from jeux.familles.devinettes.mot_de_5_lettres.tiles import PITCH
from jeux.familles.devinettes.words.moves import WHOLE_WORD

OFFERED = 12  # secrets to choose from, against the computer or among the teacher's
BANK_COLUMNS = 8
TOP = Box(0, 0, WIDTH, 8 * PITCH)
DESK = Box(0, TOP.height + 3, WIDTH, HEIGHT - TOP.height - 3)
ENTRY_Y = DESK.y + 27
KEYS = Box(6, HEIGHT - 100, WIDTH - 12, 94)
_HOW_TO_HIDE = {
    "letters": "Écris un mot de 5 lettres, sans les accents.",
    "colours": "Aligne 5 formes, pareilles ou non.",
}


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    if game.is_over(s):
        drawn = Scene(WIDTH, HEIGHT).plus(*(sheet.at_the_end() for sheet in _sheets(game, s, HEIGHT)))
    else:
        drawn = _guessing(game, s, view) if s.is_guessing else _hiding(game, s, view)
    return replace(drawn, description=_description(game, s, view.picks))


# Hiding a word


def _hiding(game: Rules, s: Position, view: View[Position]) -> Scene:
    whole, side = game.alphabet.whole, game.side(s.turn)
    against_computer = bool(view.computers - {s.turn})
    has_offers = (against_computer or game.own_words) and game.symbols == "letters" and not s.bank
    offered = offers(game, view.seed, None if against_computer else game.occupant(s.turn)) if has_offers else ()
    has_keys = not (offered and against_computer)
    drawn = Scene(WIDTH, HEIGHT, prompt=f"choisis ton {whole} secret.").plus(
        Rect(TOP.grown(-0.5), 12, fill=PAPER, stroke=WOOD, width=1),
        Rect(TOP._replace(height=56), 12, fill=GOLD),
        badge(side, (34, 28), 1.4),
        Text(f"Le {whole} secret de {side.name}", (WIDTH / 2, 28), 28, bold=True),
    )
    if not view.is_here(s.turn):
        hider = "L'ordinateur" if s.turn in view.computers else side.name
        return drawn.plus(_padlock(f"{hider} fait son choix…"), Rect(DESK, 12, fill=SAND), _face_down())
    if choices := s.bank or offered:
        advice = Text(f"Touche un {whole}, puis « Valider ».", (WIDTH / 2, 80), 22)
        drawn = drawn.plus(advice, _choices(game, choices, "".join(view.picks)))
    else:
        drawn = drawn.plus(_padlock(_HOW_TO_HIDE[game.symbols], "Il restera caché jusqu'à la fin de la partie."))
    y = ENTRY_Y if has_keys else DESK.centre[1]
    return drawn.plus(
        Rect(DESK, 12, fill=SAND),
        Text(f"Ton {whole} :", (170, y), 24, bold=True, align="end"),
        _entry(game, view.picks, Notes(), y),
        _keys(game, ()) if has_keys else (),
    )


def offers(game: Rules, seed: int, player: int | None) -> list[str]:
    """Between pupils, each player has a list of her own: the same one would tell her what the other may have hidden."""
    secrets, whose = game.alphabet.secrets, "" if player is None else f"/{player}"
    return sorted(Random(f"{seed}/offers{whose}").sample(secrets, min(OFFERED, len(secrets))))


def _padlock(*advice: str) -> Iterator[Shape]:
    yield padlock((WIDTH / 2, 176), 102)
    yield from lines(advice, (WIDTH / 2, 275), 23)


def _face_down() -> Iterator[Shape]:
    return tiles.row(HIDDEN, DESK.centre, 1.4)


def _choices(game: Rules, words: Sequence[str], chosen: str) -> Iterator[Item]:
    columns = 4 if len(words) <= 16 else 6
    for word, box in zip(words, keyboard.slots(Box(14, 102, WIDTH - 28, 240), len(words), columns, 0), strict=True):
        face = Box.around(box.centre, box.width - 8, min(box.height - 7, 62))
        yield from tiles.card(game.spelling(word), face, GOLD if word == chosen else WHITE)
        yield Target(WHOLE_WORD + word, named(word), box)


# Guessing


def _guessing(game: Rules, s: Position, view: View[Position]) -> Scene:
    notes, owner = Notes(view.marks), s.turn if view.seat is None else view.seat
    bank_height = PITCH * -(-len(s.bank) // BANK_COLUMNS)
    sheets = _sheets(game, s, TOP.height - bank_height)
    waiting = waits(view, s.turn)
    remark = f"{_remark(game, s, has_tips=not waiting)} {_tally(game, s, view)}".strip()
    drawn = Scene(WIDTH, HEIGHT, prompt=_prompt(game, s), remark=remark).plus(
        *(sheet.in_play(notes, is_own=sheet.seat == owner, has_turners=not waiting) for sheet in sheets),
        _bank(s.bank, Box(0, TOP.height - bank_height + 1, WIDTH, bank_height), notes) if s.bank else (),
        Rect(DESK, 12, fill=SAND),
        _legend(game),
    )
    if waiting:
        seeker = f"{game.side(s.turn).name} prépare son essai…"
        return replace(drawn, targets=()).plus([Text(seeker, DESK.centre, 26)] * (game.players > 1))
    return drawn.plus(
        _entry(game, view.picks, notes),
        _keys(game, notes.symbols(Note.CROSSED, len(view.picks), game.alphabet.symbols)),
    )


def _sheets(game: Rules, s: Position, height: float) -> list[Sheet]:
    """Each colour keeps its side of the screen, whoever starts."""
    if game.players == 1:
        return [Sheet(game, s, 0, Box(0, 0, WIDTH, height))]
    lefts = ((seat + game.first_side) % 2 * (WIDTH - LINE_WIDTH) for seat in range(2))
    return [Sheet(game, s, seat, Box(left, 0, LINE_WIDTH, height)) for seat, left in enumerate(lefts)]


def _bank(words: Sequence[str], area: Box, notes: Notes) -> Iterator[Item]:
    rows = round(area.height / PITCH)
    for word, box in zip(words, keyboard.slots(area, len(words), -(-len(words) // rows), 0), strict=True):
        face, struck = Box.around(box.centre, box.width - 4, box.height - 7), notes.strikes(word)
        yield from tiles.card(word, face)
        if struck:
            yield keyboard.veil(face)
            yield tiles.stroke_through(face)
        yield Target(strike(word), f"{named(word)}{', barré' * struck}", box, role="note")


def _legend(game: Rules) -> Iterator[Shape]:
    y = ENTRY_Y - 10 * game.misplaced
    yield tiles.placed_chip("", (22, y), 0.55)
    yield Text("bien placées", (38, y), 18, align="start")
    if game.misplaced:
        yield tiles.misplaced_chip("", (22, y + 22), 0.55)
        yield Text("mal placées", (38, y + 22), 18, align="start")


def _entry(game: Rules, picks: Move, notes: Notes, y: float = ENTRY_Y) -> Iterator[Item]:
    """What is being typed. An empty place recalls the letter that the player has circled there."""
    for place in range(LENGTH):
        box = Box.around((206 + 50 * place, y), 45, 44)
        if place < len(picks):
            yield tiles.tile(picks[place], box.centre, 1.15, FRESH)
            continue
        yield Rect(box, 8, fill=WHITE)
        for symbol in notes.symbols(Note.CIRCLED, place, game.alphabet.symbols)[:1]:
            yield tiles.glyph(symbol, box.centre)
            yield Rect(box, 8, fill=WHITE + "A0")
        is_next = place == len(picks)
        yield Rect(box, 8, stroke=BLUE if is_next else WOOD, width=3 if is_next else 1.5, dashed=not is_next)
    yield from keyboard.erase_key(Box(456, y - 22, 98, 44))
    yield from keyboard.confirm_key(Box(560, y - 22, 114, 44), ready=len(picks) == LENGTH)


def _keys(game: Rules, faded: Sequence[str]) -> Iterator[Item]:
    if game.symbols == "letters":
        yield from keyboard.alphabet(KEYS, faded=faded)
        return
    for (symbol, name), box in zip(SHAPES.items(), keyboard.slots(KEYS, len(SHAPES), len(SHAPES)), strict=True):
        yield from button(Target(symbol, name, box, key=symbol), text="")
        yield tiles.glyph(symbol, box.centre, 2.2)
        if symbol in faded:
            yield keyboard.veil(box)


# In words


def _prompt(game: Rules, s: Position) -> str:
    whole = game.alphabet.whole
    if s.finders:
        return f"dernier essai pour trouver le {whole} !"
    return f"écris un {whole} (essai {len(s.columns[s.turn]) + 1} sur {game.max_guesses})."


def _remark(game: Rules, s: Position, *, has_tips: bool) -> str:
    """The last answer, and at first a word on the notes."""
    unit, whole, last = game.alphabet.unit, game.alphabet.whole, (s.turn - 1) % game.players
    if not s.columns[last]:
        tip = f" Touche un {whole} pour le barrer." * has_tips
        return f"Le {whole} caché est dans la liste.{tip}" if s.bank else ""
    guess, answer = s.columns[last][-1]
    who = f"{game.side(last).name} a proposé " if game.players > 1 else "Tu as proposé "
    is_time = has_tips and len(s.columns[s.turn]) == 1 and not game.show_candidates
    tip = f" Touche une {unit} de ton essai pour la barrer ou l'entourer." * is_time
    return f"{who}{named(guess) if game.symbols == 'letters' else 'un code'} : {game.alphabet.told(answer)}.{tip}"


def _tally(game: Rules, s: Position, view: View[Position]) -> str:
    """How many secrets still fit each pupil's answers."""
    seekers = [seat for seat in range(game.players) if seat not in view.computers] if game.show_candidates else []
    left, whole = [len(possible_secrets(game, s, seat, view.computers)) for seat in seekers], game.alphabet.whole
    if len(left) == 2:
        each = (f"{number(left[seat])} pour {game.side(seat).name}" for seat in seekers)
        return f"{sentence(whole)}s encore possibles : {listed(each)}."
    return f"Il {'te ' * view.is_here(seekers[0])}reste {count(left[0], f'{whole} possible')}." if left else ""


def _description(game: Rules, s: Position, picks: Move) -> str:
    whole = game.alphabet.whole
    parts = [f"Liste : {listed(map(named, s.bank))}."] if s.bank else []
    if not s.is_guessing:
        return "\n".join([f"{game.side(s.turn).name} choisit son {whole} secret.", *parts])
    for seat, column in enumerate(s.columns):
        sought = s.sought_by(seat)
        who = "Tu cherches" if game.players == 1 else f"{game.side(seat).name} cherche"
        parts.append(f"{who} {f'un {whole} caché' if sought == HIDDEN else named(sought)}.")
        parts += (
            f"Essai {rank}, {named(guess)} : {game.alphabet.told(answer)}."
            for rank, (guess, answer) in enumerate(column, 1)
        )
    return "\n".join([*parts, f"Tu as écrit {named(''.join(picks))}."] if picks else parts)
