"""Neighbours, paths and organised counting. No question gives away a word that is still to be found."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from random import Random

from jeux.drawing.theme import WHITE
from jeux.engine.french import listed, worked_sum
from jeux.engine.kinds import about_position
from jeux.engine.question import CE2, CM1, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Box, Group, Scene
from jeux.familles.devinettes.lettris.paths import Layout, read, shortest_first
from jeux.familles.devinettes.lettris.rules import Position, Rules
from jeux.familles.devinettes.lettris.tray import Tray, in_words, spelt_rows, tile
from jeux.familles.devinettes.stationery import sheet


def _rule(game: Rules) -> str:
    again = "et on a le droit de revenir sur une case" if game.reuse_squares else "sans reprendre la même case"
    return f"On avance par un côté ou par un coin, {again}."


def _picture(letters: str, lit: str = "", offered: Collection[str] = ()) -> Scene:
    tray = Tray(letters, Box(0, 0, 328, 28 + 100 * (len(letters) // 3)))
    described = in_words(letters) + (f" La case en pointillés est {tray.target(lit).label}." if lit else "")
    return Scene(*tray.box[2:], description=described).plus(
        tray.draw((lit,)), [tray.framed(lit)] if lit else (), map(tray.target, offered)
    )


def _letters(letters: str, squares: Collection[str]) -> str:
    return listed(read(letters, tuple(squares)).upper())


def _plain(game: Rules, words: Iterable[str]) -> list[str]:
    """Those without an accent: the tiles would misspell the others."""
    return sorted(word for word in words if game.named(word).isascii())


def _found(game: Rules, s: Position) -> list[str]:
    """Everyday words that are already on the list."""
    return _plain(game, s.grid.finders.keys() & game.lexicon.words) if s.grids else []


def _blocked(game: Rules, letters: str, rng: Random) -> Iterator[tuple[str, str]]:
    """Words made of the grid's letters, each with two letters that follow each other and touch nowhere."""
    possible = _made_of(game, letters)
    for word in rng.sample(possible, len(possible)):
        gaps = [a + b for a, b in pairwise(word) if not game.layout.trace(letters, a + b)]
        yield from ((word, listed(gap.upper())) for gap in gaps[:1])


@lru_cache(maxsize=8)  # a grid that the options set comes up at every try
def _made_of(game: Rules, letters: str) -> list[str]:
    stock = set(letters)
    near = (word for word in game.lexicon.words if len(word) > 2 and stock.issuperset(word))
    return _plain(game, (word for word in near if all(word.count(each) <= letters.count(each) for each in word)))


def _swapped(letters: str, pair: tuple[str, str], layout: Layout) -> str:
    other = dict((pair, pair[::-1]))
    return read(letters, tuple(other.get(square, square) for square in layout.squares))


