"""03 · Tic-tac-toe: all that is built on its rules."""

from collections.abc import Collection, Iterator
from random import Random

from jeux.drawing.controls import aid
from jeux.drawing.cutouts import tile
from jeux.drawing.marks import ring
from jeux.drawing.networks import plank
from jeux.drawing.theme import BLUE, DARK_WOOD, GOLD, HEIGHT, INK, PAPER, SAND, SHADOW, WHITE, WIDTH, mixed
from jeux.engine.french import count, listed, sentence
from jeux.engine.game import Example, Hint, View, other
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Item, Line, Path, Plane, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.alignements.board import CELLS
from jeux.familles.alignements.tic_tac_toe.rules import CROSSES, NOUGHTS, PIECES, RESERVES, Position, Row, Rules
from jeux.geometry.polygon import bearing
from jeux.geometry.vectors import along, distance
from jeux.search.duel import Duel
from jeux.search.exact import solver
from jeux.search.foresight import best_play, sure_wins

# The computer


def clue(game: Rules, s: Position) -> Hint | None:
    if game.misere:
        traps = tuple(sorted(set(game.threats(s, s.turn).values())))
        return Hint(f"En {listed(traps, 'ou')}, tu ferais une ligne.", traps, proved=True) if traps else None
    if game.threats(s, s.turn):
        return Hint(f"Il ne manque qu'{PIECES[s.turn]} à l'une de tes lignes.", proved=True)
    if game.threats(s, other(s.turn)):
        return Hint(f"Attention : il ne manque qu'{PIECES[other(s.turn)]} à ton adversaire.", proved=True)
    if game.forks(s):
        return Hint("Une case te donne deux menaces à la fois. Cherche-la !", proved=True)
    return Hint("Pour chaque case vide, compte les lignes que tu peux encore y faire passer.", proved=False)


# The board


AID = "menaces"
SIDE = 456
CELL = 130

_LEFT = (WIDTH - SIDE) / 2
_PLANE = Plane((109, SIDE - 109), CELL)
_STROKES = ("M-30-30L30 30M30-30L-30 30", "M-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0z")
_GLINTS = ("M-32-33l12 12M28-33l-8 8", "M-33-12a35 35 0 0 1 21-21")
STOCK = (5, 4)
_IN_HAND = 0.68  # the scale of a piece in its tray


def piece(game: Rules, seat: int) -> tuple[Shape, ...]:
    colour, stroke = game.side(seat).colour, _STROKES[seat]
    return (
        Group((Path(stroke, stroke=SHADOW, width=24),), (2, 4)),
        Path(stroke, stroke=mixed(colour, INK, 0.5), width=24),
        Path(stroke, stroke=colour, width=20),
        Path(_GLINTS[seat], stroke=mixed(colour, WHITE, 0.55), width=4),
    )


def _at(cell: str, left: float) -> Point:
    x, y = _PLANE.place(*CELLS[cell])
    return left + x, y


def _box(cell: str, left: float) -> Box:
    return Box.around(_at(cell, left), CELL, CELL)


def _grid(left: float, lit: Collection[str]) -> Iterator[Shape]:
    yield from plank(Box(left, 0, SIDE, SIDE))
    for cell in CELLS:
        fill = mixed(GOLD, PAPER, 0.45) if cell in lit else PAPER
        yield Rect(_box(cell, left).grown(-4), 14, fill=fill, stroke=DARK_WOOD, width=3)
    for cell in ("a1", "b2", "c3"):
        x, y = _at(cell, left)
        yield Text(cell[0], (x, SIDE - 29), 24, DARK_WOOD, bold=True)
        yield Text(cell[1], (left + 27, y), 24, DARK_WOOD, bold=True)


def _pieces(game: Rules, s: Position, left: float, last: Collection[str] = ()) -> Iterator[Shape]:
    for seat, cells in enumerate(s.cells):
        for cell in sorted(cells):
            source = _slot(seat, _in_hand(s, seat)) if cell in last else None
            yield Group(piece(game, seat), _at(cell, left), key=cell, source=source)


def _ends(row: Row, left: float, reach: float) -> tuple[Point, Point]:
    """A segment along a line, `reach` cells long on either side of its middle."""
    middle, end = _at(row[1], left), _at(row[2], left)
    return along(middle, end, -reach), along(middle, end, reach)


