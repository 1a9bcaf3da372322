import re
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

import jeux
from jeux.engine.game import Budget, Refusal, View
from jeux.familles.casse_tete.hexominos.drawing import Board
from jeux.familles.casse_tete.hexominos.packing import known_solutions, packings
from jeux.familles.casse_tete.hexominos.pieces import PIECES, layout
from jeux.familles.casse_tete.hexominos.rules import Position
from jeux.familles.casse_tete.hexominos.scene import ROOM
from jeux.geometry.polyominoes import folds_into_cube, orientations, perimeter
from jeux.search.backtracking import Effort
from jeux.search.graph import OutOfReachError
from jeux.table.picking import extended
from tests.playing import asked, plain, refusal, share_of_points

VARIANTS = [
    {"rows": 7, "columns": 8},
    {"players": 1, "given": 7},
    {"players": 1, "rows": 6, "columns": 7},
    {"rows": 3, "columns": 4},
]
GAME = jeux.load("hexominos")
SOLO = jeux.load("hexominos", players=1)
FILLED = "BBBFIIIGG/LBFFEIIGG/LBAFEEIGG/LBAFFEECC/LAAAJJECH/LDAJJJCCH/LDDDKJCHH/DDKKKKKHH"
CORNER = Position(0, layout("GGG/GGG"))


def sized(rows, columns, **options):
    return jeux.load("hexominos", rows=rows, columns=columns, **options)


def tapped(game, s, taps):
    picks = ()
    for tap in taps.split():
        picks = extended(game, s, picks, tap)
    return picks if isinstance(picks, Refusal) else " ".join(picks)


# A second geometry, on complex numbers, that shares no code with the game's.


def cells(text):
    return frozenset(complex(ord(x) - ord("a"), int(y) - 1) for x, y in re.findall(r"\b([a-i])([1-9])\b", text))


def points(squares):
    return frozenset(complex(*square) for square in squares)


def slid(shape):
    corner = complex(min(z.real for z in shape), min(z.imag for z in shape))
    return frozenset(z - corner for z in shape)


def turnings(shape):
    return {slid({z * turn for z in shape}) for turn in (1, 1j, -1, -1j)}


@cache
def lyings(piece):
    shape = points(PIECES[piece])
    return turnings(shape) | turnings({z.conjugate() for z in shape})


def fits(pieces, empty):
    tries = ((piece, shape, next(iter(shape))) for piece in pieces for shape in lyings(piece))
    moved = ((piece, frozenset(z - first + at for z in shape)) for piece, shape, first in tries for at in empty)
    return {(piece, shape) for piece, shape in moved if shape <= empty}


def rectangle(rows, columns):
    return frozenset(complex(x, y) for x in range(columns) for y in range(rows))


def is_a_packing(laid, rows, columns):
    covered = [z for _, squares in laid for z in points(squares)]
    true_shapes = all(slid(points(squares)) in lyings(piece) for piece, squares in laid)
    once_each = len({piece for piece, _ in laid}) == len(laid) and len(set(covered)) == len(covered)
    return true_shapes and once_each and set(covered) <= rectangle(rows, columns)


# The known values


def test_the_twelve_pieces():
    assert [len(orientations(shape)) for shape in PIECES.values()] == [4, 4, 8, 8, 4, 8, 2, 8, 4, 8, 4, 2]
    assert [perimeter(shape) for shape in PIECES.values()] == [14] * 6 + [10, 12, 12, 12, 14, 14]
    assert "".join(piece for piece, shape in PIECES.items() if folds_into_cube(shape)) == "ABCDEF"


@pytest.mark.parametrize(("rows", "columns", "first"), [(8, 9, 2400), (4, 4, 156), (4, 5, 261), (5, 5, 428)])
def test_first_moves(rows, columns, first):
    game = sized(rows, columns)
    assert len({game.play(game.start(), move) for move in game.moves(game.start())}) == first
    assert len(game.moves(game.start())) == first


@pytest.mark.parametrize(
    ("rows", "columns", "winner"), [(4, 4, 0), (4, 5, 0), (5, 5, 0), (5, 6, 0), (5, 7, 1), (6, 6, 1)]
)
def test_the_winner_on_small_grids(rows, columns, winner):
    assert jeux.solve(sized(rows, columns)).winners == (winner,)


def test_the_full_grid_is_solved_for_one_but_not_for_two():
    assert jeux.solve(SOLO).winners == (0,)
    with pytest.raises(jeux.JeuxError, match="trop grand"):
        jeux.solve(GAME)


def test_most_pieces():
    grids = [(3, 4), (4, 4), (4, 5), (5, 5), (6, 6), (8, 9)]
    assert [sized(*grid).goal for grid in grids] == [1, 2, 3, 4, 6, 12]