@about_position(CE2, "deplacements")
def neighbours(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.grids:
        return None
    letters, layout = s.grid.letters, game.layout
    square = rng.choice(layout.squares)
    near, letter = layout.neighbours[square], _letters(letters, [square])
    by_side = [other for other in near if other[0] == square[0] or other[1] == square[1]]
    by_corner = [other for other in near if other not in by_side]
    wanted = f"toutes les cases voisines du {letter} en pointillés : celles qui le touchent par un côté ou par un coin."
    return PickQuestion(
        f"Choisis {wanted}",
        on_paper=f"Entoure {wanted}",
        right=[near],
        nudge="Fais le tour de cette case avec ton doigt. N'oublie pas les coins !",
        explanation=f"Par un côté, il touche {_letters(letters, by_side)}. Par un coin, il touche "
        f"{_letters(letters, by_corner)}. Cela fait {worked_sum((len(by_side), len(by_corner)))} cases.",
        picture=_picture(letters, square, [other for other in layout.squares if other != square]),
    )


@about_position(CE2, "deplacements")
def impossible_word(game: Rules, s: Position, rng: Random) -> Question | None:
    traced = [word for word in _found(game, s) if len(word) > 2 and game.layout.trace(s.grid.letters, word)]
    if len(traced) < 2 or not (blocked := next(_blocked(game, s.grid.letters, rng), None)):
        return None
    word, gap = blocked
    others = sorted(rng.sample(traced, len(traced)), key=lambda other: abs(len(other) - len(word)))[:2]
    return PickQuestion(
        f"{_rule(game)} Quel mot est impossible à tracer ?",
        right=[(word.upper(),)],
        needs=1,
        choices=tuple(sorted(map(str.upper, (word, *others)))),
        nudge="Suis chaque mot avec ton doigt. Pour lequel dois-tu sauter une case ?",
        explanation=f"Pour {word.upper()}, il faudrait sauter : {gap} ne se touchent pas. "
        f"Pour {listed(map(str.upper, others))}, chaque lettre touche la suivante.",
        picture=_picture(s.grid.letters),
    )


@about_position(CE2, "denombrer")
def letter_points(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(found := _found(game, s)) < 4:
        return None
    chosen = sorted(rng.sample(found, min(len(found), rng.randint(4, 6))), key=shortest_first)
    width, height = max(280, 40 + 44 * len(chosen[-1])), 24 + 48 * len(chosen)
    rule = "Chaque" if game.scoring == "letters" else "Imagine que chaque"
    return NumberQuestion(
        f"{rule} lettre rapporte 1 point. Combien de points vaut cette liste de mots ?",
        value=sum(map(len, chosen)),
        nudge="Compte les lettres de chaque mot, puis additionne.",
        explanation=f"On additionne les lettres de chaque mot : {worked_sum(map(len, chosen))} points.",
        picture=sheet(width, height, f"Liste : {listed(map(str.upper, chosen))}.").plus(
            (
                Group(tile(letter, WHITE), (42 + 44 * place, 35 + 48 * line), 0.5)
                for line, word in enumerate(chosen)
                for place, letter in enumerate(word)
            ),
        ),
    )


@about_position(CM1, "denombrement")
def three_square_paths(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.grids:
        return None
    letters, layout = s.grid.letters, game.layout
    fan = rng.choice(sorted({len(near) for near in layout.neighbours.values()}))  # or most answers would be a corner's
    start = rng.choice([square for square, near in layout.neighbours.items() if len(near) == fan])
    branches = {second: len(layout.steps((start, second))) for second in layout.neighbours[start]}
    told = (f"{ways} par {_letters(letters, [second])}" for second, ways in branches.items())
    return NumberQuestion(
        f"{_rule(game)} Combien de chemins de 3 cases partent du {_letters(letters, [start])} en pointillés ? "
        "Compte aussi ceux qui ne font pas un mot.",
        value=sum(branches.values()),
        nudge="Dessine un arbre : une branche pour chaque 2e case possible, puis cherche toutes les 3es cases.",
        explanation=f"On range les chemins selon leur 2e case. Il en passe {listed(told)}. "
        f"En tout : {worked_sum(branches.values())} chemins.",
        picture=_picture(letters, start),
    )


@about_position(CM1, "justifier")
def swap(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.grids:
        return None
    letters, layout = s.grid.letters, game.layout
    for word, gap in _blocked(game, letters, rng):
        pairs = combinations(layout.squares, 2)
        if len(word) > 3 and (right := [pair for pair in pairs if layout.trace(_swapped(letters, pair, layout), word)]):
            rows = ", puis ".join(spelt_rows(_swapped(letters, right[0], layout)))
            return PickQuestion(
                f"{_rule(game)} Choisis deux lettres à échanger pour pouvoir tracer {word.upper()}.",
                on_paper=f"{_rule(game)} Entoure deux lettres à échanger pour pouvoir tracer {word.upper()}.",
                right=right,
                needs=2,
                nudge=f"Ici, {gap} ne se touchent pas. Rapproche-les sans casser le reste du chemin.",
                explanation=f"{gap} ne se touchaient pas. Échange par exemple {_letters(letters, right[0])} : "
                f"les lignes deviennent {rows}. Chaque lettre de {word.upper()} touche alors la suivante.",
                picture=_picture(letters, offered=layout.squares),
            )
    return None


KINDS = (neighbours, impossible_word, letter_points, three_square_paths, swap)