def _strikes(game: Rules, s: Position, left: float) -> Iterator[Shape]:
    for row in game.completed(s):
        yield Line(_ends(row, left, 1.36), stroke=WHITE, width=9)
        yield Line(_ends(row, left, 1.36), stroke=INK, width=6)


def _targets(s: Position, left: float) -> Iterator[Target]:
    contents = {cell: PIECES[seat] for seat, cells in enumerate(s.cells) for cell in cells}
    return (Target(cell, f"{cell}, {contents.get(cell, 'vide')}", _box(cell, left)) for cell in CELLS)


def _described(game: Rules, s: Position) -> str:
    sides = (f"{game.side(seat).name} : {listed(sorted(cells)) or 'rien'}." for seat, cells in enumerate(s.cells))
    return f"Une grille de 3 cases sur 3 ; a1 est en bas à gauche.\n{' '.join(sides)}"


def picture(game: Rules, s: Position, ringed: Collection[str] = (), *, touchable: bool = False) -> Scene:
    """The grid alone, for a question or the example."""
    return Scene(SIDE, SIDE, description=_described(game, s)).plus(
        _grid(0, set(ringed).union(*game.completed(s))),
        *(ring(_box(cell, 0).grown(-4)) for cell in ringed),
        _pieces(game, s, 0),
        _strikes(game, s, 0),
        _targets(s, 0) if touchable else (),
    )


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    last, aided = view.since[0] if view.since else (), view.shows(AID) and not game.is_over(s)
    prompt = f"pose {PIECES[s.turn]}{', sans faire de ligne' if game.misere else ' dans une case vide'}."
    remark = _threats_in_words(game, s) if aided else ""
    return Scene(WIDTH, HEIGHT, prompt=prompt, remark=remark, description=_described(game, s)).plus(
        _grid(_LEFT, set(last).union(*game.completed(s))),
        _threat_outlines(game, s) if aided else (),
        *(_tray(game, s, seat, view) for seat in (CROSSES, NOUGHTS)),
        _pieces(game, s, _LEFT, last),
        _strikes(game, s, _LEFT),
        _targets(s, _LEFT),
        _footer(game, s, view),
    )


def _threat_outlines(game: Rules, s: Position) -> Iterator[Shape]:
    for seat in (CROSSES, NOUGHTS):
        colour = game.side(seat).colour
        for row in game.threats(s, seat):
            ends = _ends(row, _LEFT, 1)
            loop = Rect(Box(-54, -54, distance(*ends) + 108, 108), 54, fill=colour + "22", stroke=colour, width=4)
            yield Group((loop,), ends[0], angle=bearing(*ends))


def _threats_in_words(game: Rules, s: Position) -> str:
    gaps = (sorted(set(game.threats(s, seat).values())) for seat in (CROSSES, NOUGHTS))
    lacks = [f"{name} en {listed(cells, 'ou')}" for name, cells in zip(PIECES, gaps, strict=True) if cells]
    return f"Pour finir une ligne, il manque {' ; '.join(lacks)}." if lacks else "Aucune menace pour l'instant."


def _footer(game: Rules, s: Position, view: View[Position]) -> Iterator[Item]:
    """The aid's switch, between reminders of the unusual rules."""
    box = Box.around((WIDTH / 2, HEIGHT - 26), 250, 44)
    if not game.is_over(s):
        yield from aid(AID, "les menaces", box, view)
    if not game.diagonals:
        yield Text("Sans les diagonales", (box.x / 2, box.centre[1]), 19, bold=True)
    if game.misere:
        yield Text("Qui aligne a perdu !", (WIDTH - box.x / 2, box.centre[1]), 19, bold=True)


def _in_hand(s: Position, seat: int) -> int:
    return STOCK[seat] - len(s.cells[seat])


def _tray_box(seat: int) -> Box:
    width = _LEFT - 10
    return Box(seat * (WIDTH - width), 0, width, SIDE)


def _slot(seat: int, index: int) -> Point:
    return _tray_box(seat).centre[0], 96 + 77 * index