def test_every_goal_is_reached_and_cannot_be_beaten():
    for rows, columns in product(range(3, 9), range(4, 10)):
        game = sized(rows, columns)
        assert game.goal == rows * columns // 6 or (rows, columns) == (3, 4)
        for solution in known_solutions(game.grid):
            assert is_a_packing(solution, rows, columns)
            assert len(solution) == game.goal
    assert all(a == b or one & two for (a, one), (b, two) in combinations(fits(PIECES, rectangle(3, 4)), 2))


@pytest.mark.slow
def test_the_search_finds_the_sixty_stored_fillings_and_no_other():
    """Piece A is tried in one of each set of mirrored places, and the fillings are mirrored afterwards."""
    grid = GAME.grid

    def mirrored(laid):
        rows = grid.drawing(laid).split("/")
        return {"/".join(row[::x] for row in rows[::y]) for x in (1, -1) for y in (1, -1)}

    crosses = {min(mirrored({placement})) for placement in grid.placements if placement.piece == "A"}
    found = [mirrored(filling) for cross in crosses for filling in packings(grid, layout(cross), 12, Effort())]
    every = set().union(*found)
    assert (len(every), len(set(map(min, found))), FILLED in every) == (60, 15, True)
    assert sorted(map(grid.drawing, known_solutions(grid))) == sorted(every)


# The rules


def test_the_moves_are_the_free_placements_of_the_unused_pieces():
    match = jeux.Match(GAME, 0)
    while not match.outcome:
        match.play(match.suggest(1))
        s = match.state
        empty = rectangle(8, 9).difference(*(points(squares) for _, squares in s.laid))
        added = [placement for move in GAME.moves(s) for placement in GAME.play(s, move).laid - s.laid]
        assert {(piece, points(squares)) for piece, squares in added} == fits(set(PIECES) - set(dict(s.laid)), empty)
    assert match.outcome.winners == ((len(match.steps) - 1) % 2,)


def test_a_move_names_the_square_under_the_middle_of_its_piece():
    s = GAME.play(GAME.start(), ("C", "retourner", "tourner", "d4", "poser"))
    assert (s.turn, s.laid) == (1, layout("........./..C....../..CC...../...C...../...CC...."))


def test_whoever_cannot_lay_a_piece_loses():
    match = jeux.Match(sized(4, 4), 0)
    match.play("G c2 poser")
    assert match.state.laid == layout("..../.GGG/.GGG")
    assert match.outcome.winners == (0,)
    assert plain(match.outcome.reason).startswith("Noir ne peut plus jouer : il reste 10 cases vides")


def test_one_move_wins_only_on_the_smallest_grids():
    games = [sized(4, 5), sized(4, 6), sized(5, 5)]
    ends = [any(game.is_over(game.play(game.start(), move)) for move in game.moves(game.start())) for game in games]
    assert ends == [True, False, False]


def test_the_example_is_a_final_position():
    picture, caption = GAME.example()
    pieces, empty = read(picture)
    assert not fits(set(PIECES) - set(pieces), empty)
    assert f"{len(empty)} cases vides" in caption


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("L a5 poser", "La pièce L ne tient pas ici : 2 cases sortent de la grille."),
        ("L e1 poser", "La pièce L ne tient pas ici : c1 est déjà prise."),
        (
            "L b1 poser",
            "La pièce L ne tient pas ici : 1 case sort de la grille ; a1, b1 et c1 sont déjà prises.",
        ),
        ("G e5 poser", "La pièce G est déjà posée, et ne bouge plus. Choisis-en une autre."),
        ("G reprendre", "La pièce G est déjà posée, et ne bouge plus. Choisis-en une autre."),
        ("L poser", "Touche d'abord la case où tu veux mettre la pièce L."),
        ("e5", "Choisis d'abord une pièce dans la réserve."),
        ("L j9 poser", "Il n'y a ici ni pièce ni case « j9 »."),
        ("L retourner f5 poser", "Pour poser la pièce ici, le coup s'écrit « L e5 poser »."),
    ],
)
def test_refusals(move, words):
    assert refusal(GAME, CORNER, move) == words


def test_a_piece_that_fits_nowhere_cannot_be_picked_up():
    game = sized(5, 5)
    assert "n'entre plus nulle part" in tapped(game, game.start(), "L").text
    assert not game.scene(game.start(), View(0)).target("L").draggable


def test_alone_a_piece_may_be_taken_back_and_the_goal_ends_the_match():
    match = jeux.Match(sized(4, 4, players=1), 0)
    match.play("G c2 poser")
    assert match.game.moves(match.state) == [("G", "reprendre")]
    for move in ("G reprendre", "G b1 poser", "H tourner tourner c4 poser"):
        assert not match.outcome
        match.play(move)
    assert match.outcome.winners == (0,)


