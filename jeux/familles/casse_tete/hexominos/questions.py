"""Questions about a grid in play: areas, remainders, and what can still fit."""

from dataclasses import replace
from random import Random

from jeux.drawing.theme import BLUE, WHITE, WIDTH
from jeux.engine.french import count, listed, only
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE2, CM1, CM2, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Circle, Rect, Scene, Target, Text
from jeux.familles.casse_tete.hexominos import shape_questions
from jeux.familles.casse_tete.hexominos.drawing import COLOURS, Board, Tray, described
from jeux.familles.casse_tete.hexominos.duel import finishers
from jeux.familles.casse_tete.hexominos.pieces import AREA, PIECES, Grid, Layout, grid_of
from jeux.familles.casse_tete.hexominos.players import casual
from jeux.familles.casse_tete.hexominos.rules import Position, Rules, names
from jeux.geometry.polyominoes import middle, regions

ROOM = Box(0, 0, 466, 420)
TRAY = Tray(Box(472, 0, WIDTH - 472, ROOM.height - 2))
MOST_ZONES = 7


def picture(grid: Grid, laid: Layout) -> Scene:
    blank = Scene(ROOM.width, ROOM.height, description=described(grid, laid))
    return blank.plus(Board.within(ROOM, grid).draw(laid))


def picture_with_stock(game: Rules, s: Position) -> Scene:
    """No piece is greyed here, since finding what fits is the question."""
    grid, stock = picture(game.grid, s.laid), [piece for piece in PIECES if not s.placement_of(piece)]
    wider = replace(grid, width=WIDTH, description=f"{grid.description}\nRéserve : {listed(stock)}.")
    return wider.plus(*(TRAY.draw(piece, COLOURS[piece]) if piece in stock else TRAY.vacant(piece) for piece in PIECES))


@about_position(CE2, "tables-multiplication", slate=True)
def covered_squares(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.laid) < 2:
        return None
    return NumberQuestion(
        "Combien de cases les pièces posées recouvrent-elles en tout ?",
        value=AREA * len(s.laid),
        nudge="Compte les cases d'une pièce, puis d'une autre. Que remarques-tu ?",
        explanation=f"Il y a {len(s.laid)} pièces de {AREA} cases : {len(s.laid)} × {AREA} = {AREA * len(s.laid)}.",
        picture=picture(game.grid, s.laid),
    )


@about_position(CE2, "problemes-etapes", slate=True)
def empty_squares(game: Rules, s: Position, rng: Random) -> Question | None:
    if len(s.laid) < 2:
        return None
    whole, covered = game.rows * game.columns, AREA * len(s.laid)
    return NumberQuestion(
        "Combien de cases sont encore vides ?",
        value=whole - covered,
        nudge="Calcule le nombre de cases de toute la grille, puis enlève celles des pièces.",
        explanation=f"La grille a {game.rows} × {game.columns} = {whole} cases. Les pièces en recouvrent "
        f"{len(s.laid)} × {AREA} = {covered}. Il en reste {whole} − {covered} = {whole - covered}.",
        picture=picture(game.grid, s.laid),
    )


@about_position(CE2, "justifier")
def lost_zone(game: Rules, s: Position, rng: Random) -> Question | None:
    """Asked only where counting settles it: every zone that is large enough does take a piece."""
    grid, options = game.grid, game.grid.still_open(s.laid)
    zones = {str(n): zone for n, zone in enumerate(regions(grid.empty(s.laid)), 1)}
    lost = [name for name, zone in zones.items() if not any(options & grid.covering[square] for square in zone)]
    if not 0 < len(lost) < len(zones) <= MOST_ZONES or any(len(zones[name]) >= AREA for name in lost):
        return None
    board, drawn = Board.within(ROOM, grid), picture_with_stock(game, s)
    for name, zone in zones.items():
        box = board.box(middle(zone))
        drawn = drawn.plus(
            Circle(box.centre, 16, fill=WHITE, stroke=BLUE),
            Text(name, box.centre, 22, BLUE, bold=True),
            Target(name, f"Zone {name} : {listed(names(zone))}", box, area=board.edge(zone)),
        )
    sizes = listed(f"la zone {name} n'a {only(len(zones[name]), 'case', 'une')}" for name in lost)
    return PickQuestion(
        "Touche une zone vide où aucune pièce ne pourra jamais entrer.",
        right=any_of(lost),
        needs=1,
        nudge="Compte les cases de chaque zone. Combien en faut-il pour une pièce ?",
        explanation=f"Il faut {AREA} cases pour une pièce. Or {sizes}.",
        picture=drawn,
    )