def _tray(game: Rules, s: Position, seat: int, view: View[Position]) -> Iterator[Item]:
    box, in_hand, shapes = _tray_box(seat), _in_hand(s, seat), piece(game, seat)
    playing = seat == s.turn and not game.is_over(s)
    yield Rect(box.grown(-2), 14, fill=SAND, stroke=DARK_WOOD if playing else "", width=4)
    yield Text(game.side(seat).name, (box.centre[0], 30), 22, bold=playing)
    if playing and view.picks:
        yield Rect(Box.around(_slot(seat, in_hand - 1), 76, 76), 12, fill=WHITE, stroke=BLUE, width=5)
    yield from (Group(shapes, _slot(seat, index), _IN_HAND) for index in range(in_hand))
    label = f"{game.side(seat).name} : {count(in_hand, 'pièce')} à poser"
    yield Target(RESERVES[seat], label, box, draggable=True, takes_drops=False, ghost=Group(shapes))


# The questions


def _named(rows: list[Row]) -> str:
    return listed("-".join(row) for row in rows)


def _directions(game: Rules) -> str:
    return "Les diagonales comptent aussi." if game.diagonals else "Les diagonales ne comptent pas."


def _is_usual(game: Rules) -> bool:
    return game.diagonals and not game.misere


@about_position(CE1)
def completing_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or not (threats := game.threats(s, s.turn)):
        return None
    row, piece, pieces = next(iter(threats)), PIECES[s.turn], RESERVES[s.turn]
    task = (
        f"Celui qui aligne trois {pieces} a perdu. Touche une case où il ne faut surtout pas poser {piece}."
        if game.misere
        else f"Touche une case où poser {piece} pour aligner trois {pieces}."
    )
    return PickQuestion(
        f"{task} {_directions(game)}",
        right=any_of(threats.values()),
        needs=1,
        nudge=f"Cherche une ligne avec deux {pieces} et une case vide.",
        explanation=f"Avec {piece} en {threats[row]}, il y a trois {pieces} en ligne : {listed(row)}.",
        picture=picture(game, s, touchable=True),
    )


@about_rules(CE2)
def lines_through(game: Rules, rng: Random) -> Question:
    cell = rng.choice(list(CELLS))
    rows = [row for row in game.rows if cell in row]
    return NumberQuestion(
        f"Combien d'alignements de trois cases passent par la case {cell} ? {_directions(game)}",
        value=len(rows),
        nudge="Essaie chaque direction avec ton doigt. Il faut trois cases, d'un bord à l'autre de la grille.",
        explanation=f"Il y en a {len(rows)} : {_named(rows)}.",
        picture=picture(game, game.start(), [cell]),
    )


@about_position(CM1)
def open_lines(game: Rules, s: Position, rng: Random) -> Question | None:
    """Asked early enough for the crosses to have the turns to fill any such line."""
    rows = game.open_rows(s, CROSSES)
    if not s.cells[NOUGHTS] or len(s.cells[CROSSES]) > 2:
        return None
    return NumberQuestion(
        "Combien d'alignements les croix peuvent-elles encore former ? Ce sont ceux qui ne contiennent aucun rond. "
        f"{_directions(game)}",
        value=len(rows),
        nudge=f"La grille a {len(game.rows)} alignements. Enlève ceux qui passent par un rond, une seule fois chacun.",
        explanation=f"Sur {len(game.rows)} alignements, {len(game.rows) - len(rows)} passent par un rond. "
        f"Il en reste {len(game.rows)} − {len(game.rows) - len(rows)} = {len(rows)} : {_named(rows)}.",
        picture=picture(game, s),
    )