def test_given_pieces_come_from_a_solution_and_stay_put():
    starts = {jeux.Match(game := sized(8, 9, players=1, given=5), seed).state for seed in range(20)}
    assert len(starts) > 10
    for s in starts:
        assert len(s.laid) == 5
        assert next(packings(game.grid, s.laid, 12, Effort()))
        assert "ne bouge pas" in refusal(game, s, f"{min(s.fixed)} reprendre")


@pytest.mark.parametrize("options", [{}, {"players": 1, "rows": 7}])
def test_given_pieces_need_one_player_and_the_full_grid(options):
    with pytest.raises(jeux.JeuxError, match="jouer seul"):
        jeux.load("hexominos", given=3, **options)


# The gestures


@pytest.mark.parametrize(
    ("taps", "picks"),
    [
        ("C tourner tourner tourner tourner", "C"),
        ("C retourner retourner", "C"),
        ("C tourner retourner", "C retourner tourner tourner tourner"),
        ("C d4 tourner a1 e5", "C tourner e5"),
        ("C tourner d4 C e5", "C tourner e5"),
        ("C tourner d4 E", "E"),
        ("L tourner tourner f5 poser", "L e5 poser"),
        ("b2", "G"),
        ("b2 reprendre", "G reprendre"),
        ("C tourner b2 reprendre", "G reprendre"),
    ],
)
def test_taps_are_folded(taps, picks):
    assert tapped(SOLO, CORNER, taps) == picks


def test_each_button_acts_on_the_piece_as_it_lies():
    for taps in product(("tourner", "retourner"), repeat=5):
        shape = points(GAME.held(("C",)).shape)
        for tap in taps:
            shape = {z * 1j if tap == "tourner" else -z.conjugate() for z in shape}
        assert points(GAME.held(tuple(tapped(GAME, CORNER, " ".join(("C", *taps))).split())).shape) == shape


def test_the_shadow_follows_a_drag_from_the_tray_or_from_any_square():
    idle, holding = (GAME.scene(CORNER, View(0, picks)) for picks in ((), ("C", "tourner", "a1")))
    assert (idle.target("C").draggable, idle.target("e5").draggable) == (True, False)
    ghost = holding.target("e5").ghost
    assert all(holding.target(name).draggable and holding.target(name).ghost is ghost for name in GAME.grid.named)
    assert holding.target("C").ghost == ghost != idle.target("C").ghost


def test_the_faulty_squares_are_hatched():
    board, shapes = Board.within(ROOM, GAME.grid), GAME.scene(CORNER, View(0, ("L", "b2"))).shapes
    around = [GAME.grid.named["a1"]._replace(column=x, row=1) for x in range(-2, 7)]
    assert [square.column for square in around if next(board.hatched([square])) in shapes] == [-1, 0, 1, 2]


# The computer and the hints


@pytest.mark.parametrize("seconds", [0.0002, 0.002, 0.1])
@pytest.mark.parametrize(("rows", "columns"), [(8, 9), (8, 8), (6, 9), (7, 5), (3, 8)])
def test_following_the_hints_finishes_the_puzzle(rows, columns, seconds):
    game = sized(rows, columns, players=1)
    for seed in range(4):
        match, rng, advice = jeux.Match(game, 0), Random(seed), ""
        for _ in range(min(seed + 1, game.goal - 1)):
            match.play(rng.choice(game.moves(match.state)))
        while not match.outcome and len(advice) < 30:
            match.play(move := match.suggest(seconds=seconds))
            advice += move[-1][0]
        assert match.outcome
        assert re.fullmatch("r*p+", advice), "a piece is taken back after the hints have promised a solution"


def reachable(pieces, empty, missing):
    places = fits(pieces, empty)
    return not missing or any(
        reachable({p for p in pieces if p > piece}, empty - at, missing - 1) for piece, at in places
    )


def test_a_solo_hint_says_truly_whether_the_goal_is_still_in_reach():
    game, verdicts = sized(4, 5, players=1), set()
    for move in game.moves(game.start())[::9]:
        s = game.play(game.start(), move)
        ((piece, squares),) = s.laid
        first = game.hints(s, Random(0), Budget())[0]
        verdicts.add(possible := reachable(set(PIECES) - {piece}, rectangle(4, 5) - points(squares), 2))
        assert (first.proved, "On peut encore" in first.text) == (True, possible)
    assert verdicts == {True, False}


def test_a_search_that_is_cut_short_proves_nothing():
    assert not any(hint.proved for hint in GAME.hints(GAME.start(), Random(0), Budget(0.01)))
    solo, middling = sized(8, 8, players=1), Position(0, layout("/////..GGG/..GGG"))
    with pytest.raises(OutOfReachError):
        solo.computer.finish(solo, middling, Effort(100))