@about_position(CM1, "parentheses", slate=True)
def empty_calculation(game: Rules, s: Position, rng: Random) -> Question | None:
    if (laid := len(s.laid)) < 2:
        return None
    grid, pieces = f"({game.rows} × {game.columns})", f"({laid} × {AREA})"
    whole, covered, right = game.rows * game.columns, AREA * laid, f"{grid} − {pieces}"
    choices = [right, f"{grid} + {pieces}", f"{grid} − ({laid} + {AREA})", f"{grid} − {laid}"]
    return PickQuestion(
        f"Chaque pièce recouvre {AREA} cases. Quel calcul donne le nombre de cases vides de cette grille ?",
        right=any_of([right]),
        needs=1,
        choices=tuple(rng.sample(choices, len(choices))),
        nudge="Quel calcul donne toutes les cases de la grille ? Et celles que les pièces recouvrent ?",
        explanation=f"De toutes les cases de la grille, on enlève celles des {laid} pièces. "
        f"On commence par les parenthèses : {right} = {whole} − {covered} = {whole - covered}.",
        picture=picture(game.grid, s.laid),
    )


@standalone(CM1, "division", slate=True)
def at_most(rng: Random) -> Question:
    """On a grid of its own, because the full one never leaves a remainder."""
    grid = grid_of(rng.choice((5, 7, 8)), rng.choice((7, 8, 9)))
    laid: Layout = frozenset()
    for _ in range(rng.randint(1, 3)):
        laid |= {casual(grid, laid, rng)} if grid.still_open(laid) else set()
    empty = len(grid.empty(laid))
    pieces, spare = divmod(empty, AREA)
    return NumberQuestion(
        f"Une pièce recouvre {AREA} cases. Il reste {empty} cases vides. "
        "D'après ces nombres seuls, combien de pièces pourrait-on encore poser, au plus ?",
        value=pieces,
        nudge=f"Combien de fois {AREA} dans {empty} ? Il peut rester des cases.",
        explanation=f"{empty} = {f'({pieces} × {AREA}) + {spare}' if spare else f'{pieces} × {AREA}'} : pas plus de "
        f"{count(pieces, 'pièce')}. Mais avoir assez de cases ne suffit pas : il faut aussi que les formes entrent.",
        picture=picture(grid, laid),
    )


@about_position(CM2, "justifier", when=lambda game: game.players == 2)
def last_piece(game: Rules, s: Position, rng: Random) -> Question | None:
    grid, options = game.grid, game.grid.still_open(s.laid)
    winning = [grid.placements[n] for n in finishers(grid, options)]
    if not s.laid or not 0 < len(winning) < options.bit_count():
        return None
    board = Board.within(ROOM, grid)
    piece, squares = winning[0]
    empty = (Target(square.name, square.name, board.box(square)) for square in sorted(grid.empty(s.laid)))
    return PickQuestion(
        "Pose une pièce de la réserve pour que ton adversaire ne puisse plus jouer : touche ses 6 cases.",
        on_paper="Place une pièce de la réserve pour que ton adversaire ne puisse plus jouer : colorie ses 6 cases.",
        right=[names(placement.squares) for placement in winning],
        needs=AREA,
        stamp=Rect(Box.around((0, 0), board.cell - 4, board.cell - 4), 5, fill=BLUE + "C0"),
        nudge="Ta pièce doit être dans la réserve. Après ton coup, aucune autre ne doit entrer, même retournée.",
        explanation=f"Par exemple, pose la pièce {piece} sur {listed(names(squares))} : plus aucune pièce n'entre.",
        picture=picture_with_stock(game, s).plus(empty),
    )


KINDS = (
    shape_questions.turned_piece,
    covered_squares,
    empty_squares,
    lost_zone,
    shape_questions.piece_perimeter,
    shape_questions.upright_axes,
    empty_calculation,
    at_most,
    shape_questions.cube_nets,
    shape_questions.symmetry_axes,
    shape_questions.opposite_face,
    last_piece,
)
