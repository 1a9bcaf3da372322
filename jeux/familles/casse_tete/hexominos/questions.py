"""Questions about a grid in play: areas, remainders, and what can still fit."""

from dataclasses import replace
from random import Random

from jeux.drawing.theme import BLUE, WHITE, WIDTH
from jeux.engine.french import count, listed, only, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, PickQuestion, Question, any_of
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


@about_position(CE1)
def covered_squares(game: Rules, s: Position, rng: Random) -> Question | None:
    if not 2 <= len(s.laid) <= 6:
        return None
    return NumberQuestion(
        "Combien de cases les pièces posées recouvrent-elles en tout ?",
        value=AREA * len(s.laid),
        nudge="Compte les cases d'une pièce, puis d'une autre. Que remarques-tu ?",
        explanation=f"Il y a {len(s.laid)} pièces de {AREA} cases : {worked_sum([AREA] * len(s.laid))}.",
        picture=picture(game.grid, s.laid),
    )


@about_position(CE2)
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


@about_position(CE2)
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


@standalone(CM2)
def at_most(rng: Random) -> Question:
    """On a grid of its own, because the full one never leaves a remainder."""
    grid = grid_of(rng.choice((5, 7, 8)), rng.choice((7, 8, 9)))
    laid: Layout = frozenset()
    for _ in range(rng.randint(1, 3)):
        laid |= {casual(grid, laid, rng)} if grid.still_open(laid) else set()
    empty = len(grid.empty(laid))
    pieces, spare = divmod(empty, AREA)
    return NumberQuestion(
        f"Il reste {empty} cases vides. D'après ce nombre seul, combien de pièces pourrait-on encore poser, au plus ?",
        value=pieces,
        nudge=f"Une pièce recouvre {AREA} cases. Combien de fois {AREA} dans {empty} ?",
        explanation=f"{empty} = {pieces} × {AREA}{f' + {spare}' if spare else ''} : pas plus de "
        f"{count(pieces, 'pièce')}. Mais avoir assez de cases ne suffit pas : il faut aussi que les formes entrent.",
        picture=picture(grid, laid),
    )


@about_position(CM2, when=lambda game: game.players == 2)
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
    shape_questions.symmetry_axes,
    at_most,
    last_piece,
    shape_questions.cube_nets,
    shape_questions.opposite_face,
)