def test_a_hint_for_two_agrees_with_a_plain_search():
    game, verdicts = sized(5, 6), set()

    @cache
    def wins(s):
        return any(not wins(game.play(s, move)) for move in game.moves(s))

    for move in [*game.moves(game.start())[::25], jeux.Match(game, 0).suggest()]:
        s = game.play(game.start(), move)
        first, _, last = game.hints(s, Random(0), Budget())
        verdicts.add(wins(s))
        assert first.proved
        assert last.proved == wins(s) == (not wins(game.play(s, last.move)))
    assert verdicts == {True, False}


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    assert share_of_points(GAME, 2, 1, 100) > 0.7
    assert share_of_points(GAME, 3, 2, 20, seconds=0.02) > 0.8


# The questions, answered from the words that describe their pictures.


def read(picture):
    """The laid pieces and the empty squares."""
    rows, columns = map(int, re.findall(r"\d+", picture.description)[:2])
    pieces = {piece: cells(text) for piece, text in re.findall(r"Pièce (\w) : (.*)", picture.description)}
    return pieces, rectangle(rows, columns).difference(*pieces.values())


def offered(question):
    return {target.name: cells(target.label) for target in question.picture.targets}


def singles(question):
    return {name for name in question.offered if question.accepts(name)}


def test_counting_questions():
    assert all(q.answer == sum(map(len, read(q.picture)[0].values())) for q in asked(GAME, "covered_squares"))
    assert all(q.answer == len(read(q.picture)[1]) for q in asked(GAME, "empty_squares"))
    left_over = {len(read(q.picture)[1]) - 6 * q.answer for q in asked(GAME, "at_most")}
    assert {0} < left_over <= set(range(6))


def test_only_one_calculation_gives_the_empty_squares():
    for q in asked(GAME, "empty_calculation", 10):
        values = {choice: eval(choice.replace("×", "*").replace("−", "-")) for choice in q.choices}
        assert [choice for choice in values if values[choice] == len(read(q.picture)[1])] == [q.answer]


def test_the_youngest_meet_no_diagonal_axis():
    for q in asked(GAME, "upright_axes"):
        shape = cells(q.picture.description)
        assert all(slid({z.conjugate() * turn for z in shape}) != shape for turn in (1j, -1j))


def test_lost_zone():
    for q in asked(GAME, "lost_zone", 10):
        pieces, empty = read(q.picture)
        usable = frozenset().union(*(at for _, at in fits(set(PIECES) - set(pieces), empty)))
        assert frozenset().union(*offered(q).values()) == empty
        assert singles(q) == {name for name, zone in offered(q).items() if not zone & usable}


def test_last_piece():
    for q in asked(GAME, "last_piece", 10):
        pieces, empty = read(q.picture)
        places = fits(set(PIECES) - set(pieces), empty)
        last = {at for piece, at in places if all(piece == other or at & there for other, there in places)}
        assert {cells(" ".join(names)) for names in q.right} == last


def test_measuring_questions():
    for q in asked(GAME, "turned_piece"):
        model = cells(q.picture.description)
        assert singles(q) == {name for name, shape in offered(q).items() if shape in turnings(model) - {model}}
    for q in asked(GAME, "piece_perimeter"):
        assert q.answer == 24 - 2 * sum(abs(a - b) == 1 for a, b in combinations(cells(q.picture.description), 2))
    for q in asked(GAME, "symmetry_axes") + asked(GAME, "upright_axes"):
        shape = cells(q.picture.description)
        assert q.answer == sum(slid({z.conjugate() * turn for z in shape}) == shape for turn in (1, 1j, -1, -1j))


def opposites(shape):
    """Two squares end up opposite when a straight run, of any length, has one on each side of it."""
    return {
        frozenset((z + step * side, z + length * step - step * side))
        for z in shape
        for step in (1, 1j, -1, -1j)
        for side in (1j, -1j)
        for length in range(4)
        if {z + step * side, z + length * step - step * side, *(z + n * step for n in range(length + 1))} <= shape
    }


def test_folding_questions():
    for q in asked(GAME, "cube_nets"):
        paired = {name: [z for pair in opposites(shape) for z in pair] for name, shape in offered(q).items()}
        assert set(q.answer) == {name for name, squares in paired.items() if len(squares) == len(set(squares)) == 6}
    for q in asked(GAME, "opposite_face"):
        shape = cells(q.picture.description)
        star = shape.difference(*offered(q).values())
        assert singles(q) == {name for name, face in offered(q).items() if star | face in opposites(shape)}
