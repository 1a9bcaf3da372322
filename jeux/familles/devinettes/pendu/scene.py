"""The drawing and the count of errors above, the dashes in the middle, and the keys below."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from jeux.drawing import keyboard
from jeux.drawing.controls import button, waits
from jeux.drawing.marks import badge
from jeux.drawing.theme import DARK_RED, FELT, FRESH, GOLD, HEIGHT, INK, PAPER, SAND, SOFT_INK, WHITE, WIDTH, WOOD
from jeux.engine.french import count, folded, listed
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Group, Item, Line, Rect, Scene, Shape, Target, Text
from jeux.familles.devinettes.pendu import letters
from jeux.familles.devinettes.pendu.drawings import ENVELOPE, PICTURES
from jeux.familles.devinettes.pendu.entry import NEXT, SPELT, TRY, probe_of, unspelt
from jeux.familles.devinettes.pendu.players import candidates
from jeux.familles.devinettes.pendu.rules import Position, Rules
from jeux.familles.devinettes.pendu.slate import DASH, one_a_dash, places
from jeux.familles.devinettes.stationery import blank_card
from jeux.familles.devinettes.words.moves import WHOLE_WORD

IDEAS = 6  # words offered to the hangman
SHEET = Box(0, 0, WIDTH, 352)
DESK = Box(0, 355, WIDTH, HEIGHT - 355)
KEYS = Box(6, HEIGHT - 99, WIDTH - 12, 93)
WORD = (WIDTH / 2, 307)  # the middle of the dashes
PANEL = Box(306, 8, WIDTH - 314, 262)  # beside the drawing
_ROW = DESK.y + 5  # of the buttons above the keys
_WRONG_WORDS = 4  # as many as the panel holds


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    blank = Scene(WIDTH, HEIGHT).plus(
        Rect(SHEET.grown(-0.5), 12, fill=PAPER, stroke=WOOD, width=1), Rect(DESK, 12, fill=SAND)
    )
    if s.is_hiding and view.is_here(s.turn):
        drawn = _hiding(blank, game, s, view)
    else:
        last = _last_probe(view)
        drawn = blank.plus(
            Group(
                tuple(PICTURES[game.picture](len(s.slate.misses), game.max_errors, is_fresh=last in s.slate.misses)),
                (8, 8),
            ),
            _roles(game, s),
        )
        if s.is_hiding:
            hangman = "L'ordinateur" if s.turn in view.computers else game.side(s.turn).name
            drawn = drawn.plus(Text(f"{hangman} choisit son mot…", WORD, 26, SOFT_INK))
        else:
            drawn = (_settled if s.is_settled else _guessing)(drawn, game, s, view)
    return replace(drawn, description=_description(game, s, view.picks))


def _last_probe(view: View[Position]) -> str:
    before = view.before
    return "" if before is None or before.is_hiding or before.is_settled else probe_of(view.since[0])


def _progress(game: Rules, s: Position) -> str:
    return f"Mot {len(s.results) + (not s.is_settled)} sur {game.rounds}"


def _roles(game: Rules, s: Position) -> Iterator[Shape]:
    x, y, width, _ = PANEL
    guesser = game.side(s.guesser)
    yield Rect(Box(x, y, width, 44), 12, fill=SAND)
    yield badge(guesser, (x + 24, y + 22), 1.1)
    yield Text(f"{guesser.name} cherche", (x + 44, y + 22), 22, bold=True, align="start")
    yield Text(_progress(game, s), (x + width - 14, y + 22), 20, align="end")


def _typing_keys(*, ready: bool) -> Iterator[Item]:
    yield from keyboard.erase_key(Box(414, _ROW, 120, 44))
    yield from keyboard.confirm_key(Box(540, _ROW, 134, 44), ready=ready)


# Hiding a word


def _hiding(blank: Scene, game: Rules, s: Position, view: View[Position]) -> Scene:
    picks, chosen = unspelt(view.picks)
    side, typed, lengths = game.side(s.hangman), "".join(picks), game.lengths
    spellings = game.spellings(typed) if len(typed) in lengths else ()
    spelt = chosen or (game.spelling(typed) if spellings else typed)
    ideas = _ideas(game, s, view)
    has_choice = len(spellings) > 1 and typed not in ideas and not game.imposes_own_words(s)
    onlooker = "L'ordinateur ne le verra pas." if view.computers else f"{game.side(s.guesser).name}, ne regarde pas !"
    if s.guesser in view.remote:
        onlooker = f"{game.side(s.guesser).name} ne le verra pas."
    return replace(blank, prompt="choisis un mot en secret.").plus(
        Rect(SHEET._replace(height=56), 12, fill=GOLD),
        badge(side, (34, 28), 1.4),
        Text(f"Le mot secret de {side.name}", (62, 28), 28, bold=True, align="start"),
        Text(_progress(game, s), (WIDTH - 22, 28), 20, align="end"),
        Text(_how_to_hide(game, s), (WIDTH / 2, 84), 22),
        _choice_of_accents(spellings, spelt) if has_choice else _offer(game, s, ideas, typed),
        letters.being_typed(one_a_dash(spelt), DASH * lengths[-1], WORD),
        Text(onlooker, (18, _ROW + 22), 22, bold=True, align="start"),
        _typing_keys(ready=len(typed) in lengths),
        keyboard.alphabet(KEYS),
    )


def _how_to_hide(game: Rules, s: Position) -> str:
    if game.imposes_own_words(s):
        return "Écris un des mots de la semaine, sans les accents."
    lengths = game.lengths
    span = f"{lengths[0]} à {lengths[-1]}" if len(lengths) > 1 else lengths[0]
    return f"Écris un mot de {span} lettres, sans les accents."


def _wish(s: Position) -> str:
    """The pencil mark that asks for ideas."""
    return f"idees-{len(s.results)}"


def _ideas(game: Rules, s: Position, view: View[Position]) -> list[str]:
    """For the hangman's eyes only. Between pupils they wait to be asked for, unless she must take the teacher's."""
    if view.seat != s.hangman or not (view.computers or _wish(s) in view.marks or game.imposes_own_words(s)):
        return []
    secrets = game.secrets(s)
    whose = f"/{game.occupant(s.hangman)}" * bool(view.remote)  # a return match has the same seed, and swaps the seats
    return sorted(Random(f"{view.seed}/{_wish(s)}{whose}").sample(secrets, min(IDEAS, len(secrets))))


def _offer(game: Rules, s: Position, ideas: Sequence[str], typed: str) -> Iterator[Item]:
    if not ideas:
        yield from button(Target(_wish(s), "Donne-moi des idées", Box.around((WIDTH / 2, 180), 280, 56), role="note"))
        yield from (Group(ENVELOPE, (WIDTH / 2 + 240 * side, 180), angle=8 * side) for side in (-1, 1))
        return
    yield Text("Tu peux aussi toucher une de ces idées.", (WIDTH / 2, 114), 22)
    yield from _cards({WHOLE_WORD + word: game.spelling(word) for word in ideas}, WHOLE_WORD + typed)


def _choice_of_accents(spellings: Sequence[str], spelt: str) -> Iterator[Item]:
    yield Text("Avec quels accents ? Touche ton mot.", (WIDTH / 2, 114), 22, bold=True)
    yield from _cards({SPELT + spelling: spelling for spelling in spellings}, SPELT + spelt)


def _cards(words: Mapping[str, str], lit: str) -> Iterator[Item]:
    boxes = keyboard.slots(Box(20, 142, WIDTH - 40, 114), len(words), 3, 10)
    for (name, word), box in zip(words.items(), boxes, strict=True):
        face = Box.around(box.centre, box.width, 52)
        yield from letters.card(word.upper(), face, FRESH if name == lit else WHITE)
        yield Target(name, word.upper(), face)


# Guessing


def _guessing(drawn: Scene, game: Rules, s: Position, view: View[Position]) -> Scene:
    slate, last, waiting = s.slate, _last_probe(view), waits(view, s.guesser)
    drawn = drawn.plus(_errors(game, s, last), letters.marked_alphabet(KEYS, slate, last, has_keys=not waiting))
    if not view.picks:
        whole_word = Target(TRY, "Je propose le mot", Box.around((WIDTH / 2, _ROW + 22), 250, 44))
        return replace(drawn, prompt="demande une lettre.", remark=_answer(game, s, last) + _tally(game, s, view)).plus(
            letters.dashes(slate.shown, WORD, lit=places(folded(slate.shown), last)),
            button(whole_word) if view.is_here(s.guesser) else (),
            [Text(f"{game.side(s.guesser).name} choisit une lettre…", whole_word.box.centre, 22)] * waiting,
        )
    typed = "".join(
        letter if known == DASH else known for letter, known in zip(view.picks[1:], slate.shown, strict=False)
    )
    return replace(drawn, prompt="écris le mot en entier.", remark="Un mot faux compte pour une erreur.").plus(
        letters.being_typed(typed, slate.shown, WORD),
        button(Target(TRY, "Revenir aux lettres", Box(6, _ROW, 230, 44), key="escape")),
        _typing_keys(ready=len(typed) == len(slate.shown)),
    )


def _errors(game: Rules, s: Position, last: str) -> Iterator[Shape]:
    x, left = PANEL.centre[0], game.errors_left(s)
    yield Text("Encore", (x, 82), 24)
    yield Text(count(left, "erreur"), (x, 128), 52, DARK_RED if left <= 2 else INK, bold=True)
    yield Text("et le mot est perdu.", (x, 174), 24)
    wrong = (miss for miss in s.slate.misses if len(miss) > 1 and game.echo(miss))
    tried = sorted(wrong, key=lambda word: word != last)[:_WRONG_WORDS]
    for word, box in zip(tried, keyboard.slots(Box(PANEL.x, 202, PANEL.width, 60), _WRONG_WORDS, 2), strict=False):
        (middle, y), reach = box.centre, 7 * len(word) + 4
        yield Text(word.upper(), box.centre, 20, SOFT_INK)
        yield Line(((middle - reach, y), (middle + reach, y)), stroke=DARK_RED, width=1.5)


def _answer(game: Rules, s: Position, last: str) -> str:
    shown = folded(s.slate.shown)
    if not last:
        return f"Le mot a {len(shown)} lettres{f', et le {shown[0].upper()} est donné' * game.first_letter}."
    if len(last) > 1:
        return f"Non, ce n'est pas {game.echo(last) or 'ce mot'}."
    times = shown.count(last)
    return f"Oui, il y a {times} {last.upper()} !" if times else f"Non, il n'y a pas de {last.upper()}."


def _tally(game: Rules, s: Position, view: View[Position]) -> str:
    if not game.show_candidates:
        return ""
    left = candidates(game, s, hidden_by_computer=s.hangman in view.computers)
    return f" Il reste {count(len(left), 'mot possible')}."


# A word found or lost


def _settled(drawn: Scene, game: Rules, s: Position, view: View[Position]) -> Scene:
    x, is_found, winner = PANEL.centre[0], s.slate.is_full, game.side(s.results[-1].winner)
    missed = "".join(
        letter if known == DASH else DASH for letter, known in zip(one_a_dash(s.secret), s.slate.shown, strict=True)
    )
    drawn = drawn.plus(
        Text("Trouvé !" if is_found else "Pas trouvé…", (x, 110), 50, FELT if is_found else DARK_RED, bold=True),
        badge(winner, (x, 178), 1.7),
        Text(f"1 point pour {winner.name}", (x, 222), 26, bold=True),
        letters.dashes(missed, WORD, DARK_RED, lit=[place for place, letter in enumerate(missed) if letter != DASH]),
        letters.dashes(s.slate.shown, WORD),
    )
    if game.is_over(s):
        return drawn.plus(_results(game, s))
    go_on = Target(NEXT, "Mot suivant", Box.around((WIDTH / 2, DESK.y + 98), 260, 64), key="enter")
    return replace(drawn, prompt="passe au mot suivant.", remark=game.verdict(s)).plus(
        Text(f"{winner.name} cache {'' if is_found else 'aussi '}le prochain mot.", (WIDTH / 2, DESK.y + 34), 24),
        button(go_on, strong=True, size=26) if view.is_here(s.guesser) else (),
    )


def _results(game: Rules, s: Position) -> Iterator[Shape]:
    """Every word of the match, with the mark of whoever got its point."""
    boxes = keyboard.slots(DESK.grown(-7), len(s.results), 4)
    for (word, winner), box in zip(s.results, boxes, strict=True):
        face = Box.around(box.centre, box.width, min(box.height - 2, 56))
        yield from blank_card(face)
        yield badge(game.side(winner), (face.x + 17, face.centre[1]), 0.85)
        yield Text(word, (face.x + 33, face.centre[1]), 22 if len(word) < 9 else 20, align="start")


def _description(game: Rules, s: Position, picks: Move) -> str:
    parts = [f"{_progress(game, s)}."]
    if s.is_hiding:
        parts.append(f"{game.side(s.hangman).name} choisit son mot secret.")
    else:
        standing = (
            game.verdict(s) if s.is_settled else f"Encore {count(game.errors_left(s), 'erreur')} et le mot est perdu."
        )
        parts += [s.slate.in_words(), standing]
    if typed := [pick.upper() for pick in unspelt(picks)[0] if pick != TRY]:
        parts.append(f"Tu as écrit {listed(typed)}.")
    return "\n".join(parts)