@about_position(CM2, when=lambda game: not game.misere)
def double_threat(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (cells := game.forks(s)) or len(cells) == len(game.moves(s)):
        return None
    threats, pieces = game.threats(game.play(s, (cells[0],)), s.turn), RESERVES[s.turn]
    return PickQuestion(
        f"Une menace, c'est un alignement avec deux {pieces} et une case vide. "
        f"Touche une case où poser {PIECES[s.turn]} pour faire deux menaces à la fois. {_directions(game)}",
        right=any_of(cells),
        needs=1,
        nudge=f"Cherche deux alignements qui ont chacun {PIECES[s.turn]} et deux cases vides. Où se croisent-ils ?",
        explanation=f"{sentence(PIECES[s.turn])} en {cells[0]} menace à la fois {_named(list(threats))}. "
        f"L'adversaire ne peut pas jouer en même temps en {listed(threats.values(), 'et en')}.",
        picture=picture(game, s, touchable=True),
    )


def _sure_win(game: Rules, s: Position, turns: range) -> Question | None:
    if not (moves := sure_wins(game, s, turns)):
        return None
    return PickQuestion(
        f"Celui qui fait un alignement a {'perdu' if game.misere else 'gagné'}. {_directions(game)} "
        f"Touche une case où poser {PIECES[s.turn]} pour gagner à coup sûr.",
        right=moves,
        needs=1,
        nudge="Essaie chaque case vide, puis chaque réponse de l'adversaire, jusqu'à la fin de la partie.",
        explanation=best_play(game, s),
        picture=picture(game, s, touchable=True),
    )


@about_position(CM2, when=lambda game: game.misere)
def forcing_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    return _sure_win(game, s, range(2, 3))


@about_position(SIXIEME, when=lambda game: not _is_usual(game))
def winning_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    return _sure_win(game, s, range(3, 6))


@about_rules(SIXIEME, when=_is_usual)
def safe_replies(game: Rules, rng: Random) -> Question:
    first = rng.choice(list(CELLS))
    s = game.play(game.start(), (first,))
    signs = solver(game).signs(s)
    safe = [cell for (cell,), sign in signs.items() if sign == 0]
    mistake = rng.choice([move for move, sign in signs.items() if sign < 0])
    (attack,), (parry,), (fork,), *_ = solver(game).line(game.play(s, mistake))
    return PickQuestion(
        f"Les croix commencent en {first}, puis jouent sans erreur. "
        "Touche toutes les cases où les ronds peuvent répondre sans perdre la partie.",
        right=[safe],
        nudge="Essaie une réponse, et cherche si les croix peuvent préparer deux menaces à la fois. "
        "Deux cases symétriques donnent le même résultat.",
        explanation=f"Il faut répondre en {listed(safe, 'ou')}. Ailleurs, les croix obtiennent deux menaces à la fois. "
        f"Par exemple : rond en {mistake[0]}, croix en {attack}, rond en {parry}, croix en {fork}.",
        picture=picture(game, s, touchable=True),
    )


# « Apprendre »


INITIATION = Initiation[Position](
    (
        Step("Touche une case vide.", "Chacun son tour pose une pièce, qui ne bougera plus.", "b2", also=any_move),
        Step(
            "Finis ta ligne.",
            "Trois croix en ligne, et tu as gagné.",
            "c1",
            after="a1, b2, b1, c3",
            again="Tu as deux croix en bas. Il en manque une, juste à côté.",
        ),
        Step(
            "Bloque les ronds.",
            "Les ronds veulent aussi faire une ligne.",
            "b1",
            after="a1, b2, c2, b3",
            praise="Ta croix leur barre la route.",
            again="Regarde les deux ronds du milieu. Où iraient-ils pour gagner ?",
        ),
        Step(
            "Gagne en diagonale.",
            "Une ligne peut aussi aller d'un coin à l'autre.",
            "c3",
            after="a1, a2, b2, c1",
            again="Pars du coin en bas à gauche, et passe par le centre.",
        ),
    )
)


class TicTacToe(Rules):
    computer = Duel(clue=clue)
    scene = table
    initiation = INITIATION
    kinds = (completing_cell, lines_through, open_lines, double_threat, forcing_cell, winning_cell, safe_replies)

    def example(self) -> Example:
        crosses, noughts = ("a1 b2 c3 c1", "a2 b1 b3") if self.diagonals else ("a1 b1 c1 b2", "a2 c3 b3")
        s = Position(NOUGHTS, (frozenset(crosses.split()), frozenset(noughts.split())))
        line, fate = " en diagonale" * self.diagonals, "perdent" if self.misere else "gagnent"
        return Example(picture(self, s), f"Trois croix sont alignées{line} : les croix {fate}.")

    def kit(self) -> Kit:
        board = picture(self, self.start())
        scale = fitting(board, (138, 138))
        pieces = [tile(108, 108, *piece(self, seat), name=PIECES[seat]) for seat in (0, 1) for _ in range(STOCK[seat])]
        return (
            Plate("Le plateau", [board], scale),
            Plate("Les croix et les ronds", pieces, scale, "Découpe-les sur les pointillés."),
            Plate(
                "Des grilles", [board] * 12, fitting(board, (58, 58)), "Pour jouer au crayon : une grille par partie."
            ),
        )


GAME = TicTacToe
